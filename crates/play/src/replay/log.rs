//! An attempt's actions, in a few bytes each.
//!
//! An action is a byte for its kind, its cell and digits if it has any, the time played since the action before, and how
//! much longer that took by the server's clock unless the two agree. The bytes are stored, so never change their meaning.

use engine::{Cell, Digit, DigitSet};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{Move, NoteChanges};

/// A log takes actions until they weigh this much. That bounds its size, and the time that it takes to play it again.
const HEAVIEST: u32 = 4000;
/// The weight of an action that works on the whole board. Any other weighs one, and one more for each cell of `notes`.
const WHOLE_BOARD: u32 = 40;

/// The first of sixteen kinds, one for each digit.
const PLACE: u8 = 0;
const TOGGLE_NOTE: u8 = 16;
const ERASE: u8 = 32;
const REVEAL: u8 = 33;
const SET_NOTES: u8 = 34;
const APPLY: u8 = 35;
/// The first of the kinds in `PLAIN_MOVES`.
const PLAIN: u8 = 64;
/// Added to the kind if the two clocks differ.
const IS_DELAYED: u8 = 128;

const PLAIN_MOVES: [Move; 13] = [
    Move::FillNotes,
    Move::FillSmartNotes,
    Move::Undo,
    Move::Redo,
    Move::Rewind,
    Move::Advise,
    Move::Check,
    Move::Mistake,
    Move::Pause,
    Move::Resume,
    Move::Restart,
    Move::Revive,
    Move::GiveUp,
];

/// The actions of one attempt, in order. It is stored as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    /// When the attempt began, in milliseconds since 1970.
    started_at: i64,
    /// The game's clock at the last action.
    elapsed_ms: u64,
    /// The time from the start until the last action arrived.
    seen_ms: u64,
    weight: u32,
    is_cut_short: bool,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

/// One action of a [`Log`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoggedMove {
    /// What the player did.
    pub next: Move,
    /// The notes that a [`Move::Apply`] has set.
    pub notes: NoteChanges,
    /// The game's clock at the action, in milliseconds.
    pub elapsed_ms: u64,
    /// When the action arrived.
    pub received_at: Timestamp,
}

impl Log {
    /// The empty log of an attempt that begins at `start`.
    pub fn starting(start: Timestamp) -> Self {
        Self { started_at: start.as_millisecond(), ..Self::default() }
    }

    /// When the attempt began.
    pub fn started_at(&self) -> Timestamp {
        Timestamp::from_millisecond(self.started_at).unwrap_or_default()
    }

    /// Whether it has every action of its attempt.
    pub fn is_whole(&self) -> bool {
        !self.is_cut_short
    }

    /// Whether it takes another action.
    pub(crate) fn has_room(&self) -> bool {
        self.is_whole() && self.weight < HEAVIEST
    }

    pub(crate) fn cut_short(&mut self) {
        self.is_cut_short = true;
    }

    pub(crate) fn add(&mut self, next: Move, notes: &[(Cell, DigitSet)], elapsed_ms: u64, now: Timestamp) {
        if !self.has_room() {
            return self.cut_short();
        }
        let seen_ms = now.as_millisecond().saturating_sub(self.started_at).max(0).unsigned_abs().max(self.seen_ms);
        let played = elapsed_ms.saturating_sub(self.elapsed_ms);
        let delay = (seen_ms - self.seen_ms).wrapping_sub(played).cast_signed();
        let (at, start) = (|cell: Cell| cell.index() as u8, self.bytes.len());
        match next {
            Move::Place(cell, digit) => self.write((PLACE + digit.index() as u8, at(cell))),
            Move::ToggleNote(cell, digit) => self.write((TOGGLE_NOTE + digit.index() as u8, at(cell))),
            Move::Erase(cell) => self.write((ERASE, at(cell))),
            Move::Reveal(cell) => self.write((REVEAL, at(cell))),
            Move::SetNotes(cell, digits) => self.write((SET_NOTES, at(cell), digits.bits())),
            Move::Apply => self.write((APPLY, Vec::from_iter(notes.iter().map(|&(cell, it)| (at(cell), it.bits()))))),
            plain => self.write(PLAIN + PLAIN_MOVES.iter().take_while(|&&it| it != plain).count() as u8),
        }
        self.write(played);
        if delay != 0 {
            self.bytes[start] += IS_DELAYED;
            self.write(delay);
        }
        let is_wide = matches!(next, Move::FillNotes | Move::FillSmartNotes | Move::Rewind);
        self.weight += if is_wide { WHOLE_BOARD } else { 1 + notes.len() as u32 };
        (self.elapsed_ms, self.seen_ms) = (self.elapsed_ms + played, seen_ms);
    }

    fn write(&mut self, part: impl Serialize) {
        self.bytes = postcard::to_extend(&part, std::mem::take(&mut self.bytes)).expect("a vector always has room");
    }

    /// The actions, the first one first.
    pub fn moves(&self) -> impl Iterator<Item = LoggedMove> {
        let (mut rest, mut elapsed_ms, mut received_at) = (Reader(&self.bytes), 0_u64, self.started_at());
        std::iter::from_fn(move || {
            let kind: u8 = rest.take()?;
            let (next, notes) = rest.take_move(kind % IS_DELAYED)?;
            let played: u64 = rest.take()?;
            let delay: i64 = if kind >= IS_DELAYED { rest.take()? } else { 0 };
            let waited = SignedDuration::from_millis(played.cast_signed().wrapping_add(delay));
            (elapsed_ms, received_at) = (elapsed_ms.checked_add(played)?, received_at.checked_add(waited).ok()?);
            Some(LoggedMove { next, notes, elapsed_ms, received_at })
        })
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take<T: Deserialize<'a>>(&mut self) -> Option<T> {
        let part;
        (part, self.0) = postcard::take_from_bytes(self.0).ok()?;
        Some(part)
    }

    fn take_move(&mut self, kind: u8) -> Option<(Move, NoteChanges)> {
        let mut cell = || self.take().map(Cell::from_index);
        let next = match kind {
            PLACE..TOGGLE_NOTE => Move::Place(cell()?, Digit::from_index((kind - PLACE).into())),
            TOGGLE_NOTE..ERASE => Move::ToggleNote(cell()?, Digit::from_index((kind - TOGGLE_NOTE).into())),
            ERASE => Move::Erase(cell()?),
            REVEAL => Move::Reveal(cell()?),
            SET_NOTES => Move::SetNotes(cell()?, DigitSet::from_bits(self.take()?)),
            APPLY => {
                let notes = self.take::<Vec<(u8, u16)>>()?.into_iter();
                return Some((
                    Move::Apply,
                    notes.map(|(at, it)| (Cell::from_index(at), DigitSet::from_bits(it))).collect(),
                ));
            }
            _ => *PLAIN_MOVES.get(usize::from(kind.checked_sub(PLAIN)?))?,
        };
        Some((next, Vec::new()))
    }
}
