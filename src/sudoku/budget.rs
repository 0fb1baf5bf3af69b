/// About a tenth of a millisecond.
const STEPS_BETWEEN_BREAKS: u64 = 1 << 13;

/// A limit on work, counted in steps, so that a result never depends on the machine's speed.
///
/// A step is roughly ten nanoseconds of one core.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Budget {
    remaining: u64,
    takes_breaks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

impl Budget {
    pub const fn of(steps: u64) -> Self {
        Self { remaining: steps, takes_breaks: false }
    }

    /// What one request may use in all: about a second.
    pub const fn for_request() -> Self {
        Self::of(100_000_000)
    }

    /// A request's budget, whose spender keeps offering its core to other threads. Low priority is not
    /// enough: the scheduler lets a running thread finish its few milliseconds while a move waits.
    pub const fn giving_way() -> Self {
        Self { takes_breaks: true, ..Self::for_request() }
    }

    /// What rating a new puzzle may use. It is a small part of a request's, so that a generated
    /// puzzle's code always rates the same on request, and its hints come well within theirs.
    pub const fn for_generating() -> Self {
        Self::of(Self::for_request().remaining / 8)
    }

    pub fn is_spent(&self) -> bool {
        self.remaining == 0
    }

    pub fn spend(&mut self, steps: u64) -> Result<(), OutOfBudget> {
        if self.takes_breaks && steps > self.remaining % STEPS_BETWEEN_BREAKS {
            std::thread::yield_now();
        }
        self.remaining = self.remaining.saturating_sub(steps);
        if self.remaining == 0 { Err(OutOfBudget) } else { Ok(()) }
    }
}
