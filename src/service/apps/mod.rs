//! Apps: what every server knows of them, how they are changed, and what they count.

mod counts;
mod deletion;
mod known;
mod settings;

pub use self::counts::PendingCounts;
pub use self::known::KnownApps;
pub use self::settings::{AppChange, HIGHEST_MS_PER_CELL};
