mod agreement;
mod textbook;
mod textbook_queue;
mod textbook_stack;

use super::{Counterexample, Inspector, Notation, StepQuery, differences};
use crate::Searcher;
use crate::board::{Board, Point, in_moves};
use crate::lesson::Statement;
use crate::options::Choice;
use crate::quiz::Quiz;
use crate::scene::Part;
use crate::scene::examples::Example;
use crate::search::{Outcome, Search, Settings, overestimates};
use crate::testing::{board, open, pacer, problem, report, settings};
use crate::trial::Report;
use crate::trial::trace::Trace;
use crate::work::{Checkpoints, Slice, finish};

fn inspect(board: &Board, settings: &Settings, step: u64) -> Inspector {
    let mut inspector = Inspector::new(board, &problem(board, settings));
    inspector.seek(step, Slice::endless(), &Checkpoints::default());
    inspector
}

#[test]
fn from_both_ends_each_side_has_its_own_figures_and_the_end_has_its_reason() {
    let scene = open("cells=eJxjY2BhsDO1twMAAqMA-w&start=0,1&goal=5,1&bidirectional=1");
    let [tenth, last] = [10, 11].map(|step| inspect(&scene.board, &scene.settings, step));
    assert!(
        tenth.explain(Part::Whole).text.starts_with("G's turn: 2,0 had the lowest, f = 4 + 3 = 7,")
    );
    assert_eq!(
        tenth.describe(Point::new(2, 0), Part::Whole),
        [
            "Waiting on S's side: g 5, h 4, f = 5 + 4 = 9. Parent 2,1, 5 moves from S.",
            "Expanded on G's side: g 4, h 3, f = 4 + 3 = 7. Parent 3,0, 4 moves from G.",
        ]
    );
    assert!(tenth.describe(Point::new(1, 0), Part::Whole)[0].contains("Parent 2,0"));
    assert_eq!(
        last.explain(Part::Whole).text,
        "S's turn: 3,2 had the lowest, f = 4 + 3 = 7; next was 2,0 at 9. The sides meet at 4,2, on \
         a path of cost 5 + 2 = 7. The lowest f in S's queue is 7, and no path still unseen can \
         beat that. So the search stops with the path of cost 7 through 4,2."
    );
    assert_eq!(last.explain(Part::Whole).line, Some(Statement::Settle));
}

#[test]
fn each_goal_is_a_root_and_a_stand_in_is_not_called_the_goal() {
    let inspector = inspect(&board("G.S.G"), &settings("solver=flow"), 3);
    assert_eq!(inspector.describe(Point::new(4, 0), Part::Whole), ["Expanded: g 0. No parent."]);
    let inspector = inspect(&board("S..#G ...#."), &settings("nearest=1&unit=2"), 2);
    assert!(
        inspector
            .explain(Part::Whole)
            .text
            .ends_with("1,0, which is as near to a goal as it can get.")
    );
    assert_eq!(inspector.describe(Point::new(2, 0), Part::Whole), ["The unit does not fit here."]);
}

#[test]
fn a_filled_cell_is_called_so_from_its_step_on() {
    let mut inspector = inspect(&board("S.G #.# #.#"), &settings("solver=dead-end-fill"), 0);
    for (step, text) in [(4, "Filled"), (1, "Not queued"), (2, "Filled")] {
        inspector.seek(step, Slice::endless(), &Checkpoints::default());
        assert!(inspector.describe(Point::new(1, 1), Part::Whole)[0].starts_with(text), "{step}");
    }
}

