//! The candidates of a 9×9 grid as nine vectors: one for each place in a box, with a lane for each
//! box and a bit for each digit. So every rule is applied to all boxes and digits at once.
//!
//! There are no closures here, because a closure would not be compiled for its caller's processor.

use super::lanes::{Array, Lanes};
use super::{ALL_DIGITS, Candidates, Slot};

const ON: u16 = u16::MAX;
/// All ones in the nine lanes that stand for boxes.
const USED: Array = [ON, ON, ON, 0, ON, ON, ON, 0, ON, ON, ON, 0, 0, 0, 0, 0];

/// A vector for each position within a box, indexed by `3 * row + column`.
#[derive(Clone, Copy)]
pub struct Boxes<V>([V; 9]);

impl<V: Lanes> Boxes<V> {
    #[inline(always)]
    pub fn load(candidates: &Candidates) -> Self {
        let mut cells = [V::splat(0); 9];
        for (cell, array) in cells.iter_mut().zip(candidates) {
            *cell = V::load(array);
        }
        Self(cells)
    }

    #[inline(always)]
    pub fn store(&self) -> Candidates {
        let mut candidates = [[0; 16]; 9];
        for (array, cell) in candidates.iter_mut().zip(&self.0) {
            *array = cell.store();
        }
        candidates
    }

    /// Applies the rules until they change nothing. False on a contradiction.
    #[inline(always)]
    pub fn propagate(&mut self, extra_groups: &[Candidates]) -> bool {
        let mut last_total = V::splat(0);
        loop {
            let (rows, columns) = (self.rows(), self.columns());
            let in_rows = possible([rows[0].along_band(), rows[1].along_band(), rows[2].along_band()]);
            let in_columns = possible([columns[0].along_stack(), columns[1].along_stack(), columns[2].along_stack()]);
            for (place, cell) in self.0.iter_mut().enumerate() {
                *cell = *cell & in_rows[place / 3] & in_columns[place % 3];
            }
            let rows = self.rows();
            let mut missing = V::splat(ALL_DIGITS).without(rows[0] | rows[1] | rows[2]);
            self.settle_singles(in_several(rows) | in_several(self.columns()));

            for group in extra_groups {
                missing = missing | self.settle_group(&Self::load(group).0);
            }

            let (mut total, mut fewest) = (self.0[0], self.0[0]);
            for &cell in &self.0[1..] {
                (total, fewest) = (total + cell, fewest.min(cell));
            }
            if !((missing | fewest.where_zero()) & V::load(&USED)).is_zero() {
                return false;
            }
            // Candidates only ever go, so the same total means the same candidates.
            if total.equals(last_total).where_zero().is_zero() {
                return true;
            }
            last_total = total;
        }
    }

    /// The digits in each row of each box.
    #[inline(always)]
    fn rows(&self) -> [V; 3] {
        let [a, b, c, d, e, f, g, h, i] = self.0;
        [a | b | c, d | e | f, g | h | i]
    }

    #[inline(always)]
    fn columns(&self) -> [V; 3] {
        let [a, b, c, d, e, f, g, h, i] = self.0;
        [a | d | g, b | e | h, c | f | i]
    }

    /// A digit with one place in its box takes that cell, and a cell with one digit keeps it from
    /// the rest of its box. Rows and columns follow from that by `possible`.
    #[inline(always)]
    fn settle_singles(&mut self, with_several_places: V) {
        let (mut settled, mut all_settled) = (self.0, V::splat(0));
        for (cell, settled) in self.0.iter().zip(&mut settled) {
            let hidden = cell.without(with_several_places);
            *settled = hidden | (*cell & cell.without_lowest_bit().where_zero());
            all_settled = all_settled | *settled;
        }
        for (cell, &settled) in self.0.iter_mut().zip(&settled) {
            *cell = settled | (cell.without(all_settled) & settled.where_zero());
        }
    }

    /// Applies naked and hidden singles in a group that spans boxes, whose cells are all ones in `members`. Returns the
    /// digits that have no place in it.
    #[inline(always)]
    fn settle_group(&mut self, members: &[V; 9]) -> V {
        let [mut once, mut twice, mut taken] = [V::splat(0); 3];
        for (&cell, &is_member) in self.0.iter().zip(members) {
            let digits = cell & is_member;
            (once, twice) = (once | digits, twice | (once & digits));
            taken = taken | (digits & cell.without_lowest_bit().where_zero());
        }
        let ([a, b], [c, d], [e, f]) = (once.along_band(), twice.along_band(), taken.along_band());
        (once, twice, taken) = (once | a | b, twice | c | d | in_several([once, a, b]), taken | e | f);
        let ([a, b], [c, d], [e, f]) = (once.along_stack(), twice.along_stack(), taken.along_stack());
        (once, twice, taken) = (once | a | b, twice | c | d | in_several([once, a, b]), taken | e | f);
        for (cell, &is_member) in self.0.iter_mut().zip(members) {
            let hidden = cell.without(twice);
            let gone = taken | hidden.where_zero().where_zero().without(hidden);
            *cell = cell.without(gone & is_member.without(cell.without_lowest_bit().where_zero()));
        }
        V::splat(ALL_DIGITS).without(once)
    }

    /// The cell with the fewest candidates and, of those, the most around it. `None` if all are settled.
    #[inline(always)]
    pub fn best_guess(&self) -> Option<Slot> {
        let mut counts = self.0;
        for count in &mut counts {
            *count = count.count_ones();
        }
        let [a, b, c, d, e, f, g, h, i] = counts;
        let (mut rows, mut columns) = ([a + b + c, d + e + f, g + h + i], [a + d + g, b + e + h, c + f + i]);
        let in_box = rows[0] + rows[1] + rows[2];
        for (row, column) in rows.iter_mut().zip(&mut columns) {
            let ([next, after], [below, further]) = (row.along_band(), column.along_stack());
            (*row, *column) = (in_box + next + after, below + further);
        }
        let mut best = V::splat(ON);
        for (place, count) in counts.into_iter().enumerate() {
            let around = V::splat(0xff).without(rows[place / 3] + columns[place % 3]);
            // A settled cell and an idle lane wrap around to the highest keys.
            let key = (count + V::splat(14)).times(0x1000) + around.times(16) + V::splat(place as u16);
            best = best.min(key);
        }
        let (key, lane) = best.lowest();
        (key < 0x8000).then_some(Slot { place: usize::from(key & 15), lane })
    }
}

/// In a band, a digit takes each row once and each box once. So it can be in one row of a box only
/// if the other two rows can have it in the other two boxes, one way round or the other. The same
/// holds for the columns of a stack.
#[inline(always)]
fn possible<V: Lanes>([first, second, third]: [[V; 2]; 3]) -> [V; 3] {
    [crosswise(second, third), crosswise(third, first), crosswise(first, second)]
}

#[inline(always)]
fn crosswise<V: Lanes>(one: [V; 2], other: [V; 2]) -> V {
    (one[0] & other[1]) | (one[1] & other[0])
}

#[inline(always)]
fn in_several<V: Lanes>([first, second, third]: [V; 3]) -> V {
    (first & second) | (third & (first | second))
}
