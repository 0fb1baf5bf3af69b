//! The W-Wing. Two cells hold only x and z, and every place for x in some group sees one of them. They cannot both be x,
//! so one is z, and a cell that sees both is not.

use crate::logic::techniques::Keep;
use crate::logic::techniques::chains::alternating_step;
use crate::logic::{Ground, Inference, LinkEnd, Position, Step, Technique};
use crate::{Cell, CellSet, Digit};

pub fn find(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    let two_way = position.cells_with(2);
    two_way.iter().find_map(|first| {
        let pair = position.candidates(first);
        let is_alike = |&second: &Cell| second > first && position.candidates(second) == pair;
        (two_way - position.layout().peers(first)).iter().filter(is_alike).find_map(|second| {
            pair.iter().find_map(|x| bridged(position, [first, second], x, pair.without(x).only()?, keep))
        })
    })
}

fn bridged(position: &Position<'_>, [first, second]: [Cell; 2], x: Digit, z: Digit, keep: Keep<'_>) -> Option<Step> {
    let (layout, both) = (position.layout(), CellSet::from(first).with(second));
    let eliminations = position.present(z, layout.common_peers(both))?;
    layout.groups().iter().find_map(|group| {
        let places = position.places_in(group, x);
        let (near, far) = (places & layout.peers(first), places - layout.peers(first));
        if near.is_empty() || far.is_empty() || !far.is_subset(layout.peers(second)) {
            return None;
        }
        let end = |cells, digit| LinkEnd { cells, digit };
        let in_cell = |cell, off, on| Inference { off: end(cell, off), on: end(cell, on), ground: Ground::Cell };
        let bridge = Inference { off: end(near, x), on: end(far, x), ground: Ground::Group(group.id) };
        let inferences = vec![in_cell(first.into(), z, x), bridge, in_cell(second.into(), x, z)];
        keep(alternating_step(Technique::WWing, position, inferences, false).eliminating(eliminations.clone()))
    })
}
