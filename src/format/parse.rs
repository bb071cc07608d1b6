//! Reading a board from text, for programs that use the library.

use std::str::FromStr;

use super::answers::Answers;
use super::examine::examine;
use crate::board::Board;
use crate::error::{Error, error};
use crate::scene::Build;

/// Reads any text that the `mazelab` command takes as a source, such as a text board, a Moving AI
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
        let content = examine(text, &Answers::default(), &|_| None)?;
        let (draft, _) = content.into_board(String::new())?;
        if draft.shows_new_mazes() {
            return Err(error!(
                "the link is to pages of new mazes, not to a board: take the link of one of them"
            ));
        }
        Ok(Build::new(draft)?.finish().board)
    }
}
