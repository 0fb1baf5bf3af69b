use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;

use super::{Failure, WorkFlags};
use crate::api::AnalysisBody;
use crate::present::Language;
use crate::sudoku::analysis::{Analysis, Setup};
use crate::sudoku::{Budget, text};

/// Puzzles are rated this many at a time, which keeps their order in bounded memory.
const ROUND: usize = 512;

#[derive(Args)]
pub struct Flags {
    #[command(flatten)]
    work: WorkFlags,
    /// One puzzle a line [default: standard input]
    file: Option<PathBuf>,
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    let input: Box<dyn Read> = match &flags.file {
        Some(path) => Box::new(File::open(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?),
        None => Box::new(io::stdin()),
    };
    let (threads, mut lines, mut unread) = (flags.work.thread_pool()?, BufReader::new(input).lines().zip(1..), 0);
    loop {
        let round =
            lines.by_ref().take(ROUND).map(|(line, number)| Ok((line?, number))).collect::<io::Result<Vec<_>>>()?;
        if round.is_empty() {
            return if unread == 0 { Ok(()) } else { Err(format!("{unread} lines could not be read").into()) };
        }
        let puzzles = round.par_iter().filter(|(line, _)| !line.trim().is_empty() && !line.starts_with('#'));
        for outcome in threads.install(|| puzzles.map(|(line, number)| grade(flags, line, *number)).collect::<Vec<_>>())
        {
            unread += usize::from(outcome.is_err());
            writeln!(io::stdout(), "{}", outcome.unwrap_or_else(|line| line))?;
        }
    }
}

/// The line to print, as an error if the puzzle could not be read.
fn grade(flags: &Flags, line: &str, number: usize) -> Result<String, String> {
    let json = |body: AnalysisBody| serde_json::to_string(&body).unwrap_or_default();
    let givens = text::read_line(line).map_err(|cause| match flags.work.json {
        true => json(AnalysisBody::unreadable(&cause)),
        false => format!("unreadable: line {number}: {cause}"),
    })?;
    let setup = Setup::new(flags.work.variant, givens.clone()).ok_or("unreadable: the variant has no such size")?;
    Ok(match setup.analyse(&mut Budget::for_request()) {
        analysis if flags.work.json => json(AnalysisBody::new(&analysis, Language::ENGLISH)),
        Analysis::Unique(puzzle) => {
            let rating = puzzle.rating().map_or("-".into(), |rating| rating.to_string());
            format!("{givens} {rating} {}", puzzle.level().difficulty.id())
        }
        other => format!("{givens} {}", other.id()),
    })
}
