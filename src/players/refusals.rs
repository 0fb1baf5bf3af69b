//! The refusals that come from `players`, in the words that a caller gets.

use shapes::{Code, Problem};

pub const UNAUTHORIZED: Problem =
    Problem::fixed(Code::Unauthorized, "The token is unknown or has expired. POST /v1/players gives a new one.");

pub const SIGNUP_CLOSED: Problem =
    Problem::fixed(Code::SignupClosed, "This app takes no guests. Sign in with POST /v1/sessions.");

pub const NAME_LOCKED: Problem =
    Problem::fixed_at(Code::NameLocked, "/display_name", "The app has locked your name. Leave display_name out.");

pub const PLAYER_NOT_FOUND: Problem = Problem::fixed(Code::NotFound, "This app has no such player.");

pub fn too_many_tokens(limit: usize) -> Problem {
    Problem::new(Code::TooManyTokens, format!("You have {limit} tokens, which is the limit. Revoke one first."))
}

pub const TOKEN_NOT_FOUND: Problem =
    Problem::fixed(Code::NotFound, "You have no such token. GET /v1/me/tokens lists yours.");

pub const LAST_TOKEN: Problem = Problem::fixed(
    Code::LastToken,
    "Without this token you could not get back in. Add another first, or use DELETE /v1/me.",
);

pub const PLAYER_BUSY: Problem =
    Problem::fixed(Code::Busy, "Too many of your requests are waiting. Send fewer at once.");

pub const ID_OF_A_PLAYER: Problem = Problem::fixed_at(
    Code::InvalidRequest,
    "Ninefold-Player",
    "This is the id of one of your players, and no id of your own. Send it as Ninefold-Player-Id to act for them.",
);
