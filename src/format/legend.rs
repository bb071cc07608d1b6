//! From a table of symbols to cells. The user's legend wins over whatever a file's kind suggests.

use super::conventions::usual;
use super::inquiry::{Inquiry, listed};
use super::report::{Doubt, Meaning, Symbol};
use super::table::Table;
use crate::board::{Goals, Grid, Lattice, Point};
use crate::error::{Result, error, quoted};

const FLAG: &str = "--legend SYMBOL=MEANING, where a meaning is wall, floor, start, goal or a cost";
/// Beside the legend, whose rows name each unclear symbol, more than these are only counted.
const MOST_NAMED: usize = 5;

/// Cells, with the ends that their file marks.
pub struct Marked {
    pub grid: Grid,
    pub start: Option<Point>,
    pub goals: Option<Goals>,
}

fn described(Symbol { name, count, line, .. }: &Symbol) -> String {
    match (count, line) {
        (1, 0) => format!("{} (once)", quoted(name)),
        (1, _) => format!("{} (on line {line})", quoted(name)),
        (_, 0) => format!("{} ({count} cells)", quoted(name)),
        _ => format!("{} ({count} cells, from line {line})", quoted(name)),
    }
}

/// Gives each symbol that the user has named its meaning.
pub fn take_answers(table: &mut Table, inquiry: &Inquiry) {
    for symbol in &mut table.symbols {
        if let Some(&meaning) = inquiry.answers.legend.get(&symbol.name) {
            symbol.meaning = meaning;
            symbol.is_sure = true;
        }
    }
}

/// Makes a symbol unclear if the user's legend gives its meaning to another: `G` beside `E=goal`, or
/// `.` beside `#=floor` when that leaves no wall.
fn doubt_overruled_conventions(table: &mut Table, inquiry: &Inquiry) {
    let is_named = |symbol: &Symbol| inquiry.answers.legend.contains_key(&symbol.name);
    let is_rival = |symbol: &&Symbol| match (symbol.meaning, usual(&symbol.name)) {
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
    take_answers(table, inquiry);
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
                .then(|| clause(format!("{} symbols", unclear.len()))),
            text: clause(listed(unclear.into_iter().map(described))),
            flags: FLAG.into(),
        });
    }
    inquiry.report.legend.clone_from(&table.symbols);
}

/// A failure here is one that another legend could mend.
pub fn apply(table: &Table, inquiry: &Inquiry) -> Result<Marked> {
    let width = table.size.width() as usize;
    let answers = inquiry.answers;
    let meaning = |id: u16| table.symbols[usize::from(id)].meaning;
    let marked = |wanted| {
        let places = table.cells.iter().enumerate().filter(move |&(_, &id)| meaning(id) == wanted);
        places.map(move |(place, _)| Point::new((place % width) as u32, (place / width) as u32))
    };
    let too_many = |wanted, limit: &str| {
        let all = table.symbols.iter().filter(|symbol| symbol.meaning == wanted);
        error!("a board has {limit}, but the legend makes more of {}", listed(all.map(described)))
    };
    let start = match (answers.start, &marked(Meaning::Start).take(2).collect::<Vec<_>>()[..]) {
        (None, [_, _]) => return Err(too_many(Meaning::Start, "one start")),
        (given, marks) => given.or(marks.first().copied()).or(table.start),
    };
    let is_named = table.symbols.iter().any(|symbol| symbol.meaning == Meaning::Goal);
    let objects = table.goals.iter().copied().filter(|_| !is_named);
    let mut marks = marked(Meaning::Goal).chain(objects).peekable();
    let goals = match (&answers.goals, marks.peek()) {
        (None, Some(_)) => Some(Goals::new(marks).map_err(|limit| {
            if is_named { too_many(Meaning::Goal, "up to 1,000 goals") } else { limit }
        })?),
        (given, _) => given.clone(),
    };
    let grid = Grid::from_rows(table.size, |y, row| {
        for (value, &id) in row.iter_mut().zip(&table.cells[y as usize * width..]) {
            *value = meaning(id).value();
        }
    });
    let grid = match table.tiling {
        Some(tiling) => {
            Grid::shaped(Lattice::new(tiling, table.size)?).open_ground(|at| grid.at(at))
        }
        None => grid,
    };
    Ok(Marked { grid, start, goals })
}
