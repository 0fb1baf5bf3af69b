use actix_web::http::StatusCode;
use actix_web::web::Data;
use actix_web::{HttpResponse, get};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::reply::{self, Reply};
use crate::service::Service;

pub fn routes(config: &mut ServiceConfig<'_>) {
    config.service(live).service(ready);
}

#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
}

/// Check that the process answers
#[utoipa::path(tag = "Health", operation_id = "checkLive", responses((status = 200, description = "It does", body = Health)))]
#[get("/health/live")]
async fn live() -> HttpResponse {
    reply::uncached(StatusCode::OK).json(Health { status: "ok" })
}

/// Check that games can be played
#[utoipa::path(tag = "Health", operation_id = "checkReady", responses(
    (status = 200, description = "They can", body = Health),
    (status = 503, description = "The store does not answer, or the server is stopping"),
))]
#[get("/health/ready")]
async fn ready(service: Data<Service>) -> Reply {
    service.check_ready().await?;
    Ok(reply::uncached(StatusCode::OK).json(Health { status: "ok" }))
}
