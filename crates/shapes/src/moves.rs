//! Requests that make moves in a game, singly or in a batch.

use engine::{Cell, Digit, DigitSet, Named};
use play::{Batch, BatchedMove, Move};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::checked::{Checked, ListOf, NameOf, plain, read_as};
use crate::fields::{AnyDigit, DigitValue, ElapsedMs, InstantText, LineIndex, Version};
use crate::problem::{Problem, Result};

type MoveName = Checked<NameOf<MoveType<false>>>;
type BatchMoveName = Checked<NameOf<MoveType<true>>>;
type HintNotes = Checked<ListOf<CellNotes, 256>>;
type BatchMoves = Checked<ListOf<BatchMove, 500>>;

/// What the caller says about their own copy of a game or a room.
#[derive(Clone, Copy)]
pub struct ClientState {
    /// The version that the caller saw last, if they want it checked.
    pub version: Option<u64>,
    /// The caller's own clock for the game.
    pub elapsed_ms: Option<u64>,
}

impl ClientState {
    /// From the two fields of a request.
    pub fn new(version: Option<Version>, elapsed_ms: Option<ElapsedMs>) -> Self {
        Self { version: plain(version), elapsed_ms: plain(elapsed_ms) }
    }
}

/// One move. Send only the fields that its `type` takes.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Move)]
pub struct MoveRequest {
    /// The kind of move. `place`, the default, and `toggle_note` take `row`, `column` and `value`. `erase` takes `row`
    /// and `column`. `set_notes` takes `row`, `column` and `values`. `fill_notes` may take `smart`.
    #[schema(inline)]
    r#type: Option<MoveName>,
    /// The cell's row, counting from 0 at the top.
    #[schema(inline)]
    row: Option<LineIndex>,
    /// The cell's column, counting from 0 at the left.
    #[schema(inline)]
    column: Option<LineIndex>,
    /// The digit for `place` or `toggle_note`, from 1 to the grid's size.
    #[schema(inline)]
    value: Option<DigitValue>,
    /// The digits that `set_notes` makes the cell's notes. An empty list clears them.
    values: Option<Vec<i64>>,
    /// Whether `fill_notes` also leaves out the digits that no combination of a cage allows. The default is false.
    smart: Option<bool>,
    /// The game's version as you last saw it. If the game has moved on, the answer is 409.
    #[schema(inline)]
    version: Option<Version>,
    /// The time played by your own clock, in milliseconds. Send it so that a delay of this request is not counted.
    #[schema(inline)]
    elapsed_ms: Option<ElapsedMs>,
}

/// One move of a batch. Send only the fields that its `type` takes.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BatchMove {
    /// The kind of move. `place`, the default, and `toggle_note` take `row`, `column` and `value`. `erase` takes `row`
    /// and `column`. `set_notes` takes `row`, `column` and `values`. `fill_notes` may take `smart`. `reveal` takes
    /// `row` and `column`, and counts a hint. `undo`, `redo`, `pause`, `resume`, `restart`, `revive` and `give_up` take
    /// nothing. `check` and `mistake` take nothing, and count a hint or a mistake without changing the board. A replay
    /// also has the hints `rewind`, `advise`, which changes nothing and makes the next hint free, and `apply`, which
    /// takes `notes`.
    #[schema(inline)]
    r#type: Option<BatchMoveName>,
    /// The cell's row, counting from 0 at the top.
    #[schema(inline)]
    row: Option<LineIndex>,
    /// The cell's column, counting from 0 at the left.
    #[schema(inline)]
    column: Option<LineIndex>,
    /// The digit for `place` or `toggle_note`, from 1 to the grid's size.
    #[schema(inline)]
    value: Option<DigitValue>,
    /// The digits that `set_notes` makes the cell's notes. An empty list clears them.
    values: Option<Vec<i64>>,
    /// Whether `fill_notes` also leaves out the digits that no combination of a cage allows. The default is false.
    smart: Option<bool>,
    /// The cells whose notes `apply` sets, as one step that counts a hint.
    #[schema(inline)]
    notes: Option<HintNotes>,
    /// It is not read. A replay's items have it, and can be sent as they are.
    #[serde(rename = "received_at")]
    _received_at: Option<String>,
    /// The time played at this move by your own clock, in milliseconds. The move then counts as if it had been sent
    /// alone, so a batch whose moves all have one keeps a rank and a best time.
    #[schema(inline)]
    elapsed_ms: Option<ElapsedMs>,
}

/// The notes that one cell is to have.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct CellNotes {
    /// The cell's row, counting from 0 at the top.
    #[schema(inline)]
    row: LineIndex,
    /// The cell's column, counting from 0 at the left.
    #[schema(inline)]
    column: LineIndex,
    /// The digits that are to be noted in the cell.
    values: Vec<i64>,
}

/// Several moves that are applied together. If one is refused, none is applied.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BatchRequest {
    /// Up to 500 moves, in the order in which they were made.
    #[schema(inline)]
    moves: BatchMoves,
    /// The time played by your own clock, in milliseconds. It sets the clock of the batch's last attempt, but never
    /// below the stored time, and that attempt then sets no best time. Send the moves before a `restart` as a batch of
    /// their own.
    #[schema(inline)]
    elapsed_ms: Option<ElapsedMs>,
    /// When the moves were made, at most 30 days ago and 5 minutes ahead. An attempt that they end counts on that day.
    #[schema(inline)]
    played_at: Option<InstantText>,
    /// The game's version as you last saw it. If the game has moved on, the answer is 409.
    #[schema(inline)]
    version: Option<Version>,
}

