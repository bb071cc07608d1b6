//! What blocks in a map: layers, and the properties of tiles. It is the user's choice, or what the
//! map says outright, or a guess that is asked about.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::objects::MapObject;
use super::survey::{LayerSurvey, tile_counts};
use super::tileset::{SHAPE, Tile, Tilesets};
use super::words;
use crate::error::{Result, error, quoted};
use crate::format::inquiry::{Inquiry, listed};
use crate::format::report::{Input, Offer};
use crate::sorting;

/// The most properties to offer.
const MOST_OFFERS: usize = 24;

pub struct Blocking {
    /// Whether each layer is chosen. Every object on a chosen layer blocks. So does every tile, if
    /// there are no `properties` or if the layer says that it collides.
    pub layers: Vec<bool>,
    /// Tiles with one of these block: on the chosen layers of tiles, or on all if none is chosen.
    pub properties: Vec<String>,
    /// The index of the map's only layer of tiles, if nothing else tells its walls from its floor.
    pub lone_layer: Option<usize>,
}

fn all_quoted<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    listed(names.into_iter().map(|name| quoted(name)))
}

/// The index of the layer of tiles, if there is just one.
fn only_layer(surveys: &[LayerSurvey]) -> Option<usize> {
    let mut indices = (0..surveys.len()).filter(|&index| surveys[index].is_tiles());
    indices.next().filter(|_| indices.next().is_none())
}

/// What the tiles that a map uses say about themselves.
struct TileFacts<'a> {
    /// The properties that say outright that a tile is a wall, in alphabetical order.
    wall_properties: Vec<String>,
    /// Every property and terrain: first those that suggest an obstacle, and then the commonest.
    marks: Vec<&'a String>,
    has_costs: bool,
}

impl<'a> TileFacts<'a> {
    fn new(surveys: &[LayerSurvey], tilesets: &'a Tilesets) -> Self {
        let used = tile_counts(surveys);
        let tiles = || used.keys().filter_map(|number| tilesets.tiles.get(number));
        let mut counts = BTreeMap::new();
        for mark in tiles().flat_map(Tile::marks) {
            *counts.entry(mark).or_insert(0_usize) += 1;
        }
        let mut marks: Vec<_> = counts.keys().copied().collect();
        sorting::sort_by_key(&mut marks, |mark| (!words::is_blocking(mark), Reverse(counts[mark])));

        let properties = tiles().flat_map(|tile| &tile.properties);
        let mut walls: Vec<_> = properties.filter(|name| words::is_wall(name)).cloned().collect();
        sorting::sort_by(&mut walls, Ord::cmp);
        walls.dedup();
        // Shapes are often left on tiles that a property has since opened.
        if walls.iter().any(|name| name != SHAPE && words::is_collision(name)) {
            walls.retain(|name| name != SHAPE);
        }
        Self { wall_properties: walls, marks, has_costs: tiles().any(|tile| tile.cost.is_some()) }
    }
}

impl Blocking {
    pub fn choose(
        surveys: &[LayerSurvey],
        tilesets: &Tilesets,
        area: usize,
        inquiry: &mut Inquiry,
    ) -> Result<Self> {
        inquiry.mark_used("layer");
        inquiry.mark_used("property");
        let facts = TileFacts::new(surveys, tilesets);
        let answers = inquiry.answers;
        let blocking = if answers.layers.is_some() || answers.properties.is_some() {
            let properties = answers.properties.clone().unwrap_or_default();
            let is_known = |name: &&String| {
                tilesets.tiles.values().any(|tile| tile.marks().any(|mark| mark == *name))
            };
            if let Some(name) = properties.iter().find(|name| !is_known(name)) {
                let others = if facts.marks.is_empty() {
                    String::new()
                } else {
                    format!(", only {}", all_quoted(facts.marks))
                };
                return Err(error!("no tile has the property {}{others}", quoted(name)));
            }
            let layers = named_layers(surveys, answers.layers.as_deref().unwrap_or_default())?;
            let names_nothing = properties.is_empty() && !layers.contains(&true);
            Self { layers, properties, lone_layer: only_layer(surveys).filter(|_| names_nothing) }
        } else {
            Self::guess(surveys, &facts, area, inquiry)
        };
        blocking.report(surveys, &facts.marks, inquiry);
        Ok(blocking)
    }

