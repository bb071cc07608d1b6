//! What a grid with a shape or a mask has besides its cells: cells that are outside it, and a door
//! or a wall on each side of a room.

use std::sync::Arc;

use super::shape::{PerSide, weave};
use super::{
    Cell, CellSet, Direction, Directions, FLOOR, Grid, Lattice, Point, Shape, Tiling, WALL,
};
use crate::error::{Result, error};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Doors {
    pub lattice: Lattice,
    /// Each room's open ports. A door appears in both its rooms, and a door that leads outside is
    /// an opening.
    open: Vec<Directions>,
    /// Whether a door of a weave is as long as a tunnel, which otherwise counts for two.
    pub has_equal_lengths: bool,
}

impl Grid {
    /// Solid rooms without doors.
    pub fn shaped(lattice: Lattice) -> Self {
        let mut grid = Self::filled(lattice.size, WALL).restricted_to(|at| lattice.has(at));
        let open = vec![Directions::default(); grid.layout().len()];
        grid.doors = Some(Doors { lattice, open, has_equal_lengths: false });
        grid
    }

    /// This grid with only some of its cells inside. It must have no doors yet.
    pub fn restricted_to(mut self, is_inside: impl Fn(Point) -> bool) -> Self {
        let layout = *self.layout();
        let mut outside = None;
        for at in layout.size().points() {
            if !(self.contains(at) && is_inside(at)) {
                outside.get_or_insert_with(|| CellSet::new(&layout)).insert(layout.cell(at));
                self.set(layout.cell(at), WALL);
            }
        }
        self.outside = outside.map(Arc::new);
        self
    }

    /// A grid of this shape, all walls.
    pub fn solid(&self) -> Self {
        let mut solid = Self::filled(self.size(), WALL);
        solid.outside.clone_from(&self.outside);
        solid.doors.clone_from(&self.doors);
        if let Some(doors) = &mut solid.doors {
            doors.open.fill(Directions::default());
        }
        solid
    }

    /// A clone without this grid's history.
    pub fn detached(&self) -> Self {
        let mut copy = self.clone();
        copy.history.forget();
        copy
    }

    /// A grid of this shape, all floor, with no wall but the outer one.
    pub fn cleared(&self) -> Self {
        self.with_cells(|_| FLOOR)
    }

    /// A grid of this shape with these cells, and no wall between two rooms.
    pub fn with_cells(&self, value: impl Fn(Point) -> u8) -> Self {
        let mut grid = Self::from_rows(self.size(), |y, row| {
            for (at, cell) in (0..).map(|x| Point::new(x, y)).zip(row) {
                *cell = if self.outside.is_none() || self.contains(at) { value(at) } else { WALL };
            }
        });
        grid.outside.clone_from(&self.outside);
        grid.doors = self.lattice().map(|lattice| {
            let mut open = vec![Directions::default(); self.layout().len()];
            for room in self.cells_inside() {
                let sides = lattice.ports(self.layout().point(room)).into_iter();
                open[room.index()] =
                    sides.filter(|&direction| self.neighbour(room, direction).is_some()).collect();
            }
            Doors { lattice, open, has_equal_lengths: false }
        });
        grid
    }

    #[inline(always)]
    pub fn lattice(&self) -> Option<Lattice> {
        self.doors.as_ref().map(|doors| doors.lattice)
    }

    pub fn shape(&self) -> Shape {
        self.lattice().map_or(Shape::Square, |lattice| lattice.tiling.shape())
    }

    /// Whether the grid is a whole rectangle of squares.
    pub fn is_plain(&self) -> bool {
        self.doors.is_none() && self.outside.is_none()
    }

    /// Refuses a point outside the board or its shape, calling it `name`.
    pub fn check(&self, name: &str, point: Point) -> Result<Point> {
        if !self.contains(self.size().check(name, point)?) {
            return Err(error!(OffBoard: "{name} {point} is outside the board's shape"));
        }
        Ok(point)
    }

    pub fn outside(&self) -> Option<&CellSet> {
        self.outside.as_deref()
    }

    /// Whether a point is on the board, and inside its shape.
    pub fn contains(&self, point: Point) -> bool {
        self.size().contains(point) && self.is_inside(self.layout().cell(point))
    }

    /// Whether a cell is inside the grid's shape. The cell must not be in the frame.
    #[inline]
    pub fn is_inside(&self, cell: Cell) -> bool {
        self.outside().is_none_or(|outside| !outside.contains(cell))
    }

    /// The cells inside the grid's shape, in reading order.
    pub fn cells_inside(&self) -> impl Iterator<Item = Cell> {
        let cells = self.size().points().map(|at| self.layout().cell(at));
        cells.filter(|&cell| self.is_inside(cell))
    }

    /// A port for each side of a cell, clockwise. Where a tunnel leaves, it is the tunnel's.
    pub fn ports(&self, cell: Cell) -> PerSide<Direction> {
        let Some(lattice) = self.lattice() else { return PerSide::from_iter(Direction::STRAIGHT) };
        let mut ports = lattice.ports(self.layout().point(cell));
        if lattice.tiling == Tiling::Weave {
            for port in &mut ports {
                if self.doors(cell).contains(weave::tunnel(*port)) {
                    *port = weave::tunnel(*port);
                }
            }
        }
        ports
    }

    /// The cell behind a port, inside the shape or not, unless that is off the board.
    pub fn beyond(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let at = self.layout().point(cell);
        let next = match self.lattice() {
            Some(lattice) => lattice.beyond(at, direction),
            None => self.size().point((at.x as i32 + direction.dx(), at.y as i32 + direction.dy())),
        };
        next.map(|next| self.layout().cell(next))
    }

