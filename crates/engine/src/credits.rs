//! A puzzle's title and its setter's name.

use std::sync::Arc;

/// A puzzle's title and its setter's name, each one line of plain text. They are no part of what the puzzle is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credits(Option<Arc<[String; 2]>>);

impl Credits {
    /// The most characters of a title or a name.
    pub const LONGEST: usize = 200;

    /// Cuts each text to [`LONGEST`](Self::LONGEST), and makes spaces of the characters that break or turn a line.
    pub fn new(title: Option<&str>, author: Option<&str>) -> Self {
        let turns_text = |symbol| matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let safe = |it: char| if it.is_control() || turns_text(it) { ' ' } else { it };
        let plain =
            |text: &str| text.trim().chars().take(Self::LONGEST).map(safe).collect::<String>().trim().to_owned();
        let texts = [title, author].map(|text| text.map(plain).unwrap_or_default());
        Self(texts.iter().any(|text| !text.is_empty()).then(|| texts.into()))
    }

    /// The puzzle's title.
    pub fn title(&self) -> Option<&str> {
        self.text(0)
    }

    /// The name of the puzzle's setter.
    pub fn author(&self) -> Option<&str> {
        self.text(1)
    }

    fn text(&self, index: usize) -> Option<&str> {
        Some(self.0.as_ref()?[index].as_str()).filter(|text| !text.is_empty())
    }

    /// Both texts as codes and records hold them: each in UTF-8, after its length as a varint. `None` if there is neither.
    pub fn to_bytes(&self) -> Option<Vec<u8>> {
        postcard::to_stdvec(&self.0.as_ref()?.each_ref().map(String::as_str)).ok()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote, and returns the bytes after it too.
    pub fn from_bytes(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let ([title, author], rest): ([&str; 2], _) = postcard::take_from_bytes(bytes).ok()?;
        Some((Self::new(Some(title), Some(author)), rest))
    }
}
