/// About a tenth of a millisecond.
const STEPS_BETWEEN_PAUSES: u64 = 1 << 13;

/// A limit on work, counted in steps, so that a result never depends on the machine's speed.
///
/// A step is roughly ten nanoseconds of one core.
#[derive(Clone, Debug)]
pub struct Budget {
    remaining: u64,
    pause: Option<fn()>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

impl Budget {
    pub const fn of(steps: u64) -> Self {
        Self { remaining: steps, pause: None }
    }

    /// What one request may use in all: about a second.
    pub const fn for_request() -> Self {
        Self::of(100_000_000)
    }

    pub fn for_requests(count: u32) -> Self {
        Self::of(Self::for_request().remaining * u64::from(count))
    }

    /// Calls `pause` now and then while it is spent, for whoever runs the work to let others in.
    pub fn pausing(self, pause: Option<fn()>) -> Self {
        Self { pause, ..self }
    }

    /// What rating a new puzzle may use. It is a small part of a request's, so that a generated
    /// puzzle's code always rates the same on request, and its hints come well within theirs.
    pub const fn for_generating() -> Self {
        Self::of(Self::for_request().remaining / 8)
    }

    /// Lets `work` spend up to `steps`, even if fewer remain, and takes what it used from this budget.
    pub fn part<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut part = Self { remaining: steps, pause: self.pause };
        let outcome = work(&mut part);
        self.remaining = self.remaining.saturating_sub(steps - part.remaining);
        outcome
    }

    /// For work that is not counted in steps.
    pub fn give_way(&self) {
        self.pause.into_iter().for_each(|pause| pause());
    }

    pub fn remaining(&self) -> u64 {
        self.remaining
    }

    pub fn is_spent(&self) -> bool {
        self.remaining == 0
    }

    pub fn spend(&mut self, steps: u64) -> Result<(), OutOfBudget> {
        if let Some(pause) = self.pause
            && steps > self.remaining % STEPS_BETWEEN_PAUSES
        {
            pause();
        }
        self.remaining = self.remaining.saturating_sub(steps);
        if self.remaining == 0 { Err(OutOfBudget) } else { Ok(()) }
    }
}
