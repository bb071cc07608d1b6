//! From a table of symbols to cells. The user's legend wins over whatever a file's kind suggests.

use super::conventions::usual_meaning;
use super::inquiry::{Inquiry, listed};
use super::report::{Doubt, Meaning, Symbol};
use super::table::Table;
use crate::board::{Goals, Grid, Lattice, Point};
use crate::error::{Result, error, quoted};
use crate::figures;

const FLAG: &str = "--legend SYMBOL=MEANING, where a meaning is wall, floor, start, goal or a cost";
/// With more unclear symbols than this, the brief question only counts them: the legend lists them.
const MOST_NAMED: usize = 5;

/// Cells, with the ends that their file marks.
pub struct MarkedGrid {
    pub grid: Grid,
    pub start: Option<Point>,
    pub goals: Option<Goals>,
}

fn described(Symbol { name, count, line, .. }: &Symbol) -> String {
    let cells = figures::count((*count).into(), "cell");
    match (count, line) {
        (1, 0) => format!("{} (once)", quoted(name)),
        (1, _) => format!("{} (on line {line})", quoted(name)),
        (_, 0) => format!("{} ({cells})", quoted(name)),
        _ => format!("{} ({cells}, from line {line})", quoted(name)),
    }
}

/// Makes a symbol unclear if the user's legend gives its meaning to another: `G` beside `E=goal`, or
/// `.` beside `#=floor` when that leaves no wall.
fn doubt_overruled_conventions(table: &mut Table, inquiry: &Inquiry) {
    let is_named = |symbol: &Symbol| inquiry.answers.legend.contains_key(&symbol.name);
    let is_rival = |symbol: &&Symbol| match (symbol.meaning, usual_meaning(&symbol.name)) {
        (Meaning::Start | Meaning::Goal, _) => true,
        (Meaning::Floor, Some(Meaning::Wall)) => !table.has(Meaning::Wall),
        (Meaning::Wall, Some(Meaning::Floor)) => !table.has(Meaning::Floor),
        _ => false,
    };
    let rivals = table.symbols.iter().filter(|symbol| is_named(symbol)).filter(is_rival);
    let taken: Vec<_> = rivals.map(|symbol| symbol.meaning).collect();
    for symbol in &mut table.symbols {
        if !is_named(symbol) && taken.contains(&symbol.meaning) {
            symbol.is_sure = false;
            // There can be no second start.
            if symbol.meaning == Meaning::Start {
                symbol.meaning = Meaning::Floor;
            }
        }
    }
}

/// Settles each symbol that the user has named, and asks about those still unclear.
pub fn settle(table: &mut Table, inquiry: &mut Inquiry) {
    inquiry.answers.apply_legend(&mut table.symbols);
    doubt_overruled_conventions(table, inquiry);
    let legend = &inquiry.answers.legend;
    let is_unused = |name: &&String| table.symbols.iter().all(|symbol| symbol.name != **name);
    let unused = listed(legend.keys().filter(is_unused).map(|name| quoted(name)));
    if !unused.is_empty() {
        inquiry.note(format!("The legend names {unused}, which no cell shows."));
    }
    let unclear: Vec<_> = table.symbols.iter().filter(|symbol| !symbol.is_sure).collect();
    if !unclear.is_empty() {
        let clause = |subject| format!("the meaning of {subject} is unclear");
        inquiry.report.doubts.push(Doubt {
            brief: (unclear.len() > MOST_NAMED)
                .then(|| clause(figures::count(unclear.len() as u64, "symbol"))),
            text: clause(listed(unclear.into_iter().map(described))),
            flags: FLAG.into(),
        });
    }
    inquiry.report.legend.clone_from(&table.symbols);
}

/// Turns the table into cells. Any failure is one that another legend could mend.
pub fn apply(table: &Table, inquiry: &Inquiry) -> Result<MarkedGrid> {
    let width = table.size.width() as usize;
    let answers = inquiry.answers;
    let meaning = |id: u16| table.symbols[usize::from(id)].meaning;
    let cells_meaning = |target| {
        let cells = table.cells.iter().enumerate().filter(move |&(_, &id)| meaning(id) == target);
        cells.map(move |(index, _)| Point::new((index % width) as u32, (index / width) as u32))
    };
    let too_many = |target, limit: &str| {
        let all = table.symbols.iter().filter(|symbol| symbol.meaning == target);
        error!("a board has {limit}, but the legend makes more of {}", listed(all.map(described)))
    };
    let mut starts = cells_meaning(Meaning::Start);
    let first_start = starts.next();
    if answers.start.is_none() && starts.next().is_some() {
        return Err(too_many(Meaning::Start, "one start"));
    }
    let start = answers.start.or(first_start).or(table.start);
    let goals = if answers.goals.is_some() {
        answers.goals.clone()
    } else if table.has(Meaning::Goal) {
        let goals = Goals::new(cells_meaning(Meaning::Goal));
        Some(goals.map_err(|_| too_many(Meaning::Goal, "up to 1,000 goals"))?)
    } else if table.goals.is_empty() {
        None
    } else {
        Some(Goals::new(table.goals.iter().copied())?)
    };
    let grid = Grid::from_rows(table.size, |y, row| {
        for (value, &id) in row.iter_mut().zip(&table.cells[y as usize * width..]) {
            *value = meaning(id).value();
        }
    });
    let grid = match table.tiling {
        Some(tiling) => {
            Grid::shaped(Lattice::new(tiling, table.size)?).with_cells(|at| grid.at(at))
        }
        None => grid,
    };
    Ok(MarkedGrid { grid, start, goals })
}
