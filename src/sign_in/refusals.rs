//! The refusals that come from `sign_in`, in the words that a caller gets.

use shapes::{Code, Problem};

pub fn invalid_id_token(fault: &'static str) -> Problem {
    Problem::new(Code::InvalidIdToken, format!("The ID token {fault}.")).at("/id_token")
}

pub fn provider_unavailable(cause: String) -> Problem {
    Problem::new(Code::ProviderUnavailable, "The app's identity provider did not give its keys. Try again shortly.")
        .caused_by(cause)
}

pub const NOT_A_GUEST: Problem = Problem::fixed_at(
    Code::InvalidRequest,
    "/guest_token",
    "This is not the token of a guest of this app. Leave guest_token out.",
);
