use proptest::prelude::*;

use super::only_route::is_only_route;
use crate::board::Diagonal;
use crate::options::Choice;
use crate::scene::Limit;
use crate::search::tests::{all_settings, oracle};
use crate::search::{Guarantee, Outcome};
use crate::testing::{board, boards, clock, open, pacer, report, seeded, settings};
use crate::trial::{Fix, Optimum, Trial, Verdict, cheapest_route};
use crate::work::{Pacer, finish};

fn verdict(rows: &str, pairs: &str) -> Verdict {
    let board = board(rows);
    let settings = settings(pairs);
    Verdict::new(&board, &settings, &report(&board, &settings, 1000))
}

#[test]
fn a_cheapest_path_is_by_guarantee_by_luck_or_the_only_one() {
    for (rows, pairs, how) in [
        ("S..G ....", "solver=astar", "by guarantee"),
        ("S..G ....", "solver=astar&weight=2", "by luck"),
        ("S..G ....", "solver=bfs", "by guarantee"),
        ("S2G ...", "solver=bfs", "by luck"),
        ("S..G ....", "solver=bfs&diagonal=always", "by luck"),
        ("S..G ....", "solver=dfs", "by luck"),
        ("S..G", "solver=astar", "by guarantee"),
        ("S..G", "solver=astar&weight=2", "the only one"),
        ("S.2G", "solver=bfs", "the only one"),
        // A loop that touches the route in one cell makes no second route.
        ("S.G #.# ... ...", "solver=greedy", "the only one"),
        ("S.G #.# ... ...", "solver=greedy&diagonal=always", "by luck"),
    ] {
        assert_eq!(
            verdict(rows, pairs).headline,
            format!("Cheapest path, {how}"),
            "{rows} {pairs}"
        );
    }
}

#[test]
fn what_games_ask_for_gets_a_true_verdict() {
    for (rows, pairs, headline, reason, fix) in [
        (
            "S... ...G",
            "solver=theta",
            "Any-angle path, 7.4% shorter than the grid's cheapest",
            "may exist.",
            "",
        ),
        (
            "S... .... .... ...G",
            "solver=theta",
            "Any-angle path, as long as the grid's cheapest",
            "may exist.",
            "",
        ),
        (
            "S.G#.",
            "solver=flow",
            "Cheapest path, by guarantee",
            "The field leads 3 cells to a goal.",
            "",
        ),
        ("S.#G", "", "No path", "The start can reach 2 cells.", "Get as near as possible"),
        (
            "S.#G",
            "nearest=1",
            "No path, so as near as possible",
            "1,0 is closest in a straight line. The path there is the cheapest.",
            "",
        ),
        ("S2.G", "budget=3", "No path within the budget", "can reach 3 cells.", "Lift the budget"),
        ("S2.G", "budget=4", "Cheapest path, by guarantee", "is missed.", ""),
        (
            "S2.G",
            "budget=3.5&nearest=1",
            "As near as the budget allows",
            "2,0 is closest in a straight line. The path there is the cheapest.",
            "",
        ),
        ("S9G ...", "budget=4&solver=bfs", "It found no path within the budget", "", "Use A*"),
        (
            "S.. ... #.G",
            "straight=1",
            "Cheapest path, by guarantee",
            "It has 1 turn, and none as cheap has fewer.",
            "",
        ),
        ("S#G", "nearest=1", "No path, so as near as possible", "That is the start itself.", ""),
        (
            "S9.#G ...##",
            "nearest=1&solver=bfs",
            "No path, so as near as possible",
            "is 150% above the cheapest.",
            "Use A*",
        ),
        (
            "S..G. ..#..",
            "unit=2",
            "No path",
            "The start can reach 1 cell.",
            "Get as near as possible",
        ),
        (
            "S..G ....",
            "unit=2",
            "No path: no room at the goal",
            "top left cell on 3,0.",
            "Get as near as possible",
        ),
        (
            "S.G ...",
            "unit=2&nearest=1",
            "No path, so as near as possible",
            "no room at the goal. Of all that the start can reach, 1,0 is closest in a straight line. The path there is the cheapest.",
            "",
        ),
        (
            "S.G",
            "unit=2&nearest=1",
            "No path: no room at the start",
            "top left cell on 0,0.",
            "Use a unit of one cell",
        ),
    ] {
        let verdict = verdict(rows, pairs);
        let label = verdict.fix.map(|fix| fix.label).unwrap_or_default();
        assert_eq!((verdict.headline.as_str(), label.as_str()), (headline, fix), "{rows} {pairs}");
        assert!(verdict.reason.ends_with(reason), "{}", verdict.reason);
    }
}

