//! Boards as files that other programs read.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use crate::board::{Board, FLOOR, Point, WALL};
use crate::error::{Result, error};
use crate::options::Choice;
use crate::scene::{END_KEYS, Scene};
use crate::work::pause;

/// Writes a board with `separator` between its cells, or says what `format` cannot hold.
pub async fn symbols(
    board: &Board,
    format: &str,
    separator: &str,
    highest_cost: u8,
) -> Result<String> {
    let refusal = |what: String| Err(error!("{format} cannot hold {what}: save it as JSON"));
    if board.is_goal(board.start()) {
        return refusal("a start and a goal on the same cell".into());
    }
    let mut text = String::new();
    for point in board.size().points() {
        let end = (point == board.start()).then_some('S').or(board.is_goal(point).then_some('G'));
        match (board.grid.at(point), end) {
            (FLOOR, Some(letter)) => text.push(letter),
            (cost, Some(letter)) => return refusal(format!("the cost {cost} under {letter}")),
            (WALL, None) => text.push('#'),
            (FLOOR, None) => text.push('.'),
            (cost, None) if cost <= highest_cost => text += &cost.to_string(),
            (cost, None) => return refusal(format!("the cost {cost} at {point}")),
        }
        // A table of one column still needs a separator, to be known for one.
        if point.x + 1 < board.width() || board.width() == 1 {
            text += separator;
        }
        if point.x + 1 == board.width() {
            text.push('\n');
            pause().await;
        }
    }
    Ok(text)
}

/// A Moving AI map. The board must have no costs.
pub fn moving_ai(board: &Board) -> String {
    let mut text =
        format!("type octile\nheight {}\nwidth {}\nmap\n", board.height(), board.width());
    for row in board.grid.rows() {
        text.extend(row.iter().map(|&value| if value == WALL { '@' } else { '.' }).chain(['\n']));
    }
    text
}

const ALWAYS_JSON: &str = "numbers and strings are JSON";

/// A value that stays on one line, however the rest is laid out.
fn one_line(value: impl Serialize) -> Box<RawValue> {
    to_raw_value(&value).expect(ALWAYS_JSON)
}

pub async fn scene(scene: &Scene) -> String {
    #[derive(Serialize)]
    struct File {
        format: &'static str,
        version: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        shape: Option<&'static str>,
        start: Box<RawValue>,
        #[serde(skip_serializing_if = "Option::is_none")]
        goal: Option<Box<RawValue>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        goals: Option<Box<RawValue>>,
        settings: BTreeMap<String, String>,
        cells: Vec<Box<RawValue>>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        doors: Vec<Box<RawValue>>,
    }

    // Collecting into a map would add a copy of the sort to the download.
    let mut settings = BTreeMap::new();
    settings.extend(scene.pairs().into_iter().filter(|(key, _)| !END_KEYS.contains(&key.as_str())));
    let pair = |point: &Point| [point.x, point.y];
    let (goal, goals) = match scene.board.goals() {
        [only] => (Some(one_line(pair(only))), None),
        all => (None, Some(one_line(all.iter().map(pair).collect::<Vec<_>>()))),
    };
    let grid = &scene.board.grid;
    let mut file = File {
        format: "mazelab",
        version: scene.version(),
        shape: grid.lattice().map(|lattice| lattice.tiling.id()),
        start: one_line(pair(&scene.board.start())),
        goal,
        goals,
        settings,
        cells: Vec::new(),
        doors: Vec::new(),
    };
    for y in 0..grid.size().height() {
        let row = (0..grid.size().width()).map(|x| grid.layout().cell(Point::new(x, y)));
        let value = |cell| grid.is_inside(cell).then(|| grid.get(cell));
        file.cells.push(one_line(row.clone().map(value).collect::<Vec<_>>()));
        if file.shape.is_some() {
            file.doors.push(one_line(row.map(|cell| grid.doors(cell).0).collect::<Vec<_>>()));
        }
        pause().await;
    }
    serde_json::to_string_pretty(&file).expect(ALWAYS_JSON) + "\n"
}

/// Rectangles that make up the walls, each as `[x, y, width, height]`. Equal runs that lie one
/// above the other are joined.
fn wall_rectangles(board: &Board) -> Vec<[u32; 4]> {
    let mut rectangles: Vec<[u32; 4]> = Vec::new();
    // For each column, the index of the latest rectangle whose left side is there.
    let mut latest: Vec<Option<usize>> = vec![None; board.width() as usize];
    for (y, row) in (0..).zip(board.grid.rows()) {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            let width = run.len() as u32;
            if run[0] == WALL {
                if let Some(index) = latest[x as usize]
                    && let [_, top, width_above, height] = &mut rectangles[index]
                    && *top + *height == y
                    && *width_above == width
                {
                    *height += 1;
                } else {
                    latest[x as usize] = Some(rectangles.len());
                    rectangles.push([x, y, width, 1]);
                }
            }
            x += width;
        }
    }
    rectangles
}

