//! Judges whether a digit that a player has entered could be worked out on the board that they had.

use super::order::{self, Rung};
use super::{next_placement, next_step, visit};
use crate::budget::OutOfBudget;
use crate::logic::{Candidate, Position, Step, Technique};
use crate::{Budget, Grid, Layout, SortByNumber};

// These limits are a balance. With wider ones a copied solution passes for reasoning, and with narrower ones reasoning
// passes for guessing. The test `honest_players_do_not_guess_and_a_script_does` prints both rates.

/// A player may keep any one digit in their head on the way to the one that they enter, or this many of the coach's.
const HINTS_HELD: usize = 2;
/// The techniques up to this one are open to a player at any time. Harder ones count only on a board that needs them.
const HARDEST_ROUTINE: Technique = Technique::HiddenPair;
/// How many routine steps may build on each other, on a board that needs none of them.
const ROUTINE_ROUNDS: usize = 2;
/// A player who was stuck may have broken through elsewhere, so the search goes on for so many rounds after it has.
const SPARE_ROUNDS: usize = 2;

/// How a digit relates to the board on which it was entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// It can be worked out, and this is the hardest technique on the way.
    Within(Technique),
    /// Several other digits would have to come first. The technique is the hardest for the next of them, if the coach
    /// finds one.
    Beyond(Option<Technique>),
}

/// Follows one player's board from digit to digit.
pub struct Observer<'a> {
    /// The candidates that the digits on the board leave.
    visible: Position<'a>,
    /// The notes of a player who takes the coach's steps, one at a time.
    coached: Position<'a>,
    known: Knowledge<'a>,
}

/// A position with all that has been ruled out in it so far, which a player may have noted or remembered.
#[derive(Clone)]
struct Knowledge<'a> {
    position: Position<'a>,
    /// Each candidate that a step has removed, with the hardest technique that this took.
    reasons: Vec<(Candidate, Technique)>,
}

/// Where a search for one digit has ended.
enum Found {
    Target(Technique),
    /// The other digits that can be entered, each with its technique.
    Others(Vec<(Candidate, Technique)>),
}

impl<'a> Observer<'a> {
    /// Starts at a puzzle's givens.
    pub fn new(layout: &'a Layout, givens: &Grid) -> Self {
        let visible = Position::new(layout, givens);
        Self { known: Knowledge { position: visible.clone(), reasons: Vec::new() }, coached: visible.clone(), visible }
    }

    /// Takes in a true digit.
    pub fn enter(&mut self, entered: Candidate) {
        self.visible.place(entered);
        self.coached.place(entered);
        self.known.position.place(entered);
        self.known.reasons.retain(|(gone, _)| self.visible.candidates(gone.cell).contains(gone.digit));
    }

    /// Judges the true digit of an empty cell. The easier explanations are tried first.
    pub fn judge(&mut self, target: Candidate, budget: &mut Budget) -> Result<Reach, OutOfBudget> {
        if let Some(technique) = self.by_singles(target, budget)? {
            return Ok(Reach::Within(technique));
        }
        let (found, coached) = (self.known.search(target, ROUTINE_ROUNDS, budget)?, self.follow_coach(budget));
        let others = match (found, coached.filter(|step| step.placement == Some(target))) {
            (Found::Target(technique), _) => return Ok(Reach::Within(technique)),
            (_, Some(step)) => return Ok(Reach::Within(self.known.hardest_for(&step))),
            (Found::Others(others), None) => others,
        };
        for (held, first) in others {
            let mut further = self.known.clone();
            further.position.place(held);
            if let Found::Target(second) = further.search(target, 0, budget)? {
                return Ok(Reach::Within(first.max(second)));
            }
        }
        self.by_hints(target, budget)
    }

    /// The hardest single on a way to the target that holds one other digit at most, and needs no notes.
    fn by_singles(&self, target: Candidate, budget: &mut Budget) -> Result<Option<Technique>, OutOfBudget> {
        let singles = rungs_up_to(Technique::NakedSingle);
        let mut look = |position| Knowledge { position, reasons: Vec::new() }.round(singles, target, budget);
        let others = match look(self.visible.clone())? {
            Found::Target(technique) => return Ok(Some(technique)),
            Found::Others(others) => others,
        };
        for (held, first) in others {
            let mut further = self.visible.clone();
            further.place(held);
            if let Found::Target(second) = look(further)? {
                return Ok(Some(first.max(second)));
            }
        }
        Ok(None)
    }

    /// Takes the coach's steps up to one that enters a digit, and gives that one.
    fn follow_coach(&mut self, budget: &mut Budget) -> Option<Step> {
        loop {
            let step = next_step(&self.coached, budget)?;
            if step.placement.is_some() {
                return Some(step);
            }
            self.coached.apply(&step);
            self.known.rule_out(&step);
        }
    }

