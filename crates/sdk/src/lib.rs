//! The engine of the JavaScript package in `sdk/`, which `scripts/build-engine` compiles to WebAssembly.
//!
//! Its whole boundary is [`call`]: a method's name and a request as JSON go in, and an answer or a problem as JSON comes
//! out. Requests and answers are those of the HTTP API wherever it has them. Nothing is kept between calls that could
//! change an answer, and time and chance come in as arguments.
//!
//! ```
//! let answer = sdk::call("generate", "en", br#"{"size": 4, "seed": 7}"#).unwrap();
//! assert!(answer.contains(r#""size":4"#));
//! assert!(sdk::call("generate", "en", br#"{"size": 5, "seed": 7}"#).unwrap_err().contains("level_unavailable"));
//! ```
//!
//! This crate is a part of the Ninefold program, and offers no stable API.

#![warn(missing_docs)]

mod attempt;
#[cfg(target_arch = "wasm32")]
mod exports;
mod games;
mod puzzles;
mod scene;

use serde::Serialize;
use shapes::{Code, Problem, Result, from_json, quoted};
use texts::Language;

use self::games::GameRequest;

/// Runs one method. `language` is a tag such as `de`, and an unknown one gets English.
pub fn call(method: &str, language: &str, request: &[u8]) -> std::result::Result<String, String> {
    let language = Language::all().find(|known| known.tag() == language).unwrap_or(Language::ENGLISH);
    let answer = match method {
        "generate" => run(puzzles::generate, from_json(request), language),
        "puzzle" => run(puzzles::by_code, from_json(request), language),
        "solve" => run(puzzles::solve, from_json(request), language),
        "examine" => run(puzzles::examine, from_json(request), language),
        "hint" => run(puzzles::hint, from_json(request), language),
        "steps" => run(puzzles::steps, from_json(request), language),
        "variants" => run(puzzles::variants, from_json(request), language),
        "techniques" => run(puzzles::techniques, from_json(request), language),
        "lesson" => run(puzzles::lesson, from_json(request), language),
        "practice" => run(puzzles::practice, from_json(request), language),
        "scene" => run(scene::scene, from_json(request), language),
        "conflicts" => run(scene::conflicts, from_json(request), language),
        "start" => run(games::start, GameRequest::read(request), language),
        "play" => run(games::play, GameRequest::read(request), language),
        "show" => run(games::show, GameRequest::read(request), language),
        "replay" => run(games::replay, GameRequest::read(request), language),
        "review" => run(games::review, GameRequest::read(request), language),
        _ => Err(Problem::new(Code::NotFound, format!("The engine has no method {}.", quoted(method)))),
    };
    answer.map_err(|problem| serde_json::to_string(&problem.body(title(&problem))).unwrap_or_default())
}

fn run<Request, Answer: Serialize>(
    method: fn(Request, Language) -> Result<Answer>,
    request: Result<Request>,
    language: Language,
) -> Result<String> {
    serde_json::to_string(&method(request?, language)?).map_err(Problem::internal)
}

/// The name that HTTP has for the problem's status.
fn title(problem: &Problem) -> &'static str {
    match problem.code.status_and_name().0 {
        400 => "Bad Request",
        404 => "Not Found",
        409 => "Conflict",
        422 => "Unprocessable Entity",
        _ => "Internal Server Error",
    }
}
