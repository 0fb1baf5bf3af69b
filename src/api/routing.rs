//! Finds a request's operation in the spec, before Actix's router runs.
//!
//! Actix tries a regular expression for each route with a `{parameter}`, and each costs a tenth of a
//! move. So the handlers' paths say `:parameter`, which is plain text to Actix, and it is shown that path.

use std::cell::Ref;
use std::sync::LazyLock;

use actix_web::dev::ServiceRequest;
use actix_web::http::{Method, Uri};
use actix_web::{HttpMessage, HttpRequest};
use serde_json::Value;

use super::spec;

/// What the middleware needs to know of an operation.
pub struct Operation {
    pub id: &'static str,
    pub method: Method,
    pub route: &'static str,
    pub query_parameters: Vec<&'static str>,
}

/// No route has more than one parameter.
struct Route {
    start: &'static str,
    /// What follows the parameter, if there is one.
    end: Option<&'static str>,
    handlers_path: Uri,
    operations: Vec<Operation>,
}

struct Routed {
    operation: &'static Operation,
    parameter: String,
}

/// A literal path goes before a template that also fits.
static ROUTES: LazyLock<Vec<Route>> = LazyLock::new(|| {
    let mut routes: Vec<Route> = spec::paths().map(|(route, item)| Route::new(route, item)).collect();
    routes.sort_by_key(|route| route.end.is_some());
    routes
});

/// Points the request at the handler of its operation, if it has one.
pub fn direct(request: &mut ServiceRequest) -> Option<&'static Operation> {
    let (route, parameter) = find(request.match_info().as_str())?;
    let operation = route.operations.iter().find(|operation| operation.method == request.method())?;
    request.extensions_mut().insert(Routed { operation, parameter: parameter.into() });
    request.match_info_mut().get_mut().update(&route.handlers_path);
    Some(operation)
}

pub fn operation(request: &HttpRequest) -> Option<&'static Operation> {
    request.extensions().get::<Routed>().map(|routed| routed.operation)
}

/// The parameter in the request's path.
pub fn parameter(request: &HttpRequest) -> Ref<'_, str> {
    Ref::map(request.extensions(), |all| all.get::<Routed>().map_or("", |routed| &routed.parameter))
}

pub fn operations_at(path: &str) -> &'static [Operation] {
    find(path).map_or(&[], |(route, _)| &route.operations)
}

fn find(path: &str) -> Option<(&'static Route, &str)> {
    ROUTES.iter().find_map(|route| Some((route, route.parameter_in(path)?)))
}

impl Route {
    fn new(route: &'static str, item: &'static Value) -> Self {
        let mut parts = route.split(['{', '}']);
        let operations = item.as_object().into_iter().flatten();
        Self {
            start: parts.next().unwrap_or_default(),
            end: parts.nth(1),
            // Static, so that the request threads share no reference count.
            handlers_path: Uri::from_static(route.replace('{', ":").replace('}', "").leak()),
            operations: operations.filter_map(|(method, it)| Operation::read(route, method, it)).collect(),
        }
    }

    /// `None` unless the path is this route's.
    fn parameter_in<'a>(&self, path: &'a str) -> Option<&'a str> {
        let Some(end) = self.end else { return (path == self.start).then_some("") };
        path.strip_prefix(self.start)?.strip_suffix(end).filter(|value| !value.is_empty() && !value.contains('/'))
    }
}

impl Operation {
    fn read(route: &'static str, method: &str, operation: &'static Value) -> Option<Self> {
        let in_query = operation["parameters"].as_array().into_iter().flatten().filter(|it| it["in"] == "query");
        Some(Self {
            id: operation["operationId"].as_str()?,
            method: method.to_uppercase().parse().ok()?,
            route,
            query_parameters: in_query.filter_map(|it| it["name"].as_str()).collect(),
        })
    }
}
