//! The part that games have in exporting, erasing and merging.

use std::sync::Arc;

use async_trait::async_trait;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use play::ids::{GameId, PlayerId};
use shapes::{GameBody, GameView, Problem, ReplayBody, Result, UndoHistory};
use texts::Language;

use super::events::GameEvent;
use super::list::listed_games;
use super::record::{RANKED_COPIES, SavedGame, game_key};
use super::saved::{find_game_or_copy, put_game};
use super::{Games, trimming};
use crate::players::{ACCOUNT, Credential, Export, MERGES, Merge, MergeStage, Merges, PlayerData, PlayerTransaction};
use crate::store::Transaction;

const GAMES_PER_EXPORTED_LOAD: usize = 10;
const GAMES_PER_MERGING_COMMIT: usize = 20;

#[async_trait(?Send)]
impl PlayerData for Games {
    async fn export(self: Arc<Self>, credential: &Credential) -> Result<Export> {
        let player = self.accounts.read(credential, ACCOUNT, async |it| Ok(it.player)).await?;
        let listings = self.records.listings(ACCOUNT.owner(player.0), usize::MAX).await?;
        let exported = |are_copies: bool| {
            let wanted = listings.iter().filter(|it| (it.shelf == RANKED_COPIES) == are_copies);
            Arc::clone(&self).exported(credential.clone(), &Vec::from_iter(wanted.map(|it| GameId(it.id))))
        };
        // A ranked attempt's replay comes from its copy.
        let of_game = async |view: GameView| Ok(ReplayBody::so_far(&view).filter(|it| !it.is_ranked()));
        let of_copy = async |view: GameView| Ok(ReplayBody::so_far(&view));
        Ok(Export::default()
            .with_list("games", exported(false).map_ok(|view| GameBody::full(&view, Language::ENGLISH)))
            .with_list("undo_histories", exported(false).try_filter_map(async |view| Ok(UndoHistory::of(&view))))
            .with_list(
                "replays",
                exported(false).try_filter_map(of_game).chain(exported(true).try_filter_map(of_copy)),
            ))
    }

    async fn erase(&self, player: PlayerId) -> Result<()> {
        self.records.delete_listed(ACCOUNT.owner(player.0)).await
    }

    async fn merge(&self, merge: &Merge<'_>) -> Result<()> {
        let mut ids = self.ids_of(merge.guest).await?;
        ids.sort_unstable();
        for ids in ids.chunks(GAMES_PER_MERGING_COMMIT) {
            let games = merge.read_guest(async |guest| games_of(guest, ids).await).await?;
            let copy = async |transaction: &mut PlayerTransaction<'_>| {
                // A game may have expired since an earlier try, so the steps of that try may have ended elsewhere.
                let reached = transaction.get::<Merges>(MERGES).await?.and_then(|it| it.stage_of(merge.guest));
                transaction.load(&Vec::from_iter(ids.iter().copied().map(game_key))).await?;
                for (id, mut saved) in
                    games.iter().filter(|&&(id, _)| reached < Some(MergeStage::GamesUpTo(id))).cloned()
                {
                    // After a restore, both may have the same game.
                    if transaction.get::<SavedGame>(game_key(id)).await?.is_none() {
                        if saved.copy_of.is_none() {
                            self.add_to_commit(transaction, id, &mut saved.game, &[GameEvent::Merged]).await?;
                        }
                        trimming::set_timer(&mut transaction.posts, id, &saved);
                        put_game(transaction, id, &saved, None);
                    }
                }
                Ok(())
            };
            merge.step(MergeStage::GamesUpTo(ids[ids.len() - 1]), copy).await?;
        }
        Ok(())
    }

    /// A player's games are copied with the player, as of one moment.
    async fn mend(&self) -> Result<()> {
        Ok(())
    }
}

impl Games {
    async fn ids_of(&self, player: PlayerId) -> Result<Vec<GameId>> {
        Ok(self.records.listings(ACCOUNT.owner(player.0), usize::MAX).await?.iter().map(|it| GameId(it.id)).collect())
    }

    /// Loads the games a few at a time, as the answer is sent.
    fn exported(
        self: Arc<Self>,
        credential: Credential,
        ids: &[GameId],
    ) -> impl Stream<Item = Result<GameView>> + use<> {
        let load = move |ids: Vec<GameId>| {
            let (games, credential) = (Arc::clone(&self), credential.clone());
            async move {
                let read = || games.accounts.read(&credential, ACCOUNT, async |it| listed_games(it, &ids).await);
                let views = read().await?;
                let views = if games.end_overdue(&credential, &views).await? { read().await? } else { views };
                Ok::<_, Problem>(stream::iter(views.into_iter().map(Ok)))
            }
        };
        stream::iter(Vec::from_iter(ids.chunks(GAMES_PER_EXPORTED_LOAD).map(<[_]>::to_vec))).then(load).try_flatten()
    }
}

async fn games_of(transaction: &mut Transaction, ids: &[GameId]) -> Result<Vec<(GameId, SavedGame)>> {
    transaction.load(&Vec::from_iter(ids.iter().copied().map(game_key))).await?;
    let mut games = Vec::new();
    for &id in ids {
        games.extend(find_game_or_copy(transaction, id).await?.map(|saved| (id, saved)));
    }
    Ok(games)
}
