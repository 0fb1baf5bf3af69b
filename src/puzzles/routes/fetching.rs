//! Puzzles without a game. None of these routes needs a token or the store.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use engine::generate::{MixedKind, Wishes};
use engine::{Layout, logic};
use serde::{Deserialize, Serialize};
use shapes::{
    Checked, ClueCount, Code, LevelParameters, LevelRequest, NamesOf, Problem, PuzzleBody, RatingValue, StepBody,
    SymmetryName, TechniqueName, Within, plain, wishes_from,
};
use utoipa::{IntoParams, ToSchema};

use crate::http::{Query, Reply, Route, Translated, Wanted, reply, route};
use crate::puzzles::Puzzles;

pub const ROUTES: &[Route] = &[LIST_PUZZLES, GET_PUZZLE, GET_WALKTHROUGH];

type KindNames = Checked<NamesOf<MixedKind>>;
type PuzzleCount = Checked<Within<usize, 1, 50>>;

/// How many new puzzles to give, and of what kind.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PuzzleParameters {
    /// The number of puzzles to give. Default: 1.
    #[param(inline)]
    count: Option<PuzzleCount>,
    /// Gives only puzzles whose coached solution uses this technique, which chooses whatever of the level is left out.
    #[param(inline)]
    technique: Option<TechniqueName>,
    /// The symmetry of the givens. Default: `half_turn` up to `medium`, and else `none`.
    #[param(inline)]
    symmetry: Option<SymmetryName>,
    /// The lowest rating that a puzzle may have. Without a difficulty, the easiest that has such ratings is used.
    #[param(inline)]
    min_rating: Option<RatingValue>,
    /// The highest rating that a puzzle may have. Without a difficulty, the easiest that has such ratings is used.
    #[param(inline)]
    max_rating: Option<RatingValue>,
    /// The most givens that a puzzle may have. Default: as many as its level has.
    #[param(inline)]
    max_clues: Option<ClueCount>,
    /// Two to four kinds of constraint for a `mixed` puzzle, separated by commas, out of `thermometer`, `arrow`,
    /// `whisper`, `renban`, `difference`, `ratio`, `sum` and `sandwich`. Default: two or three at random.
    #[param(inline)]
    kinds: Option<KindNames>,
    /// Whether to wait, or answer `busy`, rather than give a disguised copy of a recent puzzle. Default: false.
    fresh: Option<bool>,
}

/// The puzzles that were asked for.
#[derive(Serialize, ToSchema)]
struct PuzzleList {
    /// The puzzles, each with its code.
    items: Vec<PuzzleBody>,
}

const LIST_PUZZLES: Route = route!(list_puzzles, access: Anyone, cost: 20, answer: Large, examples: []);

/// Get new puzzles
///
/// Exactly `count` puzzles, each with its solution, for a client that plays them itself.
#[utoipa::path(
    get, path = "/v1/puzzles", tag = "Puzzles", operation_id = "getPuzzles",
    params(LevelParameters, PuzzleParameters),
    responses(
        (status = 200, description = "The puzzles", body = PuzzleList),
        (status = 422, description = "`invalid_request` or `level_unavailable`"),
    ),
)]
async fn list_puzzles(
    puzzles: Data<Puzzles>,
    Wanted(language): Wanted,
    Query(level): Query<LevelParameters>,
    Query(parameters): Query<PuzzleParameters>,
) -> Reply {
    let (level, count) = (LevelRequest::from(level), plain(parameters.count).unwrap_or(1));
    let ratings = [parameters.min_rating, parameters.max_rating];
    let wishes = Wishes {
        kinds: plain(parameters.kinds),
        ..wishes_from(parameters.symmetry, ratings, parameters.max_clues, None)
    };
    let is_fresh = parameters.fresh.unwrap_or(false);
    let made = match plain(parameters.technique) {
        Some(_) if is_fresh || !wishes.is_empty() => {
            return Err(Problem::invalid(
                "technique",
                "technique goes with none of symmetry, ratings, max_clues, kinds and fresh.",
            )
            .into());
        }
        Some(technique) => puzzles.puzzles_using(technique, level, count).await?,
        None => puzzles.new_puzzles(&level.order(wishes)?, count, !is_fresh).await?,
    };
    Ok(reply::uncached(StatusCode::OK)
        .json(PuzzleList { items: made.iter().map(|puzzle| PuzzleBody::with_solution(puzzle, language)).collect() }))
}

const GET_PUZZLE: Route = route!(get_puzzle, access: Anyone, cost: 20, answer: Small, examples: []);

/// Read a puzzle by its code
///
/// The answer holds the solution, which is how a client checks entries without a connection.
#[utoipa::path(
    get, path = "/v1/puzzles/{code}", tag = "Puzzles", operation_id = "getPuzzle",
    responses(
        (status = 200, description = "The puzzle", body = PuzzleBody),
        (status = 422, description = "`invalid_puzzle` or `invalid_request`"),
    ),
)]
async fn get_puzzle(puzzles: Data<Puzzles>, Wanted(language): Wanted, code: Path<String>) -> Reply {
    let puzzle = puzzles.puzzle_by_code(&code).await.map_err(blame_code)?;
    Ok(reply::with_rules_of(&puzzle, HttpResponse::Ok(), language).json(PuzzleBody::with_solution(&puzzle, language)))
}

/// The coach's solution of a puzzle, step by step.
#[derive(Serialize, ToSchema)]
struct Walkthrough {
    /// Whether the steps fill the grid. It is false if the known techniques, or the work allowed, end before that.
    solved: bool,
    /// The steps, in the order in which they are applied.
    steps: Vec<StepBody>,
}

const GET_WALKTHROUGH: Route = route!(get_walkthrough, access: Anyone, cost: 20, answer: Large, examples: []);

/// Solve a puzzle step by step
///
/// Each step is the easiest that applies, and the hardest of them is the puzzle's rating.
#[utoipa::path(
    get, path = "/v1/puzzles/{code}/walkthrough", tag = "Puzzles", operation_id = "getWalkthrough",
    params(Translated),
    responses(
        (status = 200, description = "The steps", body = Walkthrough),
        (status = 422, description = "`invalid_puzzle` or `invalid_request`"),
    ),
)]
async fn get_walkthrough(puzzles: Data<Puzzles>, Wanted(language): Wanted, code: Path<String>) -> Reply {
    let put_into_words = move |layout: &Layout, walkthrough: logic::Walkthrough| Walkthrough {
        solved: walkthrough.solved,
        steps: walkthrough.steps.iter().map(|step| StepBody::new(step, layout, language)).collect(),
    };
    let walkthrough = puzzles.walkthrough(&code, put_into_words).await.map_err(blame_code)?;
    Ok(reply::in_language(HttpResponse::Ok(), language).json(walkthrough))
}

pub fn blame_code(problem: Problem) -> Problem {
    problem.blaming(Code::InvalidPuzzle, "code")
}
