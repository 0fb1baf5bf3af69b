//! Killers as sums and pointers. One cell of each cage holds its sum, and the others point to a neighbour in the cage.

use engine::constraint::kinds;
use engine::{Cell, Grid};

use crate::text::found::Found;
use crate::text::rules::Rules;
use crate::text::{Unreadable, cells};

/// Each pointer with the rows and columns that it moves by.
const POINTERS: [(&str, i8, i8); 8] =
    [("<", 0, -1), (">", 0, 1), ("^", -1, 0), ("v", 1, 0), ("`", -1, -1), ("'", -1, 1), (",", 1, -1), (".", 1, 1)];
/// Without spaces between the cells, a sum is the one of these at its index.
const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

/// The killers on a line, each with the part of the line that it takes.
pub fn in_line(line: usize, text: &str) -> Vec<(&str, Found)> {
    if !text.contains(['<', '>', '^', '`']) {
        return Vec::new();
    }
    if let Some(found) = read(line, &text.split_whitespace().collect::<Vec<_>>()) {
        return vec![(text, found)];
    }
    let packed = |word: &str| read(line, &word.matches(|_| true).collect::<Vec<_>>());
    // Commas and apostrophes are pointers too, so they part words only where the whole is no grid.
    let words = text
        .split([' ', '\t', ';', '"', '|'])
        .flat_map(|word| word.split(if cells::size_for(word.len()).is_some() { &[][..] } else { &[',', '\''][..] }));
    words.filter_map(|word| Some((word, packed(word)?))).collect()
}

/// `None` unless the cells are a grid of pointers.
pub fn read(line: usize, marks: &[&str]) -> Option<Found> {
    let size = cells::size_for(marks.len())?;
    let counts = POINTERS.map(|(pointer, ..)| marks.iter().filter(|&&mark| mark == pointer).count());
    let used = || counts[..5].iter().filter(|&&count| count > 0);
    // The last three are common in other lines, and a classic puzzle may use any one pointer for its empty cells.
    if used().filter(|&&count| count > 1).count() < 2 || used().sum::<usize>() * 4 < marks.len() {
        return None;
    }
    Some(match rules(size, marks) {
        Some(rules) => Found { rules, ..Found::new(line, Grid::empty(size).into()) },
        None => Found::unreadable(line, Unreadable::Damaged("a killer, whose cages are sums and pointers")),
    })
}

fn rules(size: u8, marks: &[&str]) -> Option<Rules> {
    let index = |cell: Cell| usize::from(cell.row()) * usize::from(size) + usize::from(cell.column());
    let pointer = |cell| POINTERS.iter().find(|(pointer, ..)| *pointer == marks[index(cell)]);
    let mut members = vec![Vec::new(); marks.len()];
    for cell in Cell::all(size) {
        let follow = |&cell: &Cell| pointer(cell).and_then(|&(_, rows, columns)| cell.moved(rows, columns, size));
        // Pointers that leave the grid or run in a circle reach no sum.
        let head = std::iter::successors(Some(cell), follow).take(marks.len()).find(|&cell| pointer(cell).is_none())?;
        members[index(head)].push(cell);
    }
    let sum = |mark: &str| mark.parse().ok().or(SUMS.find(mark).filter(|_| mark.len() == 1).map(|sum| sum as u16));
    let cages = members.into_iter().zip(marks).filter(|(cells, _)| !cells.is_empty());
    let cages: Vec<(Vec<Cell>, u16)> = cages.map(|(cells, mark)| Some((cells, sum(mark)?))).collect::<Option<_>>()?;
    // A sum of 0 is one that is not given.
    let (cages, open): (Vec<_>, Vec<_>) = cages.into_iter().partition(|&(_, sum)| sum > 0);
    let mut rules = Rules::default();
    rules.add_cages(cages);
    rules.add_constraints(open.into_iter().filter(|it| it.0.len() > 1).map(|it| kinds::EXTRA_GROUP.on(it.0)));
    Some(rules)
}
