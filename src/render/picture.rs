//! What there is to see on a board, at any zoom.

use std::borrow::Cow;

use super::{Annotations, CellState, Mark, Marker, Overlay, Tint, Viewport};
use crate::board::{Board, Cell, Grid, Point, WALL};
use crate::scene::EndPictures;
use crate::search::FlowField;

/// All that there is to draw.
pub struct Picture<'a> {
    pub grid: &'a Grid,
    pub marks: Option<&'a [Mark]>,
    /// Markers are drawn over all else, in order.
    pub markers: Vec<(Marker, Point)>,
    /// Whether a start or a goal in a gap of the outer wall is shown by an arrow, as on paper.
    pub has_arrows: bool,
    /// What stands beyond those arrows.
    pub end_pictures: EndPictures,
    pub overlay: Option<Overlay<'a>>,
    pub notes: Option<Box<dyn Annotations + 'a>>,
    /// Routes are drawn in order.
    pub routes: Vec<(Cow<'a, [Cell]>, RouteStyle)>,
    /// The side of the moving unit, in cells.
    pub unit: u8,
    /// A flow field, shown in the cells that are marked as visited.
    pub field: Option<&'a FlowField>,
}

/// What a display list is made for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// What is too small to see may be left rough.
    Pixels,
    /// The picture may be enlarged, so every detail is exact.
    Vectors,
}

/// How a route is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RouteStyle {
    Path,
    /// A broad band, which still reads on a small answer in black ink.
    Answer,
    Cheapest,
    Trail,
    Hint,
}

impl<'a> Picture<'a> {
    /// The cells alone, with no markers.
    pub fn for_grid(grid: &'a Grid) -> Self {
        Self {
            grid,
            marks: None,
            markers: Vec::new(),
            has_arrows: false,
            end_pictures: EndPictures::None,
            overlay: None,
            notes: None,
            routes: Vec::new(),
            unit: 1,
            field: None,
        }
    }

    /// The cells, the start and the goals.
    pub fn for_board(board: &'a Board) -> Self {
        let goals = board.goals().iter().map(|&goal| (Marker::Goal, goal));
        let markers = goals.chain([(Marker::Start, board.start())]).collect();
        Self { markers, ..Self::for_grid(&board.grid) }
    }

    /// The tints of row `y`, from column `first` on.
    pub fn tints(&self, y: u32, first: u32, tints: &mut [Tint]) {
        let point = Point::new(first, y);
        let first = self.grid.layout().cell(point);
        match self.marks {
            Some(marks) => {
                for (tint, mark) in tints.iter_mut().zip(&marks[first.index()..]) {
                    *tint = mark.tint;
                }
            }
            None => tints.fill(Tint::default()),
        }
        if let Some(overlay) = self.overlay {
            overlay.cover(first, tints);
        }
        if self.unit > 1 {
            self.shade_tight_cells(point, tints);
        }
        if let Some(outside) = self.grid.outside() {
            for (tint, cell) in tints.iter_mut().zip(first.0..) {
                *tint =
                    if outside.contains(Cell(cell)) { CellState::Outside.tint() } else { *tint };
            }
        }
    }

    fn shade_tight_cells(&self, Point { x, y }: Point, tints: &mut [Tint]) {
        let mut positions = vec![WALL; tints.len()];
        self.grid.unit_positions(self.unit, y, x, &mut positions);
        let values = &self.grid.row(y)[x as usize..];
        for ((tint, position), &cell) in tints.iter_mut().zip(positions).zip(values) {
            *tint = if position == WALL && cell != WALL { CellState::Tight.tint() } else { *tint };
        }
    }

    pub fn has_path(&self) -> bool {
        self.routes.iter().any(|(_, style)| *style == RouteStyle::Path)
    }

    /// Whether the cells have figures written in them, which everything else then makes room for.
    pub fn is_numbered(&self, viewport: &Viewport) -> bool {
        self.notes.is_some() && viewport.fits_numbers()
    }

    /// Whether one cell has figures written in it.
    pub fn has_figures(&self, viewport: &Viewport, point: Point) -> bool {
        let notes = self.notes.as_ref().filter(|_| viewport.fits_numbers());
        notes.is_some_and(|notes| {
            !notes.annotation(self.grid.layout().cell(point), true).middle.is_empty()
        })
    }
}
