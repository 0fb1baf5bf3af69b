//! Reading a page of a leaderboard: the whole app's, or one club's part of it.

use play::LeaderboardPlace;
use play::ids::{AppId, ClubId, PlayerId};
use shapes::Result;

use super::{Evidence, Leaderboards};
use crate::players::{NamedPlayer, PlayerTransaction, Visitor};
use crate::store::{Leaderboard, LeaderboardEntry, LeaderboardPage, LeaderboardQuery, Record, RecordKey, retry};

pub struct PageRequest {
    pub club: Option<ClubId>,
    pub from: LeaderboardPlace,
    pub is_around_own: bool,
    pub limit: usize,
}

/// Who reads a leaderboard.
pub struct Reader {
    pub app: AppId,
    pub player: Option<NamedPlayer>,
}

pub struct Ranking {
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
    pub entry: LeaderboardEntry,
    /// Empty until [`Leaderboards::add_evidence`].
    pub evidence: Evidence,
}

impl Standing {
    fn behind(before: u64, (player, entry): (NamedPlayer, LeaderboardEntry)) -> Self {
        Self { rank: before + 1, player, entry, evidence: Evidence::default() }
    }
}

/// Which leaderboard is read, and by whom.
struct Reading<'a> {
    board: Leaderboard,
    members: Option<&'a [PlayerId]>,
    /// The reader, if they have a result.
    own: Option<(NamedPlayer, LeaderboardEntry)>,
}

