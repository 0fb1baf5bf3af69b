//! The state of the search for layouts of any size that have no relations or cages.

use crate::{Cell, CellSet, Digit, DigitSet, Grid, Group, Layout, MAX_SIZE};

/// The state of a search: one bitboard for each digit.
#[derive(Clone)]
pub struct Bitboards {
    /// Where each digit stands or still may. Only the `open` cells are kept exact: a filled cell
    /// is exact in `placed` alone, which spares a placement from touching every digit's board.
    places: [CellSet; MAX_SIZE],
    placed: Grid,
    open: CellSet,
    /// For each digit, a bit for each group that still lacks it.
    lacking: [u64; MAX_SIZE],
    /// The open cells with two candidates, as of the last propagation.
    two_way: CellSet,
}

impl Bitboards {
    /// The state with the givens placed. `None` if they clash.
    pub fn new(layout: &Layout, givens: &Grid) -> Option<Self> {
        let mut boards = Self {
            places: [layout.cells(); MAX_SIZE],
            placed: Grid::empty(layout.size()),
            open: layout.cells(),
            lacking: [u64::MAX >> (64 - layout.groups().len()); MAX_SIZE],
            two_way: CellSet::EMPTY,
        };
        for (cell, digit) in givens.entries() {
            if !boards.places[digit.index()].contains(cell) {
                return None;
            }
            boards.place(layout, cell, digit);
        }
        Some(boards)
    }

    pub fn place(&mut self, layout: &Layout, cell: Cell, digit: Digit) {
        self.places[digit.index()] -= layout.peers(cell);
        self.lacking[digit.index()] &= !layout.group_bits(cell);
        self.open.remove(cell);
        self.placed[cell] = Some(digit);
    }

    pub fn exclude(&mut self, cell: Cell, digit: Digit) {
        self.places[digit.index()].remove(cell);
    }

    /// Places singles until there are none. `None` on a contradiction.
    pub fn propagate(&mut self, layout: &Layout) -> Option<()> {
        while self.place_naked_singles(layout)? || self.place_hidden_singles(layout)? {}
        Some(())
    }

    /// Counts the candidates of all cells at once, up to three, with one bit plane per count.
    fn place_naked_singles(&mut self, layout: &Layout) -> Option<bool> {
        let [mut one, mut two, mut three] = [CellSet::EMPTY; 3];
        for &places in &self.places[..usize::from(layout.size())] {
            three |= two & places;
            two |= one & places;
            one |= places;
        }
        if !self.open.is_subset(one) {
            return None;
        }
        self.two_way = (self.open & two) - three;
        let singles = self.open - two;
        if singles.is_empty() {
            return Some(false);
        }
        for digit in layout.digits() {
            for cell in singles & self.places[digit.index()] {
                if !self.places[digit.index()].contains(cell) {
                    return None;
                }
                self.place(layout, cell, digit);
            }
        }
        Some(true)
    }

    fn place_hidden_singles(&mut self, layout: &Layout) -> Option<bool> {
        let before = self.open;
        for digit in layout.digits() {
            for group in groups_in(layout, self.lacking[digit.index()]) {
                let places = self.open_places(digit) & group.cells;
                if !places.has_several() && self.lacking[digit.index()] >> group.id & 1 == 1 {
                    self.place(layout, places.first()?, digit);
                }
            }
        }
        Some(self.open != before)
    }

    fn open_places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()] & self.open
    }

    fn candidates(&self, layout: &Layout, cell: Cell) -> DigitSet {
        layout.digits().iter().filter(|digit| self.places[digit.index()].contains(cell)).collect()
    }

    /// A candidate to try from the narrowest choice there is, or `None` when the grid is full. Given `blame`, a count
    /// of failures for each cell, it prefers cells with many failures and few candidates.
    pub fn guess(
        &self,
        layout: &Layout,
        blame: Option<&[u32; Cell::COUNT]>,
        pick: &mut impl FnMut(usize) -> usize,
    ) -> Option<(Cell, Digit)> {
        if let Some(blame) = blame {
            let urgency =
                |&cell: &Cell| (blame[cell.index()] + 1) * 256 / (self.candidates(layout, cell).len() as u32).pow(2);
            let cell = self.open.iter().max_by_key(urgency)?;
            let digits = self.candidates(layout, cell);
            let choice = (pick(digits.len()) + blame[cell.index()] as usize) % digits.len();
            return Some((cell, digits.iter().nth(choice)?));
        }
        // A two-way cell that sees many open cells settles the most.
        let two_way = self.two_way.iter().max_by_key(|&cell| (layout.peers(cell) & self.open).len());
        let cell = two_way.or_else(|| self.open.iter().min_by_key(|&cell| self.candidates(layout, cell).len()))?;
        let digits = self.candidates(layout, cell);
        if two_way.is_none()
            && let Some((places, digit)) = self.scarcest_digit(layout)
            && places.len() < digits.len()
        {
            return Some((places.iter().nth(pick(places.len()))?, digit));
        }
        Some((cell, digits.iter().nth(pick(digits.len()))?))
    }

    /// The digit with the fewest places in one group, and those places.
    fn scarcest_digit(&self, layout: &Layout) -> Option<(CellSet, Digit)> {
        let choices = layout.digits().iter().flat_map(|digit| {
            groups_in(layout, self.lacking[digit.index()])
                .map(move |group| (self.open_places(digit) & group.cells, digit))
        });
        choices.min_by_key(|(places, _)| places.len())
    }

    pub fn into_grid(self) -> Grid {
        self.placed
    }
}

fn groups_in(layout: &Layout, mut bits: u64) -> impl Iterator<Item = &Group> {
    std::iter::from_fn(move || {
        let group = layout.groups().get(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(group)
    })
}
