//! The shapes of objects, and the cells that they cover.

use std::f64::consts::{FRAC_PI_8, PI};

use super::node::Node;
use crate::board::Size;
use crate::error::Result;

/// A position or a size as `[x, y]`, in pixels or in cells.
pub type Vec2 = [f64; 2];

/// The work after which one outline stops visiting cells. The whole map's limit is lower.
const MOST_OUTLINE_WORK: usize = 1 << 28;

#[derive(Clone, Default)]
enum Figure {
    #[default]
    Rectangle,
    Ellipse,
    /// A rectangle whose shorter sides are half circles.
    Capsule,
    Polygon(Vec<Vec2>),
    Polyline(Vec<Vec2>),
}

/// An object's shape, in pixels from its position.
#[derive(Clone, Default)]
pub struct ObjectShape {
    figure: Figure,
    pub size: Vec2,
    rotation: f64,
}

fn points(node: &Node, key: &str) -> Result<Vec<Vec2>> {
    let listed = |point: &Node| Some([point.number("x")?, point.number("y")?]);
    let written = |pair: &str| {
        pair.split_once(',').and_then(|(x, y)| Some([x.parse().ok()?, y.parse().ok()?]))
    };
    Ok(match node.child(key) {
        Some(shape) => shape.text("points").split_whitespace().filter_map(written).collect(),
        None => node.children(&[], key)?.iter().filter_map(listed).collect(),
    })
}

impl ObjectShape {
    pub fn rectangle(size: Vec2) -> Self {
        Self { size, ..Self::default() }
    }

    /// This shape, with whatever the object `node` says in its place.
    pub fn overridden_by(self, node: &Node) -> Result<Self> {
        let figure = if node.has("polygon") {
            Figure::Polygon(points(node, "polygon")?)
        } else if node.has("polyline") {
            Figure::Polyline(points(node, "polyline")?)
        } else if node.has("ellipse") {
            Figure::Ellipse
        } else if node.has("capsule") {
            Figure::Capsule
        } else {
            self.figure
        };
        let [width, height] = self.size;
        Ok(Self {
            figure,
            size: [node.number("width").unwrap_or(width), node.number("height").unwrap_or(height)],
            rotation: node.number("rotation").unwrap_or(self.rotation),
        })
    }

    /// Limits the points of a shape that many objects may copy.
    pub fn truncated(mut self) -> Self {
        if let Figure::Polygon(points) | Figure::Polyline(points) = &mut self.figure {
            points.truncate(1000);
        }
        self
    }

    /// The shape's outline within its own box, before it is rotated.
    pub fn outline(&self) -> Outline {
        let [width, height] = self.size;
        let points = match &self.figure {
            Figure::Polygon(points) | Figure::Polyline(points) if !points.is_empty() => {
                points.clone()
            }
            Figure::Ellipse => {
                let round = (0..16).map(|step| (f64::from(step) * FRAC_PI_8).sin_cos());
                let point = |(sin, cos)| {
                    [width * f64::midpoint(1.0, cos), height * f64::midpoint(1.0, sin)]
                };
                round.map(point).collect()
            }
            Figure::Capsule => {
                let radius = width.min(height) / 2.0;
                let first = if width < height { 0.0 } else { -PI / 2.0 };
                let cap = |[x, y]: Vec2, from: f64| {
                    let turns = (0..=8).map(move |step| from + f64::from(step) * FRAC_PI_8);
                    turns.map(move |turn| [x + radius * turn.cos(), y + radius * turn.sin()])
                };
                let far = cap([width - radius, height - radius], first);
                far.chain(cap([radius, radius], first + PI)).collect()
            }
            _ => vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]],
        };
        Outline { points, is_line: matches!(self.figure, Figure::Polyline(_)) }
    }

    /// Maps a point of the shape's box to its layer, rotating it about the position of `node`.
    pub fn transform(&self, node: &Node) -> impl Fn(Vec2) -> Vec2 + use<> {
        let (sin, cos) = self.rotation.to_radians().sin_cos();
        let at = ["x", "y"].map(|key| node.number(key).unwrap_or(0.0));
        move |[x, y]| [at[0] + x * cos - y * sin, at[1] + x * sin + y * cos]
    }
}

#[derive(Clone)]
pub struct Outline {
    points: Vec<Vec2>,
    is_line: bool,
}

impl Outline {
    pub fn moved(&self, to: impl Fn(Vec2) -> Vec2) -> Self {
        Self { points: self.points.iter().map(|&point| to(point)).collect(), ..*self }
    }

    pub fn is_point(&self) -> bool {
        self.points
            .windows(2)
            .all(|pair| (pair[0][0] - pair[1][0]).hypot(pair[0][1] - pair[1][1]) < 1e-9)
    }

