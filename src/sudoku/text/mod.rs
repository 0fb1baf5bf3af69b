//! Reads a puzzle that is written as one line of text.

use super::Grid;

const CELLS: usize = 81;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("The text holds no puzzle. Expected one line of 81 cells, with 0 or . for an empty one.")]
    Empty,
    #[error("The text has {0} lines. Expected one line of 81 cells.")]
    SeveralLines(usize),
    #[error("The line has {0} cells. Expected 81, with 0 or . for an empty one.")]
    CellCount(usize),
    #[error("Character {position} is {found:?}, which is neither a digit nor a mark for an empty cell such as 0 or .")]
    Symbol { position: usize, found: char },
}

/// Reads 81 cells. A comment or a rating may follow them after a space, and a puzzle bank's hash
/// may stand before them.
pub fn read_line(text: &str) -> Result<Grid, Unreadable> {
    let text: String = text.chars().filter(|&symbol| symbol != '\u{feff}').map(plain).collect();
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
    let line = match lines[..] {
        [] => return Err(Unreadable::Empty),
        [line] => line.split('#').next().unwrap_or(line),
        _ => return Err(Unreadable::SeveralLines(lines.len())),
    };
    let longest_word = line.split_whitespace().max_by_key(|word| word.chars().count()).ok_or(Unreadable::Empty)?;
    let first_whole = line.split_whitespace().find(|word| word.chars().count() == CELLS);
    let spaces_are_cells = first_whole.is_none() && !line.chars().take(CELLS).any(is_empty_mark);
    let values = if spaces_are_cells { spaced_values(line)? } else { values(first_whole.unwrap_or(longest_word))? };
    Grid::from_values(9, &values).ok_or(Unreadable::CellCount(values.len()))
}

/// A line whose empty cells are spaces: exactly its first 81 characters.
fn spaced_values(line: &str) -> Result<Vec<u8>, Unreadable> {
    let (cells, rest) = line.split_at(line.char_indices().nth(CELLS).map_or(line.len(), |(at, _)| at));
    let values = values(cells)?;
    let rest_is_comment =
        rest.starts_with(' ') && !rest.trim_start().starts_with(|symbol: char| symbol.is_ascii_digit());
    if rest.is_empty() || rest_is_comment {
        Ok(values)
    } else {
        Err(Unreadable::CellCount(line.trim_end().chars().count()))
    }
}

fn values(cells: &str) -> Result<Vec<u8>, Unreadable> {
    let value = |(index, found): (usize, char)| match found.to_digit(10) {
        Some(digit) => Ok(digit as u8),
        None if found == ' ' || is_empty_mark(found) => Ok(0),
        None => Err(Unreadable::Symbol { position: index + 1, found }),
    };
    cells.chars().enumerate().map(value).collect()
}

fn is_empty_mark(symbol: char) -> bool {
    matches!(symbol, '0' | '.' | '-' | '_' | '*' | 'x' | 'X' | '·')
}

/// Undoes what editors and input methods do to digits and spaces.
fn plain(symbol: char) -> char {
    match symbol {
        '\u{a0}' | '\u{3000}' => ' ',
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(symbol) - 0xfee0) as u8),
        _ => symbol,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINE: &str = "85..631299.2.8....1732...6..48..6...6.597.24.2..3..7........5.85..8..493....3.6..";

    #[test]
    fn every_way_to_write_a_line_gives_the_same_grid() {
        let mut forms: Vec<String> =
            "0-_*xX· \u{a0}".chars().map(|mark| LINE.replace('.', &mark.to_string())).collect();
        forms.extend([
            format!("\u{feff}  {LINE}  \r\n"),
            format!("{LINE} # from Tuesday"),
            format!("{LINE}#3"),
            format!("{LINE} ED=9.6/9.4/2.6"),
            format!("00015097c6c3 {LINE}  7.2"),
            format!("{} ED=1.2", LINE.replace('.', " ")),
            LINE.replace('8', "８").replace('.', "．"),
        ]);
        for form in forms {
            assert_eq!(read_line(&form).unwrap().to_string(), LINE, "{form}");
        }
    }

    #[test]
    fn nothing_is_guessed() {
        assert_eq!(read_line(&LINE[1..]), Err(Unreadable::CellCount(80)));
        assert_eq!(read_line(&format!("{} ", &LINE[1..])), Err(Unreadable::CellCount(80)));
        assert_eq!(read_line(&format!("{LINE}1")), Err(Unreadable::CellCount(82)));
        assert_eq!(read_line(&format!("{}1", LINE.replace('.', " "))), Err(Unreadable::CellCount(82)));
        assert_eq!(read_line("8.5E+80"), Err(Unreadable::Symbol { position: 4, found: 'E' }));
        assert_eq!(read_line(&format!("{LINE}\n{LINE}")), Err(Unreadable::SeveralLines(2)));
        assert_eq!(read_line(" \n"), Err(Unreadable::Empty));
    }
}
