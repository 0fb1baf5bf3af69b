//! Hints and steps for a position that a caller brings.

use engine::logic::Technique;
use engine::logic::coach::{self, Listing};
use engine::{Budget, Layout, Setup};
use play::{Advice, Question};

use crate::service::{Error, Service};

const MOST_STEPS: usize = 200;

/// In both, `present` runs on the solving thread too, because steps are many words.
impl Service {
    pub async fn advice_for<T: Send + 'static>(
        &self,
        setup: Setup,
        question: Box<Question>,
        present: impl FnOnce(&Layout, Advice) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let work = move |budget: &mut Budget| {
            let solution = setup.prove(budget).map_err(Error::NotAPuzzle)?;
            Ok(present(setup.layout(), question.answer(&setup, &solution, budget).ok_or(Error::NothingToPlay)?))
        };
        self.shared.compute.solving.run(&self.caller, work).await?
    }

    pub async fn steps_in<T: Send + 'static>(
        &self,
        setup: Setup,
        question: Box<Question>,
        technique: Option<Technique>,
        present: impl FnOnce(&Layout, Listing) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let work = move |budget: &mut Budget| {
            let solution = setup.prove(budget).map_err(Error::NotAPuzzle)?;
            let position = question.position(&setup, &solution).map_err(|fault| Error::FaultyPosition(fault.into()))?;
            Ok(present(setup.layout(), coach::all_steps(&position, technique, MOST_STEPS, budget)))
        };
        self.shared.compute.solving.run(&self.caller, work).await?
    }
}
