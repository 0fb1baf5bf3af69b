//! How far a player has come in each collection. This is the original of their results, and a leaderboard holds a copy.

use jiff::Timestamp;
use play::ids::{CollectionId, GameId};
use play::{CollectionGame, RankedResult, Score, Status};
use serde::{Deserialize, Serialize};
use shapes::Result;

use super::record::Collection;
use super::total::Total;
use crate::store::{Lifetime, RecordKey, RecordKind, StoredAsItIs, Transaction, milliseconds};

pub const PROGRESS: RecordKey = RecordKind::of::<AllProgress>("collections", Lifetime::WithOwner).key();

#[derive(Default, Serialize, Deserialize)]
pub struct AllProgress(pub Vec<Progress>);

/// A player's progress in one collection.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub name: String,
    pub id: CollectionId,
    pub is_ranked: bool,
    /// By their index.
    pub puzzles: Vec<BegunPuzzle>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct BegunPuzzle {
    pub index: u16,
    #[serde(with = "milliseconds")]
    pub began_at: Timestamp,
    /// The game that was begun or reopened last, until its attempt ends. It may have been deleted since.
    pub game: Option<GameId>,
    pub is_completed: bool,
    pub was_lost: bool,
    result: Option<ResultFields>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct ResultFields {
    elapsed_ms: u32,
    #[serde(with = "milliseconds")]
    finished_at: Timestamp,
    mistakes: u8,
    game: GameId,
    seen_ms: Option<u64>,
    is_voided: bool,
}

impl StoredAsItIs for AllProgress {}

pub async fn progress_of(transaction: &mut Transaction) -> Result<AllProgress> {
    Ok(transaction.get(PROGRESS).await?.unwrap_or_default())
}

impl AllProgress {
    pub fn find(&self, id: CollectionId) -> Option<&Progress> {
        self.0.iter().find(|progress| progress.id == id)
    }

    pub fn puzzle(&self, id: CollectionId, index: u16) -> Option<BegunPuzzle> {
        self.find(id)?.puzzle(index)
    }

    pub fn puzzle_mut(&mut self, id: CollectionId, index: u16) -> Option<&mut BegunPuzzle> {
        let progress = self.0.iter_mut().find(|progress| progress.id == id)?;
        progress.puzzles.iter_mut().find(|begun| begun.index == index)
    }

    /// Makes an entry for a game that has come from a guest, unless the collection has been replaced since.
    pub fn take_in(&mut self, CollectionGame { key, id, contest }: &CollectionGame, game: GameId, began_at: Timestamp) {
        if self.0.iter().all(|progress| progress.name != key.collection) {
            let (name, is_ranked) = (key.collection.clone(), contest.is_some());
            self.0.push(Progress { name, id: *id, is_ranked, puzzles: Vec::new() });
        }
        for progress in self.0.iter_mut().filter(|it| it.id == *id && it.puzzle(key.index).is_none()) {
            progress.begin(key.index, began_at).game = Some(game);
        }
    }

    /// The progress in this collection, which replaces any in an earlier one of its name.
    pub fn enter(&mut self, Collection { name, id, is_ranked, .. }: &Collection) -> &mut Progress {
        self.0.retain(|progress| progress.name != *name || progress.id == *id);
        let place = self.0.iter().position(|progress| progress.id == *id).unwrap_or_else(|| {
            self.0.push(Progress { name: name.clone(), id: *id, is_ranked: *is_ranked, puzzles: Vec::new() });
            self.0.len() - 1
        });
        &mut self.0[place]
    }
}

impl Progress {
    pub fn puzzle(&self, index: u16) -> Option<BegunPuzzle> {
        self.place_of(index).ok().map(|place| self.puzzles[place])
    }

    /// The puzzle's entry, which is made if the player has not begun it before.
    pub fn begin(&mut self, index: u16, began_at: Timestamp) -> &mut BegunPuzzle {
        let place = self.place_of(index).unwrap_or_else(|place| {
            let begun = BegunPuzzle { index, began_at, game: None, is_completed: false, was_lost: false, result: None };
            self.puzzles.insert(place, begun);
            place
        });
        &mut self.puzzles[place]
    }

    pub fn total(&self) -> Option<Total> {
        Total::of(self.puzzles.iter().filter_map(BegunPuzzle::score))
    }

    /// Takes in a guest's progress. Their result in a puzzle counts where this player has none, and had not seen it first.
    ///
    /// Once the collection `has_closed`, two players' results may not add up to a better place, so only the better total stays.
    pub fn join(&mut self, guest: &Self, has_closed: bool) {
        let position = |progress: &Self| progress.total().map_or([u8::MAX; 12], Total::position);
        let guest_is_better = position(guest) < position(self);
        if has_closed && guest_is_better {
            self.puzzles.iter_mut().for_each(|own| own.result = own.result.filter(|it| it.is_voided));
        }
        for theirs in &guest.puzzles {
            let own = self.begin(theirs.index, theirs.began_at);
            let counts = if has_closed { guest_is_better } else { theirs.began_at <= own.began_at };
            own.result = own.result.or(theirs.result.filter(|_| counts));
            (own.began_at, own.game) = (own.began_at.min(theirs.began_at), own.game.or(theirs.game));
            own.is_completed |= theirs.is_completed;
            own.was_lost |= theirs.was_lost;
        }
    }

    fn place_of(&self, index: u16) -> Result<usize, usize> {
        self.puzzles.binary_search_by_key(&index, |begun| begun.index)
    }
}

impl BegunPuzzle {
    pub fn result(&self) -> Option<RankedResult> {
        let ResultFields { elapsed_ms, finished_at, mistakes, game, seen_ms, is_voided } = self.result?;
        Some(RankedResult { score: Score { elapsed_ms, finished_at, mistakes }, game, seen_ms, is_voided })
    }

    /// The score that belongs on the leaderboards.
    pub fn score(&self) -> Option<Score> {
        self.result()?.standing()
    }

    /// A result that is there already stays.
    pub fn keep_result(&mut self, RankedResult { score, game, seen_ms, is_voided }: RankedResult) {
        let Score { elapsed_ms, finished_at, mistakes } = score;
        self.result.get_or_insert(ResultFields { elapsed_ms, finished_at, mistakes, game, seen_ms, is_voided });
    }

    pub fn void(&mut self) {
        self.result.iter_mut().for_each(|result| result.is_voided = true);
    }

    /// Whether a game that was created at that time comes too late for a rank.
    pub fn outranks(&self, created_at: Timestamp) -> bool {
        self.result.is_some() || self.began_at < created_at
    }

    pub fn end(&mut self, is_completed: bool) {
        self.is_completed |= is_completed;
        self.was_lost |= !is_completed;
    }

    /// A game under way hides a loss, and never a completion. `None` if there is no game, and no attempt has ended.
    pub fn status(&self) -> Option<Status> {
        let statuses = [
            (self.is_completed, Status::Completed),
            (self.game.is_some(), Status::Playing),
            (self.was_lost, Status::GameOver),
        ];
        statuses.into_iter().find_map(|(applies, status)| applies.then_some(status))
    }
}
