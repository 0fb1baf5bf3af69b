//! The refusals that come from `apps`, in the words that a caller gets.

use shapes::{Code, Problem};

pub const UNKNOWN_KEY: Problem = Problem::fixed(Code::Unauthorized, "The key is unknown or has been revoked.");

pub const APP_NOT_FOUND: Problem = Problem::fixed(Code::NotFound, "There is no app of this name. Check `app`.");

pub const APP_EXISTS: Problem = Problem::fixed(Code::InvalidRequest, "There is an app of this name already.");

pub const DEFAULT_APP_STAYS: Problem =
    Problem::fixed(Code::InvalidRequest, "The app `default` cannot be deleted. Close its sign-up instead.");

pub const PROVIDER_NOT_FOUND: Problem = Problem::fixed(Code::NotFound, "The app has no provider of this name.");

pub const PROVIDERS_OVERLAP: Problem = Problem::fixed(
    Code::InvalidRequest,
    "Another provider of the app has this issuer and this audience, so a user would have two accounts.",
);

pub fn too_many(what: &'static str, limit: usize) -> Problem {
    Problem::invalid("", format!("There can be at most {limit} {what}. Remove one first."))
}
