//! The rules stated anew for a SAT solver, so that no code is shared with the product.

pub mod constraints;

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use serde_json::{Value, json};

pub struct Rules {
    size: usize,
    /// Sets of cells that hold every digit once.
    groups: Vec<Vec<usize>>,
    /// For each cell, those that must differ from it.
    pub rivals: Vec<Vec<usize>>,
    /// For each caged cell, its cage's cells and every set of digits with the right sum.
    cages: Vec<Option<(Vec<usize>, Vec<u32>)>>,
    machines: Vec<constraints::Machine>,
}

impl Rules {
    pub fn of(variant: &str) -> Self {
        Self::of_puzzle(&json!({"variant": variant, "size": 9}))
    }

    /// Takes a jigsaw's regions and a killer's cages from the puzzle, and insists on their being connected. A variant with
    /// constraints of its own has all its rules from the puzzle.
    pub fn of_puzzle(puzzle: &Value) -> Self {
        let number = |value: &Value| value.as_u64().unwrap() as usize;
        let (variant, size) = (puzzle["variant"].as_str().unwrap(), number(&puzzle["size"]));
        let cells_where = |test: &dyn Fn(usize, usize) -> bool| {
            (0..size * size).filter(|cell| test(cell / size, cell % size)).collect::<Vec<_>>()
        };
        if !["classic", "diagonal", "windoku", "anti_knight", "jigsaw", "killer"].contains(&variant) {
            let three = |at| {
                let in_region = |row: usize, column: usize| puzzle["regions"][row][column] == at;
                [cells_where(&|row, _| row == at), cells_where(&|_, column| column == at), cells_where(&in_region)]
            };
            let groups: Vec<Vec<usize>> = (0..size).flat_map(three).collect();
            let rivals_of = |cell| {
                let around = groups.iter().filter(|group| group.contains(&cell));
                around.flatten().copied().filter(|&other| other != cell).collect()
            };
            let rivals = (0..size * size).map(rivals_of).collect();
            return Self { size, groups, rivals, cages: Vec::new(), machines: constraints::of_puzzle(puzzle) };
        }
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
        assert_eq!(cages.iter().any(Option::is_some), variant == "killer");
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
        Self { size, groups, rivals, cages, machines: Vec::new() }
    }

    /// For a full grid, and rules without a killer's cages.
    #[allow(dead_code, reason = "only the solvers' tests ask")]
    pub fn accepts(&self, grid: &[u8]) -> bool {
        let is_alone = |(cell, rivals): (usize, &Vec<usize>)| rivals.iter().all(|&rival| grid[rival] != grid[cell]);
        self.rivals.iter().enumerate().all(is_alone) && self.machines.iter().all(|machine| machine.accepts(grid))
    }

    /// Up to `limit` solutions.
    pub fn solutions(&self, givens: &[u8], limit: usize) -> Vec<Vec<u8>> {
        let mut solver = BasicSolver::default();
        let holds: Vec<Vec<Lit>> = givens.iter().map(|_| variables(&mut solver, self.size)).collect();
        self.state_groups(&mut solver, &holds);
        self.state_cages(&mut solver, &holds);
        self.machines.iter().for_each(|machine| machine.state(&mut solver, &holds));
        let entries = |grid: &[u8]| -> Vec<Lit> {
            let filled = holds.iter().zip(grid).filter(|&(_, &digit)| digit != 0);
            filled.map(|(holds, &digit)| holds[usize::from(digit) - 1]).collect()
        };
        entries(givens).into_iter().for_each(|given| require_one_of(&mut solver, [given]));
        let mut found = Vec::new();
        while found.len() < limit && solver.solve_limited(&[]) == lbool::TRUE {
            let digit = |holds: &Vec<Lit>| holds.iter().position(|&it| solver.value_lit(it) == lbool::TRUE);
            let solution: Vec<u8> = holds.iter().map(|cell| digit(cell).unwrap() as u8 + 1).collect();
            require_one_of(&mut solver, entries(&solution).into_iter().map(|entry| !entry));
            found.push(solution);
        }
        found
    }

    fn state_groups(&self, solver: &mut BasicSolver, holds: &[Vec<Lit>]) {
        for (cell, digits) in holds.iter().enumerate() {
            require_one_of(solver, digits.iter().copied());
            for (digit, &here) in digits.iter().enumerate() {
                let rivals = self.rivals[cell].iter().filter(|&&rival| rival < cell).map(|&rival| holds[rival][digit]);
                for other in digits[..digit].iter().copied().chain(rivals) {
                    require_one_of(solver, [!here, !other]);
                }
            }
        }
        for group in &self.groups {
            (0..self.size).for_each(|digit| require_one_of(solver, group.iter().map(|&cell| holds[cell][digit])));
        }
    }

    /// Each cage takes one of its sets, and then holds those digits and no others.
    fn state_cages(&self, solver: &mut BasicSolver, holds: &[Vec<Lit>]) {
        let cages = self.cages.iter().enumerate();
        for (cells, sets) in cages.filter_map(|(cell, cage)| cage.as_ref().filter(|(cells, _)| cells[0] == cell)) {
            let takes = variables(solver, sets.len());
            require_one_of(solver, takes.iter().copied());
            for (digit, has) in variables(solver, self.size).into_iter().enumerate() {
                let places = cells.iter().map(|&cell| holds[cell][digit]);
                let with_digit = |set: u32| set >> (digit + 1) & 1 == 1;
                let sets_with_it = takes.iter().zip(sets).filter(|&(_, &set)| with_digit(set));
                require_one_of(solver, sets_with_it.map(|(&taken, _)| taken).chain([!has]));
                require_one_of(solver, places.clone().chain([!has]));
                places.for_each(|place| require_one_of(solver, [!place, has]));
                for (&taken, &set) in takes.iter().zip(sets) {
                    require_one_of(solver, [!taken, if with_digit(set) { has } else { !has }]);
                }
            }
        }
    }
}

fn variables(solver: &mut BasicSolver, count: usize) -> Vec<Lit> {
    (0..count).map(|_| Lit::new(solver.new_var_default(), true)).collect()
}

fn require_one_of(solver: &mut BasicSolver, options: impl IntoIterator<Item = Lit>) {
    solver.add_clause_reuse(&mut options.into_iter().collect());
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
