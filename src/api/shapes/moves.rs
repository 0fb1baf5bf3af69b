use engine::{Cell, Digit, DigitSet, MAX_SIZE};
use play::{Batch, Move};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::extract::Object;
use crate::api::extract::input::{self, Named};
use crate::api::problem::Problem;
use crate::service::Seen;

const LARGEST_BATCH: usize = 500;

/// One move. Send only the fields that its `type` takes.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Move)]
pub struct MoveRequest {
    /// `place`, the default, and `toggle_note` take `row`, `column` and `value`. `erase` takes `row` and `column`.
    /// `set_notes` takes `row`, `column` and `values`. `fill_notes` may take `smart`.
    r#type: Option<String>,
    /// Counts from 0.
    #[schema(minimum = 0, maximum = 15)]
    row: Option<i64>,
    /// Counts from 0.
    #[schema(minimum = 0, maximum = 15)]
    column: Option<i64>,
    #[schema(minimum = 1, maximum = 16)]
    value: Option<i64>,
    values: Option<Vec<i64>>,
    /// For `fill_notes`: also leaves out the digits that no combination of a cage allows. Default: false.
    smart: Option<bool>,
    /// The game's version as you last saw it. If the game has moved on, the answer is 409.
    #[schema(minimum = 0)]
    version: Option<i64>,
    /// Your own clock for the game, so that the time for which this request was held up is not counted.
    #[schema(minimum = 0, maximum = 31622400000_i64)]
    elapsed_ms: Option<i64>,
}

/// One move of a batch. Send only the fields that its `type` takes.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BatchMove {
    /// As in a single move; or `undo`, `redo`, `pause`, `resume`, `restart`, `revive` or `give_up`, which take nothing;
    /// or `reveal`, which takes `row` and `column` and counts a hint; or `check` and `mistake`, which take nothing and
    /// count a hint or a mistake that the board does not show.
    r#type: Option<String>,
    #[schema(minimum = 0, maximum = 15)]
    row: Option<i64>,
    #[schema(minimum = 0, maximum = 15)]
    column: Option<i64>,
    #[schema(minimum = 1, maximum = 16)]
    value: Option<i64>,
    values: Option<Vec<i64>>,
    /// For `fill_notes`: also leaves out the digits that no combination of a cage allows. Default: false.
    smart: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BatchRequest {
    #[schema(value_type = Vec<BatchMove>, max_items = 500)]
    moves: Vec<Object<BatchMove>>,
    /// Sets the clock of the batch's last attempt, but never below the time already stored; so send what comes
    /// before a `restart` as a batch of its own. The attempt then sets no best time.
    #[schema(minimum = 0, maximum = 31622400000_i64)]
    elapsed_ms: Option<i64>,
    /// When the moves were made: at most 30 days ago. An attempt that they end counts on that day.
    #[schema(format = DateTime)]
    played_at: Option<String>,
    /// The game's version as you last saw it. If the game has moved on, the answer is 409.
    #[schema(minimum = 0)]
    version: Option<i64>,
}

/// A move's name, and how to make the move from the fields that it takes.
#[derive(Clone, Copy)]
pub struct MoveType<const IN_BATCH: bool>(&'static str, fn(&mut BatchMove) -> Result<Move, Problem>);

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
    ]
    // Outside a batch, there are only the first five. Most of the others have routes of their own.
    .split_at(if IN_BATCH { 15 } else { 5 })
    .0;

    fn name(self) -> &'static str {
        self.0
    }
}

impl MoveRequest {
    pub fn check(self) -> Result<(Move, Seen), Problem> {
        let Self { r#type, row, column, value, values, smart, version, elapsed_ms } = self;
        Ok((
            BatchMove { r#type, row, column, value, values, smart }.check::<false>()?,
            input::seen(version, elapsed_ms)?,
        ))
    }
}

impl BatchRequest {
    pub fn check(self) -> Result<(Batch, Seen), Problem> {
        if self.moves.len() > LARGEST_BATCH {
            let detail = format!("A batch holds at most {LARGEST_BATCH} moves, not {}. Split it.", self.moves.len());
            return Err(Problem::invalid("/moves", detail));
        }
        let check = |(index, Object(fields)): (usize, Object<BatchMove>)| {
            fields.check::<true>().map_err(|problem| problem.inside(&format!("/moves/{index}")))
        };
        let batch = Batch {
            moves: self.moves.into_iter().enumerate().map(check).collect::<Result<_, _>>()?,
            elapsed_ms: self.elapsed_ms.map(|number| input::elapsed_ms("/elapsed_ms", number)).transpose()?,
            played_at: self.played_at.map(|text| input::instant("/played_at", &text)).transpose()?,
        };
        Ok((batch, input::seen(self.version, None)?))
    }
}

impl BatchMove {
    fn check<const IN_BATCH: bool>(mut self) -> Result<Move, Problem> {
        let MoveType::<IN_BATCH>(name, make) = input::named("/type", self.r#type.as_deref().unwrap_or("place"))?;
        let next = make(&mut self)?;
        let (row, column, value) = (self.row.is_some(), self.column.is_some(), self.value.is_some());
        let left_over = [
            ("row", row),
            ("column", column),
            ("value", value),
            ("values", self.values.is_some()),
            ("smart", self.smart.is_some()),
        ];
        match left_over.into_iter().find(|&(_, is_there)| is_there) {
            Some((field, _)) => {
                Err(Problem::invalid(&format!("/{field}"), format!("{name} takes no {field}. Leave it out.")))
            }
            None => Ok(next),
        }
    }

    fn take_cell(&mut self) -> Result<Cell, Problem> {
        let line = |field: &str, number: Option<i64>| {
            let number = required(field, number)?;
            u8::try_from(number).ok().filter(|&number| usize::from(number) < MAX_SIZE).ok_or_else(|| {
                let detail =
                    format!("{field} counts from 0 to the game's size less one (8 on 9×9), so it cannot be {number}.");
                Problem::invalid(&format!("/{field}"), detail)
            })
        };
        Ok(Cell::new(line("row", self.row.take())?, line("column", self.column.take())?))
    }

    fn take_digit(&mut self) -> Result<Digit, Problem> {
        digit(required("value", self.value.take())?).map_err(|problem| problem.at("/value"))
    }

    fn take_digits(&mut self) -> Result<DigitSet, Problem> {
        let numbers = required("values", self.values.take())?;
        numbers.into_iter().map(digit).collect::<Result<_, _>>().map_err(|problem| problem.at("/values"))
    }
}

fn required<T>(field: &str, value: Option<T>) -> Result<T, Problem> {
    value.ok_or_else(|| Problem::invalid(&format!("/{field}"), format!("This type of move needs the field {field}.")))
}

fn digit(number: i64) -> Result<Digit, Problem> {
    u8::try_from(number).ok().and_then(Digit::new).ok_or_else(|| {
        let advice = if number == 0 { " To clear a cell, use the type erase." } else { "" };
        Problem::invalid(
            "",
            format!("A digit is from 1 to the game's size (9 on 9×9), so it cannot be {number}.{advice}"),
        )
    })
}
