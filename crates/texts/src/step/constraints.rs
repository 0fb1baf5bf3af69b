//! Constraints: the rule as it applies in one place, and then what it rules out.

use engine::logic::{Candidate, Consequence, DeadEnd, LinkEnd, Technique};
use engine::relation::{Candidates, Detail, Reason, Stated};
use engine::{Cell, CellSet, Digit, DigitSet};

use super::clauses::numeral;
use super::draft::Draft;
use super::{Explainer, Role};

const MOST_CELLS_IN_A_PART: usize = 4;
const MOST_FORMULAS_IN_A_LIST: usize = 16;

/// What a relation is said to do.
#[derive(Clone, Copy)]
enum Claim {
    /// It takes these digits from these cells.
    Takes(DigitSet, CellSet),
    /// It cannot hold unless one of these cells has the digit.
    Needs(Digit, CellSet),
    Fails,
}

/// Whether two consequences can share a sentence, because the same relation takes the same digits in both.
fn are_alike(one: &Consequence, other: &Consequence) -> bool {
    let gist = |it: &Consequence| {
        if let &Consequence::Ruled { relation, lost, .. } = it { Some((relation, lost)) } else { None }
    };
    gist(one).is_some() && gist(one) == gist(other)
}

/// Why the relation takes these digits from these cells. Each reason comes once, with the cells that it is about.
fn reasons(
    stated: &Stated,
    known: &Candidates,
    losses: impl Iterator<Item = (Cell, DigitSet)>,
) -> Vec<(Reason, CellSet)> {
    let mut reasons: Vec<(Reason, CellSet)> = Vec::new();
    for (cell, lost) in losses {
        for reason in stated.relation.why(known, cell, lost) {
            match reasons.iter_mut().find(|(known, _)| *known == reason) {
                Some((_, cells)) => cells.insert(cell),
                None => reasons.push((reason, cell.into())),
            }
        }
    }
    reasons
}

/// A line may run through the whole grid. Its list then skips to the last, and the highlights show the rest.
fn shortened(mut formulas: Vec<String>) -> Vec<String> {
    if formulas.len() > MOST_FORMULAS_IN_A_LIST
        && let Some(last) = formulas.pop()
    {
        formulas.truncate(MOST_FORMULAS_IN_A_LIST - 2);
        formulas.push("…".into());
        formulas.push(last);
    }
    formulas
}

impl<'a> Explainer<'a> {
    pub(super) fn constraint(&mut self, relation: usize) {
        let (position, step) = (self.position, self.step);
        let stated = &position.layout().network().stated[relation];
        let by_candidates = step.technique == Technique::ConstraintCombination;
        let known = position.as_seen_by_rule(by_candidates);
        let shown = if by_candidates { stated.cells } else { CellSet::EMPTY };
        self.state_rule(relation).mark_all(shown);
        let lost_in = |cell: Cell| match step.placement {
            Some(placed) => position.candidates(cell).without(placed.digit),
            None => step.eliminations.iter().filter(|gone| gone.cell == cell).map(|gone| gone.digit).collect(),
        };
        for (reason, cells) in reasons(stated, &known, step.cells.iter().map(|&cell| (cell, lost_in(cell)))) {
            let draft = self.give_reason(reason, cells).show(stated.cells).mark_all(shown);
            cells.iter().for_each(|cell| _ = draft.mark_in(Role::False, lost_in(cell), cell));
        }
        self.conclude(if step.placement.is_some() { "constraint.left" } else { "ending.so" }).show(stated.cells);
    }

    pub(super) fn needed(&mut self, relation: usize, digit: Digit, places: CellSet) {
        let cells = self.position.layout().network().stated[relation].cells;
        self.argue(relation, &[], &[], Claim::Needs(digit, places));
        let draft = self.say("constraint.needed").digit("digit", digit).any_cell("any-cell", places).show(cells);
        draft.mark_in(Role::Key, digit, places);
        self.trapped(LinkEnd { cells: places, digit });
    }

    /// Explains a supposition that leads to a dead end. Each part keeps highlighting all that has followed so far.
    pub(super) fn supposition(&mut self, consequences: &[Consequence], end: DeadEnd) {
        let (language, mut placed) = (self.language, self.step.eliminations.clone());
        let mut gone: Vec<Candidate> = Vec::new();
        let supposed = language.is(placed[0].into());
        self.say("forcing.suppose").set("supposed", supposed).mark(Role::True, placed.clone());
        for alike in consequences.chunk_by(are_alike).flat_map(|alike| alike.chunks(MOST_CELLS_IN_A_PART)) {
            let (consequence, (digits, _)) = (alike[0], alike[0].loss());
            let losers = alike.iter().fold(CellSet::EMPTY, |cells, it| cells | it.loss().1);
            let victims = self.position.present(digits, losers).unwrap_or_default();
            let result = consequence.single().map_or_else(|| language.cannot_be(&victims), |it| language.is(it.into()));
            if let Consequence::Ruled { relation, lost, .. } = consequence {
                self.argue(relation, &placed, &gone, Claim::Takes(lost, losers));
            }
            placed.extend(consequence.single());
            gone.extend(victims);
            let draft = match consequence {
                Consequence::LastDigit(_) => self.say("forcing.last-digit"),
                Consequence::LastPlace(_, group) => self.say("forcing.last-place").groups("group", &[group]),
                Consequence::Ruled { .. } => self.last_part().extend_as("forcing.with-effects"),
                Consequence::Confined { digit, group, places, .. } => {
                    let draft = self.say("locked.home").groups("group", &[group]).digit("digit", digit);
                    draft.any_cell("any-cell", places).mark_in(Role::Key, digit, places);
                    draft.extend_as("forcing.with-effects")
                }
                Consequence::Needed { digit, relation, places, .. } => {
                    self.argue(relation, &placed, &gone, Claim::Needs(digit, places));
                    let draft = self.say("constraint.needed").digit("digit", digit).any_cell("any-cell", places);
                    draft.mark_in(Role::Key, digit, places).extend_as("forcing.with-effects")
                }
                Consequence::Pair { digits, cells, .. } => {
                    let draft = self.say("subset.naked").cells("cells", cells).digits("digits", digits);
                    draft.mark_in(Role::Key, digits, cells).extend_as("forcing.with-effects")
                }
            };
            draft.set("result", result);
            draft.mark(Role::False, gone.clone()).mark(Role::True, placed.clone());
        }
        let draft = match end {
            DeadEnd::NoDigit(cell) => {
                gone.extend(self.position.present(self.position.candidates(cell), cell.into()).unwrap_or_default());
                self.say("constraint.no-digit").cells("cell", cell)
            }
            DeadEnd::NoPlace(digit, group) => {
                let cells = self.position.layout().groups()[group].cells;
                gone.extend(self.position.present(digit, cells).unwrap_or_default());
                self.say("constraint.no-place").digit("digit", digit).groups("group", &[group])
            }
            DeadEnd::Broken { relation } => {
                self.argue(relation, &placed, &gone, Claim::Fails);
                self.last_part().extend_as("constraint.broken")
            }
        };
        draft.mark(Role::False, gone).mark(Role::True, placed);
        self.conclude("aligned.fails");
    }

