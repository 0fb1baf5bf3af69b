//! The route with which an app reads its events.

use actix_web::http::StatusCode;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use shapes::plain;
use utoipa::{IntoParams, ToSchema};

use super::Feed;
use super::record::Cursor;
use super::shapes::AppEvent;
use crate::apps::KeyHolder;
use crate::http::paging::{LARGEST_PAGE, PageLimit, cursor, read_cursor, split};
use crate::http::{Query, Reply, Route, reply, route};

pub const ROUTES: &[Route] = &[LIST_EVENTS];

/// Which of an app's events to read.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct EventParameters {
    /// The `next_cursor` of the page before. Leave it out to start at the oldest event that is kept.
    after: Option<String>,
    /// The most items on a page. Default: 100.
    #[param(inline)]
    limit: Option<PageLimit>,
}

/// A page of an app's events.
#[derive(Serialize, ToSchema)]
struct AppEventPage {
    /// The events, the oldest first. The list is empty when there are no more for now.
    items: Vec<AppEvent>,
    /// Send this as `after` to get the events that follow. It is always there.
    next_cursor: String,
}

const LIST_EVENTS: Route = route!(list_events, access: Key, cost: 20, answer: Large, examples: []);

/// Read your app's events
///
/// Each event is there once, a player's are in order, and none appears behind a cursor that was given out. They are kept
/// for 7 days, up to 1,000,000.
#[utoipa::path(
    get, path = "/v1/app/events", tag = "App", operation_id = "listEvents",
    params(EventParameters),
    responses(
        (status = 200, description = "The events", body = AppEventPage),
        (status = 410, description = "`cursor_expired`"),
    ),
)]
async fn list_events(feed: Data<Feed>, KeyHolder(app): KeyHolder, Query(parameters): Query<EventParameters>) -> Reply {
    let after = read_cursor::<16>("after", parameters.after.as_deref())?.map(split);
    let after = after.map(|(number, check)| Cursor { number: u64::from_be_bytes(number), check });
    let page = feed.page(app, after, plain(parameters.limit).unwrap_or(LARGEST_PAGE)).await?;
    let next_cursor = cursor(&[page.next.number.to_be_bytes(), page.next.check].concat());
    Ok(reply::uncached(StatusCode::OK).json(AppEventPage { items: feed.show(page.events).await?, next_cursor }))
}
