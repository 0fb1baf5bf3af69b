//! An attempt as a device keeps it. The web client's saves hold this JSON, so a new field needs a default.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use engine::{Cell, DigitSet, Grid, Named};
use jiff::Timestamp;
use play::{Attempt, Board, Change, GameClock, History, Status};
use serde::{Deserialize, Serialize};

/// The changes of one step: each cell's number in reading order, and the bits of its digit and its notes that flip.
type Step = Vec<(u16, u8, u32)>;

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedAttempt {
    /// In reading order.
    values: Vec<u8>,
    /// Bit n is set for the digit n.
    notes: Vec<u32>,
    past: Vec<Step>,
    /// The step to redo first is the last.
    future: Vec<Step>,
    status: String,
    mistakes: u32,
    hints: u32,
    advised: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    advised_step: Option<u32>,
    #[serde(default)]
    revived: u8,
    clock: SavedClock,
    /// The attempt's log, in base64.
    #[serde(skip_serializing_if = "Option::is_none")]
    replay: Option<String>,
}

/// Instants are milliseconds since 1970 by the device's clock.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct SavedClock {
    elapsed_ms: f64,
    as_of: f64,
    stops_at: Option<f64>,
}

pub fn instant(milliseconds: f64) -> Timestamp {
    Timestamp::from_millisecond(milliseconds as i64).unwrap_or_default()
}

fn note_bits(notes: u32) -> u16 {
    (notes >> 1) as u16
}

impl SavedAttempt {
    pub fn of(attempt: &Attempt) -> Self {
        let Attempt { board, history, clock, .. } = attempt;
        let size = board.values().size();
        let saved = |change: &Change| {
            let cell = u16::from(change.cell.row()) * u16::from(size) + u16::from(change.cell.column());
            (cell, change.value_bits, u32::from(change.note_bits) << 1)
        };
        let mut changes = history.changes().iter().map(saved);
        let mut past: Vec<Step> =
            history.step_lengths().map(|length| changes.by_ref().take(length).collect()).collect();
        let future = past.drain(history.undo_steps()..).rev().collect();
        let [as_of, stops_at] = [clock.last_action, clock.stops_at()].map(|at| at.as_millisecond() as f64);
        let log = attempt.log.as_ref().and_then(|log| postcard::to_stdvec(log).ok());
        Self {
            values: board.values().values(),
            notes: Cell::all(size).map(|cell| u32::from(board.notes(cell).bits()) << 1).collect(),
            past,
            future,
            status: attempt.status.id().into(),
            mistakes: attempt.mistakes,
            hints: attempt.hints,
            advised: attempt.advised,
            advised_step: attempt.advised_step,
            revived: attempt.revived,
            clock: SavedClock { elapsed_ms: clock.banked_ms as f64, as_of, stops_at: Some(stops_at) },
            replay: log.map(|bytes| BASE64_URL_SAFE_NO_PAD.encode(bytes)),
        }
    }

    /// The attempt as of `now`. `None` if it does not fit a grid of this size.
    pub fn read(self, size: u8, now: Timestamp) -> Option<Attempt> {
        let cells: Vec<Cell> = Cell::all(size).collect();
        let notes = cells.iter().copied().zip(self.notes.iter().map(|&notes| DigitSet::from_bits(note_bits(notes))));
        let steps = || self.past.iter().chain(self.future.iter().rev());
        let change = |&(cell, value_bits, notes): &(u16, u8, u32)| {
            Some(Change { cell: *cells.get(usize::from(cell))?, value_bits, note_bits: note_bits(notes) })
        };
        let changes = steps().flatten().map(change).collect::<Option<_>>()?;
        let (status, SavedClock { elapsed_ms, as_of, stops_at }) = (Status::named(&self.status)?, self.clock);
        let mut clock = GameClock { banked_ms: elapsed_ms as u64, last_action: instant(as_of) };
        // A game that was fetched from the server has been idle for a while already, so its clock stops earlier.
        if let Some(stop) = stops_at.map(instant).filter(|&stop| status == Status::Playing && stop < now) {
            clock.set(clock.running_ms(stop), now);
        }
        Some(Attempt {
            number: 1,
            status,
            board: Box::new(Board::new(Grid::from_values(size, &self.values)?).with_notes(notes)),
            history: History::from_parts(changes, steps().map(Vec::len), self.past.len())?,
            log: self.replay.and_then(|text| postcard::from_bytes(&BASE64_URL_SAFE_NO_PAD.decode(text).ok()?).ok()),
            clock,
            mistakes: self.mistakes,
            hints: self.hints,
            advised: self.advised,
            advised_step: self.advised_step,
            timed_by_server: false,
            ended_at: status.has_ended().then_some(clock.last_action),
            revived: self.revived,
        })
    }
}
