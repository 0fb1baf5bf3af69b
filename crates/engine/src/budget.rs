/// How often the `pause` function is called: about every tenth of a millisecond.
const STEPS_BETWEEN_PAUSES: u64 = 1 << 13;

/// A limit on work, counted in steps, so that a result never depends on the machine's speed.
///
/// A step is roughly ten nanoseconds of one core.
#[derive(Clone, Debug)]
pub struct Budget {
    remaining: u64,
    pause: Option<fn()>,
}

/// The work was given up because its [`Budget`] ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

impl Budget {
    /// A budget of this many steps.
    pub const fn of(steps: u64) -> Self {
        Self { remaining: steps, pause: None }
    }

    /// What one request may use in all: about a second.
    pub const fn for_request() -> Self {
        Self::of(100_000_000)
    }

    /// A budget as large as that of `count` requests.
    pub fn for_requests(count: u32) -> Self {
        Self::of(Self::for_request().remaining * u64::from(count))
    }

    /// Makes the budget call `pause` now and then as it is spent, so that the caller can let other work run.
    pub fn pausing(self, pause: Option<fn()>) -> Self {
        Self { pause, ..self }
    }

    /// What rating a new puzzle may use. It is an eighth of a request's budget, so that a request can always rate a
    /// generated puzzle again, and find its hints.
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

    /// Calls the function set by [`pausing`](Self::pausing) now. Long work that counts no steps should call this.
    pub fn give_way(&self) {
        self.pause.into_iter().for_each(|pause| pause());
    }

    /// The number of steps that are left.
    pub fn remaining(&self) -> u64 {
        self.remaining
    }

    /// Whether no step is left.
    pub fn is_spent(&self) -> bool {
        self.remaining == 0
    }

    /// Takes `steps` from the budget, and fails if none is left afterwards.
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
