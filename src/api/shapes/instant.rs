use jiff::Timestamp;
use jiff::tz::Offset;
use serde::ser::Error;
use serde::{Serialize, Serializer};

/// RFC 3339 in UTC, always with three decimals, so that instants sort as text and fit fixed parsers.
pub struct Instant(pub Timestamp);

impl Serialize for Instant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let at = Offset::UTC.to_datetime(self.0);
        let [month, day, hour, minute, second] =
            [at.month(), at.day(), at.hour(), at.minute(), at.second()].map(i16::from);
        // Written by place, as four of these with jiff's printer are a fortieth of a move.
        let mut text = *b"0000-00-00T00:00:00.000Z";
        let fields =
            [(0..4, at.year()), (5..7, month), (8..10, day), (11..13, hour), (14..16, minute), (17..19, second)];
        for (places, number) in fields.into_iter().chain([(20..23, at.millisecond())]) {
            let mut rest = u16::try_from(number).map_err(S::Error::custom)?;
            for digit in text[places].iter_mut().rev() {
                (*digit, rest) = (b'0' + (rest % 10) as u8, rest / 10);
            }
        }
        serializer.serialize_str(str::from_utf8(&text).map_err(S::Error::custom)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_instant_is_written_as_jiff_writes_it() {
        for at in (0..1000).map(|step| Timestamp::from_millisecond(step * 251_001_234_567).unwrap()) {
            assert_eq!(serde_json::json!(Instant(at)), format!("{at:.3}"));
        }
    }
}
