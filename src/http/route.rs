//! What every route says about itself, beside its handler.

use actix_web::http::Method;
use serde_json::{Value, json};
use utoipa::openapi::OpenApi;

/// Who may call a route. A key that is sent must be good, except on a `Public` one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Anybody may call it, even with `--require-auth`.
    Public,
    /// Anybody may call it, even with `--require-auth`, because its body holds the proof of who they are. A key or a
    /// token says which app is meant.
    SigningIn,
    /// A token that is no good counts as none.
    Anyone,
    /// A token that is sent must be good.
    AnyoneOrPlayer,
    /// A token, or a key that acts for a player.
    Player,
    /// A player, an app's key, or a caller with no credential, whose ticket the handler checks.
    PlayerOrTicket,
    /// A player, or an app's key that acts for no player.
    PlayerOrKey,
    Key,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Small,
    /// It is compressed, and is refused if its caller has too much unread. So the route must change nothing.
    Large,
}

pub struct Route {
    pub access: Access,
    pub answer: Answer,
    /// In the rate limits' units, of which a move takes one.
    pub cost: u32,
    /// Bodies for the spec, each with its summary. A test sends the first to any new game, and the others to a
    /// game of the example puzzle.
    pub examples: fn() -> Vec<(&'static str, Value)>,
    /// The handler's part of the spec, which has its method and its path.
    pub describe: fn() -> OpenApi,
    pub handle: fn(actix_web::Route) -> actix_web::Route,
}

/// Makes a [`Route`] of a handler with `#[utoipa::path]`. Nothing has a default.
macro_rules! route {
    ($handler:ident, access: $access:ident, cost: $cost:expr, answer: $answer:ident, examples: [$($example:expr),* $(,)?] $(,)?) => {{
        #[derive(utoipa::OpenApi)]
        #[openapi(paths($handler))]
        struct Description;

        $crate::http::Route {
            access: $crate::http::Access::$access,
            answer: $crate::http::Answer::$answer,
            cost: $cost,
            examples: || vec![$($example),*],
            describe: <Description as utoipa::OpenApi>::openapi,
            handle: |route| route.to($handler),
        }
    }};
}

pub(crate) use route;

/// A route with what its description says of it.
pub struct Operation {
    pub route: &'static Route,
    pub method: Method,
    /// With `{parameters}`.
    pub path: String,
    pub query_parameters: Vec<String>,
}

impl Operation {
    /// `None` for a handler without a method and a path.
    pub fn of(route: &'static Route) -> Option<Self> {
        let paths = json!((route.describe)().paths);
        let (path, item) = paths.as_object()?.iter().next()?;
        let (method, operation) = item.as_object()?.iter().next()?;
        let in_query = operation["parameters"].as_array().into_iter().flatten().filter(|it| it["in"] == "query");
        Some(Self {
            route,
            method: method.to_uppercase().parse().ok()?,
            path: path.clone(),
            query_parameters: in_query.filter_map(|it| it["name"].as_str().map(str::to_owned)).collect(),
        })
    }
}
