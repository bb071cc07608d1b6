//! What is on each layer of a map.

use std::collections::BTreeMap;

use super::layer::Layer;
use super::objects::MapObject;
use super::words;

/// A layer, and what is on it.
pub struct LayerSurvey<'a> {
    pub layer: Layer<'a>,
    /// How often each tile is used.
    pub tiles: BTreeMap<u32, usize>,
    pub objects: Vec<MapObject>,
}

impl LayerSurvey<'_> {
    pub fn is_tiles(&self) -> bool {
        self.layer.chunks.is_some()
    }

    /// Whether a property of the layer, or else its name, says that all on it is wall.
    pub fn is_wall(&self) -> bool {
        self.layer.collides.unwrap_or_else(|| words::is_wall(&self.layer.name))
    }

    /// Whether the layer, or one of its objects, says that its objects collide.
    pub fn has_shapes(&self) -> bool {
        self.is_wall() || self.objects.iter().any(|object| object.collides == Some(true))
    }

    /// The objects that block, if the layer is chosen.
    pub fn shapes(&self) -> impl Iterator<Item = &MapObject> {
        let is_wall = self.is_wall();
        let is_mixed = self.has_shapes();
        self.objects.iter().filter(move |object| {
            // If nothing says which objects collide, choosing the layer makes all of them block.
            let blocks = object.collides.unwrap_or(is_wall) || !is_mixed;
            object.end_role().is_none() && blocks
        })
    }

    /// Whether the layer has anything that could block, and so is offered to the user.
    pub fn is_offered(&self) -> bool {
        self.is_tiles() || self.shapes().next().is_some()
    }
}

/// How often each tile is used, on all layers together.
pub fn tile_counts(surveys: &[LayerSurvey]) -> BTreeMap<u32, usize> {
    let mut counts = BTreeMap::new();
    for (&number, count) in surveys.iter().flat_map(|survey| &survey.tiles) {
        *counts.entry(number).or_insert(0) += count;
    }
    counts
}
