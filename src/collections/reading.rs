//! Collections as a player sees them, and as their app does.

use engine::{LevelKey, Puzzle};
use futures_util::future::try_join_all;
use jiff::Timestamp;
use play::ids::{AppId, GameId};
use shapes::Result;

use super::Collections;
use super::progress::{AllProgress, BegunPuzzle, PROGRESS, Progress};
use super::record::{
    COLLECTION, CONTENTS, CollectedPuzzle, Collection, Contents, Heading, KEPT_UNTIL, collection_owner, puzzle_key,
};
use super::refusals::COLLECTION_NOT_FOUND;
use super::starting::Entrant;
use crate::games::listed_games;
use crate::players::{ACCOUNT, Credential, Visitor};
use crate::store::{RecordError, Transaction, Unavailable, unreadable};

pub struct CollectionView {
    pub collection: Collection,
    /// How many of its puzzles the reader has completed.
    pub completed: usize,
    /// `None` in a list.
    pub puzzles: Option<Vec<PuzzleView>>,
    pub now: Timestamp,
}

pub struct PuzzleView {
    pub index: u16,
    pub level: LevelKey,
    pub heading: Heading,
    pub is_locked: bool,
    /// Its `game` is one that exists.
    pub begun: Option<BegunPuzzle>,
    /// Only for a reader who may have it.
    pub puzzle: Option<Puzzle>,
    /// Only for the app.
    pub is_started: Option<bool>,
}

/// A page of a list, and whether another follows.
pub type CollectionPage = (Vec<CollectionView>, bool);

impl Collections {
    pub(super) async fn opened(&self, app: AppId, name: &str) -> Result<Collection> {
        self.find(app, name).await?.filter(|it| it.opens_at <= self.records.now()).ok_or(COLLECTION_NOT_FOUND)
    }

    /// Those that have opened. `app` is for a visitor without a key or a token.
    pub async fn list(&self, visitor: &Visitor, app: Option<&str>, window: (usize, usize)) -> Result<CollectionPage> {
        let (reader, all) = self.leaderboards.reader(visitor, app, PROGRESS).await?;
        self.page(reader.app, self.records.now(), &all, window).await
    }

    pub async fn list_own(&self, app: AppId, window: (usize, usize)) -> Result<CollectionPage> {
        self.page(app, Timestamp::MAX, &AllProgress::default(), window).await
    }

    async fn page(
        &self,
        app: AppId,
        opened_by: Timestamp,
        all: &AllProgress,
        (skip, limit): (usize, usize),
    ) -> Result<CollectionPage> {
        let mut names = self.names(app).await?;
        names.retain(|it| it.opens_at <= opened_by);
        let found = try_join_all(names.iter().skip(skip).take(limit).map(|it| self.find(app, &it.name))).await?;
        let opened = found.into_iter().flatten().filter(|it| it.opens_at <= opened_by);
        let views = opened.map(|it| summary(all.find(it.id), it, self.records.now()));
        Ok((views.collect(), names.len() > skip + limit))
    }

    /// A `download` has the puzzles themselves, as far as they are no secret. `app` is for a visitor without a key or a token.
    pub async fn read(
        &self,
        visitor: &Visitor,
        app: Option<&str>,
        name: &str,
        download: bool,
    ) -> Result<CollectionView> {
        let (reader, all): (_, AllProgress) = self.leaderboards.reader(visitor, app, PROGRESS).await?;
        let (collection, headings, stored) = self.load(reader.app, name, |it| download && !it.is_ranked).await?;
        let (mut progress, now) = (all.find(collection.id).cloned(), self.records.now());
        if now < collection.opens_at {
            return Err(COLLECTION_NOT_FOUND);
        }
        if let Some((credential, progress)) = visitor.player.as_ref().zip(progress.as_mut()) {
            self.forget_lost_games(credential, progress).await?;
        }
        let is_signed_in = reader.player.is_some_and(|player| player.external_id.is_some());
        let mut puzzles =
            views(&collection, headings, &Entrant { progress: progress.as_ref(), is_signed_in, at: now })?;
        let may_have_any = is_signed_in || !collection.is_signed_in_only;
        for (view, CollectedPuzzle { puzzle, opens_at, .. }) in puzzles.iter_mut().zip(stored) {
            view.puzzle = (may_have_any && opens_at.is_none_or(|opens_at| opens_at <= now)).then_some(puzzle);
        }
        if !collection.is_in_use && puzzles.iter().any(|view| view.puzzle.is_some()) {
            self.note_download(&collection).await?;
        }
        Ok(CollectionView { puzzles: Some(puzzles), ..summary(progress.as_ref(), collection, now) })
    }

