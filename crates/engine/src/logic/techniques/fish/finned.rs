//! Finned fish. A fish's base lines have a few places outside its crossing lines: the fins. Either a fin holds the digit,
//! or the fish is a true one. A cell that the fish would clear, and that sees every fin, loses the digit both ways.
//!
//! ```text
//! . 5 . | . 5 f      Without the fin f this is an X-Wing.
//!       |   -
//! ------+------
//! . 5 . | . 5 .
//! ```
//!
//! In the sashimi form a base has only one place besides its fins, which changes nothing in the argument.

use super::{cells_of, chosen, ids};
use crate::logic::techniques::Keep;
use crate::logic::{Pattern, Position, Step, Technique};
use crate::{Budget, Digit, DigitSet, Group};

const FINNED: &[Technique] = &[Technique::FinnedXWing, Technique::FinnedSwordfish, Technique::FinnedJellyfish];

pub fn find(position: &Position<'_>, count: usize, budget: &mut Budget, keep: Keep<'_>) -> Option<Step> {
    let layout = position.layout();
    // The fins share a box with the cell that sees them.
    let fin_lines = layout.box_shape().map_or(3, |(height, width)| usize::from(height.max(width)) - 1);
    [(layout.rows(), layout.columns()), (layout.columns(), layout.rows())].into_iter().find_map(|(bases, covers)| {
        layout.digits().iter().find_map(|digit| {
            Search { position, digit, bases, covers, count, widest: count + fin_lines, budget, keep }.extend(0, 0, 0)
        })
    })
}

struct Search<'a, 'b> {
    position: &'b Position<'a>,
    digit: Digit,
    bases: &'a [Group],
    covers: &'a [Group],
    count: usize,
    widest: usize,
    budget: &'b mut Budget,
    keep: Keep<'b>,
}

impl Search<'_, '_> {
    fn slots(&self, base: &Group) -> u16 {
        self.position.slots(base)[self.digit.index()]
    }

    /// Adds base lines from `first` on. `base_mask` holds those chosen so far, and `crossed` the crossing lines of
    /// their places.
    fn extend(&mut self, first: usize, base_mask: u16, crossed: u16) -> Option<Step> {
        if base_mask.count_ones() as usize == self.count {
            return self.try_covers(base_mask, crossed);
        }
        (first..self.bases.len()).find_map(|index| {
            let slots = self.slots(&self.bases[index]);
            let fits = slots.count_ones() >= 2 && (crossed | slots).count_ones() as usize <= self.widest;
            fits.then(|| self.extend(index + 1, base_mask | 1 << index, crossed | slots))?
        })
    }

    fn try_covers(&mut self, base_mask: u16, crossed: u16) -> Option<Step> {
        self.budget.spend(10 + (1 << crossed.count_ones()) / 2).ok()?;
        let (position, base_cells) = (self.position, cells_of(self.bases, base_mask));
        let body = position.places(self.digit) & base_cells;
        let fewer =
            std::iter::successors(Some(crossed), |&mask| mask.checked_sub(1).map(|less| less & crossed)).skip(1);
        fewer.filter(|&mask| DigitSet::from_bits(mask).len() == self.count).collect::<Vec<_>>().into_iter().find_map(
            |cover_mask| {
                let cover_cells = cells_of(self.covers, cover_mask);
                let fins = body - cover_cells;
                let victims = (position.places_seeing(self.digit, fins) & cover_cells) - base_cells;
                if victims.is_empty() || chosen(self.bases, base_mask).any(|base| self.slots(base) & cover_mask == 0) {
                    return None;
                }
                let (digit, bases, covers) = (self.digit, ids(self.bases, base_mask), ids(self.covers, cover_mask));
                let step =
                    Step::new(FINNED[self.count - 2], Pattern::Fish { digit, bases, covers, fins }).on_cells(body);
                let step = step.eliminating(position.present(digit, victims)?);
                (self.keep)(chosen(self.bases, base_mask).fold(step, |step, base| step.needs_places(digit, base, body)))
            },
        )
    }
}
