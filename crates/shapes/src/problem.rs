//! Every error is an RFC 9457 problem.

use std::borrow::Cow;

use serde::Serialize;
use utoipa::ToSchema;

/// Each row is a code's name here, its HTTP status, and its name in the API.
macro_rules! codes {
    ($($name:ident => ($status:literal, $id:literal),)*) => {
        /// What kind of problem it is. `docs/errors.md` describes each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code {
            $(#[doc = concat!("`", $id, "`, with the status ", $status, ".")] $name,)*
        }

        impl Code {
            /// Every code.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// The HTTP status, and the name that callers see.
            pub fn status_and_name(self) -> (u16, &'static str) {
                match self {
                    $(Self::$name => ($status, $id),)*
                }
            }
        }
    };
}

codes! {
    MalformedJson => (400, "malformed_json"),
    Unauthorized => (401, "unauthorized"),
    InvalidIdToken => (401, "invalid_id_token"),
    Forbidden => (403, "forbidden"),
    SignupClosed => (403, "signup_closed"),
    NameLocked => (403, "name_locked"),
    NotFound => (404, "not_found"),
    NoReplay => (404, "no_replay"),
    DailyNotOpen => (404, "daily_not_open"),
    MethodNotAllowed => (405, "method_not_allowed"),
    RequestTimeout => (408, "request_timeout"),
    CursorExpired => (410, "cursor_expired"),
    TooLarge => (413, "too_large"),
    CellIsGiven => (409, "cell_is_given"),
    CellNotEmpty => (409, "cell_not_empty"),
    GamePaused => (409, "game_paused"),
    GameEnded => (409, "game_ended"),
    GameNotEnded => (409, "game_not_ended"),
    NothingToUndo => (409, "nothing_to_undo"),
    NothingToRedo => (409, "nothing_to_redo"),
    VersionConflict => (409, "version_conflict"),
    TooManyGames => (409, "too_many_games"),
    TooManyTokens => (409, "too_many_tokens"),
    LastToken => (409, "last_token"),
    ReviveOffered => (409, "revive_offered"),
    NoReviveOffered => (409, "no_revive_offered"),
    NoHintsLeft => (409, "no_hints_left"),
    DailyInUse => (409, "daily_in_use"),
    CollectionInUse => (409, "collection_in_use"),
    PuzzleLocked => (409, "puzzle_locked"),
    ClubFull => (409, "club_full"),
    TooManyClubs => (409, "too_many_clubs"),
    RoomFull => (409, "room_full"),
    RoomStarted => (409, "room_started"),
    RoomNotStarted => (409, "room_not_started"),
    RoomEnded => (409, "room_ended"),
    RoomNotEnded => (409, "room_not_ended"),
    TooFewPlayers => (409, "too_few_players"),
    TooManyRooms => (409, "too_many_rooms"),
    NotInARace => (409, "not_in_a_race"),
    ChangedSince => (409, "changed_since"),
    InvalidRequest => (422, "invalid_request"),
    InvalidPuzzle => (422, "invalid_puzzle"),
    LevelUnavailable => (422, "level_unavailable"),
    IdempotencyKeyReused => (422, "idempotency_key_reused"),
    RateLimited => (429, "rate_limited"),
    TooManyStreams => (429, "too_many_streams"),
    Internal => (500, "internal"),
    UnreadableRecord => (500, "internal"),
    StoreUnavailable => (503, "store_unavailable"),
    ProviderUnavailable => (503, "provider_unavailable"),
    Busy => (503, "busy"),
}

/// Why a request was refused or failed. A feature defines its fixed problems as constants, and compares them with `==`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Problem {
    /// What a program should act on.
    pub code: Code,
    detail: Cow<'static, str>,
    /// Empty where no one field is to blame.
    field: Cow<'static, str>,
    /// What went wrong inside the server. It is for the log, and never for the caller.
    pub cause: Option<String>,
    /// How long the caller should wait, where waiting helps.
    pub retry_after_seconds: u64,
}

