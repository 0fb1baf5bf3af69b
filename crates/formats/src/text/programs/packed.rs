//! The JSON of f-puzzles or SudokuMaker, packed by lz-string: in a link to either or to SudokuPad, or by itself.

use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex::Regex;
use serde_json::{Map, Value};

use super::{f_puzzles, sudoku_maker};
use crate::text::error::{LONGEST_PACKED, Unreadable};
use crate::text::found::Found;

const LONGEST_UNPACKED: usize = 256 << 10;
const DAMAGED: Unreadable = Unreadable::Damaged("a link to f-puzzles, SudokuPad or SudokuMaker");

/// The puzzles of all such texts in a line, each with the part of the line that it takes.
pub fn read(line: usize, text: &str) -> Vec<(&str, Found)> {
    static START: LazyLock<Regex> = LazyLock::new(|| {
        let link = r"[\w:/.?=&-]*?(?:f-puzzles\.com/?\?(?:\w+=\w*&)*load=|sudokumaker\.app/?\?(?:\w+=\w*&)*puzzle=)";
        // Packed JSON starts with `N4`.
        let bare = r#"(?:[\w:/.?=&-]*[/=]|\b)fpuz(?:zles)?(N4)|(?:^|[\s,;|"'])(N4I[\w+/%$-]{20})"#;
        Regex::new(&format!("(?-u){link}|{bare}")).expect("a valid pattern")
    });
    let (mut found, mut done) = (Vec::new(), 0);
    // Most lines have neither, and this check spares them the regular expression.
    let may_have = text.contains("N4") || text.contains("puzzle");
    while let Some(start) = may_have.then(|| START.captures_at(text, done)).flatten() {
        let whole = start.get(0).map_or(0..0, |it| it.range());
        let from = start.get(1).or(start.get(2)).map_or(whole.end, |it| it.start());
        let is_packed = |symbol: char| symbol.is_ascii_alphanumeric() || "+/=%$- ".contains(symbol);
        let spaced = text[from..].split(|symbol| !is_packed(symbol)).next().unwrap_or_default().trim_end();
        let word = spaced.split(' ').next().unwrap_or_default();
        // A query turns `+` into a space, so a link may run on over spaces.
        let (packed, json) = match unpack(word) {
            Err(DAMAGED) if word != spaced => (spaced, unpack(spaced)),
            json => (word, json),
        };
        done = from + packed.len();
        found.push((
            &text[whole.start..done],
            match json {
                Ok(json) if json.contains_key("puzzle") => sudoku_maker::read(line, &json),
                Ok(json) if json.contains_key("cells") => {
                    Found::unreadable(line, Unreadable::OnlyDrawings("SudokuPad's text"))
                }
                Ok(json) => f_puzzles::read(line, &json),
                Err(cause) => Found::unreadable(line, cause),
            },
        ));
    }
    found
}

fn unpack(packed: &str) -> Result<Map<String, Value>, Unreadable> {
    // The alphabet for addresses differs from Base64 in its last two characters.
    let packed = percent_decode_str(packed).decode_utf8_lossy().replace(' ', "+").replace('-', "/").replace('$', "=");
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