/// A Tiled map, as JSON. The board must have no costs.
///
/// An engine takes the walls from the layer of tiles. Tiled itself reads no image from inside a JSON
/// map and would cross out each tile, so there that layer is hidden, and the walls show as shapes.
pub fn tiled(board: &Board) -> String {
    /// The side of a tile, in pixels.
    const TILE: u32 = 16;
    /// A PNG of one tile in the colour of a wall, so that the map needs no other file.
    const WALL_TILE: &str = "data:image/png;base64,\
        iVBORw0KGgoAAAANSUhEUgAAABAAAAAQAQMAAAAlPW0iAAAAA1BMVEUrMUAj\
        49L5AAAADElEQVR42mNgIA0AAAAwAAEodEl9AAAAAElFTkSuQmCC";

    /// More shapes would make Tiled too slow, so a map with more shows only its tiles.
    const MOST_SHAPES: usize = 50_000;

    // The tiles stay bytes: as a `Value`, each would take 32 bytes or more.
    #[derive(Serialize)]
    struct Walls {
        #[serde(flatten)]
        other_fields: Value,
        data: Vec<u8>,
    }

    #[derive(Serialize)]
    struct TiledFile {
        #[serde(flatten)]
        other_fields: Value,
        layers: (Walls, Value, Value),
    }

    let (width, height) = (board.width(), board.height());
    let object = |id: u32, name: &str, point: Point| {
        let [x, y] = [point.x, point.y].map(|at| at * TILE + TILE / 2);
        json!({
            "id": id, "name": name, "type": "", "point": true, "x": x, "y": y,
            "width": 0, "height": 0, "rotation": 0, "visible": true,
        })
    };
    let mut rectangles = wall_rectangles(board);
    let has_shapes = rectangles.len() <= MOST_SHAPES;
    if !has_shapes {
        rectangles.clear();
    }
    let walls = Walls {
        other_fields: json!({
            "id": 1, "type": "tilelayer", "name": "walls", "width": width, "height": height,
            "x": 0, "y": 0, "opacity": 1, "visible": !has_shapes,
        }),
        data: board.grid.rows().flatten().map(|&value| u8::from(value == WALL)).collect(),
    };
    let goals = (2..).zip(board.goals()).map(|(id, &goal)| object(id, "goal", goal));
    let objects: Vec<_> = std::iter::once(object(1, "start", board.start())).chain(goals).collect();
    let ends = json!({
        "id": 2, "type": "objectgroup", "name": "ends", "draworder": "topdown",
        "x": 0, "y": 0, "opacity": 1, "visible": true,
        "objects": objects,
    });
    let shape = |(id, rectangle): (usize, &[u32; 4])| {
        let [x, y, width, height] = rectangle.map(|cells| cells * TILE);
        json!({
            "id": id, "name": "", "type": "", "x": x, "y": y, "width": width, "height": height,
            "rotation": 0, "visible": true,
        })
    };
    let shapes = json!({
        "id": 3, "type": "objectgroup", "name": "wall shapes", "draworder": "topdown",
        "x": 0, "y": 0, "opacity": 1, "visible": true, "locked": true, "color": "#2b3140",
        "objects": (objects.len() + 1..).zip(&rectangles).map(shape).collect::<Vec<_>>(),
    });
    let other_fields = json!({
        "type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down",
        "infinite": false, "width": width, "height": height, "tilewidth": TILE, "tileheight": TILE,
        "nextlayerid": 4, "nextobjectid": objects.len() + rectangles.len() + 1,
        "tilesets": [{
            "firstgid": 1, "name": "walls", "tilewidth": TILE, "tileheight": TILE,
            "tilecount": 1, "columns": 1, "margin": 0, "spacing": 0,
            "image": WALL_TILE, "imagewidth": TILE, "imageheight": TILE,
            "tiles": [{ "id": 0, "properties": [{ "name": "collides", "type": "bool", "value": true }] }],
        }],
    });
    serde_json::to_string(&TiledFile { other_fields, layers: (walls, ends, shapes) })
        .expect(ALWAYS_JSON)
        + "\n"
}
