//! What the formats of f-puzzles and SudokuMaker share. Their rules are data, so any key that is not known is refused.

use engine::constraint::{self, Constraint, Kind, kinds};
use engine::{Cell, CellSet, Digit, Grid, Mix, Setup, SortByNumber, Variant};
use serde_json::Value;

use crate::text::cells::Content;
use crate::text::found::Found;
use crate::text::name::{Name, Role};
use crate::text::remark::{self, Place};
use crate::text::{About, Unreadable};

/// Collects a setter's constraints.
pub struct Reader {
    pub size: u8,
    /// The row and the column, from 0, that the format means by a value.
    place: fn(&Value, u8) -> Option<(i8, i8)>,
    /// Each with the name that the format has for it.
    pub constraints: Vec<(String, Constraint)>,
}

impl Reader {
    pub fn new(size: u8, place: fn(&Value, u8) -> Option<(i8, i8)>) -> Self {
        Self { size, place, constraints: Vec::new() }
    }

    pub fn cell(&self, name: &Value) -> Option<Cell> {
        let (row, column) = (self.place)(name, self.size)?;
        Cell::new(0, 0).moved(row, column, self.size)
    }

    pub fn cells(&self, names: &Value) -> Option<Vec<Cell>> {
        names.as_array()?.iter().map(|name| self.cell(name)).collect()
    }

    pub fn digit(&self, value: &Value) -> Option<Digit> {
        Digit::new(number(value).filter(|&number| number <= self.size.into())? as u8)
    }

    /// A constraint for each path. A path of fewer than `fewest` cells constrains nothing, and is left out.
    pub fn lines(&self, kind: &'static Kind, fewest: usize, paths: &Value) -> Option<Vec<Constraint>> {
        let paths = paths.as_array()?.iter().map(|path| self.cells(path)).collect::<Option<Vec<_>>>()?;
        // A renban or a nabner is a set of cells, though its line may close or cross itself.
        let is_set = [&kinds::RENBAN, &kinds::NABNER].contains(&kind);
        let is_new = |seen: &mut CellSet, cell| (!is_set || !seen.contains(cell), seen.insert(cell)).0;
        let on = |path: Vec<Cell>| {
            kind.on(path
                .into_iter()
                .scan(CellSet::EMPTY, |seen, cell| Some(is_new(seen, cell).then_some(cell)))
                .flatten())
        };
        Some(paths.into_iter().filter(|path| path.len() >= fewest).map(on).collect())
    }

    pub fn valued_lines(&self, kind: &'static Kind, paths: &Value, value: &Value) -> Option<Vec<Constraint>> {
        self.lines(kind, 2, paths)?.into_iter().map(|line| valued(line, value)).collect()
    }

    pub fn on_each_cell(&self, kind: &'static Kind, cells: &Value) -> Option<Vec<Constraint>> {
        Some(self.cells(cells)?.into_iter().map(|cell| kind.on([cell])).collect())
    }

    pub fn clones(&self, original: &Value, copy: &Value) -> Option<Vec<Constraint>> {
        let (original, copy) = (self.cells(original)?, self.cells(copy)?);
        (original.len() == copy.len()).then_some(())?;
        let (both, twins) = ([&original[..], &copy].concat(), original.iter().zip(&copy));
        Some(if !both.is_empty() && both.iter().copied().collect::<CellSet>().len() == both.len() {
            vec![kinds::CLONE.on(both)]
        } else {
            // A copy that overlaps its original is stated cell by cell.
            twins.filter(|(one, other)| one != other).map(|(&one, &other)| kinds::CLONE.on([one, other])).collect()
        })
    }

    pub fn cage(&self, item: &Value) -> Option<Vec<Constraint>> {
        let cells = self.cells(&item["cells"])?;
        Some(match if is_blank(&item["value"]) { 0 } else { number(&item["value"])? } {
            0 if cells.len() < 2 => Vec::new(),
            0 => vec![kinds::EXTRA_GROUP.on(cells)],
            sum => vec![kinds::CAGE.on(cells).with_value(sum)],
        })
    }

    /// An arrow for each path. A path begins inside the head, whose digits are read from the left or the top.
    pub fn arrows(&self, head: &Value, paths: &Value) -> Option<Vec<Constraint>> {
        let (mut head, mut arrows) = (self.cells(head)?, self.lines(&kinds::ARROW, 1, paths)?);
        head.sort_by_number(|cell| cell.index());
        for arrow in &mut arrows {
            arrow.cells = arrow.cells.iter().copied().skip_while(|cell| head.contains(cell)).collect();
            arrow.head.clone_from(&head);
        }
        arrows.retain(|arrow| !arrow.cells.is_empty());
        Some(arrows)
    }

    pub fn quadruple(&self, cells: Vec<Cell>, digits: &Value) -> Option<Vec<Constraint>> {
        let digits: Vec<u8> = items(digits).iter().map(|it| number(it)?.try_into().ok()).collect::<Option<_>>()?;
        Some(if digits.is_empty() { Vec::new() } else { vec![kinds::QUADRUPLE.on(cells).with_values(digits)] })
    }

