//! The route for a player's calendar of daily puzzles.

use actix_web::http::StatusCode;
use actix_web::web::Data;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use shapes::{DailyDate, Problem, Result, quoted, read_as};
use utoipa::{IntoParams, ToSchema};

use crate::daily::Daily;
use crate::daily::calendar::CalendarView;
use crate::daily::shapes::CalendarItem;
use crate::http::{Query, Reply, Route, reply, route};
use crate::players::Credential;

pub const ROUTES: &[Route] = &[GET_CALENDAR];

/// The month that a calendar shows.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct MonthParameter {
    /// The month to show, as `YYYY-MM`. Default: the present month in your time zone.
    month: Option<String>,
}

/// A player's daily puzzles of one month, and their streak.
#[derive(Serialize, ToSchema)]
struct DailyCalendar {
    /// The month's daily puzzles that the player began, by date and then by level. A puzzle whose game was deleted
    /// before any attempt ended is left out.
    items: Vec<CalendarItem>,
    /// The player's streak of daily puzzles.
    streak: CalendarStreak,
}

/// Dates in a row of which a daily puzzle, of any level, was completed before its `ranked_until`.
#[derive(Serialize, ToSchema)]
struct CalendarStreak {
    /// The length of the present streak, in days.
    current: u32,
    /// The length of the longest streak, in days.
    longest: u32,
}

const GET_CALENDAR: Route = route!(get_calendar, access: Player, cost: 20, answer: Small, examples: []);

/// Read your calendar of daily puzzles
#[utoipa::path(
    get, path = "/v1/me/dailies", tag = "Daily", operation_id = "getCalendar",
    params(MonthParameter),
    responses((status = 200, description = "The month's puzzles, and the streak over all time", body = DailyCalendar)),
)]
async fn get_calendar(
    daily: Data<Daily>,
    credential: Credential,
    Query(MonthParameter { month }): Query<MonthParameter>,
) -> Reply {
    let CalendarView { entries, streak } =
        daily.calendar(&credential, month.as_deref().map(first_day).transpose()?).await?;
    Ok(reply::uncached(StatusCode::OK).json(DailyCalendar {
        items: entries.into_iter().map(CalendarItem::from).collect(),
        streak: CalendarStreak { current: streak.current, longest: streak.longest },
    }))
}

fn first_day(month: &str) -> Result<Date> {
    match read_as::<DailyDate>("month", &format!("{month}-01")) {
        Ok(DailyDate::On(date)) => Ok(date),
        _ => Err(Problem::invalid("month", format!("{} is not a month. Write YYYY-MM.", quoted(month)))),
    }
}
