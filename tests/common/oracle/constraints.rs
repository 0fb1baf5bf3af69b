//! Constraints stated anew from their JSON. Each rule is a small machine that reads the digits of some cells in turn.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use batsat::{BasicSolver, Lit};
use serde_json::Value;

use super::{require_one_of, variables};

type State = [i32; 3];
/// Gets the state, the cell's place and its digit. Gives the next state, or nothing if the rule is broken.
type Step = Arc<dyn Fn(State, usize, i32) -> Option<State> + Send + Sync>;

pub struct Machine {
    cells: Vec<usize>,
    step: Step,
}

fn machine(cells: &[usize], step: impl Fn(State, usize, i32) -> Option<State> + Send + Sync + 'static) -> Machine {
    Machine { cells: cells.into(), step: Arc::new(step) }
}

fn pair(one: usize, other: usize, holds: impl Fn(i32, i32) -> bool + Send + Sync + 'static) -> Machine {
    machine(&[one, other], move |[first, ..], place, digit| match place {
        0 => Some([digit, 0, 0]),
        _ => holds(first, digit).then_some([0; 3]),
    })
}

fn sum(terms: Vec<(usize, i32)>, total: i32) -> Machine {
    let cells: Vec<usize> = terms.iter().map(|term| term.0).collect();
    machine(&cells, move |[sum, ..], place, digit| {
        Some([sum + terms[place].1 * digit, 0, 0]).filter(|next| place + 1 < terms.len() || next[0] == total)
    })
}