    /// Follows the coach's own hints, which may use a pattern that more knowledge has spoilt.
    fn by_hints(&self, target: Candidate, budget: &mut Budget) -> Result<Reach, OutOfBudget> {
        let (mut position, mut needed) = (self.visible.clone(), Vec::new());
        while needed.len() <= HINTS_HELD
            && let Some(hint) = next_placement(position.clone(), budget)
            && let Some(placed) = hint.last().and_then(|last| last.step.placement)
        {
            needed.push(hint.iter().map(|it| it.step.technique).fold(Technique::FullHouse, Technique::max));
            if placed == target {
                return Ok(Reach::Within(needed.into_iter().fold(Technique::FullHouse, Technique::max)));
            }
            position.place(placed);
        }
        budget.spend(0).map(|()| Reach::Beyond(needed.first().copied()))
    }
}

impl Knowledge<'_> {
    /// Looks for the target, after up to `rounds` of routine steps. Only what a stuck board needs is remembered.
    fn search(&mut self, target: Candidate, rounds: usize, budget: &mut Budget) -> Result<Found, OutOfBudget> {
        let mut needed = 0;
        while let Some((index, steps)) = self.easiest_steps(budget)?.filter(|(_, steps)| steps[0].placement.is_none()) {
            steps.iter().for_each(|step| self.rule_out(step));
            needed = needed.max(index + 1);
        }
        for _ in 0..SPARE_ROUNDS {
            if let Found::Target(technique) = self.round(&order::TAUGHT[..needed], target, budget)? {
                return Ok(Found::Target(technique));
            }
        }
        let (mut passing, routine) = (self.clone(), rungs_up_to(HARDEST_ROUTINE));
        let found = passing.round(routine, target, budget)?;
        for _ in (0..rounds).take_while(|_| matches!(found, Found::Others(_))) {
            if let Found::Target(technique) = passing.round(routine, target, budget)? {
                return Ok(Found::Target(technique));
            }
        }
        Ok(found)
    }

    /// The first rung that has any steps, with those.
    fn easiest_steps(&self, budget: &mut Budget) -> Result<Option<(usize, Vec<Step>)>, OutOfBudget> {
        for (index, rung) in order::TAUGHT.iter().enumerate() {
            let steps = steps_of(rung, &self.position, budget)?;
            if !steps.is_empty() {
                return Ok(Some((index, steps)));
            }
        }
        Ok(None)
    }

    /// Finds the digits that the rungs can enter. If the target is not among them, it makes all their eliminations.
    fn round(&mut self, rungs: &[Rung], target: Candidate, budget: &mut Budget) -> Result<Found, OutOfBudget> {
        let (mut all, mut others) = (Vec::new(), Vec::new());
        for rung in rungs {
            let steps = steps_of(rung, &self.position, budget)?;
            others.extend(steps.iter().filter_map(|step| Some((step.placement?, self.hardest_for(step)))));
            if let Some(technique) = others.iter().filter(|&&(it, _)| it == target).map(|&(_, it)| it).min() {
                return Ok(Found::Target(technique));
            }
            all.extend(steps);
        }
        all.iter().for_each(|step| self.rule_out(step));
        others.sort_by_number(|&(candidate, technique)| (candidate.number() << 8) + technique as usize);
        others.dedup_by_key(|&mut (candidate, _)| candidate);
        Ok(Found::Others(others))
    }

    fn rule_out(&mut self, step: &Step) {
        let technique = self.hardest_for(step);
        for &gone in &step.eliminations {
            if self.position.candidates(gone.cell).contains(gone.digit) {
                self.position.eliminate(gone);
                self.reasons.push((gone, technique));
            }
        }
    }

    /// The hardest technique among the step and those that it rests on.
    fn hardest_for(&self, step: &Step) -> Technique {
        let premises = self.reasons.iter().filter(|&&(gone, _)| step.rests_on(gone));
        premises.map(|&(_, technique)| technique).fold(step.technique, Technique::max)
    }
}

fn rungs_up_to(last: Technique) -> &'static [Rung] {
    let count = order::TAUGHT.iter().take_while(|(techniques, _)| !techniques.contains(&last)).count();
    &order::TAUGHT[..=count]
}

fn steps_of(rung: &Rung, position: &Position<'_>, budget: &mut Budget) -> Result<Vec<Step>, OutOfBudget> {
    let mut steps = Vec::new();
    visit(rung, position, budget, |step| steps.push(step)).ok_or(OutOfBudget)?;
    Ok(steps)
}
