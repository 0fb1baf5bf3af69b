//! Lists that are a grid: all its cells, or its rows.

use crate::text::cells::{self, Content, Token};
use crate::text::found::Found;
use crate::text::name::{Role, marks_given};
use crate::text::node::{Node, Value};
use crate::text::{Unreadable, lines, remark};

const WIDEST_ROW: usize = 25;
const VALUE: [&str; 5] = ["value", "val", "digit", "number", "cell"];

/// Reads a list as a grid, or gives `None` if it is something else. `role` says whether its name announces a grid.
pub fn read(line: usize, items: &[Node], role: Role) -> Option<Found> {
    let mut found = Found::new(line, content(items, role)?);
    items.iter().for_each(|item| item.claim_where(&is_read));
    // Each cell may name its box, and so make the puzzle a jigsaw.
    let all = items.iter().flat_map(|item| item.items().unwrap_or(std::slice::from_ref(item)));
    let boxes: Vec<&Node> = all.filter_map(|cell| cell.field(&["box", "block", "region"])).collect();
    let regions = cells::region_map(&boxes.iter().filter_map(|label| label.token()).collect::<Vec<_>>());
    if let Some(regions) = regions {
        boxes.iter().for_each(|label| label.claim());
        found.rules.add_regions_unless_usual(regions);
    }
    found.rules.remarks = remark::in_values(items);
    Some(found)
}

/// Whether a field of a cell is its digit, its place, or a part of a player's state.
fn is_read(field: &Node) -> bool {
    field.is_named(&VALUE)
        || field.is_named(&["row", "r", "y", "column", "col", "c", "x", "index"])
        || marks_given(field.key()).is_some()
        || matches!(field.role(), Role::Solution | Role::Saved | Role::Harmless)
        || !field.is_truthy()
}

fn content(items: &[Node], role: Role) -> Option<Content> {
    let is_expected = matches!(role, Role::Puzzle | Role::Grid);
    if !(3..=WIDEST_ROW * WIDEST_ROW).contains(&items.len()) {
        return None;
    }
    in_rows(items).or_else(|| {
        let tokens = items.iter().map(cell).collect::<Option<Vec<_>>>().filter(|tokens| cells::are_cells(tokens))?;
        // Cells that say where they stand may be in any order, and the empty ones left out.
        let rows: Vec<usize> = items.iter().filter_map(|item| item.field(&["row", "r", "y"])?.whole_number()).collect();
        let is_grid = match tokens.len() {
            count if !rows.is_empty() => count == 81 && rows.is_sorted(),
            16 => is_expected && cells::are_small(&tokens),
            count => count > 64 || count > 16 && (is_expected || cells::size_for(count).is_some()),
        };
        is_grid.then(|| cells::in_line(&tokens))
    })
}

fn in_rows(items: &[Node]) -> Option<Content> {
    let row = |item: &Node| match item.items() {
        Some(items) if items.len() <= WIDEST_ROW => items.iter().map(cell).collect::<Option<Vec<_>>>(),
        _ => lines::row_in(item.text().filter(|text| text.len() < 64)?).filter(|row| row.len() <= WIDEST_ROW),
    };
    let rows: Vec<Vec<Token>> = items.get(..items.len().min(WIDEST_ROW + 1))?.iter().map(row).collect::<Option<_>>()?;
    let (size, _) = cells::commonest(rows.iter().map(Vec::len))?;
    let sound = rows.iter().filter(|row| cells::are_cells(row)).count();
    let are_small_puzzles = rows.iter().filter(|row| cells::are_small(row)).count() * 4 > rows.len() * 3;
    if size < 4 || sound * 2 <= rows.len() || are_small_puzzles || !cells::is_size(size) && size != items.len() {
        return None;
    }
    let damaged = |cause| cells::damaged(cause, rows.iter().flatten());
    Some(match rows.iter().position(|row| row.len() != size) {
        _ if items.len() != size => damaged(Unreadable::RowCount(items.len(), size)),
        Some(index) => damaged(Unreadable::ListLength(index + 1, rows[index].len(), size)),
        None => cells::in_rows(&items.iter().zip(&rows).map(|(item, row)| (item.line, &row[..])).collect::<Vec<_>>()),
    })
}

/// Reads one cell: a plain value, or a record with a value and perhaps a flag that says whether it is a given.
fn cell(item: &Node) -> Option<Token> {
    let Value::Record(fields) = &item.value else { return item.token() };
    if fields.iter().any(|field| field.role().is_rule() && field.role() != Role::Kind) {
        return None;
    }
    let Some(value) = item.field(&VALUE) else {
        // ipuz writes the digit itself as `given`.
        return item.field(&["given", "fixed", "prefilled"]).filter(|given| given.number().is_some())?.token();
    };
    let marks_entry = |flag: &Node| match marks_given(flag.key()) {
        Some(true) => !flag.is_truthy(),
        Some(false) => flag.is_true(),
        None => false,
    };
    // Beside a flag such as `given`, flags such as `locked` describe only the user interface.
    let is_weak = |flag: &&Node| flag.is_named(&["disabled", "isdisabled", "locked", "islocked"]);
    let has_strong = fields.iter().any(|flag| flag.is_named(&["given", "isgiven", "fixed", "isfixed"]));
    if fields.iter().filter(|flag| !(has_strong && is_weak(flag))).any(marks_entry) {
        Some(Token::Empty)
    } else {
        value.token()
    }
}
