//! The routes with which an app makes, reads and deletes its collections.

use std::collections::HashMap;

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use engine::{Puzzle, code};
use serde::Deserialize;
use serde_json::json;
use shapes::{
    Checked, Code, InstantText, LARGEST_COLLECTION, LevelRequest, ListOf, PlainName, Result, from_json, plain, read_as,
};
use utoipa::ToSchema;

use crate::apps::KeyHolder;
use crate::collections::shapes::{CollectionBody, CollectionList, Title};
use crate::collections::{Collections, Draft, DraftPuzzle};
use crate::games::check_playable;
use crate::http::{EXAMPLE_CODE, File, PageParameters, Query, Reply, Route, reply, route};
use crate::store::unless;

pub const ROUTES: &[Route] = &[LIST_OWN_COLLECTIONS, PUT_COLLECTION, GET_OWN_COLLECTION, DELETE_COLLECTION];

type TitleText = Checked<Title>;
type PuzzleList = Checked<ListOf<CollectionPuzzleRequest, LARGEST_COLLECTION>>;

/// A whole collection. A field that is left out gets its default, also in a collection that exists.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct CollectionRequest {
    /// The collection's title.
    #[schema(inline)]
    title: TitleText,
    /// The puzzles, in their order.
    #[schema(inline)]
    puzzles: PuzzleList,
    /// Whether first attempts are timed by the server alone, and ranked on a leaderboard. Default: false.
    ranked: Option<bool>,
    /// Whether each puzzle is locked until the one before it has been completed. Default: false.
    in_order: Option<bool>,
    /// Whether the puzzles are locked for guests. Default: false.
    signed_in_only: Option<bool>,
    /// When the collection opens. Default: now, unless it is open already.
    #[schema(inline)]
    opens_at: Option<InstantText>,
    /// When the collection closes. Once it has been played, a time in the past closes it now. Default: never.
    #[schema(inline)]
    closes_at: Option<InstantText>,
}

/// One puzzle of a collection that an app makes.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct CollectionPuzzleRequest {
    /// The code of the puzzle, of any variant.
    puzzle_code: String,
    /// The puzzle's title.
    #[schema(inline)]
    title: Option<TitleText>,
    /// The name of the puzzle's setter.
    #[schema(inline)]
    author: Option<TitleText>,
    /// When the puzzle opens. Default: with the collection.
    #[schema(inline)]
    opens_at: Option<InstantText>,
}

impl CollectionRequest {
    /// Proves each puzzle that is not among those `known` by their codes.
    async fn check(self, collections: &Collections, mut known: HashMap<String, Puzzle>) -> Result<Draft> {
        let mut puzzles = Vec::new();
        for (index, asked) in self.puzzles.0.into_iter().enumerate() {
            let puzzle = match known.get(&asked.puzzle_code) {
                Some(puzzle) => puzzle.clone(),
                None => {
                    let proved = collections.puzzles.puzzle_by_code(&asked.puzzle_code).await;
                    let playable = proved.and_then(|it| check_playable(&it, LevelRequest::default()).map(|()| it));
                    let field = format!("/puzzles/{index}/puzzle_code");
                    known
                        .entry(asked.puzzle_code)
                        .or_insert(playable.map_err(|it| it.blaming(Code::InvalidPuzzle, &field))?)
                        .clone()
                }
            };
            let (title, author, opens_at) = (plain(asked.title), plain(asked.author), plain(asked.opens_at));
            puzzles.push(DraftPuzzle { puzzle, title, author, opens_at });
        }
        Ok(Draft {
            title: self.title.0,
            is_ranked: self.ranked.unwrap_or(false),
            is_in_order: self.in_order.unwrap_or(false),
            is_signed_in_only: self.signed_in_only.unwrap_or(false),
            opens_at: plain(self.opens_at),
            closes_at: plain(self.closes_at),
            puzzles,
        })
    }
}

