//! A board and its settings as a program that makes the same search with one of the libraries.

use std::fmt::Write;

use crate::board::{Board, Grid, Point};
use crate::error::{Result, error};
use crate::library::HexLayout;
use crate::options::{Choice, OptionTable};
use crate::search::{OptionKey, Settings, SolverKind};

/// A larger board would make a program too large for editors and compilers.
const MOST_CELLS: usize = 1_100_000;

const LEGEND: &str = "// 0 is a wall, and any other number is the cost of entering the cell.";

/// The board's cells as source code, a line for each row. Fails if the program could not run.
fn cell_rows(board: &Board, settings: &Settings, indent: &str) -> Result<String> {
    settings.check(board)?;
    if board.size().area() > MOST_CELLS {
        return Err(error!(
            "code holds up to 1.1 million cells (1025 × 1025 fits): save this board as a file, and \
             let the program read that"
        ));
    }
    if has_walls_between_rooms(&board.grid) {
        return Err(error!(
            "code holds hexagons that are each floor or wall, as in caves and terrain, but this board \
             has thin walls between them"
        ));
    }
    let mut text = String::new();
    for row in board.grid.rows() {
        text += indent;
        for &cell in row {
            if cell > 9 {
                text.push(char::from(b'0' + cell / 10));
            }
            text.extend([char::from(b'0' + cell % 10), ',']);
        }
        text.push('\n');
    }
    Ok(text)
}

fn has_walls_between_rooms(grid: &Grid) -> bool {
    let has_wall = |room| {
        let mut open_neighbours = grid.neighbours(room).filter(|&(_, next)| grid.is_open(next));
        open_neighbours.any(|(side, _)| !grid.doors(room).contains(side))
    };
    grid.lattice().is_some() && grid.cells_inside().filter(|&room| grid.is_open(room)).any(has_wall)
}

fn hex_layout(board: &Board) -> Option<HexLayout> {
    HexLayout::find(board.grid.lattice()?.tiling.id())
}

fn point_list(points: &[Point], write: fn(&Point) -> String) -> String {
    points.iter().map(write).collect::<Vec<_>>().join(", ")
}

/// The options that differ from their defaults, except the time limit: a library has no clock.
fn changed_options(settings: &Settings) -> impl Iterator<Item = OptionKey> {
    let is_changed = |&key: &OptionKey| settings.takes(key) && !settings.options.is_default(key);
    OptionKey::ALL.iter().copied().filter(is_changed).filter(|&key| key != OptionKey::TimeLimit)
}

fn is_flow_field(settings: &Settings) -> bool {
    settings.solver.kind == SolverKind::Flow
}

