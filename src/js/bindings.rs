//! The library as the npm package's `index.ts` sees it. `index.ts` checks the types of all
//! arguments, and these bindings leave their values to the library.
#![expect(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::must_use_candidate,
    reason = "`index.ts` has the public face"
)]

use mazelab::{Board, Path, Point, Searcher, Settings, SolverKind};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
pub struct Engine {
    board: Board,
    searcher: Searcher,
    settings: Settings,
    /// The results that are still to be fetched.
    path: Option<Path>,
    directions: Vec<i8>,
}

fn points(pairs: &[u32]) -> Vec<Point> {
    pairs.as_chunks().0.iter().map(|&[x, y]| Point::new(x, y)).collect()
}

fn quickest() -> Settings {
    Settings::default().with_solver(SolverKind::Quickest)
}

impl Engine {
    fn with_board(board: Board) -> Self {
        Self {
            board,
            searcher: Searcher::default(),
            settings: quickest(),
            path: None,
            directions: Vec::new(),
        }
    }

    fn all_points(&self) -> impl Iterator<Item = Point> + use<> {
        let width = self.board.width();
        (0..self.board.height()).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u32, height: u32, cells: &[u8]) -> Result<Self, JsError> {
        Ok(Self::with_board(Board::from_cells(width, height, cells)?))
    }

    pub fn generate(
        kind: &str,
        width: u32,
        height: u32,
        seed: &str,
        loops: u8,
    ) -> Result<Self, JsError> {
        Ok(Self::with_board(Board::generate(kind.parse()?, width, height, seed, loops)?))
    }

    pub fn ends(&self) -> Vec<u32> {
        [self.board.start(), self.board.goal()].iter().flat_map(|end| [end.x, end.y]).collect()
    }

    pub fn cells(&self) -> Vec<u8> {
        self.all_points().map(|point| self.get(point.x, point.y)).collect()
    }

    pub fn get(&self, x: u32, y: u32) -> u8 {
        self.board.cost(Point::new(x, y)).unwrap_or(0)
    }

    pub fn set(&mut self, x: u32, y: u32, cost: u8) -> Result<(), JsError> {
        Ok(self.board.set(Point::new(x, y), cost)?)
    }

    pub fn reset_options(&mut self) {
        self.settings = quickest();
    }

    pub fn set_option(&mut self, key: &str, value: &str) -> Result<(), JsError> {
        Ok(self.settings.set(key, value)?)
    }

    pub fn prepare(&mut self) {
        self.searcher.prepare(&self.board, &self.settings);
    }

    /// Gives the cost, or -1 if there is no path.
    pub fn route(&mut self, x: u32, y: u32, goals: &[u32]) -> Result<f64, JsError> {
        self.path =
            self.searcher.route(&self.board, Point::new(x, y), &points(goals), &self.settings)?;
        Ok(self.path.as_ref().map_or(-1.0, |path| path.cost))
    }

    pub fn reaches_goal(&self) -> bool {
        self.path.as_ref().is_some_and(|path| path.reaches_goal)
    }

    pub fn take_points(&mut self) -> Vec<u16> {
        let points = self.path.take().map(|path| path.points).unwrap_or_default();
        let pairs: Vec<_> = points.iter().map(|point| [point.x as u16, point.y as u16]).collect();
        pairs.into_flattened()
    }

    /// Gives each cell's distance, and keeps its direction for `take_directions`.
    pub fn flow_field(&mut self, goals: &[u32]) -> Result<Vec<f64>, JsError> {
        let field = self.searcher.flow_field(&self.board, &points(goals), &self.settings)?;
        let direction = |at: Point| {
            let next = field.next(at).unwrap_or(at);
            [next.x.wrapping_sub(at.x) as i8, next.y.wrapping_sub(at.y) as i8]
        };
        self.directions = self.all_points().flat_map(direction).collect();
        Ok(self.all_points().map(|at| field.distance(at).unwrap_or(f64::INFINITY)).collect())
    }

    pub fn take_directions(&mut self) -> Vec<i8> {
        std::mem::take(&mut self.directions)
    }
}

fn main() {}
