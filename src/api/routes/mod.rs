//! The handlers, a file for each resource, and their place in Actix's router.

mod app {
    pub mod daily;
    pub mod settings;
    pub mod support;
}
mod clubs {
    pub mod lifecycle;
    pub mod members;
    pub mod week;
}
mod daily {
    pub mod calendar;
    pub mod leaderboard;
    pub mod puzzle;
}
mod games {
    pub mod actions;
    pub mod lifecycle;
    pub mod pictures;
    pub mod status;
}
mod players {
    pub mod attempts;
    pub mod export;
    pub mod profile;
    pub mod reports;
    pub mod sessions;
    pub mod tokens;
}
mod puzzles {
    pub mod fetching;
    pub mod pictures;
    pub mod positions;
    pub mod publishing;
    pub mod solving;
    pub mod techniques;
    pub mod variants;
}
mod rooms {
    pub mod entering;
    pub mod events;
    pub mod lifecycle;
    pub mod together;
}
mod health;

use std::collections::BTreeMap;

use actix_web::http::header::{ALLOW, HeaderValue};
use actix_web::web::{self, ServiceConfig};
use actix_web::{Resource, ResponseError};

use super::middleware::{Content, admitted, large};
use super::problem::{Code, Problem};
use super::route::{Answer, OPERATIONS, Operation, Route};

/// Everything that the spec describes.
pub fn all() -> impl Iterator<Item = &'static Route> {
    [
        games::actions::ROUTES,
        games::status::ROUTES,
        games::lifecycle::ROUTES,
        daily::puzzle::ROUTES,
        daily::leaderboard::ROUTES,
        daily::calendar::ROUTES,
        players::profile::ROUTES,
        players::sessions::ROUTES,
        players::tokens::ROUTES,
        players::attempts::ROUTES,
        players::reports::ROUTES,
        players::export::ROUTES,
        clubs::lifecycle::ROUTES,
        clubs::members::ROUTES,
        clubs::week::ROUTES,
        rooms::entering::ROUTES,
        rooms::lifecycle::ROUTES,
        rooms::together::ROUTES,
        rooms::events::ROUTES,
        app::settings::ROUTES,
        app::support::ROUTES,
        app::daily::ROUTES,
        puzzles::fetching::ROUTES,
        puzzles::solving::ROUTES,
        puzzles::positions::ROUTES,
        games::pictures::ROUTES,
        puzzles::pictures::ROUTES,
        puzzles::publishing::ROUTES,
        puzzles::variants::ROUTES,
        puzzles::techniques::ROUTES,
        health::ROUTES,
    ]
    .into_iter()
    .flatten()
}

/// Paths that agree up to their first parameter share a scope, so that its pattern is matched once.
pub fn configure(config: &mut ServiceConfig) {
    let mut scopes = BTreeMap::<&str, BTreeMap<&str, Vec<&Operation>>>::new();
    for operation in OPERATIONS.iter() {
        let (prefix, rest) = operation.path.split_at(operation.path.find('}').map_or(0, |end| end + 1));
        scopes.entry(prefix).or_default().entry(rest).or_default().push(operation);
    }
    // Literal paths have the empty prefix, so `/v1/puzzles/solve` is tried before `/v1/puzzles/{code}`.
    for (prefix, paths) in scopes {
        let resources: Vec<Resource> =
            paths.into_iter().map(|(path, operations)| resource(path, &operations)).collect();
        match prefix {
            "" => config.service(resources),
            _ => config.service(web::scope(prefix).service(resources)),
        };
    }
}

fn resource(path: &str, operations: &[&'static Operation]) -> Resource {
    let mut methods: Vec<&str> = operations.iter().map(|operation| operation.method.as_str()).collect();
    methods.sort_by_key(|method| ["GET", "PUT", "POST", "DELETE", "PATCH"].iter().position(|listed| listed == method));
    let allowed = methods.join(", ");
    let refuse = move || {
        let mut response =
            Problem::new(Code::MethodNotAllowed, format!("This route takes {allowed}.")).error_response();
        if let Ok(allowed) = HeaderValue::from_str(&allowed) {
            response.headers_mut().insert(ALLOW, allowed);
        }
        std::future::ready(response)
    };
    let add = |resource: Resource, &operation: &&'static Operation| {
        let route = (operation.route.handle)(web::method(operation.method.clone()));
        let route = if operation.route.answer == Answer::Large { large(route, Content::Made) } else { route };
        resource.route(admitted(route, Some(operation)))
    };
    operations.iter().fold(web::resource(path), add).default_service(admitted(web::to(refuse), None))
}

pub fn not_found() -> actix_web::Route {
    let refuse = async || Err::<&str, _>(Problem::new(Code::NotFound, "There is no such route. /docs lists them all."));
    admitted(web::to(refuse), None)
}