#[test]
fn the_glossary_names_just_the_figures_in_use() {
    for (pairs, letters, meaning) in [
        ("solver=astar", "ghf", "f is g + h."),
        ("solver=astar&heuristic=zero", "ghf", "f is g + h."),
        ("solver=astar&weight=2.5", "ghf", "f is g + 2.5 × h."),
        ("solver=greedy", "gh", "The lowest h goes first."),
        ("solver=dijkstra&weight=2", "g", "g is the cost so far."),
        ("solver=dfs", "g", "g is the cost so far."),
        ("solver=bfs", "g", "g counts the moves"),
        ("solver=dead-end-fill", "g", "g counts the moves"),
    ] {
        let notation = Notation::new(&settings(pairs));
        let shown = notation.figures().iter().map(|figure| figure.letter());
        let glossary = notation.glossary(crate::board::Shape::Square);
        assert_eq!(shown.collect::<String>(), letters);
        assert!(glossary.contains(meaning), "{glossary}");
        assert_eq!(glossary.contains(" f "), letters.contains('f'), "{glossary}");
    }
}

#[test]
fn a_sum_that_rounding_spoils_is_marked_as_approximate() {
    let board = board("S.##### ##....# ######G");
    let settings = settings("diagonal=always");
    let about =
        |step, x| inspect(&board, &settings, step).describe(Point::new(x, 1), Part::Whole).concat();
    assert!(about(4, 4).contains("f = 4.41 + 2.41 ≈ 6.83."), "{}", about(4, 4));
    assert!(
        inspect(&board, &settings, 1).explain(Part::Whole).text.ends_with("f = 0 + 6.83 = 6.83.")
    );
}

#[test]
fn a_comparison_says_who_could_not_run_and_whose_rule_differs() {
    let panes = |all: &[&str]| {
        ["A", "B", "C"].into_iter().zip(all.iter().copied().map(settings)).collect::<Vec<_>>()
    };
    let verdict = |all: &[&str]| differences::no_difference(&board("S2G"), &panes(all), &[]);
    assert_eq!(verdict(&["", "solver=bfs"]), "A and B work on the same cell at every step.");
    assert_eq!(
        verdict(&["", "solver=jps"]),
        "B cannot run on this board, so there is nothing to compare."
    );
    assert_eq!(
        verdict(&["", "solver=jps", "solver=bfs"]),
        "B cannot run on this board. A and C work on the same cell at every step."
    );

    let warning = |all: &[&str]| differences::differing_rules(&panes(all));
    assert_eq!(warning(&["", "solver=wall-follower&diagonal=always"]), None);
    let text =
        warning(&["diagonal=no-corners", "solver=wall-follower&diagonal=no-corners", ""]).unwrap();
    assert!(text.ends_with("A: not past corners. B and C: never."), "{text}");
    assert!(warning(&["", "unit=2"]).unwrap().ends_with("same problem. A: 1 × 1. B: 2 × 2."));
}

#[test]
fn the_reason_names_the_numbers_and_the_rule_that_broke_the_tie() {
    let why = |pairs, step, part| {
        inspect(&board("S2.. ...G"), &settings(pairs), step).explain(Part::from_number(part)).text
    };
    assert_eq!(why("", 2, 0), "0,1 had the lowest, f = 1 + 3 = 4; next was 1,0 at 5.");
    assert_eq!(why("weight=2", 1, 0), "0,0 was the only cell waiting, with f = 0 + 2 × 4 = 8.");
    assert_eq!(why("", 1, 2), "1,0 is new, so it is queued with g = 2.");
    assert_eq!(why("", 2, 2), "0,0 is already expanded, and is left alone.");
    assert!(
        why("solver=dijkstra", 3, 0)
            .ends_with("level with 1 other, and won because it comes before 1,1 in reading order.")
    );
    assert!(why("solver=dijkstra&ties=newest", 3, 0).starts_with("1,1 had the lowest, g = 2,"));
}

