//! What the editor does to a board.

use std::sync::Arc;

use super::{Board, Direction, FLOOR, Goals, Grid, Point, WALL};
use crate::error::Error;

/// A marker on the board: the start, or one goal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EndMarker {
    Start,
    /// The goal that stands here.
    Goal(Point),
}

impl Board {
    /// This board cut down, or with floor added, to the size of `ground`, which has no mask.
    pub(crate) fn resized(&self, ground: &Grid) -> Self {
        let old = &self.grid;
        let mut grid = ground.with_cells(|at| if old.contains(at) { old.at(at) } else { FLOOR });
        for room in old.cells_inside().filter(|_| old.lattice().is_some()) {
            let at = old.layout().point(room);
            let walls =
                old.neighbours(room).filter(|(direction, _)| !old.doors(room).contains(*direction));
            for (direction, next) in walls {
                if grid.contains(at) && grid.contains(old.layout().point(next)) {
                    grid.set_door(grid.layout().cell(at), direction, false);
                }
            }
        }
        let clamp = |point: Point| {
            let y = point.y.min(ground.size().height() - 1);
            let mut row = (0..=point.x).rev().map(|x| Point::new(x, y));
            row.find(|&at| ground.contains(at)).unwrap_or(Point::new(0, y))
        };
        Self::with_grid(Arc::new(grid), clamp(self.start), self.goals.map(clamp))
    }

    /// The goal that is nearest in a straight line.
    pub(crate) fn goal_nearest(&self, to: Point) -> Point {
        let distance = |goal: &Point| match self.grid.lattice() {
            Some(lattice) => lattice.distance(*goal, to),
            None => goal.x.abs_diff(to.x).pow(2) + goal.y.abs_diff(to.y).pow(2),
        };
        self.goals.iter().copied().min_by_key(distance).unwrap_or(self.goal())
    }

    /// This board with the start or a goal moved. A goal never moves onto another.
    pub(crate) fn with_end_moved(&self, pin: EndMarker, to: Point) -> Self {
        let (start, goals) = match pin {
            _ if !self.grid.contains(to) => return self.clone(),
            EndMarker::Start => (to, self.goals.clone()),
            EndMarker::Goal(_) if self.is_goal(to) => return self.clone(),
            EndMarker::Goal(from) => {
                (self.start, self.goals.map(|goal| if goal == from { to } else { goal }))
            }
        };
        Self::with_grid(self.grid.clone(), start, goals)
    }

    /// This board with a goal added here, or without the one that is here.
    pub(crate) fn with_goal_toggled(&self, point: Point) -> Result<Self, Error> {
        if !self.grid.contains(point) {
            return Ok(self.clone());
        }
        let others = self.goals.iter().copied().filter(|&goal| goal != point);
        let added = (!self.is_goal(point)).then_some(point);
        let goals = Goals::new(others.chain(added))?;
        Ok(Self::with_grid(self.grid.clone(), self.start, goals))
    }

    /// Whether [`Self::paint`] would change anything. A wall never covers the start or a goal.
    pub(crate) fn would_change(&self, point: Point, value: u8) -> bool {
        let buries_an_end = value == WALL && (point == self.start || self.is_goal(point));
        !buries_an_end && self.grid.contains(point) && self.grid.at(point) != value
    }

    pub(crate) fn paint(&mut self, point: Point, value: u8) {
        if self.would_change(point, value) {
            let cell = self.layout().cell(point);
            Arc::make_mut(&mut self.grid).set(cell, value);
        }
    }

    /// Whether [`Self::set_side`] would change anything.
    pub(crate) fn would_change_side(&self, room: Point, side: Direction, is_open: bool) -> bool {
        let cell = self.layout().cell(room);
        let begins_tunnel = self.grid.tunnel_at(cell, side).is_some_and(|(from, _)| from == cell);
        self.grid.contains(room)
            && (begins_tunnel || self.grid.doors(cell).contains(side)) != is_open
    }

    pub(crate) fn set_side(&mut self, room: Point, side: Direction, is_open: bool) {
        let cell = self.layout().cell(room);
        Arc::make_mut(&mut self.grid).set_side(cell, side, is_open);
    }
}
