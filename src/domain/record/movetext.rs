//! Splits written moves into words and marks, leaving out move numbers, comments and variations.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Word(&'a str),
    /// `x`, in whichever script and case it was written.
    Tuzdyk(char),
    /// `(10)`
    Total(u16),
    /// `+2`
    Gain(u16),
}

const TUZDYK_SIGNS: [char; 5] = ['x', 'X', 'х', 'Х', '×'];

pub struct Pieces<'a> {
    rest: &'a str,
    /// Each line begins with its number and no full stop, as when a table is pasted.
    numbered_lines: bool,
    at_line_start: bool,
}

pub fn pieces(text: &str) -> Pieces<'_> {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_numbered = |(line, number): (&str, usize)| {
        line.split_once([' ', '\t', ',', ';'])
            .is_some_and(|(first, _)| first.parse() == Ok(number))
    };
    let numbered_lines = lines().zip(1..).all(is_numbered) && lines().nth(1).is_some();
    Pieces {
        rest: text,
        numbered_lines,
        at_line_start: true,
    }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Piece<'a>;

    #[inline]
    fn next(&mut self) -> Option<Piece<'a>> {
        loop {
            let piece = match self.rest.as_bytes() {
                [] => return None,
                [b' ' | b'\t', b';', ..] => {
                    self.skip(self.rest.find('\n').unwrap_or(self.rest.len()))
                }
                [b';', ..] if self.at_line_start => {
                    self.skip(self.rest.find('\n').unwrap_or(self.rest.len()))
                }
                [b'\n' | b'\r', ..] => {
                    self.at_line_start = true;
                    self.skip(1)
                }
                [b' ' | b'\t' | b',' | b';' | b'.' | b'!' | b'?' | b'*', ..] => self.skip(1),
                [b'{', ..] => self.skip_remark(self.rest.find('}')),
                [b'(', ..] => self.bracket(),
                [b'$', b'0'..=b'9', ..] => self.skip(1 + digits(&self.rest[1..])),
                [b'+', b'0'..=b'9', ..] => {
                    let word = self.take(1 + digits(&self.rest[1..]));
                    Some(word.parse().map_or(Piece::Word(word), Piece::Gain))
                }
                [b'0'..=b'9', ..] => self.number_or_word(),
                _ => self.sign_or_word(),
            };
            if piece.is_some() {
                return piece;
            }
        }
    }
}

impl<'a> Pieces<'a> {
    #[inline]
    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    #[inline]
    fn skip(&mut self, bytes: usize) -> Option<Piece<'a>> {
        self.take(bytes);
        None
    }

    /// A remark that is never closed would hide every move after it, so it counts as a word that is no move.
    fn skip_remark(&mut self, closed_at: Option<usize>) -> Option<Piece<'a>> {
        match closed_at {
            Some(end) => self.skip(end + 1),
            None => Some(Piece::Word(self.take(self.rest.len()))),
        }
    }

    /// A running total, or a variation, which may hold others.
    fn bracket(&mut self) -> Option<Piece<'a>> {
        let end = closing_bracket(self.rest);
        let inside = end.map_or("", |end| self.rest[1..end].trim_ascii());
        if inside.is_empty() || digits(inside) < inside.len() {
            return self.skip_remark(end);
        }
        self.skip_remark(end);
        Some(Piece::Total(inside.parse().unwrap_or(u16::MAX)))
    }

    #[inline]
    fn number_or_word(&mut self) -> Option<Piece<'a>> {
        let length = digits(self.rest);
        let opens_line = std::mem::take(&mut self.at_line_start);
        match self.rest.as_bytes()[length..] {
            [b'.' | b')', ..] => self.skip(length + 1),
            [b' ', b'.', b' ', ..] => self.skip(length + 2),
            _ if opens_line && self.numbered_lines => self.skip(length),
            [b' ' | b'\n' | b'(', ..] => Some(Piece::Word(self.take(length))),
            _ => Some(self.word()),
        }
    }

    fn sign_or_word(&mut self) -> Option<Piece<'a>> {
        let first = self.rest.chars().next()?;
        if first.is_whitespace() || matches!(first, '\u{feff}' | '\u{200b}' | '…') {
            return self.skip(first.len_utf8());
        }
        self.at_line_start = false;
        if TUZDYK_SIGNS.contains(&first)
            && !self.rest[first.len_utf8()..].starts_with(char::is_alphabetic)
        {
            self.skip(first.len_utf8());
            return Some(Piece::Tuzdyk(first));
        }
        Some(self.word())
    }

    /// At least one character, and then up to the next space or mark.
    fn word(&mut self) -> Piece<'a> {
        let rest = self.rest;
        let ends_word = |&(at, letter): &(usize, char)| match letter {
            ',' | ';' | '(' | '{' | '!' | '?' | '.' => true,
            '+' => digits(&rest[at + 1..]) > 0,
            _ if TUZDYK_SIGNS.contains(&letter) => rest.as_bytes()[at - 1].is_ascii_digit(),
            _ => letter.is_whitespace(),
        };
        Piece::Word(
            self.take(
                rest.char_indices()
                    .skip(1)
                    .find(ends_word)
                    .map_or(rest.len(), |(at, _)| at),
            ),
        )
    }
}

/// Where the bracket that opens `text` is closed. Brackets in comments do not count.
fn closing_bracket(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    let mut in_comment = false;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'{' => in_comment = true,
            b'}' => in_comment = false,
            b'(' if !in_comment => depth += 1,
            b')' if !in_comment => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return Some(at);
        }
    }
    None
}

#[inline]
fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}
