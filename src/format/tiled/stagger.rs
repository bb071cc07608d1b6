//! Hexagonal maps, in which every other row, or every other column, is shifted by half a tile.

use super::node::Node;
use super::shape::Vec2;
use crate::board::Tiling;

#[derive(Clone, Copy)]
pub struct Stagger {
    /// The axis along which the shifted lines alternate: 1 for rows, 0 for columns.
    axis: usize,
    shifts_even: bool,
    /// The pixels from one column to the next, and from one row to the next.
    pub pitch: Vec2,
    /// Where the middle of the first line lies, in lines. Hexagons overlap, so it is past a half.
    first_middle: f64,
}

impl Stagger {
    /// Gives `None` unless the map is hexagonal.
    pub fn of_map(map: &Node, tile: Vec2) -> Option<Self> {
        let axis = usize::from(map.text("staggeraxis") != "x");
        let mut pitch = tile;
        let side = map.number("hexsidelength").unwrap_or(0.0).clamp(0.0, tile[axis]);
        pitch[axis] = tile[axis].midpoint(side);
        let shifts_even = map.text("staggerindex") == "even";
        let first_middle = tile[axis] / 2.0 / pitch[axis];
        (map.text("orientation") == "hexagonal").then_some(Self {
            axis,
            shifts_even,
            pitch,
            first_middle,
        })
    }

    /// The stagger of a board that begins at this tile of the map.
    pub fn starting_at(self, corner: [i64; 2]) -> Self {
        Self { shifts_even: self.shifts_even != (corner[self.axis] & 1 == 1), ..self }
    }

    pub fn tiling(self) -> Tiling {
        match (self.axis, self.shifts_even) {
            (0, false) => Tiling::HexOddColumns,
            (0, true) => Tiling::HexEvenColumns,
            (_, false) => Tiling::Hex,
            (_, true) => Tiling::HexEvenRows,
        }
    }

    /// How far the middle of a cell is from where a square's would be.
    pub fn offset(self, cell: [i64; 2]) -> Vec2 {
        let mut offset = [self.first_middle - 0.5; 2];
        offset[1 - self.axis] =
            if (cell[self.axis] & 1 == 0) == self.shifts_even { 0.5 } else { 0.0 };
        offset
    }

    /// The column and row of the hexagon that holds a position.
    pub fn cell_at(self, position: Vec2) -> Vec2 {
        let nearest_with_parity = |parity: i64| {
            let offset = self.offset([parity; 2]);
            let parity = parity as f64;
            let mut cell = [0, 1].map(|axis| position[axis] - offset[axis] - 0.5);
            let exact = cell;
            cell[self.axis] = ((cell[self.axis] - parity) / 2.0).round() * 2.0 + parity;
            cell[1 - self.axis] = cell[1 - self.axis].round();
            let [x, y] = [0, 1].map(|axis| (cell[axis] - exact[axis]) * self.pitch[axis]);
            (x.hypot(y), cell)
        };
        let (even_distance, even_cell) = nearest_with_parity(0);
        let (odd_distance, odd_cell) = nearest_with_parity(1);
        if even_distance <= odd_distance { even_cell } else { odd_cell }
    }
}
