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

/// Paths that agree up to their first parameter share a scope, so that its pattern is matched once.
pub fn add_operations(config: &mut ServiceConfig, operations: &'static [Operation]) {
    let mut scopes = BTreeMap::<&str, BTreeMap<&str, Vec<&Operation>>>::new();
    for operation in operations {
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
