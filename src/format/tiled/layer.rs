//! A map's layers, and their tiles in each of the ways that Tiled encodes them.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::bufread::{GzDecoder, ZlibDecoder};

use super::node::Node;
use crate::board::Size;
use crate::compression::{Failure, unpack};
use crate::error::{Result, error, quoted};
use crate::figures::{count, grouped};
use crate::format::json::items;

/// The top four bits of a tile's number say how it is flipped.
pub const TILE_BITS: u32 = 0x0fff_ffff;
/// The bit that flips a tile across its diagonal, which swaps its width and its height.
pub const TRANSPOSED: u32 = 1 << 29;
pub const MIRRORED_X: u32 = 1 << 31;
pub const MIRRORED_Y: u32 = 1 << 30;
pub const MOST_LAYERS: usize = 256;
const DEEPEST_GROUP: usize = 16;

pub struct Layer<'a> {
    pub node: Node<'a>,
    pub name: String,
    /// The names from the outermost group in, as `Floor 2/Walls`.
    pub path: String,
    /// How far the layer and its groups are shifted, in pixels.
    pub offset: [f64; 2],
    /// Whether everything on the layer collides, if a property of it or of a group says.
    pub collides: Option<bool>,
    /// The layer's tiles, or `None` for a layer of objects.
    pub chunks: Option<Vec<Chunk<'a>>>,
}

/// A rectangle of tiles: the whole of a layer, unless the map is infinite.
pub struct Chunk<'a> {
    pub corner: [i64; 2],
    pub size: Size,
    holder: Node<'a>,
    encoding: String,
    compression: String,
}

/// The layers of tiles and of objects, from the bottom up. `size` is `None` for an infinite map.
pub fn all<'a>(map: &Node<'a>, size: Option<Size>) -> Result<Vec<Layer<'a>>> {
    let root = Layer {
        node: map.clone(),
        name: String::new(),
        path: String::new(),
        offset: [0.0; 2],
        collides: None,
        chunks: None,
    };
    let mut layers = Vec::new();
    root.gather(size, 0, &mut 0, &mut layers)?;
    Ok(layers)
}

impl Layer<'_> {
    /// Adds the layers in this group to `layers`. `nodes_seen` counts groups too, against the
    /// limit.
    fn gather(
        &self,
        size: Option<Size>,
        depth: usize,
        nodes_seen: &mut usize,
        layers: &mut Vec<Self>,
    ) -> Result<()> {
        let too_many = || error!("the map has more than the limit of {MOST_LAYERS} layers");
        if depth > DEEPEST_GROUP {
            return Err(error!("the groups of layers are nested more than {DEEPEST_GROUP} deep"));
        } else if let Node::Json(object) = &self.node
            && object.members("layers")?.len() > MOST_LAYERS
        {
            return Err(too_many());
        }
        for node in self.node.children(&["layer", "objectgroup", "group"], "layers")? {
            *nodes_seen += 1;
            if *nodes_seen > MOST_LAYERS {
                return Err(too_many());
            }
            let name = node.text("name");
            let path = if depth == 0 { name.clone() } else { format!("{}/{name}", self.path) };
            let shift = |key| node.number(key).unwrap_or(0.0);
            let offset = [self.offset[0] + shift("offsetx"), self.offset[1] + shift("offsety")];
            let collides = node.properties()?.collide().or(self.collides);
            let mut layer = Self { node, name, path, offset, collides, chunks: None };
            match layer.node.kind().as_str() {
                "layer" | "tilelayer" => layer.chunks = Some(chunks(&layer.node, size)?),
                "objectgroup" => {}
                _ => {
                    layer.gather(size, depth + 1, nodes_seen, layers)?;
                    continue;
                }
            }
            layers.push(layer);
        }
        Ok(())
    }

    /// Visits each tile that is not empty, with its position and with the bits that flip it.
    pub fn visit_tiles(&self, mut visit: impl FnMut([i64; 2], u32) -> Result<()>) -> Result<()> {
        for chunk in self.chunks.iter().flatten() {
            let tiles = chunk
                .tiles()
                .map_err(|error| error.within(format!("layer {}", quoted(&self.path))))?;
            for (y, row) in (chunk.corner[1]..).zip(tiles.chunks(chunk.size.width() as usize)) {
                for (x, tile) in
                    (chunk.corner[0]..).zip(row).filter(|(_, tile)| *tile & TILE_BITS != 0)
                {
                    visit([x, y], *tile)?;
                }
            }
        }
        Ok(())
    }
}

