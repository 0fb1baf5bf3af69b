//! Singles, intersections, subsets, fish and the small wings.

use engine::logic::{Candidate, Technique};
use engine::{Cell, CellSet, Digit, DigitSet, GroupId};

use super::{Explainer, Role};

impl Explainer<'_> {
    pub(super) fn naked_single(&mut self) {
        let Some(Candidate { cell, digit }) = self.step.placement else { return };
        let (values, peers) = (self.position.values(), self.position.layout().peers(cell));
        let showing = |other| peers.iter().find(|&peer| values[peer] == Some(other));
        let blockers: CellSet = self.position.layout().digits().iter().filter_map(showing).collect();
        self.conclude("single.naked").cells("cell", cell).digit("digit", digit).show(blockers);
    }

    pub(super) fn single(&mut self, group: GroupId, blockers: CellSet) {
        let Some(Candidate { cell, digit }) = self.step.placement else { return };
        let message = match self.step.technique {
            Technique::FullHouse => "single.last",
            _ if blockers.is_empty() => "single.hidden",
            _ => "single.seen",
        };
        let draft = self.conclude(message).cells("cell", cell).digit("digit", digit);
        draft.groups("group", &[group]).any_cell("any-blocker", blockers);
    }

    pub(super) fn locked(
        &mut self,
        digit: Digit,
        home: GroupId,
        crossing: Option<GroupId>,
        neighbour: Option<GroupId>,
    ) {
        let (cells, layout) = (self.cells(), self.position.layout());
        let draft = self.say("locked.home").groups("group", &[home]).digit("digit", digit);
        draft.any_cell("any-cell", cells).mark_in(Role::Key, digit, cells);
        let Some(((crossing, neighbour), placed)) = crossing.zip(neighbour).zip(self.step.placement) else {
            let draft = self.conclude(if crossing.is_some() { "locked.clears" } else { "locked.seen" });
            draft.groups("group", crossing.as_slice()).mark_in(Role::Key, digit, cells);
            return;
        };
        let ruled_out = layout.groups()[crossing].cells - cells;
        let draft = self.say("locked.crossing").groups("group", &[crossing]).digit("digit", digit);
        draft.mark_in(Role::Key, digit, cells).mark_in(Role::False, digit, ruled_out);
        let draft = self.conclude("locked.leaves").groups("group", &[neighbour]).digit("digit", digit);
        draft.cells("cell", placed.cell).mark_in(Role::False, digit, ruled_out & layout.groups()[neighbour].cells);
    }

    pub(super) fn subset(&mut self, group: GroupId, digits: DigitSet) {
        let cells = self.cells();
        let is_naked = self.step.eliminations.first().is_some_and(|victim| digits.contains(victim.digit));
        let draft = self.say(if is_naked { "subset.naked" } else { "subset.hidden" }).groups("group", &[group]);
        draft.cells("cells", cells).digits("digits", digits).mark_in(Role::Key, digits, cells);
        let draft = match self.step.placement {
            Some(Candidate { cell, digit }) => self
                .conclude("subset.direct")
                .cells("cell", cell)
                .digit("digit", digit)
                .mark_in(Role::False, digit, cells),
            None => self.conclude(if is_naked { "subset.used-up" } else { "subset.full" }),
        };
        draft.groups("group", &[group]).mark_in(Role::Key, digits, cells);
    }

    pub(super) fn fish(&mut self, digit: Digit, bases: &[GroupId], covers: &[GroupId], fins: CellSet) {
        let body = self.cells() - fins;
        if !fins.is_empty() {
            self.say("fish.fin").digit("digit", digit).cells("cells", fins).mark_in(Role::Blue, digit, fins);
        }
        let (language, layout) = (self.language, self.position.layout());
        let lines = language.list(covers.iter().map(|&id| language.group(layout, id)));
        let draft = self.say(if fins.is_empty() { "fish.bases" } else { "fish.finned" }).digit("digit", digit);
        // Only the bases are highlighted, since those are what the learner has to check.
        draft.set("covers", &lines).groups("bases", bases);
        draft.mark_in(Role::Key, digit, body).mark_in(Role::Blue, digit, fins);
        if !fins.is_empty() {
            let draft = self.say("fish.without-fin").digit("digit", digit).set("covers", &lines).show_groups(covers);
            draft.mark_in(Role::Key, digit, body).mark_in(Role::False, digit, fins);
        }
        let fin = self.position.end(digit, fins);
        let draft = self.conclude(if fins.is_empty() { "fish.covers" } else { "fish.with-fin" }).digit("digit", digit);
        draft.set("any-base", language.choice(bases.iter().map(|&id| language.group(layout, id))));
        draft.show_groups(covers).mark_in(Role::Key, digit, body).mark_in(Role::Blue, digit, fins);
        draft.link_victims((!fins.is_empty()).then_some(fin));
    }

    pub(super) fn wing(&mut self, pivot: Cell, pincers: [Cell; 2], digits: [Digit; 2], z: Digit) {
        let own = self.position.candidates(pivot);
        self.say("wing.pivot").cells("cell", pivot).any_digit("any-digit", own).mark_all(pivot);
        for (cell, digit) in pincers.into_iter().zip(digits) {
            let [supposed, lost, left] =
                [(pivot, digit), (cell, digit), (cell, z)].map(|(cell, digit)| Candidate { cell, digit });
            let draft = self.say("wing.pincer").digit("digit", digit).cells("cell", cell).digit("left", z);
            draft.mark(Role::True, [supposed, left]).mark(Role::False, [lost]);
            draft.link(supposed, lost, false).link(lost, left, true);
        }
        self.trapped(self.position.end(z, self.cells()));
    }

    pub(super) fn aligned_pair(&mut self, supposed: Candidate, partner: Cell, digits: DigitSet, excluders: CellSet) {
        let (claim, position) = (self.language.is(supposed.into()), self.position);
        let draft =
            self.say("aligned.suppose").set("supposed", claim).cells("cell", partner).any_digit("any-digit", digits);
        draft.mark(Role::True, [supposed]).mark_in(Role::False, supposed.digit, partner);
        draft.mark_in(Role::Key, digits, partner);
        for digit in digits {
            let pair = DigitSet::from(digit).with(supposed.digit);
            let Some(cell) = excluders.iter().find(|&cell| position.candidates(cell) == pair) else { continue };
            let draft =
                self.say("aligned.empties").digit("digit", digit).cells("cell", cell).mark_in(Role::False, pair, cell);
            for cause in [supposed, Candidate { cell: partner, digit }] {
                draft.mark(Role::True, [cause]).link(cause, Candidate { cell, ..cause }, false);
            }
        }
        self.conclude("aligned.fails");
    }
}
