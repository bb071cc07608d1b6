//! At every part of every step, all that the inspector shows agrees with the textbook's working.

use std::collections::HashSet;

use super::textbook::{Entry, Rules, Screen};
use super::{textbook_queue, textbook_stack};
use crate::board::{Board, Point};
use crate::generate::Random;
use crate::lesson::Statement;
use crate::options::Choice;
use crate::quiz::Quiz;
use crate::scene::Part;
use crate::search::tests::all_settings;
use crate::search::{Settings, Solver};
use crate::study::{Inspector, pseudocode};
use crate::testing::{board, problem, random_board, settings};
use crate::work::{Checkpoints, Slice};

fn words(text: &str) -> Vec<&str> {
    text.split(' ').map(|word| word.trim_end_matches(['.', ',', ';', ':'])).collect()
}

/// The cells and numbers in a text. Any sum in it must be right as written, or say that it is not.
fn figures(text: &str) -> Vec<&str> {
    let words = words(text);
    let number = |index: usize| words[index].replace(',', "").parse::<f64>().unwrap();
    for plus in (0..words.len()).filter(|&index| words[index] == "+") {
        let (term, sign) = match words[plus + 2] {
            "×" => (number(plus + 1) * number(plus + 3), plus + 4),
            _ => (number(plus + 1), plus + 2),
        };
        let is_exact = (number(plus - 1) + term - number(sign + 1)).abs() < 1e-9;
        assert_eq!(words[sign], if is_exact { "=" } else { "≈" }, "{text}");
    }
    words
        .into_iter()
        .filter(|word| word.starts_with(|first: char| first.is_ascii_digit()))
        .collect()
}

/// Gives the line that is marked.
fn check_sentence(inspector: &Inspector, part: Part, screen: &Screen) -> Option<Statement> {
    let why = inspector.explain(part);
    let expected: Vec<_> = screen.says.iter().flat_map(|says| &says.figures).collect();
    assert_eq!(figures(&why.text), expected, "{}", why.text);
    for says in &screen.says {
        assert!(why.text.contains(says.words), "{:?} lacks {:?}", why.text, says.words);
    }
    let mut code = pseudocode(&inspector.settings);
    code.retain(|(statement, _)| Some(*statement) == why.line);
    match (screen.says.last(), code.as_slice()) {
        (Some(says), [(_, line)]) => {
            assert!(line.contains(says.line), "{line:?} for {:?}", why.text);
        }
        (says, lines) => {
            assert!(says.is_none() && lines.is_empty(), "{lines:?} for {:?}", why.text);
        }
    }
    why.line
}

fn check_tables(rules: &Rules, inspector: &Inspector, part: Part, screen: &Screen) {
    let tables = inspector.tables(part);
    assert_eq!(tables.len(), screen.tables.len());
    for (number, (table, rows)) in tables.iter().zip(&screen.tables).enumerate() {
        let texts = rows.iter().map(|&row| [vec![row.1.to_string()], rules.columns(row)].concat());
        assert_eq!(table.rows, texts.collect::<Vec<_>>(), "{}", table.title);
        let marked = screen.marked.filter(|marked| marked.0 == number).map(|marked| marked.1);
        assert!(rows.is_empty() || table.marked == marked, "{}", table.title);
        assert_eq!(table.title.contains("served next"), tables.len() == 2 && marked.is_some());
    }
}

fn check_cell(rules: &Rules, inspector: &Inspector, part: Part, screen: &Screen, at: Point) {
    let entries = (0..2).filter_map(|side| Some((side, *screen.cells[side].get(&at)?)));
    let (entries, notes) =
        (entries.collect::<Vec<_>>(), inspector.notes_on(rules.board.layout().cell(at), part));
    assert_eq!(notes.len(), entries.len(), "{at}");
    let lines = notes.iter().zip(inspector.describe(at, part));
    for ((side, Entry { g, parent, moves, state }), (note, line)) in entries.into_iter().zip(lines)
    {
        let mut expected = rules.columns((side, at, g));
        if expected.len() == 3 {
            expected.splice(2.., rules.sum((side, at, g)));
        }
        expected
            .extend(parent.into_iter().flat_map(|parent| [parent.to_string(), moves.to_string()]));
        assert_eq!(figures(&line), expected, "{at}: {line}");
        let whose =
            if rules.settings.options.bidirectional { [" on S's", " on G's"][side] } else { ":" };
        assert!(line.starts_with(&format!("{state}{whose}")), "{at}: {line}");

        let route: Vec<_> =
            inspector.route(note).iter().rev().map(|&cell| inspector.point(cell)).collect();
        let chain = std::iter::successors(Some(at), |at| screen.cells[side][at].parent);
        let mut rest = route.iter();
        assert!({ chain }.all(|link| rest.any(|&cell| cell == link)), "{at}: {route:?}");
    }
}

