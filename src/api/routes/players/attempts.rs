//! The history of ended attempts.

use actix_web::http::StatusCode;
use jiff::civil::Date;
use play::{PastAttempt, Source};
use serde::Serialize;
use utoipa::ToSchema;

use crate::api::extract::Query;
use crate::api::extract::paging::{self, PageParameters};
use crate::api::reply::{self, Reply};
use crate::api::route::{Route, route};
use crate::api::shapes::Instant;
use crate::service::{Credential, Service};

pub const ROUTES: &[Route] = &[LIST_ATTEMPTS];

/// An attempt that has ended.
#[derive(Serialize, ToSchema)]
#[schema(as = Attempt)]
pub struct AttemptBody {
    /// A reported attempt keeps the id that its client chose.
    id: String,
    /// Left out of a reported attempt. The game may be gone.
    #[serde(skip_serializing_if = "Option::is_none")]
    game_id: Option<String>,
    puzzle_code: String,
    variant: &'static str,
    size: u8,
    difficulty: &'static str,
    /// Left out of a reported attempt.
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = Date)]
    daily_date: Option<Date>,
    /// `completed` or `game_over`.
    outcome: &'static str,
    elapsed_ms: u64,
    mistakes: u32,
    hints: u32,
    #[schema(value_type = String, format = DateTime)]
    ended_at: Instant,
}

impl From<PastAttempt> for AttemptBody {
    fn from(PastAttempt { source, puzzle_code, summary, .. }: PastAttempt) -> Self {
        let (id, game_id, mode, daily_date) = match source {
            Source::Game { id, attempt, mode, daily_date } => {
                (format!("{id}-{attempt}"), Some(id.to_string()), Some(mode.id()), daily_date)
            }
            Source::Report { id } => (id, None, None, None),
        };
        Self {
            id,
            game_id,
            puzzle_code,
            variant: summary.level.variant.id(),
            size: summary.level.size,
            difficulty: summary.level.difficulty.id(),
            mode,
            daily_date,
            outcome: summary.outcome().id(),
            elapsed_ms: summary.elapsed_ms,
            mistakes: summary.mistakes,
            hints: summary.hints,
            ended_at: Instant(summary.ended_at),
        }
    }
}

#[derive(Serialize, ToSchema)]
struct AttemptList {
    items: Vec<AttemptBody>,
    /// Left out on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

const LIST_ATTEMPTS: Route = route!(list_attempts, access: Player, cost: 20, answer: Large, examples: []);

/// List your ended attempts
///
/// The one that ended last comes first. The last 1,000 are kept.
#[utoipa::path(
    get, path = "/v1/me/attempts", tag = "Players", operation_id = "listAttempts",
    params(PageParameters),
    responses(
        (status = 200, description = "A page of attempts", body = AttemptList),
    ),
)]
async fn list_attempts(service: Service, credential: Credential, Query(page): Query<PageParameters>) -> Reply {
    let after = page
        .cursor::<16>()?
        .map(paging::split)
        .map(|(at, number)| (i64::from_be_bytes(at), u64::from_be_bytes(number)));
    let (limit, attempts) = (page.limit()?, service.attempts(&credential, after).await?);
    let last = (attempts.len() > limit).then(|| attempts[limit - 1].position());
    Ok(reply::uncached(StatusCode::OK).json(AttemptList {
        items: attempts.into_iter().take(limit).map(AttemptBody::from).collect(),
        next_cursor: last.map(|(at, number)| paging::cursor(&[at.to_be_bytes(), number.to_be_bytes()].concat())),
    }))
}
