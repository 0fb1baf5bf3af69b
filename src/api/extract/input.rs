//! Turns the plain values of a request into checked ones, with errors that say what would work.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use drawing::Theme;
use drawing::book::Paper;
use engine::generate::{Symmetry, Wishes};
use engine::logic::Technique;
use engine::{Difficulty, MAX_SIZE, Rating, Variant};
use formats::export::Format;
use jiff::Timestamp;
use jiff::civil::Date;
use play::room::RoomType;
use play::{HintLevel, Mode, Status};

use crate::api::problem::{Code, Problem};
use crate::service::{DailyDate, Error, External, LevelRequest, PuzzleChoice, Seen};

const LONGEST_ECHO: usize = 60;
const LONGEST_GAME_MS: u64 = 366 * 24 * 3600 * 1000;

/// An enum whose members the API calls by name.
pub trait Named: Copy + 'static {
    const MEMBERS: &[Self];

    fn name(self) -> &'static str;

    fn names() -> Vec<&'static str> {
        Self::MEMBERS.iter().map(|member| member.name()).collect()
    }
}

macro_rules! named_by_id {
    ($($kind:ty),*) => {$(
        impl Named for $kind {
            const MEMBERS: &[Self] = Self::ALL;

            fn name(self) -> &'static str {
                self.id()
            }
        }
    )*};
}

named_by_id!(Variant, Difficulty, Mode, Status, HintLevel, Technique, Symmetry, Format, Paper, Theme, RoomType);

/// `field` is a JSON pointer or a parameter's name, here and below.
pub fn named<T: Named>(field: &str, text: &str) -> Result<T, Problem> {
    T::MEMBERS.iter().copied().find(|member| member.name().eq_ignore_ascii_case(text)).ok_or_else(|| {
        let (name, allowed) = (label(field), T::names().join(", "));
        Problem::invalid(field, format!("Unknown {name} {}. Use one of: {allowed}.", quoted(text)))
    })
}

pub fn optional_named<T: Named>(field: &str, text: Option<&str>) -> Result<Option<T>, Problem> {
    text.map(|text| named(field, text)).transpose()
}

/// The members that a comma-separated list names, each once; without a list, `all`.
pub fn some_of<T: Named + PartialEq>(field: &str, list: Option<&str>, all: &[T]) -> Result<Vec<T>, Problem> {
    let Some(list) = list else { return Ok(all.to_vec()) };
    let asked = list.split(',').map(|text| named(field, text.trim())).collect::<Result<Vec<T>, _>>()?;
    Ok(all.iter().copied().filter(|member| asked.contains(member)).collect())
}

pub fn within<T>(field: &str, number: i64, range: RangeInclusive<T>) -> Result<T, Problem>
where
    T: TryFrom<i64> + PartialOrd + Display,
{
    T::try_from(number).ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (name, lowest, highest) = (label(field), range.start(), range.end());
        Problem::invalid(field, format!("{name} must be from {lowest} to {highest}, not {number}."))
    })
}

pub fn optional_within<T>(field: &str, number: Option<i64>, range: RangeInclusive<T>) -> Result<Option<T>, Problem>
where
    T: TryFrom<i64> + PartialOrd + Display,
{
    number.map(|number| within(field, number, range)).transpose()
}

pub fn version(field: &str, number: Option<i64>) -> Result<Option<u64>, Problem> {
    optional_within(field, number, 0..=i64::MAX as u64)
}

/// `prefix` is `/` for fields of a body, and empty for parameters.
pub fn level(
    prefix: &str,
    variant: Option<&str>,
    size: Option<i64>,
    difficulty: Option<&str>,
) -> Result<LevelRequest, Problem> {
    Ok(LevelRequest {
        variant: optional_named(&format!("{prefix}variant"), variant)?,
        size: optional_within(&format!("{prefix}size"), size, 1..=MAX_SIZE as u8)?,
        difficulty: optional_named(&format!("{prefix}difficulty"), difficulty)?,
    })
}