impl Leaderboards {
    /// The visitor, with their record of results. `app` is for one without a key or a token.
    pub async fn reader<R: Record + Default>(
        &self,
        visitor: &Visitor,
        app: Option<&str>,
        results: RecordKey,
    ) -> Result<(Reader, R)> {
        let Some(credential) = &visitor.player else {
            return Ok((Reader { app: self.accounts.app_of(visitor, app).await?.id, player: None }, R::default()));
        };
        let look = async |it: &mut PlayerTransaction<'_>| {
            let reader = Reader { app: it.app.id, player: Some(NamedPlayer::of(it.player, &it.account, false)) };
            Ok((reader, it.get(results).await?.unwrap_or_default()))
        };
        self.accounts.read(credential, results, look).await
    }

    /// `own` makes the entry of the reader's result, if they have one.
    pub async fn read(
        &self,
        board: Leaderboard,
        Reader { app, player }: Reader,
        own: impl FnOnce(PlayerId) -> Option<LeaderboardEntry>,
        PageRequest { club, from, is_around_own, limit }: PageRequest,
    ) -> Result<Ranking> {
        retry::within_deadline(async {
            let members = match club {
                Some(id) => Some(self.clubs.member_ids(id, (app, player.as_ref().map(|it| it.id))).await?),
                None => None,
            };
            let own = player.and_then(|player| own(player.id).map(|entry| (player, entry)));
            let own_entry = own.as_ref().map(|&(_, entry)| entry);
            let reading = Reading { board, members: members.as_deref(), own };
            let mut query = LeaderboardQuery { from, preceding: 0, limit: limit + 1, own: own_entry };
            if let Some(own) = own_entry.filter(|_| is_around_own) {
                (query.from, query.preceding) = self.start_around(&reading, own, limit).await?;
            }
            let mut ranking = self.named_page(&reading, query).await?;
            if let Some(own) = reading.own.clone().filter(|(reader, _)| reader.is_hidden) {
                self.show_to_hidden(&reading, query.from, own, &mut ranking).await?;
            }
            ranking.next = ranking.standings.get(limit).map(|next| place_of(next, &ranking.standings, query.from));
            ranking.standings.truncate(limit);
            Ok(ranking)
        })
        .await
    }

    /// Where a page starts that has `own` in its middle, or is the last full one.
    async fn start_around(
        &self,
        reading: &Reading<'_>,
        own: LeaderboardEntry,
        limit: usize,
    ) -> Result<(LeaderboardPlace, usize)> {
        let from = LeaderboardPlace { position: own.position, skip: 0 };
        let page = self.page(reading, LeaderboardQuery { from, own: Some(own), ..LeaderboardQuery::default() }).await?;
        let before_own = match page.before_own {
            Some(before_own) => before_own,
            None => self.count_up_to(reading, own).await?,
        };
        let from_own_on = page.total.saturating_sub(before_own) + u64::from(page.before_own.is_none());
        let wanted = (limit / 2).max(limit.saturating_sub(from_own_on.max(1) as usize));
        let ties = before_own.saturating_sub(page.before) as usize;
        let skip = ties.saturating_sub(wanted).try_into().unwrap_or(u16::MAX);
        Ok((LeaderboardPlace { skip, ..from }, wanted.saturating_sub(ties)))
    }

    /// How many entries are better than this one, or tie with it.
    async fn count_up_to(&self, reading: &Reading<'_>, entry: LeaderboardEntry) -> Result<u64> {
        let from = LeaderboardPlace::after(entry.position);
        Ok(self.page(reading, LeaderboardQuery { from, ..LeaderboardQuery::default() }).await?.before)
    }

    /// Gives a hidden reader's page their own row, as if it were on the leaderboard, after any that tie with it.
    async fn show_to_hidden(
        &self,
        reading: &Reading<'_>,
        from: LeaderboardPlace,
        (player, entry): (NamedPlayer, LeaderboardEntry),
        ranking: &mut Ranking,
    ) -> Result<()> {
        let own = Standing::behind(self.count_up_to(reading, entry).await?, (player, entry));
        let standings = &mut ranking.standings;
        standings.iter_mut().filter(|it| it.entry.position > entry.position).for_each(|it| it.rank += 1);
        if entry.position >= from.position {
            standings.insert(standings.partition_point(|it| it.entry.position <= entry.position), own.clone());
        }
        (ranking.total, ranking.own) = (ranking.total + 1, Some(own));
        Ok(())
    }

    async fn page(
        &self,
        &Reading { board, members, .. }: &Reading<'_>,
        query: LeaderboardQuery,
    ) -> Result<LeaderboardPage> {
        match members {
            Some(members) => {
                Ok(query.among(retry::until_answered(|| self.records.store.entries_of(board, members)).await?))
            }
            None => retry::until_answered(|| self.records.store.leaderboard(board, query)).await,
        }
    }

    /// Joins the names, and drops the entries of players who are gone or hidden.
    async fn named_page(&self, reading: &Reading<'_>, query: LeaderboardQuery) -> Result<Ranking> {
        loop {
            let page = self.page(reading, query).await?;
            let players = self.accounts.look_up(page.entries.iter().map(|entry| entry.player)).await?;
            let own = page.before_own.zip(reading.own.clone());
            let standing = |(before, row)| Standing::behind(before, row);
            let standings = Vec::from_iter((page.before..).zip(players.into_iter().zip(page.entries)).map(standing));
            let own = own.map(standing);
            let unranked = standings.iter().chain(&own).filter(|it| !it.player.is_ranked());
            let unranked = Vec::from_iter(unranked.map(|it| it.entry));
            if unranked.is_empty() {
                return Ok(Ranking { total: page.total, standings, next: None, own });
            }
            Box::pin(self.withdraw_unranked(reading.board, &unranked)).await?;
        }
    }
}

/// Where `next`, one of the `standings` that were read from the place `from`, stands.
fn place_of(next: &Standing, standings: &[Standing], from: LeaderboardPlace) -> LeaderboardPlace {
    let position = next.entry.position;
    let ties = standings.iter().filter(|other| other.rank < next.rank && other.entry.position == position).count();
    let earlier_ties = if from.position == position { from.skip } else { 0 };
    LeaderboardPlace { position, skip: earlier_ties.saturating_add(ties as u16) }
}
