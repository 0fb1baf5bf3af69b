//! Every error is an RFC 9457 problem.

mod from_play;
mod from_service;

use std::fmt;
use std::time::Duration;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use serde::Serialize;
use utoipa::ToSchema;

pub const MEDIA_TYPE: &str = "application/problem+json";

macro_rules! codes {
    ($($name:ident => ($status:expr, $id:literal),)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code {
            $($name,)*
        }

        impl Code {
            fn entry(self) -> (StatusCode, &'static str) {
                match self {
                    $(Self::$name => ($status, $id),)*
                }
            }
        }
    };
}

codes! {
    MalformedJson => (StatusCode::BAD_REQUEST, "malformed_json"),
    Unauthorized => (StatusCode::UNAUTHORIZED, "unauthorized"),
    InvalidIdToken => (StatusCode::UNAUTHORIZED, "invalid_id_token"),
    Forbidden => (StatusCode::FORBIDDEN, "forbidden"),
    SignupClosed => (StatusCode::FORBIDDEN, "signup_closed"),
    NameLocked => (StatusCode::FORBIDDEN, "name_locked"),
    NotFound => (StatusCode::NOT_FOUND, "not_found"),
    DailyNotOpen => (StatusCode::NOT_FOUND, "daily_not_open"),
    MethodNotAllowed => (StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed"),
    RequestTimeout => (StatusCode::REQUEST_TIMEOUT, "request_timeout"),
    TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
    CellIsGiven => (StatusCode::CONFLICT, "cell_is_given"),
    CellNotEmpty => (StatusCode::CONFLICT, "cell_not_empty"),
    GamePaused => (StatusCode::CONFLICT, "game_paused"),
    GameEnded => (StatusCode::CONFLICT, "game_ended"),
    NothingToUndo => (StatusCode::CONFLICT, "nothing_to_undo"),
    NothingToRedo => (StatusCode::CONFLICT, "nothing_to_redo"),
    VersionConflict => (StatusCode::CONFLICT, "version_conflict"),
    TooManyGames => (StatusCode::CONFLICT, "too_many_games"),
    TooManyTokens => (StatusCode::CONFLICT, "too_many_tokens"),
    LastToken => (StatusCode::CONFLICT, "last_token"),
    ReviveOffered => (StatusCode::CONFLICT, "revive_offered"),
    NoReviveOffered => (StatusCode::CONFLICT, "no_revive_offered"),
    NoHintsLeft => (StatusCode::CONFLICT, "no_hints_left"),
    DailyInUse => (StatusCode::CONFLICT, "daily_in_use"),
    ClubFull => (StatusCode::CONFLICT, "club_full"),
    TooManyClubs => (StatusCode::CONFLICT, "too_many_clubs"),
    RoomFull => (StatusCode::CONFLICT, "room_full"),
    RoomStarted => (StatusCode::CONFLICT, "room_started"),
    RoomNotStarted => (StatusCode::CONFLICT, "room_not_started"),
    RoomEnded => (StatusCode::CONFLICT, "room_ended"),
    RoomNotEnded => (StatusCode::CONFLICT, "room_not_ended"),
    TooFewPlayers => (StatusCode::CONFLICT, "too_few_players"),
    TooManyRooms => (StatusCode::CONFLICT, "too_many_rooms"),
    NotInARace => (StatusCode::CONFLICT, "not_in_a_race"),
    ChangedSince => (StatusCode::CONFLICT, "changed_since"),
    InvalidRequest => (StatusCode::UNPROCESSABLE_ENTITY, "invalid_request"),
    InvalidPuzzle => (StatusCode::UNPROCESSABLE_ENTITY, "invalid_puzzle"),
    LevelUnavailable => (StatusCode::UNPROCESSABLE_ENTITY, "level_unavailable"),
    IdempotencyKeyReused => (StatusCode::UNPROCESSABLE_ENTITY, "idempotency_key_reused"),
    RateLimited => (StatusCode::TOO_MANY_REQUESTS, "rate_limited"),
    TooManyStreams => (StatusCode::TOO_MANY_REQUESTS, "too_many_streams"),
    Internal => (StatusCode::INTERNAL_SERVER_ERROR, "internal"),
    StoreUnavailable => (StatusCode::SERVICE_UNAVAILABLE, "store_unavailable"),
    ProviderUnavailable => (StatusCode::SERVICE_UNAVAILABLE, "provider_unavailable"),
    Busy => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
}

#[derive(Debug)]
pub struct Problem {
    code: Code,
    detail: String,
    field: Option<String>,
    /// For the log alone.
    cause: Option<String>,
    retry_after_seconds: u64,
}

/// An error, as RFC 9457 describes.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub struct ProblemBody<'a> {
    /// Always `about:blank`; `code` tells errors apart.
    r#type: &'a str,
    /// The name of the HTTP status.
    title: &'a str,
    status: u16,
    /// What was wrong and what would work, in English.
    detail: &'a str,
    /// What a program should act on. The list will grow.
    code: &'a str,
    /// A JSON pointer into the body, or the name of a parameter or header.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<&'a str>,
}

