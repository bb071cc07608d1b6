//! The tiling, mask and doors that a link or a scene file gives its cells.

use crate::board::{Directions, Grid, Lattice, Point, Tiling};
use crate::error::{Result, error};

pub struct GridShape<'a> {
    pub tiling: Option<Tiling>,
    pub is_inside: &'a dyn Fn(Point) -> bool,
    /// With a tiling, each cell's open ports, in reading order.
    pub doors: &'a [u8],
}

impl GridShape<'_> {
    /// Gives square `cells` this shape. Refuses doors that do not fit it.
    pub fn apply_to(&self, cells: Grid) -> Result<Grid> {
        let Some(tiling) = self.tiling else { return Ok(cells.restricted_to(self.is_inside)) };
        let size = cells.size();
        let lattice = Lattice::new(tiling, cells.size())?;
        if lattice.size != size || tiling == Tiling::Circle && size.height() < 2 {
            return Err(error!("{size} cells do not make a circle"));
        }
        let mut grid = Grid::shaped(lattice).restricted_to(self.is_inside);
        let rooms = || size.points().map(|at| cells.layout().cell(at)).zip(self.doors);
        for (room, &doors) in rooms() {
            if !grid.is_inside(room) {
                continue;
            }
            grid.set(room, cells.get(room));
            for direction in Directions(doors).iter() {
                if grid.can_open(room, direction) {
                    grid.set_door(room, direction, true);
                }
            }
        }
        match rooms().find(|&(room, &doors)| grid.doors(room).0 != doors) {
            None => Ok(grid),
            Some((room, _)) => Err(error!(
                "the doors of {} do not match its sides, or its neighbours' doors",
                cells.layout().point(room)
            )),
        }
    }
}
