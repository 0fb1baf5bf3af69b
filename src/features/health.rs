//! The health checks: whether the server is alive, and whether it is ready.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::Data;
use serde::Serialize;
use utoipa::ToSchema;

use super::Features;
use crate::http::{Reply, Route, reply, route};

pub const ROUTES: &[Route] = &[LIVE, READY];

/// The answer of a health check that has passed.
#[derive(Serialize, ToSchema)]
struct Health {
    /// The status is always `ok`.
    status: &'static str,
}

const LIVE: Route = route!(live, access: Public, cost: 0, answer: Small, examples: []);

/// Check that the process answers
#[utoipa::path(
    get, path = "/health/live", tag = "Health", operation_id = "checkLive",
    responses((status = 200, description = "It does", body = Health)),
)]
async fn live() -> HttpResponse {
    reply::uncached(StatusCode::OK).json(Health { status: "ok" })
}

const READY: Route = route!(ready, access: Public, cost: 0, answer: Small, examples: []);

/// Check that this server should get traffic
#[utoipa::path(
    get, path = "/health/ready", tag = "Health", operation_id = "checkReady",
    responses(
        (status = 200, description = "The store, or some shard of it, takes writes", body = Health),
        (status = 503, description = "No part of the store takes writes, or the server is stopping"),
    ),
)]
async fn ready(features: Data<Features>) -> Reply {
    features.check_ready().await?;
    Ok(reply::uncached(StatusCode::OK).json(Health { status: "ok" }))
}
