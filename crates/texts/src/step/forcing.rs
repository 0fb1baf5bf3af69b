//! Forcing chains. Each part states one digit that follows, with the candidates that it rules out.

use engine::GroupId;
use engine::logic::{Candidate, Claim, Technique};

use super::{Explainer, Role};

impl Explainer<'_> {
    pub(super) fn forcing(&mut self, cases: &[Vec<Claim>], group: Option<GroupId>) {
        let supposed: Vec<Candidate> = cases.iter().filter_map(|case| Some(case.first()?.candidate)).collect();
        let (Some(&Candidate { cell, digit }), Some(last)) = (supposed.first(), cases.iter().flatten().last()) else {
            return;
        };
        if let Some(group) = group {
            let draft = self.say("forcing.group").groups("group", &[group]).digit("digit", digit);
            draft.any_cell("any-cell", supposed.iter().map(|it| it.cell).collect()).mark(Role::Key, supposed);
        } else if matches!(self.step.technique, Technique::CellForcingChain | Technique::DynamicCellChain) {
            let digits = self.position.candidates(cell);
            self.say("forcing.cell").cells("cell", cell).any_digit("any-digit", digits).mark_all(cell);
        }
        cases.iter().for_each(|case| self.follow(case));
        if matches!(self.step.technique, Technique::Nishio | Technique::DynamicContradictionChain) {
            let Candidate { cell, digit } = last.candidate;
            self.conclude("forcing.contradiction").cells("cell", cell).digit("digit", digit);
        } else {
            self.conclude("forcing.every-case");
        }
    }

    /// Explains one case of the chain. Each claim comes after those that it rests on.
    fn follow(&mut self, claims: &[Claim]) {
        let (language, position, layout) = (self.language, self.position, self.position.layout());
        let cause_of = |at: usize| {
            claims[..at].iter().position(|it| it.holds && it.candidate.excludes(claims[at].candidate, layout))
        };
        for (at, &Claim { candidate, holds }) in claims.iter().enumerate().filter(|&(at, claim)| at == 0 || claim.holds)
        {
            let (Candidate { cell, digit }, claim) = (candidate, language.is(candidate.into()));
            let have_fallen =
                |rivals: &Vec<Candidate>| rivals.iter().all(|&rival| claims[..at].contains(&Claim::off(rival)));
            let rivals_in =
                |id: GroupId| position.present(digit, layout.groups()[id].cells.without(cell)).unwrap_or_default();
            let in_cell = position.present(layout.digits().without(digit), cell.into()).unwrap_or_default();
            let group = layout.groups_of(cell).map(|group| group.id).find(|&id| have_fallen(&rivals_in(id)));
            let (draft, rivals) = match group {
                _ if at == 0 => {
                    let supposed = if holds { claim } else { language.is_not(candidate.into()) };
                    (self.say("forcing.suppose").set("supposed", supposed), Vec::new())
                }
                Some(group) if !have_fallen(&in_cell) => {
                    (self.say("forcing.last-place").set("result", claim).groups("group", &[group]), rivals_in(group))
                }
                _ => (self.say("forcing.last-digit").set("result", claim), in_cell),
            };
            rivals.into_iter().for_each(|rival| _ = draft.mark(Role::False, [rival]).link(rival, candidate, true));
            draft.mark(if holds { Role::True } else { Role::False }, [candidate]);
            let effects = (at + 1..claims.len()).filter(|&later| !claims[later].holds && cause_of(later) == Some(at));
            let effects: Vec<Candidate> = effects.map(|later| claims[later].candidate).collect();
            if !effects.is_empty() {
                draft.extend_as("forcing.with-effects").set("result", language.cannot_be(&effects));
                effects
                    .into_iter()
                    .for_each(|effect| _ = draft.mark(Role::False, [effect]).link(candidate, effect, false));
            }
        }
    }
}
