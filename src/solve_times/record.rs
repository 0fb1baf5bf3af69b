//! For each level, how many results fall into each narrow band of time.

use std::collections::BTreeMap;

use engine::LevelKey;
use jiff::{SignedDuration, Timestamp};
use play::Summary;
use play::ids::AppId;

use crate::store::{
    LevelFields, Lifetime, Owner, Record, RecordKey, RecordKind, Root, app_in_id, decode, encode, id_in_app, instant,
};

pub const SOLVE_TIMES: RecordKey = RecordKind::of::<Distributions>("solve-times", Lifetime::Root).key();
pub const KEPT_FOR: SignedDuration = SignedDuration::from_hours(731 * 24);

/// Each band ends this much later than it begins. The bands are stored by their numbers, so it never changes.
const BAND_RATIO: f64 = 1.02;
/// With fewer results than this, a share would be mostly chance.
const ENOUGH: u64 = 20;

pub fn times_owner(app: AppId) -> Owner {
    SOLVE_TIMES.owner(id_in_app(app, *b"__times"))
}

#[derive(Default)]
pub struct Distributions {
    pub levels: BTreeMap<LevelKey, BTreeMap<u16, u64>>,
    pub kept_until: Timestamp,
}

/// All that is under a second is in one band.
fn band_of(summary: &Summary) -> u16 {
    (summary.elapsed_ms as f64 / 1000.0).log(BAND_RATIO).ceil() as u16
}

impl Distributions {
    pub fn add(&mut self, summary: &Summary) {
        *self.levels.entry(summary.level).or_default().entry(band_of(summary)).or_default() += 1;
    }

    pub fn with(mut self, more: &Self) -> Self {
        for (&level, bands) in &more.levels {
            let own = self.levels.entry(level).or_default();
            bands.iter().for_each(|(&band, count)| *own.entry(band).or_default() += count);
        }
        self
    }

    /// The results in its own band count as equally fast.
    pub fn thousandths_slower(&self, summary: &Summary) -> Option<u16> {
        let bands = self.levels.get(&summary.level)?;
        let (all, slower): (u64, u64) =
            (bands.values().sum(), bands.range(band_of(summary) + 1..).map(|it| it.1).sum());
        (all >= ENOUGH).then(|| (slower * 1000 / all) as u16)
    }
}

impl Root for Distributions {
    fn kept_until(&self, _: Owner) -> Option<Timestamp> {
        Some(self.kept_until)
    }

    fn app(&self, owner: Owner) -> Option<AppId> {
        Some(app_in_id(owner))
    }
}

impl Record for Distributions {
    const NEWEST_VERSION: u8 = 1;

    fn write(&self) -> Vec<u8> {
        let levels = Vec::from_iter(self.levels.iter().map(|(&level, bands)| (LevelFields::of(level), bands)));
        encode(&(levels, self.kept_until.as_millisecond()))
    }

    fn read(_version: u8, fields: &[u8]) -> Option<Self> {
        let (levels, kept_until): (Vec<(LevelFields, _)>, _) = decode(fields)?;
        let levels = levels.into_iter().map(|(level, bands)| Some((level.read()?, bands))).collect::<Option<_>>()?;
        Some(Self { levels, kept_until: instant(kept_until)? })
    }
}
