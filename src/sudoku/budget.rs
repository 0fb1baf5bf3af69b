/// A limit on work, counted in steps, so that a result never depends on the machine's speed.
///
/// A step is roughly ten nanoseconds of one core.
#[derive(Debug)]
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

    pub const fn half(self) -> Self {
        Self::of(self.remaining / 2)
    }

    pub fn spend(&mut self, steps: u64) -> Result<(), OutOfBudget> {
        self.remaining = self.remaining.saturating_sub(steps);
        if self.remaining == 0 { Err(OutOfBudget) } else { Ok(()) }
    }
}
