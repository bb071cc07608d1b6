//! Levels from the LDtk editor: an IntGrid layer, and entities for the ends.

use super::Siblings;
use super::inquiry::{Inquiry, listed};
use super::json::{Object, items};
use super::report::{Meaning, Symbol};
use super::table::{Names, Table};
use super::tiled::MOST_LAYERS;
use super::tiled::words::{self, ObjectRole};
use crate::board::Size;
use crate::error::{Result, error, quoted};

/// A project, or a level that was saved apart.
pub fn recognises(object: &Object) -> bool {
    ["jsonVersion", "layerInstances"].iter().any(|key| object.raw(key).is_some())
}

fn name(object: &Object, key: &str) -> String {
    object.text(key).unwrap_or_default().into_owned()
}

fn whole(object: &Object, key: &str) -> Result<u32> {
    name(object, key).parse().map_err(|_| error!("a layer's {key} is not a whole number"))
}

pub fn split(project: &Object, siblings: Siblings, inquiry: &mut Inquiry) -> Result<Table> {
    if project.raw("layerInstances").is_some() {
        return split_level(project, project, inquiry);
    }
    let mut levels = project.members("levels")?;
    for world in project.list("worlds")?.take(MOST_LAYERS) {
        levels.extend(world?.members("levels")?.into_iter().take(MOST_LAYERS));
    }
    let names = levels.iter().map(|(_, raw)| Ok(name(&Object::parse(raw)?, "identifier")));
    let names: Vec<_> = names.collect::<Result<_>>()?;
    if names.is_empty() {
        return Err(error!("the LDtk project has no level"));
    }
    let level = Object::parse(levels[inquiry.level(&names, 0)?].1)?;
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
    let layer = choose(&layers, inquiry)?;
    let size = Size::new(whole(layer, "__cWid")?.into(), whole(layer, "__cHei")?.into())?;
    let mut names = Names::default();
    let values = items(layer.raw("intGridCsv").unwrap_or_default()).take(size.area() + 1);
    let cells = values.map(|value| names.id(value)).collect::<Result<Vec<_>>>()?;
    if cells.len() != size.area() {
        return Err(error!("the layer's values do not fill its {size} cells"));
    }
    let mut table = Table::new(size, cells, names.symbols(), &[]);
    let aliases = value_names(project, &name(layer, "__identifier"))?;
    for symbol in &mut table.symbols {
        let alias = aliases.iter().find(|(value, _)| *value == symbol.name);
        symbol.alias = alias.map(|(_, alias)| alias.clone()).unwrap_or_default();
    }
    let painted = || table.symbols.iter().filter(|symbol| symbol.name != "0");
    let kinds = painted().count();
    // Some projects paint the floor, and leave the walls empty.
    let paints_floor =
        kinds > 0 && painted().all(|it| words::is_ground(&it.alias) && !words::is_wall(&it.alias));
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

fn choose<'a, 'b>(layers: &'a [Object<'b>], inquiry: &mut Inquiry) -> Result<&'a Object<'b>> {
    let grids: Vec<_> = layers.iter().filter(|layer| name(layer, "__type") == "IntGrid").collect();
    let names: Vec<_> = grids.iter().map(|layer| name(layer, "__identifier")).collect();
    let all = listed(names.iter().map(|name| quoted(name)));
    inquiry.heed("layer");
    let wanted = inquiry.answers.layers.as_deref().unwrap_or_default();
    if let [_, .., last] = wanted {
        inquiry.note(format!("A level is read from one layer, so only {} counts.", quoted(last)));
    }
    let place = match wanted.last() {
        _ if names.is_empty() => return Err(error!("the level has no IntGrid layer")),
        Some(wanted) => names
            .iter()
            .position(|name| name == wanted)
            .ok_or_else(|| error!("there is no IntGrid layer {}, only {all}", quoted(wanted)))?,
        None if names.len() == 1 => 0,
        None => {
            inquiry.ask(format!("any of the layers {all} could hold the walls"), "--layer NAME");
            names.iter().position(|name| words::is_blocking(name)).unwrap_or(0)
        }
    };
    if names.len() > 1 {
        let values = names.iter().map(|name| (name.clone(), name.clone()));
        inquiry.offer_one(("layer", "Layer"), values, &names[place]);
    }
    Ok(grids[place])
}

/// The names that a project gives to the values of a layer.
fn value_names(project: &Object, layer: &str) -> Result<Vec<(String, String)>> {
    for definition in Object::parse(project.raw("defs").unwrap_or("{}"))?.list("layers")? {
        let definition = definition?;
        if name(&definition, "identifier") == layer {
            let pair = |value: Object| (name(&value, "value"), name(&value, "identifier"));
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
    let cell = f64::from(whole(walls, "__gridSize").unwrap_or(1).max(1));
    let offset = |layer: &Object| {
        ["__pxTotalOffsetX", "__pxTotalOffsetY"].map(|key| name(layer, key).parse().unwrap_or(0.0))
    };
    let mut ends = words::Ends::default();
    for layer in layers {
        // An entity layer may have a grid of another size.
        let scale = whole(layer, "__gridSize").map_or(1.0, |own| f64::from(own) / cell);
        let [across, down]: [f64; 2] =
            [0, 1].map(|axis| (offset(layer)[axis] - offset(walls)[axis]) / cell);
        for entity in layer.list("entityInstances")? {
            let entity = entity?;
            let place = items(entity.raw("__grid").unwrap_or_default()).map(str::parse::<f64>);
            if let (Some(role), [Ok(x), Ok(y)]) = (
                ObjectRole::of(&name(&entity, "__identifier")),
                &place.take(2).collect::<Vec<_>>()[..],
            ) {
                ends.add(role, [(x + 0.5) * scale + across, (y + 0.5) * scale + down]);
            }
        }
    }
    ends.place(table, inquiry)
}
