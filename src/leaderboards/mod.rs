//! What the leaderboards of daily puzzles and of collections share: posting results, and reading a page of them.
//!
//! A leaderboard cannot join its players' commits. A result is committed with its player, whose outbox then posts it.

mod evidence;
mod parameters;
mod posting;
mod reading;

use std::sync::Arc;

pub use self::evidence::Evidence;
pub use self::parameters::{AppParameter, AroundParameter, ClubParameter, cursor_at};
pub use self::posting::{posting, withdrawing};
pub use self::reading::{PageRequest, Ranking, Reader, Standing};
use crate::clubs::Clubs;
use crate::players::Accounts;
use crate::store::Records;

pub struct Leaderboards {
    pub records: Arc<Records>,
    pub accounts: Arc<Accounts>,
    pub clubs: Arc<Clubs>,
}
