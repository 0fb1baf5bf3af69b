//! Who may begin a collection's puzzle, and what beginning it notes with the collection and with the player.

use async_trait::async_trait;
use engine::{Puzzle, code};
use jiff::Timestamp;
use play::ids::{AppId, GameId};
use play::{CollectionGame, CollectionKey, Contest, Game, PastAttempt};
use shapes::{Code, Result};

use super::Collections;
use super::progress::{AllProgress, BegunPuzzle, PROGRESS, Progress, progress_of};
use super::record::{
    COLLECTION, CollectedPuzzle, Collection, KEPT_UNTIL, collection_owner, entrants_board, puzzle_key,
};
use super::refusals::{CLOSED, COLLECTION_NOT_FOUND, FOR_ACCOUNTS, OUT_OF_ORDER, no_such_index, not_open_until};
use super::standings::entrant;
use crate::games::{CollectedPuzzles, SavedGame, Taken, find_game, game_key, put_game};
use crate::players::{PlayerTransaction, has_played};
use crate::store::{LeaderboardChange, unless};

/// Who wants to begin a puzzle, and when.
pub struct Entrant<'a> {
    pub progress: Option<&'a Progress>,
    pub is_signed_in: bool,
    pub at: Timestamp,
}

impl Collection {
    /// Fails if the puzzle at `index`, which has its own `opens_at`, is locked.
    pub fn check_open(&self, index: u16, opens_at: Option<Timestamp>, entrant: &Entrant<'_>) -> Result<()> {
        let opens_at = opens_at.map_or(self.opens_at, |own| own.max(self.opens_at));
        let begun = |index| entrant.progress.and_then(|progress| progress.puzzle(index));
        let is_next =
            index == 0 || begun(index).is_some() || begun(index - 1).is_some_and(|before| before.is_completed);
        if entrant.at < opens_at {
            return Err(not_open_until(opens_at));
        }
        let locks = [
            (self.has_closed(entrant.at), CLOSED),
            (self.is_signed_in_only && !entrant.is_signed_in, FOR_ACCOUNTS),
            (self.is_in_order && !is_next, OUT_OF_ORDER),
        ];
        locks.into_iter().find(|&(applies, _)| applies).map_or(Ok(()), |(_, reason)| Err(reason))
    }
}

#[async_trait(?Send)]
impl CollectedPuzzles for Collections {
    async fn take(&self, transaction: &mut PlayerTransaction<'_>, key: &CollectionKey, id: GameId) -> Result<Taken> {
        let mut all = progress_of(transaction).await?;
        let known = all.0.iter().find(|progress| progress.name == key.collection);
        if let Some((known, game)) = known.and_then(|known| Some((known.id, known.puzzle(key.index)?.game?)))
            && let Some(saved) = find_game(transaction, game).await?.filter(|it| !it.game.attempt.status.has_ended())
            && self.find(transaction.app.id, &key.collection).await?.is_some_and(|it| it.id == known)
        {
            return Ok(Taken::Unfinished(game, Box::new(saved)));
        }
        let (collection, puzzle) = self.claim(transaction, &all, key, transaction.now, |_, _| true).await?;
        let is_first = all.puzzle(collection.id, key.index).is_none()
            && !(collection.is_ranked && has_played(transaction, &puzzle, Timestamp::MIN).await?);
        if !all.0.is_empty() && all.find(collection.id).is_none() {
            let names = self.names(collection.app).await?;
            all.0.retain(|progress| names.iter().any(|it| it.name == progress.name));
        }
        all.enter(&collection).begin(key.index, transaction.now).game = Some(id);
        transaction.keep(PROGRESS, &all);
        let contest = collection.is_ranked.then_some(Contest { is_first, closes_at: collection.closes_at });
        Ok(Taken::New(Box::new(puzzle), CollectionGame { key: key.clone(), id: collection.id, contest }))
    }

    async fn note_other_game(&self, transaction: &mut PlayerTransaction<'_>, puzzle: &Puzzle) -> Result<()> {
        let (all, code) = (progress_of(transaction).await?, code::bare(puzzle));
        forfeit_ranks(transaction, &all, |_, game| code::bare(&game.puzzle) == code).await
    }

    async fn closes_at(&self, app: AppId, game: &CollectionGame) -> Result<Option<Timestamp>> {
        let collection = self.find(app, &game.key.collection).await?.filter(|it| it.id == game.id);
        Ok(collection.map_or(Some(Timestamp::UNIX_EPOCH), |it| it.closes_at))
    }
}

