//! The route for the leaderboards of a ranked collection.

use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use serde::{Deserialize, Serialize};
use shapes::{Checked, Instant, PuzzleIndex, plain};
use utoipa::{IntoParams, ToSchema};

use crate::collections::record::Closing;
use crate::collections::{Collections, Total};
use crate::http::{PageParameters, Query, Reply, Route, reply, route};
use crate::leaderboards::{
    AppParameter, AroundParameter, ClubParameter, Evidence, PageRequest, Ranking, Standing, cursor_at,
};
use crate::players::Visitor;

pub const ROUTES: &[Route] = &[GET_COLLECTION_LEADERBOARD];

type Index = Checked<PuzzleIndex>;

/// The puzzle to which a ranking is limited.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct IndexParameter {
    /// A puzzle's place in the collection, counting from 0, to rank by that puzzle alone.
    #[param(inline)]
    index: Option<Index>,
}

/// A page of the ranking of a collection, or of one of its puzzles.
#[derive(Serialize, ToSchema)]
struct CollectionLeaderboard {
    /// The id of the collection.
    collection: String,
    /// When ranking closes, if it ever does.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    closes_at: Option<Instant>,
    /// Whether the collection has closed and every result is here.
    r#final: bool,
    /// The number of ranked players on all pages.
    total: u64,
    /// The entries on this page, the best first.
    items: Vec<CollectionStanding>,
    /// Send this as `cursor` to get the next page. It is left out on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
    /// The caller's own entry, on whichever page it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    me: Option<CollectionStanding>,
}

/// One player's entry on the leaderboard of a collection.
#[derive(Serialize, ToSchema)]
struct CollectionStanding {
    /// The player's rank, counting from 1.
    rank: u64,
    /// The id of the player.
    player_id: String,
    /// The player's name, if they have one. The player chose it, so show it as plain text.
    #[serde(skip_serializing_if = "Option::is_none")]
    display_name: Option<String>,
    /// The app's own id for the player, if they have one. Only the app's key is told it.
    #[serde(skip_serializing_if = "Option::is_none")]
    external_id: Option<String>,
    /// How many of the puzzles have a ranked result.
    solved: u16,
    /// The sum of the times of those results, in milliseconds.
    elapsed_ms: u64,
    /// The number of mistakes in the attempt. Only the ranking of one puzzle has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    mistakes: Option<u8>,
    #[serde(flatten)]
    evidence: Evidence,
}

const GET_COLLECTION_LEADERBOARD: Route =
    route!(get_collection_leaderboard, access: AnyoneOrPlayer, cost: 20, answer: Small, examples: []);

/// Read a collection's leaderboard
///
/// More puzzles solved rank first, then the lower total time, and then the earlier last finish. With a token, `me` is
/// your own entry.
#[utoipa::path(
    get, path = "/v1/collections/{id}/leaderboard", tag = "Collections", operation_id = "getCollectionLeaderboard",
    params(IndexParameter, PageParameters, AppParameter, ClubParameter, AroundParameter),
    responses(
        (status = 200, description = "A page of the leaderboard", body = CollectionLeaderboard),
        (status = 404, description = "`not_found`: the app, the collection, the index or the club; or the collection is not ranked"),
    ),
)]
async fn get_collection_leaderboard(
    collections: Data<Collections>,
    visitor: Visitor,
    id: Path<String>,
    Query(IndexParameter { index }): Query<IndexParameter>,
    Query(page): Query<PageParameters>,
    (Query(AppParameter { app }), Query(club)): (Query<AppParameter>, Query<ClubParameter>),
    Query(around): Query<AroundParameter>,
) -> Reply {
    let (page, index) = (PageRequest::new(&visitor, &page, club, around)?, plain(index));
    let (collection, Ranking { total, standings, next, own }) =
        collections.leaderboard((&visitor, app.as_deref()), &id, index, page).await?;
    let shape = |Standing { rank, player, entry, evidence }| {
        let (solved, elapsed_ms) = match index {
            Some(_) => (1, entry.score().elapsed_ms.into()),
            None => (Total::at(entry.position).solved, Total::at(entry.position).elapsed_ms),
        };
        CollectionStanding {
            rank,
            player_id: player.id.to_string(),
            display_name: player.display_name,
            external_id: player.external_id.filter(|_| visitor.key.is_some()),
            solved,
            elapsed_ms,
            mistakes: index.map(|_| entry.mistakes),
            evidence,
        }
    };
    Ok(reply::uncached(StatusCode::OK).json(CollectionLeaderboard {
        closes_at: collection.closes_at.map(Instant),
        r#final: collection.closing == Closing::Final,
        collection: collection.name,
        total,
        items: standings.into_iter().map(shape).collect(),
        next_cursor: next.map(cursor_at),
        me: own.map(shape),
    }))
}
