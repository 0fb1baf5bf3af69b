use jiff::Timestamp;
use jiff::tz::Offset;
use serde::ser::Error;
use serde::{Serialize, Serializer};

/// RFC 3339 in UTC, always with three decimals, so that instants sort as text and fit fixed parsers.
pub struct Instant(pub Timestamp);

impl Serialize for Instant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let at = Offset::UTC.to_datetime(self.0);
        let year = u16::try_from(at.year()).map_err(S::Error::custom)?;
        // Written by place, because jiff's printer takes several times as long.
        let mut text = *b"0000-00-00T00:00:00.000Z";
        let mut write_pair = |place: usize, number: u8| {
            text[place] += number / 10;
            text[place + 1] += number % 10;
        };
        write_pair(0, (year / 100) as u8);
        write_pair(2, (year % 100) as u8);
        write_pair(5, at.month() as u8);
        write_pair(8, at.day() as u8);
        write_pair(11, at.hour() as u8);
        write_pair(14, at.minute() as u8);
        write_pair(17, at.second() as u8);
        write_pair(20, (at.millisecond() / 10) as u8);
        text[22] += (at.millisecond() % 10) as u8;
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
