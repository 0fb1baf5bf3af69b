use std::borrow::Cow;

use super::GameId;

/// Names one of an owner's records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKey {
    Account,
    Statistics,
    Creations,
    Dailies,
    RecentAttempts,
    OlderAttempts,
    Reports,
    Game(GameId),
    /// The only record whose owner is not a player.
    DailyPuzzle,
}

impl RecordKey {
    /// The records that last as long as their player does.
    pub const OF_THE_PLAYER: [Self; 7] = [
        Self::Account,
        Self::Statistics,
        Self::Creations,
        Self::Dailies,
        Self::RecentAttempts,
        Self::OlderAttempts,
        Self::Reports,
    ];

    /// The key's stored name; never change one.
    pub fn name(self) -> Cow<'static, str> {
        match self {
            Self::Account => "account".into(),
            Self::Statistics => "statistics".into(),
            Self::Creations => "creations".into(),
            Self::Dailies => "dailies".into(),
            Self::RecentAttempts => "attempts".into(),
            Self::OlderAttempts => "older-attempts".into(),
            Self::Reports => "reports".into(),
            Self::Game(id) => ["game:", id.spell(&mut [0; 24])].concat().into(),
            Self::DailyPuzzle => "puzzle".into(),
        }
    }

    /// A record of a player.
    pub fn from_name(name: &str) -> Option<Self> {
        match name.strip_prefix("game:") {
            Some(id) => id.parse().ok().map(Self::Game),
            None => Self::OF_THE_PLAYER.into_iter().find(|key| key.name() == name),
        }
    }
}