/// A move's name, and how to make the move from the fields that it takes.
#[derive(Clone, Copy)]
struct MoveType<const IN_BATCH: bool>(&'static str, fn(&mut BatchMove) -> Result<Move>);

impl<const IN_BATCH: bool> Named for MoveType<IN_BATCH> {
    const MEMBERS: &[Self] = [
        Self("place", |fields| Ok(Move::Place(fields.take_cell()?, fields.take_digit()?))),
        Self("erase", |fields| Ok(Move::Erase(fields.take_cell()?))),
        Self("toggle_note", |fields| Ok(Move::ToggleNote(fields.take_cell()?, fields.take_digit()?))),
        Self("set_notes", |fields| Ok(Move::SetNotes(fields.take_cell()?, fields.take_digits()?))),
        Self("fill_notes", |fields| {
            Ok(if fields.smart.take() == Some(true) { Move::FillSmartNotes } else { Move::FillNotes })
        }),
        Self("undo", |_| Ok(Move::Undo)),
        Self("redo", |_| Ok(Move::Redo)),
        Self("pause", |_| Ok(Move::Pause)),
        Self("resume", |_| Ok(Move::Resume)),
        Self("restart", |_| Ok(Move::Restart)),
        Self("reveal", |fields| Ok(Move::Reveal(fields.take_cell()?))),
        Self("revive", |_| Ok(Move::Revive)),
        Self("give_up", |_| Ok(Move::GiveUp)),
        Self("check", |_| Ok(Move::Check)),
        Self("mistake", |_| Ok(Move::Mistake)),
        Self("rewind", |_| Ok(Move::Rewind)),
        Self("advise", |_| Ok(Move::Advise)),
        Self("apply", |_| Ok(Move::Apply)),
    ]
    // Outside a batch, there are only the first five. Most of the others have routes of their own.
    .split_at(if IN_BATCH { 18 } else { 5 })
    .0;

    fn name(self) -> &'static str {
        self.0
    }
}

impl MoveRequest {
    /// Fails unless it has just the fields that its type takes.
    pub fn check(self) -> Result<(Move, ClientState)> {
        let Self { r#type, row, column, value, values, smart, version, elapsed_ms } = self;
        let r#type = plain(r#type).map(|MoveType(name, make)| Checked(MoveType(name, make)));
        Ok((
            BatchMove { r#type, row, column, value, values, smart, ..BatchMove::default() }.check()?.next,
            ClientState::new(version, elapsed_ms),
        ))
    }
}

impl BatchRequest {
    /// Fails unless each move has just the fields that its type takes.
    pub fn check(self) -> Result<(Batch, ClientState)> {
        let check = |(index, fields): (usize, BatchMove)| {
            fields.check().map_err(|problem| problem.inside(&format!("/moves/{index}")))
        };
        let moves = self.moves.0.into_iter().enumerate().map(check).collect::<Result<_, _>>()?;
        let batch = Batch { moves, elapsed_ms: plain(self.elapsed_ms), played_at: plain(self.played_at) };
        Ok((batch, ClientState::new(self.version, None)))
    }
}

impl BatchMove {
    /// Fails unless it has just the fields that its type takes.
    pub fn check(mut self) -> Result<BatchedMove> {
        let MoveType(name, make) = plain(self.r#type).unwrap_or(MoveType::MEMBERS[0]);
        let next = make(&mut self)?;
        let notes = if next == Move::Apply { required("notes", self.notes.take())?.0 } else { Vec::new() };
        let noted = |(index, CellNotes { row, column, values })| {
            let digits = digits_of(values).map_err(|problem| problem.inside(&format!("/notes/{index}")))?;
            Ok((Cell::new(row.0, column.0), digits))
        };
        let notes = notes.into_iter().enumerate().map(noted).collect::<Result<_>>()?;
        let (row, column, value) = (self.row.is_some(), self.column.is_some(), self.value.is_some());
        let left_over = [
            ("row", row),
            ("column", column),
            ("value", value),
            ("values", self.values.is_some()),
            ("smart", self.smart.is_some()),
            ("notes", self.notes.is_some()),
        ];
        match left_over.into_iter().find(|&(_, is_there)| is_there) {
            Some((field, _)) => {
                Err(Problem::invalid(&format!("/{field}"), format!("{name} takes no {field}. Leave it out.")))
            }
            None => Ok(BatchedMove { next, notes, elapsed_ms: plain(self.elapsed_ms) }),
        }
    }

    fn take_cell(&mut self) -> Result<Cell> {
        Ok(Cell::new(required("row", self.row.take())?.0, required("column", self.column.take())?.0))
    }

    fn take_digit(&mut self) -> Result<Digit> {
        Ok(required("value", self.value.take())?.0)
    }

    fn take_digits(&mut self) -> Result<DigitSet> {
        digits_of(required("values", self.values.take())?)
    }
}

fn digits_of(values: Vec<i64>) -> Result<DigitSet> {
    values.into_iter().map(|number| read_as::<AnyDigit>("/values", number)).collect()
}

fn required<T>(field: &str, value: Option<T>) -> Result<T> {
    value.ok_or_else(|| Problem::invalid(&format!("/{field}"), format!("This type of move needs the field {field}.")))
}
