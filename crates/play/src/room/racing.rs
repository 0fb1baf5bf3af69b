//! What a room learns from its racers' games. News may come late, twice, or in any order.

use jiff::Timestamp;

use super::{EventType, MemberStatus, Room, Seat};
use crate::{Game, Status};

/// The progress of a racer's game. It holds no digits, so it gives nothing away.
#[derive(Clone, Copy, Debug)]
pub struct RacerNews {
    /// The game's version, by which older news is recognised.
    pub version: u64,
    /// The status of the game's attempt.
    pub status: Status,
    /// How many of the open cells hold a digit.
    pub filled: u16,
    /// How many mistakes have been counted.
    pub mistakes: u32,
    /// When the attempt ended, or `None` while it goes on.
    pub ended_at: Option<Timestamp>,
    /// Whether it was completed in less than the game's minimum time, and so gets no place.
    pub is_too_fast: bool,
    /// A number that orders games that ended in the same millisecond: the lower one finished first.
    pub played: u64,
}

impl RacerNews {
    /// The news of a game. `played` breaks ties between games that end in the same millisecond.
    pub fn of(game: &Game, played: u64) -> Self {
        let (attempt, version, filled) = (&game.attempt, game.version, game.filled());
        let (status, mistakes, ended_at) = (attempt.status, attempt.mistakes, attempt.ended_at);
        Self { version, status, filled, mistakes, ended_at, is_too_fast: game.is_too_fast(), played }
    }
}

impl Room {
    /// The seats of the members who are still racing.
    pub fn racers(&self) -> impl Iterator<Item = Seat> {
        self.seats_where(|member| self.is_race() && member.standing.status == MemberStatus::Playing)
    }

    /// Updates a racer's standing from a game that has not ended. News that is no newer than the last is ignored.
    pub fn note_progress(&mut self, seat: Seat, news: &RacerNews) {
        let member = self.member_mut(seat);
        if member.standing.status != MemberStatus::Playing || news.version <= member.game_version {
            return;
        }
        let before = member.standing;
        (member.game_version, member.standing.filled, member.standing.mistakes) =
            (news.version, news.filled, news.mistakes);
        if member.standing == before { self.touch() } else { self.announce(EventType::Progress, Some(seat)) }
    }

    /// Accepts news that is older than the last, for a game that a restored backup has set back.
    pub fn rewind_progress(&mut self, seat: Seat, news: &RacerNews) {
        if news.version < self.member(seat).game_version {
            self.member_mut(seat).game_version = 0;
            self.note_progress(seat, news);
        }
    }

    /// Updates the standings from the racers' games, with `None` for a game that was deleted.
    ///
    /// A place is never taken back, so `news` must include every game that was completed up to `known_until`. A game
    /// that was completed later is left for the next call.
    pub fn note_racers(&mut self, news: &[(Seat, Option<RacerNews>)], known_until: Timestamp) {
        let mut in_order = news.to_vec();
        in_order.sort_by_key(|(_, news)| news.map(|news| (news.ended_at, news.played)));
        for (seat, news) in in_order {
            match news {
                // This copy of the room may be older than the news, and lack the seat.
                _ if !self.racers().any(|racer| racer == seat) => {}
                Some(news) if !news.status.has_ended() => self.note_progress(seat, &news),
                Some(news) if news.status == Status::Completed && news.ended_at > Some(known_until) => {}
                _ => self.finish_racer(seat, news),
            }
        }
        self.end_if_over();
    }

    fn finish_racer(&mut self, seat: Seat, news: Option<RacerNews>) {
        let next_place = 1 + self.seats_where(|member| member.standing.place.is_some()).count() as u8;
        let (starts_at, standing) = (self.starts_at, &mut self.member_mut(seat).standing);
        standing.status = MemberStatus::GameOver;
        if let Some(news) = news {
            (standing.filled, standing.mistakes) = (news.filled, news.mistakes);
            let took = news.ended_at.zip(starts_at).map(|(end, start)| end.duration_since(start).as_millis());
            standing.elapsed_ms = took.map(|took| took.try_into().unwrap_or(0));
            if news.status == Status::Completed {
                (standing.status, standing.place) =
                    (MemberStatus::Completed, Some(next_place).filter(|_| !news.is_too_fast));
            }
        }
        self.announce(EventType::Finished, Some(seat));
    }
}
