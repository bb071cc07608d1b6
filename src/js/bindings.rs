//! The library as the npm package's `index.ts` sees it. `index.ts` checks the types of all
//! arguments, and these bindings leave their values to the library.
//!
//! Running out of memory stops a call where it stands, and whatever it had borrowed stays borrowed.
//! So a call takes what it needs out of a `Cell`, and puts it back at the end. If it never gets
//! there, the engine has lost its searcher, but keeps its board.
#![expect(missing_docs, clippy::missing_errors_doc, reason = "`index.ts` has the public face")]

use std::cell::Cell;

use mazelab::{Blocking, Board, Error, Point, Searcher, Settings, SolverKind};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

/// An error on its way to `index.ts`, which reads its kind from before the first colon.
pub struct Refusal(String);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(format!("{:?}: {error}", error.kind()))
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(text): Refusal) -> Self {
        JsError::new(&text).into()
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    board: Cell<Option<Board>>,
    searcher: Cell<Option<Box<Searcher>>>,
    settings: Cell<Settings>,
    /// The cells that the next query takes for walls.
    blocked: Cell<Vec<Point>>,
    /// The parts of the last answer that are still to be fetched.
    points: Cell<Vec<u16>>,
    previous: Cell<Vec<u16>>,
    directions: Cell<Vec<i8>>,
    reaches_goal: Cell<bool>,
}

fn points(pairs: &[u32]) -> Vec<Point> {
    pairs.as_chunks().0.iter().map(|&[x, y]| Point::new(x, y)).collect()
}

fn pairs(points: impl Iterator<Item = Point>) -> Vec<u16> {
    points.map(|point| [point.x as u16, point.y as u16]).collect::<Vec<_>>().into_flattened()
}

impl Engine {
    fn with_board(board: Board) -> Self {
        let engine = Self { board: Some(board).into(), ..Self::default() };
        engine.reset_options();
        engine
    }

    fn use_board<T>(
        &self,
        work: impl FnOnce(&mut Board) -> Result<T, Error>,
    ) -> Result<T, Refusal> {
        let lost = || Refusal("OutOfMemory: this grid was lost when memory ran out".into());
        let mut board = self.board.take().ok_or_else(lost)?;
        let result = work(&mut board);
        self.board.set(Some(board));
        Ok(result?)
    }

    /// A clone, which shares the board's cells.
    fn board(&self) -> Result<Board, Refusal> {
        self.use_board(|board| Ok(board.clone()))
    }

    fn use_searcher<T>(&self, work: impl FnOnce(&mut Searcher) -> T) -> T {
        let mut searcher = self.searcher.take().unwrap_or_default();
        let result = work(&mut searcher);
        self.searcher.set(Some(searcher));
        result
    }

    fn query<T>(
        &self,
        work: impl FnOnce(Blocking, &Board, &Settings) -> Result<T, Error>,
    ) -> Result<T, Refusal> {
        let blocked = self.blocked.take();
        let board = self.board()?;
        let settings = self.settings.get();
        Ok(self.use_searcher(|searcher| work(searcher.blocking(&blocked), &board, &settings))?)
    }
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u32, height: u32, cells: &[u8], shape: &str) -> Result<Self, Refusal> {
        Ok(Self::with_board(match shape {
            "square" => Board::from_cells(width, height, cells)?,
            layout => Board::from_hexagons(width, height, cells, layout.parse()?)?,
        }))
    }

    pub fn generate(
        kind: &str,
        width: u32,
        height: u32,
        seed: &str,
        loops: u8,
    ) -> Result<Self, Refusal> {
        Ok(Self::with_board(Board::generate(kind.parse()?, width, height, seed, loops)?))
    }

    pub fn ends(&self) -> Result<Vec<u16>, Refusal> {
        self.board().map(|board| pairs([board.start(), board.goal()].into_iter()))
    }

    pub fn cells(&self) -> Result<Vec<u8>, Refusal> {
        let board = &self.board()?;
        let row = |y| (0..board.width()).map(move |x| board.cost(Point::new(x, y)).unwrap_or(0));
        Ok((0..board.height()).flat_map(row).collect())
    }

    pub fn get(&self, x: u32, y: u32) -> Result<u8, Refusal> {
        self.use_board(|board| Ok(board.cost(Point::new(x, y)).unwrap_or(0)))
    }

    pub fn set(&self, x: u32, y: u32, cost: u8) -> Result<(), Refusal> {
        self.use_board(|board| board.set(Point::new(x, y), cost))
    }

    pub fn reset_options(&self) {
        self.settings.set(Settings::default().with_solver(SolverKind::Quickest));
    }

    pub fn set_option(&self, key: &str, value: &str) -> Result<(), Refusal> {
        let mut settings = self.settings.get();
        settings.set(key, value)?;
        self.settings.set(settings);
        Ok(())
    }

    pub fn block(&self, cells: &[u32]) {
        self.blocked.set(points(cells));
    }

    pub fn prepare(&self) -> Result<(), Refusal> {
        let board = self.board()?;
        self.use_searcher(|searcher| searcher.prepare(&board, &self.settings.get()));
        Ok(())
    }

    /// Gives the cost, or -1 if there is no path, and keeps the path's points.
    pub fn route(&self, x: u32, y: u32, goals: &[u32]) -> Result<f64, Refusal> {
        let start = Point::new(x, y);
        let path = self.query(|searcher, board, settings| {
            searcher.route(board, start, &points(goals), settings)
        })?;
        let Some(path) = path else { return Ok(-1.0) };
        self.reaches_goal.set(path.reaches_goal);
        self.points.set(pairs(path.points.into_iter()));
        Ok(path.cost)
    }

    /// Gives each cell's distance, and keeps its direction.
    pub fn flow_field(&self, goals: &[u32]) -> Result<Vec<f64>, Refusal> {
        let field = self.query(|searcher, board, settings| {
            searcher.flow_field(board, &points(goals), settings)
        })?;
        let (distances, directions) = field.into_tables();
        self.directions.set(directions.as_flattened().iter().map(|&offset| offset as i8).collect());
        Ok(distances)
    }

    /// Gives each cell's cost, and keeps its point and the point before it. The start is its own.
    pub fn reach(&self, x: u32, y: u32, budget: f64) -> Result<Vec<f64>, Refusal> {
        let start = Point::new(x, y);
        let range =
            self.query(|searcher, board, settings| searcher.reach(board, start, budget, settings))?;
        let cells = range.cells().iter();
        self.points.set(pairs(cells.clone().map(|cell| cell.point)));
        self.previous.set(pairs(cells.clone().map(|cell| cell.previous.unwrap_or(start))));
        Ok(cells.map(|cell| cell.cost).collect())
    }

    pub fn reaches_goal(&self) -> bool {
        self.reaches_goal.get()
    }

    pub fn take_points(&self) -> Vec<u16> {
        self.points.take()
    }

    pub fn take_previous(&self) -> Vec<u16> {
        self.previous.take()
    }

    pub fn take_directions(&self) -> Vec<i8> {
        self.directions.take()
    }

    /// Gives back all that is large. Unlike `free`, it works after a call has been stopped.
    pub fn clear(&self) {
        self.board.take();
        self.searcher.take();
    }
}

fn main() {}
