//! A ranked collection's leaderboards: one of totals, and one for each puzzle.

use play::RankedResult;
use play::ids::{AppId, CollectionId, GameId, PlayerId};
use shapes::Result;

use super::Collections;
use super::progress::{AllProgress, PROGRESS, Progress, progress_of};
use super::record::{
    COLLECTION, Closing, Collection, KEPT_UNTIL, collection_owner, entrants_board, puzzle_board, totals_board,
};
use super::refusals::{NOT_RANKED, no_such_index};
use crate::leaderboards::{Evidence, PageRequest, Ranking};
use crate::outbox::Task;
use crate::players::{PlayerTransaction, Visitor};
use crate::store::{LeaderboardChange, LeaderboardEntry, Transaction};

/// A player's entry among the entrants. It also stands for any entry of theirs that is to be withdrawn.
pub fn entrant(player: PlayerId) -> LeaderboardEntry {
    LeaderboardEntry { position: player.0, player, mistakes: 0 }
}

impl Progress {
    /// The player's entry for one puzzle, or else for their total.
    fn entry(&self, player: PlayerId, index: Option<u16>) -> Option<LeaderboardEntry> {
        match index {
            Some(index) => Some(LeaderboardEntry::of(player, self.puzzle(index)?.score()?)),
            None => Some(LeaderboardEntry { position: self.total()?.position(), player, mistakes: 0 }),
        }
    }

    fn evidence(&self, index: Option<u16>) -> Option<Evidence> {
        let counted = self.puzzles.iter().filter_map(|begun| begun.result()).filter(|result| !result.is_voided);
        match index {
            Some(index) => self.puzzle(index)?.result().map(Evidence::of),
            None => Some(Evidence::new(None, counted.map(|result| result.seen_ms).sum())),
        }
    }
}

impl Collections {
    /// The ranking of one puzzle, or else that of the totals. `app` is for a visitor without a key or a token.
    pub async fn leaderboard(
        &self,
        (visitor, app): (&Visitor, Option<&str>),
        name: &str,
        index: Option<u16>,
        page: PageRequest,
    ) -> Result<(Collection, Ranking)> {
        let (reader, all): (_, AllProgress) = self.leaderboards.reader(visitor, app, PROGRESS).await?;
        let collection = self.opened(reader.app, name).await?;
        let board = match index {
            _ if !collection.is_ranked => return Err(NOT_RANKED),
            Some(index) if index >= collection.puzzle_count => return Err(no_such_index(collection.puzzle_count)),
            Some(index) => puzzle_board(collection.owner(), index),
            None => totals_board(collection.owner()),
        };
        let own = |player| all.find(collection.id)?.entry(player, index);
        let mut ranking = self.leaderboards.read(board, reader, own, page).await?;
        let evidence = |all: AllProgress| all.find(collection.id)?.evidence(index);
        self.leaderboards.add_evidence(visitor, &mut ranking, PROGRESS, evidence).await?;
        Ok((collection, ranking))
    }

    /// Posts or withdraws a player's results: all of them, or those in one collection, or its total and one puzzle's.
    pub async fn update_standings(
        &self,
        player: PlayerId,
        only: Option<CollectionId>,
        index: Option<u16>,
    ) -> Result<()> {
        let ranked = |AllProgress(all)| {
            all.into_iter().filter(|it: &Progress| it.is_ranked && only.is_none_or(|only| only == it.id)).collect()
        };
        let update = async |app: AppId, progress: &Progress, is_shown: bool| {
            // The commit depends on the root, so nothing reaches a collection that has been deleted.
            let write = async |transaction: &mut Transaction| {
                if let Some(collection) =
                    transaction.get::<Collection>(COLLECTION).await?.filter(|it| it.id == progress.id)
                {
                    change_boards(transaction, &collection, (player, is_shown), progress, index);
                }
                Ok(())
            };
            self.records.write_to(collection_owner(app, &progress.name), COLLECTION, write).await
        };
        self.leaderboards.update(player, PROGRESS, ranked, update).await
    }
}

/// Gives the result of this game as it was before, if it is one in a collection.
pub async fn void_result(transaction: &mut PlayerTransaction<'_>, game: GameId) -> Result<Option<RankedResult>> {
    let mut all = progress_of(transaction).await?;
    let mut begun = all.0.iter_mut().flat_map(|Progress { id, puzzles, .. }| puzzles.iter_mut().map(|it| (*id, it)));
    let Some((id, begun)) = begun.find(|(_, it)| it.result().is_some_and(|result| result.game == game)) else {
        return Ok(None);
    };
    let before = begun.result();
    begun.void();
    transaction.posts.tasks.push(Task::UpdateStandings(id, begun.index));
    transaction.keep(PROGRESS, &all);
    Ok(before)
}

fn change_boards(
    transaction: &mut Transaction,
    collection: &Collection,
    (player, is_shown): (PlayerId, bool),
    progress: &Progress,
    only: Option<u16>,
) {
    let (owner, withdraw) = (transaction.owner, LeaderboardChange::Withdraw(entrant(player)));
    let post = |entry: Option<LeaderboardEntry>| {
        entry.filter(|_| is_shown).map(|entry| LeaderboardChange::Post { entry, expires_at: KEPT_UNTIL })
    };
    let has_void = progress.puzzles.iter().any(|begun| begun.result().is_some_and(|result| result.is_voided));
    for index in progress.puzzles.iter().map(|begun| begun.index).filter(|&index| only.is_none_or(|it| it == index)) {
        // While a collection is open, a result goes only by being voided. Afterwards a merge can exchange them.
        if !is_shown || has_void || collection.has_closed(transaction.now) {
            transaction.change_board(puzzle_board(owner, index), withdraw);
        }
        if let Some(post) = post(progress.entry(player, Some(index))) {
            transaction.change_board(puzzle_board(owner, index), post);
        }
    }
    // Without a voided result a total only ever improves, so of two posts that overtake each other the later stays.
    if !is_shown || has_void {
        transaction.change_board(totals_board(owner), withdraw);
    }
    if let Some(post) = post(progress.entry(player, None)) {
        transaction.change_board(totals_board(owner), post);
    }
    let entry = (collection.closing != Closing::Final).then_some(entrant(player));
    transaction.change_board(entrants_board(owner), post(entry).unwrap_or(withdraw));
    if !is_shown {
        transaction.make_room();
    }
}