    /// Puzzles that have been handed out must never be ranked.
    async fn note_download(&self, collection: &Collection) -> Result<()> {
        let note = async |transaction: &mut Transaction| {
            let stored = transaction.get::<Collection>(COLLECTION).await?.filter(|it| !it.is_ranked);
            let stored = stored.ok_or_else(|| Unavailable("a collection has changed".into()))?;
            transaction.put(COLLECTION, &Collection { is_in_use: true, ..stored }, KEPT_UNTIL);
            Ok(())
        };
        self.records.write_to(collection.owner(), COLLECTION, note).await
    }

    /// With all of its puzzles, opened or not.
    pub async fn read_own(&self, app: AppId, name: &str) -> Result<CollectionView> {
        let ((collection, headings, stored), now) = (self.load(app, name, |_| true).await?, self.records.now());
        let mut puzzles = views(&collection, headings, &Entrant { progress: None, is_signed_in: true, at: now })?;
        for (view, CollectedPuzzle { puzzle, is_started, .. }) in puzzles.iter_mut().zip(stored) {
            (view.puzzle, view.is_started) = (Some(puzzle), Some(is_started));
        }
        Ok(CollectionView { puzzles: Some(puzzles), ..summary(None, collection, now) })
    }

    /// The puzzles are left out unless they are `wanted`.
    async fn load(
        &self,
        app: AppId,
        name: &str,
        wanted: impl Fn(&Collection) -> bool,
    ) -> Result<(Collection, Vec<Heading>, Vec<CollectedPuzzle>)> {
        self.records
            .read_from(collection_owner(app, name), CONTENTS, async |transaction| {
                let collection: Collection = transaction.get(COLLECTION).await?.ok_or(COLLECTION_NOT_FOUND)?;
                let Contents(headings) = transaction.get(CONTENTS).await?.unwrap_or_default();
                let keys = Vec::from_iter((0..collection.puzzle_count).filter(|_| wanted(&collection)).map(puzzle_key));
                transaction.load(&keys).await?;
                let mut puzzles = Vec::new();
                for key in keys {
                    // They are read a moment after the root, when the collection may have shrunk or gone.
                    puzzles.push(
                        transaction.get(key).await?.ok_or_else(|| Unavailable("a collection has changed".into()))?,
                    );
                }
                Ok((collection, headings, puzzles))
            })
            .await
    }

    /// Progress names a game though it has been deleted, or has expired.
    pub(super) async fn forget_lost_games(&self, credential: &Credential, progress: &mut Progress) -> Result<()> {
        let ids: Vec<GameId> = progress.puzzles.iter().filter_map(|begun| begun.game).collect();
        if !ids.is_empty() {
            let games = self.accounts.read(credential, ACCOUNT, async |it| listed_games(it, &ids).await).await?;
            for begun in &mut progress.puzzles {
                begun
                    .game
                    .take_if(|&mut id| games.iter().all(|view| view.id != id || view.game.attempt.status.has_ended()));
            }
        }
        Ok(())
    }
}

fn summary(progress: Option<&Progress>, collection: Collection, now: Timestamp) -> CollectionView {
    let completed = progress.map_or(0, |it| it.puzzles.iter().filter(|begun| begun.is_completed).count());
    CollectionView { collection, completed, puzzles: None, now }
}

fn views(collection: &Collection, headings: Vec<Heading>, entrant: &Entrant<'_>) -> Result<Vec<PuzzleView>> {
    let view = |(heading, index): (Heading, u16)| {
        Ok(PuzzleView {
            index,
            level: heading.level.read().ok_or_else(|| unreadable(CONTENTS, RecordError::Damaged))?,
            is_locked: collection.check_open(index, heading.opens_at, entrant).is_err(),
            begun: entrant.progress.and_then(|progress| progress.puzzle(index)),
            heading,
            puzzle: None,
            is_started: None,
        })
    };
    headings.into_iter().zip(0..).map(view).collect()
}