    pub fn corners(&self) -> usize {
        self.points.len()
    }

    pub fn middle(&self) -> Vec2 {
        let sum = |axis: usize| self.points.iter().map(|point| point[axis]).sum::<f64>();
        // Rounding must not move an object off the edge of a cell.
        [0, 1].map(|axis| sum(axis) / self.points.len() as f64 + 1e-9)
    }

    /// Visits the cells whose middles the outline covers, or that it runs through if it is thinner
    /// than a cell. The outline is in cells, and is first moved by `shift`. Returns a measure of the
    /// work done.
    pub fn cover(&self, shift: Vec2, size: Size, visit: impl FnMut(usize)) -> usize {
        let shifted = self.moved(|[x, y]| [x + shift[0], y + shift[1]]);
        let area = shifted.edges().map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>().abs() / 2.0;
        let longest = shifted.edges().map(|(a, b)| distance(a, b)).fold(0.0, f64::max);
        let is_thin = self.is_line || area < 0.999 * longest.max(0.5);
        if !is_thin {
            shifted.fill(size, visit)
        } else if longest > 0.0 {
            let middle = self.middle();
            shifted.stroke([middle[0] + shift[0], middle[1] + shift[1]], size, visit)
        } else {
            self.corners()
        }
    }

    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let points = self.points.iter().copied();
        points.clone().zip(points.cycle().skip(1)).take(self.corners() - usize::from(self.is_line))
    }

    /// Visits the cells along a thin outline: along its centre line if it has four corners, or else
    /// along its edges. Returns the work done.
    fn stroke(&self, centre: Vec2, size: Size, mut visit: impl FnMut(usize)) -> usize {
        let (width, height) = (f64::from(size.width()), f64::from(size.height()));
        let midpoint = |a: Vec2, b: Vec2| [a[0].midpoint(b[0]), a[1].midpoint(b[1])];
        let segments: Vec<_> = match self.points[..] {
            [a, b, c, d] if !self.is_line && distance(a, b) < distance(b, c) => {
                vec![(midpoint(a, b), midpoint(c, d))]
            }
            [a, b, c, d] if !self.is_line => vec![(midpoint(a, d), midpoint(b, c))],
            _ => self.edges().collect(),
        };
        // A slope's edges lie between cells, and belong to those on its own side.
        let pull = if self.is_line { 0.0 } else { 1e-6 };
        let inwards = |at: Vec2| [0, 1].map(|axis| at[axis] + pull * (centre[axis] - at[axis]));
        let mut work = self.corners();
        for (a, b) in segments {
            let [a, b] = [a, b].map(inwards);
            let steps = (4.0 * distance(a, b)).ceil().clamp(1.0, 32_768.0) as usize;
            work += steps;
            if work >= MOST_OUTLINE_WORK {
                break;
            }
            for step in 0..steps {
                let share = (step as f64 + 0.5) / steps as f64;
                let [x, y] = [0, 1].map(|axis| a[axis] + share * (b[axis] - a[axis]));
                if (0.0..width).contains(&x) && (0.0..height).contains(&y) {
                    visit(y as usize * width as usize + x as usize);
                }
            }
        }
        work
    }

    /// Visits the cells whose middles are inside the outline, row by row. Returns the work done.
    fn fill(&self, size: Size, mut visit: impl FnMut(usize)) -> usize {
        let (width, height) = (f64::from(size.width()), f64::from(size.height()));
        // The first cell whose middle is at a coordinate, or past it.
        let cell = |at: f64, side: f64| (at - 0.5 - 1e-9).ceil().clamp(0.0, side) as usize;
        let rows = self.points.iter().map(|point| cell(point[1], height));
        let mut work = self.corners();
        for y in rows.clone().min().unwrap_or(0)..rows.max().unwrap_or(0) {
            let middle = y as f64 + 0.5 + 2e-9;
            let crossed = self.edges().filter(|(a, b)| (a[1] <= middle) != (b[1] <= middle));
            let mut crossings: Vec<_> = crossed
                .map(|(a, b)| cell(a[0] + (middle - a[1]) / (b[1] - a[1]) * (b[0] - a[0]), width))
                .collect();
            crossings.sort_unstable();
            for &[from, to] in crossings.as_chunks().0 {
                for x in from..to {
                    visit(y * width as usize + x);
                }
                work += to - from;
            }
            work += self.corners();
            if work > MOST_OUTLINE_WORK {
                break;
            }
        }
        work
    }
}

fn distance([ax, ay]: Vec2, [bx, by]: Vec2) -> f64 {
    (bx - ax).hypot(by - ay)
}
