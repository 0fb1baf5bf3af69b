//! `ninefold examine`.

use std::io::{self, Write};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;
use engine::constraint::Constraint;
use engine::examine::{Examination, Part};
use engine::{Budget, Cell, DigitSet, Setup, Variant};
use formats::text::{self, Unreadable};
use serde_json::json;
use shapes::{ExaminationBody, Questions};
use texts::{Explanation, Language};

use super::Failure;

#[derive(Args)]
pub struct Flags {
    /// The parts to find out, with commas between them [default: all]
    #[arg(long, env = "NINEFOLD_ASK", ignore_case = true, value_delimiter = ',', value_parser = super::named::<Part>())]
    ask: Vec<Part>,
    /// Stop counting at this many solutions
    #[arg(long, env = "NINEFOLD_MAX_COUNT", value_name = "N", default_value_t = Questions::DEFAULT_MAX_COUNT as u32,
        value_parser = clap::value_parser!(u32).range(1..=Questions::HIGHEST_MAX_COUNT))]
    max_count: u32,
    /// The rules of puzzles that name none
    #[arg(long, env = "NINEFOLD_VARIANT", ignore_case = true, default_value = "classic", value_parser = super::named::<Variant>())]
    variant: Variant,
    /// Allow each puzzle this many times the work of one request, which is about a second
    #[arg(long, env = "NINEFOLD_BUDGET", value_name = "N", default_value = "1")]
    budget: NonZero<u32>,
    /// Print JSON Lines
    #[arg(long, env = "NINEFOLD_JSON")]
    json: bool,
    /// Puzzles in any common format [default: standard input]
    file: Option<PathBuf>,
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    let ((input, progress), mut total, mut unread, mut printed) = (super::open(flags.file.as_deref())?, 0, 0, Ok(()));
    text::read(progress.wrap_read(input), flags.variant, &mut |entry| {
        let answer = entry.as_draft().map(|setup| answer(&setup, flags)).unwrap_or_else(|cause| {
            let (line, detail) = (entry.line, shapes::explain(&cause));
            unread += 1;
            let body = json!({"line": line, "verdict": "unreadable", "detail": detail});
            if flags.json { body.to_string() } else { format!("unreadable: line {line}: {detail}") }
        });
        let gap = if total == 0 || flags.json { "" } else { "\n" };
        (total, printed) = (total + 1, progress.suspend(|| writeln!(io::stdout(), "{gap}{answer}")));
        if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    progress.finish_and_clear();
    printed?;
    match (total, unread) {
        (0, _) => Err(Unreadable::NoPuzzle.into()),
        (_, 0) => Ok(()),
        _ => Err(format!("{unread} of {total} puzzles could not be read").into()),
    }
}

fn answer(setup: &Setup, flags: &Flags) -> String {
    let parts = if flags.ask.is_empty() { Part::ALL } else { &flags.ask };
    let found = setup.examine(parts, flags.max_count as usize, &mut Budget::for_requests(flags.budget.get()));
    if flags.json {
        return serde_json::to_string(&ExaminationBody::new(&found, setup, Language::ENGLISH)).unwrap_or_default();
    }
    let lines = Part::ALL.iter().filter(|part| parts.contains(part)).map(|&part| {
        let mark = if found.unfinished.contains(&part) { " (unfinished)" } else { "" };
        format!("{}{mark}:{}", part.id(), in_words(part, &found, setup).unwrap_or_default())
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn in_words(part: Part, found: &Examination, setup: &Setup) -> Option<String> {
    let or_none = |items: Vec<String>| format!(" {}", if items.is_empty() { "none".into() } else { items.join(", ") });
    let named = |it: &Constraint| match it.head.first().or(it.cells.first()) {
        Some(cell) => format!("{} at {cell}", it.kind.id),
        None => it.kind.id.into(),
    };
    Some(match part {
        Part::Count => {
            found.count.map(|(count, is_exact)| format!(" {count}{}", if is_exact { "" } else { " or more" }))?
        }
        Part::Candidates => pencil_marks(found.candidates.as_ref()?, setup),
        Part::Redundant => {
            let (redundant, all) = (found.redundant.as_ref()?, setup.numbered_constraints());
            let constraints = redundant.constraints.iter().map(|&index| named(&all[index]));
            or_none(redundant.givens.iter().map(|cell| cell.to_string()).chain(constraints).collect())
        }
        Part::Clash if found.unfinished.contains(&part) => return None,
        Part::Clash => or_none(found.clash.iter().map(|clash| Language::ENGLISH.clues_of(clash)).collect()),
        Part::Steps => {
            let (steps, summary) =
                (found.steps.as_ref()?, |it| Explanation::of(it, setup.layout(), Language::ENGLISH).summary);
            let placed = steps.iter().filter(|it| it.step.placement.is_some()).count();
            let hardest = found.hardest().map(|it| format!("; the hardest is {}, {}", it.step.rating, summary(it)));
            format!(" {}, with {placed} placed{}", steps.len(), hardest.unwrap_or_default())
        }
    })
}

/// The grid in aligned columns, with each cell's digits, or a dot where it has none.
fn pencil_marks(candidates: &[(Cell, DigitSet)], setup: &Setup) -> String {
    let size = setup.givens().size();
    let written = |cell: Cell| {
        let open = candidates.iter().find(|&&(other, _)| other == cell).map(|&(_, digits)| digits);
        let digits = open.or(setup.givens()[cell].map(DigitSet::from)).unwrap_or_default();
        let digits: Vec<String> = digits.iter().map(|digit| digit.value().to_string()).collect();
        if digits.is_empty() { ".".into() } else { digits.join(if size > 9 { "/" } else { "" }) }
    };
    let cells: Vec<String> = Cell::all(size).map(written).collect();
    let width = cells.iter().map(String::len).max().unwrap_or(0);
    let row =
        |row: &[String]| format!("\n {}", row.iter().map(|it| format!(" {it:width$}")).collect::<String>().trim_end());
    cells.chunks(size.into()).map(row).collect()
}
