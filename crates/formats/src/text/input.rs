//! A file as plain text, whatever an editor has done to its line ends, spaces and digits.

use std::io::{self, BufRead, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

pub const LONGEST_LINE: usize = 16 << 10;

/// A file's bytes as UTF-8, in whole characters.
pub fn decoded(file: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(file)
}

/// A text in whole characters. It needs no decoder, whose tables would be a fifth of the SDK's engine.
pub struct Characters<'a>(pub &'a str);

impl Read for Characters<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (part, rest) = self.0.split_at(self.0.floor_char_boundary(buffer.len()));
        self.0 = rest;
        part.as_bytes().read(buffer)
    }
}

/// A reader that normalises a text and counts its lines. Every kind of line end becomes a line feed.
pub struct Input<R> {
    file: R,
    chunk: Vec<u8>,
    text: String,
    consumed: usize,
    line: usize,
    follows_return: bool,
    is_over: bool,
    /// Whether a key of JSON has been seen. Strings in JSON may hold the rarer line ends, which must not break them.
    has_json: bool,
}

impl<R: Read> Input<R> {
    /// `file` must give whole characters, as [`decoded`] and [`Characters`] do.
    pub fn new(file: R) -> Self {
        let chunk = vec![0; LONGEST_LINE];
        let (text, consumed, follows_return, is_over, has_json) = Default::default();
        Self { file, chunk, text, consumed, line: 1, follows_return, is_over, has_json }
    }

    /// The line of the next character.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The line of the last character that was read.
    pub fn last_line(&self) -> usize {
        self.line - usize::from(self.text.as_bytes()[..self.consumed].ends_with(b"\n"))
    }

    /// The unread text, without consuming it: all of it, or at least `LONGEST_LINE` bytes.
    pub fn ahead(&mut self) -> io::Result<&str> {
        self.fill_buf()?;
        Ok(&self.text[self.text.ceil_char_boundary(self.consumed)..])
    }

    /// Skips `length` bytes and the line feed after them.
    pub fn skip_lines(&mut self, length: usize) {
        self.consumed = self.text.ceil_char_boundary(self.consumed);
        self.consume((length + 1).min(self.text.len() - self.consumed));
    }

    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        let passed = self.text.floor_char_boundary(self.consumed.saturating_sub(1));
        self.text.drain(..passed);
        self.consumed -= passed;
        while !self.is_over && self.text.len() < 4 * LONGEST_LINE {
            let length = self.file.read(&mut self.chunk)?;
            self.is_over = length == 0;
            let chunk = str::from_utf8(&self.chunk[..length]).map_err(io::Error::other)?;
            self.has_json = self.has_json || memchr::memmem::find(chunk.as_bytes(), b"\":").is_some();
            if chunk.is_ascii() && !self.follows_return && memchr::memchr2(b'\r', 0, chunk.as_bytes()).is_none() {
                self.text.push_str(chunk);
                continue;
            }
            for piece in chunk.split_inclusive(|symbol: char| !matches!(symbol, ' '..='~')) {
                let mut symbols = piece.chars();
                let last = symbols.next_back().and_then(|symbol| plain(symbol, self.has_json));
                self.follows_return &= symbols.as_str().is_empty();
                self.text.push_str(symbols.as_str());
                let Some(last) = last else { continue };
                match (std::mem::replace(&mut self.follows_return, last == '\r'), last) {
                    (true, '\n') => {}
                    (_, '\r') => self.text.push('\n'),
                    (_, '…') => self.text.push_str("..."),
                    _ => self.text.push(last),
                }
            }
        }
        Ok(())
    }
}

impl<R: Read> BufRead for Input<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if !self.is_over && self.text.len() - self.consumed < 2 * LONGEST_LINE {
            self.refill()?;
        }
        Ok(&self.text.as_bytes()[self.consumed..])
    }

    fn consume(&mut self, amount: usize) {
        let passed = &self.text.as_bytes()[self.consumed..][..amount];
        self.line += match passed {
            [only] => usize::from(*only == b'\n'),
            _ => memchr::memchr_iter(b'\n', passed).count(),
        };
        self.consumed += amount;
    }
}

impl<R: Read> Read for Input<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

pub fn first_line(text: &str) -> &str {
    &text[..memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len())]
}

/// The ordinary form of a space, a line end or a full-width character. `None` for an invisible character, such as the
/// byte-order marks inside files that were joined.
fn plain(symbol: char, has_json: bool) -> Option<char> {
    match symbol {
        '\0' | '\u{200b}' | '\u{feff}' => None,
        '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some(if has_json { ' ' } else { '\n' }),
        // The plain forms of these would end a string or start a tag.
        '＂' | '＇' | '＼' | '＜' => Some(symbol),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(symbol) - 0xfee0),
        _ => Some(symbol),
    }
}
