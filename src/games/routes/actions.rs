//! The routes that act on a game's board.

use actix_web::http::StatusCode;
use actix_web::web::Data;
use play::{Action, Move, MoveResult};
use serde::Serialize;
use serde_json::json;
use shapes::{BatchRequest, CellBody, GameBody, HintBody, MoveRequest, Problem, cells};
use utoipa::ToSchema;

use crate::games::Games;
use crate::games::act::GameRequest;
use crate::games::command::Command;
use crate::games::shapes::{ActionRequest, HintRequest, without_version};
use crate::http::{Body, Keyed, Preferring, Reply, Route, Translated, reply, route};

pub const ROUTES: &[Route] = &[MAKE_MOVE, MAKE_MOVES, ASK_FOR_HINT, UNDO, REDO, REWIND, CHECK];

/// The outcome of a move in a game.
#[derive(Serialize, ToSchema)]
struct MoveOutcome {
    /// The move's result: `correct` or `wrong` for a `place` in `strict` mode, and otherwise `recorded`.
    result: &'static str,
    /// The game after the action.
    game: GameBody,
}

/// The outcome of a batch of moves.
#[derive(Serialize, ToSchema)]
struct BatchOutcome {
    /// The result of each move, in order: `correct` or `wrong` for a `place` in `strict` mode, `skipped` between the
    /// end of an attempt and a `restart`, and otherwise `recorded`.
    results: Vec<&'static str>,
    /// The game after the action.
    game: GameBody,
}

/// A hint, with the game after it.
#[derive(Serialize, ToSchema)]
struct HintOutcome {
    /// The hint that was given.
    hint: HintBody,
    /// The game after the action.
    game: GameBody,
}

/// The outcome of an action on a game.
#[derive(Serialize, ToSchema)]
pub struct ActionOutcome {
    /// The game after the action.
    game: GameBody,
}

/// The outcome of checking a game's entries against the solution.
#[derive(Serialize, ToSchema)]
struct CheckOutcome {
    /// The entries that differ from the solution.
    wrong: Vec<CellBody>,
    /// The game after the action.
    game: GameBody,
}

const MAKE_MOVE: Route = route!(make_move, access: Player, cost: 1, answer: Small, examples: [
    ("Fill in all notes", json!({"type": "fill_notes"})),
    ("Enter a digit (choose an empty cell of your game)", json!({"row": 0, "column": 2, "value": 4})),
    ("Erase a cell", json!({"type": "erase", "row": 0, "column": 2})),
    ("Toggle a note", json!({"type": "toggle_note", "row": 0, "column": 3, "value": 7})),
    ("Set a cell's notes", json!({"type": "set_notes", "row": 0, "column": 3, "values": [4, 7]})),
]);

/// Make a move
///
/// Enters or erases a digit, or takes notes. To enter a digit, send `{"row": 0, "column": 2, "value": 4}`
/// for a cell that is 0 in `puzzle.givens`.
#[utoipa::path(
    post, path = "/v1/games/{id}/moves", tag = "Play", operation_id = "makeMove",
    params(Keyed, Preferring), request_body = MoveRequest,
    responses(
        (status = 200, description = "The move was made", body = MoveOutcome),
        (status = 409, description = "`cell_is_given`, `cell_not_empty`, `room_not_started`, `game_paused`, `game_ended` or `version_conflict`"),
    ),
)]
async fn make_move(games: Data<Games>, request: GameRequest, body: Body<MoveRequest>) -> Reply {
    let (next, seen) = body.0.check()?;
    let (view, outcome) = games.act(&request, Command::Act(Action::Move(next)), seen).await?;
    let result = outcome.results.first().ok_or_else(|| Problem::internal("a move has no result"))?.id();
    let answer = MoveOutcome { result, game: request.show(&view) };
    Ok(reply::keyed(StatusCode::OK, outcome.replayed).json(answer))
}

const MAKE_MOVES: Route = route!(make_moves, access: Player, cost: 4, answer: Small, examples: [
    ("Fill in the notes and take that back", json!({"moves": [{"type": "fill_notes"}, {"type": "undo"}]})),
    ("Two digits, timed by the client", json!({
        "moves": [{"row": 0, "column": 2, "value": 4}, {"row": 0, "column": 3, "value": 7}], "elapsed_ms": 42000,
    })),
]);

/// Make several moves at once
///
/// Applies up to 500 moves in one commit. One refused move refuses all, and the error's `field` points at it.
#[utoipa::path(
    post, path = "/v1/games/{id}/moves/batch", tag = "Play", operation_id = "makeMoves",
    params(Keyed, Preferring), request_body = BatchRequest,
    responses(
        (status = 200, description = "The moves were made", body = BatchOutcome),
        (status = 409, description = "`version_conflict`, or any conflict that one of the moves can meet on its own route"),
    ),
)]
async fn make_moves(games: Data<Games>, request: GameRequest, body: Body<BatchRequest>) -> Reply {
    let (batch, seen) = body.0.check()?;
    let (view, outcome) = games.act(&request, Command::Act(Action::Batch(batch)), seen).await?;
    let results = outcome.results.into_iter().map(MoveResult::id).collect();
    Ok(reply::keyed(StatusCode::OK, outcome.replayed).json(BatchOutcome { results, game: request.show(&view) }))
}

