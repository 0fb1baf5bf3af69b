//! How answers write a point in time.

use jiff::Timestamp;
use serde::{Serialize, Serializer};

/// A timestamp that is written as RFC 3339 in UTC. It always has three decimals, so that instants sort as text and fit
/// parsers with a fixed format.
pub struct Instant(pub Timestamp);

impl Serialize for Instant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:.3}", self.0))
    }
}