fn different(cells: &[usize]) -> Vec<Machine> {
    let with_earlier = |at: usize| cells[..at].iter().map(move |&other| pair(cells[at], other, |a, b| a != b));
    (0..cells.len()).flat_map(with_earlier).collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Those of a puzzle's `constraints`, `extra_groups`, `cages` and `leaps`.
pub fn of_puzzle(puzzle: &Value) -> Vec<Machine> {
    let named = |name: &str, mut item: Value| {
        (item["type"], item["value"]) = (name.into(), item["sum"].clone());
        item
    };
    let mut all = list(&puzzle["constraints"]).to_vec();
    all.extend(list(&puzzle["extra_groups"]).iter().map(|group| named("extra_group", group.clone())));
    all.extend(list(&puzzle["cages"]).iter().map(|cage| named("cage", cage.clone())));
    let piece = |leap: &Value| if leap["rows"] == leap["columns"] { "anti_king" } else { "anti_knight" };
    all.extend(list(&puzzle["leaps"]).iter().map(|leap| named(piece(leap), leap.clone())));
    all.iter().flat_map(|constraint| of_constraint(constraint, &all, puzzle)).collect()
}

pub fn of_constraint(constraint: &Value, all: &[Value], puzzle: &Value) -> Vec<Machine> {
    let number = |value: &Value| value.as_i64().unwrap() as i32;
    let size = number(&puzzle["size"]) as usize;
    let cells_in = |cells: &Value| -> Vec<usize> {
        list(cells).iter().map(|cell| number(&cell["row"]) as usize * size + number(&cell["column"]) as usize).collect()
    };
    let (kind, cells) = (constraint["type"].as_str().unwrap(), cells_in(&constraint["cells"]));
    let (value, count) = (constraint["value"].as_i64().unwrap_or(0) as i32, cells.len());
    let values: Vec<i32> = list(&constraint["values"]).iter().map(number).collect();
    let region = |cell: usize| number(&puzzle["regions"][cell / size][cell % size]);
    let apart = |a: usize, b: usize| ((a / size).abs_diff(b / size), (a % size).abs_diff(b % size));
    let pairs_where = |test: &dyn Fn(usize, usize) -> bool| -> Vec<(usize, usize)> {
        (0..size * size).flat_map(|a| (0..a).map(move |b| (a, b))).filter(|&(a, b)| test(a, b)).collect()
    };
    let touch = |a, b| matches!(apart(a, b), (0, 1) | (1, 0));
    let marked_by = |kinds: &[&str]| -> Vec<Vec<usize>> {
        all.iter().filter(|it| kinds.iter().any(|&kind| it["type"] == kind)).map(|it| cells_in(&it["cells"])).collect()
    };
    let unmarked = |kinds: &[&str]| {
        let marks = marked_by(kinds);
        pairs_where(&|a, b| touch(a, b) && !marks.iter().any(|mark| mark.contains(&a) && mark.contains(&b)))
    };
    let each = |pairs: Vec<(usize, usize)>, holds: &dyn Fn(i32, i32) -> bool| -> Vec<Machine> {
        let digits = || 1..=size as i32;
        let table: BTreeSet<_> =
            digits().flat_map(|a| digits().map(move |b| (a, b))).filter(|&(a, b)| holds(a, b)).collect();
        let with = |(a, b), table: BTreeSet<_>| pair(a, b, move |a, b| table.contains(&(a, b)));
        pairs.into_iter().map(|cells| with(cells, table.clone())).collect()
    };
    let alone =
        |allowed: Vec<i32>| vec![machine(&cells, move |_, _, digit| allowed.contains(&digit).then_some([0; 3]))];
    let steps: Vec<(usize, usize)> = cells.windows(2).map(|two| (two[0], two[1])).collect();
    let ones = |cells: &[usize], factor| cells.iter().map(|&cell| (cell, factor)).collect::<Vec<_>>();
    match kind {
        "extra_group" => different(&cells),
        "cage" => different(&cells).into_iter().chain([sum(ones(&cells, 1), value)]).collect(),
        "anti_knight" => each(pairs_where(&|a, b| matches!(apart(a, b), (1, 2) | (2, 1))), &|a, b| a != b),
        "anti_king" => each(pairs_where(&|a, b| apart(a, b) == (1, 1)), &|a, b| a != b),
        "disjoint_groups" => {
            let place = |cell| (0..cell).filter(|&other| region(other) == region(cell)).count();
            let places: Vec<usize> = (0..size * size).map(place).collect();
            each(pairs_where(&|a, b| places[a] == places[b]), &|a, b| a != b)
        }
        "non_consecutive" => each(unmarked(&["difference", "ratio"]), &|a, b| (a - b).abs() != 1),
        "no_other_ratio" => {
            each(unmarked(&["difference", "ratio"]), &|a, b| values.iter().all(|by| a * by != b && b * by != a))
        }
        "no_other_sum" => each(unmarked(&["sum"]), &|a, b| !values.contains(&(a + b))),
        "thermometer" => each(steps, &|a, b| a < b),
        "greater_than" => each(steps, &|a, b| a > b),
        "difference" => each(steps, &|a, b| (a - b).abs() == value),
        "ratio" => each(steps, &|a, b| a * value == b || b * value == a),
        "sum" => each(steps, &|a, b| a + b == value),
        "whisper" => each(steps, &|a, b| (a - b).abs() >= value),
        "palindrome" => each((0..count / 2).map(|at| (cells[at], cells[count - 1 - at])).collect(), &|a, b| a == b),
        "renban" => {
            let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (a, b))).map(|(a, b)| (cells[a], cells[b]));
            each(pairs.collect(), &|a, b| a != b && (a - b).abs() < count as i32)
        }
        "arrow" => {
            let head = cells_in(&constraint["head"]).into_iter().rev().zip([-1, -10, -100]);
            vec![sum(ones(&cells, 1).into_iter().chain(head).collect(), 0)]
        }
        "little_killer" => vec![sum(ones(&cells, 1), value)],
        "between" => {
            let inside = |&cell: &usize| {
                machine(&[cells[0], cell, cells[count - 1]], |[first, middle, _], place, digit| match place {
                    0 => Some([digit, 0, 0]),
                    1 => Some([first, digit, 0]),
                    _ => ((middle - first) * (digit - middle) > 0).then_some([0; 3]),
                })
            };
            cells[1..count - 1].iter().map(inside).collect()
        }
        "region_sum" => {
            let visits: Vec<&[usize]> = cells.chunk_by(|&a, &b| region(a) == region(b)).collect();
            visits[1..].iter().map(|visit| sum([ones(visits[0], 1), ones(visit, -1)].concat(), 0)).collect()
        }
        "quadruple" => {
            let often_enough = |&wanted: &i32| {
                let times = values.iter().filter(|&&other| other == wanted).count() as i32;
                machine(&cells, move |[seen, ..], place, digit| {
                    Some([seen + i32::from(digit == wanted), 0, 0]).filter(|next| place < 3 || next[0] >= times)
                })
            };
            values.iter().map(often_enough).collect()
        }
        "sandwich" => vec![machine(&cells, move |[crusts, sum, _], place, digit| {
            let is_crust = digit == 1 || digit == size as i32;
            let next = [crusts + i32::from(is_crust), sum + if crusts == 1 && !is_crust { digit } else { 0 }, 0];
            Some(next)
                .filter(|_| if place + 1 < size { next[0] <= 2 && next[1] <= value } else { next == [2, value, 0] })
        })],
        "slow_thermometer" => each(steps, &|a, b| a <= b),
        "nabner" => each(pairs_where(&|a, b| cells.contains(&a) && cells.contains(&b)), &|a, b| (a - b).abs() > 1),
        "clone" => each((0..count / 2).map(|at| (cells[at], cells[count / 2 + at])).collect(), &|a, b| a == b),
        "entropic" | "modular" => {
            let few = (size as f64 / 3.0).round() as i32;
            let class = |digit: i32| match kind {
                "modular" => digit % 3,
                _ => i32::from(digit > size as i32 - few) - i32::from(digit <= few),
            };
            let near = cells.windows(3).map(|three| (three[0], three[2])).chain(steps);
            each(near.collect(), &|a, b| class(a) != class(b))
        }
        "double_arrow" => vec![sum([ones(&cells, 1), ones(&[cells[0], cells[count - 1]], -2)].concat(), 0)],
        "zipper" => {
            let rung = |at: usize| BTreeSet::from([at, count - 1 - at]).iter().map(|&it| cells[it]).collect::<Vec<_>>();
            (1..count.div_ceil(2)).map(|at| sum([ones(&rung(0), 1), ones(&rung(at), -1)].concat(), 0)).collect()
        }
        "lockout" => {
            let ends = [cells[0], cells[count - 1]];
            let is_out = |&cell: &usize| {
                machine(&[ends[0], cell, ends[1]], |[first, middle, _], place, digit| match place {
                    0 => Some([digit, 0, 0]),
                    1 => Some([first, digit, 0]),
                    _ => ((middle - first) * (middle - digit) > 0).then_some([0; 3]),
                })
            };
            let apart = pair(ends[0], ends[1], move |a, b| (a - b).abs() >= value);
            cells[1..count - 1].iter().map(is_out).chain([apart]).collect()
        }
        "skyscraper" => vec![machine(&cells, move |[top, seen, _], place, digit| {
            Some([top.max(digit), seen + i32::from(digit > top), 0]).filter(|next| place + 1 < size || next[1] == value)
        })],
        "x_sum" => vec![machine(&cells, move |[left, sum, _], place, digit| {
            let left = if place == 0 { digit } else { left };
            let next = if left > 0 { [left - 1, sum + digit, 0] } else { [0, sum, 0] };
            Some(next).filter(|_| if next[0] > 0 { next[1] < value } else { next[1] == value })
        })],
        "row_indexer" | "column_indexer" | "box_indexer" => {
            let line = |cell: usize| match kind {
                "row_indexer" => (cell % size) as i32,
                "column_indexer" => (cell / size) as i32,
                _ => region(cell),
            };
            let points = |&cell: &usize| {
                let group: Vec<usize> = (0..size * size).filter(|&other| line(other) == line(cell)).collect();
                let own = group.iter().position(|&other| other == cell).unwrap() as i32 + 1;
                let others = group.into_iter().zip(1..).filter(move |&(other, _)| other != cell);
                others.map(move |(other, place)| pair(cell, other, move |a, b| a != place || b == own))
            };
            cells.iter().flat_map(points).collect()
        }
        "odd" => alone((1..=16).step_by(2).collect()),
        "even" => alone((2..=16).step_by(2).collect()),
        "candidates" => alone(values),
        "minimum" | "maximum" => {
            let alike = marked_by(&[kind]).concat();
            let around =
                |&cell: &usize| (0..size * size).filter(move |&other| touch(cell, other)).map(move |it| (cell, it));
            let pairs = cells.iter().flat_map(around).filter(|(_, other)| !alike.contains(other));
            each(pairs.collect(), &|own, other| if kind == "minimum" { own < other } else { own > other })
        }
        _ => panic!("the oracle knows no {kind}"),
    }
}

