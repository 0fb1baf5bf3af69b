//! Reading the leaderboard of a daily puzzle: the whole app's, or one club's part of it.

use play::ids::{AppId, ClubId, PlayerId};
use play::{DailyKey, LeaderboardPlace, Score};
use shapes::{DailyDate, LevelRequest, Result};

use super::Daily;
use super::record::{DAILIES, daily_owner};
use super::results::own_entry;
use crate::players::{NamedPlayer, UNAUTHORIZED, Visitor};
use crate::store::{LeaderboardEntry, LeaderboardPage, LeaderboardQuery, retry};

pub struct LeaderboardRequest {
    /// For a visitor without a key or a token.
    pub app: Option<String>,
    pub club: Option<ClubId>,
    pub date: DailyDate,
    pub level: LevelRequest,
    pub from: LeaderboardPlace,
    pub limit: usize,
}

pub struct Leaderboard {
    pub key: DailyKey,
    pub total: u64,
    pub standings: Vec<Standing>,
    pub next: Option<LeaderboardPlace>,
    pub own: Option<Standing>,
}

#[derive(Clone)]
pub struct Standing {
    /// Counts from 1.
    pub rank: u64,
    pub player: NamedPlayer,
    pub score: Score,
}

/// Which leaderboard is read, and by whom.
struct Reading<'a> {
    app: AppId,
    key: DailyKey,
    members: Option<&'a [PlayerId]>,
    query: LeaderboardQuery,
    reader: Option<NamedPlayer>,
}

impl Daily {
    pub async fn leaderboard(&self, visitor: &Visitor, request: LeaderboardRequest) -> Result<Leaderboard> {
        retry::within_deadline(async {
            let LeaderboardRequest { from, limit, .. } = request;
            let key = request.date.open_key(request.level.settle(None)?, self.records.now())?;
            let (app, reader, own) = match &visitor.player {
                Some(credential) => {
                    self.accounts
                        .read(credential, DAILIES, async |it| {
                            Ok((
                                it.app.id,
                                Some(NamedPlayer::of(it.player, &it.account, false)),
                                own_entry(it, key).await?,
                            ))
                        })
                        .await?
                }
                None if request.club.is_some() && visitor.key.is_none() => return Err(UNAUTHORIZED),
                None => (self.accounts.app_of(visitor, request.app.as_deref()).await?.id, None, None),
            };
            let club = match request.club {
                Some(id) => Some(self.clubs.member_ids(id, (app, reader.as_ref().map(|reader| reader.id))).await?),
                None => None,
            };
            let (members, query) = (club.as_deref(), LeaderboardQuery { from, limit: limit + 1, own });
            let reading = Reading { app, key, members, query, reader };
            let mut leaderboard = self.read_leaderboard(&reading).await?;
            if let Some((own, reader)) = own.zip(reading.reader.clone()).filter(|(_, reader)| reader.is_hidden) {
                self.show_to_hidden(&reading, own, reader, &mut leaderboard).await?;
            }
            leaderboard.next =
                leaderboard.standings.get(limit).map(|next| place_of(next, &leaderboard.standings, from));
            leaderboard.standings.truncate(limit);
            Ok(leaderboard)
        })
        .await
    }

    /// Gives a hidden reader's page their own row, as if it were on the leaderboard, after any that tie with it.
    async fn show_to_hidden(
        &self,
        reading: &Reading<'_>,
        own: LeaderboardEntry,
        reader: NamedPlayer,
        leaderboard: &mut Leaderboard,
    ) -> Result<()> {
        let (position, from) = (own.score.position(), reading.query.from);
        let counting = |from| self.page(reading, LeaderboardQuery { from, limit: 1, own: None });
        let rank = counting(LeaderboardPlace::after(position)).await?.before + 1;
        let standings = &mut leaderboard.standings;
        standings.iter_mut().filter(|it| it.score.position() > position).for_each(|it| it.rank += 1);
        let own = Standing { rank, player: reader, score: own.score };
        if position >= from.position {
            standings.insert(standings.partition_point(|it| it.score.position() <= position), own.clone());
        }
        (leaderboard.total, leaderboard.own) = (leaderboard.total + 1, Some(own));
        Ok(())
    }

    async fn page(&self, reading: &Reading<'_>, query: LeaderboardQuery) -> Result<LeaderboardPage> {
        let owner = daily_owner(reading.app, reading.key);
        match reading.members {
            Some(members) => {
                Ok(query.among(retry::until_answered(|| self.records.store.entries_of(owner, members)).await?))
            }
            None => retry::until_answered(|| self.records.store.leaderboard(owner, query)).await,
        }
    }

    /// Joins the names, and drops the entries of players who are gone or hidden.
    async fn read_leaderboard(&self, reading: &Reading<'_>) -> Result<Leaderboard> {
        let &Reading { app, key, query, ref reader, .. } = reading;
        loop {
            let page = self.page(reading, query).await?;
            let players = self.accounts.look_up(page.entries.iter().map(|entry| entry.player)).await?;
            let unranked = page.entries.iter().zip(&players).filter(|(_, player)| !player.is_ranked());
            let mut unranked: Vec<LeaderboardEntry> = unranked.map(|(&entry, _)| entry).collect();
            let is_hidden = reader.as_ref().is_some_and(|reader| reader.is_hidden);
            unranked.extend(query.own.filter(|_| is_hidden && page.before_own.is_some()));
            if unranked.is_empty() {
                let standing = |((before, entry), player): ((u64, LeaderboardEntry), _)| Standing {
                    rank: before + 1,
                    player,
                    score: entry.score,
                };
                let standings = (page.before..).zip(page.entries).zip(players).map(standing).collect();
                let own = page.before_own.zip(query.own).zip(reader.clone()).map(standing);
                return Ok(Leaderboard { key, total: page.total, standings, next: None, own });
            }
            self.withdraw(app, key, &unranked).await?;
        }
    }
}

/// Where `next`, one of the `standings` that were read from the place `from`, stands.
fn place_of(next: &Standing, standings: &[Standing], from: LeaderboardPlace) -> LeaderboardPlace {
    let position = next.score.position();
    let ties = standings.iter().filter(|other| other.rank < next.rank && other.score.position() == position).count();
    let earlier_ties = if from.position == position { from.skip } else { 0 };
    LeaderboardPlace { position, skip: earlier_ties.saturating_add(ties as u16) }
}
