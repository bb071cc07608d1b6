//! Lets a page time the library on boards of any shape. It is built with the app's own settings.

use mazelab::{Board, Searcher, Settings};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// A board to search.
#[wasm_bindgen]
pub struct Bench(Board);

#[wasm_bindgen]
impl Bench {
    /// Generates a link's board.
    ///
    /// # Errors
    /// If the link is refused.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Result<Bench, JsError> {
        Ok(Self(link.parse()?))
    }

    /// Whether A* finds a path between the board's own ends.
    #[must_use]
    pub fn solve(&self) -> bool {
        Searcher::default()
            .find_path(&self.0, &Settings::default())
            .is_ok_and(|path| path.is_some())
    }
}