    /// Within a supposition: states a relation's rule, what its cells have left, and why the `claim` follows.
    fn argue(&mut self, relation: usize, placed: &[Candidate], gone: &[Candidate], claim: Claim) {
        let (position, layout) = (self.position, self.position.layout());
        let stated = &layout.network().stated[relation];
        let is_out = |it: &Candidate| {
            let sees = |own: &Candidate| own.digit == it.digit && layout.peers(own.cell).contains(it.cell);
            gone.contains(it) || placed.iter().any(|own| sees(own) || own.cell == it.cell && own.digit != it.digit)
        };
        let mut known = position.as_seen_by_rule(true);
        let mut out = position.present(layout.digits(), stated.cells).unwrap_or_default();
        out.retain(|it| {
            is_out(it) && known.of(it.cell).has_several() && known.remove(it.cell, it.digit.into()).is_some()
        });
        let first = self.drafts.len();
        self.state_rule(relation);
        let mut so_far = Reason::new("constraint.so-far");
        if let Claim::Needs(digit, places) = claim {
            for cell in places {
                known = known.supposing(cell, layout.digits().without(digit)).unwrap_or(known);
            }
            so_far = Reason::new("constraint.without").digits(digit.into()).with("cells", Detail::Cells(places));
        }
        let left = Detail::left_in(stated.relation.cells().iter().copied(), &known);
        self.give_reason(so_far.with("left", left), CellSet::EMPTY);
        let reasons = match claim {
            Claim::Takes(lost, losers) => reasons(stated, &known, losers.iter().map(|cell| (cell, lost))),
            _ => stated.relation.why_not(&known).into_iter().map(|reason| (reason, CellSet::EMPTY)).collect(),
        };
        for (reason, losers) in reasons {
            self.give_reason(reason, losers);
        }
        for draft in &mut self.drafts[first..] {
            draft.show(stated.cells).mark_all(stated.cells);
            draft.mark(Role::False, gone.iter().chain(&out).copied()).mark(Role::True, placed.iter().copied());
        }
    }

    fn last_part(&mut self) -> &mut Draft<'a> {
        self.drafts.last_mut().expect("a part has been begun")
    }

    /// Begins a part that states the rule of the relation's constraint.
    fn state_rule(&mut self, relation: usize) -> &mut Draft<'a> {
        let (language, layout) = (self.language, self.position.layout());
        let stated = &layout.network().stated[relation];
        let (constraint, cells) = (&layout.constraints()[stated.constraint], stated.relation.cells());
        let draft = self.say(format!("kind-{}.step", constraint.kind.id)).show(stated.cells);
        let start = constraint.head.first().or(constraint.cells.first());
        for (name, cell) in [("start", start), ("first", cells.first()), ("second", cells.get(1))] {
            draft.set(name, cell.map(Cell::to_string).unwrap_or_default());
        }
        let line = layout.groups().iter().find(|group| group.cells == stated.cells);
        draft.set("line", line.map(|group| language.group(layout, group.id)).unwrap_or_default());
        language.about_constraint(constraint, layout).into_iter().for_each(|(name, text)| _ = draft.set(name, text));
        draft
    }

    /// Begins a part that gives a relation's reason for ruling digits out of the `losers`.
    fn give_reason(&mut self, Reason { message, details }: Reason, losers: CellSet) -> &mut Draft<'a> {
        let (language, draft) = (self.language, self.say(message));
        draft.cells("losers", losers).any_cell("any-loser", losers);
        for (name, detail) in details {
            match detail {
                Detail::Number(number) => draft.number(name, number),
                Detail::Cells(cells) => draft.cells(name, cells),
                Detail::Digits(digits) => draft.digits(name, digits),
                Detail::AnyDigit(digits) => draft.any_digit(name, digits),
                Detail::NoDigit(digits) => draft.set(name, language.none_of(digits.iter().map(numeral))),
                Detail::Formulas(formulas) => draft.set(name, language.list(shortened(formulas))),
                Detail::AnyFormula(formulas) => draft.set(name, language.choice(formulas)),
            };
        }
        draft
    }
}