const PUT_COLLECTION: Route = route!(put_collection, access: Key, cost: 200, answer: Small, examples: [
    ("One ranked puzzle", json!({"title": "Weekend cup", "ranked": true, "puzzles": [{"puzzle_code": EXAMPLE_CODE}]})),
]);

/// Make or change a collection
///
/// The id is your own, of 1 to 32 of a-z, 0-9 and -. The body may have up to 1 MiB. A puzzle that somebody has started
/// must stay at its index.
#[utoipa::path(
    put, path = "/v1/app/collections/{id}", tag = "App", operation_id = "putCollection",
    request_body = CollectionRequest,
    responses(
        (status = 200, description = "The changed collection", body = CollectionBody),
        (status = 201, description = "The new collection", body = CollectionBody),
        (status = 409, description = "`collection_in_use`"),
        (status = 422, description = "`invalid_request` or `invalid_puzzle`"),
    ),
)]
async fn put_collection(
    collections: Data<Collections>,
    KeyHolder(app): KeyHolder,
    id: Path<String>,
    body: File,
) -> Reply {
    let (name, request) = (read_as::<PlainName>("id", id.as_str())?, from_json::<CollectionRequest>(body.as_ref())?);
    let stored = unless(collections.read_own(app, &name).await, |problem| problem.code == Code::NotFound)?;
    let known = stored.and_then(|view| view.puzzles).into_iter().flatten().filter_map(|view| view.puzzle);
    let draft = request.check(&collections, known.map(|puzzle| (code::encode(&puzzle), puzzle)).collect()).await?;
    let status = if collections.put(app, &name, &draft).await? { StatusCode::CREATED } else { StatusCode::OK };
    Ok(reply::uncached(status).json(CollectionBody::from(collections.read_own(app, &name).await?)))
}

const LIST_OWN_COLLECTIONS: Route = route!(list_own_collections, access: Key, cost: 20, answer: Small, examples: []);

/// List your app's collections
///
/// It has those that have not opened too.
#[utoipa::path(
    get, path = "/v1/app/collections", tag = "App", operation_id = "listOwnCollections",
    params(PageParameters),
    responses((status = 200, description = "A page of collections, without their puzzles", body = CollectionList)),
)]
async fn list_own_collections(
    collections: Data<Collections>,
    KeyHolder(app): KeyHolder,
    Query(page): Query<PageParameters>,
) -> Reply {
    let window = page.window()?;
    Ok(reply::uncached(StatusCode::OK).json(CollectionList::new(collections.list_own(app, window).await?, window)))
}

const GET_OWN_COLLECTION: Route = route!(get_own_collection, access: Key, cost: 50, answer: Large, examples: []);

/// Read one of your app's collections
///
/// It has the code of every puzzle, opened or not, so keep the answer from your players.
#[utoipa::path(
    get, path = "/v1/app/collections/{id}", tag = "App", operation_id = "getOwnCollection",
    responses((status = 200, description = "The collection, with its puzzles", body = CollectionBody)),
)]
async fn get_own_collection(collections: Data<Collections>, KeyHolder(app): KeyHolder, id: Path<String>) -> Reply {
    Ok(reply::uncached(StatusCode::OK).json(CollectionBody::from(collections.read_own(app, &id).await?)))
}

const DELETE_COLLECTION: Route = route!(delete_collection, access: Key, cost: 200, answer: Small, examples: []);

/// Delete a collection
///
/// Its leaderboards and its players' progress go with it. Their games go on, and are no longer ranked.
#[utoipa::path(
    delete, path = "/v1/app/collections/{id}", tag = "App", operation_id = "deleteCollection",
    responses((status = 204, description = "The collection is gone")),
)]
async fn delete_collection(collections: Data<Collections>, KeyHolder(app): KeyHolder, id: Path<String>) -> Reply {
    collections.delete(app, &id).await?;
    Ok(HttpResponse::NoContent().finish())
}
