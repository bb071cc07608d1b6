//! Levels from the LDtk editor: an IntGrid layer, and entities for the ends.

use super::inquiry::{Inquiry, listed};
use super::json::{Object, items};
use super::report::{Meaning, Symbol};
use super::source::Siblings;
use super::table::{SymbolInterner, Table};
use super::tiled::markers::{EndMarkers, EndRole};
use super::tiled::{MOST_LAYERS, words};
use crate::board::Size;
use crate::error::{Result, error, quoted};

/// Whether an object is an LDtk project, or a level that was saved in a file of its own.
pub fn recognises(object: &Object) -> bool {
    ["jsonVersion", "layerInstances"].iter().any(|key| object.raw(key).is_some())
}

fn text_field(object: &Object, key: &str) -> String {
    object.text(key).unwrap_or_default().into_owned()
}

fn whole_field(object: &Object, key: &str) -> Result<u32> {
    text_field(object, key).parse().map_err(|_| error!("a layer's {key} is not a whole number"))
}

pub fn split(project: &Object, siblings: Siblings, inquiry: &mut Inquiry) -> Result<Table> {
    if project.raw("layerInstances").is_some() {
        return split_level(project, project, inquiry);
    }
    let mut levels = project.members("levels")?;
    for world in project.list("worlds")?.take(MOST_LAYERS) {
        levels.extend(world?.members("levels")?.into_iter().take(MOST_LAYERS));
    }
    let names = levels.iter().map(|(_, raw)| Ok(text_field(&Object::parse(raw)?, "identifier")));
    let names: Vec<_> = names.collect::<Result<_>>()?;
    if names.is_empty() {
        return Err(error!("the LDtk project has no level"));
    }
    let level = Object::parse(levels[inquiry.choose_board(&names, 0)?].1)?;
    let Some(path) = level.text("externalRelPath") else {
        return split_level(project, &level, inquiry);
    };
    let text = siblings(&path)
        .ok_or_else(|| error!("the level is in {}, which must come with it", quoted(&path)))?;
    split_level(project, &Object::parse(&text)?, inquiry)
}

fn split_level(project: &Object, level: &Object, inquiry: &mut Inquiry) -> Result<Table> {
    let layers = level.list("layerInstances")?.take(MOST_LAYERS + 1).collect::<Result<Vec<_>>>()?;
    if layers.len() > MOST_LAYERS {
        return Err(error!("the level has more than the limit of {MOST_LAYERS} layers"));
    }
    let layer = choose_wall_layer(&layers, inquiry)?;
    let size =
        Size::new(whole_field(layer, "__cWid")?.into(), whole_field(layer, "__cHei")?.into())?;
    let mut names = SymbolInterner::default();
    let values = items(layer.raw("intGridCsv").unwrap_or_default()).take(size.area() + 1);
    let cells = values.map(|value| names.intern(value)).collect::<Result<Vec<_>>>()?;
    if cells.len() != size.area() {
        return Err(error!("the layer's values do not fill its {size} cells"));
    }
    let mut table = Table::new(size, cells, names.symbols(), &[]);
    let aliases = value_names(project, &text_field(layer, "__identifier"))?;
    for symbol in &mut table.symbols {
        let alias = aliases.iter().find(|(value, _)| *value == symbol.name);
        symbol.alias = alias.map(|(_, alias)| alias.clone()).unwrap_or_default();
    }
    let painted = || table.symbols.iter().filter(|symbol| symbol.name != "0");
    let kinds = painted().count();
    // Some projects paint the floor, and leave the walls empty.
    let is_ground =
        |symbol: &Symbol| words::is_ground(&symbol.alias) && !words::is_wall(&symbol.alias);
    let paints_floor = kinds > 0 && painted().all(is_ground);
    for symbol in &mut table.symbols {
        (symbol.meaning, symbol.is_sure) = match symbol.name.as_str() {
            "0" if paints_floor => (Meaning::Wall, false),
            "0" => (Meaning::Floor, true),
            _ if words::is_wall(&symbol.alias) => (Meaning::Wall, true),
            _ if words::is_ground(&symbol.alias) => (Meaning::Floor, false),
            _ => (Meaning::Wall, kinds == 1),
        };
    }
    let is_guess =
        |symbol: &&Symbol| symbol.name != "0" && symbol.is_sure && !words::is_wall(&symbol.alias);
    if let Some(Symbol { name, .. }) = table.symbols.iter().find(is_guess)
        && !inquiry.answers.legend.contains_key(name)
    {
        inquiry.assume(
            format!("the value {name} could be wall, or floor"),
            format!("--legend {name}=wall, or --legend {name}=floor --legend 0=wall"),
        );
    }
    place_ends(&mut table, &layers, layer, inquiry)?;
    Ok(table)
}

