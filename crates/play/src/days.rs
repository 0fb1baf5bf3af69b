//! Sets of dates, and the streaks in them.

use jiff::ToSpan;
use jiff::civil::Date;

/// A set of days, kept as runs of consecutive days. Days may be added in any order, so a late one can join two runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days {
    /// First and last day of each run, in order, with a gap between any two.
    pub runs: Vec<(Date, Date)>,
}

/// The length of an unbroken series, such as of days played or of games won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The length of the series that is still going on, or 0.
    pub current: u32,
    /// The length of the longest series so far.
    pub longest: u32,
}

impl Days {
    /// Adds a day to the set.
    pub fn add(&mut self, day: Date) {
        self.add_run((day, day));
    }

    /// Adds all the days of another set.
    pub fn join(&mut self, other: &Self) {
        other.runs.iter().for_each(|&run| self.add_run(run));
    }

    fn add_run(&mut self, new: (Date, Date)) {
        let start = self.runs.partition_point(|&(_, last)| days_between(last, new.0) > 1);
        let end = self.runs.partition_point(|&(first, _)| days_between(new.1, first) <= 1);
        let touched = self.runs.drain(start..end);
        let joined = touched.fold(new, |(first, last), run| (first.min(run.0), last.max(run.1)));
        self.runs.insert(start, joined);
    }

    /// Moves the last run forward, so that it ends no earlier than the day before `day`.
    pub fn bring_up_to(&mut self, day: Date) {
        if let Some((first, last)) = self.runs.last_mut() {
            let gap = (days_between(*last, day) - 1).max(0).days();
            (*first, *last) = (first.saturating_add(gap), last.saturating_add(gap));
        }
    }

    /// The latest day in the set.
    pub fn last(&self) -> Option<Date> {
        self.runs.last().map(|&(_, last)| last)
    }

    /// The current and the longest run of days. A run is still current if its last day was yesterday.
    pub fn streak(&self, today: Date) -> Streak {
        let length = |&(first, last): &(Date, Date)| days_between(first, last) as u32 + 1;
        let alive = self.runs.last().filter(|&&(_, last)| days_between(last, today) <= 1);
        Streak { current: alive.map_or(0, length), longest: self.runs.iter().map(length).max().unwrap_or(0) }
    }
}

fn days_between(earlier: Date, later: Date) -> i64 {
    later.duration_since(earlier).as_hours() / 24
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use rand::prelude::*;

    use super::*;

    #[test]
    fn days_in_any_order_and_repeated_make_the_same_runs() {
        let mut rng = StdRng::seed_from_u64(1);
        let mut played = [1, 2, 3, 3, 5, 8, 9, 9, 10, 11];
        for _ in 0..100 {
            played.shuffle(&mut rng);
            let mut days = Days::default();
            played.iter().for_each(|&day| days.add(date(2026, 3, day)));
            let runs: Vec<_> = days.runs.iter().map(|(first, last)| (first.day(), last.day())).collect();
            assert_eq!(runs, [(1, 3), (5, 5), (8, 11)]);
        }
    }
}
