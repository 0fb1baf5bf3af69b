//! A club's week, added up from the daily leaderboards when it is read.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use futures_util::future::try_join_all;
use jiff::ToSpan;
use jiff::civil::Date;
use play::DailyKey;
use play::ids::{ClubId, PlayerId};
use shapes::{DailyDate, LevelRequest, Result};

use super::Daily;
use super::record::{DAILIES, daily_board};
use super::results::dailies_of;
use crate::players::{NamedPlayer, Visitor};
use crate::store::{LeaderboardEntry, retry};

pub struct Week {
    /// A Monday.
    pub first_day: Date,
    pub last_day: Date,
    pub total: usize,
    /// How many standings come before these.
    pub skipped: usize,
    pub standings: Vec<WeekStanding>,
    pub own: Option<WeekStanding>,
}

pub struct WeekStanding {
    /// Counts from 1.
    pub rank: usize,
    pub player: NamedPlayer,
    pub days: u8,
    pub elapsed_ms: u64,
}

impl Daily {
    /// Gives `limit` standings after the first `skip`, or else around the reader's own.
    pub async fn week(
        &self,
        visitor: &Visitor,
        id: ClubId,
        date: DailyDate,
        level: LevelRequest,
        (skip, limit): (usize, usize),
        is_around_own: bool,
    ) -> Result<Week> {
        let (app, reader) = self.accounts.identify(visitor).await?;
        let (members, level, now): (Vec<PlayerId>, _, _) =
            (self.clubs.member_ids(id, (app, reader)).await?, level.settle(None)?, self.records.now());
        let first_day = date.on(now).saturating_sub(date.on(now).weekday().to_monday_zero_offset().days());
        let keys =
            first_day.series(1.day()).take(7).map(|date| DailyKey { date, level }).filter(|key| key.is_open(now));
        let of_day =
            async |key| retry::until_answered(|| self.records.store.entries_of(daily_board(app, key), &members)).await;
        let mut entries: Vec<_> = try_join_all(keys.clone().map(of_day)).await?.into_iter().flatten().collect();
        // The reader's results come from their own records, so that a hidden player still sees their row.
        if let Some(credential) = &visitor.player {
            entries.retain(|entry| Some(entry.player) != reader);
            let (player, dailies) =
                self.accounts.read(credential, DAILIES, async |it| Ok((it.player, dailies_of(it).await?))).await?;
            let own = dailies.scores().filter(|&(key, _)| keys.clone().any(|it| it == key));
            entries.extend(own.map(|(_, score)| LeaderboardEntry::of(player, score)));
        }
        let is_shown = |player: &NamedPlayer| player.is_ranked() || Some(player.id) == reader;
        let mut sums = BTreeMap::<PlayerId, (u8, u64)>::new();
        for entry in entries {
            let (days, elapsed_ms) = sums.entry(entry.player).or_default();
            (*days, *elapsed_ms) = (*days + 1, *elapsed_ms + u64::from(entry.score().elapsed_ms));
        }
        let mut ranking: Vec<_> = sums.into_iter().collect();
        ranking.sort_by_key(|&(_, (days, elapsed_ms))| (Reverse(days), elapsed_ms));
        loop {
            let own = ranking.iter().position(|&(player, _)| Some(player) == reader);
            let around = |own: usize| own.saturating_sub(limit / 2).min(ranking.len().saturating_sub(limit));
            let skip = own.filter(|_| is_around_own).map_or(skip, around);
            let places: Vec<usize> = (0..ranking.len()).skip(skip).take(limit).chain(own).collect();
            let players = self.accounts.look_up(places.iter().map(|&place| ranking[place].0)).await?;
            if players.iter().all(is_shown) {
                let standing = |(place, player): (usize, _)| {
                    let (_, (days, elapsed_ms)) = ranking[place];
                    WeekStanding { rank: place + 1, player, days, elapsed_ms }
                };
                let mut standings: Vec<_> = places.into_iter().zip(players).map(standing).collect();
                let (own, last_day) = (own.and_then(|_| standings.pop()), first_day.saturating_add(6.days()));
                return Ok(Week { first_day, last_day, total: ranking.len(), skipped: skip, standings, own });
            }
            ranking.retain(|&(id, _)| players.iter().all(|player| player.id != id || is_shown(player)));
        }
    }
}
