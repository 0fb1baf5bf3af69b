//! Every record has one owner, and a commit changes the data of one. The ways to make their ids never change.

use std::fmt;

use engine::LevelKey;
use jiff::Timestamp;
use jiff::civil::Date;
use play::DailyKey;
use play::ids::{AppId, ClubId, PlayerId, RoomId};

use super::RecordKey;
use super::record::{self, Account, Apps, Club, Counts, Link, Lobby, RecordError, SavedRoom, short_hash};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Owner {
    kind: OwnerKind,
    id: [u8; 12],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum OwnerKind {
    Player,
    Link,
    Club,
    Lobby,
    Room,
    /// An app's daily puzzle with its leaderboard.
    Daily,
    Counts,
    Apps,
}

impl OwnerKind {
    /// A kind's records may refer to those of a later kind, so a backup copies them in this order. Links are left out,
    /// because they follow from the players.
    pub const BACKED_UP: [Self; 7] =
        [Self::Player, Self::Club, Self::Lobby, Self::Room, Self::Daily, Self::Counts, Self::Apps];

    /// The record without which there is no such owner.
    pub fn root(self) -> RecordKey {
        match self {
            Self::Player => RecordKey::Account,
            Self::Link => RecordKey::Link,
            Self::Club => RecordKey::Club,
            Self::Lobby => RecordKey::Lobby,
            Self::Room => RecordKey::Room,
            Self::Daily => RecordKey::DailyPuzzle,
            Self::Counts => RecordKey::Counts,
            Self::Apps => RecordKey::Apps,
        }
    }

    pub const fn with_id(self, id: [u8; 12]) -> Owner {
        Owner { kind: self, id }
    }
}

impl Owner {
    pub const APPS: Self = OwnerKind::Apps.with_id(*b"all_the_apps");

    pub fn daily(app: AppId, DailyKey { date, level }: DailyKey) -> Self {
        let [high, low] = date.year().to_be_bytes();
        let (month, day) = (date.month() as u8, date.day() as u8);
        Self::within(
            app,
            OwnerKind::Daily,
            [high, low, month, day, level.variant as u8, level.size, level.difficulty as u8],
        )
    }

    pub fn counts(app: AppId) -> Self {
        Self::within(app, OwnerKind::Counts, *b"_counts")
    }

    pub fn link(app: AppId, external_id: &str) -> Self {
        OwnerKind::Link.with_id(short_hash(&[&app.0, b"link ".as_slice(), external_id.as_bytes()].concat()))
    }

    /// The club that its app knows by this id.
    pub fn external_club(app: AppId, external_id: &str) -> ClubId {
        ClubId(short_hash(&[&app.0, b"club ".as_slice(), external_id.as_bytes()].concat()))
    }

    /// Hidden players have lobbies of their own.
    pub fn match_lobby(app: AppId, LevelKey { variant, size, difficulty }: LevelKey, is_hidden: bool) -> Self {
        let level = [variant as u8, size, difficulty as u8];
        let purpose: &[u8] = if is_hidden { b"hidden match " } else { b"match " };
        OwnerKind::Lobby.with_id(short_hash(&[&app.0, purpose, &level].concat()))
    }

    /// Where the rooms are found that their app knows by this id.
    pub fn external_lobby(app: AppId, external_id: &str) -> Self {
        OwnerKind::Lobby.with_id(short_hash(&[&app.0, b"room ".as_slice(), external_id.as_bytes()].concat()))
    }

    fn within(app: AppId, kind: OwnerKind, rest: [u8; 7]) -> Self {
        kind.with_id(std::array::from_fn(|at| if at < 5 { app.0[at] } else { rest[at - 5] }))
    }

    /// For a daily puzzle or counts, whose ids begin with their app's.
    pub fn app_in_id(self) -> AppId {
        AppId(std::array::from_fn(|at| self.id[at]))
    }

    pub fn kind(self) -> OwnerKind {
        self.kind
    }

    pub fn id(self) -> [u8; 12] {
        self.id
    }

    /// When the owner expires, given the bytes of its root record. `None` if it is being deleted.
    pub fn kept_until(self, root: &[u8]) -> Result<Option<Timestamp>, RecordError> {
        Ok(match self.kind {
            OwnerKind::Player => {
                let account: Account = record::read(root.to_vec())?;
                (!account.is_being_deleted).then_some(account.kept_until)
            }
            OwnerKind::Link => Some(record::read::<Link>(root.to_vec())?.kept_until),
            OwnerKind::Club => Some(record::read::<Club>(root.to_vec())?.kept_until),
            OwnerKind::Lobby => Some(record::read::<Lobby>(root.to_vec())?.kept_until),
            OwnerKind::Room => Some(record::read::<SavedRoom>(root.to_vec())?.expires_at),
            OwnerKind::Daily => {
                let [.., high, low, month, day, _, _, _] = self.id;
                let date = Date::new(i16::from_be_bytes([high, low]), month as i8, day as i8);
                Some(DailyKey::closing_of(date.map_err(|_| RecordError::Damaged)?))
            }
            OwnerKind::Counts => Some(record::read::<Counts>(root.to_vec())?.kept_until()),
            OwnerKind::Apps => Some(Apps::KEPT_UNTIL),
        })
    }
}

impl From<PlayerId> for Owner {
    fn from(id: PlayerId) -> Self {
        OwnerKind::Player.with_id(id.0)
    }
}

impl From<ClubId> for Owner {
    fn from(id: ClubId) -> Self {
        OwnerKind::Club.with_id(id.0)
    }
}

impl From<RoomId> for Owner {
    fn from(id: RoomId) -> Self {
        OwnerKind::Room.with_id(id.0)
    }
}

impl fmt::Display for Owner {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", format!("{:?}", self.kind).to_lowercase(), hex::encode(self.id))
    }
}