fn chunks<'a>(layer: &Node<'a>, size: Option<Size>) -> Result<Vec<Chunk<'a>>> {
    let data = layer.child("data").unwrap_or(layer.clone());
    let chunk = |holder, corner, size| Chunk {
        corner,
        size,
        holder,
        encoding: data.text("encoding"),
        compression: data.text("compression"),
    };
    if let Some(size) = size {
        return Ok(vec![chunk(data.clone(), [0, 0], size)]);
    }
    let placed = |node: Node<'a>| {
        let corner = ["x", "y"].map(|key| i64::from(node.whole::<i32>(key).unwrap_or(0)));
        let size = Size::new(node.whole("width").unwrap_or(0), node.whole("height").unwrap_or(0))?;
        Ok(chunk(node, corner, size))
    };
    data.children(&["chunk"], "chunks")?.into_iter().map(placed).collect()
}

impl Chunk<'_> {
    /// Decodes at most one tile more than fits, so that a false size is found out cheaply.
    fn tiles(&self) -> Result<Vec<u32>> {
        let area = self.size.area();
        let number =
            |tile: &str| tile.parse().map_err(|_| error!("{} is not a tile", quoted(tile)));
        let data = match &self.holder {
            Node::Xml(node) => Cow::Borrowed(node.text().unwrap_or_default()),
            holder @ Node::Json(_) => holder.get("data").unwrap_or_default(),
        };
        let tiles: Vec<_> = match (self.encoding.as_str(), &self.holder) {
            ("base64", _) => {
                let bytes = self.bytes(&data, 4 * (area + 1))?;
                bytes.as_chunks().0.iter().map(|&tile| u32::from_le_bytes(tile)).collect()
            }
            // Without an encoding, each tile is an element.
            ("", Node::Xml(node)) => {
                let elements = node.children().filter(roxmltree::Node::is_element);
                elements
                    .map(|tile| number(tile.attribute("gid").unwrap_or("0")))
                    .collect::<Result<_>>()?
            }
            ("" | "csv", _) => items(&data).take(area + 1).map(number).collect::<Result<_>>()?,
            (other, _) => return Err(error!("the encoding {} is not supported", quoted(other))),
        };
        if tiles.len() == area {
            return Ok(tiles);
        }
        let needed = grouped(area as u64);
        Err(if tiles.len() < area {
            error!(
                "it has {}, but the map's size needs {needed}",
                count(tiles.len() as u64, "tile")
            )
        } else {
            error!("it has more tiles than the {needed} of the map's size")
        })
    }

    fn bytes(&self, data: &str, most: usize) -> Result<Vec<u8>> {
        let packed = STANDARD
            .decode(data.split_whitespace().collect::<String>())
            .map_err(|_| error!("its base64 is damaged"))?;
        let unpacked = match self.compression.as_str() {
            "" => Ok(packed),
            "zlib" => unpack(ZlibDecoder::new(&packed[..]), most),
            "gzip" => unpack(GzDecoder::new(&packed[..]), most),
            other => {
                return Err(error!(
                    "the compression {} is not supported: save it as CSV, zlib or gzip",
                    quoted(other)
                ));
            }
        };
        unpacked.map_err(|failure| match failure {
            Failure::TooLong => error!("it unpacks to more tiles than the map's size"),
            Failure::Damaged => error!("its {} data is damaged", self.compression),
        })
    }
}
