//! HTTP: routes, JSON shapes, the OpenAPI spec, errors and limits.

mod actions;
mod attempts;
mod daily;
mod docs;
mod envelope;
mod export;
mod extract;
mod games;
mod health;
mod input;
mod json;
mod limits;
mod paging;
mod pictures;
mod players;
mod problem;
mod puzzles;
mod reply;
mod reports;
mod routing;
mod shapes;
mod solving;
mod spec;
mod techniques;
mod tokens;
mod unread_body;
mod variants;
mod web;

use std::sync::Arc;

use actix_cors::Cors;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::middleware::from_fn;
use actix_web::web::{Data, to};
use actix_web::{App, Error};
use utoipa_actix_web::service_config::ServiceConfig;

pub use self::limits::RateLimits;
pub use self::shapes::{AnalysisBody, PuzzleBody};
pub use self::spec::openapi_json;
use crate::service::{Service, Shared};

/// Everything that the spec describes. The router tries them in order, so the busiest come first.
fn routes(config: &mut ServiceConfig<'_>) {
    config.configure(actions::routes).configure(games::routes).configure(daily::routes);
    config.configure(players::routes).configure(tokens::routes).configure(attempts::routes);
    config.configure(reports::routes).configure(export::routes);
    config.configure(puzzles::routes).configure(solving::routes).configure(pictures::routes);
    config.configure(variants::routes).configure(techniques::routes).configure(health::routes);
}

#[derive(Clone)]
pub struct Settings {
    pub cors_origins: Vec<String>,
    pub has_web_client: bool,
    /// Shared by all request threads.
    pub rate_limits: Option<Data<RateLimits>>,
}

/// The application for one request thread.
pub fn app(
    shared: Arc<Shared>,
    settings: &Settings,
) -> App<
    impl ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse<impl MessageBody + use<>>,
        Error = Error,
        InitError = (),
    > + use<>,
> {
    settings
        .rate_limits
        .iter()
        .cloned()
        .fold(App::new(), App::app_data)
        .app_data(Data::new(Service::new(shared)))
        .configure(|config| routes(&mut ServiceConfig::new(config)))
        .configure(docs::routes)
        .configure(|config| {
            if settings.has_web_client {
                web::routes(config);
            }
        })
        .default_service(to(envelope::no_such_route))
        .wrap(from_fn(envelope::admit))
        .wrap(cors(&settings.cors_origins))
        .wrap(from_fn(envelope::identify_and_record))
}

/// Never with credentials: the token travels in a header, not in a cookie.
fn cors(origins: &[String]) -> Cors {
    let cors = Cors::default().allow_any_method().allow_any_header().max_age(7200);
    if origins.iter().any(|origin| origin == "*") {
        cors.allow_any_origin().send_wildcard()
    } else {
        origins.iter().fold(cors, |cors, origin| cors.allowed_origin(origin))
    }
}
