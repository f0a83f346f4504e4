//! A file that can be read only so much.
//!
//! A container's index can name the same bytes again and again. What its library holds and does grows with what it
//! reads, so a bound on reading bounds both.

use std::cell::Cell;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::rc::Rc;

/// Enough for the index of the largest file, or of some 20,000 parts.
const INDEX_BYTES: usize = 2 << 20;

pub struct Metered<'a> {
    file: Cursor<&'a [u8]>,
    left: Rc<Cell<usize>>,
}

/// Opens a container on a small allowance, and then allows enough to read what it holds.
pub fn open<'a, Container, Error>(
    bytes: &'a [u8],
    read_index: impl FnOnce(Metered<'a>) -> Result<Container, Error>,
) -> Result<Container, Error> {
    let left = Rc::new(Cell::new(INDEX_BYTES));
    let container = read_index(Metered {
        file: Cursor::new(bytes),
        left: Rc::clone(&left),
    })?;
    left.set(INDEX_BYTES + 2 * bytes.len());
    Ok(container)
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.left.get() == 0 {
            return Err(io::Error::other("too many parts"));
        }
        let count = self.file.read(buffer)?;
        self.left.set(self.left.get().saturating_sub(count));
        Ok(count)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
