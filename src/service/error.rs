use std::time::Duration;

use drawing::book::BookError;
use engine::NoSuchLevel;
use engine::analysis::Analysis;
use engine::code::CodeError;
use engine::generate::CannotMake;
use engine::practice::NoPractice;
use formats::export::CannotHold;
use play::room::RoomRefusal;
use play::{Advice, DailyKey, Refused};

use super::{Origin, Resource};
use crate::store::record::RecordError;
use crate::store::{OwnerKind, RecordKey, Unavailable};

/// Why a use case did not happen. The API turns each into a status, a code and words.
#[derive(Debug)]
pub enum Error {
    Unauthorized,
    UnknownKey,
    /// What is wrong with it, to follow "The ID token".
    InvalidIdToken(&'static str),
    ProviderUnavailable(String),
    NotAGuest,
    SignupClosed,
    NameLocked,
    AppNotFound,
    AppExists,
    DefaultAppStays,
    ProviderNotFound,
    /// Two providers of an app would take the same ID tokens.
    ProvidersOverlap,
    /// An operator's limit.
    TooMany {
        what: &'static str,
        limit: usize,
    },
    PlayerNotFound,
    ClubNotFound,
    MemberNotFound,
    NotTheOwner,
    ClubFull {
        limit: usize,
    },
    TooManyClubs {
        limit: usize,
    },
    RoomNotFound,
    Room(RoomRefusal),
    RoomMovedOn {
        current: u64,
    },
    TooManyRooms {
        limit: usize,
    },
    TooManyStreams {
        whose: &'static str,
        limit: usize,
    },
    DailyInUse,
    DailyOutOfReach,
    HintLimitLowered,
    /// A player's token would raise this limit of a game, which the app's key has set.
    SetByApp {
        field: &'static str,
    },
    GameNotFound,
    Refused(Refused),
    VersionConflict {
        current: u64,
    },
    KeyReused,
    TooManyGames {
        limit: usize,
    },
    TooManyTokens {
        limit: usize,
    },
    TokenNotFound,
    LastToken,
    DailyNotOpen(DailyKey),
    RelaxedWithLimit,
    LevelUnavailable(NoSuchLevel),
    CannotMake(CannotMake),
    OrderTooSlow {
        limit: Duration,
    },
    CannotHold(CannotHold),
    Book(BookError),
    NoSuchStep {
        steps: usize,
    },
    ShareNotFound,
    /// About the part of a request that this JSON pointer names.
    At(String, Box<Self>),
    NoPractice(NoPractice),
    /// A wrong entry or note, where steps were asked for.
    FaultyPosition(Box<Advice>),
    UnreadableCode(CodeError),
    /// The code is well formed, but this is the verdict on its givens.
    NotAPuzzle(Analysis),
    NothingToPlay,
    NothingToImport,
    TooManyPuzzles {
        limit: usize,
    },
    /// The request's field of this name contradicts its puzzle code.
    CodeContradicted {
        field: &'static str,
        actual: String,
    },
    ReportOutOfTime,
    ReportBeyondBudget,
    /// The limit is that of the caller's origin, or else of their player.
    RateLimited {
        resource: Resource,
        origin: Option<Origin>,
        wait: Duration,
    },
    PoolEmpty,
    SolversBusy,
    PlayerBusy,
    RoomBusy,
    StreamsBusy,
    Stopping,
    StoreUnavailable(Unavailable),
    /// `record` says in words which one it is, and `name` is its key.
    UnreadableRecord {
        record: String,
        name: String,
        cause: RecordError,
    },
    /// A fault of the server's own, with its cause for the log.
    Internal(String),
}

impl Error {
    pub(super) fn unreadable(key: RecordKey, cause: RecordError) -> Self {
        let record = match (key, key.owner_kind()) {
            (RecordKey::Game(id), _) => format!("The stored record of game {id}"),
            (_, OwnerKind::Player | OwnerKind::Link) => "A stored record of this player".into(),
            (_, OwnerKind::Daily) => "The stored daily puzzle".into(),
            (_, OwnerKind::Club) => "The stored club".into(),
            (_, OwnerKind::Room | OwnerKind::Lobby) => "The stored room".into(),
            (_, OwnerKind::Counts | OwnerKind::Apps) => "A stored record of the app".into(),
        };
        Self::UnreadableRecord { record, name: key.name().into(), cause }
    }

    pub(super) fn at(self, pointer: String) -> Self {
        match self {
            Self::CannotMake(_) | Self::UnreadableCode(_) | Self::NotAPuzzle(_) | Self::At(..) => {
                Self::At(pointer, self.into())
            }
            other => other,
        }
    }

    pub fn internal(cause: impl ToString) -> Self {
        Self::Internal(cause.to_string())
    }
}

impl From<Unavailable> for Error {
    fn from(cause: Unavailable) -> Self {
        Self::StoreUnavailable(cause)
    }
}

impl From<Refused> for Error {
    fn from(refused: Refused) -> Self {
        Self::Refused(refused)
    }
}
