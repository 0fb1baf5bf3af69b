//! The digits of a row or a column are the heights of buildings. The clue counts those that it sees: the ones that are
//! higher than all before them. The first cell is next to the clue.

use crate::constraint::drawing::{DARK_GREY, Point};
use crate::constraint::{Form, Kind, Survives};
use crate::relation::{Candidates, Detail, Reason, Relation, filled_if};
use crate::{Cell, CellSet, Digit, DigitSet, Grid, MAX_SIZE};

/// In a row or column, as many digits as the clue beside the first cell says are higher than all before them.
pub static SKYSCRAPER: Kind = Kind {
    id: "skyscraper",
    form: Form { value: Some(|size| 1..=size), ..Form::WHOLE_LINE },
    apply: |it, layout| layout.relate(Skyscraper { cells: it.cells.clone(), seen: it.number().into() }),
    draw: |it, drawing| {
        let (centre, height) = drawing.clue_beside(it);
        drawing.frame(centre, Point { x: 0.7, y: 0.7 } * height, 0.04, DARK_GREY);
    },
    survives: Survives::TURNING,
};

/// For each height of the highest building so far, a bit for each number of buildings that may have been seen.
type Views = [u32; MAX_SIZE + 1];

#[derive(Debug)]
struct Skyscraper {
    cells: Vec<Cell>,
    seen: u32,
}

impl Skyscraper {
    /// The views before each cell, and after the last. The digits differ, so the highest of n buildings is at least n.
    fn views(&self, candidates: &Candidates) -> [Views; MAX_SIZE + 1] {
        let mut views = [[0; MAX_SIZE + 1]; MAX_SIZE + 1];
        views[0][0] = 1;
        for (place, digits) in self.cells.iter().map(|&cell| candidates.of(cell)).enumerate() {
            let before = views[place];
            let mut lower = before[place];
            for (height, &counts) in before.iter().enumerate().take(self.cells.len() + 1).skip(place + 1) {
                let hidden = if digits.lowest() < height as i32 { counts } else { 0 };
                let seen = if digits.contains(Digit::from_index(height - 1)) { lower << 1 } else { 0 };
                views[place + 1][height] = hidden | seen;
                lower |= counts;
            }
        }
        views
    }

    /// The numbers of buildings that the candidates let the clue see.
    fn counts(&self, candidates: &Candidates) -> DigitSet {
        DigitSet::from_bits((self.views(candidates)[self.cells.len()][self.cells.len()] >> 1) as u16)
    }
}

impl Relation for Skyscraper {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Goes back from the last cell, with the views that can still end as the clue says.
    fn narrow(&self, candidates: &mut Candidates) -> Option<DigitSet> {
        let (size, views) = (self.cells.len(), self.views(candidates));
        let mut wanted: Views = [0; MAX_SIZE + 1];
        wanted[size] = 1 << self.seen;
        candidates.spend(size * size / 3);
        for (place, &cell) in self.cells.iter().enumerate().rev() {
            let (digits, before, mut kept) = (candidates.of(cell), &views[place], DigitSet::EMPTY);
            let (mut earlier, mut higher): (Views, u32) = ([0; MAX_SIZE + 1], 0);
            for height in (place..=size).rev() {
                let hidden = if digits.lowest() < height as i32 { wanted[height] } else { 0 };
                earlier[height] = before[height] & (hidden | higher);
                if before[height] & hidden != 0 {
                    kept |= DigitSet::from_to(1, height as i32 - 1);
                }
                let own = digits & DigitSet::from_to(height as i32, height as i32);
                if !own.is_empty() && before[..height].iter().any(|counts| counts & wanted[height] >> 1 != 0) {
                    kept |= own;
                    higher |= wanted[height] >> 1;
                }
            }
            candidates.keep(cell, kept)?;
            wanted = earlier;
        }
        Some(DigitSet::EMPTY)
    }

    /// It is broken if the digits up to the first empty cell show too many, or end the view with too few.
    fn broken(&self, grid: &Grid) -> CellSet {
        let front = &self.cells[..self.cells.iter().take_while(|&&cell| grid[cell].is_some()).count()];
        let heights = front.iter().filter_map(|&cell| grid[cell]).map(|digit| usize::from(digit.value()));
        let (seen, top) = heights.fold((0, 0), |(seen, top), it| (seen + u32::from(it > top), top.max(it)));
        filled_if(seen > self.seen || seen < self.seen && top.max(front.len()) == self.cells.len(), front, grid)
    }

    fn why(&self, candidates: &Candidates, cell: Cell, lost: DigitSet) -> Vec<Reason> {
        let counts = |digit: Digit| candidates.supposing(cell, digit.into()).map(|it| self.counts(&it));
        let cases: Vec<(Digit, DigitSet)> = lost.iter().map(|it| (it, counts(it).unwrap_or_default())).collect();
        let message = |counts: DigitSet| match self.seen as i32 {
            _ if counts.is_empty() => "heights.no-way",
            seen if seen < counts.lowest() => "heights.too-many",
            seen if seen > counts.highest() => "heights.too-few",
            _ => "heights.gap",
        };
        let reason = |alike: &[(Digit, DigitSet)]| {
            let counts = alike.iter().fold(DigitSet::EMPTY, |all, &(_, counts)| all | counts);
            let reason = Reason::about(message(alike[0].1), cell, alike.iter().map(|&(digit, _)| digit).collect());
            let reason = reason.number("fewest", counts.lowest()).number("most", counts.highest());
            reason.with("any-count", Detail::AnyDigit(counts)).number("seen", self.seen as i32)
        };
        cases.chunk_by(|one, other| message(one.1) == message(other.1)).map(reason).collect()
    }

    fn is_arithmetic(&self) -> bool {
        true
    }
}
