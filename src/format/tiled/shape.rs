//! The shapes of objects, and the cells that they cover.

use std::f64::consts::{FRAC_PI_8, PI};

use super::node::Node;
use crate::board::Size;
use crate::error::Result;

pub type MapPlace = [f64; 2];

#[derive(Clone, Default)]
enum Figure {
    #[default]
    Rectangle,
    Ellipse,
    /// A rectangle whose shorter sides are half circles.
    Capsule,
    Polygon(Vec<MapPlace>),
    Polyline(Vec<MapPlace>),
}

/// An object's shape, in pixels from its position.
#[derive(Clone, Default)]
pub struct ObjectShape {
    figure: Figure,
    pub size: MapPlace,
    rotation: f64,
}

fn points(node: &Node, key: &str) -> Result<Vec<MapPlace>> {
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
    pub fn rectangle(size: MapPlace) -> Self {
        Self { size, ..Self::default() }
    }

    /// This shape, but for what an object says otherwise.
    pub fn with(self, node: &Node) -> Result<Self> {
        let figure = match () {
            () if node.has("polygon") => Figure::Polygon(points(node, "polygon")?),
            () if node.has("polyline") => Figure::Polyline(points(node, "polyline")?),
            () if node.has("ellipse") => Figure::Ellipse,
            () if node.has("capsule") => Figure::Capsule,
            () => self.figure,
        };
        let [width, height] = self.size;
        Ok(Self {
            figure,
            size: [node.number("width").unwrap_or(width), node.number("height").unwrap_or(height)],
            rotation: node.number("rotation").unwrap_or(self.rotation),
        })
    }

    /// Bounds a shape that many objects may copy.
    pub fn truncated(mut self) -> Self {
        if let Figure::Polygon(points) | Figure::Polyline(points) = &mut self.figure {
            points.truncate(1000);
        }
        self
    }

    /// Its outline within its own box, before it is turned.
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
                let cap = |[x, y]: MapPlace, from: f64| {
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

    /// Where a point of its box comes to lie, when it is turned about the position of `node`.
    pub fn placing(&self, node: &Node) -> impl Fn(MapPlace) -> MapPlace + use<> {
        let (sin, cos) = self.rotation.to_radians().sin_cos();
        let at = ["x", "y"].map(|key| node.number(key).unwrap_or(0.0));
        move |[x, y]| [at[0] + x * cos - y * sin, at[1] + x * sin + y * cos]
    }
}

#[derive(Clone)]
pub struct Outline {
    points: Vec<MapPlace>,
    is_line: bool,
}

impl Outline {
    pub fn moved(&self, to: impl Fn(MapPlace) -> MapPlace) -> Self {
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

    pub fn middle(&self) -> MapPlace {
        let sum = |axis: usize| self.points.iter().map(|point| point[axis]).sum::<f64>();
        // Rounding must not move an object off the edge of a cell.
        [0, 1].map(|axis| sum(axis) / self.points.len() as f64 + 1e-9)
    }

    /// Visits the cells whose middles it covers, or that it runs through if it is thinner than a
    /// cell. It is measured in cells, and `shift` is added. Returns a measure of the work done.
    pub fn cover(&self, shift: MapPlace, size: Size, mut visit: impl FnMut(usize)) -> usize {
        let (width, height) = (f64::from(size.width()), f64::from(size.height()));
        let outline = self.moved(|[x, y]| [x + shift[0], y + shift[1]]).points;
        let edges = || {
            outline
                .iter()
                .zip(outline.iter().cycle().skip(1))
                .take(outline.len() - usize::from(self.is_line))
        };
        let length = |([ax, ay], [bx, by]): (&MapPlace, &MapPlace)| (bx - ax).hypot(by - ay);
        let area = edges().map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>().abs() / 2.0;
        let longest = edges().map(length).fold(0.0, f64::max);
        let mut work = outline.len();
        if self.is_line || area < 0.999 * longest.max(0.5) {
            let middle =
                |a: MapPlace, b: MapPlace| [f64::midpoint(a[0], b[0]), f64::midpoint(a[1], b[1])];
            let strokes: Vec<_> = match outline[..] {
                [a, b, c, d] if !self.is_line && length((&a, &b)) < length((&b, &c)) => {
                    vec![(middle(a, b), middle(c, d))]
                }
                [a, b, c, d] if !self.is_line => vec![(middle(a, d), middle(b, c))],
                _ => edges().map(|(a, b)| (*a, *b)).collect(),
            };
            // A slope's edges lie between cells, and belong to those on its own side.
            let pull = if self.is_line { 0.0 } else { 1e-6 };
            let centre = self.middle();
            let inwards = |at: MapPlace| {
                [0, 1].map(|axis| at[axis] + pull * (centre[axis] + shift[axis] - at[axis]))
            };
            for (a, b) in strokes.into_iter().filter(|_| longest > 0.0) {
                let a = inwards(a);
                let b = inwards(b);
                let steps = (4.0 * length((&a, &b))).ceil().clamp(1.0, 32_768.0) as usize;
                work += steps;
                for share in (0..steps)
                    .map(|step| (step as f64 + 0.5) / steps as f64)
                    .take_while(|_| work < 1 << 28)
                {
                    let [x, y] = [0, 1].map(|axis| a[axis] + share * (b[axis] - a[axis]));
                    if (0.0..width).contains(&x) && (0.0..height).contains(&y) {
                        visit(y as usize * width as usize + x as usize);
                    }
                }
            }
            return work;
        }
        // The first cell whose middle is at a place, or past it.
        let cell = |at: f64, side: f64| (at - 0.5 - 1e-9).ceil().clamp(0.0, side) as usize;
        let rows = outline.iter().map(|point| cell(point[1], height));
        for y in rows.clone().min().unwrap_or(0)..rows.max().unwrap_or(0) {
            let middle = y as f64 + 0.5 + 2e-9;
            let crossing = edges().filter(|(a, b)| (a[1] <= middle) != (b[1] <= middle));
            let mut crossings: Vec<_> = crossing
                .map(|(a, b)| cell(a[0] + (middle - a[1]) / (b[1] - a[1]) * (b[0] - a[0]), width))
                .collect();
            crossings.sort_unstable();
            for &[from, to] in crossings.as_chunks().0 {
                (from..to).for_each(|x| visit(y * width as usize + x));
                work += to - from;
            }
            work += outline.len();
            if work > 1 << 28 {
                break;
            }
        }
        work
    }
}
