//! A player's totals, streaks and best times.

use engine::{LevelKey, Variant};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::{Days, Ending, Streak, Summary};

/// The totals over all of a player's ended attempts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// The time played in all attempts, in milliseconds.
    pub total_time_ms: u64,
    /// The days that count for the streak of days played, in the player's time zone.
    pub days: Days,
    /// After a change of time zone: when the streak of days would have ended in the old one. It lasts at least so long.
    pub streak_kept_until: Option<Timestamp>,
    /// The series of completed attempts without a lost one, among those played on the server.
    pub win_streak: Streak,
    /// The totals for each level that was played, sorted by level.
    pub levels: Vec<LevelTally>,
    /// The variants that were played, with the most recent one last.
    pub variants: Vec<VariantTally>,
}

/// A player's totals at one level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelTally {
    /// The variant, size and difficulty.
    pub level: LevelKey,
    /// How many attempts have ended, solved or lost.
    pub played: u64,
    /// How many attempts were completed.
    pub completed: u64,
    /// The time played in the completed attempts, in milliseconds.
    pub completed_time_ms: u64,
    /// The shortest time of an attempt that could set a record, in milliseconds.
    pub best_time_ms: Option<u64>,
}

/// When a player last played a variant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VariantTally {
    /// The variant that was played.
    pub variant: Variant,
    /// When its most recent attempt ended.
    pub last_ended_at: Timestamp,
}

impl Statistics {
    /// Counts an attempt that was played on the server.
    pub fn count(&mut self, Ending { summary, may_set_record, earns_day, .. }: &Ending, zone: &TimeZone) {
        self.count_reported(summary, *earns_day, zone);
        // Within one millisecond, the attempt that the server saw last is the most recent.
        self.variants.sort_by_key(|tally| (tally.last_ended_at, tally.variant == summary.level.variant));
        self.win_streak.current = if summary.completed { self.win_streak.current.saturating_add(1) } else { 0 };
        self.win_streak.longest = self.win_streak.longest.max(self.win_streak.current);
        if *may_set_record {
            let best = &mut self.tally(summary.level).best_time_ms;
            *best = Some(best.map_or(summary.elapsed_ms, |best| best.min(summary.elapsed_ms)));
        }
    }

    /// Whether counting the attempt would set its level's best time.
    pub fn is_record(&self, Ending { summary, may_set_record, .. }: &Ending) -> bool {
        let best = self.levels.iter().find(|tally| tally.level == summary.level).and_then(|tally| tally.best_time_ms);
        *may_set_record && best.is_none_or(|best| summary.elapsed_ms < best)
    }

    /// Counts an attempt in the totals, on the day that it ended in `zone`. It leaves the win streak and the best times
    /// alone, so attempts may be reported in any order.
    pub fn count_reported(&mut self, summary: &Summary, earns_day: bool, zone: &TimeZone) {
        self.total_time_ms = self.total_time_ms.saturating_add(summary.elapsed_ms);
        if earns_day {
            let day = zone.to_datetime(summary.ended_at).date();
            self.keep_streak(summary.ended_at, zone);
            self.streak_kept_until.take_if(|_| self.days.last() < Some(day));
            self.days.add(day);
        }
        self.tally(summary.level).count(summary);
        self.note_variant(summary.level.variant, summary.ended_at);
    }

    /// Notes that the player moves away from `zone`, so that the move alone cannot end their streak of days.
    pub fn leave_zone(&mut self, zone: &TimeZone, now: Timestamp) {
        let end = self.days.last().and_then(|last| zone.to_timestamp(last.saturating_add(2.days()).into()).ok());
        self.streak_kept_until = self.streak_kept_until.max(end.filter(|&end| end > now));
    }

    /// Closes the gap that a change of time zone has opened between the streak of days and the instant `at`.
    pub fn keep_streak(&mut self, at: Timestamp, zone: &TimeZone) {
        if self.streak_kept_until.is_some_and(|until| at < until) {
            self.days.bring_up_to(zone.to_datetime(at).date());
        }
    }

    /// Merges another player's statistics into these. The current win streak is taken from whoever played last.
    pub fn join(&mut self, other: &Self) {
        let last_played = |of: &Self| of.variants.last().map(|tally| tally.last_ended_at);
        if last_played(other) > last_played(self) {
            self.win_streak.current = other.win_streak.current;
        }
        self.win_streak.longest = self.win_streak.longest.max(other.win_streak.longest);
        self.total_time_ms = self.total_time_ms.saturating_add(other.total_time_ms);
        self.days.join(&other.days);
        self.streak_kept_until = self.streak_kept_until.max(other.streak_kept_until);
        for theirs in &other.levels {
            let own = self.tally(theirs.level);
            own.played += theirs.played;
            own.completed += theirs.completed;
            own.completed_time_ms = own.completed_time_ms.saturating_add(theirs.completed_time_ms);
            own.best_time_ms = own.best_time_ms.into_iter().chain(theirs.best_time_ms).min();
        }
        other.variants.iter().for_each(|tally| self.note_variant(tally.variant, tally.last_ended_at));
    }

    /// How many attempts have ended, solved or lost.
    pub fn games_played(&self) -> u64 {
        self.levels.iter().map(|tally| tally.played).sum()
    }

    /// How many attempts were completed.
    pub fn games_completed(&self) -> u64 {
        self.levels.iter().map(|tally| tally.completed).sum()
    }

    /// The variant with the most attempts; the most recent wins a tie.
    pub fn favorite_variant(&self) -> Option<Variant> {
        let attempts = |&variant: &Variant| -> u64 {
            self.levels.iter().filter(|tally| tally.level.variant == variant).map(|tally| tally.played).sum()
        };
        self.variants.iter().map(|tally| tally.variant).max_by_key(attempts)
    }

    fn tally(&mut self, level: LevelKey) -> &mut LevelTally {
        let index = self.levels.binary_search_by_key(&level, |tally| tally.level).unwrap_or_else(|index| {
            let tally = LevelTally { level, played: 0, completed: 0, completed_time_ms: 0, best_time_ms: None };
            self.levels.insert(index, tally);
            index
        });
        &mut self.levels[index]
    }

    fn note_variant(&mut self, variant: Variant, at: Timestamp) {
        if !self.variants.iter().any(|tally| tally.variant == variant && tally.last_ended_at > at) {
            self.variants.retain(|tally| tally.variant != variant);
            let place = self.variants.partition_point(|tally| (tally.last_ended_at, tally.variant) < (at, variant));
            self.variants.insert(place, VariantTally { variant, last_ended_at: at });
        }
    }
}

impl LevelTally {
    fn count(&mut self, summary: &Summary) {
        self.played += 1;
        if summary.completed {
            self.completed += 1;
            self.completed_time_ms = self.completed_time_ms.saturating_add(summary.elapsed_ms);
        }
    }

    /// The average time of the completed attempts, in milliseconds. `None` if there are none.
    pub fn average_time_ms(&self) -> Option<u64> {
        self.completed_time_ms.checked_div(self.completed)
    }
}
