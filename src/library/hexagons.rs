//! Boards of hexagons, from their cells.

use std::str::FromStr;
use std::sync::Arc;

use crate::board::{Board, Grid, Lattice, Tiling};
use crate::error::{Error, ErrorKind};
use crate::options::{Choice, choices};

choices! {
    /// How columns and rows lie on hexagons. A layout can be parsed from its name in the npm package.
    #[derive(Hash)]
    #[non_exhaustive]
    enum HexLayout as "shape" {
        /// Points up, and odd rows sit half a cell to the right.
        OddRows = ("hex", ""),
        /// Points up, and even rows sit half a cell to the right.
        EvenRows = ("hex-even-rows", ""),
        /// Flat tops, and odd columns sit half a cell lower.
        OddColumns = ("hex-odd-columns", ""),
        /// Flat tops, and even columns sit half a cell lower.
        EvenColumns = ("hex-even-columns", ""),
    }
}

impl FromStr for HexLayout {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::parse(name).map_err(|error| error.with_kind(ErrorKind::Setting))
    }
}

impl Board {
    /// [`Self::from_cells`] for hexagons. Each has six neighbours, one move away, so the settings for
    /// diagonals and larger units have no effect.
    ///
    /// ```
    /// use mazelab::{Board, HexLayout, Searcher, Settings};
    ///
    /// let board = Board::from_hexagons(3, 3, &[1; 9], HexLayout::OddRows)?;
    /// let range = Searcher::default().reach(&board, (1, 1).into(), 1.0, &Settings::default())?;
    /// assert_eq!(range.cells().len(), 7);
    /// # Ok::<(), mazelab::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Self::from_cells`], and if there are over 250,000 cells.
    pub fn from_hexagons(
        width: u32,
        height: u32,
        cells: &[u8],
        layout: HexLayout,
    ) -> Result<Self, Error> {
        let mut board = Self::from_cells(width, height, cells)?;
        let lattice = Lattice::new(Tiling::parse(layout.id())?, board.size())?;
        board.grid = Arc::new(Grid::shaped(lattice).with_cells(|at| board.grid.at(at)));
        Ok(board)
    }
}
