//! Moves between cells: their directions, their lengths, and which of them are legal.

use crate::options::choices;

/// A cost in whole units, so that ties are exact and every platform agrees.
pub type Cost = u64;

/// The length of a straight move.
pub const STRAIGHT: Cost = 470_832;
/// The length of a diagonal move. `DIAGONAL / STRAIGHT` is a continued-fraction convergent of √2,
/// too high by 1.6 × 10⁻¹²: never too low, so no straight-line estimate exceeds a real route.
pub const DIAGONAL: Cost = 665_857;
/// The cost of any route that enters no cell twice fits in this many bits.
pub const COST_BITS: u32 = 48;
pub const COST_MASK: u64 = (1 << COST_BITS) - 1;

/// A cost as people count it, where a straight move onto plain floor is 1.
pub fn in_moves(cost: Cost) -> f64 {
    cost as f64 / STRAIGHT as f64
}

/// A move's direction. The order of the variants is the order in which solvers try neighbours.
/// Links name steps, so it is frozen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
    UpRight,
    DownRight,
    DownLeft,
    UpLeft,
}

use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

impl Direction {
    pub const ALL: [Self; 8] = [Up, Right, Down, Left, UpRight, DownRight, DownLeft, UpLeft];
    pub const STRAIGHT: [Self; 4] = [Up, Right, Down, Left];

    /// Visits every direction in order. Unlike a loop, this gives each a copy of `visit` in which
    /// it is a constant, and whose branches the processor learns apart from the others'.
    #[inline(always)]
    pub fn unrolled(mut visit: impl FnMut(Self)) {
        visit(Up);
        visit(Right);
        visit(Down);
        visit(Left);
        visit(UpRight);
        visit(DownRight);
        visit(DownLeft);
        visit(UpLeft);
    }

    /// The direction numbered by the low three bits.
    #[inline(always)]
    pub const fn from_bits(bits: u32) -> Self {
        match bits & 7 {
            0 => Up,
            1 => Right,
            2 => Down,
            3 => Left,
            4 => UpRight,
            5 => DownRight,
            6 => DownLeft,
            _ => UpLeft,
        }
    }

    /// The letter that spells this direction in links. The diagonals have the letters of their
    /// keys.
    pub fn letter(self) -> char {
        ['u', 'r', 'd', 'l', 'e', 'c', 'z', 'q'][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter)
    }

    /// The direction with these signs, if they are not both zero.
    pub fn from_offset(dx: i32, dy: i32) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|direction| (direction.dx(), direction.dy()) == (dx.signum(), dy.signum()))
    }

    #[inline(always)]
    pub const fn dx(self) -> i32 {
        [0, 1, 0, -1, 1, 1, -1, -1][self as usize]
    }

    #[inline(always)]
    pub const fn dy(self) -> i32 {
        [-1, 0, 1, 0, -1, 1, 1, -1][self as usize]
    }

    #[inline(always)]
    pub const fn is_diagonal(self) -> bool {
        self as u32 >= 4
    }

    #[inline(always)]
    pub const fn length(self) -> Cost {
        if self.is_diagonal() { DIAGONAL } else { STRAIGHT }
    }

    /// This direction turned clockwise by some right angles.
    #[inline(always)]
    pub const fn turned(self, quarters: u32) -> Self {
        Self::from_bits(self as u32 & 4 | (self as u32 + quarters) & 3)
    }

    #[inline(always)]
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The two straight directions that make up a diagonal one.
    #[inline(always)]
    pub const fn parts(self) -> [Self; 2] {
        let first = Self::from_bits(self as u32 & 3);
        [first, first.turned(1)]
    }
}

/// A set of directions. Iterating takes them out in the order of [`Direction`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Directions(pub u8);

impl Directions {
    pub const STRAIGHT: Self = Self(0x0f);

    #[inline(always)]
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    #[inline(always)]
    pub const fn with(self, direction: Direction) -> Self {
        Self(self.0 | 1 << direction as u8)
    }

    pub const fn without(self, direction: Direction) -> Self {
        Self(self.0 & !(1 << direction as u8))
    }

    #[inline(always)]
    pub fn first(self) -> Option<Direction> {
        (self.0 != 0).then(|| Direction::from_bits(u32::from(self.0).trailing_zeros()))
    }

    #[inline(always)]
    pub fn take_first(&mut self) -> Option<Direction> {
        let first = self.first()?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || self.take_first())
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        directions.into_iter().fold(Self::default(), Self::with)
    }
}

choices! {
    /// When a diagonal move is legal. Each rule is the same in both directions of a move.
    #[derive(Default)]
    #[non_exhaustive]
    enum Diagonal as "diagonal" {
        /// Only straight moves are legal.
        #[default]
        Never = ("never", "Never"),
        /// A diagonal move is legal if both cells beside it are open.
        NoCorners = ("no-corners", "Not past corners"),
        /// A diagonal move is legal if at least one cell beside it is open.
        OneCorner = ("one-corner", "Past one corner"),
        /// A diagonal move is legal even between two walls.
        Always = ("always", "Always"),
    }
}

/// Which cells of a 3 × 3 block are open: a bit each, column by column.
#[derive(Debug, Clone, Copy)]
pub struct Surroundings(pub u32);

impl Surroundings {
    pub const COUNT: usize = 512;

    pub const fn is_open(self, direction: Direction) -> bool {
        self.0 >> ((direction.dx() + 1) * 3 + direction.dy() + 1) & 1 == 1
    }
}

impl Diagonal {
    /// Whether a diagonal move may brush a wall's corner.
    #[inline(always)]
    pub(crate) fn cuts_corners(self) -> bool {
        matches!(self, Self::OneCorner | Self::Always)
    }

    /// The legal moves out of the middle of a block.
    #[inline(always)]
    pub(crate) fn moves(self, around: Surroundings) -> Directions {
        static MOVES: [[Directions; Surroundings::COUNT]; 4] = [
            Diagonal::Never.table(),
            Diagonal::NoCorners.table(),
            Diagonal::OneCorner.table(),
            Diagonal::Always.table(),
        ];
        MOVES[self as usize][around.0 as usize % Surroundings::COUNT]
    }

    const fn allows(self, around: Surroundings, direction: Direction) -> bool {
        let [first, second] = direction.parts();
        let passes = match self {
            Self::Never => false,
            Self::NoCorners => around.is_open(first) && around.is_open(second),
            Self::OneCorner => around.is_open(first) || around.is_open(second),
            Self::Always => true,
        };
        around.is_open(direction) && (passes || !direction.is_diagonal())
    }

    const fn table(self) -> [Directions; Surroundings::COUNT] {
        let mut table = [Directions(0); Surroundings::COUNT];
        let mut entry = 0;
        while entry < Surroundings::COUNT * 8 {
            let around = entry / 8;
            let direction = Direction::ALL[entry % 8];
            if self.allows(Surroundings(around as u32), direction) {
                table[around] = table[around].with(direction);
            }
            entry += 1;
        }
        table
    }
}
