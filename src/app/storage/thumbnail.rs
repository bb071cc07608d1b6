//! The small picture of a saved board.

use std::sync::Arc;

use crate::board::{Grid, Point, Size};
use crate::error::Result;
use crate::format::link;
use crate::scene::Build;
use crate::work::Pacer;

/// The cells of a link, thinned out if they are more than a small picture can show.
pub async fn thumbnail(link: &str, pacer: &Pacer) -> Result<Arc<Grid>> {
    const LONGEST_SIDE: u32 = 256;
    let draft = link::read(link, String::new())?;
    let grid = match draft.cells {
        Some(grid) => grid,
        None => Build::new(draft)?.run(pacer).await.board.grid,
    };
    let longer_side = grid.size().width().max(grid.size().height());
    // A shape cannot be thinned out, nor does it ever have so many cells.
    if grid.lattice().is_some() || longer_side <= LONGEST_SIDE {
        return Ok(grid);
    }
    // The stride is odd, so that in a maze it meets both rooms and walls.
    let stride = longer_side.div_ceil(LONGEST_SIDE) | 1;
    let [width, height] =
        [grid.size().width(), grid.size().height()].map(|side| side.div_ceil(stride));
    Ok(Arc::new(Grid::from_rows(Size::new(width.into(), height.into())?, |y, row| {
        for (x, value) in (0..).zip(row) {
            *value = grid.at(Point::new(x * stride, y * stride));
        }
    })))
}