    /// Takes the strongest sign of what blocks: a property, a layer's name, drawn shapes, the
    /// user's legend, and last a mere hint, which is asked about.
    fn guess(
        surveys: &[LayerSurvey],
        facts: &TileFacts,
        area: usize,
        inquiry: &mut Inquiry,
    ) -> Self {
        let TileFacts { ref marks, has_costs, .. } = *facts;
        let pick = |is_picked: &dyn Fn(&LayerSurvey) -> bool| {
            surveys.iter().map(is_picked).collect::<Vec<_>>()
        };
        // A layer with a tile in every cell cannot be all walls.
        let is_sparse =
            |survey: &LayerSurvey| survey.is_tiles() && survey.tiles.values().sum::<usize>() < area;
        let is_shape_layer = |survey: &LayerSurvey| !survey.is_tiles() && survey.has_shapes();
        let is_solid =
            |survey: &LayerSurvey| is_sparse(survey) && survey.layer.collides == Some(true);
        let is_collision_layer = |survey: &LayerSurvey| {
            is_sparse(survey)
                && survey.layer.collides != Some(false)
                && words::is_collision(&survey.layer.name)
        };
        // A placed tile that collides says nothing of the layers under it.
        let is_drawn_round_walls = |survey: &LayerSurvey| {
            let is_drawn =
                |object: &MapObject| object.tile.is_none() && object.collides == Some(true);
            !survey.is_tiles() && (survey.is_wall() || survey.objects.iter().any(is_drawn))
        };
        let rest = || surveys.iter().filter(|survey| survey.is_tiles() && !is_solid(survey));
        let leaves_only_ground = if surveys.iter().any(is_solid) {
            !rest().any(|survey| words::is_blocking(&survey.layer.name))
        } else {
            surveys.iter().any(is_shape_layer)
                && rest().all(|survey| words::is_ground(&survey.layer.name))
        };
        let lone = only_layer(surveys);
        let has_one_tile_layer = lone.is_some();
        let has_collision_layer = surveys.iter().any(is_collision_layer);
        let mut guess = Self {
            layers: vec![false; surveys.len()],
            properties: facts.wall_properties.clone(),
            lone_layer: None,
        };
        let is_sure = if !guess.properties.is_empty() {
            has_one_tile_layer
                || surveys.iter().all(|survey| is_solid(survey) || !is_collision_layer(survey))
        } else if has_collision_layer
            || has_one_tile_layer && !has_costs && surveys.iter().any(is_sparse)
        {
            guess.layers = pick(&|survey| {
                is_collision_layer(survey) || has_one_tile_layer && survey.is_tiles()
            });
            guess.lone_layer = lone.filter(|&index| !surveys[index].is_wall());
            true
        } else if surveys.iter().any(is_drawn_round_walls)
            || leaves_only_ground
            || has_costs && has_one_tile_layer
        {
            true
        } else if !inquiry.answers.legend.is_empty() {
            guess.layers = pick(&|survey| has_one_tile_layer && survey.is_tiles());
            true
        } else {
            guess.layers =
                pick(&|survey| is_sparse(survey) && words::is_blocking(&survey.layer.name));
            if !guess.layers.contains(&true) {
                guess.properties = marks
                    .iter()
                    .filter(|mark| words::is_blocking(mark))
                    .map(|&mark| mark.clone())
                    .collect();
            }
            let has_no_hint = !guess.layers.contains(&true) && guess.properties.is_empty();
            if has_no_hint {
                guess.layers = pick(&|survey| {
                    survey.is_tiles()
                        && (has_one_tile_layer
                            || is_sparse(survey) && !words::is_ground(&survey.layer.name))
                });
            }
            // The legend asks about the tiles of a single full layer.
            has_no_hint && has_one_tile_layer
        };
        for (is_chosen, survey) in guess.layers.iter_mut().zip(surveys) {
            *is_chosen |= is_shape_layer(survey) || is_solid(survey);
        }
        if !is_sure {
            let layers = all_quoted(
                surveys
                    .iter()
                    .filter(|survey| survey.is_offered())
                    .map(|survey| &survey.layer.path),
            );
            let (properties, flag) = match marks[..] {
                [] => (String::new(), ""),
                _ => (
                    format!(", or tiles with {}", all_quoted(marks.iter().copied())),
                    ", --property NAME",
                ),
            };
            inquiry.ask(
                format!("what blocks could be the layers {layers}{properties}"),
                format!("--layer NAME{flag} or --legend TILE=MEANING"),
            );
        }
        guess
    }

