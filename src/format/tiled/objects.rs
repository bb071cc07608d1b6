//! Objects, where Tiled draws them, and the cells that they cover.

use std::collections::BTreeMap;

use super::layer::TILE_BITS;
use super::node::{Node, with_root};
use super::tileset::Tilesets;
use super::words;
use crate::board::Size;
use crate::error::{Result, error, quoted};
use crate::format::Siblings;
use crate::format::inquiry::Inquiry;

pub type MapPlace = [f64; 2];
const MOST_TEMPLATES: usize = 256;

/// What an object says, or its template in its stead.
#[derive(Clone, Default)]
struct Fields {
    name: String,
    class: String,
    tile: Option<u32>,
    size: MapPlace,
    rotation: f64,
    is_ellipse: bool,
    is_line: bool,
    points: Vec<MapPlace>,
    collides: bool,
}

impl Fields {
    fn with(mut self, node: &Node) -> Result<Self> {
        self.name = node.get("name").filter(|name| !name.is_empty()).map_or(self.name, Into::into);
        self.class = Some(node.class()).filter(|class| !class.is_empty()).unwrap_or(self.class);
        self.tile = node.whole::<u32>("gid").map(|tile| tile & TILE_BITS).or(self.tile);
        self.size = [
            node.number("width").unwrap_or(self.size[0]),
            node.number("height").unwrap_or(self.size[1]),
        ];
        self.rotation = node.number("rotation").unwrap_or(self.rotation);
        self.is_ellipse |= node.has("ellipse");
        self.is_line |= node.has("polyline");
        let says_so =
            |(name, value): &(String, String)| words::is_collision(&format!("{name}={value}"));
        self.collides |= node.properties()?.iter().any(says_so);
        for key in ["polygon", "polyline"].into_iter().filter(|key| node.has(key)) {
            let listed = |point: &Node| Some([point.number("x")?, point.number("y")?]);
            let written = |pair: &str| {
                pair.split_once(',').and_then(|(x, y)| Some([x.parse().ok()?, y.parse().ok()?]))
            };
            self.points = match node.child(key) {
                Some(shape) => {
                    shape.text("points").split_whitespace().filter_map(written).collect()
                }
                None => node.children(&[], key)?.iter().filter_map(listed).collect(),
            };
        }
        Ok(self)
    }
}

/// An object, in cells from its layer's origin.
pub struct MapObject {
    pub name: String,
    pub class: String,
    /// Whether a property or its class says that it collides.
    pub collides: bool,
    pub middle: MapPlace,
    outline: Vec<MapPlace>,
    is_line: bool,
}

pub struct ObjectReader<'a> {
    pub tilesets: &'a Tilesets,
    pub siblings: Siblings<'a>,
    /// The pixels to a cell, in objects' measure.
    pub unit: MapPlace,
    pub is_isometric: bool,
    pub templates: Templates,
}

#[derive(Default)]
pub struct Templates(BTreeMap<String, Fields>);

impl ObjectReader<'_> {
    fn template(&mut self, path: &str, inquiry: &mut Inquiry) -> Result<Fields> {
        if let Some(known) = self.templates.0.get(path) {
            return Ok(known.clone());
        } else if self.templates.0.len() == MOST_TEMPLATES {
            return Err(error!("the map has more than the limit of {MOST_TEMPLATES} templates"));
        }
        let name = quoted(super::base_name(path));
        let read = |root: &Node| {
            let Some(object) = root.child("object") else { return Ok(Fields::default()) };
            let fields = Fields::default().with(&object)?;
            // A template has its own numbers for tiles. Any tile of the same tileset aligns alike.
            let source = root.child("tileset").map(|tileset| tileset.text("source"));
            let tile = fields.tile.map(|_| self.tilesets.first_tile(&source.unwrap_or_default()));
            Ok(Fields { tile, ..fields })
        };
        let mut fields = if let Some(text) = (self.siblings)(path) {
            with_root(&text, read).map_err(|error| error.within(format!("template {name}")))?
        } else {
            inquiry.note(format!(
                "The template {name} is needed to know some objects, and did not come with the map."
            ));
            Fields::default()
        };
        fields.points.truncate(1000);
        self.templates.0.insert(path.into(), fields.clone());
        Ok(fields)
    }

    pub fn read(&mut self, node: &Node, inquiry: &mut Inquiry) -> Result<MapObject> {
        let inherited =
            node.get("template").map(|path| self.template(&path, inquiry)).transpose()?;
        let Fields {
            name,
            class,
            tile,
            mut size,
            rotation,
            is_ellipse,
            is_line,
            mut points,
            collides,
        } = inherited.unwrap_or_default().with(node)?;
        if tile.is_some() && (self.is_isometric || size.iter().all(|&side| side == 0.0)) {
            size = self.unit;
        }
        // The point of its box that an object's position names, as shares of its size.
        let anchor = match tile.map(|tile| self.tilesets.alignment(tile)) {
            None => [0.0, 0.0],
            Some("" | "unspecified" | "bottom") if self.is_isometric => [1.0, 1.0],
            Some(_) if self.is_isometric => [0.5, 0.5],
            Some("" | "unspecified") => [0.0, 1.0],
            Some(named) => [["left", "right"], ["top", "bottom"]].map(|[near, far]| {
                if named.contains(near) {
                    0.0
                } else if named.contains(far) {
                    1.0
                } else {
                    0.5
                }
            }),
        };
        if points.is_empty() {
            let round =
                (0..16).map(|step| (f64::from(step) * std::f64::consts::FRAC_PI_8).sin_cos());
            let shares: Vec<_> = if is_ellipse {
                round.map(|(sin, cos)| [f64::midpoint(1.0, cos), f64::midpoint(1.0, sin)]).collect()
            } else {
                vec![[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]
            };
            points = shares
                .iter()
                .map(|share| [0, 1].map(|axis| (share[axis] - anchor[axis]) * size[axis]))
                .collect();
        }
        let ((sin, cos), at) = (
            rotation.to_radians().sin_cos(),
            ["x", "y"].map(|key| node.number(key).unwrap_or(0.0)),
        );
        let placed = |&[x, y]: &MapPlace| {
            [(at[0] + x * cos - y * sin) / self.unit[0], (at[1] + x * sin + y * cos) / self.unit[1]]
        };
        let outline: Vec<_> = points.iter().map(placed).collect();
        // Rounding must not move an object off the edge of a cell.
        let mean = |axis: usize| {
            outline.iter().map(|point| point[axis]).sum::<f64>() / outline.len() as f64 + 1e-9
        };
        let collides = collides || words::is_wall(&class);
        Ok(MapObject { name, class, collides, middle: [mean(0), mean(1)], outline, is_line })
    }
}

impl MapObject {
    /// Visits the cells whose middles it covers, or that it runs through if it is thinner than a
    /// cell. `shift` is added to its place. Returns a measure of the work done.
    pub fn cover(&self, shift: MapPlace, size: Size, mut visit: impl FnMut(usize)) -> usize {
        let (width, height) = (f64::from(size.width()), f64::from(size.height()));
        let outline: Vec<_> =
            self.outline.iter().map(|[x, y]| [x + shift[0], y + shift[1]]).collect();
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
            let inwards = |at: MapPlace| {
                [0, 1].map(|axis| at[axis] + pull * (self.middle[axis] + shift[axis] - at[axis]))
            };
            for (a, b) in strokes.into_iter().filter(|_| longest > 0.0) {
                let (a, b) = (inwards(a), inwards(b));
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
