//! The routes with which a player finds a collection's puzzles.

use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::collections::Collections;
use crate::collections::shapes::{CollectionBody, CollectionList};
use crate::http::{PageParameters, Query, Reply, Route, reply, route};
use crate::leaderboards::AppParameter;
use crate::players::Visitor;

pub const ROUTES: &[Route] = &[LIST_COLLECTIONS, GET_COLLECTION];

const LIST_COLLECTIONS: Route = route!(list_collections, access: AnyoneOrPlayer, cost: 20, answer: Small, examples: []);

/// List the collections
///
/// Those of your app that have opened. With a token, `completed` is your own progress.
#[utoipa::path(
    get, path = "/v1/collections", tag = "Collections", operation_id = "listCollections",
    params(PageParameters, AppParameter),
    responses((status = 200, description = "A page of collections, without their puzzles", body = CollectionList)),
)]
async fn list_collections(
    collections: Data<Collections>,
    visitor: Visitor,
    Query(page): Query<PageParameters>,
    Query(AppParameter { app }): Query<AppParameter>,
) -> Reply {
    let window = page.window()?;
    let found = collections.list(&visitor, app.as_deref(), window).await?;
    Ok(reply::uncached(StatusCode::OK).json(CollectionList::new(found, window)))
}

/// Whether a collection comes with its puzzles' codes.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct DownloadParameter {
    /// Whether to add each `puzzle_code`, for playing offline. A ranked collection has none. Default: false.
    download: Option<bool>,
}

const GET_COLLECTION: Route = route!(get_collection, access: AnyoneOrPlayer, cost: 50, answer: Large, examples: []);

/// Read a collection
///
/// With a token, each puzzle's `status` is your own. To play one, create a game with `collection` and `index`.
#[utoipa::path(
    get, path = "/v1/collections/{id}", tag = "Collections", operation_id = "getCollection",
    params(DownloadParameter, AppParameter),
    responses((status = 200, description = "The collection, with its puzzles", body = CollectionBody)),
)]
async fn get_collection(
    collections: Data<Collections>,
    visitor: Visitor,
    id: Path<String>,
    Query(DownloadParameter { download }): Query<DownloadParameter>,
    Query(AppParameter { app }): Query<AppParameter>,
) -> Reply {
    let view = collections.read(&visitor, app.as_deref(), &id, download.unwrap_or(false)).await?;
    Ok(reply::uncached(StatusCode::OK).json(CollectionBody::from(view)))
}
