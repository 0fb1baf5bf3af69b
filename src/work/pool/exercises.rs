//! The pool's stock of ready exercises for one technique.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use crossbeam_queue::ArrayQueue;
use engine::Budget;
use engine::practice::{Exercise, Topic};

use super::Stocks;
use super::worker::Supply;

const DEPTH: usize = 8;
const TEMPLATES: usize = 32;

/// The exercises that are ready for one technique. None is made before one has been asked for.
pub struct Exercises {
    pub topic: Topic,
    fresh: ArrayQueue<Box<Exercise>>,
    /// Recent ones, to be handed out with other digits.
    templates: ArrayQueue<Box<Exercise>>,
    next_renaming: AtomicU64,
    is_wanted: AtomicBool,
}

impl Exercises {
    pub fn new(topic: Topic) -> Self {
        let (fresh, templates) = (ArrayQueue::new(DEPTH), ArrayQueue::new(TEMPLATES));
        let next_renaming = u64::from(rand::random::<u32>()).into();
        Self { topic, fresh, templates, next_renaming, is_wanted: false.into() }
    }

    pub fn take_fresh(&self) -> Option<Exercise> {
        self.is_wanted.store(true, Relaxed);
        self.fresh.pop().map(|exercise| *exercise)
    }

    /// Where digits are not interchangeable, it is a recent exercise as it was.
    pub fn take_copy(&self) -> Option<Exercise> {
        let template = self.templates.pop()?;
        let copy = template.relabelled(self.next_renaming.fetch_add(1, Relaxed));
        // If a worker has filled the gap meanwhile, its template is the newer one.
        let _ = self.templates.push(template);
        Some(copy)
    }
}

impl Supply for Exercises {
    fn need(&self) -> f64 {
        f64::from(self.is_wanted.load(Relaxed)) * (1.0 - self.fresh.len() as f64 / DEPTH as f64)
    }

    fn is_awaited(&self) -> bool {
        self.is_wanted.load(Relaxed) && self.fresh.is_empty() && self.templates.is_empty()
    }

    fn try_to_add(&self, _: &Stocks) {
        if let Some(exercise) = self.topic.find(&mut rand::rng(), &mut Budget::for_request()) {
            let _ = self.fresh.push(Box::new(exercise.clone()));
            self.templates.force_push(Box::new(exercise));
        }
    }
}
