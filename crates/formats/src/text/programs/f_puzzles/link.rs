//! Links to f-puzzles and SudokuPad that hold the JSON, packed by lz-string.

use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex::Regex;
use serde_json::{Map, Value};

use crate::text::error::{LONGEST_PACKED, Unreadable};
use crate::text::found::Found;

const LONGEST_UNPACKED: usize = 256 << 10;

/// The puzzles of all such links in a line. A query turns `+` into a space, so a link runs on over spaces.
pub fn read(line: usize, text: &str) -> Vec<Found> {
    static LINK: LazyLock<Option<Regex>> = LazyLock::new(|| {
        let start = r"f-puzzles\.com/?\?(?:\w+=\w*&)*load=|(?:/|=|^|\s)fpuz(?:zles)?(N4)";
        Regex::new(&format!("(?:{start})([A-Za-z0-9+/=% ]*)")).ok()
    });
    // Most lines have no `z`, and this check spares them the regular expression.
    let link = LINK.as_ref().filter(|_| memchr::memchr(b'z', text.as_bytes()).is_some());
    let found = |parts: regex::Captures<'_>| {
        let packed = format!("{}{}", parts.get(1).map_or("", |it| it.as_str()), parts[2].trim_end());
        unpack(&packed).map_or_else(|cause| Found::unreadable(line, cause), |puzzle| super::read(line, &puzzle))
    };
    link.into_iter().flat_map(|link| link.captures_iter(text)).map(found).collect()
}

fn unpack(packed: &str) -> Result<Map<String, Value>, Unreadable> {
    const DAMAGED: Unreadable = Unreadable::Damaged("a link to f-puzzles or SudokuPad");
    let packed = percent_decode_str(packed).decode_utf8_lossy().replace(' ', "+");
    if packed.len() > LONGEST_PACKED {
        return Err(Unreadable::LinkTooLarge);
    }
    // The library would silently skip characters that are not Base64.
    let is_sound = packed.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte));
    let units = is_sound.then(|| lz_str::decompress_from_base64(&packed)).flatten().ok_or(DAMAGED)?;
    if units.len() > LONGEST_UNPACKED {
        return Err(Unreadable::LinkTooLarge);
    }
    serde_json::from_str(&String::from_utf16_lossy(&units)).map_err(|_| DAMAGED)
}