#[test]
fn the_route_through_a_maze_without_loops_is_never_luck() {
    let maze = open("seed=otter").board;
    for settings in
        ["dfs", "greedy", "wall-follower", "tremaux"].map(|id| settings(&format!("solver={id}")))
    {
        let verdict = Verdict::new(&maze, &settings, &report(&maze, &settings, 0));
        assert_eq!(verdict.headline, "Cheapest path, the only one");
    }
}

#[test]
fn use_astar_wakes_no_setting_that_the_last_solver_ignored() {
    let hidden = "heuristic=manhattan&weight=5&diagonal=always&bidirectional=1";
    for (solver, wanted) in [
        ("wall-follower", "solver=astar"),
        ("dfs", "diagonal=always"),
        ("jps", "diagonal=always"),
        ("greedy", "diagonal=always&bidirectional=1"),
    ] {
        assert_eq!(
            Fix::astar(&settings(&format!("solver={solver}&{hidden}"))).settings,
            settings(wanted)
        );
    }
}

#[test]
fn a_dearer_path_gets_its_excess_and_every_cause() {
    let counting = verdict("S9.G ....", "solver=bfs");
    assert_eq!(counting.headline, "Path found, 120% above the cheapest");
    assert!(counting.reason.contains("counts moves"));

    let both =
        verdict("S9.G ....", "solver=astar&weight=50&heuristic=manhattan&diagonal=no-corners");
    assert!(
        both.reason.contains("Manhattan overestimates") && both.reason.contains("weight of 50")
    );
    assert_eq!(both.fix.unwrap().label, "Use octile and weight 1");
}

#[test]
fn with_no_path_the_reachable_region_is_known() {
    let report = report(&board("S.#G ..#."), &settings("solver=jps"), 0);
    assert!(matches!(report.optimum, Optimum::Sealed(region) if region.len() == 4));
}

const SEALED_ROOM: &str = "S......#G .......## ......... ......... ......... .........";

#[test]
fn after_a_time_limit_it_says_whether_a_path_exists() {
    assert!(verdict(SEALED_ROOM, "solver=ida").reason.starts_with("No path exists."));
    let open = verdict(&SEALED_ROOM.replace("#G", ".G"), "solver=ida&heuristic=zero");
    assert_eq!(open.headline, "Stopped at the time limit");
    assert!(open.reason.starts_with("A path exists, costing 8."));
}

#[test]
fn the_clock_stops_ida_unless_a_named_step_wins() {
    let stop = |limit| {
        let mut trial =
            Trial::new(&board(SEALED_ROOM), &settings("solver=ida&time-limit=1"), limit).unwrap();
        let report = finish(trial.run(&Pacer::new(clock::<100_000>)));
        assert_eq!((report.outcome, report.route), (Outcome::TimeLimit, None));
        report.steps
    };
    assert!(stop(Limit::CLOCK) < 5000);
    assert!(stop(Limit::NotBefore(5000)) >= 5000);
    assert_eq!([stop(Limit::At(7)), stop(Limit::At(5001))], [7, 5001]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_fix_removes_every_cause(board in boards(9)) {
        for settings in all_settings().iter().filter(|settings| settings.check(&board).is_ok()) {
            let first = report(&board, settings, 500);
            let verdict = Verdict::new(&board, settings, &first);
            prop_assert!(!verdict.reason.is_empty());
            let cheapest = first.optimum.cheapest().map(|route| route.cost);
            if first.route.is_some_and(|route| Some(route.cost) > cheapest) {
                let fixed = verdict.fix.unwrap().settings;
                prop_assert_eq!((fixed.guarantee(), fixed.options.diagonal), (Guarantee::Cheapest, settings.options.diagonal));
                let second = report(&board, &fixed, 500);
                prop_assert!(second.route.is_none_or(|route| Some(route.cost) == cheapest));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    /// Any other route must do without one of this one's moves.
    #[test]
    fn a_route_is_the_only_one_if_each_of_its_moves_is_needed(board in boards(7)) {
        for &rule in Diagonal::ALL {
            let Some(route) = finish(cheapest_route(&board, rule)) else { continue };
            let points: Vec<_> = route.cells.iter().map(|&cell| board.layout().point(cell)).collect();
            let is_needed = |pair: &[_]| {
                let onward = |&from: &_| {
                    let all = oracle::moves(&board, rule, from).into_iter().map(|(to, _)| to);
                    all.filter(|&to| [from, to] != pair).collect::<Vec<_>>()
                };
                pathfinding::prelude::bfs(&board.start(), onward, |&at| board.is_goal(at)).is_none()
            };
            let problem = crate::testing::problem(&board, &crate::Settings::default().with_diagonal(rule));
            let is_only = finish(is_only_route(&problem, &route.cells, &pacer()));
            prop_assert_eq!(is_only, points.windows(2).all(is_needed));
        }
    }
}
