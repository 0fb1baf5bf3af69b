//! What a step saw, with a name for each part. Its text is made from this.

mod relabel;
mod supposition;

pub use self::supposition::{Consequence, DeadEnd};
use super::{Candidate, Claim, LinkEnd};
use crate::{Cell, CellSet, Digit, DigitSet, GroupId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// Nothing beyond the step's own cells.
    Bare,
    /// A last place in `group`. `blockers` show the digit to all its other cells, where that is known.
    Single { group: GroupId, blockers: CellSet },
    /// The digit's places in `home`, which are the step's cells. They may all lie in `crossing` too,
    /// and that may leave the digit one place in `neighbour`.
    Locked { digit: Digit, home: GroupId, crossing: Option<GroupId>, neighbour: Option<GroupId> },
    /// As many digits as the step has cells.
    Subset { group: GroupId, digits: Vec<Digit> },
    /// The `fins` are the places in the `bases` that lie in none of the `covers`.
    Fish { digit: Digit, bases: Vec<GroupId>, covers: Vec<GroupId>, fins: CellSet },
    /// Each link's `to` sees the next one's `from`.
    StrongLinks { digit: Digit, links: Vec<StrongLink> },
    /// The first pincer is `x` or `z`, and the second `y` or `z`.
    Wing { pivot: Cell, pincers: [Cell; 2], x: Digit, y: Digit, z: Digit },
    /// `wing` is `x` or `z`, and sees every `x` of `set`; every `z` too if it is doubly linked.
    LargeWing { wing: Cell, x: Digit, z: Digit, group: GroupId, set: CellSet, digits: DigitSet, is_doubly_linked: bool },
    /// With any of `partner_digits` in `partner`, `supposed` would empty one of the `excluders`.
    AlignedPair { supposed: Candidate, partner: Cell, partner_digits: DigitSet, excluders: CellSet },
    /// There would be two solutions unless one of the `exits` took one of the `extras`.
    /// A loop is on a `pair` of digits; a grave has none.
    Deadly { pair: Option<[Digit; 2]>, exits: CellSet, extras: DigitSet, way_out: WayOut },
    /// Each inference's `on` excludes the next one's `off`, and in a loop the last excludes the first. Where both ends are
    /// sets, the chain holds for the digits `also` as it does for the one that it starts from.
    Alternating { inferences: Vec<Inference>, is_loop: bool, also: DigitSet },
    /// Of the first two `colours` one is all true and the other all false, and so of the next two. The step's links join
    /// opposite colours.
    Colouring { colours: Vec<Vec<Candidate>>, verdict: Verdict },
    /// Each candidate of the `stem` leaves a set that must hold the `digit`.
    Blossom { stem: Cell, digit: Digit, petals: Vec<(Digit, CellsInGroup)> },
    /// A line's and a box's cells, which overlap. There are as many cells as the two have digits.
    SueDeCoq { sides: [CellsInGroup; 2] },
    /// Each case is a supposition with what follows from it. Cases of a digit's places name their `group`.
    Chain { cases: Vec<Vec<Claim>>, group: Option<GroupId> },
    /// The step's cells add up to the `rest` of the cage's `sum`, by one of the `combinations` if it
    /// names any. All of those may need one digit, which has these places.
    Cage { cage: GroupId, sum: u16, rest: i32, combinations: Vec<DigitSet>, needed: Option<(Digit, CellSet)> },
    /// The `groups` add up to `sum`, which leaves `rest` for the step's cells. Where those stick out
    /// of the groups, `covering` is the sum of the cages that cover them.
    HiddenSum { groups: Vec<GroupId>, sum: u16, covering: Option<u16>, rest: i32 },
    /// One of the layout's relations rules out the step's victims, or all other candidates of its cell.
    Constraint { relation: usize },
    /// The relation cannot hold unless the digit is in one of these places.
    Needed { relation: usize, digit: Digit, places: CellSet },
    /// What follows if the step's victim is true.
    Supposition { consequences: Vec<Consequence>, end: DeadEnd },
}

/// The group has the digit at one end or the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrongLink {
    pub group: GroupId,
    pub from: CellSet,
    pub to: CellSet,
}

/// Cells of one group, and the digits that they may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellsInGroup {
    pub group: GroupId,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// If `off` is false, `on` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inference {
    pub off: LinkEnd,
    pub on: LinkEnd,
    pub ground: Ground,
}

impl Inference {
    pub fn cells(&self) -> CellSet {
        if let Ground::Set(set) = self.ground { set.cells } else { self.off.cells | self.on.cells }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// The cell has these two candidates.
    Cell,
    /// The digit has no other place here.
    Group(GroupId),
    /// It has one digit more than cells.
    Set(CellsInGroup),
}

/// What a colouring shows. Where a colour is false, it is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The eliminated candidates clash with both colours.
    Trap,
    /// The same for cells that share two candidates, on both of those.
    RemotePair,
    /// These two of the first colour clash.
    Wrap([Candidate; 2]),
    /// The first colour leaves this cell no candidate.
    Emptied(Cell),
    /// These two, of the first colour and the third, clash. So the second or the fourth is true.
    Bridge([Candidate; 2]),
    /// The first colour clashes with the third, and with the fourth.
    Caught([[Candidate; 2]; 2]),
    /// The first colour clashes with the third, and the second with the fourth. So the two clusters are one.
    Joined([[Candidate; 2]; 2]),
}

/// How the exits of a deadly pattern lead to an elimination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    OneExit,
    SameDigit,
    LockedDigit {
        group: GroupId,
        digit: Digit,
    },
    NakedSet {
        group: GroupId,
        cells: CellSet,
        digits: DigitSet,
    },
    HiddenSet {
        group: GroupId,
        cells: CellSet,
        digits: DigitSet,
    },
    /// The exits are opposite corners, and two parallel lines have the digit only in the rectangle.
    Diagonal {
        groups: [GroupId; 2],
        digit: Digit,
    },
    /// The one exit's row and column have the digit only in the rectangle, and the opposite corner has only the pair.
    Corner {
        groups: [GroupId; 2],
        digit: Digit,
        opposite: Cell,
    },
}

impl Pattern {
    /// The groups and cages that it lies in. The first is where to look.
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
