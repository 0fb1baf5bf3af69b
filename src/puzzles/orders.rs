//! Puzzles to order, and books of them. They are made a few at a time, so that others get their turn and the work ends
//! when the caller leaves.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::{Duration, Instant};

use drawing::book::{Book, BookError, Design, Section};
use engine::generate::{CannotMake, Collected, Misses, Order};
use engine::{Budget, Puzzle};
use futures_util::future::try_join_all;
use shapes::{Problem, Result};

use super::refusals::order_too_slow;
use super::{Puzzles, in_time};

const TURN: Duration = Duration::from_millis(5);

/// A book whose puzzles have yet to be made or proved.
pub struct BookOrder {
    pub design: Design,
    pub sections: Vec<SectionOrder>,
}

pub struct SectionOrder {
    pub title: Option<String>,
    pub content: SectionContent,
    pub captions: Vec<Option<String>>,
}

pub enum SectionContent {
    New { order: Order, count: usize },
    Codes(Vec<String>),
}

impl SectionContent {
    pub fn codes(&self) -> &[String] {
        if let Self::Codes(codes) = self { codes } else { &[] }
    }
}

impl SectionOrder {
    /// New puzzles rise in rating. Those that were brought keep their order.
    pub fn with(self, mut puzzles: Vec<Puzzle>) -> Section {
        if let SectionContent::New { .. } = self.content {
            puzzles.sort_by_key(|puzzle| (puzzle.rating(), Reverse(puzzle.clues())));
        }
        Section { title: self.title, puzzles, captions: self.captions }
    }
}

/// Collects the puzzles that each section has brought, and refuses one that comes a second time.
pub fn each_once(sections: &[Vec<Puzzle>]) -> Result<Collected> {
    let mut collected = Collected::default();
    for (section, puzzles) in sections.iter().enumerate() {
        if let Some(index) = puzzles.iter().position(|puzzle| !collected.insert(puzzle).unwrap_or(false)) {
            let detail =
                format!("Puzzle {} of section {} is in the book already. Leave it out.", index + 1, section + 1);
            return Err(Problem::invalid(&format!("/sections/{section}/puzzle_codes/{index}"), detail));
        }
    }
    Ok(collected)
}

impl Puzzles {
    /// Makes `count` puzzles to the order. None is a disguised copy of another puzzle.
    pub(super) async fn puzzles_to_order(&self, order: &Order, count: usize) -> Result<Vec<Puzzle>> {
        in_time(self.make(order, count, &mut Collected::default()), order_too_slow).await
    }

    /// `recipe` writes the request that makes the same book again.
    pub async fn book(&self, order: BookOrder, recipe: fn(&Book) -> String) -> Result<Vec<u8>> {
        let make_all = async {
            let mut brought = Vec::new();
            for (index, section) in order.sections.iter().enumerate() {
                let proved = self.prove_all(section.content.codes()).await;
                brought.push(proved.map_err(|cause| cause.inside(&format!("/sections/{index}")))?);
            }
            let (mut collected, mut sections) = (each_once(&brought)?, Vec::new());
            for (index, (section, mut puzzles)) in order.sections.into_iter().zip(brought).enumerate() {
                if let SectionContent::New { order, count } = &section.content {
                    let made = self.make(order, *count, &mut collected).await;
                    puzzles = made.map_err(|cause| cause.inside(&format!("/sections/{index}")))?;
                }
                sections.push(section.with(puzzles));
            }
            Ok(sections)
        };
        let sections = in_time(make_all, order_too_slow).await?;
        let (book, awaited) = (Book { design: order.design, sections }, Arc::new(()));
        let is_awaited = Arc::downgrade(&awaited);
        let draw = move |budget: &mut Budget| {
            book.to_pdf(recipe(&book), |_| {
                budget.give_way();
                is_awaited.strong_count() > 0
            })
        };
        self.compute.solving.run(draw).await?.map_err(|cause| match cause {
            BookError::LongCode(_) => Problem::invalid("/play_url", cause.to_string()),
            BookError::SmallMarks(_) => Problem::invalid("/paper", cause.to_string()),
            _ => Problem::internal(cause),
        })
    }

    async fn prove_all(&self, codes: &[String]) -> Result<Vec<Puzzle>> {
        let mut puzzles = Vec::new();
        for (index, code) in codes.iter().enumerate() {
            puzzles.push(
                self.puzzle_by_code(code).await.map_err(|cause| cause.inside(&format!("/puzzle_codes/{index}")))?,
            );
        }
        Ok(puzzles)
    }

    async fn make(&self, order: &Order, count: usize, collected: &mut Collected) -> Result<Vec<Puzzle>> {
        let mut puzzles = Vec::with_capacity(count);
        while puzzles.len() < count {
            // Two at a time halve the wait, and leave the other cores of a larger machine alone.
            let missing = count - puzzles.len();
            let halves = [missing / 2, missing.div_ceil(2)].map(|count| self.make_in_turn(order, count));
            for puzzle in try_join_all(halves).await?.concat() {
                puzzles.extend(collected.insert(&puzzle).map_err(Problem::internal)?.then_some(puzzle));
            }
        }
        Ok(puzzles)
    }

    async fn make_in_turn(&self, order: &Order, count: usize) -> Result<Vec<Puzzle>> {
        let (mut task, mut misses, mut puzzles) = (self.compute.long_task(), Misses::new(order.clone()), Vec::new());
        while puzzles.len() < count {
            let wanted = count - puzzles.len();
            let turn = move |budget: &mut Budget| make_some(misses, wanted, budget);
            let made;
            (misses, made) = task.run_within(&mut Budget::for_request(), turn).await?.map_err(Problem::from)?;
            puzzles.extend(made);
        }
        Ok(puzzles)
    }
}

fn make_some(mut misses: Misses, wanted: usize, budget: &mut Budget) -> Result<(Misses, Vec<Puzzle>), CannotMake> {
    let (start, mut made) = (Instant::now(), Vec::new());
    while made.len() < wanted && start.elapsed() < TURN {
        made.extend(misses.try_once(&mut rand::rng(), budget)?);
    }
    Ok((misses, made))
}
