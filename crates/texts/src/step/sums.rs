//! Cages and the rule of 45, with every number that they add and subtract.

use engine::logic::{Candidate, Filling, Fillings};
use engine::{Cage, CellSet, Digit, DigitSet, GroupId};

use super::clauses::numeral;
use super::{Explainer, Role};

/// Up to this many ways to fill some cells are listed. Beyond that it is shorter to say why a digit is in none.
const MOST_FILLINGS: usize = 10;
/// At most this many combinations of a cage are listed. Only a cage on a large grid has more.
const MOST_COMBINATIONS: usize = 16;

impl Explainer<'_> {
    pub(super) fn cage(
        &mut self,
        cage: GroupId,
        sum: u16,
        rest: i32,
        ways: &[DigitSet],
        needed: Option<(Digit, CellSet)>,
    ) {
        let (cells, whole) = (self.cells(), self.position.layout().group_or_cage(cage).cells);
        let left = calculation([sum.into()].into_iter().chain(self.digits_at(whole)), "−", rest);
        if self.step.placement.is_some() {
            let draft = self.conclude(if whole == cells { "cage.alone" } else { "cage.last" });
            draft.cells("cell", cells).groups("cage", &[cage]).set("sum", left).show(whole);
            return;
        }
        self.say("cage.needs").groups("cage", &[cage]).cells("cells", cells).set("sum", left);
        if ways.is_empty() {
            return self.fill(rest);
        }
        let used = ways.iter().fold(DigitSet::EMPTY, |all, &way| all | way);
        let shown = ways.iter().take(MOST_COMBINATIONS).map(|&way| added(way));
        let listed = self.language.choice(shown.chain((ways.len() > MOST_COMBINATIONS).then(|| "…".into())));
        self.say("cage.ways").set("any-way", listed).show_groups(&[cage]).mark_in(Role::Key, used, cells);
        if let Some((digit, places)) = needed {
            self.say("cage.needed").digit("digit", digit).show_groups(&[cage]).mark_in(Role::Key, digit, places);
            return self.trapped(self.position.end(digit, places));
        }
        self.conclude("cage.unused").show_groups(&[cage]).mark_in(Role::Key, used, cells);
    }

    pub(super) fn hidden_sum(&mut self, groups: &[GroupId], sum: u16, covering: Option<u16>, rest: i32) {
        let (layout, cells, sum) = (self.position.layout(), self.cells(), i32::from(sum));
        let area = groups.iter().fold(CellSet::EMPTY, |area, &id| area | layout.groups()[id].cells);
        let counts = |cage: &&Cage| {
            if covering.is_some() { cage.group.cells.intersects(area) } else { cage.group.cells.is_subset(area) }
        };
        let cages: Vec<&Cage> = layout.cages().iter().filter(counts).collect();
        let caged = cages.iter().fold(CellSet::EMPTY, |all, cage| all | cage.group.cells);
        let of_cages: i32 = cages.iter().map(|cage| i32::from(cage.sum)).sum();
        let each = groups.iter().map(|_| sum / groups.len() as i32);
        self.say("forty-five.groups").groups("groups", groups).set("sum", calculation(each, "+", sum));
        let draft = self.say(if covering.is_some() { "forty-five.covering" } else { "forty-five.inside" }).show(caged);
        draft.set("sum", calculation(cages.iter().map(|cage| cage.sum.into()), "+", of_cages));
        draft.show_groups(&cages.iter().map(|cage| cage.group.id).collect::<Vec<_>>());
        let filled = (if covering.is_some() { caged - area } else { area - caged }) - cells;
        let digits = self.digits_at(filled);
        let of_digits = (!digits.is_empty()).then(|| digits.iter().sum::<i32>());
        if let Some(total) = of_digits {
            let draft =
                self.say(if covering.is_some() { "forty-five.filled-outside" } else { "forty-five.filled-inside" });
            draft.set("sum", calculation(digits, "+", total)).show(filled).show_groups(groups);
        }
        let terms = if covering.is_some() { [of_cages, sum] } else { [sum, of_cages] };
        let left = calculation(terms.into_iter().chain(of_digits), "−", rest);
        let draft = if self.step.placement.is_some() {
            self.conclude("forty-five.leaves")
        } else {
            self.say("forty-five.leaves")
        };
        draft.set("sum", left).cells("cells", cells).show_groups(groups);
        if self.step.placement.is_none() {
            self.fill(rest);
        }
    }

    /// Explains why the eliminated candidates cannot be part of any filling of the step's cells that makes `sum`.
    fn fill(&mut self, sum: i32) {
        let (cells, step) = (self.cells(), self.step);
        let fillings = Fillings::new(self.position, cells, sum);
        if fillings.exact.len() <= MOST_FILLINGS {
            let listed = self.language.choice(fillings.exact.iter().map(|it| added(it.digits.iter().copied())));
            let used = fillings.exact.iter().flat_map(|filling| placed(cells, filling));
            self.say("filling.orders").set("any-way", listed).mark(Role::Key, used);
        } else {
            for cell in cells {
                let victims: Vec<Candidate> = step.eliminations.iter().copied().filter(|it| it.cell == cell).collect();
                let sides = |&victim: &Candidate| fillings.nearest(victim).map(|side| side.is_some());
                // Digits whose sums fall into a gap are explained one by one, because each has a different gap.
                for alike in victims.chunk_by(|one, other| sides(one) == sides(other) && sides(one) != [true, true]) {
                    self.fall_short(alike, &fillings);
                }
            }
        }
        self.conclude("ending.so").show(cells);
    }

    /// Explains why candidates of one cell miss the sum: all of them too low, too high, or in a gap.
    fn fall_short(&mut self, victims: &[Candidate], fillings: &Fillings) {
        let nearest = |side: usize| victims.iter().filter_map(move |&victim| fillings.nearest(victim)[side]);
        let (low, high) = (nearest(0).max_by_key(|it| it.sum), nearest(1).min_by_key(|it| it.sum));
        let message = match (low, high) {
            (Some(_), Some(_)) => "filling.gap",
            (Some(_), None) => "filling.too-low",
            (None, Some(_)) => "filling.too-high",
            (None, None) => "filling.stuck",
        };
        let cells = self.cells();
        let draft = self.say(message).cells("cell", victims[0].cell).show(cells);
        draft.any_digit("any-digit", victims.iter().map(|it| it.digit).collect());
        for (name, filling) in [("low", low), ("high", high)].into_iter().filter_map(|(name, it)| Some((name, it?))) {
            draft.set(name, format!("{}={}", added(filling.digits.iter().copied()), filling.sum));
            draft.mark(Role::Key, placed(cells, filling));
        }
        draft.mark(Role::True, victims.iter().copied());
    }

    fn digits_at(&self, cells: CellSet) -> Vec<i32> {
        cells.iter().filter_map(|cell| Some(self.position.values()[cell]?.value().into())).collect()
    }
}

fn placed(cells: CellSet, filling: &Filling) -> impl Iterator<Item = Candidate> {
    cells.iter().zip(&filling.digits).map(|(cell, &digit)| Candidate { cell, digit })
}

/// "1+2+6"
fn added(digits: impl IntoIterator<Item = Digit>) -> String {
    digits.into_iter().map(numeral).collect::<Vec<_>>().join("+")
}

/// Writes out a calculation, as in "12−3=9". With a single term it gives only the result.
fn calculation(terms: impl IntoIterator<Item = i32>, sign: &str, result: i32) -> String {
    let terms: Vec<String> = terms.into_iter().map(|term| term.to_string()).collect();
    if terms.len() < 2 { result.to_string() } else { format!("{}={result}", terms.join(sign)) }
}