/// Decides which IntGrid layer holds the walls.
fn choose_wall_layer<'a, 'b>(
    layers: &'a [Object<'b>],
    inquiry: &mut Inquiry,
) -> Result<&'a Object<'b>> {
    let grids: Vec<_> =
        layers.iter().filter(|layer| text_field(layer, "__type") == "IntGrid").collect();
    let names: Vec<_> = grids.iter().map(|layer| text_field(layer, "__identifier")).collect();
    let all = listed(names.iter().map(|name| quoted(name)));
    inquiry.mark_used("layer");
    let requested = inquiry.answers.layers.as_deref().unwrap_or_default();
    if let [_, .., last] = requested {
        inquiry.note(format!("A level is read from one layer, so only {} counts.", quoted(last)));
    }
    let index = match requested.last() {
        _ if names.is_empty() => return Err(error!("the level has no IntGrid layer")),
        Some(requested) => names
            .iter()
            .position(|name| name == requested)
            .ok_or_else(|| error!("there is no IntGrid layer {}, only {all}", quoted(requested)))?,
        None if names.len() == 1 => 0,
        None => {
            inquiry.ask(format!("any of the layers {all} could hold the walls"), "--layer NAME");
            names.iter().position(|name| words::is_blocking(name)).unwrap_or(0)
        }
    };
    if names.len() > 1 {
        let values = names.iter().map(|name| (name.clone(), name.clone()));
        inquiry.offer_one("layer", "Layer", values, &names[index]);
    }
    Ok(grids[index])
}

/// The names that a project gives to the values of a layer.
fn value_names(project: &Object, layer: &str) -> Result<Vec<(String, String)>> {
    for definition in Object::parse(project.raw("defs").unwrap_or("{}"))?.list("layers")? {
        let definition = definition?;
        if text_field(&definition, "identifier") == layer {
            let pair =
                |value: Object| (text_field(&value, "value"), text_field(&value, "identifier"));
            let values = definition.list("intGridValues")?.take(MOST_LAYERS);
            return values.map(|value| value.map(pair)).collect();
        }
    }
    Ok(Vec::new())
}

fn place_ends(
    table: &mut Table,
    layers: &[Object],
    walls: &Object,
    inquiry: &mut Inquiry,
) -> Result<()> {
    let cell_pixels = f64::from(whole_field(walls, "__gridSize").unwrap_or(1).max(1));
    let offset = |layer: &Object| {
        ["__pxTotalOffsetX", "__pxTotalOffsetY"]
            .map(|key| text_field(layer, key).parse().unwrap_or(0.0))
    };
    let mut ends = EndMarkers::default();
    for layer in layers {
        // An entity layer may have a grid of another size.
        let scale =
            whole_field(layer, "__gridSize").map_or(1.0, |pixels| f64::from(pixels) / cell_pixels);
        let [across, down]: [f64; 2] =
            [0, 1].map(|axis| (offset(layer)[axis] - offset(walls)[axis]) / cell_pixels);
        for entity in layer.list("entityInstances")? {
            let entity = entity?;
            let Some(role) = EndRole::from_name(&text_field(&entity, "__identifier")) else {
                continue;
            };
            let mut position =
                items(entity.raw("__grid").unwrap_or_default()).map(str::parse::<f64>);
            if let (Some(Ok(x)), Some(Ok(y))) = (position.next(), position.next()) {
                ends.add(role, [(x + 0.5) * scale + across, (y + 0.5) * scale + down]);
            }
        }
    }
    ends.place_on(table, inquiry)
}