#[test]
fn the_trace_follows_the_chosen_ties_and_order() {
    let trace = |pairs| {
        let board = board("S. .G");
        let settings = settings(pairs);
        Trace::new(&problem(&board, &settings), report(&board, &settings, 99).steps)
            .collect::<String>()
            .replace('\n', " ")
    };
    assert_eq!(trace(""), "step,x,y,g,h,f 1,0,0,0,2,2 2,1,0,1,1,2 3,1,1,2,0,2 ");
    assert_eq!(
        trace("ties=oldest&order=drul"),
        "step,x,y,g,h,f 1,0,0,0,2,2 2,0,1,1,1,2 3,1,0,1,1,2 4,1,1,2,0,2 "
    );
    assert_eq!(
        trace("solver=dfs&order=drul"),
        "step,x,y,g,h,f 1,0,0,0,0,0 2,0,1,1,0,1 3,1,1,2,0,2 "
    );
    assert_eq!(
        trace("solver=ida&diagonal=always"),
        "step,x,y,g,h,f 1,0,0,0,1.4142,1.4142 2,1,1,1.4142,0,1.4142 "
    );
}

#[test]
fn only_an_inadmissible_estimate_is_ever_too_high() {
    let too_high = |pairs| finish(overestimates(&board("S.. .G. ..."), &settings(pairs))).len();
    assert_eq!(
        ["heuristic=landmarks", "unit=2&weight=2", "unit=3&weight=2"].map(too_high),
        [0, 3, 0]
    );
    assert_eq!(
        ["diagonal=always", "diagonal=always&heuristic=manhattan", "weight=2"].map(too_high),
        [0, 4, 8]
    );
}

#[test]
fn a_lookout_finds_an_expansion_or_the_first_difference() {
    let board = board(".S..G");
    let find = |all: &[&str], point: Option<Point>| {
        let searches =
            all.iter().map(|pairs| Search::new(&board, &settings(pairs)).unwrap()).collect();
        let expansion = |point| StepQuery::Expansion(board.layout().cell(point));
        finish(point.map_or(StepQuery::FirstDifference, expansion).find(searches, 4, &pacer()))
    };
    assert_eq!([3, 0].map(|x| find(&[""], Some(Point::new(x, 0)))), [Some(3), None]);
    assert_eq!(
        [find(&["", "solver=bfs"], None), find(&["", "solver=greedy"], None)],
        [Some(3), None]
    );
}

fn hunt(pairs: &str, seed: &str) -> Option<Board> {
    finish(Counterexample::find(&settings(pairs), seed, &pacer())).map(|found| found.board)
}

fn is_dearer(report: &Report) -> bool {
    report.route.as_ref().is_none_or(|route| route.cost > report.optimum.cheapest().unwrap().cost)
}

#[test]
fn a_counterexample_is_small_and_real() {
    let manhattan = ["no-corners", "one-corner", "always"]
        .map(|rule| format!("heuristic=manhattan&diagonal={rule}"));
    let others = ["solver=bfs", "solver=dfs", "solver=greedy", "weight=3", "solver=wall-follower"];
    for pairs in manhattan.iter().map(String::as_str).chain(others) {
        for seed in ["a", "b", "c"] {
            let board = hunt(pairs, seed).unwrap_or_else(|| panic!("none for {pairs}"));
            assert!(board.width() <= 6 && board.height() <= 6, "{pairs}: {}", board.size());
            assert!(is_dearer(&report(&board, &settings(pairs), 0)));
        }
    }
    assert_eq!(hunt("diagonal=always", "a"), None);
}

