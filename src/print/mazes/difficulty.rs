//! How hard a maze is to solve with a pencil, and the levels that its score falls into.

use crate::board::{Board, Cell, Diagonal, Flood};
use crate::scene::Level;

/// Each level with the score that its mazes aim for, and the score at which the next begins.
const LEVELS: [(Level, f64, u32); 5] = [
    (Level::First, 28.0, 45),
    (Level::Easy, 70.0, 115),
    (Level::Medium, 190.0, 290),
    (Level::Hard, 450.0, 700),
    (Level::Expert, 1100.0, u32::MAX),
];

/// Lengths are in rooms.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Difficulty {
    pub route: u32,
    /// How many branches leave the route.
    pub decisions: u32,
    /// How far each of those branches can be followed, added up.
    pub false_trails: u32,
}

impl Difficulty {
    /// `route` must be a shortest one. A flood from all of it at once gives each other cell to a
    /// branch.
    pub fn measure(board: &Board, route: &[Cell]) -> Self {
        const ON_ROUTE: u32 = u32::MAX;
        let grid = &*board.grid;
        let mut depths = Vec::new();
        let mut flood = Flood::new(grid);
        let mut trail_of = vec![None; grid.layout().len()];
        for &cell in route {
            flood.start_from(grid, cell);
            trail_of[cell.index()] = Some(ON_ROUTE);
        }
        while let Some((cell, depth)) = flood.next(grid) {
            let trail = trail_of[cell.index()].filter(|&trail| trail != ON_ROUTE);
            if let Some(trail) = trail {
                depths[trail as usize] = depth;
            }
            for direction in grid.moves(cell, Diagonal::Never).iter() {
                trail_of[grid.next(cell, direction).index()].get_or_insert_with(|| {
                    trail.unwrap_or_else(|| {
                        depths.push(0);
                        depths.len() as u32 - 1
                    })
                });
            }
        }
        let cells_per_room = if grid.lattice().is_some() { 1 } else { 2 };
        Self {
            route: (route.len() as u32).saturating_sub(1) / cells_per_room,
            decisions: depths.len() as u32,
            false_trails: depths.iter().sum::<u32>() / cells_per_room,
        }
    }

    pub fn score(self) -> u32 {
        self.route + self.decisions + self.false_trails
    }
}

impl Level {
    pub fn from_score(score: u32) -> Self {
        LEVELS.iter().find(|(.., next)| score < *next).map_or(Self::Expert, |(level, ..)| *level)
    }

    /// The indices in `LEVELS` of the first and the last level of this range.
    fn span(self) -> (usize, usize) {
        match self {
            Self::FirstToEasy => (0, 1),
            Self::EasyToHard => (1, 3),
            Self::MediumToExpert => (2, 4),
            Self::All => (0, 4),
            single => (single as usize, single as usize),
        }
    }

    /// The single level in the middle of a range.
    pub fn middle(self) -> Self {
        LEVELS[self.span().0.midpoint(self.span().1)].0
    }

    pub fn includes(self, level: Self) -> bool {
        (self.span().0..=self.span().1).contains(&(level as usize))
    }

    /// The score to aim for, at a share of the way through a booklet. Even within one level it
    /// rises a little.
    pub fn target(self, share: f64) -> f64 {
        let (first, last) = self.span();
        if first == last {
            return LEVELS[first].1 * (0.85 + 0.3 * share);
        }
        let position = first as f64 + (last - first) as f64 * share;
        let below = (position as usize).min(last - 1);
        let low = LEVELS[below].1;
        let high = LEVELS[below + 1].1;
        low + (high - low) * (position - below as f64)
    }
}
