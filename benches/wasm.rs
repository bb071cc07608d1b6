//! Lets a page time the library's searches. It is built with the app's own release settings.

use mazelab::{Board, Point, Search, Settings};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// A board, and the settings to search it with.
#[wasm_bindgen]
pub struct Bench {
    board: Board,
    settings: Settings,
}

#[wasm_bindgen]
impl Bench {
    /// Reads or generates a board.
    ///
    /// # Errors
    /// If any argument is refused.
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str, solver: &str, diagonal: &str) -> Result<Bench, JsError> {
        let mut settings = Settings::default();
        settings.set("solver", solver)?;
        settings.set("diagonal", diagonal)?;
        Ok(Self { board: source.parse()?, settings })
    }

    /// The cost of the path from `x0,y0` to `x1,y1`, which is also traced.
    #[must_use]
    pub fn solve(&self, x0: u32, y0: u32, x1: u32, y1: u32) -> Option<f64> {
        let board = self.board.with_ends(Point::new(x0, y0), Point::new(x1, y1)).ok()?;
        let mut search = Search::new(&board, &self.settings).ok()?;
        search.run(u64::MAX);
        Some(search.path()?.1)
    }
}
