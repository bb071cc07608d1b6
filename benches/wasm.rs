//! Lets a page time the library's searches. It is built with the app's own release settings.

use mazelab::{Board, Point, Searcher, Settings};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// A board, and the settings to search it with.
#[wasm_bindgen]
pub struct Bench {
    board: Board,
    settings: Settings,
    searcher: Searcher,
}

#[wasm_bindgen]
impl Bench {
    /// Reads or generates a board. `pairs` are settings, as in a link.
    ///
    /// # Errors
    /// If any argument is refused.
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str, pairs: &str) -> Result<Bench, JsError> {
        let mut settings = Settings::default();
        for (key, value) in form_urlencoded::parse(pairs.as_bytes()) {
            settings.set(&key, &value)?;
        }
        Ok(Self { board: source.parse()?, settings, searcher: Searcher::default() })
    }

    /// Adds a row of wall and a costly row behind it. Every answer stays as it was, but the search
    /// must now look up each cell's cost.
    ///
    /// # Errors
    /// If the board would be too large.
    pub fn add_costs(&mut self) -> Result<(), JsError> {
        let (old, width, height) = (&self.board, self.board.width(), self.board.height() + 2);
        let cell = |place: u32| match Point::new(place % width, place / width) {
            Point { y, .. } if y + 1 == height => 9,
            point => old.cost(point).unwrap_or(0),
        };
        let cells: Vec<_> = (0..width * height).map(cell).collect();
        self.board = Board::new(width, height, &cells, old.start(), old.goal())?;
        Ok(())
    }

    /// The cost of the path between the board's own ends.
    pub fn solve_own(&mut self) -> Option<f64> {
        Some(self.searcher.find_path(&self.board, &self.settings).ok()??.1)
    }

    /// The cost of the path from `x0,y0` to `x1,y1`, which is also traced.
    pub fn solve(&mut self, x0: u32, y0: u32, x1: u32, y1: u32) -> Option<f64> {
        let board = self.board.with_ends(Point::new(x0, y0), Point::new(x1, y1)).ok()?;
        Some(self.searcher.find_path(&board, &self.settings).ok()??.1)
    }
}