    /// Offers the choice of properties and of layers, and notes what was taken for walls.
    fn report(&self, surveys: &[LayerSurvey], marks: &[&String], inquiry: &mut Inquiry) {
        let offer = |value: &String, kind: &str, is_chosen| Offer {
            value: value.clone(),
            label: format!("{value}{kind}"),
            is_chosen,
        };
        let layers = || {
            surveys
                .iter()
                .zip(&self.layers)
                .filter(|(survey, is_chosen)| **is_chosen || survey.is_offered())
        };
        if !marks.is_empty() {
            let offer = |mark: &&String| offer(mark, "", self.properties.contains(mark));
            let offers = marks.iter().take(MOST_OFFERS).map(offer).collect();
            inquiry.offer("Tiles that block", Input::Many { key: "property".into(), offers });
        }
        // A property on a map's only layer leaves nothing to choose.
        if self.properties.is_empty() || layers().count() > 1 {
            let offers = layers().map(|(survey, &is_chosen)| {
                offer(
                    &survey.layer.path,
                    if survey.is_tiles() { "" } else { " (objects)" },
                    is_chosen,
                )
            });
            let label =
                if self.properties.is_empty() { "Layers that block" } else { "Only on the layers" };
            inquiry.offer(label, Input::Many { key: "layer".into(), offers: offers.collect() });
        }
        let whole = layers().filter(|(survey, is_chosen)| {
            **is_chosen
                && (!survey.is_tiles()
                    || self.properties.is_empty()
                    || survey.layer.collides == Some(true))
        });
        let is_plain =
            layers().count() == 1 && self.properties.iter().all(|name| name == "collides");
        let sources = [
            ("tiles with", all_quoted(&self.properties)),
            ("what is on", all_quoted(whole.map(|(survey, _)| &survey.layer.path))),
        ];
        let sources: Vec<_> = sources
            .iter()
            .filter(|(_, names)| !names.is_empty())
            .map(|(kind, names)| format!("{kind} {names}"))
            .collect();
        if !is_plain && !sources.is_empty() {
            inquiry.note(format!("The walls are {}.", sources.join(", and ")));
        }
    }
}

/// For each layer, whether one of `names` is its name or its path.
fn named_layers(surveys: &[LayerSurvey], names: &[String]) -> Result<Vec<bool>> {
    let all = all_quoted(surveys.iter().map(|survey| &survey.layer.path));
    let mut chosen = vec![false; surveys.len()];
    for name in names {
        let indices = |field: fn(&LayerSurvey) -> String| {
            (0..surveys.len()).filter(|&index| field(&surveys[index]) == *name).collect::<Vec<_>>()
        };
        let by_path = indices(|survey| survey.layer.path.clone());
        let by_name = indices(|survey| survey.layer.name.clone());
        match (by_path.len(), by_name.len()) {
            (0, 0) => return Err(error!("there is no layer {}, only {all}", quoted(name))),
            (0, 2..) => {
                return Err(error!(
                    "several layers are called {}: give a whole name, of {all}",
                    quoted(name)
                ));
            }
            (0, _) => chosen[by_name[0]] = true,
            _ => {
                for index in by_path {
                    chosen[index] = true;
                }
            }
        }
    }
    Ok(chosen)
}