#[test]
fn every_caption_is_true() {
    for example in <&Example>::ALL {
        let scene = open(&format!("#example={}", example.id));
        let a = report(&scene.board, &scene.settings, 1 << 20);
        let b =
            report(&scene.board, scene.other_panes.first().unwrap_or(&settings("solver=bfs")), 0);
        let [cost_a, cost_b] = [&a, &b].map(|report| report.route.as_ref().map(|route| route.cost));
        let [cells_a, cells_b] = [&a, &b].map(|report| report.stats.expanded);
        let moves = a.route.as_ref().map(crate::search::Route::moves);
        let cheapest = a.optimum.cheapest();
        let least = cheapest.map(|route| route.cost);
        let turns = |report: &Report| report.route.as_ref().unwrap().turns(&scene.board.grid);
        let holds = match example.id {
            "greedy-trap" | "manhattan-diagonals" => cost_a > least,
            "bfs-in-mud" => moves == Some(10) && cost_a > least.map(|cost| 2 * cost),
            "weighted-astar" => 2 * cells_b < cells_a && cost_b > cost_a,
            "estimate-helps" => cost_a == cost_b && 10 * cells_a <= cells_b,
            "meet-in-the-middle" => cost_a == cost_b && cells_b < cells_a,
            "ida-repeats" => {
                cells_a > 2 * scene.board.size().area() as u64 && a.stats.round.unwrap().number > 1
            }
            "jps-rooms" => 5 * cells_b < cells_a && cost_a == cost_b,
            "landmarks" => {
                cost_a == cost_b && moves == Some(cells_b as usize - 1) && 2 * cells_b < cells_a
            }
            "nearest" => a.outcome == Outcome::Nearest,
            "big-unit" => cost_b > cost_a.map(|cost| cost * 3 / 2),
            "any-angle" => cost_a < least && moves == Some(3),
            "flow-field" => {
                let mut open =
                    scene.board.size().points().filter(|&at| scene.board.cost(at).is_some());
                open.all(|at| a.field.as_ref().unwrap().distance(at).is_some())
            }
            "fewest-turns" => cost_a == cost_b && 4 * turns(&b) < turns(&a),
            "movement-range" => {
                // On open floor, the range would be a diamond of 85 cells.
                let range = Searcher::default().reach(
                    &scene.board,
                    scene.board.start(),
                    6.0,
                    &scene.settings,
                );
                cost_a.is_none() && cells_a < 70 && range.unwrap().cells().len() as u64 == cells_a
            }
            "island" => a.outcome == Outcome::GaveUp,
            "dfs-wanders" => cheapest.unwrap().moves() == 2 && moves > Some(20),
            _ => false,
        };
        assert!(
            holds,
            "{}: costs {:?}, cells {cells_a} and {cells_b}",
            example.id,
            [cost_a, cost_b].map(|cost| cost.map(in_moves))
        );
    }
}

#[test]
fn the_quiz_accepts_a_tie_and_explains_a_miss() {
    let board = board(".S. ..G");
    let inspector = inspect(&board, &Settings::default(), 1);
    let mut quiz = Quiz::default();
    let mut pick = |x, y| {
        quiz.answer(&inspector, board.layout().cell(Point::new(x, y)));
        quiz.feedback.clone().unwrap()
    };
    assert_eq!(pick(2, 0), "2,0 has the lowest: f = 1 + 1 = 2.");
    assert!(pick(1, 1).starts_with("1,1 ties"));
    assert_eq!(pick(0, 0), "0,0 waits at f = 1 + 3 = 4, but 2,0 has the lowest: f = 1 + 1 = 2.");
    assert!(!quiz.answer(&inspector, board.layout().cell(Point::new(0, 1))), "it is not waiting");
    assert_eq!(quiz.answers, [true, true, false]);
}

#[test]
fn the_quiz_fails_nobody_on_a_difference_too_small_to_show() {
    // 1,0 has f = 1 + √2 and 1,1 has f = √2 + 1, but only the estimate's root is rounded down.
    let board = board("S.. ..G");
    let inspector = inspect(&board, &settings("heuristic=euclidean&diagonal=always"), 1);
    let mut quiz = Quiz::default();
    assert!(quiz.answer(&inspector, board.layout().cell(Point::new(1, 1))));
    assert_eq!(quiz.answers, [true]);
    assert!(quiz.feedback.unwrap().starts_with("1,1 is too close to call"));
}

#[test]
fn the_quiz_says_whose_turn_it_is() {
    let question =
        |step| Quiz::question(&inspect(&board(".S..G."), &settings("bidirectional=1"), step));
    assert!(
        question(1).starts_with("It is G's turn.") && question(2).starts_with("It is S's turn.")
    );
}
