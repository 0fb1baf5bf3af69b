//! How a request says which puzzle it wants.

use engine::generate::{Order, Wishes};
use engine::logic::Technique;
use engine::practice::Topic;
use engine::{Difficulty, LevelKey, Variant};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use play::DailyKey;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::checked::{Checked, FieldRule, plain};
use crate::fields::{DifficultyName, Size, TechniqueName, VariantName};
use crate::problem::{Code, Problem, Result, quoted};
use crate::refusals::{code_contradicted, daily_not_open};

/// The query parameters that choose a level, which is a variant, a size and a difficulty.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LevelParameters {
    /// The variant, which sets the rules that the puzzle follows. The default is `classic`.
    #[param(inline)]
    variant: Option<VariantName>,
    /// The number of rows and columns of the grid. The default is 9.
    #[param(inline)]
    size: Option<Size>,
    /// How hard the puzzle is. The default is `easy`.
    #[param(inline)]
    difficulty: Option<DifficultyName>,
}

/// The parts of a level that a request has named.
#[derive(Clone, Copy, Debug, Default)]
pub struct LevelRequest {
    /// The variant, if it was named.
    pub variant: Option<Variant>,
    /// The number of rows, if it was named.
    pub size: Option<u8>,
    /// The difficulty, if it was named.
    pub difficulty: Option<Difficulty>,
}

impl From<LevelParameters> for LevelRequest {
    fn from(LevelParameters { variant, size, difficulty }: LevelParameters) -> Self {
        Self::new(variant, size, difficulty)
    }
}

impl From<LevelKey> for LevelRequest {
    fn from(LevelKey { variant, size, difficulty }: LevelKey) -> Self {
        Self { variant: Some(variant), size: Some(size), difficulty: Some(difficulty) }
    }
}

impl LevelRequest {
    /// From the three fields of a request.
    pub fn new(variant: Option<VariantName>, size: Option<Size>, difficulty: Option<DifficultyName>) -> Self {
        Self { variant: plain(variant), size: plain(size), difficulty: plain(difficulty) }
    }

    /// Fills the gaps from the game that is replaced, and then with the defaults. Fails if there is no such level.
    pub fn settle(self, replaced: Option<LevelKey>) -> Result<LevelKey> {
        let replaced = replaced.filter(|old| old.variant.is_generated());
        let variant = self.variant.or(replaced.map(|old| old.variant)).unwrap_or(Variant::DEFAULT);
        let carried_size = replaced.filter(|old| old.variant == variant).map(|old| old.size);
        let key = LevelKey {
            variant,
            size: self.size.or(carried_size).unwrap_or(Variant::DEFAULT_SIZE),
            difficulty: self.difficulty.or(replaced.map(|old| old.difficulty)).unwrap_or(Difficulty::Easy),
        };
        Ok(key.level().map(|_| key)?)
    }

    /// Fills the gaps with a level whose puzzles use the technique.
    pub fn settle_for(self, technique: Technique) -> Result<Topic> {
        Ok(Topic::at(technique, self.variant, self.size, self.difficulty)?)
    }

    /// An order for puzzles of this level that meet the `wishes`.
    pub fn order(self, wishes: Wishes) -> Result<Order> {
        Ok(wishes.settle(self.variant, self.size, self.difficulty)?)
    }

    /// Fails if a part that was named differs from that of a puzzle which came by its code.
    pub fn check_against(self, actual: LevelKey) -> Result<()> {
        let (field, actual) = match self {
            Self { variant: Some(asked), .. } if asked != actual.variant => ("variant", actual.variant.id().into()),
            Self { size: Some(asked), .. } if asked != actual.size => ("size", actual.size.to_string()),
            Self { difficulty: Some(asked), .. } if asked != actual.difficulty => {
                ("difficulty", actual.difficulty.id().into())
            }
            _ => return Ok(()),
        };
        Err(code_contradicted(field, actual))
    }
}

/// The date of a daily puzzle, as a request names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyDate {
    /// Today in UTC.
    Today,
    /// This date.
    On(Date),
}

/// `YYYY-MM-DD`, or `today`.
pub type DailyDateText = Checked<DailyDate>;

impl FieldRule for DailyDate {
    type Raw = String;
    type Value = Self;

    fn check(text: String) -> Result<Self, String> {
        // The parser also takes other forms, and drops a time of day.
        let date = text.parse::<Date>().ok().filter(|date| date.to_string() == text && date.year() >= 0).map(Self::On);
        let date = date.or(text.eq_ignore_ascii_case("today").then_some(Self::Today));
        date.ok_or_else(|| format!("must be YYYY-MM-DD or today, not {}", quoted(&text)))
    }
}

impl DailyDate {
    /// The date that it means at the instant `now`.
    pub fn on(self, now: Timestamp) -> Date {
        match self {
            Self::Today => Offset::UTC.to_datetime(now).date(),
            Self::On(date) => date,
        }
    }

    /// The daily puzzle of this date and `level`. Fails unless it is open.
    pub fn open_key(self, level: LevelKey, now: Timestamp) -> Result<DailyKey> {
        let key = DailyKey { date: self.on(now), level };
        if key.is_open(now) { Ok(key) } else { Err(daily_not_open(key)) }
    }
}

/// Where the puzzle of a new game or room comes from.
#[derive(Clone)]
pub enum PuzzleChoice {
    /// A new one.
    Fresh,
    /// A new one whose coached solution uses the technique.
    Using(Technique),
    /// The one with this code.
    Code(String),
    /// The daily puzzle of this date.
    Daily(DailyDate),
}

impl PuzzleChoice {
    /// From the three fields of a request, of which at most one may be there.
    pub fn new(code: Option<String>, date: Option<DailyDateText>, technique: Option<TechniqueName>) -> Result<Self> {
        match (code, plain(date), plain(technique)) {
            (None, None, technique) => Ok(technique.map_or(Self::Fresh, Self::Using)),
            (.., Some(_)) => Err(Problem::invalid(
                "/technique",
                "technique asks for a new puzzle, so it goes with neither puzzle_code nor daily_date.",
            )),
            (Some(code), None, _) => Ok(Self::Code(code)),
            (None, Some(date), _) => Ok(Self::Daily(date)),
            (Some(_), Some(_), _) => Err(Problem::invalid("/daily_date", "Give puzzle_code or daily_date, not both.")),
        }
    }
}

/// Points a problem at `puzzle_code` or `daily_date`, if that field of a [`PuzzleChoice`] caused it.
pub fn blame_puzzle_choice(problem: Problem) -> Problem {
    problem.blaming(Code::InvalidPuzzle, "/puzzle_code").blaming(Code::DailyNotOpen, "/daily_date")
}
