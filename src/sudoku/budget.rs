/// A limit on work, counted in steps, so that a result never depends on the machine's speed.
///
/// A step is roughly ten nanoseconds of one core.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Budget {
    remaining: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

impl Budget {
    pub const fn of(steps: u64) -> Self {
        Self { remaining: steps }
    }

    /// What one request may use in all: about a second.
    pub const fn for_request() -> Self {
        Self::of(100_000_000)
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
        self.remaining = self.remaining.saturating_sub(steps);
        if self.remaining == 0 { Err(OutOfBudget) } else { Ok(()) }
    }
}
