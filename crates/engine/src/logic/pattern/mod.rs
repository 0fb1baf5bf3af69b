//! The patterns that steps rest on, with a name for each part. Explanations are written from these.

mod relabel;
mod supposition;

pub use self::supposition::{Consequence, DeadEnd};
use super::{Candidate, Claim, LinkEnd};
use crate::{Cell, CellSet, Digit, DigitSet, GroupId};

/// The arrangement of cells and candidates that justifies a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// Nothing beyond the step's own cells.
    Bare,
    /// A cell is the last place for a digit in a group.
    Single {
        /// The group.
        group: GroupId,
        /// Filled cells whose digit rules out the group's other cells. Empty if they are not known, or do not rule out
        /// all.
        blockers: CellSet,
    },
    /// A digit's places in a group, which are the step's cells, rule it out elsewhere.
    Locked {
        /// The digit.
        digit: Digit,
        /// The group that must hold it.
        home: GroupId,
        /// A second group that holds all those places, if the step uses one.
        crossing: Option<GroupId>,
        /// A third group in which that leaves the digit one place, if the step places it.
        neighbour: Option<GroupId>,
    },
    /// The step's cells hold as many digits as there are cells.
    Subset {
        /// The group that the cells lie in.
        group: GroupId,
        /// The digits.
        digits: Vec<Digit>,
    },
    /// A digit's places in some lines lie in as many crossing lines, apart from any fins.
    Fish {
        /// The digit.
        digit: Digit,
        /// The lines that must hold it.
        bases: Vec<GroupId>,
        /// The crossing lines.
        covers: Vec<GroupId>,
        /// Its places in the `bases` that lie in none of the `covers`.
        fins: CellSet,
    },
    /// A short chain on one digit.
    StrongLinks {
        /// The digit.
        digit: Digit,
        /// The links in order. Each one's `to` sees the next one's `from`.
        links: Vec<StrongLink>,
    },
    /// An XY-Wing or XYZ-Wing: one of its cells must hold `z`.
    Wing {
        /// The cell that sees both pincers. It is `x` or `y`, or in an XYZ-Wing also `z`.
        pivot: Cell,
        /// The first is `x` or `z`, and the second `y` or `z`.
        pincers: [Cell; 2],
        /// The digit that the pivot shares with the first pincer only.
        x: Digit,
        /// The digit that the pivot shares with the second pincer only.
        y: Digit,
        /// The digit that is eliminated.
        z: Digit,
    },
    /// A WXYZ-Wing or VWXYZ-Wing: a cell with two candidates, and a set with one digit more than it has cells.
    LargeWing {
        /// The cell whose candidates are `x` and `z`.
        wing: Cell,
        /// The digit whose places in the set all see the wing.
        x: Digit,
        /// The wing's other digit, which is in the wing or in the set.
        z: Digit,
        /// The group that the set lies in.
        group: GroupId,
        /// The cells of the set.
        set: CellSet,
        /// The candidates of the set.
        digits: DigitSet,
        /// Whether the wing also sees every place for `z` in the set.
        is_doubly_linked: bool,
    },
    /// A candidate fails with every digit that a second cell could take.
    AlignedPair {
        /// The candidate that is eliminated.
        supposed: Candidate,
        /// The second cell.
        partner: Cell,
        /// The digits that the second cell could take if the candidate were true.
        partner_digits: DigitSet,
        /// Cells with two candidates, one of which each of those choices would leave empty.
        excluders: CellSet,
    },
    /// The puzzle would have two solutions unless one of the `exits` took one of the `extras`.
    Deadly {
        /// The two digits of a rectangle or loop. `None` for a bivalue universal grave.
        pair: Option<[Digit; 2]>,
        /// The pattern's cells that have further candidates.
        exits: CellSet,
        /// Those further candidates.
        extras: DigitSet,
        /// How that leads to the step's eliminations.
        way_out: WayOut,
    },
    /// A chain of alternating strong and weak links.
    Alternating {
        /// The strong links in order. Each one's `on` excludes the next one's `off`.
        inferences: Vec<Inference>,
        /// Whether the last one's `on` also excludes the first one's `off`.
        is_loop: bool,
        /// If both ends are sets: further digits for which the chain holds as it does for its first digit.
        also: DigitSet,
    },
    /// Candidates in opposite colours, which the step's links join.
    Colouring {
        /// The candidates of each colour, two colours for each cluster. Of each two, one is all true and the other all
        /// false.
        colours: Vec<Vec<Candidate>>,
        /// What the colours show.
        verdict: Verdict,
    },
    /// A death blossom: whichever candidate a cell takes, some set must hold a digit.
    Blossom {
        /// The cell whose candidates are tried.
        stem: Cell,
        /// The digit that one of the sets must hold.
        digit: Digit,
        /// Each candidate of the stem, with the set that it would force to hold the digit.
        petals: Vec<(Digit, CellsInGroup)>,
    },
    /// Overlapping cells of a line and a box, as many as the two sides have digits.
    SueDeCoq {
        /// The line's cells and digits, and then the box's.
        sides: [CellsInGroup; 2],
    },
    /// A forcing chain.
    Chain {
        /// Each case is a supposition, followed by what it leads to.
        cases: Vec<Vec<Claim>>,
        /// The group, if the cases are a digit's places in one.
        group: Option<GroupId>,
    },
    /// The step's cells are the empty cells of a cage, and must make up the rest of its sum.
    Cage {
        /// The cage.
        cage: GroupId,
        /// The cage's whole sum.
        sum: u16,
        /// What its empty cells must add up to.
        rest: i32,
        /// The sets of digits that can make up the rest. Empty if the step does not argue from them.
        combinations: Vec<DigitSet>,
        /// A digit that is in every combination, with its places, if the step uses one.
        needed: Option<(Digit, CellSet)>,
    },
    /// The rule of 45 gives the sum of the step's cells.
    HiddenSum {
        /// The groups whose total is used.
        groups: Vec<GroupId>,
        /// The total of those groups.
        sum: u16,
        /// If the step's cells lie outside the groups, the sum of the cages that cover the groups.
        covering: Option<u16>,
        /// What the step's cells must add up to.
        rest: i32,
    },
    /// A relation rules out the step's eliminations or, if the step places a digit, the cell's other candidates.
    Constraint {
        /// The relation's index in the layout.
        relation: usize,
    },
    /// A relation cannot hold unless a digit is in one of some cells.
    Needed {
        /// The relation's index in the layout.
        relation: usize,
        /// The digit.
        digit: Digit,
        /// The cells of which one holds it.
        places: CellSet,
    },
    /// Supposing that the eliminated candidate is true leads to a contradiction.
    Supposition {
        /// What follows from it, in order.
        consequences: Vec<Consequence>,
        /// The contradiction.
        end: DeadEnd,
    },
}

