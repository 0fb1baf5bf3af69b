//! The routes with which an app reads and changes its own settings, and reads its counts.

use actix_web::http::StatusCode;
use actix_web::web::Data;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::json;
use shapes::{Checked, Within, plain};
use utoipa::ToSchema;

use super::Features;
use crate::apps::{AppChange, AppSettings, HIGHEST_MS_PER_CELL, KeyHolder, UNKNOWN_KEY};
use crate::feed::DayCounts;
use crate::http::{Body, Reply, Route, reply, route};
use crate::webhooks::WebhookStatus;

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
    /// From now on, whether only players who have signed in are ranked in daily puzzles. Guests can still play them.
    signed_in_only: Option<bool>,
}

/// An app's settings, its daily counts and the state of its webhook.
#[derive(Serialize, ToSchema)]
#[schema(as = App)]
struct AppBody {
    #[serde(flatten)]
    settings: AppSettings,
    /// The counts for those of the last 90 days in UTC on which anything happened, the oldest first. They include all
    /// that has reached the app's events.
    days: Vec<AppDay>,
    /// How the app's webhook is doing, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    webhook: Option<WebhookStatus>,
}

/// What happened in an app on one day.
#[derive(Serialize, ToSchema)]
struct AppDay {
    /// The day, in UTC.
    #[schema(value_type = String, format = Date)]
    date: Date,
    /// The number of players who were created.
    new_players: u64,
    /// The number of games that were started, including those that were played offline and reported.
    games_started: u64,
    /// The number of attempts that were completed or lost, including those that were reported.
    games_ended: u64,
}

const GET_APP: Route = route!(get_app, access: Key, cost: 4, answer: Small, examples: []);

/// Read your app's settings and counts
#[utoipa::path(
    get, path = "/v1/app", tag = "App", operation_id = "getApp",
    responses((status = 200, description = "The app", body = AppBody)),
)]
async fn get_app(features: Data<Features>, KeyHolder(app): KeyHolder) -> Reply {
    let app = features.apps.known.with_id(app).ok_or(UNKNOWN_KEY)?;
    let day = |(date, DayCounts { new_players, games_started, games_ended })| AppDay {
        date,
        new_players,
        games_started,
        games_ended,
    };
    let days = features.feed.counts(app.id).await?.0.into_iter().map(day).collect();
    let body = AppBody { settings: AppSettings::from(&*app), days, webhook: features.webhooks.status(&app).await? };
    Ok(reply::uncached(StatusCode::OK).json(body))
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
async fn update_app(features: Data<Features>, KeyHolder(app): KeyHolder, Body(body): Body<AppUpdate>) -> Reply {
    let (min_ranked_ms_per_cell, is_signed_in_only) = (plain(body.min_ranked_ms_per_cell), body.signed_in_only);
    let name = &features.apps.name_of(app)?;
    features
        .apps
        .set_app(name, &AppChange { min_ranked_ms_per_cell, is_signed_in_only, ..AppChange::default() })
        .await?;
    get_app(features, KeyHolder(app)).await
}
