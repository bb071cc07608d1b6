//! Outlines, from files and in links.
//!
//! In a link a word is its text, after a prefix. A mask's bytes are the size and the bits of
//! [cells](super::cells), where a bit is set if its pixel differs from the one above. That leaves
//! little but the outline to compress.

use super::cells;
use crate::board::Point;
use crate::compression;
use crate::error::{Result, error};
use crate::generate::{Mask, Outline, Word};
use crate::options::{Form, Value};

/// A packed mask has no colon.
const WORD_PREFIX: &str = "word:";

impl Value for Outline {
    fn read(key: &str, text: &str) -> Result<Self> {
        match text.strip_prefix(WORD_PREFIX) {
            Some(word) => Word::new(word).map(Self::Word),
            None => Mask::read(key, text).map(Self::Picture),
        }
    }

    fn write(&self) -> String {
        match self {
            Self::Picture(mask) => mask.write(),
            Self::Word(word) => format!("{WORD_PREFIX}{}", word.text()),
        }
    }

    fn form() -> Form {
        Mask::form()
    }
}

impl Value for Mask {
    fn read(key: &str, text: &str) -> Result<Self> {
        let damaged = || error!("{key} is damaged or cut short; chat apps often cut long links");
        let most = 4 + Self::LONGEST_SIDE.pow(2) as usize / 8;
        let bytes = compression::from_link(text, most).map_err(|_| damaged())?;
        let mut rest = &bytes[..];
        let size = cells::take_size(&mut rest).and_then(Result::ok);
        let size =
            size.filter(|&size| cells::packed_length(size) == rest.len()).ok_or_else(damaged)?;
        let mut bits = rest.to_vec();
        let row_bytes = size.width().div_ceil(8) as usize;
        for index in row_bytes..bits.len() {
            bits[index] ^= bits[index - row_bytes];
        }
        Self::new(size.width(), size.height(), &|x, y| cells::bit_at(&bits, size, Point::new(x, y)))
    }

    fn write(&self) -> String {
        let differs = |at: Point| {
            let (x, y) = (at.x as i32, at.y as i32);
            self.contains(x, y) != self.contains(x, y - 1)
        };
        let bytes =
            [cells::size_bytes(self.size()), cells::pack_bits(self.size(), &differs)].concat();
        crate::work::finish(compression::to_link(&bytes))
    }

    fn form() -> Form {
        Form::Text("FILE")
    }
}

/// The figure in a picture, or the walls of a board in any other kind of file.
#[cfg(feature = "cli")]
pub fn of_file(bytes: &[u8]) -> Result<Mask> {
    use super::answers::Answers;
    use super::examine::Content;
    use super::file::{self, PictureFile};
    use crate::board::WALL;

    if let Some(PictureFile::Pixels(image)) = file::decode_picture(bytes)? {
        let longest = image.width().max(image.height());
        let [width, height] = [image.width(), image.height()]
            .map(|side| side.div_ceil(longest.div_ceil(Mask::LONGEST_SIDE)));
        let shrunk = image::imageops::thumbnail(&image, width, height);
        return Mask::from_picture(width, shrunk.as_raw().as_chunks().0);
    }
    let content = match file::examine(bytes, &Answers::default(), &|_| None)? {
        // A mask may be all walls, which passes for a board only if a start is given.
        Content::Cells(Err(_), _) => {
            file::examine(bytes, &Answers::from_pairs(&[("start", "0,0")])?, &|_| None)?
        }
        content => content,
    };
    if let Content::Cells(_, report) = &content {
        report
            .check()
            .map_err(|_| error!("write # for each cell inside, and . for each outside"))?;
    }
    let (mut draft, _) = content.into_board(String::new())?;
    let grid = match draft.cells.take() {
        Some(grid) => grid,
        None => crate::scene::Build::new(draft)?.finish().board.grid,
    };
    Mask::new(grid.size().width(), grid.size().height(), &|x, y| grid.at(Point::new(x, y)) == WALL)
}
