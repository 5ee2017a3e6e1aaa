//! Reads non-interactive input line by line, in any supported encoding and with any line ending.

use std::io::{self, BufRead, BufReader, Read};
use std::mem;

use crate::i18n::Message;
use crate::store::files::{self, MAX_FILE_BYTES};

/// The bytes that are read beyond a line's limit, so that a truncated line still exceeds the
/// limit after decoding has removed a byte order mark.
const LINE_LIMIT_MARGIN_BYTES: usize = 8;

/// A source of lines that end in LF, CR or CRLF.
pub struct ScriptReader {
    reader: BufReader<Box<dyn Read>>,
    /// Whether the last byte was CR, in which case an LF belongs to the same line ending.
    is_after_carriage_return: bool,
}

impl ScriptReader {
    fn new(reader: impl Read + 'static) -> Self {
        Self { reader: BufReader::new(Box::new(reader)), is_after_carriage_return: false }
    }

    pub fn from_text(text: String) -> Self {
        Self::new(io::Cursor::new(text))
    }

    /// Creates a reader of standard input. UTF-16 input is read in full at once, which fails if
    /// it is unreadable or exceeds [`MAX_FILE_BYTES`].
    pub fn from_stdin() -> Result<Self, Message> {
        let mut stdin = io::stdin().lock();
        let has_utf16_bom = matches!(stdin.fill_buf(), Ok([0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]));
        if has_utf16_bom {
            // UTF-16 must be decoded before it can be split into lines.
            let bytes = files::read_with_limit(stdin, "-".as_ref(), MAX_FILE_BYTES)?;
            return Ok(Self::from_text(files::decode_text(&bytes)));
        }
        Ok(Self::new(stdin))
    }

    /// Returns the next line without its line ending, or `None` at end of input. A longer line is
    /// truncated just above `max_bytes`, so that the caller's length check rejects it.
    pub fn read_line(&mut self, max_bytes: usize) -> Option<String> {
        let mut line: Vec<u8> = Vec::new();
        for byte in Read::bytes(&mut self.reader).map_while(Result::ok) {
            let is_after_carriage_return =
                mem::replace(&mut self.is_after_carriage_return, byte == b'\r');
            match byte {
                b'\n' if is_after_carriage_return => {}
                b'\n' | b'\r' => return Some(files::decode_text(&line)),
                _ => line.push(byte),
            }
            if line.len() > max_bytes + LINE_LIMIT_MARGIN_BYTES {
                break;
            }
        }
        if line.is_empty() { None } else { Some(files::decode_text(&line)) }
    }
}
