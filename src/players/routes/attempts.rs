//! The history of ended attempts.

use actix_web::http::StatusCode;
use actix_web::web::Data;
use serde::Serialize;
use utoipa::ToSchema;

use crate::http::{PageParameters, Query, Reply, Route, paging, reply, route};
use crate::players::Players;
use crate::players::credential::Credential;
use crate::players::shapes::AttemptBody;

pub const ROUTES: &[Route] = &[LIST_ATTEMPTS];

/// A page of a player's ended attempts.
#[derive(Serialize, ToSchema)]
struct AttemptList {
    /// The attempts on this page.
    items: Vec<AttemptBody>,
    /// Send this as `cursor` to get the next page. It is left out on the last page.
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
    responses((status = 200, description = "A page of attempts", body = AttemptList)),
)]
async fn list_attempts(players: Data<Players>, credential: Credential, Query(page): Query<PageParameters>) -> Reply {
    let after = page
        .cursor::<16>()?
        .map(paging::split)
        .map(|(at, number)| (i64::from_be_bytes(at), u64::from_be_bytes(number)));
    let (limit, attempts) = (page.limit(), players.attempts(&credential, after).await?);
    let last = (attempts.len() > limit).then(|| attempts[limit - 1].position());
    Ok(reply::uncached(StatusCode::OK).json(AttemptList {
        items: attempts.into_iter().take(limit).map(AttemptBody::from).collect(),
        next_cursor: last.map(|(at, number)| paging::cursor(&[at.to_be_bytes(), number.to_be_bytes()].concat())),
    }))
}
