//! Verdicts on all puzzles of a file, within one budget.

use std::sync::Arc;
use std::time::{Duration, Instant};

use engine::analysis::Analysis;
use engine::{Budget, Variant};
use formats::text::{self, About, Entry, Unreadable};
use shapes::{Code, Problem, Result};

use super::refusals::{import_too_slow, too_many_puzzles};
use super::{Puzzles, in_time};

const MOST_PUZZLES: usize = 1000;
const TURN: Duration = Duration::from_millis(5);

pub struct Imported {
    pub line: usize,
    pub about: Option<Arc<About>>,
    pub analysis: Result<Analysis, Unreadable>,
}

impl Puzzles {
    /// The puzzles queue a few at a time, so others get their turn, and the work ends when the caller
    /// leaves. `present` runs on a solving thread too, because the answer is long.
    pub async fn import<T: Send + 'static>(
        &self,
        file: impl AsRef<[u8]> + Send + 'static,
        variant: Variant,
        present: impl FnOnce(Vec<Imported>) -> T + Send + 'static,
    ) -> Result<T> {
        let all = async {
            let imported = self.analyse_file(file, variant).await?;
            self.compute.solving.run(move |_| present(imported)).await
        };
        in_time(all, import_too_slow).await
    }

    async fn analyse_file(&self, file: impl AsRef<[u8]> + Send + 'static, variant: Variant) -> Result<Vec<Imported>> {
        let compute = &self.compute;
        let read =
            move |_: &mut Budget| Arc::<[Entry]>::from(text::first_entries(file.as_ref(), variant, MOST_PUZZLES + 1));
        let entries = compute.solving.run(read).await?;
        match entries.len() {
            0 => return Err(Problem::new(Code::InvalidPuzzle, Unreadable::NoPuzzle.to_string())),
            1..=MOST_PUZZLES => {}
            _ => return Err(too_many_puzzles(MOST_PUZZLES)),
        }
        let (mut task, mut budget, mut imported) = (compute.long_task(), Budget::for_request(), Vec::new());
        while imported.len() < entries.len() {
            let (entries, done) = (Arc::clone(&entries), imported.len());
            imported.extend(task.run_within(&mut budget, move |budget| analyse_some(&entries[done..], budget)).await?);
        }
        Ok(imported)
    }
}

/// The first entry, and as many more as fit into one turn.
fn analyse_some(entries: &[Entry], budget: &mut Budget) -> Vec<Imported> {
    let (start, mut imported) = (Instant::now(), Vec::new());
    for entry in entries {
        let analysis = (entry.setup.is_err() || !budget.is_spent()).then(|| entry.analyse(budget));
        // A rating that was cut short would call an easy puzzle a master.
        let analysis = analysis.filter(|analysis| analysis.is_err() || !budget.is_spent());
        imported.push(Imported {
            line: entry.line,
            about: entry.about.clone(),
            analysis: analysis.unwrap_or(Ok(Analysis::TooComplex)),
        });
        if start.elapsed() > TURN {
            break;
        }
    }
    imported
}
