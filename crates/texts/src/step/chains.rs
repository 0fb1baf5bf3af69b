//! Steps that are explained as a sequence of strong links: patterns of one digit, the larger wings, chains, and sets.

use engine::logic::{Candidate, CellsInGroup, Ground, Inference, LinkEnd, StrongLink};
use engine::{Cell, CellSet, Digit, DigitSet, GroupId};

use super::{Explainer, Role};

impl Explainer<'_> {
    pub(super) fn strong_links(&mut self, digit: Digit, links: &[StrongLink]) {
        let end = |cells| LinkEnd { cells, digit };
        let inference =
            |it: &StrongLink| Inference { off: end(it.from), on: end(it.to), ground: Ground::Group(it.group) };
        self.chain(&links.iter().map(inference).collect::<Vec<_>>(), false, DigitSet::EMPTY);
    }

    pub(super) fn large_wing(
        &mut self,
        wing: Cell,
        [x, z]: [Digit; 2],
        set: (GroupId, CellSet, DigitSet),
        is_loop: bool,
    ) {
        let (group, cells, digits) = set;
        let set = CellsInGroup { group, cells, digits };
        let wing = CellsInGroup { cells: wing.into(), ..set };
        let inferences = [wing.inference(self.position, z, x), set.inference(self.position, x, z)];
        self.chain(&inferences, is_loop, DigitSet::EMPTY);
    }

    pub(super) fn chain(&mut self, inferences: &[Inference], is_loop: bool, also: DigitSet) {
        let (language, position) = (self.language, self.position);
        let (Some(first), Some(last)) = (inferences.first(), inferences.last()) else { return };
        let mut cause = None;
        for inference in inferences {
            match cause.replace(inference.on) {
                None => self.say("chain.suppose").set("supposed", language.is_not(inference.off)),
                Some(cause) => {
                    let draft = self.say("chain.follows").set("result", language.is_not(inference.off));
                    draft.mark(Role::True, cause.candidates()).link(cause, inference.off, false)
                }
            };
            self.infer(inference);
        }
        if is_loop {
            return self.close_loop(inferences);
        }
        if self.step.placement.is_some() {
            self.conclude("chain.contradiction");
            return;
        }
        let of_digit = |digit| [position.end(digit, first.cells()), position.end(digit, last.cells())];
        for (index, ends) in [[first.off, last.on]].into_iter().chain(also.iter().map(of_digit)).enumerate() {
            if index > 0 {
                self.say("chain.also")
                    .digit("digit", ends[0].digit)
                    .mark(Role::Key, ends.into_iter().flat_map(LinkEnd::candidates));
            }
            let victims = self.victims_of(ends);
            let draft = self.say("chain.either").set("first", language.is(ends[0])).set("last", language.is(ends[1]));
            draft.mark(Role::Key, ends.into_iter().flat_map(LinkEnd::candidates));
            for link in self.step.links.iter().filter(|_| index == 0) {
                self.drafts.last_mut().map(|draft| draft.link(link.source, link.target, link.strong));
            }
            let draft = self.eliminate("chain.both-ways", &victims);
            draft.mark(Role::Key, ends.into_iter().flat_map(LinkEnd::candidates)).link_victims(ends);
        }
    }

    /// Goes on from the last part, which has said that `off` is false, with why `on` is then true.
    fn infer(&mut self, &Inference { off, on, ground }: &Inference) {
        let result = self.language.is(on);
        let Some(draft) = self.drafts.last_mut() else { return };
        draft.mark(Role::False, off.candidates());
        let draft = match ground {
            Ground::Cell => draft.extend_as("chain.in-cell").digit("digit", on.digit),
            Ground::Group(group) => draft.extend_as("chain.in-group").groups("group", &[group]),
            Ground::Set(CellsInGroup { group, cells, digits }) => {
                self.say("chain.set")
                    .cells("cells", cells)
                    .digits("digits", digits)
                    .show_groups(&[group])
                    .mark_all(cells);
                self.say("chain.in-set").digit("digit", off.digit).show(cells)
            }
        };
        draft.set("result", result).link(off, on, true);
        draft.mark(Role::True, on.candidates()).mark(Role::False, off.candidates());
    }

    /// The step's eliminations that both ends rule out.
    fn victims_of(&self, ends: [LinkEnd; 2]) -> Vec<Candidate> {
        let is_hit = |&victim: &Candidate| ends.iter().all(|end| end.excludes(victim, self.position.layout()));
        self.step.eliminations.iter().copied().filter(is_hit).collect()
    }

    fn close_loop(&mut self, inferences: &[Inference]) {
        let (language, position, mut untold) = (self.language, self.position, self.step.eliminations.clone());
        let pairs = || inferences.iter().zip(inferences.iter().cycle().skip(1));
        let draft = self.say("chain.loop");
        for (Inference { off, on, .. }, next) in pairs() {
            draft.link(*off, *on, true).link(*on, next.off, false);
            draft.mark(Role::Blue, on.candidates()).mark(Role::Orange, off.candidates());
        }
        let mut take =
            |is_hit: &dyn Fn(Candidate) -> bool| untold.extract_if(.., |victim| is_hit(*victim)).collect::<Vec<_>>();
        for (&Inference { off, on, ground }, next) in pairs() {
            let victims = take(&|victim| [on, next.off].iter().all(|end| end.excludes(victim, position.layout())));
            if !victims.is_empty() {
                let draft = self.eliminate("chain.loop-link", &victims);
                draft.set("first", language.is(on)).set("last", language.is(next.off));
                draft
                    .mark(Role::Blue, on.candidates())
                    .mark(Role::Orange, next.off.candidates())
                    .link_victims([on, next.off]);
            }
            let Ground::Set(set) = ground else { continue };
            let used = DigitSet::from(off.digit).with(on.digit);
            let held = |victim: Candidate| position.end(victim.digit, set.cells).excludes(victim, position.layout());
            let victims = take(&|victim| (set.digits - used).contains(victim.digit) && held(victim));
            if let Some(cell) = set.cells.first().filter(|_| !victims.is_empty()) {
                let draft = self.eliminate("chain.loop-set", &victims).cells("cell", cell).any_digit("any-digit", used);
                draft.show(set.cells).mark_in(Role::Key, set.digits - used, set.cells);
            }
        }
    }

    pub(super) fn blossom(&mut self, stem: Cell, z: Digit, petals: &[(Digit, CellsInGroup)]) {
        let (language, position) = (self.language, self.position);
        self.say("blossom.stem").cells("cell", stem).any_digit("any-digit", position.candidates(stem)).mark_all(stem);
        for &(digit, petal) in petals {
            let (inference, supposed) = (petal.inference(position, digit, z), Candidate { cell: stem, digit });
            let draft = self.say("blossom.case").set("supposed", language.is(supposed.into()));
            draft.set("result", language.is_not(inference.off)).mark(Role::True, [supposed]);
            draft.link(supposed, inference.off, false);
            self.infer(&inference);
        }
        let cells = petals.iter().fold(CellSet::EMPTY, |cells, (_, petal)| cells | petal.cells);
        self.trapped(position.end(z, cells));
        for also in self.step.eliminations.iter().map(|gone| gone.digit).collect::<DigitSet>().without(z) {
            self.say("blossom.also").digit("digit", also).mark_in(Role::Key, also, cells);
            self.trapped(position.end(also, cells));
        }
    }

    pub(super) fn sue_de_coq(&mut self, sides: [CellsInGroup; 2]) {
        let (cells, roles) = (self.cells(), [Role::Blue, Role::Orange]);
        self.say("sue-de-coq.cells").cells("cells", cells).set("total", cells.len()).mark_all(cells);
        for (CellsInGroup { group, cells, digits }, role) in sides.into_iter().zip(roles) {
            self.say("sue-de-coq.side").groups("group", &[group]).digits("digits", digits).mark_in(role, digits, cells);
        }
        self.say("sue-de-coq.full").set("total", cells.len());
        self.conclude("sue-de-coq.clears");
        for draft in self.drafts.iter_mut().rev().take(2) {
            sides.into_iter().zip(roles).for_each(|(side, role)| _ = draft.mark_in(role, side.digits, side.cells));
        }
    }
}
