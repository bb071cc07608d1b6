//! The swatches of a legend, drawn from the same colours and markers as the board.

use super::draw::{COSTS_FROM, DISTANCES_FROM, FLOW_ARROWS_FROM, PARENT_ARROWS_FROM, sign_slopes};
use super::list::{Path, Position, Primitive, Text};
use super::{Camera, CellState, Colour, Marker, MarkerContext, Palette, Viewport};
use crate::board::{FLOOR, HIGHEST_COST, Point, Size, WALL};
use crate::lesson::Swatch;

/// Where a swatch is drawn. Lengths are in CSS pixels, which `magnification` turns into pixels.
#[derive(Clone, Copy)]
pub struct SwatchContext<'a> {
    pub palette: &'a Palette,
    pub centre: Position,
    pub magnification: f32,
}

impl Swatch {
    /// In CSS pixels, as is the width.
    pub const HEIGHT: f32 = 14.0;

    pub fn width(self) -> f32 {
        match self {
            Self::Costly
            | Self::Visited
            | Self::VisitedFromGoal
            | Self::Stack
            | Self::Depth
            | Self::Held
            | Self::Grouped
            | Self::Heat => 24.0,
            Self::Path | Self::Cheapest | Self::Trail | Self::Jump | Self::Branch => 18.0,
            _ => Self::HEIGHT,
        }
    }

    /// Whether the cells of a view are large enough to show what the swatch stands for.
    pub fn is_seen_in(self, viewport: &Viewport) -> bool {
        match self {
            Self::Figure(_) => viewport.fits_numbers(),
            Self::Cost(_) => viewport.has_cells_of_at_least(COSTS_FROM),
            Self::Distance(_) => viewport.has_cells_of_at_least(DISTANCES_FROM),
            Self::FlowArrow => viewport.has_cells_of_at_least(FLOW_ARROWS_FROM),
            Self::ParentArrow => viewport.has_cells_of_at_least(PARENT_ARROWS_FROM),
            _ => true,
        }
    }

    pub fn shapes(self, context: SwatchContext) -> Vec<Primitive> {
        let Palette { near: fills, ink, run, .. } = context.palette;
        let of_state = |state: CellState| fills.colour(state.tint(), FLOOR);
        let of_value = |value: u8| fills.colour(CellState::Blank.tint(), value);
        let shades = |state: fn(u8) -> CellState| {
            context.ramp([0, 3, 6, 9, 12, 15].map(|shade| of_state(state(shade))))
        };
        let cell = |state| [vec![context.tile(of_state(state))], context.sign(state)].concat();
        let bar = |colour, width| vec![context.line(&[(-7.0, 0.0), (7.0, 0.0)], colour, width)];
        match self {
            Self::Wall => vec![context.tile(of_value(WALL))],
            Self::Costly => context.ramp([2, 4, 9, 20, 45, HIGHEST_COST].map(of_value)),
            Self::Visited => shades(CellState::Visited),
            Self::VisitedFromGoal => {
                [shades(CellState::VisitedFromGoal), context.sign(CellState::VisitedFromGoal(0))]
                    .concat()
            }
            Self::Stack => shades(CellState::Stacked),
            Self::Depth => shades(|shade| CellState::Held { shade, holds: 1 }),
            Self::Held => shades(|step| CellState::Held { shade: 10, holds: 1 + step / 3 }),
            Self::Grouped => shades(CellState::Grouped),
            Self::Heat => shades(CellState::Heat),
            Self::Abandoned => cell(CellState::Abandoned),
            Self::Filled => cell(CellState::Filled),
            Self::Reachable => cell(CellState::Reachable),
            Self::Noted => cell(CellState::Noted),
            Self::Tight => cell(CellState::Tight),
            Self::Fog => cell(CellState::Fog),

            Self::Waiting => vec![context.ring(run.waiting, 5.5)],
            Self::WaitingFromGoal => vec![context.ring(run.waiting_from_goal, 1.5)],
            Self::Path => bar(run.path, 4.0),
            Self::Trail => bar(run.trail, 4.0),
            Self::Jump => bar(run.jump, 2.0),
            Self::Branch => bar(*ink, 2.0),
            Self::Cheapest => [-6.0, 0.0, 6.0]
                .map(|x| context.line(&[(x, 0.0), (x + 0.1, 0.0)], *ink, 3.0))
                .into(),
            Self::FlowArrow => {
                let points = [(-5.0, 0.0), (5.0, 0.0), (1.5, -3.0), (5.0, 0.0), (1.5, 3.0)];
                vec![context.line(&points, *ink, 1.25)]
            }
            Self::ParentArrow => {
                vec![context.line(&[(2.0, -3.5), (-2.0, 0.0), (2.0, 3.5)], *ink, 1.25)]
            }

            Self::Start => context.marker(Marker::Start),
            Self::Goal => context.marker(Marker::Goal),
            Self::Player => context.marker(Marker::Player),
            Self::Rival => context.marker(Marker::Rival),
            Self::Meeting => context.marker(Marker::Meeting),
            Self::Landmark => context.marker(Marker::Landmark),
            Self::Nearest => context.marker(Marker::Nearest),
            Self::Latest => context.marker(Marker::Latest),
            Self::Focus => context.marker(Marker::Focus),

            Self::Figure(sample) | Self::Cost(sample) | Self::Distance(sample) => {
                let text = Text::new(sample, context.centre, 13.0 * context.magnification, *ink);
                vec![Primitive::Text(text.bold())]
            }
        }
    }
}