impl Machine {
    pub fn accepts(&self, grid: &[u8]) -> bool {
        let mut digits = self.cells.iter().map(|&cell| i32::from(grid[cell])).enumerate();
        digits.try_fold([0; 3], |state, (place, digit)| (self.step)(state, place, digit)).is_some()
    }

    /// One path through its states is taken, and each step of it has its cell's digit.
    pub(super) fn state(&self, solver: &mut BasicSolver, holds: &[Vec<Lit>]) {
        let digits = || 1..=holds[0].len() as i32;
        if let [one, other] = self.cells[..] {
            for (first, second) in [(one, other), (other, one)] {
                for digit in digits() {
                    let fits = |&partner: &i32| {
                        let [a, b] = if first == one { [digit, partner] } else { [partner, digit] };
                        (self.step)([0; 3], 0, a).and_then(|state| (self.step)(state, 1, b)).is_some()
                    };
                    let partners = digits().filter(fits).map(|partner| holds[second][partner as usize - 1]);
                    require_one_of(solver, partners.chain([!holds[first][digit as usize - 1]]));
                }
            }
            return;
        }
        let start = variables(solver, 1)[0];
        require_one_of(solver, [start]);
        let mut layer = BTreeMap::from([([0; 3], start)]);
        for (place, &cell) in self.cells.iter().enumerate() {
            let (mut arriving, mut with_digit) = (BTreeMap::<State, Vec<Lit>>::new(), vec![Vec::new(); holds[0].len()]);
            for (&state, &is_here) in &layer {
                let mut leaving = vec![!is_here];
                for (digit, next) in
                    digits().filter_map(|digit| Some((digit as usize - 1, (self.step)(state, place, digit)?)))
                {
                    let taken = variables(solver, 1)[0];
                    require_one_of(solver, [!taken, is_here]);
                    require_one_of(solver, [!taken, holds[cell][digit]]);
                    leaving.push(taken);
                    with_digit[digit].push(taken);
                    arriving.entry(next).or_default().push(taken);
                }
                require_one_of(solver, leaving);
            }
            for (steps, &digit) in with_digit.into_iter().zip(&holds[cell]) {
                require_one_of(solver, steps.into_iter().chain([!digit]));
            }
            layer = arriving.keys().copied().zip(variables(solver, arriving.len())).collect();
            for (steps, &is_here) in arriving.values().zip(layer.values()) {
                steps.iter().for_each(|&taken| require_one_of(solver, [!taken, is_here]));
                require_one_of(solver, steps.iter().copied().chain([!is_here]));
            }
        }
    }
}