const ASK_FOR_HINT: Route = route!(ask_for_hint, access: Player, cost: 4, answer: Small, examples: [
    ("Enter the next digit", json!({"level": "reveal"})),
    ("Explain the next digit", json!({"level": "explain"})),
    ("Say where to look", json!({"level": "nudge"})),
    ("Explain one step from my notes", json!({"level": "explain", "use_notes": true})),
]);

/// Ask for a hint
///
/// Leads to a digit or, with `use_notes`, gives one step from the player's notes. A wrong entry comes first. A hint that
/// follows a `nudge` or an `explain` is not counted again, unless a digit has changed or the notes lead to another step.
#[utoipa::path(
    post, path = "/v1/games/{id}/hints", tag = "Play", operation_id = "getHint",
    params(Keyed, Preferring, Translated), request_body = Option<HintRequest>,
    responses(
        (status = 200, description = "The hint", body = HintOutcome),
        (status = 409, description = "`no_hints_left`, `not_in_a_race`, `game_paused`, `game_ended` or `version_conflict`"),
    ),
)]
async fn ask_for_hint(games: Data<Games>, request: GameRequest, Body(body): Body<HintRequest>) -> Reply {
    let (level, uses_notes, seen) = body.read();
    let (view, outcome) = games.act(&request, Command::Hint { level, uses_notes }, seen).await?;
    let hint = outcome.hint.ok_or_else(|| Problem::internal("a hint was counted and not given"))?;
    let hint = HintBody::new(&hint, view.game.puzzle.layout(), request.language);
    let mut response = reply::in_language(reply::keyed(StatusCode::OK, outcome.replayed), request.language);
    Ok(response.json(HintOutcome { hint, game: request.show(&view) }))
}

const UNDO: Route = route!(undo, access: Player, cost: 1, answer: Small, examples: [without_version()]);

/// Undo
///
/// Takes back the last change to the board, with every note that it touched. The last 100 are kept.
#[utoipa::path(
    post, path = "/v1/games/{id}/undo", tag = "Play", operation_id = "undo",
    params(Keyed, Preferring), request_body = Option<ActionRequest>,
    responses(
        (status = 200, description = "The change was taken back", body = ActionOutcome),
        (status = 409, description = "`nothing_to_undo`, `game_paused`, `game_ended` or `version_conflict`"),
    ),
)]
async fn undo(games: Data<Games>, request: GameRequest, body: Body<ActionRequest>) -> Reply {
    act(&games, request, body.0, Move::Undo).await
}

const REDO: Route = route!(redo, access: Player, cost: 1, answer: Small, examples: [without_version()]);

/// Redo
///
/// Makes the last undone change again. A wrong entry is not a new mistake.
#[utoipa::path(
    post, path = "/v1/games/{id}/redo", tag = "Play", operation_id = "redo",
    params(Keyed, Preferring), request_body = Option<ActionRequest>,
    responses(
        (status = 200, description = "The change was made again", body = ActionOutcome),
        (status = 409, description = "`nothing_to_redo`, `game_paused`, `game_ended` or `version_conflict`"),
    ),
)]
async fn redo(games: Data<Games>, request: GameRequest, body: Body<ActionRequest>) -> Reply {
    act(&games, request, body.0, Move::Redo).await
}

const REWIND: Route = route!(rewind, access: Player, cost: 1, answer: Small, examples: [without_version()]);

/// Rewind to the last correct board
///
/// Undoes until no entry is wrong or, where that is beyond the kept steps, erases the wrong entries. Counts as a hint.
#[utoipa::path(
    post, path = "/v1/games/{id}/rewind", tag = "Play", operation_id = "rewind",
    params(Keyed, Preferring), request_body = Option<ActionRequest>,
    responses(
        (status = 200, description = "The board has no wrong entry", body = ActionOutcome),
        (status = 409, description = "`no_hints_left`, `not_in_a_race`, `game_paused`, `game_ended` or `version_conflict`"),
    ),
)]
async fn rewind(games: Data<Games>, request: GameRequest, body: Body<ActionRequest>) -> Reply {
    act(&games, request, body.0, Move::Rewind).await
}

const CHECK: Route = route!(check, access: Player, cost: 1, answer: Small, examples: [without_version()]);

/// Check the board
///
/// Says which entries are wrong, in any mode, and changes none. Counts as a hint.
#[utoipa::path(
    post, path = "/v1/games/{id}/check", tag = "Play", operation_id = "checkBoard",
    params(Keyed, Preferring), request_body = Option<ActionRequest>,
    responses(
        (status = 200, description = "The wrong entries", body = CheckOutcome),
        (status = 409, description = "`no_hints_left`, `not_in_a_race`, `game_paused`, `game_ended` or `version_conflict`"),
    ),
)]
async fn check(games: Data<Games>, request: GameRequest, body: Body<ActionRequest>) -> Reply {
    let (view, outcome) = games.act(&request, Command::Check, body.0.seen()).await?;
    let body = CheckOutcome { wrong: cells(outcome.wrong), game: request.show(&view) };
    Ok(reply::keyed(StatusCode::OK, outcome.replayed).json(body))
}

pub async fn act(games: &Games, request: GameRequest, body: ActionRequest, next: Move) -> Reply {
    let (view, outcome) = games.act(&request, Command::Act(Action::Move(next)), body.seen()).await?;
    Ok(reply::keyed(StatusCode::OK, outcome.replayed).json(ActionOutcome { game: request.show(&view) }))
}