/// An error, as RFC 9457 describes.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub struct ProblemBody<'a> {
    /// The problem's type is always `about:blank`. Use `code` to tell errors apart.
    r#type: &'a str,
    /// The name of the HTTP status.
    title: &'a str,
    /// The HTTP status of the response, such as 422.
    status: u16,
    /// What was wrong and what would work, in English.
    detail: &'a str,
    /// The error's name for a program to act on, such as `invalid_request`. The list will grow.
    code: &'a str,
    /// The input at fault, as a JSON pointer into the body or the name of a parameter or header. Left out if no single
    /// field is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<&'a str>,
}

impl Problem {
    /// `detail` says what was wrong and what would work.
    pub fn new(code: Code, detail: impl Into<Cow<'static, str>>) -> Self {
        Self { detail: detail.into(), ..Self::fixed(code, "") }
    }

    /// Makes a problem with a fixed `detail`, for use in a constant.
    pub const fn fixed(code: Code, detail: &'static str) -> Self {
        Self::fixed_at(code, "", detail)
    }

    /// Makes a problem with a fixed `detail` that points at `field`, for use in a constant.
    pub const fn fixed_at(code: Code, field: &'static str, detail: &'static str) -> Self {
        Self { code, detail: Cow::Borrowed(detail), field: Cow::Borrowed(field), cause: None, retry_after_seconds: 1 }
    }

    /// A field of the request is wrong. `field` is a JSON pointer, or the name of a parameter or a header.
    pub fn invalid(field: &str, detail: impl Into<Cow<'static, str>>) -> Self {
        Self::new(Code::InvalidRequest, detail).at(field)
    }

    /// A fault of the server's own.
    pub fn internal(cause: impl ToString) -> Self {
        Self::new(Code::Internal, "The server failed. Its log has more under the X-Request-Id.").caused_by(cause)
    }

    /// Points the problem at `field`, which is a JSON pointer or the name of a parameter or a header.
    pub fn at(self, field: &str) -> Self {
        Self { field: field.to_owned().into(), ..self }
    }

    /// Prefixes the problem's field with `parent`, a JSON pointer, for a value that is nested in the request.
    pub fn inside(self, parent: &str) -> Self {
        Self { field: format!("{parent}{}", self.field).into(), ..self }
    }

    /// Points the problem at `field` if it has this code. Routes call it, as only they know where a value came from.
    pub fn blaming(self, code: Code, field: &str) -> Self {
        if self.code == code { self.at(field) } else { self }
    }

    /// Adds a cause for the log.
    pub fn caused_by(self, cause: impl ToString) -> Self {
        Self { cause: Some(cause.to_string()), ..self }
    }

    /// The message for an operator: the internal cause if there is one, and otherwise the detail.
    pub fn in_words(&self) -> String {
        self.cause.clone().unwrap_or_else(|| self.to_string())
    }

    /// The name of its code in the API.
    pub fn code_name(&self) -> &'static str {
        self.code.status_and_name().1
    }

    /// Its JSON. `title` is the name of its HTTP status.
    pub fn body<'a>(&'a self, title: &'a str) -> ProblemBody<'a> {
        let ((status, code), field) =
            (self.code.status_and_name(), Some(&*self.field).filter(|field| !field.is_empty()));
        ProblemBody { r#type: "about:blank", title, status, detail: &self.detail, code, field }
    }
}

/// A caller's text for a problem's detail: escaped, and cut short.
pub fn quoted(text: &str) -> String {
    format!("{:?}", shortened(text, 60))
}

pub(crate) fn shortened(text: &str, characters: usize) -> String {
    text.char_indices().nth(characters).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// The last name in a JSON pointer.
pub(crate) fn label(field: &str) -> &str {
    field.rsplit('/').find(|part| part.parse::<usize>().is_err()).unwrap_or(field)
}

/// What nearly all of the server returns.
pub type Result<T, Error = Problem> = std::result::Result<T, Error>;
