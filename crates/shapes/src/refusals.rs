//! The words for what the rules of a game or a room refuse.

use engine::code::CodeError;
use engine::generate::CannotMake;
use engine::practice::NoPractice;
use engine::{Cell, NoSuchLevel};
use formats::export::CannotHold;
use play::room::RoomRefusal;
use play::{DailyKey, Refusal, Refused};

use crate::problem::{Code, Problem};

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::OutOfRange { field, size } => {
                let (lowest, highest) = if field.starts_with("value") { (1, size) } else { (0, size - 1) };
                Self::invalid(
                    &format!("/{field}"),
                    format!("In this game, {field} must be from {lowest} to {highest}."),
                )
            }
            Refusal::CellIsGiven(cell) => Self::new(
                Code::CellIsGiven,
                format!("{} is a given. Choose one that is 0 in puzzle.givens.", cell_at(cell)),
            ),
            Refusal::CellNotEmpty(cell) => Self::new(
                Code::CellNotEmpty,
                format!("{} holds a digit. Erase it before taking notes there.", cell_at(cell)),
            ),
            Refusal::Paused => Self::new(Code::GamePaused, "The game is paused. Resume it first."),
            Refusal::Ended => Self::new(
                Code::GameEnded,
                "This attempt has ended. Create a new game, or restart this one if it is no race.",
            ),
            Refusal::NothingToUndo => Self::new(Code::NothingToUndo, "There is no step to undo: undo_steps is 0."),
            Refusal::NothingToRedo => Self::new(Code::NothingToRedo, "There is no step to redo: redo_steps is 0."),
            Refusal::ReviveOffered => {
                Self::new(Code::ReviveOffered, "The game is at its mistake limit. Revive it, or give up.")
            }
            Refusal::NoReviveOffered => {
                Self::new(Code::NoReviveOffered, "No revive is on offer: revive_offered is false.")
            }
            Refusal::NoHintsLeft => {
                Self::new(Code::NoHintsLeft, "This attempt has used its hint_limit. PATCH the game to raise it.")
            }
            Refusal::NotInARace => Self::new(
                Code::NotInARace,
                "A race has no pause, no restart, no shared picture and no hint of any kind.",
            ),
            Refusal::RaceNotStarted => {
                Self::new(Code::RoomNotStarted, "The race has not begun. Wait until its starts_at.")
            }
            Refusal::PlayedAtOutOfBounds => {
                Self::invalid("/played_at", "played_at must be at most 30 days ago and at most 5 minutes ahead.")
            }
        }
    }
}

impl From<RoomRefusal> for Problem {
    fn from(refusal: RoomRefusal) -> Self {
        let (code, detail) = match refusal {
            RoomRefusal::Move(refusal) => return refusal.into(),
            RoomRefusal::Full => (Code::RoomFull, "The room has no seat left."),
            RoomRefusal::Started => (Code::RoomStarted, "The race has started, so nobody can join it."),
            RoomRefusal::NotStarted => (Code::RoomNotStarted, "The host has not started the room yet."),
            RoomRefusal::Ended => (Code::RoomEnded, "The room has ended. Make a new one."),
            RoomRefusal::StillPlaying => (Code::RoomNotEnded, "You are still playing. Ask for a rematch afterwards."),
            RoomRefusal::TooFewPlayers => {
                (Code::TooFewPlayers, "A race needs two players. Send somebody the invite_code.")
            }
            RoomRefusal::NotTheHost => {
                (Code::Forbidden, "Only the host of a room with invitations may do this, or the app's key by itself.")
            }
            RoomRefusal::Removed => (Code::Forbidden, "You were removed from this room, and cannot come back."),
            RoomRefusal::NoSuchMember => (Code::NotFound, "The room has no such member."),
            RoomRefusal::NoSharedBoard => (Code::NotInARace, "A race has no shared board. Play the game in game_id."),
            RoomRefusal::BoardEnded => (Code::GameEnded, "The room has ended. Ask for a rematch."),
            RoomRefusal::NothingToUndo => (Code::NothingToUndo, "You have no change to take back."),
            RoomRefusal::Taken => {
                (Code::ChangedSince, "A teammate has entered a digit there, which is right or which you had not seen.")
            }
            RoomRefusal::ChangedSince => {
                (Code::ChangedSince, "Somebody has changed a cell of your last change since, so it cannot be undone.")
            }
        };
        Self::new(code, detail)
    }
}

/// Names a cell at the start of a sentence in a problem's detail.
pub fn cell_at(cell: Cell) -> String {
    format!("The cell at row {}, column {} (counting from 0)", cell.row(), cell.column())
}

/// The problem for a daily puzzle whose date has not opened yet, or has closed.
pub fn daily_not_open(key: DailyKey) -> Problem {
    Problem::new(
        Code::DailyNotOpen,
        format!(
            "The puzzle of {} is not open. A date opens when it begins in UTC+14, and stays open for 365 days.",
            key.date
        ),
    )
}

/// The problem for a request whose `field` disagrees with its `puzzle_code`. `actual` is the code's value.
pub fn code_contradicted(field: &'static str, actual: String) -> Problem {
    Problem::invalid(
        &format!("/{field}"),
        format!("The puzzle in puzzle_code has the {field} {actual}. Leave {field} out."),
    )
}

impl From<Refused> for Problem {
    fn from(Refused { refusal, index }: Refused) -> Self {
        Self::from(refusal).inside(&index.map(|index| format!("/moves/{index}")).unwrap_or_default())
    }
}

/// Converts errors whose own message is already a complete detail into problems with the given code.
macro_rules! worded {
    ($($error:ty => $code:ident),*) => {$(
        impl From<$error> for Problem {
            fn from(error: $error) -> Self {
                Self::new(Code::$code, error.to_string())
            }
        }
    )*};
}

worded!(NoSuchLevel => LevelUnavailable, CannotMake => LevelUnavailable, NoPractice => LevelUnavailable, CodeError => InvalidPuzzle);

impl From<CannotHold> for Problem {
    fn from(cause: CannotHold) -> Self {
        Self::invalid("format", cause.to_string())
    }
}

/// The refusal of a limit of mistakes in a relaxed game.
pub const RELAXED_WITH_LIMIT: Problem = Problem::fixed_at(
    Code::InvalidRequest,
    "/mistake_limit",
    "A relaxed game counts no mistakes. Leave mistake_limit out, or ask for the mode strict.",
);
