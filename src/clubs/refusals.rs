//! The refusals that come from `clubs`, in the words that a caller gets.

use shapes::{Code, Problem};

pub const CLUB_NOT_FOUND: Problem =
    Problem::fixed(Code::NotFound, "You are in no such club, or its invite code has been renewed.");

pub const MEMBER_NOT_FOUND: Problem = Problem::fixed(Code::NotFound, "The club has no such member.");

pub const NOT_THE_OWNER: Problem =
    Problem::fixed(Code::Forbidden, "Only the club's owner may do this, or the app's key by itself.");

pub fn club_full(limit: usize) -> Problem {
    Problem::new(Code::ClubFull, format!("The club has {limit} members, which is the limit."))
}

pub fn too_many_clubs(limit: usize) -> Problem {
    Problem::new(Code::TooManyClubs, format!("You are in {limit} clubs, which is the limit. Leave one first."))
}
