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
    /// A cell that a generator is considering.
    Noted,
    /// A dead end that was filled.
    Filled,
    /// Not yet seen by the player.
    Fog,
    /// Outside the board's mask.
    Outside,
    /// Open, but a larger unit does not fit with its top left cell here.
    Tight,
    /// Shaded by the set that a generator has put the cell in.
    Grouped(u8),
    /// Shaded by distance from the start.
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

    /// The shade of item `number` of `count`, counted from 1.
    #[inline(always)]
    pub fn shade(number: u64, count: u64) -> u8 {
        let fraction = number.saturating_sub(1) as f32 / count.max(1) as f32;
        ((fraction * f32::from(Self::SHADES)) as u8).min(Self::SHADES - 1)
    }

    #[inline(always)]
    pub const fn tint(self) -> Tint {
        Tint(match self {
            Self::Blank => 0,
            Self::Solid => 1,
            Self::Floor => 2,
            Self::Fog => 3,
            Self::Outside => 4,
            Self::Tight => 5,
            Self::Waiting => 6,
            Self::WaitingFromGoal => 7,
            Self::Abandoned => 8,
            Self::Reachable => 9,
            Self::Jumped => 10,
            Self::Noted => 11,
            Self::Filled => 12,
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
    /// Whether this is a trace of a run, rather than the board or what hides it.
    #[inline(always)]
    pub fn is_trace(self) -> bool {
        self.0 >= CellState::Waiting.tint().0
    }

    #[inline(always)]
    pub const fn state(self) -> CellState {
        let shade = self.0 & 0x0f;
        match self.0 {
            1 => CellState::Solid,
            2 => CellState::Floor,
            3 => CellState::Fog,
            4 => CellState::Outside,
            5 => CellState::Tight,
            6 => CellState::Waiting,
            7 => CellState::WaitingFromGoal,
            8 => CellState::Abandoned,
            9 => CellState::Reachable,
            10 => CellState::Jumped,
            11 => CellState::Noted,
            12 => CellState::Filled,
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
