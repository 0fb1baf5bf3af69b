//! Puts the operations into Actix's router.

use std::collections::BTreeMap;

use actix_web::http::header::{ALLOW, HeaderValue};
use actix_web::web::{self, ServiceConfig};
use actix_web::{Resource, ResponseError};
use shapes::{Code, Problem};

use super::middleware::admission::admitted;
use super::middleware::large_answers::{Content, large};
use super::reply::Failure;
use super::route::{Answer, Operation};

/// The operations by their paths' start, then by their first parameter if they have any, and then by the rest.
type Scopes<'a> = BTreeMap<&'a str, BTreeMap<&'a str, BTreeMap<&'a str, Vec<&'a Operation>>>>;

/// Actix tries a scope's paths in turn, and a pattern costs far more than a literal. So a path meets only the patterns of
/// its own part of the API, such as `/v1/games`, and its first parameter is matched once.
pub fn add_operations(config: &mut ServiceConfig, operations: &'static [Operation]) {
    let mut scopes = Scopes::new();
    for operation in operations {
        let path = &operation.path;
        let (start, rest) = path.split_at(path.match_indices('/').nth(2).map_or(path.len(), |(at, _)| at));
        let (parameter, rest) = rest.split_at(rest.find('}').map_or(0, |end| end + 1));
        scopes.entry(start).or_default().entry(parameter).or_default().entry(rest).or_default().push(operation);
    }
    for (start, by_parameter) in scopes {
        let mut scope = web::scope(start);
        // Literal paths have no parameter, so `/v1/puzzles/solve` is tried before `/v1/puzzles/{code}`.
        for (parameter, paths) in by_parameter {
            let resources = Vec::from_iter(paths.into_iter().map(|(path, operations)| resource(path, &operations)));
            scope = match parameter {
                "" => scope.service(resources),
                _ => scope.service(web::scope(parameter).service(resources)),
            };
        }
        config.service(scope);
    }
}

fn resource(path: &str, operations: &[&'static Operation]) -> Resource {
    let mut methods: Vec<&str> = operations.iter().map(|operation| operation.method.as_str()).collect();
    methods.sort_by_key(|method| ["GET", "PUT", "POST", "DELETE", "PATCH"].iter().position(|listed| listed == method));
    let allowed = methods.join(", ");
    let refuse = move || {
        let mut response =
            Failure(Problem::new(Code::MethodNotAllowed, format!("This route takes {allowed}."))).error_response();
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
    let refuse =
        async || Err::<&str, _>(Failure(Problem::new(Code::NotFound, "There is no such route. /docs lists them all.")));
    admitted(web::to(refuse), None)
}
