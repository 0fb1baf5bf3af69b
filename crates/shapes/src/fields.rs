//! The checked fields that several requests have.

use std::str::FromStr;

use engine::generate::{MixedKind, Symmetry, Wishes};
use engine::logic::Technique;
use engine::{Credits, Difficulty, Digit, MAX_SIZE, Rating, Variant};
use jiff::Timestamp;
use play::{HintLevel, Mode};
use serde_json::{Value, json};

use crate::checked::{Checked, FieldRule, NameOf, Within, plain};
use crate::problem::quoted;

/// The name of a variant.
pub type VariantName = Checked<NameOf<Variant>>;
/// The name of a difficulty.
pub type DifficultyName = Checked<NameOf<Difficulty>>;
/// The name of a mode of play.
pub type ModeName = Checked<NameOf<Mode>>;
/// The name of a hint's level.
pub type HintLevelName = Checked<NameOf<HintLevel>>;
/// The id of a technique.
pub type TechniqueName = Checked<NameOf<Technique>>;
/// The name of a symmetry of givens.
pub type SymmetryName = Checked<NameOf<Symmetry>>;
/// The name of a kind of constraint in a `mixed` puzzle.
pub type KindName = Checked<NameOf<MixedKind>>;
/// A number of givens.
pub type ClueCount = Checked<Within<u8, 0, 255>>;
/// The number of rows of a grid.
pub type Size = Checked<Within<u8, 1, { MAX_SIZE as i64 }>>;
/// A row or a column of the largest grid.
pub type LineIndex = Checked<Within<u8, 0, { MAX_SIZE as i64 - 1 }>>;
/// How many mistakes end an attempt.
pub type MistakeLimit = Checked<Within<u16, 0, 1000>>;
/// How many hints an attempt may have.
pub type HintLimit = Checked<Within<u16, 0, 1000>>;
/// How often an attempt may go on from its mistake limit.
pub type Revives = Checked<Within<u8, 0, 10>>;
/// The version of a game or a room.
pub type Version = Checked<Within<u64, 0, { i64::MAX }>>;
/// The rule for a game's clock, which is at most 366 days.
pub type GameTime = Within<u64, 0, { 366 * 24 * 3600 * 1000 }>;
/// A game's clock.
pub type ElapsedMs = Checked<GameTime>;
/// A digit of the largest grid.
pub type DigitValue = Checked<AnyDigit>;
/// A puzzle's rating.
pub type RatingValue = Checked<AnyRating>;
/// An instant, to the millisecond.
pub type InstantText = Checked<AnyInstant>;
/// What a client keeps with a player or a game. `None` stands for an empty text, which removes it.
pub type ClientDataText = Checked<Utf8Bytes<4096>>;
/// An app's own id for a user, a club or a room.
pub type ExternalId = Checked<AnyExternalId>;

/// A puzzle's title, or its setter's name.
pub type CreditText = Checked<AnyCredit>;

/// The rule of a [`CreditText`].
pub struct AnyCredit;

impl FieldRule for AnyCredit {
    type Raw = String;
    type Value = String;

    fn check(text: String) -> Result<String, String> {
        let (length, longest) = (text.chars().count(), Credits::LONGEST);
        (length <= longest).then_some(text).ok_or_else(|| format!("has at most {longest} characters, not {length}"))
    }

    fn schema() -> Value {
        json!({"type": "string", "maxLength": Credits::LONGEST})
    }
}

/// The rule of a [`DigitValue`].
pub struct AnyDigit;

impl FieldRule for AnyDigit {
    type Raw = i64;
    type Value = Digit;

    fn check(number: i64) -> Result<Digit, String> {
        let advice = if number == 0 { ". To clear a cell, use the type erase" } else { "" };
        let digit = u8::try_from(number).ok().and_then(Digit::new);
        digit.ok_or_else(|| format!("must be from 1 to the game's size (9 on 9×9), not {number}{advice}"))
    }

    fn schema() -> Value {
        Within::<u8, 1, { MAX_SIZE as i64 }>::schema()
    }
}

/// The rule of a [`RatingValue`].
pub struct AnyRating;

const HIGHEST_RATING: u8 = 12;

impl FieldRule for AnyRating {
    type Raw = f64;
    type Value = Rating;

    fn check(number: f64) -> Result<Rating, String> {
        Rating::from_f64(number).ok_or_else(|| format!("must be from 0 to {HIGHEST_RATING}, such as 3.4"))
    }

    fn schema() -> Value {
        json!({"type": "number", "format": "double", "minimum": 0, "maximum": HIGHEST_RATING})
    }
}

/// The rule of an [`InstantText`].
pub struct AnyInstant;

impl FieldRule for AnyInstant {
    type Raw = String;
    type Value = Timestamp;

    fn check(text: String) -> Result<Timestamp, String> {
        let instant = text.parse().and_then(|instant: Timestamp| Timestamp::from_millisecond(instant.as_millisecond()));
        instant.map_err(|_| format!("must be an RFC 3339 instant such as 2026-01-31T18:30:00Z, not {}", quoted(&text)))
    }

    fn schema() -> Value {
        json!({"type": "string", "format": "date-time"})
    }
}

/// The rule of an [`ExternalId`].
pub struct AnyExternalId;

const LONGEST_EXTERNAL_ID: usize = 128;

impl FieldRule for AnyExternalId {
    type Raw = String;
    type Value = String;

    fn check(id: String) -> Result<String, String> {
        let is_id = (1..=LONGEST_EXTERNAL_ID).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_graphic());
        is_id
            .then_some(id)
            .ok_or_else(|| format!("must be 1 to {LONGEST_EXTERNAL_ID} visible ASCII characters, without spaces"))
    }

    fn schema() -> Value {
        json!({"type": "string", "minLength": 1, "maxLength": LONGEST_EXTERNAL_ID})
    }
}

/// Any text of up to `MAX` bytes. An empty one is `None`.
pub struct Utf8Bytes<const MAX: usize>;

impl<const MAX: usize> FieldRule for Utf8Bytes<MAX> {
    type Raw = String;
    type Value = Option<String>;

    fn check(text: String) -> Result<Option<String>, String> {
        match text.len() {
            length if length > MAX => Err(format!("may have at most {MAX} bytes in UTF-8, not {length}")),
            length => Ok((length > 0).then_some(text)),
        }
    }

    fn schema() -> Value {
        json!({"type": "string", "maxLength": MAX})
    }
}

/// Collects what a request asks of new puzzles.
pub fn wishes_from(
    symmetry: Option<SymmetryName>,
    [min, max]: [Option<RatingValue>; 2],
    max_clues: Option<ClueCount>,
    kinds: Option<Vec<KindName>>,
) -> Wishes {
    let (max_clues, kinds) = (plain(max_clues), kinds.map(|names| names.into_iter().map(|name| name.0).collect()));
    Wishes { symmetry: plain(symmetry), min_rating: plain(min), max_rating: plain(max), max_clues, kinds }
}

/// Parses an id. Malformed text becomes the all-zero id, which nothing has, so it is answered like any unknown id.
pub fn read_id<Id: FromStr + From<[u8; 12]>>(text: &str) -> Id {
    text.parse().unwrap_or_else(|_| [0; 12].into())
}
