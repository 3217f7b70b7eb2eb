//! Bytes to tokens, a character at a time: encodings, white space and positions.

use alloc::string::String;
use core::fmt;

use encoding_rs::{Decoder, DecoderResult, UTF_8};

use crate::reason::Reason;
use crate::scan::Body;
use crate::token::{LONGEST_TOKEN, Token};
use crate::{Error, Position};

const CTRL_Z: char = '\x1a';
pub(crate) const ZIP_SIGNATURE: &str = "PK\x03\x04";

pub(crate) struct Tokenizer {
    decoder: Decoder,
    /// Where the next character stands.
    position: Position,
    after_cr: bool,
    /// The token being read; empty between tokens.
    text: String,
    /// Where the token being read starts, or else the one before.
    start: Position,
    previous: Position,
    ctrl_z: Option<Position>,
    failure: Option<Error>,
}

impl Default for Tokenizer {
    fn default() -> Self {
        Self {
            // This decoder drops a byte order mark, and switches to UTF-16 if the mark says so.
            decoder: UTF_8.new_decoder(),
            position: Position::START,
            after_cr: false,
            text: String::new(),
            start: Position::START,
            previous: Position::START,
            ctrl_z: None,
            failure: None,
        }
    }
}

/// What to do with each token.
pub(crate) trait Sink: FnMut(Token<'_>) -> Result<(), Error> {}

impl<F: FnMut(Token<'_>) -> Result<(), Error>> Sink for F {}

impl Tokenizer {
    /// Hands over each token that `bytes` completes.
    pub fn feed(&mut self, bytes: &[u8], mut sink: impl Sink) -> Result<(), Error> {
        if self.failure.is_none() {
            self.failure = self.decode(bytes, false, &mut sink).err();
        }
        self.failure.clone().map_or(Ok(()), Err)
    }

    /// Hands over the last token, if no white space followed it.
    pub fn finish(&mut self, mut sink: impl Sink) -> Result<(), Error> {
        self.failure.take().map_or(Ok(()), Err)?;
        self.decode(&[], true, &mut sink)?;
        self.end_token(&mut sink)
    }

    pub fn last_token_start(&self) -> Position {
        self.start
    }

    /// Whether bytes that look like ASCII digits would be read as those digits.
    pub fn reads_ascii(&self) -> bool {
        self.decoder.encoding() == UTF_8 && self.ctrl_z.is_none()
    }

    /// Moves past text whose tokens were read elsewhere.
    pub fn skip(&mut self, body: &Body<'_>) {
        let last_line = body.text.iter().rev().take_while(|byte| !b"\r\n".contains(byte));
        if body.line_breaks != 0 {
            self.position.break_lines(body.line_breaks);
        }
        self.position.column += last_line.clone().count() as u64;
        self.start = self.position;
        self.start.column -= last_line.take_while(|byte| byte.is_ascii_digit()).count() as u64;
        self.after_cr = false;
    }

    fn decode(&mut self, mut bytes: &[u8], last: bool, sink: &mut impl Sink) -> Result<(), Error> {
        let mut buffer = [0; 256];
        loop {
            let (result, read, written) =
                self.decoder.decode_to_utf8_without_replacement(bytes, &mut buffer, last);
            let text = str::from_utf8(&buffer[..written]).expect("a decoder writes UTF-8");
            text.chars().try_for_each(|character| self.push(character, sink))?;
            match result {
                DecoderResult::InputEmpty => return Ok(()),
                DecoderResult::OutputFull => bytes = &bytes[read..],
                DecoderResult::Malformed(..) => {
                    let name = self.decoder.encoding().name();
                    return Err(Error::new(Reason::Encoding { name }, self.position));
                }
            }
        }
    }

    fn push(&mut self, character: char, sink: &mut impl Sink) -> Result<(), Error> {
        if character == CTRL_Z {
            self.ctrl_z.get_or_insert(self.position);
        } else if character.is_whitespace() {
            self.end_token(sink)?;
        } else {
            self.extend_token(character)?;
        }
        match character {
            '\n' if self.after_cr => {}
            '\n' | '\r' => self.position.break_lines(1),
            _ => self.position.column += 1,
        }
        self.after_cr = character == '\r';
        Ok(())
    }

    fn extend_token(&mut self, character: char) -> Result<(), Error> {
        if character == '\0' {
            return Err(Error::new(Reason::Binary, self.position));
        }
        if let Some(position) = self.ctrl_z {
            return Err(Error::new(Reason::EarlyCtrlZ, position));
        }
        if self.text.is_empty() {
            self.previous = self.start;
            self.start = self.position;
        }
        self.text.push(character);
        if self.text == ZIP_SIGNATURE {
            return Err(Error::new(Reason::Zip, self.start));
        }
        if self.text.len() > LONGEST_TOKEN {
            return Err(Error::at_token(Reason::LongToken, self.token()));
        }
        Ok(())
    }

    fn end_token(&mut self, sink: &mut impl Sink) -> Result<(), Error> {
        if !self.text.is_empty() {
            sink(self.token())?;
            self.text.clear();
        }
        Ok(())
    }

    fn token(&self) -> Token<'_> {
        Token { text: &self.text, position: self.start, previous: self.previous }
    }
}

impl fmt::Debug for Tokenizer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tokenizer").field("position", &self.position).finish_non_exhaustive()
    }
}