/// A digit's places in a group, split into two ends of which at least one holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrongLink {
    /// The group.
    pub group: GroupId,
    /// The cells of the first end.
    pub from: CellSet,
    /// The cells of the second end.
    pub to: CellSet,
}

/// Cells of one group, and the digits that they may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellsInGroup {
    /// The group.
    pub group: GroupId,
    /// The cells.
    pub cells: CellSet,
    /// The digits that they may hold.
    pub digits: DigitSet,
}

/// A strong link in a chain: if `off` is false, `on` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inference {
    /// The end that is supposed false.
    pub off: LinkEnd,
    /// The end that is then true.
    pub on: LinkEnd,
    /// Why one of the two must be true.
    pub ground: Ground,
}

impl Inference {
    /// The cells that the link rests on: those of its set if it has one, and otherwise those of its ends.
    pub fn cells(&self) -> CellSet {
        if let Ground::Set(set) = self.ground { set.cells } else { self.off.cells | self.on.cells }
    }
}

/// Why one end of an [`Inference`] must be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// The ends are the only two candidates of a cell.
    Cell,
    /// The ends are a digit's only places in this group.
    Group(GroupId),
    /// The ends are two digits of this set, which has one digit more than cells and so can lack only one.
    Set(CellsInGroup),
}

