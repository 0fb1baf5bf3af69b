//! Simple colouring, remote pairs, multi-colouring and Medusa.

use engine::CellSet;
use engine::logic::{Candidate, LinkEnd, Technique, Verdict};

use super::draft::Draft;
use super::{Explainer, Role};

const ROLES: [Role; 4] = [Role::Blue, Role::Orange, Role::Purple, Role::Green];
/// A part lists the coloured candidates by name only up to this many.
const MOST_NAMED: usize = 24;

impl Explainer<'_> {
    pub(super) fn colouring(&mut self, colours: &[Vec<Candidate>], verdict: Verdict) {
        let (language, position, step) = (self.language, self.position, self.step);
        let (layout, is_medusa) = (position.layout(), step.technique == Technique::Medusa);
        let Some(&first) = colours.iter().flatten().next() else { return };
        let name =
            |it: &Candidate| if is_medusa { format!("{}={}", it.cell, it.digit.value()) } else { it.cell.to_string() };
        let message = match verdict {
            Verdict::RemotePair => "colouring.of-pairs",
            _ if is_medusa => "colouring.of-all",
            _ => "colouring.of-digit",
        };
        let pair = position.candidates(first.cell);
        let draft = self.say(message).digit("digit", first.digit).digits("digits", pair);
        let paired = if verdict == Verdict::RemotePair { step.cells.iter().copied().collect() } else { CellSet::EMPTY };
        draft.mark(Role::Key, colours.concat()).mark_in(Role::Key, pair, paired);
        step.links.iter().for_each(|link| _ = draft.link(link.source, link.target, true));
        let paint = |draft: &mut Draft<'_>, shown: &[usize]| {
            for (own, role) in shown.iter().filter_map(|&colour| Some((colours.get(colour)?, ROLES[colour]))) {
                draft.mark(role, own.iter().copied());
                if verdict == Verdict::RemotePair {
                    own.iter().for_each(|it| _ = draft.mark_in(role, pair, it.cell));
                }
            }
        };
        for (index, (two, message)) in colours.chunks(2).zip(["colouring.first", "colouring.second"]).enumerate() {
            let all = two.concat();
            let draft = self.say(if all.len() <= MOST_NAMED { message } else { "colouring.many" });
            draft
                .set("one", language.list(two[0].iter().map(name)))
                .set("other", language.list(two[1].iter().map(name)));
            let own = step.links.iter().filter(|link| link.source.candidates().all(|it| all.contains(&it)));
            own.for_each(|link| _ = draft.link(link.source, link.target, true));
            paint(draft, &[2 * index, 2 * index + 1]);
        }
        if verdict != Verdict::RemotePair {
            paint(self.say("colouring.one-is-true"), &[0, 1, 2, 3]);
        }
        let clash = |draft: &mut Draft<'_>, names: [&'static str; 2], [one, other]: [Candidate; 2]| {
            draft.set(names[0], name(&one)).set(names[1], name(&other)).link(one, other, false);
        };
        let (ending, shown): (_, &[usize]) = match verdict {
            Verdict::Trap => ("colouring.trap", &[0, 1]),
            Verdict::RemotePair => ("colouring.pair", &[0, 1]),
            Verdict::Wrap(two) => {
                let draft = self.say("colouring.wrap");
                clash(draft, ["one", "other"], two);
                paint(draft, &[0, 1]);
                ("colouring.blue-is-false", &[1])
            }
            Verdict::Emptied(cell) => {
                let draft = self.say("colouring.emptied").cells("cell", cell).mark_all(cell);
                for own in position.present(layout.digits(), cell.into()).unwrap_or_default() {
                    colours[0].iter().find(|it| it.excludes(own, layout)).map(|&blue| draft.link(blue, own, false));
                }
                paint(draft, &[0, 1]);
                ("colouring.blue-is-false", &[1])
            }
            Verdict::Caught([one, other]) => {
                let draft = self.say("colouring.caught");
                clash(draft, ["one", "other"], one);
                clash(draft, ["third", "fourth"], other);
                paint(draft, &[0, 2, 3]);
                ("colouring.orange-is-true", &[1])
            }
            Verdict::Joined([one, other]) => {
                let draft = self.say("colouring.joined");
                clash(draft, ["one", "other"], one);
                clash(draft, ["third", "fourth"], other);
                paint(draft, &[0, 1, 2, 3]);
                ("colouring.either-way", &[0, 1, 2, 3])
            }
            Verdict::Bridge(two) => {
                let draft = self.say("colouring.bridge");
                clash(draft, ["one", "other"], two);
                paint(draft, &[0, 1, 2, 3]);
                ("colouring.bridged", &[1, 3])
            }
        };
        let draft = self.conclude(ending);
        paint(draft, shown);
        let victim = step.eliminations.iter().min().copied().unwrap_or(first);
        let as_victim = |&own: &Candidate| {
            if verdict == Verdict::RemotePair { Candidate { digit: victim.digit, ..own } } else { own }
        };
        let witness = |&colour: &usize| colours[colour].iter().map(as_victim).find(|own| own.excludes(victim, layout));
        draft.link_victims(
            shown.iter().filter(|_| shown.len() >= 2).filter_map(witness).map(LinkEnd::from).collect::<Vec<_>>(),
        );
    }
}
