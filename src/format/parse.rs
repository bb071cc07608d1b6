//! Reading a board from text, for programs that use the library.

use std::str::FromStr;

use crate::board::Board;
use crate::error::Error;
use crate::scene::{Build, Draft};

/// Reads anything that the `mazelab` command takes as a source, such as a text board, a Moving AI
/// map or a link. A link without a seed gets the empty one.
///
/// ```
/// let drawn: mazelab::Board = "S.#\n..G".parse()?;
/// let seeded: mazelab::Board = "#maze=backtracker&size=21x11&seed=otter".parse()?;
/// assert_eq!((drawn.width(), seeded.width()), (3, 21));
/// # Ok::<(), mazelab::Error>(())
/// ```
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let draft = super::read(text, Draft::new(String::new()), &super::Answers::default())?;
        Ok(Build::new(draft)?.finish().board)
    }
}
