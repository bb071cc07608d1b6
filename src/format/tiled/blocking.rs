//! What blocks in a map: layers, and the properties of tiles. It is the user's choice, or what the
//! map says outright, or a guess that is asked about.

use std::collections::{BTreeMap, BTreeSet};

use super::objects::MapObject;
use super::tileset::{SHAPE, Tilesets};
use super::{LayerSurvey, words};
use crate::error::{Result, error, quoted};
use crate::format::inquiry::{Inquiry, listed};
use crate::format::report::{Input, Offer};

/// The most properties to offer.
const MOST_OFFERS: usize = 24;

pub struct Blocking {
    /// For each layer. Every object on a chosen one blocks, and so does every tile unless there
    /// are properties. Those hold on the chosen layers of tiles, or on all if none is. A chosen
    /// layer that says that it collides blocks whole, beside them.
    pub layers: Vec<bool>,
    pub properties: Vec<String>,
    /// The map's only layer of tiles, if nothing else tells its walls from its floor.
    pub lone_layer: Option<usize>,
}

fn all_quoted<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    listed(names.into_iter().map(|name| quoted(name)))
}

/// The place of the layer of tiles, if there is just one.
fn only_layer(surveys: &[LayerSurvey]) -> Option<usize> {
    let mut places = (0..surveys.len()).filter(|&place| surveys[place].is_tiles());
    places.next().filter(|_| places.next().is_none())
}

impl Blocking {
    pub fn choose(
        surveys: &[LayerSurvey],
        tilesets: &Tilesets,
        area: usize,
        inquiry: &mut Inquiry,
    ) -> Result<Self> {
        let used: BTreeSet<_> = surveys.iter().flat_map(|survey| survey.tiles.keys()).collect();
        inquiry.heed("layer");
        inquiry.heed("property");
        let tiles = || used.iter().filter_map(|number| tilesets.tiles.get(number));
        let mut counts = BTreeMap::new();
        tiles()
            .flat_map(super::tileset::Tile::marks)
            .for_each(|mark| *counts.entry(mark).or_insert(0) += 1);
        let mut marks: Vec<_> = counts.keys().copied().collect();
        marks.sort_by_key(|mark| (!words::is_blocking(mark), usize::MAX - counts[mark]));
        let answers = inquiry.answers;
        let blocking = if answers.layers.is_some() || answers.properties.is_some() {
            let properties = answers.properties.clone().unwrap_or_default();
            let is_known = |name: &&String| {
                tilesets.tiles.values().any(|tile| tile.marks().any(|mark| mark == *name))
            };
            if let Some(name) = properties.iter().find(|name| !is_known(name)) {
                let others = if marks.is_empty() {
                    String::new()
                } else {
                    format!(", only {}", all_quoted(marks))
                };
                return Err(error!("no tile has the property {}{others}", quoted(name)));
            }
            let layers = named(surveys, answers.layers.as_deref().unwrap_or_default())?;
            let is_idle = properties.is_empty() && !layers.contains(&true);
            Self { layers, properties, lone_layer: only_layer(surveys).filter(|_| is_idle) }
        } else {
            let stated =
                tiles().flat_map(|tile| &tile.properties).filter(|name| words::is_wall(name));
            let mut stated: BTreeSet<_> = stated.cloned().collect();
            // Shapes are often left on tiles that a property has since opened.
            if stated.len() > 1
                && stated.iter().any(|name| name != SHAPE && words::is_collision(name))
            {
                stated.remove(SHAPE);
            }
            let has_costs = tiles().any(|tile| tile.cost.is_some());
            Self::guess(surveys, (stated.into_iter().collect(), &marks, has_costs), area, inquiry)
        };
        blocking.report(surveys, &marks, inquiry);
        Ok(blocking)
    }