pub fn javascript(board: &Board, settings: &Settings) -> Result<String> {
    let option = |key: OptionKey| match key {
        OptionKey::Bidirectional | OptionKey::Nearest | OptionKey::Straight => {
            format!("{}: true", key.id())
        }
        OptionKey::Weight | OptionKey::Unit | OptionKey::Budget => {
            format!("{}: {}", key.id(), settings.options.write(key))
        }
        _ => format!("{}: \"{}\"", key.id(), settings.options.write(key)),
    };
    let solver = (!is_flow_field(settings)).then(|| format!("solver: \"{}\"", settings.solver.id));
    // `flowField` does not take `nearest`, so only the query that finds its targets is given it.
    // Nor does it take `straight`, which changes no cost.
    let is_taken = |&key: &OptionKey| {
        !matches!(key, OptionKey::Nearest | OptionKey::Straight) || !is_flow_field(settings)
    };
    let changes = changed_options(settings).filter(is_taken).map(option);
    let options: Vec<_> = solver.into_iter().chain(changes).collect();
    let options =
        if options.is_empty() { "{}".into() } else { format!("{{ {} }}", options.join(", ")) };
    let pair = |Point { x, y }: &Point| format!("[{x}, {y}]");
    let field = if !is_flow_field(settings) {
        ""
    } else if settings.options.nearest {
        "// If no goal can be reached, the field leads to the nearest cell that can.
const route = grid.findPath(start, goals, { ...options, nearest: true });
const targets = route && !route.reachesGoal ? [[...route.points.slice(-2)]] : goals;
const { distances, directions } = grid.flowField(targets, options);
"
    } else {
        "const { distances, directions } = grid.flowField(goals, options);\n"
    };
    let search = if is_flow_field(settings) {
        "const cell = start[1] * grid.width + start[0];
if (distances[cell] === Infinity) console.log(\"no path\");
else console.log(`cost ${distances[cell]}, first by`, directions.slice(2 * cell, 2 * cell + 2));"
    } else {
        "const route = grid.findPath(start, goals, options);
if (route === null) console.log(\"no path\");
else console.log(`cost ${route.cost}, by`, route.points);"
    };
    let falls_short = if settings.options.nearest {
        "\nif (route && !route.reachesGoal) console.log(\"that ends short of the goal, as near as it can get\");"
    } else {
        ""
    };
    let shape = hex_layout(board).map(|layout| format!(", {{ shape: \"{}\" }}", layout.id()));
    let shape = shape.unwrap_or_default();
    Ok(format!(
        "// For Node, save this as a .mjs file.
import init, {{ Grid }} from \"mazelab\";

await init();

{LEGEND}
const grid = new Grid({}, {}, new Uint8Array([
{}]){shape});
const start = {};
const goals = [{}];
const options = {options};

{field}{search}{falls_short}
",
        board.width(),
        board.height(),
        cell_rows(board, settings, "  ")?,
        pair(&board.start()),
        point_list(board.goals(), pair),
    ))
}

/// The statements that make the settings, and the types that they name.
fn rust_settings(settings: &Settings) -> (String, Vec<&'static str>) {
    let options = settings.options;
    let mut types = Vec::new();
    let mut text = String::new();
    let mut enum_argument = |name, variant: &dyn std::fmt::Debug| {
        types.push(name);
        format!("{name}::{variant:?})")
    };
    if !is_flow_field(settings) {
        text = format!(
            "\n        .with_solver({}",
            enum_argument("SolverKind", &settings.solver.kind)
        );
    }
    for key in changed_options(settings) {
        let arguments = match key {
            OptionKey::Heuristic => enum_argument("Heuristic", &options.heuristic),
            OptionKey::Diagonal => enum_argument("Diagonal", &options.diagonal),
            OptionKey::Ties => enum_argument("Ties", &options.ties),
            OptionKey::Bidirectional | OptionKey::Nearest | OptionKey::Straight => "true)".into(),
            OptionKey::Budget => {
                let cost = options.write(key);
                format!("{cost}{})?", if cost.contains('.') { "" } else { ".0" })
            }
            OptionKey::Weight => format!("{:.2})?", f64::from(options.weight.0) / 100.0),
            OptionKey::Unit => format!("{})?", options.unit.0),
            OptionKey::Order | OptionKey::TimeLimit => continue,
        };
        // Writing to a string cannot fail.
        let _ = write!(text, "\n        .with_{}({arguments}", key.id());
    }
    let text = if changed_options(settings).any(|key| key == OptionKey::Order) {
        let order = options.write(OptionKey::Order);
        format!(
            "let mut settings = Settings::default(){text};\n    settings.set(\"order\", \"{order}\")?;"
        )
    } else {
        format!("let settings = Settings::default(){text};")
    };
    (text, types)
}

pub fn rust(board: &Board, settings: &Settings) -> Result<String> {
    let (statements, mut used) = rust_settings(settings);
    let (constructor, layout) = match hex_layout(board) {
        None => ("from_cells", String::new()),
        Some(layout) => {
            used.push("HexLayout");
            ("from_hexagons", format!(", HexLayout::{layout:?}"))
        }
    };
    let types = [
        "Board",
        "Diagonal",
        "Heuristic",
        "HexLayout",
        "Point",
        "Searcher",
        "Settings",
        "SolverKind",
        "Ties",
    ];
    let is_used = |name: &&str| {
        used.contains(name) || ["Board", "Point", "Searcher", "Settings"].contains(name)
    };
    let point = |Point { x, y }: &Point| format!("Point::new({x}, {y})");
    let targets = if is_flow_field(settings) && settings.options.nearest {
        "// If no goal can be reached, the field leads to the nearest cell that can.
    let goals = match searcher.route(&board, start, &goals, &settings)? {
        Some(path) if !path.reaches_goal => vec![path.points[path.points.len() - 1]],
        _ => goals.to_vec(),
    };
    "
    } else {
        ""
    };
    let search = if is_flow_field(settings) {
        "let field = searcher.flow_field(&board, &goals, &settings)?;
    match field.distance(start) {
        Some(cost) => println!(\"cost {cost}, first to {:?}\", field.next(start)),"
    } else if settings.options.nearest {
        "match searcher.route(&board, start, &goals, &settings)? {
        Some(path) if path.reaches_goal => println!(\"cost {}, by {:?}\", path.cost, path.points),
        Some(path) => println!(\"cost {}, to the nearest cell, by {:?}\", path.cost, path.points),"
    } else {
        "match searcher.route(&board, start, &goals, &settings)? {
        Some(path) => println!(\"cost {}, by {:?}\", path.cost, path.points),"
    };
    Ok(format!(
        "use mazelab::{{{}}};

{LEGEND}
#[rustfmt::skip]
const CELLS: &[u8] = &[
{}];

fn main() -> Result<(), mazelab::Error> {{
    let board = Board::{constructor}({}, {}, CELLS{layout})?;
    let start = {};
    let goals = [{}];
    {statements}

    let mut searcher = Searcher::default();
    {targets}{search}
        None => println!(\"no path\"),
    }}
    Ok(())
}}
",
        types.into_iter().filter(is_used).collect::<Vec<_>>().join(", "),
        cell_rows(board, settings, "    ")?,
        board.width(),
        board.height(),
        point(&board.start()),
        point_list(board.goals(), point),
    ))
}
