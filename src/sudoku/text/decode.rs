//! Undoes what editors do to a file: its encoding, its line ends, and wide or unbreakable characters.

use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// A longer line comes in pieces.
const LONGEST_PIECE: usize = 16 << 10;

type Decoded<R> = DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;

/// Plain UTF-8 in which every line ends in a line feed, with the number of the line being read.
pub struct Text<R> {
    input: BufReader<Decoded<R>>,
    piece: String,
    consumed: usize,
    line: usize,
    ended_in_return: bool,
}

impl<R: Read> Text<R> {
    pub fn new(mut input: R) -> io::Result<Self> {
        let mut start = Vec::new();
        (&mut input).take(2).read_to_end(&mut start)?;
        let unmarked = match start[..] {
            [1..=255, 0] => Some(UTF_16LE),
            [0, 1..=255] => Some(UTF_16BE),
            _ => None,
        };
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(unmarked)
            .utf8_passthru(true)
            .build(Cursor::new(start).chain(input));
        Ok(Self { input: BufReader::new(decoded), piece: String::new(), consumed: 0, line: 0, ended_in_return: false })
    }

    pub fn line(&self) -> usize {
        self.line
    }

    /// Whether the line goes on after what `peek_line` gave.
    pub fn is_cut(&self) -> bool {
        !self.piece.is_empty() && !self.piece.ends_with('\n')
    }

    pub fn peek_line(&mut self) -> io::Result<Option<(usize, &str)>> {
        let is_over = self.fill_buf()?.is_empty();
        Ok((!is_over).then(|| (self.line, self.piece.get(self.consumed..).unwrap_or_default().trim_end_matches('\n'))))
    }

    pub fn skip_line(&mut self) -> io::Result<()> {
        while self.is_cut() {
            self.next_piece()?;
        }
        self.consumed = self.piece.len();
        Ok(())
    }

    fn next_piece(&mut self) -> io::Result<()> {
        let (mut bytes, goes_on) = (Vec::new(), self.is_cut());
        let mut is_whole = false;
        while !is_whole && bytes.len() < LONGEST_PIECE {
            let available = self.input.fill_buf()?;
            if std::mem::take(&mut self.ended_in_return) && available.starts_with(b"\n") {
                self.input.consume(1);
                continue;
            }
            if available.is_empty() && bytes.is_empty() && !goes_on {
                (self.piece, self.consumed) = (String::new(), 0);
                return Ok(());
            }
            let end = available.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            bytes.extend(&available[..end.unwrap_or(available.len())]);
            is_whole = end.is_some() || available.is_empty();
            self.ended_in_return = end.is_some_and(|end| available[end] == b'\r');
            let taken = end.map_or(available.len(), |end| end + 1);
            self.input.consume(taken);
        }
        let text =
            str::from_utf8(&bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(&bytes).0, Into::into);
        // Files that were joined have a byte-order mark at the start of each.
        let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
        self.piece = text.chars().map(plain).chain(is_whole.then_some('\n')).collect();
        (self.consumed, self.line) = (0, self.line + usize::from(!goes_on));
        Ok(())
    }
}

impl<R: Read> BufRead for Text<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.consumed == self.piece.len() {
            self.next_piece()?;
        }
        Ok(&self.piece.as_bytes()[self.consumed..])
    }

    fn consume(&mut self, amount: usize) {
        self.consumed += amount;
    }
}

impl<R: Read> Read for Text<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

fn plain(symbol: char) -> char {
    match symbol {
        '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}' => ' ',
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(symbol) - 0xfee0) as u8),
        _ => symbol,
    }
}