    /// A clue in the margin, which looks straight in unless it has a direction. A blank one says nothing.
    pub fn outside(
        &self,
        kind: &'static Kind,
        (row, column): (i8, i8),
        direction: Option<(i8, i8)>,
        sum: &Value,
    ) -> Option<Vec<Constraint>> {
        if is_blank(sum) {
            return Some(Vec::new());
        }
        let inward = |at: i8| i8::from(at == -1) - i8::from(at == self.size as i8);
        let (down, right) = direction.or(Some((inward(row), inward(column)))).filter(|&step| step != (0, 0))?;
        let first = Cell::new(0, 0).moved(row.checked_add(down)?, column.checked_add(right)?, self.size)?;
        let cells = std::iter::successors(Some(first), |cell| cell.moved(down, right, self.size));
        Some(vec![kind.on(cells).with_value(number(sum)?)])
    }

    pub fn setup(mut self, givens: Grid, regions: &[Option<u16>], variants: Vec<Variant>) -> Result<Setup, Unreadable> {
        let regions = Some(self.partition(regions)?);
        let (keys, constraints): (Vec<String>, _) = self.constraints.into_iter().unzip();
        let constraints = constraint::check_all(constraints, self.size)
            .map_err(|error| damaged(&keys[error.index], &error.fault.cause))?;
        Ok(Mix { variants, regions, constraints, ..Mix::default() }.setup(givens)?)
    }

    /// Each cell's region. If the regions are not a whole jigsaw, they become extra groups, and the rows serve as boxes.
    fn partition(&mut self, regions: &[Option<u16>]) -> Result<Vec<u8>, Unreadable> {
        let (size, mut names) = (self.size, regions.iter().flatten().copied().collect::<Vec<u16>>());
        names.sort_by_number(|&name| name.into());
        names.dedup();
        let cells_of =
            |&name| Cell::all(size).zip(regions).filter(|&(_, &it)| it == Some(name)).map(|it| it.0).collect();
        let groups: Vec<Vec<Cell>> = names.iter().map(cells_of).collect();
        if groups.len() == usize::from(size) && groups.iter().all(|cells| cells.len() == usize::from(size)) {
            return Ok(regions.iter().flatten().map(|name| names.partition_point(|it| it < name) as u8).collect());
        }
        let needs_regions = [&kinds::REGION_SUM, &kinds::DISJOINT_GROUPS, &kinds::BOX_INDEXER];
        if let Some((key, _)) = self.constraints.iter().find(|(_, it)| needs_regions.contains(&it.kind)) {
            return Err(damaged(key, "is supported only where all regions are whole"));
        }
        let extra = groups.into_iter().filter(|cells| cells.len() > 1);
        self.constraints.extend(extra.map(|cells| ("region".into(), kinds::EXTRA_GROUP.on(cells))));
        Ok(Cell::all(size).map(Cell::row).collect())
    }
}

/// `texts` are the title, the author and the rules in sentences.
pub fn found(line: usize, setup: Result<Setup, Unreadable>, texts: [Option<&Value>; 3], has_drawings: bool) -> Found {
    let [title, author, rules] = texts.map(|text| text?.as_str());
    let mut found = Found::new(line, setup.map_or_else(Content::from, |setup| Content::Setup(setup.into())));
    let has_sentences = rules.is_some_and(|rules| !remark::in_text(rules, Place::Rules).is_empty());
    found.rules.about =
        Some(About { may_lack_rules: has_drawings || has_sentences, ..About::new(title, author) }.into());
    found
}

/// Refuses an object of `owner` that has a key which is neither in `known` nor only about its looks.
pub fn check_keys(owner: &str, object: &Value, known: &str) -> Result<(), Unreadable> {
    let is_unknown = |(key, value): &(&String, &Value)| {
        !known.split(' ').any(|it| it == *key)
            && !matches!(Name::new(key).role(), Role::Title | Role::Style)
            && !is_blank(value)
            && !value.as_array().is_some_and(Vec::is_empty)
    };
    match object.as_object().into_iter().flatten().find(is_unknown) {
        Some((key, _)) => Err(Unreadable::NotUnderstood(format!("{key} in {owner}").as_str().into())),
        None => Ok(()),
    }
}

pub fn damaged(key: &str, cause: &str) -> Unreadable {
    Unreadable::Setter(key.into(), cause.into())
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Reads a whole number, which f-puzzles mostly writes as a string.
pub fn number(value: &Value) -> Option<u16> {
    match value {
        Value::String(text) => text.trim().parse().ok(),
        _ => value.as_f64().filter(|it| (0.0..=65_535.0).contains(it) && it.fract() == 0.0).map(|it| it as u16),
    }
}

pub fn is_blank(value: &Value) -> bool {
    value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty())
}

/// Gives a constraint the value, unless that is blank and leaves it the usual one.
pub fn valued(constraint: Constraint, value: &Value) -> Option<Constraint> {
    Some(if is_blank(value) { constraint } else { constraint.with_value(number(value)?) })
}
