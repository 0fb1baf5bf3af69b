//! Renames the digits in a pattern.

use super::{Consequence, DeadEnd, Ground, Pattern, Verdict, WayOut};
use crate::{Digit, DigitSet, Relabelling};

impl Pattern {
    pub(in crate::logic) fn relabel(&mut self, names: &Relabelling) {
        let one = |digit: &mut Digit| *digit = names.apply(*digit);
        let all = |digits: &mut DigitSet| *digits = names.apply_all(*digits);
        match self {
            // Digits that are added up are never renamed.
            Self::Bare | Self::Single { .. } | Self::Cage { .. } | Self::HiddenSum { .. } => {}
            Self::Locked { digit, .. } | Self::Fish { digit, .. } | Self::StrongLinks { digit, .. } => one(digit),
            Self::Constraint { .. } => {}
            Self::Needed { digit, .. } => one(digit),
            Self::Supposition { consequences, end } => {
                for consequence in consequences {
                    match consequence {
                        Consequence::LastDigit(it) | Consequence::LastPlace(it, _) => one(&mut it.digit),
                        Consequence::Ruled { lost: digits, .. } | Consequence::Pair { digits, .. } => all(digits),
                        Consequence::Confined { digit, .. } | Consequence::Needed { digit, .. } => one(digit),
                    }
                }
                if let DeadEnd::NoPlace(digit, _) = end {
                    one(digit);
                }
            }
            Self::Subset { digits, .. } => digits.iter_mut().for_each(one),
            Self::Wing { x, y, z, .. } => [x, y, z].into_iter().for_each(one),
            Self::LargeWing { x, z, digits, .. } => {
                [x, z].into_iter().for_each(one);
                all(digits);
            }
            Self::AlignedPair { supposed, partner_digits, .. } => {
                one(&mut supposed.digit);
                all(partner_digits);
            }
            Self::Deadly { pair, extras, way_out, .. } => {
                pair.iter_mut().flatten().for_each(one);
                all(extras);
                match way_out {
                    WayOut::OneExit | WayOut::SameDigit => {}
                    WayOut::LockedDigit { digit, .. }
                    | WayOut::Diagonal { digit, .. }
                    | WayOut::Corner { digit, .. } => one(digit),
                    WayOut::NakedSet { digits, .. } | WayOut::HiddenSet { digits, .. } => all(digits),
                }
            }
            Self::Alternating { inferences, also, .. } => {
                all(also);
                for inference in inferences {
                    [&mut inference.off.digit, &mut inference.on.digit].into_iter().for_each(one);
                    if let Ground::Set(set) = &mut inference.ground {
                        all(&mut set.digits);
                    }
                }
            }
            Self::Colouring { colours, verdict } => {
                let named = match verdict {
                    Verdict::Trap | Verdict::Emptied(_) | Verdict::RemotePair => &mut [][..],
                    Verdict::Wrap(pair) | Verdict::Bridge(pair) => pair,
                    Verdict::Caught(pairs) | Verdict::Joined(pairs) => pairs.as_flattened_mut(),
                };
                colours.iter_mut().flatten().chain(named).for_each(|candidate| one(&mut candidate.digit));
            }
            Self::Blossom { digit, petals, .. } => {
                one(digit);
                for (own, set) in petals {
                    one(own);
                    all(&mut set.digits);
                }
            }
            Self::SueDeCoq { sides } => sides.iter_mut().for_each(|side| all(&mut side.digits)),
            Self::Chain { cases, .. } => cases.iter_mut().flatten().for_each(|claim| one(&mut claim.candidate.digit)),
        }
    }
}
