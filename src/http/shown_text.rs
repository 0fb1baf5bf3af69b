//! Fields of text that one person writes and others are shown, such as names and titles.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};
use shapes::{Checked, FieldRule};

/// The name of a player or of a token. `None` stands for an empty text, which removes it.
pub type ShortName = Checked<ShownTextOrBlank<40>>;

/// Text that a person writes and others are shown, of 1 to `MAX` characters.
pub struct ShownText<const MAX: usize>;

impl<const MAX: usize> FieldRule for ShownText<MAX> {
    type Raw = String;
    type Value = String;

    fn check(text: String) -> Result<String, String> {
        ShownTextOrBlank::<MAX>::check(text)?.ok_or_else(|| "cannot be empty".into())
    }

    fn schema() -> Value {
        json!({"type": "string", "minLength": 1, "maxLength": MAX})
    }
}

/// A [`ShownText`], or a blank one, which is read as `None`.
pub struct ShownTextOrBlank<const MAX: usize>;

impl<const MAX: usize> FieldRule for ShownTextOrBlank<MAX> {
    type Raw = String;
    type Value = Option<String>;

    fn check(text: String) -> Result<Option<String>, String> {
        // Line separators and direction overrides would reach beyond the text wherever it is shown.
        let is_control = |it: char| it.is_control() || matches!(it, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match text.trim() {
            _ if text.chars().count() > MAX || text.contains(is_control) => {
                Err(format!("may have at most {MAX} characters, and no control characters"))
            }
            "" => Ok(None),
            rest if INVISIBLE.is_match(rest) => Err("needs a character that can be seen".into()),
            _ => Ok(Some(text)),
        }
    }

    fn schema() -> Value {
        json!({"type": "string", "maxLength": MAX})
    }
}

/// Spaces, marks without a letter, and the signs that fonts leave blank.
static INVISIBLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[\s\p{Default_Ignorable_Code_Point}\p{Mark}\p{Format}\u{2800}\u{fffc}\u{1d159}]*$")
        .expect("a valid pattern")
});