    /// The cell behind a port, if that cell is inside the grid's shape.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.beyond(cell, direction).filter(|&next| self.is_inside(next))
    }

    /// Each port that has a cell behind it, whatever walls there are.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        self.ports(cell)
            .into_iter()
            .filter_map(move |direction| Some((direction, self.neighbour(cell, direction)?)))
    }

    /// The ports of a room that have no wall. A square has none.
    #[inline]
    pub fn doors(&self, room: Cell) -> Directions {
        self.doors.as_ref().map_or(Directions::default(), |doors| doors.open[room.index()])
    }

    /// The doors that have an open room behind them.
    #[inline(never)]
    pub(super) fn passable_doors(&self, room: Cell) -> Directions {
        self.doors(room)
            .iter()
            .filter(|&direction| self.is_open(self.next(room, direction)))
            .collect()
    }

    /// The tunnel that passes through a side of a room, whether it begins there or runs under it.
    pub fn tunnel_at(&self, room: Cell, side: Direction) -> Option<(Cell, Direction)> {
        self.lattice().filter(|lattice| lattice.tiling == Tiling::Weave)?;
        let ends = [(room, side), (self.beyond(room, side)?, side.opposite())];
        let mut tunnels = ends.into_iter().map(|(room, side)| (room, weave::tunnel(side)));
        tunnels.find(|&(room, direction)| self.doors(room).contains(direction))
    }

    /// Opens or shuts a door from both its sides. No tunnel may be in the way of a door that is
    /// opened.
    pub fn set_door(&mut self, room: Cell, direction: Direction, is_open: bool) {
        let behind = self.neighbour(room, direction).map(|next| (next, direction.opposite()));
        self.history.forget();
        let Some(doors) = &mut self.doors else { return };
        for (room, direction) in behind.into_iter().chain([(room, direction)]) {
            let ports = &mut doors.open[room.index()];
            *ports = if is_open { ports.with(direction) } else { ports.without(direction) };
        }
    }

    /// Whether a door could be opened without meeting a tunnel, or a tunnel without meeting a door
    /// or another tunnel.
    pub fn can_open(&self, room: Cell, direction: Direction) -> bool {
        if self.shape() != Shape::Weave {
            return self.ports(room).contains(&direction);
        }
        let side = weave::side_of(direction);
        if direction == side {
            return self.tunnel_at(room, side).is_none();
        }
        let (Some(over), Some(_)) = (self.neighbour(room, side), self.neighbour(room, direction))
        else {
            return false;
        };
        let along = [side, side.opposite()].map(|side| [side, weave::tunnel(side)]);
        let across = self.tunnel_at(over, side.turned(1));
        !along.as_flattened().iter().any(|&port| self.doors(over).contains(port))
            && across.is_none_or(|(from, _)| from == over)
    }

    /// Whether all that lies beyond a square is the second line of wall, which a maze of even size
    /// has at its right and its bottom. Pictures leave that line out.
    pub fn is_last_wall(&self, cell: Cell, direction: Direction) -> bool {
        let is_spare = |next| !self.is_open(next) && self.beyond(next, direction).is_none();
        let is_even = match direction {
            Direction::Right => self.size().width().is_multiple_of(2),
            Direction::Down => self.size().height().is_multiple_of(2),
            _ => false,
        };
        self.is_plain() && is_even && self.beyond(cell, direction).is_some_and(is_spare)
    }

    /// The direction that leads out of the board from a gap in its outer wall.
    pub fn opening(&self, cell: Cell) -> Option<Direction> {
        let is_gap = |direction: Direction| match self.lattice() {
            Some(_) => self.doors(cell).contains(direction),
            None => [1, 3].iter().all(|&turn| {
                self.neighbour(cell, direction.turned(turn)).is_some_and(|post| !self.is_open(post))
            }),
        };
        let leads_out = |direction| {
            self.neighbour(cell, direction).is_none() || self.is_last_wall(cell, direction)
        };
        self.ports(cell).into_iter().find(|&direction| leads_out(direction) && is_gap(direction))
    }

    /// This grid with the same cost for every move. A cheapest path then has fewest moves.
    pub fn without_costs(&self) -> Self {
        let mut grid = self.detached();
        if self.has_costs() {
            for cell in self.cells_inside() {
                grid.set(cell, self.get(cell).min(FLOOR));
            }
        }
        if let Some(doors) = &mut grid.doors {
            // Shorter tunnels would do as well, but would make the estimates too high.
            doors.has_equal_lengths = doors.lattice.tiling == Tiling::Weave;
        }
        grid
    }

    /// Puts a wall or a door on a side of a room, in place of any tunnel there.
    pub fn set_side(&mut self, room: Cell, side: Direction, is_open: bool) {
        if let Some((from, tunnel)) = self.tunnel_at(room, side) {
            self.set_door(from, tunnel, false);
        }
        self.set_door(room, side, is_open);
    }

    /// This grid, with the edits that turned `generated` into `edited`. All three have one shape.
    pub fn with_changes(&self, generated: &Self, edited: &Self) -> Self {
        let mut grid = self.clone();
        for cell in self.cells_inside() {
            if edited.get(cell) != generated.get(cell) {
                grid.set(cell, edited.get(cell));
            }
            for direction in Directions(edited.doors(cell).0 ^ generated.doors(cell).0).iter() {
                if !edited.doors(cell).contains(direction) {
                    grid.set_door(cell, direction, false);
                } else if self.shape() != Shape::Weave || direction == weave::side_of(direction) {
                    grid.set_side(cell, direction, true);
                } else if grid.can_open(cell, direction) {
                    grid.set_door(cell, direction, true);
                }
            }
        }
        grid
    }
}
