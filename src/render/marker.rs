//! Badges that stand on a cell. On screen they lie over the canvas, so moving one redraws nothing.

use super::list::{Path, Position, Primitive, Text};
use super::{Colour, Palette, Viewport};
use crate::board::{Direction, Point};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Marker {
    Start,
    Goal,
    Player,
    Rival,
    Meeting,
    Landmark,
    /// The cell that stands in for a goal that is sealed off.
    Nearest,
    /// Where a paused run did its last step.
    Latest,
    /// The cell picked for inspection, or the neighbour being tried.
    Focus,
    Cursor,
    /// The wall or the cell that a click would change.
    Aim,
    /// The side of a room that a click would change.
    AimAtSide(Direction),
}

/// Where a marker stands, and what is needed to draw it there.
pub struct MarkerContext<'a> {
    pub viewport: &'a Viewport,
    pub palette: &'a Palette,
    pub point: Point,
    /// Where the middle of that cell is to be drawn.
    pub centre: Position,
    pub has_figures: bool,
}

impl MarkerContext<'_> {
    /// Where a badge goes, and its radius. In a cell with figures it keeps to a corner.
    fn badge_circle(&self) -> (Position, f32) {
        let (x, y) = self.centre;
        let scale = self.viewport.scale() as f32;
        if self.has_figures {
            ((x - 0.3 * scale, y - 0.3 * scale), 0.11 * scale)
        } else {
            (self.centre, self.viewport.marker_size() as f32 / 2.0)
        }
    }

    /// A badge with a rim, at `share` of the full size. `roundness` is 1 for a disc.
    fn badge(&self, colour: Colour, share: f32, roundness: f32) -> Vec<Primitive> {
        let (centre, radius) = self.badge_circle();
        let fill = |reach: f32, colour| {
            Primitive::Fill(Path::rounded_box(centre, (reach, reach), reach * roundness), colour)
        };
        vec![fill(radius * share * 1.12, self.palette.on_marker), fill(radius * share, colour)]
    }

    fn lettered_badge(&self, letter: &str, colour: Colour) -> Vec<Primitive> {
        let (centre, radius) = self.badge_circle();
        let mut shapes = self.badge(colour, 1.0, 1.0);
        shapes.push(Primitive::Text(
            Text::new(letter, centre, radius * 1.15, self.palette.on_marker).bold(),
        ));
        shapes
    }

    fn pixels(&self, css: f32) -> f32 {
        css * self.viewport.camera.pixel_ratio as f32
    }

    /// The cell's outline, at least `least` CSS pixels across.
    fn outline(&self, least: f32) -> Path {
        self.inset_outline(least, 1.0)
    }

    /// An outline that takes up only a share of a room, and so leaves the walls on its sides in view.
    fn inset_outline(&self, least: f32, share_of_room: f64) -> Path {
        if let Some(projection) = self.viewport.projection() {
            let mut path = Path::default();
            let share = f64::from(self.pixels(least)) / projection.pitch;
            projection.add_outline(&mut path, self.point, self.centre, share.max(share_of_room));
            return path;
        }
        let (x_axis, y_axis) = self.viewport.axes();
        let reach = |side: i32| (side as f32).max(self.pixels(least)) / 2.0;
        let reach =
            (reach(x_axis.cell_length(self.point.x)), reach(y_axis.cell_length(self.point.y)));
        Path::rounded_box(self.centre, reach, (reach.0 * 0.25).max(self.pixels(3.0)))
    }
}

impl Marker {
    /// Whether the marker covers a part of its cell for as long as the picture stands still.
    pub fn is_badge(self) -> bool {
        matches!(self, Self::Start | Self::Goal | Self::Meeting | Self::Landmark | Self::Nearest)
    }

    pub fn shapes(self, context: &MarkerContext) -> Vec<Primitive> {
        let palette = context.palette;
        match self {
            Self::Start => context.lettered_badge("S", palette.start),
            Self::Goal => context.lettered_badge("G", palette.goal),
            Self::Player => [
                context.badge(palette.run.player, 1.0, 1.0),
                context.badge(palette.on_marker, 0.3, 1.0),
            ]
            .concat(),
            Self::Rival => context.badge(palette.run.rival, 0.75, 0.45),
            Self::Landmark => {
                let (centre, radius) = context.badge_circle();
                let letter = Primitive::Text(Text::new("L", centre, radius, palette.floor).bold());
                [context.badge(palette.ink, 0.8, 0.35), vec![letter]].concat()
            }
            Self::Nearest => {
                [context.badge(palette.goal, 0.8, 1.0), context.badge(palette.on_marker, 0.38, 1.0)]
                    .concat()
            }
            Self::Meeting => {
                let ((x, y), radius) = context.badge_circle();
                let mut diamond = Path::default();
                diamond.move_to((x - 0.8 * radius, y));
                for (dx, dy) in [(0.0, -0.8), (0.8, 0.0), (0.0, 0.8), (-0.8, 0.0)] {
                    diamond.line_to((x + dx * radius, y + dy * radius));
                }
                vec![
                    Primitive::stroke(diamond.clone(), palette.floor, radius * 0.3),
                    Primitive::Fill(diamond, palette.ink),
                ]
            }
            Self::Latest => {
                vec![Primitive::stroke(
                    context.outline(12.0),
                    palette.run.path,
                    context.pixels(2.5),
                )]
            }
            Self::Focus => {
                let path = context.outline(12.0);
                let width = context.pixels(2.5);
                vec![Primitive::Stroke { path, colour: palette.ink, width, is_dotted: true }]
            }
            Self::Cursor => [(palette.floor, 6.0), (palette.run.accent, 3.0)]
                .map(|(colour, width)| {
                    Primitive::stroke(
                        context.inset_outline(14.0, 0.65),
                        colour,
                        context.pixels(width),
                    )
                })
                .into(),
            Self::Aim => {
                let accent @ [red, green, blue, _] = palette.run.accent;
                let path = context.outline(8.0);
                vec![
                    Primitive::Fill(path.clone(), [red, green, blue, 90]),
                    Primitive::stroke(path, accent, context.pixels(1.5)),
                ]
            }
            Self::AimAtSide(direction) => {
                let mut path = Path::default();
                let [red, green, blue, _] = palette.run.accent;
                let Some(mut projection) = context.viewport.projection() else { return Vec::new() };
                let centre = context.viewport.centre(context.point);
                projection.origin.0 += f64::from(context.centre.0 - centre.0);
                projection.origin.1 += f64::from(context.centre.1 - centre.1);
                if let Some(side) = projection.lattice.side(context.point, direction) {
                    projection.add_lines(&mut path, &[side.into()]);
                }
                let width = (projection.pitch as f32 * 0.2)
                    .clamp(context.pixels(3.0), context.pixels(14.0));
                vec![Primitive::stroke(path, [red, green, blue, 150], width)]
            }
        }
    }
}
