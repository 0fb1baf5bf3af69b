//! The refusals that come from `rooms`, in the words that a caller gets.

use shapes::{Code, Problem};

pub const ROOM_NOT_FOUND: Problem = Problem::fixed(
    Code::NotFound,
    "There is no such room for you. Its id, invite code or ticket is wrong, you are not in it, or it has expired.",
);

pub fn room_moved_on(current: u64) -> Problem {
    Problem::new(
        Code::VersionConflict,
        format!("The room is at version {current}. Read it again, then send that version or none."),
    )
}

pub fn too_many_rooms(limit: usize) -> Problem {
    Problem::new(
        Code::TooManyRooms,
        format!("You have been in {limit} rooms within a day, which is the limit. Try again later."),
    )
}

pub fn too_many_streams(whose: &'static str, limit: usize) -> Problem {
    Problem::new(
        Code::TooManyStreams,
        format!("This {whose} has {limit} streams open, which is the limit. Close one first."),
    )
}

pub const ROOM_BUSY: Problem =
    Problem::fixed(Code::Busy, "Too many requests are waiting for this room. Try again shortly.");

pub const STREAMS_BUSY: Problem =
    Problem::fixed(Code::Busy, "This server has as many streams as it takes. Try again shortly.");
