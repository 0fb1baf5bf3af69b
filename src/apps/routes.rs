//! The routes with which an app reads and changes its own settings, and reads its counts.

use actix_web::http::StatusCode;
use actix_web::web::Data;
use serde::Deserialize;
use serde_json::json;
use shapes::{Checked, Within, plain};
use utoipa::ToSchema;

use super::Apps;
use super::key::KeyHolder;
use super::settings::{AppChange, HIGHEST_MS_PER_CELL};
use super::shapes::AppBody;
use crate::http::{Body, Reply, Route, reply, route};

pub const ROUTES: &[Route] = &[GET_APP, UPDATE_APP];

type MsPerCell = Checked<Within<u32, 0, { HIGHEST_MS_PER_CELL as i64 }>>;

/// A change to an app's settings. A field that is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct AppUpdate {
    /// From now on, a result that took fewer milliseconds than this for each open cell earns no rank, place or best
    /// time.
    #[schema(inline)]
    min_ranked_ms_per_cell: Option<MsPerCell>,
}

const GET_APP: Route = route!(get_app, access: Key, cost: 4, answer: Small, examples: []);

/// Read your app's settings and counts
#[utoipa::path(
    get, path = "/v1/app", tag = "App", operation_id = "getApp",
    responses((status = 200, description = "The app", body = AppBody)),
)]
async fn get_app(apps: Data<Apps>, KeyHolder(app): KeyHolder) -> Reply {
    Ok(reply::uncached(StatusCode::OK).json(apps.describe(app).await?))
}

const UPDATE_APP: Route = route!(update_app, access: Key, cost: 100, answer: Small, examples: [
    ("Half a second for each cell", json!({"min_ranked_ms_per_cell": 500})),
]);

/// Change your app's settings
///
/// Every server follows within 5 s. A field that is left out stays as it is.
#[utoipa::path(
    patch, path = "/v1/app", tag = "App", operation_id = "updateApp",
    request_body = Option<AppUpdate>,
    responses((status = 200, description = "The app", body = AppBody)),
)]
async fn update_app(apps: Data<Apps>, KeyHolder(app): KeyHolder, Body(body): Body<AppUpdate>) -> Reply {
    let min_ranked_ms_per_cell = plain(body.min_ranked_ms_per_cell);
    let name = &apps.name_of(app)?;
    apps.set_app(name, &AppChange { min_ranked_ms_per_cell, ..AppChange::default() }).await?;
    get_app(apps, KeyHolder(app)).await
}
