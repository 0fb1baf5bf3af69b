//! Candidates that are joined by links of which exactly one end is true, in two colours.

use crate::logic::{Candidate, Position, Step};
use crate::{CellSet, GroupId, Layout, MAX_SIZE};

#[derive(Clone, Copy)]
struct Node {
    candidate: Candidate,
    /// 0 or 1.
    colour: usize,
    /// The earlier node that it is linked to, and the group that the link needs.
    parent: Option<(usize, Option<GroupId>)>,
    is_shown: bool,
}

#[derive(Clone)]
pub struct Cluster(Vec<Node>);

impl Cluster {
    /// Splits the candidates into clusters along the links that `partners` gives, and keeps those of two or more.
    pub fn all(
        candidates: impl Iterator<Item = Candidate>,
        partners: impl Fn(Candidate) -> Vec<(Candidate, Option<GroupId>)>,
    ) -> Vec<Self> {
        let mut coloured = [CellSet::EMPTY; MAX_SIZE];
        let mut is_new = |Candidate { cell, digit }: Candidate| {
            let before = coloured[digit.index()];
            coloured[digit.index()].insert(cell);
            !before.contains(cell)
        };
        let grow = |candidate: Candidate| {
            let mut nodes =
                is_new(candidate).then(|| vec![Node { candidate, colour: 0, parent: None, is_shown: true }])?;
            let mut index = 0;
            while let Some(&Node { candidate, colour, .. }) = nodes.get(index) {
                for (candidate, group) in partners(candidate).into_iter().filter(|&(partner, _)| is_new(partner)) {
                    nodes.push(Node { candidate, colour: 1 - colour, parent: Some((index, group)), is_shown: true });
                }
                index += 1;
            }
            (nodes.len() >= 2).then_some(Self(nodes))
        };
        candidates.filter_map(grow).collect()
    }

    /// The cluster as it is, and with its colours swapped.
    pub fn both_ways(&self) -> [Self; 2] {
        [self.clone(), Self(self.0.iter().map(|node| Node { colour: 1 - node.colour, ..*node }).collect())]
    }

    pub fn of_colour(&self, colour: usize) -> impl Iterator<Item = Candidate> {
        self.0.iter().filter(move |node| node.colour == colour && node.is_shown).map(|node| node.candidate)
    }

    pub fn size(&self) -> usize {
        self.0.iter().filter(|node| node.is_shown).count()
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self.0.iter().any(|node| node.candidate == candidate)
    }

    /// A candidate of the colour that clashes with this one.
    pub fn rival(&self, colour: usize, of: Candidate, layout: &Layout) -> Option<Candidate> {
        self.of_colour(colour).find(|own| own.excludes(of, layout))
    }

    /// The cluster with only the `witnesses` and the candidates that connect them shown.
    pub fn pruned(&self, witnesses: &[Candidate]) -> Self {
        let (mut nodes, mut below) = (self.0.clone(), vec![0; self.0.len()]);
        let all = nodes.iter().filter(|node| witnesses.contains(&node.candidate)).count();
        let mut has_top = false;
        for (index, node) in nodes.iter_mut().enumerate().rev() {
            below[index] += usize::from(witnesses.contains(&node.candidate));
            // Above the first node that has every witness below it, nothing is needed.
            node.is_shown = below[index] > 0 && !has_top;
            has_top |= below[index] == all;
            if let Some((parent, _)) = node.parent {
                below[parent] += below[index];
            }
        }
        Self(nodes)
    }

    /// Adds its cells, links and premises to the step.
    pub fn drawn_on(&self, mut step: Step, position: &Position<'_>) -> Step {
        for &Node { candidate, parent, .. } in self.0.iter().filter(|node| node.is_shown) {
            if !step.cells.contains(&candidate.cell) {
                step = step.on_cells([candidate.cell]);
            }
            let Some((parent, group)) = parent.filter(|&(parent, _)| self.0[parent].is_shown) else { continue };
            let (parent, Candidate { cell, digit }) = (self.0[parent].candidate, candidate);
            step = match group {
                Some(id) => step.needs_places(digit, &position.layout().groups()[id], position.places(digit)),
                None => step.needs_unchanged(position, [parent.cell, cell]),
            };
            step = step.linked(parent.into(), candidate.into(), true);
        }
        step
    }
}
