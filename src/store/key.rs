use std::borrow::Cow;

use play::ids::GameId;
use play::{Calendar, Dailies, Statistics};

use super::OwnerKind;
use super::record::{
    self, Account, Attempts, ClientData, Creations, DailyPuzzle, Memberships, Merges, Record, Reports, SavedGame,
    SavedRoom, Visits,
};

/// Names one of an owner's records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RecordKey {
    Account,
    Statistics,
    Creations,
    Dailies,
    RecentAttempts,
    OlderAttempts,
    Reports,
    Calendar,
    ClientData,
    Memberships,
    Merges,
    Visits,
    Game(GameId),
    Link,
    Club,
    Room,
    Lobby,
    DailyPuzzle,
    Counts,
    Apps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifetime {
    /// When this record goes, all that its owner has goes with it.
    Root,
    /// It is renewed whenever the root is.
    WithOwner,
    /// It has an expiry of its own, and an entry in its owner's list.
    Listed,
}

struct Facts {
    /// It is stored; never change one.
    name: &'static str,
    owner: OwnerKind,
    lifetime: Lifetime,
    newest_version: u8,
}

impl RecordKey {
    /// Those without an id of their own.
    const FIXED: [Self; 19] = [
        Self::Account,
        Self::Statistics,
        Self::Creations,
        Self::Dailies,
        Self::RecentAttempts,
        Self::OlderAttempts,
        Self::Reports,
        Self::Calendar,
        Self::ClientData,
        Self::Memberships,
        Self::Merges,
        Self::Visits,
        Self::Link,
        Self::Club,
        Self::Room,
        Self::Lobby,
        Self::DailyPuzzle,
        Self::Counts,
        Self::Apps,
    ];

    fn facts(self) -> Facts {
        use Lifetime::{Listed, Root, WithOwner};
        use OwnerKind::{Apps, Club, Counts, Daily, Link, Lobby, Player, Room};
        let (name, owner, lifetime, newest_version) = match self {
            Self::Account => ("account", Player, Root, Account::NEWEST_VERSION),
            Self::Statistics => ("statistics", Player, WithOwner, Statistics::NEWEST_VERSION),
            Self::Creations => ("creations", Player, WithOwner, Creations::NEWEST_VERSION),
            Self::Dailies => ("dailies", Player, WithOwner, Dailies::NEWEST_VERSION),
            Self::RecentAttempts => ("attempts", Player, WithOwner, Attempts::NEWEST_VERSION),
            Self::OlderAttempts => ("older-attempts", Player, WithOwner, Attempts::NEWEST_VERSION),
            Self::Reports => ("reports", Player, WithOwner, Reports::NEWEST_VERSION),
            Self::Calendar => ("calendar", Player, WithOwner, Calendar::NEWEST_VERSION),
            Self::ClientData => ("client-data", Player, WithOwner, ClientData::NEWEST_VERSION),
            Self::Memberships => ("memberships", Player, WithOwner, Memberships::NEWEST_VERSION),
            Self::Merges => ("merges", Player, WithOwner, Merges::NEWEST_VERSION),
            Self::Visits => ("visits", Player, WithOwner, Visits::NEWEST_VERSION),
            Self::Game(_) => ("game:", Player, Listed, SavedGame::NEWEST_VERSION),
            Self::Link => ("link", Link, Root, record::Link::NEWEST_VERSION),
            Self::Club => ("club", Club, Root, record::Club::NEWEST_VERSION),
            Self::Room => ("room", Room, Root, SavedRoom::NEWEST_VERSION),
            Self::Lobby => ("lobby", Lobby, Root, record::Lobby::NEWEST_VERSION),
            Self::DailyPuzzle => ("puzzle", Daily, Root, DailyPuzzle::NEWEST_VERSION),
            Self::Counts => ("counts", Counts, Root, record::Counts::NEWEST_VERSION),
            Self::Apps => ("apps", Apps, Root, record::Apps::NEWEST_VERSION),
        };
        Facts { name, owner, lifetime, newest_version }
    }

    pub fn owner_kind(self) -> OwnerKind {
        self.facts().owner
    }

    pub fn lifetime(self) -> Lifetime {
        self.facts().lifetime
    }

    /// The newest version of its record that this release reads.
    pub fn newest_version(self) -> u8 {
        self.facts().newest_version
    }

    /// The records that last as long as an owner of this kind does, the root among them.
    pub fn lasting(kind: OwnerKind) -> impl Iterator<Item = Self> {
        Self::FIXED.into_iter().filter(move |key| key.owner_kind() == kind)
    }

    pub fn name(self) -> Cow<'static, str> {
        match self {
            Self::Game(id) => format!("{}{id}", self.facts().name).into(),
            _ => self.facts().name.into(),
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        match name.strip_prefix("game:") {
            Some(id) => id.parse().ok().map(Self::Game),
            None => Self::FIXED.into_iter().find(|key| key.name() == name),
        }
    }
}