/// What a colouring shows. Where it shows a colour to be false, that colour is listed first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The eliminated candidates clash with both colours.
    Trap,
    /// The coloured cells share two candidates, so a cell that sees both colours can hold neither digit.
    RemotePair,
    /// These two candidates of the first colour clash, so that colour is false.
    Wrap([Candidate; 2]),
    /// The first colour leaves this cell no candidate.
    Emptied(Cell),
    /// These two candidates, of the first colour and the third, clash. So the second colour or the fourth is true.
    Bridge([Candidate; 2]),
    /// These pairs show that the first colour clashes with both the third and the fourth, so it is false.
    Caught([[Candidate; 2]; 2]),
    /// The first colour clashes with the third, and the second with the fourth. So the two clusters are one.
    Joined([[Candidate; 2]; 2]),
}

/// How a pattern that would allow two solutions leads to an elimination. Its exits are its cells with extra candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    /// Type 1: there is one exit, which must take an extra digit.
    OneExit,
    /// Type 2: there is one extra digit, which must be in one of the exits.
    SameDigit,
    /// Type 4: one of two exits must hold a digit of the pattern, so the other must take an extra digit.
    LockedDigit {
        /// The group in which the exits are the digit's only places.
        group: GroupId,
        /// The digit of the pattern.
        digit: Digit,
    },
    /// Type 3: the exits act as one cell with the extra digits, and form a naked set with other cells.
    NakedSet {
        /// The group that the set lies in.
        group: GroupId,
        /// The set's other cells.
        cells: CellSet,
        /// The set's digits.
        digits: DigitSet,
    },
    /// Type 3: the exits act as one place for the pattern's digits, and form a hidden set with other cells.
    HiddenSet {
        /// The group that the set lies in.
        group: GroupId,
        /// The set's other cells.
        cells: CellSet,
        /// The set's digits.
        digits: DigitSet,
    },
    /// Type 6: the exits are opposite corners, and two parallel lines have a digit only in the rectangle.
    Diagonal {
        /// The two lines.
        groups: [GroupId; 2],
        /// The digit, which the exits lose.
        digit: Digit,
    },
    /// A hidden rectangle: an exit's row and column have a digit only in the rectangle.
    Corner {
        /// The exit's row and column.
        groups: [GroupId; 2],
        /// The digit. The exit loses the other digit of the pair.
        digit: Digit,
        /// The corner opposite the exit, which has only the pair as candidates.
        opposite: Cell,
    },
}

impl Pattern {
    /// The groups and cages that the pattern lies in. The first is where a player should look.
    pub fn groups(&self) -> Vec<GroupId> {
        match self {
            Self::Bare | Self::Wing { .. } | Self::AlignedPair { .. } | Self::Colouring { .. } => Vec::new(),
            Self::Constraint { .. } | Self::Needed { .. } | Self::Supposition { .. } => Vec::new(),
            Self::Single { group, .. } | Self::Subset { group, .. } | Self::LargeWing { group, .. } => vec![*group],
            Self::Locked { home, crossing, neighbour, .. } => {
                [Some(*home), *crossing, *neighbour].into_iter().flatten().collect()
            }
            Self::Fish { bases, covers, .. } => [&bases[..], covers].concat(),
            Self::StrongLinks { links, .. } => links.iter().map(|link| link.group).collect(),
            Self::Deadly { way_out, .. } => match *way_out {
                WayOut::OneExit | WayOut::SameDigit => Vec::new(),
                WayOut::Diagonal { groups, .. } | WayOut::Corner { groups, .. } => groups.into(),
                WayOut::LockedDigit { group, .. }
                | WayOut::NakedSet { group, .. }
                | WayOut::HiddenSet { group, .. } => {
                    vec![group]
                }
            },
            Self::Alternating { inferences, .. } => {
                let group = |inference: &Inference| match inference.ground {
                    Ground::Cell => None,
                    Ground::Group(group) | Ground::Set(CellsInGroup { group, .. }) => Some(group),
                };
                inferences.iter().filter_map(group).collect()
            }
            Self::Blossom { petals, .. } => petals.iter().map(|(_, set)| set.group).collect(),
            Self::SueDeCoq { sides } => sides.map(|side| side.group).into(),
            Self::Chain { group, .. } => group.iter().copied().collect(),
            Self::Cage { cage, .. } => vec![*cage],
            Self::HiddenSum { groups, .. } => groups.clone(),
        }
    }
}
