//! The fields of one record of a delimited file.

use std::cell::RefCell;
use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

pub const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

thread_local! {
    /// A reusable reader for each delimiter, because building one costs more than reading a hundred lines.
    static READERS: RefCell<[Reader<Cursor<Vec<u8>>>; 4]> = RefCell::new(DELIMITERS.map(|delimiter| {
        ReaderBuilder::new().delimiter(delimiter as u8).has_headers(false).flexible(true).from_reader(Cursor::default())
    }));
}

pub fn split(text: &str, delimiter: char) -> Option<StringRecord> {
    READERS.with_borrow_mut(|readers| {
        let reader = &mut readers[DELIMITERS.iter().position(|&known| known == delimiter)?];
        text.as_bytes().clone_into(reader.get_mut().get_mut());
        reader.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        let mut record = StringRecord::with_capacity(text.len(), 16);
        reader.read_record(&mut record).ok()?.then_some(record)
    })
}
