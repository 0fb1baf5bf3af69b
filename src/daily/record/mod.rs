//! What is stored about daily puzzles: the puzzle with its leaderboard, and two records of each player.

mod calendar;
mod dailies;
pub mod puzzle;

use jiff::Timestamp;
use jiff::civil::Date;
use play::ids::AppId;
use play::{Calendar, Dailies, DailyKey};

use self::puzzle::DailyPuzzle;
use crate::store::{Leaderboard, Lifetime, Owner, RecordKey, RecordKind, Root, app_in_id, id_in_app};

pub const DAILY_PUZZLE: RecordKey = RecordKind::of::<DailyPuzzle>("puzzle", Lifetime::Root).key();
pub const DAILIES: RecordKey = RecordKind::of::<Dailies>("dailies", Lifetime::WithOwner).key();
pub const CALENDAR: RecordKey = RecordKind::of::<Calendar>("calendar", Lifetime::WithOwner).key();

/// The owner of an app's daily puzzle and of its leaderboard.
pub fn daily_owner(app: AppId, DailyKey { date, level }: DailyKey) -> Owner {
    let ([high, low], month, day) = (date.year().to_be_bytes(), date.month() as u8, date.day() as u8);
    DAILY_PUZZLE.owner(id_in_app(app, [high, low, month, day, level.variant as u8, level.size, level.difficulty as u8]))
}

pub fn daily_board(app: AppId, key: DailyKey) -> Leaderboard {
    Leaderboard::of_scores(daily_owner(app, key), 0)
}

impl Root for DailyPuzzle {
    fn kept_until(&self, owner: Owner) -> Option<Timestamp> {
        let [.., high, low, month, day, _, _, _] = owner.id();
        Date::new(i16::from_be_bytes([high, low]), month as i8, day as i8).ok().map(DailyKey::closing_of)
    }

    fn app(&self, owner: Owner) -> Option<AppId> {
        Some(app_in_id(owner))
    }
}
