//! The words for each way in which a use case can fail.

use drawing::book::BookError;
use formats::text::Unreadable;
use play::{Advice, Refused};
use texts::Language;

use super::from_play::cell_at;
use super::{Code, Problem};
use crate::service::{Error, Origin, Resource};

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        match error {
            Error::Unauthorized => {
                Self::new(Code::Unauthorized, "The token is unknown or has expired. POST /v1/players gives a new one.")
            }
            Error::UnknownKey => Self::new(Code::Unauthorized, "The key is unknown or has been revoked."),
            Error::InvalidIdToken(fault) => {
                Self::new(Code::InvalidIdToken, format!("The ID token {fault}.")).at("/id_token")
            }
            Error::ProviderUnavailable(cause) => Self::new(
                Code::ProviderUnavailable,
                "The app's identity provider did not give its keys. Try again shortly.",
            )
            .caused_by(cause),
            Error::NotAGuest => {
                Self::invalid("/guest_token", "This is not the token of a guest of this app. Leave guest_token out.")
            }
            Error::SignupClosed => {
                Self::new(Code::SignupClosed, "This app takes no guests. Sign in with POST /v1/sessions.")
            }
            Error::NameLocked => {
                Self::new(Code::NameLocked, "The app has locked your name. Leave display_name out.").at("/display_name")
            }
            Error::AppNotFound => Self::new(Code::NotFound, "There is no app of this name. Check `app`."),
            Error::AppExists => Self::invalid("", "There is an app of this name already."),
            Error::DefaultAppStays => {
                Self::invalid("", "The app `default` cannot be deleted. Close its sign-up instead.")
            }
            Error::ProviderNotFound => Self::new(Code::NotFound, "The app has no provider of this name."),
            Error::ProvidersOverlap => Self::invalid(
                "",
                "Another provider of the app has this issuer and this audience, so a user would have two accounts.",
            ),
            Error::TooMany { what, limit } => {
                Self::invalid("", format!("There can be at most {limit} {what}. Remove one first."))
            }
            Error::PlayerNotFound => Self::new(Code::NotFound, "This app has no such player."),
            Error::ClubNotFound => {
                Self::new(Code::NotFound, "You are in no such club, or its invite code has been renewed.")
            }
            Error::MemberNotFound => Self::new(Code::NotFound, "The club has no such member."),
            Error::NotTheOwner => {
                Self::new(Code::Forbidden, "Only the club's owner may do this, or the app's key by itself.")
            }
            Error::ClubFull { limit } => {
                Self::new(Code::ClubFull, format!("The club has {limit} members, which is the limit."))
            }
            Error::TooManyClubs { limit } => {
                Self::new(Code::TooManyClubs, format!("You are in {limit} clubs, which is the limit. Leave one first."))
            }
            Error::RoomNotFound => Self::new(
                Code::NotFound,
                "There is no such room for you. Its id, invite code or ticket is wrong, you are not in it, or it has expired.",
            ),
            Error::Room(refusal) => refusal.into(),
            Error::RoomMovedOn { current } => Self::new(
                Code::VersionConflict,
                format!("The room is at version {current}. Read it again, then send that version or none."),
            ),
            Error::TooManyRooms { limit } => Self::new(
                Code::TooManyRooms,
                format!("You have been in {limit} rooms within a day, which is the limit. Try again later."),
            ),
            Error::TooManyStreams { whose, limit } => Self::new(
                Code::TooManyStreams,
                format!("This {whose} has {limit} streams open, which is the limit. Close one first."),
            ),
            Error::DailyInUse => Self::new(
                Code::DailyInUse,
                "The puzzle of this date and level has been served, so it can no longer change.",
            ),
            Error::DailyOutOfReach => {
                Self::invalid("date", "The date must be at most a year ahead, and at most a year ago.")
            }
            Error::HintLimitLowered => {
                Self::invalid("/hint_limit", "hint_limit can only be raised, in a game that has one.")
            }
            Error::SetByApp { field } => Self::new(
                Code::Forbidden,
                format!("The app's key has set this game's {field}, so only it can raise that."),
            )
            .at(format!("/{field}").as_str()),
            Error::GameNotFound => Self::new(
                Code::NotFound,
                "You have no such game; it may have been deleted, replaced or left to expire.",
            ),
            Error::Refused(Refused { refusal, index: None }) => refusal.into(),
            Error::Refused(Refused { refusal, index: Some(index) }) => {
                Self::from(refusal).inside(&format!("/moves/{index}"))
            }
            Error::VersionConflict { current } => Self::new(
                Code::VersionConflict,
                format!("The game is at version {current}. Read it again, then send that version or none."),
            ),
            Error::KeyReused => Self::new(
                Code::IdempotencyKeyReused,
                "This Idempotency-Key came with a different request before. Use a new key for each action.",
            )
            .at("Idempotency-Key"),
            Error::TooManyGames { limit } => Self::new(
                Code::TooManyGames,
                format!("You have {limit} unfinished games, which is the limit. Finish, delete or replace one."),
            ),
            Error::TooManyTokens { limit } => Self::new(
                Code::TooManyTokens,
                format!("You have {limit} tokens, which is the limit. Revoke one first."),
            ),
            Error::TokenNotFound => Self::new(Code::NotFound, "You have no such token. GET /v1/me/tokens lists yours."),
            Error::LastToken => Self::new(
                Code::LastToken,
                "Without this token you could not get back in. Add another first, or use DELETE /v1/me.",
            ),
            Error::DailyNotOpen(key) => Self::new(
                Code::DailyNotOpen,
                format!(
                    "The puzzle of {} is not open. A date opens when it begins in UTC+14, and stays open for 365 days.",
                    key.date
                ),
            ),
            Error::ReportOutOfTime => {
                Self::invalid("/ended_at", "ended_at must be at most 30 days ago and at most 5 minutes ahead.")
            }
            Error::ReportBeyondBudget => {
                Self::new(Code::Busy, "The puzzles before this one used up the request's work. Send this report again.")
            }
            Error::RelaxedWithLimit => Self::invalid(
                "/mistake_limit",
                "A relaxed game counts no mistakes. Leave mistake_limit out, or ask for the mode strict.",
            ),
            Error::LevelUnavailable(level) => Self::new(Code::LevelUnavailable, level.to_string()),
            Error::CannotMake(cause) => Self::new(Code::LevelUnavailable, cause.to_string()),
            Error::OrderTooSlow { limit } => Self::new(
                Code::Busy,
                format!("These puzzles were not made within {limit:?}. Ask for fewer, or use the command line."),
            ),
            Error::CannotHold(cause) => Self::invalid("format", cause.to_string()),
            Error::Book(cause @ BookError::LongCode(_)) => Self::invalid("/play_url", cause.to_string()),
            Error::Book(cause) => Error::internal(cause).into(),
            Error::NoSuchStep { steps } => {
                Self::invalid("step", format!("The walkthrough has {steps} steps, and step counts from 0."))
            }
            Error::ShareNotFound => Self::new(Code::NotFound, "This picture is not shared, or no longer."),
            Error::At(pointer, cause) => Self::from(*cause).inside(&pointer),
            Error::NoPractice(cause) => Self::new(Code::LevelUnavailable, cause.to_string()),
            Error::FaultyPosition(fault) => {
                let cell = fault.target().map(|target| cell_at(target.cell)).unwrap_or_default();
                let (field, what) = match *fault {
                    Advice::WrongNote(_) => ("/notes", "lacks its true digit among its notes"),
                    _ => ("/values", "holds a wrong digit"),
                };
                Self::invalid(
                    field,
                    format!("{cell} {what}, so no step can be trusted. POST /v1/puzzles/hint mends it."),
                )
            }
            Error::UnreadableCode(cause) => Self::new(Code::InvalidPuzzle, cause.to_string()),
            Error::NotAPuzzle(analysis) => Self::new(Code::InvalidPuzzle, Language::ENGLISH.verdict(&analysis)),
            Error::NothingToPlay => Self::new(Code::InvalidPuzzle, "This puzzle has no empty cell to play."),
            Error::NothingToImport => Self::new(Code::InvalidPuzzle, Unreadable::NoPuzzle.to_string()),
            Error::TooManyPuzzles { limit } => Self::new(
                Code::TooLarge,
                format!("An import holds at most {limit} puzzles. Split the file, or use `ninefold grade`."),
            ),
            Error::CodeContradicted { field, actual } => Self::invalid(
                &format!("/{field}"),
                format!("The puzzle in puzzle_code has the {field} {actual}. Leave {field} out."),
            ),
            Error::RateLimited { resource, origin, wait } => {
                let excess = match resource {
                    Resource::Requests => "Too many requests",
                    Resource::Work => "Too much solving and drawing",
                    Resource::Storage => "Too much new data",
                };
                let whom = match origin {
                    Some(Origin::Network(_)) => "your address",
                    Some(Origin::App(_)) => "this app",
                    None => "this player",
                };
                Self::rate_limited(excess, whom, wait)
            }
            Error::PoolEmpty => Self::new(Code::Busy, "No puzzle of this level is ready yet. Try again shortly."),
            Error::SolversBusy => {
                Self::new(Code::Busy, "Too many puzzles are waiting to be solved. Try again shortly.")
            }
            Error::PlayerBusy => Self::new(Code::Busy, "Too many of your requests are waiting. Send fewer at once."),
            Error::RoomBusy => Self::new(Code::Busy, "Too many requests are waiting for this room. Try again shortly."),
            Error::StreamsBusy => {
                Self::new(Code::Busy, "This server has as many streams as it takes. Try again shortly.")
            }
            Error::Stopping => Self::new(Code::Busy, "This server is stopping. Use another."),
            Error::StoreUnavailable(cause) => Self::new(
                Code::StoreUnavailable,
                "The store did not answer. An action may or may not have been saved; \
                 send it again with the same Idempotency-Key.",
            )
            .caused_by(cause.to_string()),
            Error::UnreadableRecord { record, name, cause } => {
                let detail = format!("{record} {cause}. It has been left as it is; tell the server's operator.");
                Self::new(Code::Internal, detail).caused_by(format!("{name} {cause}"))
            }
            Error::Internal(cause) => {
                Self::new(Code::Internal, "The server failed. Its log has more under the X-Request-Id.")
                    .caused_by(cause)
            }
        }
    }
}
