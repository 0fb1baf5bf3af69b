//! What an app's key is told about each result, so that it can judge a suspect one.

use futures_util::future::try_join_all;
use play::RankedResult;
use play::ids::GameId;
use serde::Serialize;
use shapes::{Problem, Result};
use utoipa::ToSchema;

use super::{Leaderboards, Ranking, Standing};
use crate::players::{ACCOUNT, Visitor};
use crate::store::{Record, RecordKey};

/// Where a ranked result comes from. A leaderboard tells only the app's key.
#[derive(Clone, Default, Serialize, ToSchema)]
#[schema(as = ResultEvidence)]
pub struct Evidence {
    /// The id of the game that earned the result, for its replay and its review. A collection's total has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    game_id: Option<String>,
    /// The time from the game's creation until its last move arrived, in milliseconds, with every pause. Left out for
    /// a result from before there were replays.
    #[serde(skip_serializing_if = "Option::is_none")]
    server_elapsed_ms: Option<u64>,
}

impl Evidence {
    pub fn new(game: Option<GameId>, seen_ms: Option<u64>) -> Self {
        Self { game_id: game.map(|id| id.to_string()), server_elapsed_ms: seen_ms }
    }

    pub fn of(result: RankedResult) -> Self {
        Self::new(Some(result.game), result.seen_ms)
    }
}

impl Leaderboards {
    /// For a visitor with the key, gives each standing what `find` makes of its player's record `key`.
    pub async fn add_evidence<R: Record + Default>(
        &self,
        visitor: &Visitor,
        Ranking { standings, own, .. }: &mut Ranking,
        key: RecordKey,
        find: impl Fn(R) -> Option<Evidence>,
    ) -> Result<()> {
        let add = async |standing: &mut Standing| {
            let record = self.records.what_is_readable(ACCOUNT.owner(standing.player.id.0), key).await?;
            standing.evidence = find(record).unwrap_or_default();
            Ok::<_, Problem>(())
        };
        try_join_all(standings.iter_mut().chain(own).filter(|_| visitor.key.is_some()).map(add)).await.map(drop)
    }
}
