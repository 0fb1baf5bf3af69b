//! `ninefold solve` and `ninefold grade`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;
use engine::analysis::Analysis;
use engine::{Budget, Setup, Variant};
use formats::text::{self, Entry, Unreadable};
use rayon::prelude::*;
use shapes::AnalysisBody;
use texts::Language;

use super::{Failure, WorkFlags};

/// Puzzles are taken this many for each thread at a time, which keeps their order in bounded memory.
const ROUND: usize = 512;

#[derive(Args)]
pub struct Flags {
    #[command(flatten)]
    work: WorkFlags,
    /// Allow each puzzle this many times the work of one request, which is about a second
    #[arg(long, env = "NINEFOLD_BUDGET", value_name = "N", default_value = "1")]
    budget: NonZero<u32>,
    /// Puzzles in any common format [default: standard input]
    file: Option<PathBuf>,
}

/// The line for a puzzle, and the verdict if it has no single solution.
type Describe = fn(&Entry, &mut Budget) -> Result<(String, Option<Analysis>), Unreadable>;

pub fn solution(entry: &Entry, budget: &mut Budget) -> Result<(String, Option<Analysis>), Unreadable> {
    Ok(match entry.prove(budget)? {
        Ok(solution) => (entry.symbols.spell(&solution), None),
        Err(verdict) => (verdict.id().into(), Some(verdict)),
    })
}

pub fn grade(entry: &Entry, budget: &mut Budget) -> Result<(String, Option<Analysis>), Unreadable> {
    let line_of = |setup: &Setup| text::to_line_in(entry.symbols, setup);
    Ok(match entry.analyse(budget)? {
        Analysis::Unique(puzzle) => {
            let rating = puzzle.rating().map_or("-".into(), |rating| rating.to_string());
            (format!("{} {rating} {}", line_of(&puzzle.to_setup()), puzzle.level().difficulty.id()), None)
        }
        other => (format!("{} {}", line_of(entry.setup.as_ref().map_err(Clone::clone)?), other.id()), Some(other)),
    })
}

/// What is printed for some puzzles, and what is said about them at the end.
#[derive(Default)]
struct Answers {
    text: String,
    unread: usize,
    /// For each other variant, how many puzzles it makes unique and the line of the first.
    unique_as: BTreeMap<Variant, (usize, usize)>,
}

impl Answers {
    fn add(&mut self, entry: &Entry, describe: Describe, flags: &Flags) {
        let budget = &mut Budget::for_requests(flags.budget.get());
        let (line, verdict) = if flags.work.json {
            let verdict = entry.analyse(budget);
            let body = AnalysisBody::new(&verdict, Some(entry.line), entry.about.as_deref(), Language::ENGLISH);
            (serde_json::to_string(&body).unwrap_or_default(), Some(verdict))
        } else {
            match describe(entry, budget) {
                Ok((line, verdict)) => (line, verdict.map(Ok)),
                Err(cause) => {
                    (format!("unreadable: line {}: {}", entry.line, shapes::explain(&cause)), Some(Err(cause)))
                }
            }
        };
        self.text.push_str(&line);
        self.text.push('\n');
        self.unread += usize::from(matches!(verdict, Some(Err(_))));
        let other = match (verdict, &entry.setup) {
            (Some(Ok(Analysis::MultipleSolutions { unique_as, .. })), _) => unique_as,
            // Every other variant has more rules than the classic one.
            (Some(Ok(Analysis::NoSolution(_) | Analysis::ConflictingGivens(_))), Ok(setup))
                if setup.variant() != Variant::Classic =>
            {
                setup.unique_as(budget)
            }
            _ => None,
        };
        if let Some(other) = other {
            self.unique_as.entry(other).or_insert((0, entry.line)).0 += 1;
        }
    }

    fn count(&mut self, later: Self) {
        self.unread += later.unread;
        for (variant, (count, line)) in later.unique_as {
            self.unique_as.entry(variant).or_insert((0, line)).0 += count;
        }
    }
}

pub fn run(flags: &Flags, describe: Describe) -> Result<(), Failure> {
    let ((input, progress), threads) = (super::open(flags.file.as_deref())?, flags.work.threads.pool()?);
    let (mut total, mut all, mut printed) = (0, Answers::default(), Ok(()));
    let mut answer = |round: &mut Vec<Entry>| {
        let add = |mut answers: Answers, entry| {
            answers.add(entry, describe, flags);
            answers
        };
        let parts: Vec<Answers> = round.par_iter().fold(Answers::default, add).collect();
        let text: String = parts.iter().map(|part| &*part.text).collect();
        parts.into_iter().for_each(|part| all.count(part));
        total += round.len();
        round.clear();
        progress.suspend(|| io::stdout().write_all(text.as_bytes()))
    };
    let mut round = Vec::new();
    // One of the pool's threads reads, so that no round waits for another to wake.
    threads.install(|| {
        text::read(progress.wrap_read(input), flags.work.variant(), &mut |entry| {
            round.push(entry);
            if round.len() == ROUND * threads.current_num_threads() {
                printed = answer(&mut round);
            }
            if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        printed.and_then(|()| answer(&mut round))
    })?;
    progress.finish_and_clear();
    for (variant, (count, line)) in all.unique_as {
        let (id, mut error) = (variant.id(), io::stderr());
        let which = if count == 1 {
            format!("the puzzle on line {line} has")
        } else {
            format!("{count} puzzles, the first on line {line}, have")
        };
        let _ = writeln!(error, "ninefold: {which} exactly one solution as {id}; try --variant {id}");
    }
    match (total, all.unread) {
        (0, _) => Err(Unreadable::NoPuzzle.into()),
        (_, 0) => Ok(()),
        (_, unread) => Err(format!("{unread} of {total} puzzles could not be read").into()),
    }
}
