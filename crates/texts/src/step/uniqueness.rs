//! Rectangles, loops and the universal grave.

use engine::logic::{Candidate, Technique, WayOut};
use engine::{CellSet, Digit, DigitSet};

use super::{Explainer, Role};

impl Explainer<'_> {
    pub(super) fn deadly(&mut self, pair: Option<[Digit; 2]>, exits: CellSet, extras: DigitSet, way_out: WayOut) {
        let (position, cells, pair) = (self.position, self.cells(), pair.into_iter().flatten().collect::<DigitSet>());
        // In a universal grave, a digit that is extra in one cell may be an ordinary candidate of another.
        let is_extra = |it: &Candidate| {
            !pair.is_empty()
                || position.layout().groups_of(it.cell).all(|group| position.places_in(group, it.digit).len() > 2)
        };
        let ways_out: Vec<Candidate> = position.present(extras, exits).into_iter().flatten().filter(is_extra).collect();
        let message = match self.step.technique {
            Technique::UniversalGrave => "deadly.grave",
            Technique::UniqueLoop => "deadly.loop",
            Technique::AvoidableRectangle => "deadly.avoidable",
            _ => "deadly.rectangle",
        };
        let draft = self.say(message).cells("cells", cells).digits("digits", pair).digits("extras", extras);
        draft.mark_in(Role::Key, pair, cells);
        if pair.is_empty() {
            draft.mark_all(position.empty_cells()).mark(Role::False, ways_out.clone());
            self.say("deadly.never-unique").mark(Role::False, ways_out.clone());
        }
        if matches!(
            way_out,
            WayOut::OneExit | WayOut::LockedDigit { .. } | WayOut::NakedSet { .. } | WayOut::HiddenSet { .. }
        ) {
            let draft =
                if way_out == WayOut::OneExit { self.conclude("deadly.one-exit") } else { self.say("deadly.exits") };
            draft.any_cell("any-exit", exits).any_digit("any-extra", extras).mark_in(Role::Key, pair, cells);
            draft.show(cells).mark(Role::Blue, ways_out.clone());
        }
        match way_out {
            WayOut::OneExit => {}
            WayOut::SameDigit => extras.iter().for_each(|digit| self.trapped(position.end(digit, exits))),
            WayOut::LockedDigit { group, digit } => {
                let draft = self.conclude("deadly.locked").groups("group", &[group]).digit("digit", digit);
                draft.mark_in(Role::Key, digit, exits).mark(Role::Blue, ways_out);
            }
            WayOut::NakedSet { group, cells, digits } | WayOut::HiddenSet { group, cells, digits } => {
                let is_naked = matches!(way_out, WayOut::NakedSet { .. });
                let draft = self.say(if is_naked { "deadly.naked-set" } else { "deadly.hidden-set" });
                draft.groups("group", &[group]).cells("cells", cells).digits("digits", digits);
                let set = if is_naked { cells } else { cells | exits };
                draft.mark_in(Role::Key, digits, set).mark(Role::Blue, ways_out.clone());
                self.conclude("ending.so").mark_in(Role::Key, digits, set).mark(Role::Blue, ways_out);
            }
            WayOut::Diagonal { groups, digit } | WayOut::Corner { groups, digit, .. } => {
                let draft = self.say("deadly.confined").groups("groups", &groups).digit("digit", digit).show(cells);
                let [one, other] = groups.map(|id| position.layout().groups()[id].cells);
                draft.mark_in(Role::Key, digit, cells & (one | other));
                let (draft, with_digit) = match way_out {
                    WayOut::Corner { opposite, .. } => {
                        let beside = (cells - exits).without(opposite);
                        let draft = self.say("deadly.corner").cells("exit", exits).cells("opposite", opposite);
                        (draft.cells("cells", beside), beside)
                    }
                    _ => (self.say("deadly.diagonal").cells("exits", exits).cells("cells", cells - exits), exits),
                };
                let other = pair.without(digit);
                draft.digit("digit", digit).digits("other", other);
                draft.mark_in(Role::True, digit, with_digit).mark_in(Role::True, other, cells - with_digit);
                self.conclude("deadly.complete").mark_in(Role::Key, pair, cells);
            }
        }
    }
}