impl Problem {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        Self { code, detail: detail.into(), field: None, cause: None, retry_after_seconds: 1 }
    }

    pub fn invalid(field: &str, detail: impl Into<String>) -> Self {
        Self::new(Code::InvalidRequest, detail).at(field)
    }

    fn rate_limited(excess: &str, whom: &str, wait: Duration) -> Self {
        let problem = Self::new(Code::RateLimited, format!("{excess} from {whom}. Wait as long as Retry-After says."));
        Self { retry_after_seconds: wait.as_secs() + 1, ..problem }
    }

    pub fn at(self, field: &str) -> Self {
        Self { field: Some(field).filter(|field| !field.is_empty()).map(str::to_owned), ..self }
    }

    /// Moves the field below `parent`, a JSON pointer.
    pub fn inside(self, parent: &str) -> Self {
        let field = format!("{parent}{}", self.field.as_deref().unwrap_or_default());
        self.at(&field)
    }

    /// Names the field if the error is of this kind, which only the route can know.
    pub fn blaming(self, code: Code, field: &str) -> Self {
        if self.code == code { self.at(field) } else { self }
    }

    fn caused_by(self, cause: String) -> Self {
        Self { cause: Some(cause), ..self }
    }

    pub fn code(&self) -> &'static str {
        self.code.entry().1
    }

    pub fn cause(&self) -> Option<&str> {
        self.cause.as_deref()
    }
}

/// For an operator, so with the cause that only the log would get.
pub fn in_words(error: crate::service::Error) -> String {
    let Problem { detail, cause, .. } = error.into();
    cause.unwrap_or(detail)
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.detail)
    }
}

impl std::error::Error for Problem {}

impl ResponseError for Problem {
    fn status_code(&self) -> StatusCode {
        self.code.entry().0
    }

    fn error_response(&self) -> HttpResponse {
        let status = self.status_code();
        let mut response = HttpResponse::build(status);
        match status {
            StatusCode::UNAUTHORIZED => response.insert_header((header::WWW_AUTHENTICATE, "Bearer")),
            StatusCode::SERVICE_UNAVAILABLE | StatusCode::TOO_MANY_REQUESTS => {
                response.insert_header((header::RETRY_AFTER, self.retry_after_seconds))
            }
            // The rest of the body is never read, so the connection cannot serve another request.
            StatusCode::PAYLOAD_TOO_LARGE | StatusCode::REQUEST_TIMEOUT => response.force_close(),
            _ => &mut response,
        };
        response.content_type(MEDIA_TYPE).json(ProblemBody {
            r#type: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            detail: &self.detail,
            code: self.code(),
            field: self.field.as_deref(),
        })
    }
}
