//! All routes, and the OpenAPI spec that describes them.

use std::sync::OnceLock;

use shapes::ProblemBody;
use utoipa::OpenApi;

use crate::http::{Operation, build_spec};
use crate::{clubs, collections, daily, feed, games, players, puzzles, replays, reports, rooms, sign_in};

pub fn operations() -> &'static [Operation] {
    // A `LazyLock` would name every handler, and all that a static names is compiled even for the unit tests.
    static OPERATIONS: OnceLock<Vec<Operation>> = OnceLock::new();
    OPERATIONS.get_or_init(all_operations)
}

fn all_operations() -> Vec<Operation> {
    let own = &[super::own_app::ROUTES, super::export::ROUTES, super::health::ROUTES];
    let all = [
        games::ROUTES,
        replays::ROUTES,
        daily::ROUTES,
        collections::ROUTES,
        players::ROUTES,
        sign_in::ROUTES,
        reports::ROUTES,
        clubs::ROUTES,
        rooms::ROUTES,
        feed::ROUTES,
        puzzles::ROUTES,
        own,
    ];
    all.into_iter()
        .flatten()
        .copied()
        .flatten()
        .map(|route| Operation::of(route).expect("a handler has a method and a path"))
        .collect()
}

#[derive(OpenApi)]
#[openapi(
    info(title = "Ninefold", description = include_str!("introduction.md"), license(name = "MIT", identifier = "MIT")),
    components(schemas(ProblemBody)),
    tags(
        (name = "Players", description = "Tokens, profiles, statistics and history"),
        (name = "Games", description = "Creating and finding games"),
        (name = "Play", description = "Acting on a game"),
        (name = "Daily", description = "A puzzle a day, and its leaderboard"),
        (name = "Collections", description = "An app's own lists of puzzles: campaigns, tournaments and seasons"),
        (name = "Clubs", description = "Friends, a class or a chat server, with leaderboards of their own"),
        (name = "Rooms", description = "Races, and one board played together"),
        (name = "App", description = "Support, moderation and settings, with an app's key"),
        (name = "Puzzles", description = "Puzzles without a game; no token needed"),
        (name = "Pictures", description = "Boards to post or print"),
        (name = "Publishing", description = "Books, and files for other programs"),
        (name = "Health", description = "For load balancers and orchestrators"),
    )
)]
struct Base;

pub fn openapi_json() -> &'static str {
    static JSON: OnceLock<String> = OnceLock::new();
    JSON.get_or_init(|| format!("{:#}\n", build_spec(Base::openapi(), operations())))
}
