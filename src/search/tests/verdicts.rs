use proptest::prelude::*;

use super::all_settings;
use crate::search::{Limit, Outcome, Promise, Trial, Truth, Verdict};
use crate::testing::{board, boards, report, seeded, settings};
use crate::work::Slice;

fn verdict(rows: &str, pairs: &str) -> Verdict {
    let (board, settings) = (board(rows), settings(pairs));
    Verdict::new(&board, &settings, &report(&board, &settings, 1000))
}

#[test]
fn a_cheapest_path_is_by_guarantee_or_by_luck() {
    for (rows, pairs, how) in [
        ("S..G", "solver=astar", "guarantee"),
        ("S..G", "solver=astar&weight=2", "luck"),
        ("S..G", "solver=bfs", "guarantee"),
        ("S.2G", "solver=bfs", "luck"),
        ("S..G", "solver=bfs&diagonal=always", "luck"),
        ("S..G", "solver=dfs", "luck"),
    ] {
        assert_eq!(verdict(rows, pairs).headline, format!("Cheapest path, by {how}"), "{pairs}");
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
    assert!(matches!(report.truth, Truth::Sealed(region) if region.len() == 4));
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
        let time = std::cell::Cell::new(0.0);
        let clock = || time.replace(time.get() + 100.0);
        let mut trial =
            Trial::new(&board(SEALED_ROOM), &settings("solver=ida&time-limit=1"), limit).unwrap();
        let report = std::iter::repeat_with(|| trial.work(Slice::new(&clock, 8.0)))
            .flatten()
            .next()
            .unwrap();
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
            let cheapest = first.truth.cheapest().map(|route| route.cost);
            if first.route.is_some_and(|route| Some(route.cost) != cheapest) {
                let fixed = verdict.fix.unwrap().settings;
                prop_assert_eq!((fixed.promise(), fixed.diagonal), (Promise::Cheapest, settings.diagonal));
                let second = report(&board, &fixed, 500);
                prop_assert!(second.route.is_none_or(|route| Some(route.cost) == cheapest));
            }
        }
    }
}
