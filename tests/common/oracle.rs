//! A plain backtracking solver that shares no code with the product, not even the rules.

pub struct Rules {
    size: usize,
    /// Sets of cells that hold every digit once.
    groups: Vec<Vec<usize>>,
    /// For each cell, those that must differ from it.
    pub rivals: Vec<Vec<usize>>,
}

impl Rules {
    pub fn of(variant: &str) -> Self {
        let size = 9;
        let cells_where = |test: &dyn Fn(usize, usize) -> bool| {
            (0..size * size).filter(|cell| test(cell / size, cell % size)).collect::<Vec<_>>()
        };
        let mut groups = Vec::new();
        for number in 0..size {
            groups.push(cells_where(&|row, _| row == number));
            groups.push(cells_where(&|_, column| column == number));
            groups.push(cells_where(&|row, column| row / 3 * 3 + column / 3 == number));
        }
        if variant == "diagonal" {
            groups.push(cells_where(&|row, column| row == column));
            groups.push(cells_where(&|row, column| row + column == 8));
        }
        let rivals_of = |cell: usize| {
            let shares_group =
                |other: &usize| groups.iter().any(|group| group.contains(&cell) && group.contains(other));
            (0..size * size).filter(|&other| other != cell).filter(shares_group).collect()
        };
        let rivals = (0..size * size).map(rivals_of).collect();
        Self { size, groups, rivals }
    }

    /// Up to `limit` solutions.
    pub fn solutions(&self, givens: &[u8], limit: usize) -> Vec<Vec<u8>> {
        let clashes = |cell: usize| givens[cell] != 0 && self.options(givens, cell) >> givens[cell] & 1 == 0;
        let mut found = Vec::new();
        if !(0..givens.len()).any(clashes) {
            self.fill(&mut givens.to_vec(), limit, &mut found);
        }
        found
    }

    /// A bit for each digit that no rival of the cell shows.
    pub fn options(&self, grid: &[u8], cell: usize) -> u32 {
        self.rivals[cell].iter().fold((2 << self.size) - 2, |options, &rival| options & !(1 << grid[rival]))
    }

    fn fill(&self, grid: &mut [u8], limit: usize, found: &mut Vec<Vec<u8>>) {
        let Some(choices) = self.narrowest_choice(grid) else { return found.push(grid.to_vec()) };
        for (cell, digit) in choices {
            if found.len() < limit {
                grid[cell] = digit;
                self.fill(grid, limit, found);
                grid[cell] = 0;
            }
        }
    }

    /// The digits of one cell or the places of one digit in a group, whichever are fewest.
    fn narrowest_choice(&self, grid: &[u8]) -> Option<Vec<(usize, u8)>> {
        let options: Vec<u32> =
            (0..grid.len()).map(|cell| if grid[cell] == 0 { self.options(grid, cell) } else { 0 }).collect();
        let fits = |&(cell, digit): &(usize, u8)| options[cell] >> digit & 1 == 1;
        let cell = (0..grid.len()).filter(|&cell| grid[cell] == 0).min_by_key(|&cell| options[cell].count_ones())?;
        let mut best: Vec<_> = (1..=self.size as u8).map(|digit| (cell, digit)).filter(fits).collect();
        for group in &self.groups {
            for digit in 1..=self.size as u8 {
                let places = || group.iter().map(|&cell| (cell, digit)).filter(fits);
                if best.len() > 1 && group.iter().all(|&cell| grid[cell] != digit) && places().count() < best.len() {
                    best = places().collect();
                }
            }
        }
        Some(best)
    }
}
