//! Making, changing and deleting a collection. Each is one commit, with all of its puzzles.

use engine::{Puzzle, code};
use jiff::Timestamp;
use play::ids::{AppId, CollectionId};
use shapes::Result;

use super::Collections;
use super::closing::plan_closing;
use super::record::{
    COLLECTION, CONTENTS, Closing, CollectedPuzzle, Collection, Contents, Heading, KEPT_UNTIL, collection_owner,
    puzzle_key, puzzle_listing,
};
use super::refusals::{CLOSES_BEFORE_OPENING, COLLECTION_NOT_FOUND, RANKED_IN_USE, STANDINGS_ARE_FINAL, puzzle_in_use};
use crate::store::{LeaderboardChange, LevelFields, Owner, Transaction};

/// A collection as its app wants it.
pub struct Draft {
    pub title: String,
    pub is_ranked: bool,
    pub is_in_order: bool,
    pub is_signed_in_only: bool,
    pub opens_at: Option<Timestamp>,
    pub closes_at: Option<Timestamp>,
    pub puzzles: Vec<DraftPuzzle>,
}

pub struct DraftPuzzle {
    pub puzzle: Puzzle,
    pub title: Option<String>,
    pub author: Option<String>,
    pub opens_at: Option<Timestamp>,
}

impl Collections {
    /// Says whether the collection is new.
    pub async fn put(&self, app: AppId, name: &str, draft: &Draft) -> Result<bool> {
        if draft.opens_at.zip(draft.closes_at).is_some_and(|(opens_at, closes_at)| closes_at <= opens_at) {
            return Err(CLOSES_BEFORE_OPENING);
        }
        self.reserve_name(app, name, draft.opens_at.unwrap_or(self.records.now())).await?;
        let id = CollectionId(rand::random());
        let write = self.records.write_to(collection_owner(app, name), COLLECTION, async |transaction| {
            let old: Option<Collection> = transaction.get(COLLECTION).await?;
            let new = draft.settle((app, name, id), old.as_ref(), transaction.now)?;
            put_puzzles(transaction, old.as_ref().map_or(0, |old| old.puzzle_count), &draft.puzzles).await?;
            transaction.put(COLLECTION, &new, KEPT_UNTIL);
            if old.is_none_or(|old| old.closes_at != new.closes_at) {
                plan_closing(transaction, &new).await?;
            }
            Ok(new.id == id)
        });
        let written = write.await;
        self.list_as_stored(app, name).await.and(written)
    }

    pub async fn delete(&self, app: AppId, name: &str) -> Result<()> {
        let existed = self.delete_owner(collection_owner(app, name)).await?;
        self.list_as_stored(app, name).await?;
        existed.then_some(()).ok_or(COLLECTION_NOT_FOUND)
    }

    /// Says whether there was such a collection. Players' games of it go on, and are no longer ranked.
    pub async fn delete_owner(&self, owner: Owner) -> Result<bool> {
        self.records
            .write_to(owner, COLLECTION, async |transaction| {
                let Some(collection) = transaction.get::<Collection>(COLLECTION).await? else { return Ok(false) };
                (0..collection.puzzle_count).for_each(|index| remove_puzzle(transaction, index));
                collection.boards().for_each(|board| transaction.change_board(board, LeaderboardChange::Clear));
                transaction.delete(COLLECTION);
                transaction.make_room();
                Ok(true)
            })
            .await
    }
}

impl Draft {
    /// `id` is for a collection that is new.
    fn settle(
        &self,
        (app, name, id): (AppId, &str, CollectionId),
        old: Option<&Collection>,
        now: Timestamp,
    ) -> Result<Collection> {
        let mut closes_at = self.closes_at;
        if let Some(old) = old.filter(|old| old.is_in_use) {
            if old.is_ranked != self.is_ranked {
                return Err(RANKED_IN_USE);
            }
            // Results that have been earned stay, so it closes no sooner than now.
            closes_at = closes_at.map(|asked| asked.max(old.closes_at.map_or(now, |old| old.min(now))));
            if old.is_ranked && old.closing == Closing::Final && closes_at != old.closes_at {
                return Err(STANDINGS_ARE_FINAL);
            }
        }
        Ok(Collection {
            app,
            name: name.into(),
            id: old.map_or(id, |old| old.id),
            title: self.title.clone(),
            is_ranked: self.is_ranked,
            is_in_order: self.is_in_order,
            is_signed_in_only: self.is_signed_in_only,
            opens_at: self.opens_at.unwrap_or(old.map_or(now, |old| old.opens_at.min(now))),
            closes_at,
            puzzle_count: self.puzzles.len() as u16,
            is_in_use: old.is_some_and(|old| old.is_in_use),
            closing: old.filter(|old| old.closes_at == closes_at).map_or(Closing::NotBegun, |old| old.closing),
        })
    }
}

async fn put_puzzles(transaction: &mut Transaction, old_count: u16, puzzles: &[DraftPuzzle]) -> Result<()> {
    transaction.load(&Vec::from_iter((0..old_count).map(puzzle_key).chain([CONTENTS]))).await?;
    for index in 0..old_count.max(puzzles.len() as u16) {
        let old: Option<CollectedPuzzle> =
            if index < old_count { transaction.get(puzzle_key(index)).await? } else { None };
        let new = puzzles.get(usize::from(index));
        let is_same =
            old.as_ref().zip(new).is_some_and(|(old, new)| code::bare(&old.puzzle) == code::bare(&new.puzzle));
        let is_started = old.as_ref().is_some_and(|old| old.is_started);
        match new {
            _ if is_started && !is_same => return Err(puzzle_in_use(index)),
            Some(new)
                if is_same
                    && old.is_some_and(|old| {
                        old.opens_at == new.opens_at && old.puzzle.credits() == new.puzzle.credits()
                    }) => {}
            Some(DraftPuzzle { puzzle, opens_at, .. }) => {
                let collected = CollectedPuzzle { puzzle: puzzle.clone(), opens_at: *opens_at, is_started };
                transaction.put(puzzle_key(index), &collected, KEPT_UNTIL);
                transaction.relist(None, Some(puzzle_listing(index)));
            }
            None => remove_puzzle(transaction, index),
        }
    }
    let heading = |DraftPuzzle { puzzle, title, author, opens_at }: &DraftPuzzle| Heading {
        level: LevelFields::of(puzzle.level()),
        title: title.clone(),
        author: author.clone(),
        opens_at: *opens_at,
    };
    transaction.put(CONTENTS, &Contents(puzzles.iter().map(heading).collect()), KEPT_UNTIL);
    Ok(())
}

fn remove_puzzle(transaction: &mut Transaction, index: u16) {
    transaction.delete(puzzle_key(index));
    transaction.relist(Some(puzzle_listing(index)), None);
}
