//! Whose job is next: origins take turns, and so do the players within one.

use std::collections::{BTreeMap, VecDeque};

use play::ids::PlayerId;

use super::caller::Origin;

const MOST_WAITING_OF_AN_ORIGIN: usize = 256;
/// Beyond this many in all, only an origin with nothing waiting gets in.
const MOST_WAITING: usize = 4096;

pub struct Schedule<Job> {
    /// The next in turn comes first.
    lines: VecDeque<Line<Job>>,
    /// How many jobs of one origin may run at once.
    most_running: usize,
    arrivals: u64,
}

struct Line<Job> {
    origin: Origin,
    running: usize,
    /// By round, and then by arrival. A player has one job in a round.
    jobs: BTreeMap<(u64, u64), (Option<PlayerId>, Job)>,
}

impl<Job> Schedule<Job> {
    pub fn new(most_running: usize) -> Self {
        Self { lines: VecDeque::new(), most_running, arrivals: 0 }
    }

    /// `None` if the origin has too much waiting.
    pub fn add(&mut self, origin: Origin, player: Option<PlayerId>, job: Job) -> Option<()> {
        let is_crowded = self.lines.iter().map(|line| line.jobs.len()).sum::<usize>() >= MOST_WAITING;
        let place = self.lines.iter().position(|line| line.origin == origin).unwrap_or_else(|| {
            self.lines.push_back(Line { origin, running: 0, jobs: BTreeMap::new() });
            self.lines.len() - 1
        });
        let jobs = &mut self.lines[place].jobs;
        if jobs.len() >= if is_crowded { 1 } else { MOST_WAITING_OF_AN_ORIGIN } {
            return None;
        }
        let after_own = jobs.iter().rfind(|(_, (other, _))| *other == player).map(|(&(round, _), _)| round + 1);
        let round = after_own.or(jobs.keys().next().map(|&(round, _)| round)).unwrap_or(0);
        self.arrivals += 1;
        jobs.insert((round, self.arrivals), (player, job));
        Some(())
    }

    /// The next job, which counts as running until [`Self::finish`].
    pub fn start(&mut self) -> Option<(Origin, Job)> {
        let place = self.lines.iter().position(|line| !line.jobs.is_empty() && line.running < self.most_running)?;
        let mut line = self.lines.remove(place)?;
        line.running += 1;
        let next = line.jobs.pop_first().map(|(_, (_, job))| (line.origin, job));
        self.lines.push_back(line);
        next
    }

    pub fn finish(&mut self, origin: Origin) {
        self.lines.iter_mut().filter(|line| line.origin == origin).for_each(|line| line.running -= 1);
        self.lines.retain(|line| line.running > 0 || !line.jobs.is_empty());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use play::ids::AppId;

    const ORIGINS: [Origin; 2] = [Origin::App(AppId([1; 5])), Origin::App(AppId([2; 5]))];

    #[test]
    fn origins_take_turns_and_so_do_the_players_of_one() {
        let (mut schedule, [eager, other]) = (Schedule::new(9), [(); 2].map(|()| Some(PlayerId(rand::random()))));
        for (origin, player, job) in
            [(0, eager, 'a'), (0, eager, 'b'), (0, eager, 'c'), (0, other, 'd'), (1, None, 'e'), (1, None, 'f')]
        {
            schedule.add(ORIGINS[origin], player, job).unwrap();
        }
        assert_eq!(std::iter::from_fn(|| schedule.start()).map(|(_, job)| job).collect::<String>(), "aedfbc");
    }

    #[test]
    fn an_origin_with_a_full_line_holds_only_its_own_share_and_leaves_nothing_behind() {
        let (mut schedule, [hog, other]) = (Schedule::new(2), ORIGINS);
        assert_eq!((0..1000).filter_map(|_| schedule.add(hog, None, ())).count(), MOST_WAITING_OF_AN_ORIGIN);
        assert_eq!(std::iter::from_fn(|| schedule.start()).count(), 2);
        schedule.add(other, None, ()).unwrap();
        assert_eq!(schedule.start(), Some((other, ())));
        [hog, hog, other].into_iter().for_each(|origin| schedule.finish(origin));
        while let Some((origin, ())) = schedule.start() {
            schedule.finish(origin);
        }
        assert!(schedule.lines.is_empty());
    }
}