impl Collections {
    /// Gives the puzzle, unless it is locked for the player `at` that time or is not `wanted`. From then on it cannot
    /// change, and closing a ranked collection will find the player. So this comes before the player's own commit.
    async fn claim(
        &self,
        player: &PlayerTransaction<'_>,
        all: &AllProgress,
        &CollectionKey { ref collection, index }: &CollectionKey,
        at: Timestamp,
        wanted: impl Fn(&Collection, &Puzzle) -> bool,
    ) -> Result<(Collection, Puzzle)> {
        let (key, is_signed_in) = (puzzle_key(index), player.account.external_id().is_some());
        let claim = self.records.write_to(collection_owner(player.app.id, collection), key, async |transaction| {
            let collection: Collection = transaction.get(COLLECTION).await?.ok_or(COLLECTION_NOT_FOUND)?;
            let collected: CollectedPuzzle =
                transaction.get(key).await?.ok_or_else(|| no_such_index(collection.puzzle_count))?;
            let progress = all.find(collection.id);
            collection.check_open(index, collected.opens_at, &Entrant { progress, is_signed_in, at })?;
            if !wanted(&collection, &collected.puzzle) {
                return Err(COLLECTION_NOT_FOUND);
            }
            if !collected.is_started {
                transaction.put(key, &CollectedPuzzle { is_started: true, ..collected.clone() }, KEPT_UNTIL);
            }
            if !collection.is_in_use {
                transaction.put(COLLECTION, &Collection { is_in_use: true, ..collection.clone() }, KEPT_UNTIL);
            }
            if collection.is_ranked && progress.is_none() {
                let post = LeaderboardChange::Post { entry: entrant(player.player), expires_at: KEPT_UNTIL };
                transaction.change_board(entrants_board(transaction.owner), post);
            }
            Ok((collection, collected.puzzle))
        });
        Box::pin(claim).await
    }

    pub fn for_reports(&self) -> ReportedProgress<'_> {
        ReportedProgress { collections: self, changed: None }
    }
}

/// Takes the rank from each of the player's unfinished games of a ranked collection that `is_forfeit`.
pub async fn forfeit_ranks(
    transaction: &mut PlayerTransaction<'_>,
    all: &AllProgress,
    is_forfeit: impl Fn(&BegunPuzzle, &Game) -> bool,
) -> Result<()> {
    let begun = all.0.iter().filter(|progress| progress.is_ranked).flat_map(|progress| &progress.puzzles);
    let playing = Vec::from_iter(begun.filter_map(|begun| Some((begun, begun.game?))));
    transaction.load(&Vec::from_iter(playing.iter().map(|&(_, id)| game_key(id)))).await?;
    for (begun, id) in playing {
        let is_affected = |it: &SavedGame| !it.game.attempt.status.has_ended() && is_forfeit(begun, &it.game);
        if let Some(mut saved) = find_game(transaction, id).await?.filter(is_affected) {
            saved.game.collection.iter_mut().flat_map(|it| &mut it.contest).for_each(|it| it.is_first = false);
            put_game(transaction, id, &saved, Some(saved.listing(id)));
        }
    }
    Ok(())
}

/// Gathers what one commit's reported attempts add to their player's progress.
pub struct ReportedProgress<'a> {
    collections: &'a Collections,
    changed: Option<AllProgress>,
}

impl ReportedProgress<'_> {
    /// Says whether the attempt counts: the collection is not ranked, has this puzzle there, and it was not locked.
    pub async fn count(
        &mut self,
        transaction: &mut PlayerTransaction<'_>,
        key: &CollectionKey,
        PastAttempt { puzzle_code, summary, .. }: &PastAttempt,
    ) -> Result<bool> {
        let all = match &mut self.changed {
            Some(all) => all,
            unread => unread.insert(progress_of(transaction).await?),
        };
        let wanted =
            |it: &Collection, puzzle: &Puzzle| !it.is_ranked && code::is_same(puzzle_code, &code::bare(puzzle));
        // A device's clock may be wrong either way, so the puzzle may be open at its time or at the server's.
        for at in [transaction.now, summary.ended_at.min(transaction.now)] {
            let claimed = self.collections.claim(transaction, all, key, at, wanted).await;
            if let Some((collection, _)) = unless(claimed, |it| matches!(it.code, Code::NotFound | Code::PuzzleLocked))?
            {
                all.enter(&collection).begin(key.index, at).end(summary.completed);
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn keep(self, transaction: &mut PlayerTransaction<'_>) {
        self.changed.iter().for_each(|all| transaction.keep(PROGRESS, all));
    }
}
