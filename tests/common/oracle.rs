//! A plain backtracking solver that shares no code with the product, not even the rules.

use serde_json::{Value, json};

pub struct Rules {
    size: usize,
    /// Sets of cells that hold every digit once.
    groups: Vec<Vec<usize>>,
    /// For each cell, those that must differ from it.
    pub rivals: Vec<Vec<usize>>,
    /// For each caged cell, its cage's cells and every set of digits with the right sum.
    cages: Vec<Option<(Vec<usize>, Vec<u32>)>>,
}

impl Rules {
    pub fn of(variant: &str) -> Self {
        Self::of_puzzle(&json!({"variant": variant, "size": 9}))
    }

    /// Takes a jigsaw's regions and a killer's cages from the puzzle, and insists on their being connected.
    pub fn of_puzzle(puzzle: &Value) -> Self {
        let number = |value: &Value| value.as_u64().unwrap() as usize;
        let (variant, size) = (puzzle["variant"].as_str().unwrap(), number(&puzzle["size"]));
        let cells_where = |test: &dyn Fn(usize, usize) -> bool| {
            (0..size * size).filter(|cell| test(cell / size, cell % size)).collect::<Vec<_>>()
        };
        let (height, mut groups) = (size.isqrt(), Vec::new());
        for index in 0..size {
            groups.push(cells_where(&|row, _| row == index));
            groups.push(cells_where(&|_, column| column == index));
            groups.push(connected(
                size,
                match variant {
                    "jigsaw" => cells_where(&|row, column| puzzle["regions"][row][column] == index),
                    _ => cells_where(&|row, column| row / height * height + column / (size / height) == index),
                },
            ));
        }
        match variant {
            "diagonal" => groups
                .extend([cells_where(&|row, column| row == column), cells_where(&|row, column| row + column == 8)]),
            "windoku" => groups
                .extend((0..4).map(|at| {
                    cells_where(&|row, column| row % 4 * (column % 4) > 0 && row / 4 * 2 + column / 4 == at)
                })),
            _ => {}
        }
        assert!(groups.iter().all(|group| group.len() == size));
        let mut cages = vec![None; size * size];
        for cage in puzzle["cages"].as_array().into_iter().flatten() {
            let cells = cage["cells"]
                .as_array()
                .unwrap()
                .iter()
                .map(|cell| number(&cell["row"]) * size + number(&cell["column"]));
            let cells = connected(size, cells.collect());
            let fits = |set: &u32| {
                set.count_ones() as usize == cells.len()
                    && cage["sum"] == (1..=9).filter(|digit| set >> digit & 1 == 1).sum::<u32>()
            };
            let sets: Vec<u32> = (0..1024).step_by(2).filter(fits).collect();
            cells.iter().for_each(|&cell| assert!(cages[cell].replace((cells.clone(), sets.clone())).is_none()));
        }
        assert!(cages.iter().all(|cage| cage.is_some() == (variant == "killer")));
        let rivals_of = |cell: usize| {
            let caged = cages[cell].iter().map(|(cells, _)| cells);
            let mut rivals: Vec<usize> =
                groups.iter().filter(|group| group.contains(&cell)).chain(caged).flatten().copied().collect();
            let is_a_leap = |row: usize, column: usize| {
                matches!((row.abs_diff(cell / size), column.abs_diff(cell % size)), (1, 2) | (2, 1))
            };
            rivals.extend(cells_where(&|row, column| variant == "anti_knight" && is_a_leap(row, column)));
            (0..size * size).filter(|other| *other != cell && rivals.contains(other)).collect()
        };
        let rivals = (0..size * size).map(rivals_of).collect();
        Self { size, groups, rivals, cages }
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

    /// A bit for each digit that no rival of the cell shows, and that its cage allows.
    pub fn options(&self, grid: &[u8], cell: usize) -> u32 {
        let allowed = self.cages[cell].as_ref().map_or((2 << self.size) - 2, |(cells, sets)| {
            let shown = cells.iter().fold(0, |shown, &member| shown | 1 << grid[member]) & !1;
            sets.iter().filter(|&&set| set & shown == shown).fold(0, |allowed, set| allowed | set)
        });
        self.rivals[cell].iter().fold(allowed, |options, &rival| options & !(1 << grid[rival]))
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

fn connected(size: usize, cells: Vec<usize>) -> Vec<usize> {
    let touch =
        |one: usize, other: usize| (one / size).abs_diff(other / size) + (one % size).abs_diff(other % size) == 1;
    let mut reached = vec![cells[0]];
    while reached.len() < cells.len() {
        let next =
            cells.iter().find(|&cell| !reached.contains(cell) && reached.iter().any(|&known| touch(known, *cell)));
        reached.push(*next.expect("connected cells"));
    }
    cells
}
