//! What a run has left on a cell.

use crate::board::Directions;

/// A cell's state as far as its colour goes, in one byte so that a table can give the colour.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tint(pub u8);

/// A [`Tint`], unpacked. Shades run from 0 to [`CellState::SHADES`] - 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CellState {
    /// The board shows as it is.
    Blank,
    /// Not carved yet.
    Solid,
    Waiting,
    WaitingFromGoal,
    /// Left behind by a search that backed up.
    Abandoned,
    /// In the region that the start can reach.
    Reachable,
    /// Passed over by a jump.
    Jumped,
    /// Shown as plain floor, whatever it will become.
    Floor,
    /// What a generator has its eye on.
    Noted,
    /// A dead end that was filled.
    Filled,
    /// Not yet seen by the player.
    Fog,
    /// No part of the board, which has a mask.
    Outside,
    /// Open, but a larger unit does not fit with its top left cell here.
    Tight,
    Grouped(u8),
    /// By distance from the start.
    Heat(u8),
    Visited(u8),
    VisitedFromGoal(u8),
    Stacked(u8),
    /// Held by 1 to [`CellState::MOST_HOLDS`] live branches of a recursion.
    Held {
        shade: u8,
        holds: u8,
    },
}

impl CellState {
    pub const SHADES: u8 = 16;
    /// Only a cell's neighbours can hold it.
    pub const MOST_HOLDS: u8 = 8;

    /// The shade of the `place`th of `count` things, counted from 1.
    #[cfg(feature = "web")]
    #[inline(always)]
    pub fn shade(place: u64, count: u64) -> u8 {
        let fraction = place.saturating_sub(1) as f32 / count.max(1) as f32;
        ((fraction * f32::from(Self::SHADES)) as u8).min(Self::SHADES - 1)
    }

    #[inline(always)]
    pub const fn tint(self) -> Tint {
        Tint(match self {
            Self::Blank => 0,
            Self::Solid => 1,
            Self::Waiting => 7,
            Self::WaitingFromGoal => 3,
            Self::Abandoned => 4,
            Self::Reachable => 5,
            Self::Jumped => 6,
            Self::Floor => 2,
            Self::Noted => 8,
            Self::Fog => 9,
            Self::Filled => 10,
            Self::Outside => 11,
            Self::Tight => 12,
            Self::Grouped(shade) => 0x40 | shade,
            Self::Heat(shade) => 0x50 | shade,
            Self::Visited(shade) => 0x10 | shade,
            Self::VisitedFromGoal(shade) => 0x20 | shade,
            Self::Stacked(shade) => 0x30 | shade,
            Self::Held { shade, holds } => 0x80 | (holds - 1) << 4 | shade,
        })
    }
}

impl Tint {
    /// Whether this is a trace of a run, rather than a wall or floor.
    #[inline(always)]
    pub fn is_trace(self) -> bool {
        self.0 > CellState::Floor.tint().0
    }

    #[inline(always)]
    pub const fn state(self) -> CellState {
        let shade = self.0 & 0x0f;
        match self.0 {
            1 => CellState::Solid,
            7 => CellState::Waiting,
            3 => CellState::WaitingFromGoal,
            4 => CellState::Abandoned,
            5 => CellState::Reachable,
            6 => CellState::Jumped,
            2 => CellState::Floor,
            8 => CellState::Noted,
            9 => CellState::Fog,
            10 => CellState::Filled,
            11 => CellState::Outside,
            12 => CellState::Tight,
            0x40..0x50 => CellState::Grouped(shade),
            0x50..0x60 => CellState::Heat(shade),
            0x10..0x20 => CellState::Visited(shade),
            0x20..0x30 => CellState::VisitedFromGoal(shade),
            0x30..0x40 => CellState::Stacked(shade),
            0x80.. => CellState::Held { shade, holds: (self.0 >> 4 & 7) + 1 },
            _ => CellState::Blank,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(4))]
pub struct Mark {
    pub tint: Tint,
    /// Lines drawn from this cell to its neighbours: jumps, or the path on a stack.
    pub lines: Directions,
    /// In a recursion, the shade that the first branch to hold the cell gave it. Branches nest,
    /// so that one is also the last to let go.
    pub first_shade: u8,
    /// While a shape is carved, the doors that are not yet as they will be.
    pub flipped: Directions,
}

impl From<CellState> for Mark {
    #[inline(always)]
    fn from(state: CellState) -> Self {
        Self { tint: state.tint(), ..Self::default() }
    }
}
