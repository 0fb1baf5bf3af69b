//! Attempts that a client played without the server.

use actix_web::http::StatusCode;
use actix_web::web::Data;
use engine::Named;
use play::Status;
use serde::{Deserialize, Serialize};
use serde_json::json;
use shapes::{
    AnyInstant, Checked, DailyDate, GameTime, ListOf, NameOf, PlainName, Problem, PuzzleIndex, Result, StatisticsBody,
    Within, collection_key, read_as,
};
use utoipa::ToSchema;

use super::{Report, ReportResult, Reports};
use crate::http::{Body, EXAMPLE_CODE, Reply, Route, reply, route};
use crate::players::Credential;

const LONGEST_ID: usize = 64;

type Count = Within<u32, 0, 1_000_000>;
type ReportList = Checked<ListOf<AttemptReport, 50>>;

pub const ROUTES: &[Route] = &[REPORT_ATTEMPTS];

/// A report of attempts that were played without the server.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ReportsRequest {
    /// The ended attempts to count.
    #[schema(inline)]
    attempts: ReportList,
}

// The bounds are in words and not in the schema, because a value beyond them fails only its own report.
/// An attempt that has ended. If one of its values is impossible, only this attempt is refused.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct AttemptReport {
    /// Your own id for the attempt, of 1 to 64 characters, such as a UUID. Each id is counted once.
    id: String,
    /// The code of the puzzle that was played.
    puzzle_code: String,
    /// How the attempt ended: `completed` or `game_over`.
    outcome: String,
    /// The playing time of the attempt, in milliseconds. It can be up to 366 days.
    elapsed_ms: i64,
    /// The number of mistakes in the attempt. Default: 0.
    mistakes: Option<i64>,
    /// The number of hints in the attempt. Default: 0.
    hints: Option<i64>,
    /// When the attempt ended, as an RFC 3339 instant at most 30 days ago and at most 5 minutes ahead.
    ended_at: String,
    /// The date of a daily puzzle, as `YYYY-MM-DD`. If the puzzle is that day's, the attempt marks your calendar.
    daily_date: Option<String>,
    /// The id of a collection that is not ranked. If the puzzle is the one at its `index` and was not locked, the attempt
    /// counts in your progress there. Reports are taken in their order.
    collection: Option<String>,
    /// The puzzle's place in `collection`, counting from 0.
    index: Option<i64>,
}

#[derive(Clone, Copy)]
struct Outcome(Status);

impl Named for Outcome {
    const MEMBERS: &[Self] = &[Self(Status::Completed), Self(Status::GameOver)];

    fn name(self) -> &'static str {
        self.0.id()
    }
}

impl AttemptReport {
    fn check(&self) -> Result<Report> {
        if !(1..=LONGEST_ID).contains(&self.id.chars().count()) {
            return Err(Problem::invalid("/id", format!("id must have 1 to {LONGEST_ID} characters.")));
        }
        let ended_at = read_as::<AnyInstant>("/ended_at", &self.ended_at)?;
        let daily_date =
            self.daily_date.as_deref().map(|date| read_as::<DailyDate>("/daily_date", date)).transpose()?;
        let collection = self.collection.as_deref().map(|id| read_as::<PlainName>("/collection", id)).transpose()?;
        let index = self.index.map(|index| read_as::<PuzzleIndex>("/index", index)).transpose()?;
        Ok(Report {
            collection: collection_key(collection, index)?,
            id: self.id.clone(),
            puzzle_code: self.puzzle_code.clone(),
            completed: read_as::<NameOf<Outcome>>("/outcome", &self.outcome)?.0 == Status::Completed,
            elapsed_ms: read_as::<GameTime>("/elapsed_ms", self.elapsed_ms)?,
            mistakes: read_as::<Count>("/mistakes", self.mistakes.unwrap_or(0))?,
            hints: read_as::<Count>("/hints", self.hints.unwrap_or(0))?,
            ended_at,
            daily_date: daily_date.map(|date| date.on(ended_at)),
        })
    }
}

/// What became of the reported attempts.
#[derive(Serialize, ToSchema)]
struct ReportsOutcome {
    /// The outcome of each reported attempt, in the order of the request.
    items: Vec<ReportOutcome>,
    /// The player's statistics after the attempts were counted.
    statistics: StatisticsBody,
}

/// What became of one reported attempt.
#[derive(Serialize, ToSchema)]
struct ReportOutcome {
    /// The id that you gave the attempt.
    id: String,
    /// What became of the attempt: `counted`, `duplicate` or `refused`.
    result: &'static str,
    /// Why the attempt was refused, as an error code. Only `busy` is worth another try.
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'static str>,
    /// Why the attempt was refused, in English.
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<String>,
}

const REPORT_ATTEMPTS: Route = route!(report_attempts, access: Player, cost: 20, answer: Small, examples: [
    ("One attempt (set ended_at to a recent time)", json!({"attempts": [{
        "id": "7d1b6a0e", "puzzle_code": EXAMPLE_CODE, "outcome": "completed",
        "elapsed_ms": 312000, "mistakes": 1, "hints": 0, "ended_at": "2026-12-24T18:30:00Z",
    }]})),
]);

/// Report attempts played offline
///
/// Each is counted once, however often it is sent, on the day that it ended. It sets no best time, is never ranked, and
/// leaves the win streak alone. A game on the server that went on offline is not reported: send its moves as a batch.
#[utoipa::path(
    post, path = "/v1/me/attempts", tag = "Players", operation_id = "reportAttempts",
    request_body = ReportsRequest,
    responses((status = 200, description = "What became of each report", body = ReportsOutcome)),
)]
async fn report_attempts(reports: Data<Reports>, credential: Credential, Body(body): Body<ReportsRequest>) -> Reply {
    let (Checked(attempts), mut sound) = (body.attempts, Vec::new());
    let faults: Vec<Option<Problem>> =
        attempts.iter().map(|sent| sent.check().map(|report| sound.push(report)).err()).collect();
    let reported = reports.report(&credential, &sound).await?;
    let mut results = reported.results.into_iter();
    let outcome = |(sent, fault): (AttemptReport, Option<Problem>)| {
        let (result, problem) = match fault.ok_or_else(|| results.next()) {
            Err(Some(ReportResult::Counted)) => ("counted", None),
            Err(Some(ReportResult::Duplicate) | None) => ("duplicate", None),
            Err(Some(ReportResult::Refused(error))) => ("refused", Some(error)),
            Ok(fault) => ("refused", Some(fault)),
        };
        ReportOutcome {
            id: sent.id,
            result,
            code: problem.as_ref().map(Problem::code_name),
            detail: problem.as_ref().map(Problem::to_string),
        }
    };
    let items = attempts.into_iter().zip(faults).map(outcome).collect();
    Ok(reply::uncached(StatusCode::OK)
        .json(ReportsOutcome { items, statistics: StatisticsBody::from(&reported.statistics) }))
}
