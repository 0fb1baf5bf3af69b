//! Verdicts on all puzzles of a file, within one budget.

use super::{Error, Service};
use crate::sudoku::analysis::Analysis;
use crate::sudoku::text::{self, Entry, Unreadable};
use crate::sudoku::{Budget, Variant};

const MOST_PUZZLES: usize = 1000;

pub struct Imported {
    pub line: usize,
    pub analysis: Result<Analysis, Unreadable>,
}

impl Service {
    /// Each puzzle queues by itself, so others get their turn, and the work ends when the caller leaves.
    pub async fn import(
        &self,
        file: impl AsRef<[u8]> + Send + 'static,
        variant: Variant,
    ) -> Result<Vec<Imported>, Error> {
        let lane = &self.shared.compute.bulk;
        let read = move || text::entries(file.as_ref(), variant).take(MOST_PUZZLES + 1).collect::<Vec<Entry>>();
        let entries = lane.run(read).await?;
        match entries.len() {
            0 => return Err(Error::NothingToImport),
            1..=MOST_PUZZLES => {}
            _ => return Err(Error::TooManyPuzzles { limit: MOST_PUZZLES }),
        }
        let (mut budget, mut imported) = (Budget::for_request(), Vec::new());
        for Entry { line, setup } in entries {
            let analysis = match setup {
                Ok(setup) if !budget.is_spent() => {
                    let analysis;
                    (analysis, budget) = lane.run(move || (setup.analyse(&mut budget), budget)).await?;
                    // A rating that was cut short would call an easy puzzle a master.
                    Ok(if budget.is_spent() { Analysis::TooComplex } else { analysis })
                }
                beyond_budget => beyond_budget.map(|_| Analysis::TooComplex),
            };
            imported.push(Imported { line, analysis });
        }
        Ok(imported)
    }
}
