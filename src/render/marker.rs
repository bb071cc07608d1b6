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
    /// Likewise, a side of a room.
    AimAtSide(Direction),
}

/// A marker's surroundings.
pub struct Stand<'a> {
    pub viewport: &'a Viewport,
    pub palette: &'a Palette,
    pub point: Point,
    /// Where the middle of that cell is to be drawn.
    pub centre: Position,
    pub has_figures: bool,
}

impl Stand<'_> {
    /// Where a badge goes, and its radius. Among figures it keeps to a corner.
    fn spot(&self) -> (Position, f32) {
        let (x, y) = self.centre;
        let scale = self.viewport.scale() as f32;
        if self.has_figures {
            ((x - 0.3 * scale, y - 0.3 * scale), 0.11 * scale)
        } else {
            (self.centre, self.viewport.marker_size() as f32 / 2.0)
        }
    }

    /// `roundness` is 1 for a disc.
    fn badge(&self, colour: Colour, share: f32, roundness: f32) -> Vec<Primitive> {
        let (centre, radius) = self.spot();
        let fill = |reach: f32, colour| {
            Primitive::Fill(Path::of_rounded(centre, (reach, reach), reach * roundness), colour)
        };
        vec![fill(radius * share * 1.12, self.palette.on_marker), fill(radius * share, colour)]
    }

    fn lettered(&self, letter: &str, colour: Colour) -> Vec<Primitive> {
        let (centre, radius) = self.spot();
        let mut shapes = self.badge(colour, 1.0, 1.0);
        shapes.push(Primitive::Text(
            Text::new(letter, centre, radius * 1.15, self.palette.on_marker).bold(),
        ));
        shapes
    }
}

impl Stand<'_> {
    fn pixels(&self, css: f32) -> f32 {
        css * self.viewport.camera.ratio as f32
    }

    /// The cell's outline, no smaller than can be seen.
    fn outline(&self, least: f32) -> Path {
        if let Some(projection) = self.viewport.projection() {
            let mut path = Path::default();
            let share = f64::from(self.pixels(least)) / projection.pitch;
            projection.outline(&mut path, self.point, self.centre, share.max(1.0));
            return path;
        }
        let (across, down) = self.viewport.axes();
        let reach = |side: i32| (side as f32).max(self.pixels(least)) / 2.0;
        let reach = (reach(across.side(self.point.x)), reach(down.side(self.point.y)));
        Path::of_rounded(self.centre, reach, (reach.0 * 0.25).max(self.pixels(3.0)))
    }
}

impl Marker {
    /// Whether it covers a part of its cell for as long as the picture stands still.
    pub fn is_badge(self) -> bool {
        match self {
            Self::Start | Self::Goal => true,
            other => matches!(other, Self::Meeting | Self::Landmark | Self::Nearest),
        }
    }

    pub fn shapes(self, stand: &Stand) -> Vec<Primitive> {
        let palette = stand.palette;
        match self {
            Self::Start => stand.lettered("S", palette.start),
            Self::Goal => stand.lettered("G", palette.goal),
            Self::Player => [
                stand.badge(palette.run.player, 1.0, 1.0),
                stand.badge(palette.on_marker, 0.3, 1.0),
            ]
            .concat(),
            Self::Rival => stand.badge(palette.run.path, 0.75, 0.45),
            Self::Landmark => {
                let (centre, radius) = stand.spot();
                let letter = Primitive::Text(Text::new("L", centre, radius, palette.floor).bold());
                [stand.badge(palette.ink, 0.8, 0.35), vec![letter]].concat()
            }
            Self::Nearest => {
                [stand.badge(palette.goal, 0.8, 1.0), stand.badge(palette.on_marker, 0.38, 1.0)]
                    .concat()
            }
            Self::Meeting => {
                let ((x, y), radius) = stand.spot();
                let mut diamond = Path::default();
                diamond.move_to((x - 0.8 * radius, y));
                for (across, down) in [(0.0, -0.8), (0.8, 0.0), (0.0, 0.8), (-0.8, 0.0)] {
                    diamond.line_to((x + across * radius, y + down * radius));
                }
                vec![
                    Primitive::stroke(diamond.clone(), palette.floor, radius * 0.3),
                    Primitive::Fill(diamond, palette.ink),
                ]
            }
            Self::Latest => {
                vec![Primitive::stroke(stand.outline(12.0), palette.run.path, stand.pixels(2.5))]
            }
            Self::Focus => {
                let path = stand.outline(12.0);
                let width = stand.pixels(2.5);
                vec![Primitive::Stroke { path, colour: palette.ink, width, is_dotted: true }]
            }
            Self::Cursor => [(palette.floor, 6.0), (palette.run.accent, 3.0)]
                .map(|(colour, width)| {
                    Primitive::stroke(stand.outline(14.0), colour, stand.pixels(width))
                })
                .into(),
            Self::Aim => {
                let accent @ [red, green, blue, _] = palette.run.accent;
                let path = stand.outline(8.0);
                vec![
                    Primitive::Fill(path.clone(), [red, green, blue, 90]),
                    Primitive::stroke(path, accent, stand.pixels(1.5)),
                ]
            }
            Self::AimAtSide(way) => {
                let mut path = Path::default();
                let [red, green, blue, _] = palette.run.accent;
                let Some(mut projection) = stand.viewport.projection() else { return Vec::new() };
                let centre = stand.viewport.centre(stand.point);
                projection.origin.0 += f64::from(stand.centre.0 - centre.0);
                projection.origin.1 += f64::from(stand.centre.1 - centre.1);
                projection.trace(
                    &mut path,
                    projection.lattice.side(stand.point, way).map(Into::into).as_slice(),
                );
                let width =
                    (projection.pitch as f32 * 0.2).clamp(stand.pixels(3.0), stand.pixels(14.0));
                vec![Primitive::stroke(path, [red, green, blue, 150], width)]
            }
        }
    }
}
