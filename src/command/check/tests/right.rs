//! Searches that differ from Mazelab's own, and are right.

use super::{FLOOD, LISTS, STARTER, check, edited};

#[track_caller]
fn passes(flags: &str, source: &str) {
    let result = check(flags, source);
    assert!(result["passed"] == true, "{flags}: {result}");
}

#[test]
fn the_starter_passes_under_every_rule_for_diagonals() {
    for rule in ["no-corners", "one-corner", "always"] {
        passes(&format!("--heuristic octile --diagonal {rule}"), STARTER);
    }
}

#[test]
fn random_ties_and_neighbour_orders_pass() {
    let source = edited(
        STARTER,
        &[
            ("import sys", "import sys, random"),
            ("(estimate(*start), start)", "(0, 0, start)"),
            ("_, cell =", "_, _, cell ="),
            ("estimate(*neighbour), neighbour", "estimate(*neighbour), random.random(), neighbour"),
            ("    return [\n", "    random.shuffle(ways)\n    return [\n"),
        ],
    );
    passes("--heuristic manhattan", &source);
    passes("--heuristic octile --diagonal no-corners --no-costs", &source);
}

#[test]
fn weaker_estimates_and_rounded_costs_pass() {
    passes("--diagonal no-corners", LISTS);
    let halved = edited(STARTER, &[("+ estimate(*neighbour)", "+ estimate(*neighbour) / 2")]);
    passes("", &halved);
    let rounded = edited(STARTER, &[("math.hypot(dx, dy) *", "round(math.hypot(dx, dy), 9) *")]);
    passes("--diagonal always --heuristic octile", &rounded);
}

#[test]
fn stale_entries_may_be_expanded_and_the_goal_left_out() {
    let source = edited(
        STARTER,
        &[
            ("    if cell in closed:\n        continue\n", "    if cell == goal:\n        break\n"),
            (" + estimate(*neighbour)", ""),
        ],
    );
    passes("--solver dijkstra --diagonal one-corner", &source);
}

#[test]
fn the_other_solvers_pass_as_what_they_are() {
    passes("--solver bfs", FLOOD);
    passes("--no-costs", FLOOD);
    passes("--solver dfs", &edited(FLOOD, &[("popleft", "pop")]));
    let greedy = edited(STARTER, &[("(cost[neighbour] + estimate", "(estimate")]);
    passes("--solver greedy --heuristic manhattan", &greedy);
}

#[test]
fn an_estimate_that_is_too_high_passes_if_it_was_asked_for_with_or_without_reopening() {
    let manhattan = edited(STARTER, &[(r#"if rule == "never" else max"#, "if True else max")]);
    let reopening = edited(
        &manhattan,
        &[
            ("neighbour not in closed and ", ""),
            ("parent[neighbour] = cell", "parent[neighbour] = cell; closed.discard(neighbour)"),
        ],
    );
    for source in [manhattan, reopening] {
        passes("--heuristic manhattan --diagonal no-corners", &source);
    }
}