pub fn puzzle_choice(
    code: Option<String>,
    date: Option<String>,
    technique: Option<&str>,
) -> Result<PuzzleChoice, Problem> {
    match (code, date, optional_named("/technique", technique)?) {
        (None, None, technique) => Ok(technique.map_or(PuzzleChoice::Fresh, PuzzleChoice::Using)),
        (.., Some(_)) => Err(Problem::invalid(
            "/technique",
            "technique asks for a new puzzle, so it goes with neither puzzle_code nor daily_date.",
        )),
        (Some(code), None, _) => Ok(PuzzleChoice::Code(code)),
        (None, Some(date), _) => daily_date("/daily_date", &date).map(PuzzleChoice::Daily),
        (Some(_), Some(_), _) => Err(Problem::invalid("/daily_date", "Give puzzle_code or daily_date, not both.")),
    }
}

/// Names the field of a [`puzzle_choice`] that the service has refused.
pub fn blame_puzzle_choice(error: Error) -> Problem {
    Problem::from(error).blaming(Code::InvalidPuzzle, "/puzzle_code").blaming(Code::DailyNotOpen, "/daily_date")
}

/// `prefix` is as for [`level`].
pub fn wishes(prefix: &str, symmetry: Option<&str>, min: Option<f64>, max: Option<f64>) -> Result<Wishes, Problem> {
    let rating = |name: &str, number: Option<f64>| {
        let refusal =
            || Problem::invalid(&format!("{prefix}{name}"), format!("{name} must be from 0 to 12, such as 3.4."));
        number.map(|number| Rating::from_f64(number).ok_or_else(refusal)).transpose()
    };
    Ok(Wishes {
        symmetry: optional_named(&format!("{prefix}symmetry"), symmetry)?,
        min_rating: rating("min_rating", min)?,
        max_rating: rating("max_rating", max)?,
    })
}

pub fn instant(field: &str, text: &str) -> Result<Timestamp, Problem> {
    text.parse().and_then(|instant: Timestamp| Timestamp::from_millisecond(instant.as_millisecond())).map_err(|_| {
        Problem::invalid(field, format!("{} is not an RFC 3339 instant such as 2026-01-31T18:30:00Z.", quoted(text)))
    })
}

pub fn daily_date(field: &str, text: &str) -> Result<DailyDate, Problem> {
    if text.eq_ignore_ascii_case("today") {
        return Ok(DailyDate::Today);
    }
    // The parser also takes other forms, and drops a time of day.
    text.parse::<Date>()
        .ok()
        .filter(|date| date.to_string() == text && date.year() >= 0)
        .map(DailyDate::On)
        .ok_or_else(|| Problem::invalid(field, format!("{} is not a date. Write YYYY-MM-DD, or today.", quoted(text))))
}

pub fn external_id<'a>(field: &str, text: &'a str) -> Result<&'a str, Problem> {
    External::is_id(text).then_some(text).ok_or_else(|| {
        Problem::invalid(
            field,
            format!("{} must be 1 to {} visible ASCII characters, without spaces.", label(field), External::LONGEST_ID),
        )
    })
}

pub fn elapsed_ms(field: &str, number: i64) -> Result<u64, Problem> {
    within(field, number, 0..=LONGEST_GAME_MS)
}

pub fn seen(known_version: Option<i64>, clock: Option<i64>) -> Result<Seen, Problem> {
    Ok(Seen {
        version: version("/version", known_version)?,
        elapsed_ms: clock.map(|number| elapsed_ms("/elapsed_ms", number)).transpose()?,
    })
}

/// Text that is no id becomes an id that nothing has, so that it is answered like any other.
pub fn id<Id: FromStr + From<[u8; 12]>>(text: &str) -> Id {
    text.parse().unwrap_or_else(|_| [0; 12].into())
}

/// A caller's text for an error's detail: escaped, and cut short.
pub fn quoted(text: &str) -> String {
    format!("{:?}", shortened(text, LONGEST_ECHO))
}

pub fn shortened(text: &str, characters: usize) -> String {
    text.char_indices().nth(characters).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

pub(super) fn label(field: &str) -> &str {
    field.rsplit('/').find(|part| part.parse::<usize>().is_err()).unwrap_or(field)
}