/// Names the run in hand if an assertion fails.
struct Context<'a>(&'a Board, &'a Settings, u64, usize);

impl Drop for Context<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let Self(board, settings, step, part) = self;
            println!("{:?} at step {step}, part {part}, on {board:?}", settings.pairs());
        }
    }
}

fn check_run(board: &Board, settings: &Settings, marked: &mut HashSet<Statement>) {
    let problem = problem(board, settings);
    let rules =
        Rules::new(board, settings, problem.landmarks.as_ref().map_or(&[], |all| &all.cells));
    let has_stack = rules.is(&["dfs", "ida", "tremaux", "wall-follower"]);
    assert_eq!(Quiz::suits(settings), !has_stack && !rules.is(&["dead-end-fill"]));
    let lesson = if has_stack { textbook_stack::lesson } else { textbook_queue::lesson }(&rules);
    let cells: Vec<_> = board.size().points().filter(|&at| board.cost(at).is_some()).collect();
    let mut inspector = Inspector::new(board, &problem);
    for (step, screens) in (0..).zip(&lesson) {
        inspector.seek(step, Slice::endless(), &Checkpoints::default());
        for (number, screen) in screens.iter().enumerate() {
            let part = Part::from_number(number);
            let _context = Context(board, settings, step, number);
            marked.extend(check_sentence(&inspector, part, screen));
            check_tables(&rules, &inspector, part, screen);
            for &at in &cells {
                check_cell(&rules, &inspector, part, screen, at);
            }
            assert_eq!(inspector.goes_on_after(part), number > 0 && number + 1 < screens.len());
        }
    }
}

/// The same puzzle in the corner of a board that is large enough for the quicker queues.
fn walled_in(board: &Board) -> Board {
    let cell = |index: u32| board.cost(Point::new(index % 64, index / 64)).unwrap_or(0);
    Board::new(64, 64, &(0..64 * 64).map(cell).collect::<Vec<_>>(), board.start(), board.goal())
        .unwrap()
}

#[test]
fn the_sentence_tables_figures_parents_and_line_agree_with_a_textbook() {
    let mut random = Random::new("agreement");
    for &solver in <&Solver>::ALL {
        for bidirectional in [false, true] {
            let mut all = all_settings();
            all.retain(|settings| {
                (settings.solver, settings.options.bidirectional) == (solver, bidirectional)
            });
            let mut marked = HashSet::new();
            for (run, settings) in all.iter().cycle().take((3 * all.len()).max(500)).enumerate() {
                let costs = !solver.needs_uniform_costs() && random.chance(40);
                let board = random_board(&mut random, 7, costs);
                check_run(
                    &if run % 5 == 0 { walled_in(&board) } else { board },
                    settings,
                    &mut marked,
                );
            }
            // Dead-end filling goes straight from its last dead end to taking the start.
            marked.extend([Statement::Repeat, Statement::ForEach]);
            marked.extend((solver.id == "dead-end-fill").then_some(Statement::Begin));
            for (statement, line) in all.iter().flat_map(pseudocode) {
                assert!(marked.contains(&statement), "{} never came to {line:?}", solver.id);
            }
        }
    }
}

#[test]
fn a_jump_keeps_its_parent_when_a_cell_that_it_passed_is_expanded_at_the_same_cost() {
    let board = board("...#.......G.. ......#....... .S............");
    check_run(
        &board,
        &settings("solver=jps&heuristic=zero&diagonal=no-corners"),
        &mut HashSet::new(),
    );
}