    fn guess(
        surveys: &[LayerSurvey],
        (stated, marks, has_costs): (Vec<String>, &[&String], bool),
        area: usize,
        inquiry: &mut Inquiry,
    ) -> Self {
        let pick = |is_wanted: &dyn Fn(&LayerSurvey) -> bool| {
            surveys.iter().map(is_wanted).collect::<Vec<_>>()
        };
        let is_sparse =
            |survey: &LayerSurvey| survey.is_tiles() && survey.tiles.values().sum::<usize>() < area;
        let is_shapes = |survey: &LayerSurvey| !survey.is_tiles() && survey.has_shapes();
        let is_solid =
            |survey: &LayerSurvey| is_sparse(survey) && survey.layer.collides == Some(true);
        let is_mask = |survey: &LayerSurvey| {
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
        let rest = || surveys.iter().filter(|it| it.is_tiles() && !is_solid(it));
        let leaves_only_ground = if surveys.iter().any(is_solid) {
            !rest().any(|it| words::is_blocking(&it.layer.name))
        } else {
            surveys.iter().any(is_shapes) && rest().all(|it| words::is_ground(&it.layer.name))
        };
        let lone = only_layer(surveys);
        let is_only = lone.is_some();
        let has_mask = surveys.iter().any(is_mask);
        let mut guess = Self { layers: pick(&|_| false), properties: stated, lone_layer: None };
        let is_sure = if !guess.properties.is_empty() {
            is_only || surveys.iter().all(|it| is_solid(it) || !is_mask(it))
        } else if has_mask || is_only && !has_costs && surveys.iter().any(is_sparse) {
            guess.layers = pick(&|it| is_mask(it) || is_only && it.is_tiles());
            guess.lone_layer = lone.filter(|&place| !surveys[place].is_wall());
            true
        } else if surveys.iter().any(is_drawn_round_walls)
            || leaves_only_ground
            || has_costs && is_only
        {
            true
        } else if !inquiry.answers.legend.is_empty() {
            guess.layers = pick(&|it| is_only && it.is_tiles());
            true
        } else {
            guess.layers = pick(&|it| is_sparse(it) && words::is_blocking(&it.layer.name));
            if !guess.layers.contains(&true) {
                guess.properties = marks
                    .iter()
                    .filter(|mark| words::is_blocking(mark))
                    .map(|&mark| mark.clone())
                    .collect();
            }
            let is_blind = !guess.layers.contains(&true) && guess.properties.is_empty();
            if is_blind {
                guess.layers = pick(&|it| {
                    it.is_tiles() && (is_only || is_sparse(it) && !words::is_ground(&it.layer.name))
                });
            }
            // The legend asks about the tiles of a single full layer.
            is_blind && is_only
        };
        for (is_chosen, survey) in guess.layers.iter_mut().zip(surveys) {
            *is_chosen |= is_shapes(survey) || is_solid(survey);
        }
        if !is_sure {
            let layers =
                all_quoted(surveys.iter().filter(|it| it.is_offered()).map(|it| &it.layer.path));
            let (properties, flag) = match marks {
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
            let offers = layers().map(|(it, &is_chosen)| {
                offer(&it.layer.path, if it.is_tiles() { "" } else { " (objects)" }, is_chosen)
            });
            let label =
                if self.properties.is_empty() { "Layers that block" } else { "Only on the layers" };
            inquiry.offer(label, Input::Many { key: "layer".into(), offers: offers.collect() });
        }
        let whole = layers().filter(|(it, is_chosen)| {
            **is_chosen
                && (!it.is_tiles() || self.properties.is_empty() || it.layer.collides == Some(true))
        });
        let is_plain =
            layers().count() == 1 && self.properties.iter().all(|name| name == "collides");
        let sources = [
            ("tiles with", all_quoted(&self.properties)),
            ("what is on", all_quoted(whole.map(|(it, _)| &it.layer.path))),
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
fn named(surveys: &[LayerSurvey], names: &[String]) -> Result<Vec<bool>> {
    let all = all_quoted(surveys.iter().map(|survey| &survey.layer.path));
    let mut chosen = vec![false; surveys.len()];
    for name in names {
        let places = |field: fn(&LayerSurvey) -> String| {
            (0..surveys.len()).filter(|&place| field(&surveys[place]) == *name).collect::<Vec<_>>()
        };
        let by_path = places(|it| it.layer.path.clone());
        let by_name = places(|it| it.layer.name.clone());
        match (by_path.len(), by_name.len()) {
            (0, 0) => return Err(error!("there is no layer {}, only {all}", quoted(name))),
            (0, 2..) => {
                return Err(error!(
                    "several layers are called {}: give a whole name, of {all}",
                    quoted(name)
                ));
            }
            (0, _) => chosen[by_name[0]] = true,
            _ => by_path.into_iter().for_each(|place| chosen[place] = true),
        }
    }
    Ok(chosen)
}
