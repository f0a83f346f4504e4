//! The records that an xls file is made of, and the numbers and texts in them.

use encoding_rs::Encoding;

const CONTINUE: u16 = 0x003C;

/// How a workbook stores its texts.
#[derive(Clone, Copy)]
pub enum Texts {
    /// Since Excel 97.
    Unicode,
    CodePage(&'static Encoding),
}

/// Each method reads on from the last, and gives `None` if the record ends too soon.
pub struct Record<'a> {
    pub kind: u16,
    data: &'a [u8],
    /// The stream after this record, where a long one is continued.
    following: &'a [u8],
}

impl<'a> Record<'a> {
    /// Takes the first record off a stream.
    pub fn split_off(stream: &mut &'a [u8]) -> Option<Self> {
        let (&[kind_low, kind_high, low, high], rest) = stream.split_first_chunk()?;
        let (data, following) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
        *stream = following;
        Some(Self {
            kind: u16::from_le_bytes([kind_low, kind_high]),
            data,
            following,
        })
    }

    pub fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (bytes, rest) = self.data.split_first_chunk()?;
        self.data = rest;
        Some(*bytes)
    }

    pub fn u8(&mut self) -> Option<u8> {
        self.bytes().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Option<u16> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Option<u32> {
        self.bytes().map(u32::from_le_bytes)
    }

    /// A number in four bytes: a whole one or the top of a double, perhaps in hundredths.
    pub fn packed_number(&mut self) -> Option<f64> {
        let bits = self.u32()?;
        let (in_hundredths, is_whole) = (bits & 1 != 0, bits & 2 != 0);
        let number = if is_whole {
            f64::from(bits.cast_signed() >> 2)
        } else {
            f64::from_bits(u64::from(bits & !3) << 32)
        };
        Some(if in_hundredths {
            number / 100.0
        } else {
            number
        })
    }

    /// Moves into the next record if this one is used up and that continues it.
    pub fn has_more(&mut self) -> bool {
        while self.data.is_empty() {
            if self.go_on().is_none() {
                return false;
            }
        }
        true
    }

    /// A text of so many characters.
    pub fn text(&mut self, length: u16, texts: Texts) -> Option<String> {
        match texts {
            // Some programs write no flags for an empty text.
            Texts::Unicode if length == 0 && self.data.is_empty() => Some(String::new()),
            Texts::Unicode => self.unicode(length.into()),
            Texts::CodePage(encoding) => {
                let bytes = self.data.get(..length.into()).unwrap_or(self.data);
                Some(encoding.decode_without_bom_handling(bytes).0.into_owned())
            }
        }
    }

    fn unicode(&mut self, length: usize) -> Option<String> {
        let mut flags = self.u8()?;
        let (has_runs, has_pronunciation) = (flags & 8 != 0, flags & 4 != 0);
        let runs = if has_runs { self.u16()? } else { 0 };
        let pronunciation = if has_pronunciation { self.u32()? } else { 0 };
        let mut units = Vec::new();
        while units.len() < length {
            // Each part of a continued text says anew how wide its characters are.
            if self.data.is_empty() {
                self.go_on()?;
                flags = self.u8()?;
                continue;
            }
            let is_wide = flags & 1 != 0;
            units.push(if is_wide {
                self.u16()?
            } else {
                self.u8()?.into()
            });
        }
        self.skip(4 * usize::from(runs))?;
        self.skip(pronunciation as usize)?;
        Some(String::from_utf16_lossy(&units))
    }

    fn skip(&mut self, mut count: usize) -> Option<()> {
        while count > self.data.len() {
            count -= self.data.len();
            self.go_on()?;
        }
        self.data = &self.data[count..];
        Some(())
    }

    fn go_on(&mut self) -> Option<()> {
        let mut following = self.following;
        let next = Self::split_off(&mut following)?;
        if next.kind != CONTINUE {
            return None;
        }
        (self.data, self.following) = (next.data, following);
        Some(())
    }
}
