//! Colouring. Where a digit has two places in a group, or a cell two candidates, exactly one of the two is true. Give the
//! ends of such links two colours in turn, and one colour is all true and the other all false. So a candidate that clashes
//! with both colours is false, and so is a colour that clashes with itself.

mod cluster;

use self::cluster::Cluster;
use super::Keep;
use crate::logic::{Candidate, Pattern, Position, Step, Technique, Verdict};
use crate::{Cell, Digit, GroupId};

/// Simple colouring, which follows the links of one digit.
pub fn simple(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    let clusters = position.layout().digits().iter().flat_map(|digit| clusters_of(position, digit));
    clusters.flat_map(|cluster| verdicts(position, Technique::SimpleColouring, &cluster)).find_map(keep)
}

/// 3D Medusa, which follows the links of all digits at once.
pub fn medusa(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    let clusters = Cluster::all(position.all_candidates(), |candidate @ Candidate { cell, digit }| {
        let in_cell = position.candidates(cell).without(digit).only().map(|digit| (Candidate { cell, digit }, None));
        in_cell.into_iter().chain(other_places(position, candidate)).collect()
    });
    let is_on_several_digits = |step: &Step| step.links.iter().any(|link| link.source.digit != link.target.digit);
    let steps = clusters.iter().flat_map(|cluster| verdicts(position, Technique::Medusa, cluster));
    steps.filter(is_on_several_digits).find_map(keep)
}

/// Cells that share two candidates and see each other in turn hold them in turn, so the colours hold for both digits.
pub fn remote_pair(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    let (layout, two_way) = (position.layout(), position.cells_with(2));
    let lower = |cell: Cell| Some(Candidate { cell, digit: position.candidates(cell).first()? });
    let clusters = Cluster::all(two_way.iter().filter_map(lower), |Candidate { cell, .. }| {
        let alike =
            (two_way & layout.peers(cell)).iter().filter(|&it| position.candidates(it) == position.candidates(cell));
        alike.filter_map(lower).map(|partner| (partner, None)).collect()
    });
    clusters.iter().filter(|cluster| cluster.size() >= 4).find_map(|cluster| {
        let Candidate { cell: first, digit } = cluster.of_colour(0).next()?;
        let (mut eliminations, mut witnesses) = (Vec::new(), Vec::new());
        for victim in position.present(position.candidates(first), position.empty_cells())? {
            let stand_in = Candidate { digit, ..victim };
            if let [Some(one), Some(other)] = [0, 1].map(|colour| cluster.rival(colour, stand_in, layout)) {
                eliminations.push(victim);
                witnesses.extend([one, other]);
            }
        }
        let pruned = cluster.pruned(&witnesses);
        let shown = if pruned.size() >= 4 { &pruned } else { cluster };
        keep(step(position, Technique::RemotePair, &[shown], Verdict::RemotePair, eliminations)?)
    })
}

/// Two clusters of one digit. If a colour of one clashes with a colour of the other, one of their opposites is true.
pub fn multi(position: &Position<'_>, keep: Keep<'_>) -> Option<Step> {
    position.layout().digits().iter().find_map(|digit| {
        let clusters: Vec<Cluster> = clusters_of(position, digit).iter().flat_map(Cluster::both_ways).collect();
        let pairs = (0..clusters.len()).flat_map(|one| (0..clusters.len()).map(move |other| (one, other)));
        let mut pairs = pairs.filter(|(one, other)| one / 2 != other / 2);
        pairs.find_map(|(one, other)| {
            let (one, other) = (&clusters[one], &clusters[other]);
            let bridge = clash(position, (one, 0), (other, 0))?;
            [caught, bridged, joined].iter().filter_map(|find| find(position, one, other, bridge)).find_map(&mut *keep)
        })
    })
}

/// A cluster, and one of its two colours.
type Colour<'a> = (&'a Cluster, usize);

/// Two candidates that see each other, one of each colour.
fn clash(position: &Position<'_>, one: Colour<'_>, other: Colour<'_>) -> Option<[Candidate; 2]> {
    one.0.of_colour(one.1).find_map(|own| Some([own, other.0.rival(other.1, own, position.layout())?]))
}

fn caught(position: &Position<'_>, one: &Cluster, other: &Cluster, bridge: [Candidate; 2]) -> Option<Step> {
    let (layout, second) = (position.layout(), clash(position, (one, 0), (other, 1))?);
    let (verdict, other) = (Verdict::Caught([bridge, second]), other.pruned(&[bridge[1], second[1]]));
    let places = position.end(bridge[0].digit, layout.cells()).candidates();
    let eliminations = places.filter(|&victim| one.rival(1, victim, layout).is_some()).collect();
    step(position, Technique::MultiColouring, &[one, &other], verdict, eliminations)
}

