//! HTTP: routes, JSON shapes, the OpenAPI spec, errors and limits.

mod extract;
mod memory;
mod middleware;
mod pages;
mod problem;
mod reply;
mod route;
mod routes;
mod shapes;
mod spec;
mod traffic;

use std::sync::Arc;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::middleware::from_fn;
use actix_web::web::Data;
use actix_web::{App, Error};
use ipnet::IpNet;

pub use self::extract::{Object, parse_json};
pub use self::problem::in_words;
pub use self::shapes::{AnalysisBody, AppSettings, BookRequest, BookSection, PuzzleBody, explain};
pub use self::spec::openapi_json;
pub use self::traffic::Traffic;
use crate::service::{Service, Shared};

#[derive(Clone)]
pub struct Settings {
    pub cors_origins: Vec<String>,
    pub has_web_client: bool,
    pub frame_ancestors: Vec<String>,
    pub requires_auth: bool,
    pub trusted_proxies: Vec<IpNet>,
    /// Shared by all request threads.
    pub traffic: Arc<Traffic>,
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
    App::new()
        .app_data(Data::new(settings.clone()))
        .app_data(Data::new(Service::new(shared)))
        .configure(routes::configure)
        .configure(pages::docs::routes)
        .configure(|config| {
            if settings.has_web_client {
                pages::web::routes(config);
            }
        })
        .default_service(routes::not_found())
        .wrap(middleware::cors(&settings.cors_origins))
        .wrap(from_fn(middleware::identify_and_record))
}
