//! The canvas's colours, all derived from the style sheet's custom properties.

use std::sync::LazyLock;

use super::{CellState, Tint};
use crate::board::{FLOOR, HIGHEST_COST, WALL};

/// Red, green, blue and alpha, as the canvas takes them.
pub type Colour = [u8; 4];

pub const WHITE: Colour = [255; 4];

/// `amount` of `to`, and the rest of `from`.
#[inline(always)]
pub fn mix(from: Colour, to: Colour, amount: f32) -> Colour {
    mix_by_weight(from, to, (amount * 256.0) as u32)
}

/// A [`mix`] whose amount is in 256ths.
#[inline(always)]
pub fn mix_by_weight(from: Colour, to: Colour, weight: u32) -> Colour {
    let from = u32::from_le_bytes(from);
    let to = u32::from_le_bytes(to);
    // Two channels at a time, with room between them for the product.
    let lanes = |shift: u32| {
        let from = from >> shift & 0x00ff_00ff;
        let to = to >> shift & 0x00ff_00ff;
        ((from * (256 - weight) + to * weight) >> 8 & 0x00ff_00ff) << shift
    };
    (lanes(0) | lanes(8)).to_le_bytes()
}

pub fn hex([red, green, blue, _]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Reads `#rrggbb`, or the `#rgb` that a minifier may make of it.
pub fn parse_colour(text: &str) -> Option<Colour> {
    let digits = text.trim().strip_prefix('#')?;
    let [_, high, middle, low] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    match digits.len() {
        3 => Some([middle * 17, (low >> 4) * 17, (low & 15) * 17, 255]),
        6 => Some([high, middle, low, 255]),
        _ => None,
    }
}

/// The style sheet of custom properties. The light theme comes first.
pub const TOKENS: &str = include_str!("../../styles/tokens.css");

/// The first value that a style sheet gives a custom property, named without its dashes.
pub fn token(sheet: &str, name: &str) -> Option<Colour> {
    let (_, rest) = sheet.split_once(&format!("--{name}:"))?;
    parse_colour(rest.split(';').next()?)
}

/// A colour for every tint over every cell value.
pub struct Fills(Box<[[Colour; 128]; 256]>);

impl Fills {
    fn new(fill: impl Fn(CellState, u8) -> Colour) -> Self {
        let mut table = vec![[[0; 4]; 128]; 256];
        for (tint, colours) in (0..=u8::MAX).zip(&mut table) {
            for (value, colour) in (0..=HIGHEST_COST).zip(colours) {
                *colour = fill(Tint(tint).state(), value);
            }
        }
        Self(table.into_boxed_slice().try_into().expect("a row for every tint"))
    }

    #[inline(always)]
    pub fn colour(&self, tint: Tint, value: u8) -> Colour {
        self.0[usize::from(tint.0)][usize::from(value) % 128]
    }
}

pub struct Palette {
    /// The fills for cells large enough to carry rings and lines.
    pub near: Fills,
    /// The fills for cells so small that the fill must say everything.
    pub far: Fills,
    pub backdrop: Colour,
    pub wall: Colour,
    pub floor: Colour,
    pub ink: Colour,
    pub start: Colour,
    pub goal: Colour,
    pub on_marker: Colour,
    pub run: RunColours,
}

/// What is drawn over the cells during a run or a game.
pub struct RunColours {
    pub path: Colour,
    pub waiting: Colour,
    pub waiting_from_goal: Colour,
    pub jump: Colour,
    pub trail: Colour,
    pub player: Colour,
    pub rival: Colour,
    pub accent: Colour,
    pub muted: Colour,
}

impl Palette {
    /// The light theme on plain white, for files and paper, whatever the page looks like.
    pub fn light() -> &'static Self {
        static LIGHT: LazyLock<Palette> = LazyLock::new(|| Palette::on_white("floor"));
        &LIGHT
    }

    /// The light theme with a tinted floor, so that the outline of a mask stands out from the
    /// paper.
    pub fn tinted() -> &'static Self {
        static TINTED: LazyLock<Palette> = LazyLock::new(|| Palette::on_white("tinted-floor"));
        &TINTED
    }

    fn on_white(floor: &str) -> Self {
        Self::new(&|name| {
            let name = match name {
                "backdrop" => "floor",
                "floor" => floor,
                other => other,
            };
            token(TOKENS, name).expect("the style sheet has every colour")
        })
    }

    /// `colour` gives the value of a custom property, named without its dashes.
    pub fn new(colour: &dyn Fn(&str) -> Colour) -> Self {
        let ramp = |stops: &[&str]| -> Vec<Colour> {
            let stops: Vec<_> = stops.iter().map(|name| colour(name)).collect();
            let shade = |shade| {
                let position =
                    f32::from(shade) / f32::from(CellState::SHADES - 1) * (stops.len() - 1) as f32;
                let low = (position as usize).min(stops.len() - 2);
                mix(stops[low], stops[low + 1], position - low as f32)
            };
            (0..CellState::SHADES).map(shade).collect()
        };
        let visited = ramp(&["visited-early", "visited-late"]);
        let from_goal = ramp(&["goal-side-early", "goal-side-late"]);
        let stack = ramp(&["stack-shallow", "stack-deep"]);
        let depths = ramp(&["depth-1", "depth-2", "depth-3", "depth-4"]);
        let heat = ramp(&["heat-near", "heat-middle", "heat-far"]);
        let groups =
            ramp(&["depth-1", "depth-2", "depth-3", "depth-4", "goal-side-late", "heat-middle"]);
        let [wall, floor, cheap, costly, ink, abandoned, reachable, held] =
            ["wall", "floor", "cost-low", "cost-high", "ink", "abandoned", "reachable", "held"]
                .map(colour);
        let [waiting, waiting_from_goal, jump] =
            ["waiting", "goal-side-waiting", "jump"].map(colour);
        let [filled, fog, tight, shadow, backdrop] =
            ["filled", "fog", "tight", "cost-shadow", "backdrop"].map(colour);

        let costliness =
            |cost: u8| (f32::from(cost) / 2.0).ln() / (f32::from(HIGHEST_COST) / 2.0).ln();
        let ground = |value: u8| match value {
            WALL => wall,
            FLOOR => floor,
            cost => mix(cheap, costly, costliness(cost)),
        };
        let fill = |state: CellState, value: u8, near: bool| {
            let state_colour = match state {
                CellState::Solid => return wall,
                CellState::Floor => return floor,
                CellState::Fog => return fog,
                CellState::Outside => return backdrop,
                CellState::Blank => return ground(value),
                CellState::Waiting | CellState::WaitingFromGoal | CellState::Jumped if near => {
                    return ground(value);
                }
                CellState::Waiting => return waiting,
                CellState::WaitingFromGoal => return waiting_from_goal,
                CellState::Jumped => jump,
                CellState::Abandoned => abandoned,
                CellState::Reachable | CellState::Noted => reachable,
                CellState::Filled => filled,
                CellState::Tight => tight,
                CellState::Heat(shade) => heat[usize::from(shade)],
                CellState::Grouped(shade) => groups[usize::from(shade)],
                CellState::Visited(shade) => visited[usize::from(shade)],
                CellState::VisitedFromGoal(shade) => from_goal[usize::from(shade)],
                CellState::Stacked(shade) => stack[usize::from(shade)],
                CellState::Held { shade, holds } => {
                    // Two or three holds are far commoner than eight, so the first count for most.
                    let share = f32::from(holds - 1) / f32::from(CellState::MOST_HOLDS - 1);
                    mix(depths[usize::from(shade)], held, 1.0 - (1.0 - share).powi(2))
                }
            };
            // A cost only darkens the state's colour. Mixing in the cost's own colour would look
            // muddy.
            if value > FLOOR {
                mix(state_colour, shadow, 0.14 + 0.4 * costliness(value))
            } else {
                state_colour
            }
        };
        Self {
            near: Fills::new(|state, value| fill(state, value, true)),
            far: Fills::new(|state, value| fill(state, value, false)),
            backdrop,
            wall,
            floor,
            ink,
            start: colour("start"),
            goal: colour("goal"),
            on_marker: colour("on-marker"),
            run: RunColours {
                path: colour("path"),
                waiting,
                waiting_from_goal,
                jump,
                trail: colour("trail"),
                player: colour("player"),
                rival: colour("rival"),
                accent: colour("accent"),
                muted: colour("muted"),
            },
        }
    }
}