impl SwatchContext<'_> {
    fn offset(self, (dx, dy): Position) -> Position {
        (self.centre.0 + dx * self.magnification, self.centre.1 + dy * self.magnification)
    }

    /// A box as high as a swatch, between two offsets from its middle.
    fn band(self, (left, right): (f32, f32), radius: f32, colour: Colour) -> Primitive {
        let reach = ((right - left) / 2.0 * self.magnification, 6.5 * self.magnification);
        let centre = self.offset((left.midpoint(right), 0.0));
        Primitive::Fill(Path::rounded_box(centre, reach, radius * self.magnification), colour)
    }

    fn tile(self, colour: Colour) -> Primitive {
        self.band((-6.5, 6.5), 3.0, colour)
    }

    /// Colours side by side. The bands overlap, so that no seam shows.
    fn ramp(self, [first, middle @ .., last]: [Colour; 6]) -> Vec<Primitive> {
        let ends = [self.band((-12.0, 0.0), 3.0, first), self.band((0.0, 12.0), 3.0, last)];
        let between = [-8.0, -4.0, 0.0, 4.0].into_iter().zip(middle);
        ends.into_iter()
            .chain(between.map(|(left, fill)| self.band((left, 8.0), 0.0, fill)))
            .collect()
    }

    fn line(self, points: &[Position], colour: Colour, width: f32) -> Primitive {
        let mut path = Path::default();
        path.move_to(self.offset(points[0]));
        for &point in &points[1..] {
            path.line_to(self.offset(point));
        }
        Primitive::stroke(path, colour, width * self.magnification)
    }

    fn ring(self, colour: Colour, radius: f32) -> Primitive {
        let reach = 5.5 * self.magnification;
        let path = Path::rounded_box(self.centre, (reach, reach), radius * self.magnification);
        Primitive::stroke(path, colour, 2.0 * self.magnification)
    }

    /// The sign that a cell in this state carries, if it has one.
    fn sign(self, state: CellState) -> Vec<Primitive> {
        let ink = self.palette.ink;
        let slash = |&slope: &i32| {
            let rise = 2.5 * slope as f32;
            self.line(&[(-2.5, -rise), (2.5, rise)], ink, 1.0)
        };
        match sign_slopes(state) {
            Some([]) => vec![self.line(&[(0.0, 0.0), (0.1, 0.0)], ink, 3.5)],
            slopes => slopes.unwrap_or_default().iter().map(slash).collect(),
        }
    }

    /// A marker as it stands on a cell of the swatch's size.
    fn marker(self, marker: Marker) -> Vec<Primitive> {
        let ratio = f64::from(self.magnification);
        let viewport =
            Viewport::new(Camera::new(0, 0, ratio), Size::DEFAULT, false).framed(12.0 * ratio, 0.0);
        marker.shapes(&MarkerContext {
            viewport: &viewport,
            palette: self.palette,
            point: Point::new(0, 0),
            centre: self.centre,
            has_figures: false,
        })
    }
}