fn bridged(position: &Position<'_>, one: &Cluster, other: &Cluster, bridge: [Candidate; 2]) -> Option<Step> {
    trapped(position, [one, other], [&[(one, 1)], &[(other, 1)]], &bridge, Verdict::Bridge(bridge))
}

fn joined(position: &Position<'_>, one: &Cluster, other: &Cluster, bridge: [Candidate; 2]) -> Option<Step> {
    let bridges = [bridge, clash(position, (one, 1), (other, 1))?];
    let sides: [&[Colour<'_>]; 2] = [&[(one, 0), (other, 1)], &[(one, 1), (other, 0)]];
    trapped(position, [one, other], sides, bridges.as_flattened(), Verdict::Joined(bridges))
}

/// One of the two `sides` is true, so what sees both is false.
fn trapped(
    position: &Position<'_>,
    clusters: [&Cluster; 2],
    sides: [&[Colour<'_>]; 2],
    bridges: &[Candidate],
    verdict: Verdict,
) -> Option<Step> {
    let (layout, mut eliminations, mut witnesses) = (position.layout(), Vec::new(), bridges.to_vec());
    for victim in position.end(bridges[0].digit, layout.cells()).candidates() {
        let rival = |side: &[Colour<'_>]| side.iter().find_map(|(cluster, at)| cluster.rival(*at, victim, layout));
        if let [Some(first), Some(second)] = sides.map(rival) {
            eliminations.push(victim);
            witnesses.extend([first, second]);
        }
    }
    let [one, other] = clusters.map(|cluster| cluster.pruned(&witnesses));
    step(position, Technique::MultiColouring, &[&one, &other], verdict, eliminations)
}

fn clusters_of(position: &Position<'_>, digit: Digit) -> Vec<Cluster> {
    Cluster::all(position.end(digit, position.empty_cells()).candidates(), |it| other_places(position, it).collect())
}

/// In each group where the digit has two places, the other one.
fn other_places(
    position: &Position<'_>,
    Candidate { cell, digit }: Candidate,
) -> impl Iterator<Item = (Candidate, Option<GroupId>)> {
    position.layout().groups_of(cell).filter_map(move |group| {
        Some((Candidate { cell: position.places_in(group, digit).without(cell).only()?, digit }, Some(group.id)))
    })
}

/// The steps that follow from one cluster.
fn verdicts(position: &Position<'_>, technique: Technique, cluster: &Cluster) -> Vec<Step> {
    if cluster.size() < 4 {
        return Vec::new();
    }
    let layout = position.layout();
    let false_colour = |cluster: Cluster| {
        let wrap = cluster.of_colour(0).find_map(|own| Some(Verdict::Wrap([own, cluster.rival(0, own, layout)?])));
        let is_emptied = |&cell: &Cell| {
            position.candidates(cell).iter().all(|digit| cluster.rival(0, Candidate { cell, digit }, layout).is_some())
        };
        let emptied = || position.empty_cells().iter().filter(|_| technique == Technique::Medusa).find(is_emptied);
        let verdict = wrap.or_else(|| emptied().map(Verdict::Emptied))?;
        let step = step(position, technique, &[&cluster], verdict, cluster.of_colour(0).collect())?;
        Some(if let Verdict::Emptied(cell) = verdict { step.needs_unchanged(position, [cell]) } else { step })
    };
    let mut steps: Vec<Step> = cluster.both_ways().into_iter().filter_map(false_colour).collect();
    let (mut eliminations, mut witnesses) = (Vec::new(), Vec::new());
    for victim in position.all_candidates() {
        if let Some(one) = cluster.rival(0, victim, layout)
            && let Some(other) = cluster.rival(1, victim, layout).filter(|_| !cluster.contains(victim))
        {
            eliminations.push(victim);
            witnesses.extend([one, other]);
        }
    }
    steps.extend(step(position, technique, &[&cluster.pruned(&witnesses)], Verdict::Trap, eliminations));
    steps
}

/// Builds the step for a verdict. `None` if it eliminates nothing.
fn step(
    position: &Position<'_>,
    technique: Technique,
    clusters: &[&Cluster],
    verdict: Verdict,
    eliminations: Vec<Candidate>,
) -> Option<Step> {
    eliminations.first()?;
    let colours =
        clusters.iter().flat_map(|cluster| [0, 1].map(|colour| cluster.of_colour(colour).collect())).collect();
    let step = Step::new(technique, Pattern::Colouring { colours, verdict }).eliminating(eliminations);
    Some(clusters.iter().fold(step, |step, cluster| cluster.drawn_on(step, position)))
}
