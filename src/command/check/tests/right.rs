//! Searches that differ from Mazelab's own, and are right.

use super::{
    CLOSED_LIST, FLOOD, LISTS, LONG_DIAGONALS, OPEN_SET, RECORDS, SCRIPT, SEVERAL, TRUE_DISTANCE,
    TUTORIAL, check, edited,
};
use crate::app::Template;
use crate::scene::submission::Language;

#[track_caller]
fn passes(flags: &str, source: &str) -> String {
    let (result, text) = check(flags, source);
    assert!(result["passed"] == true, "{flags}: {text}");
    text
}

#[test]
fn the_manuals_program_passes_under_every_rule_for_diagonals() {
    for rule in ["no-corners", "one-corner", "always"] {
        passes(&format!("--heuristic octile --diagonal {rule}"), SCRIPT);
    }
}

#[test]
fn random_ties_and_neighbour_orders_pass() {
    let source = edited(
        SCRIPT,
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
    let halved = edited(SCRIPT, &[("+ estimate(*neighbour)", "+ estimate(*neighbour) / 2")]);
    passes("", &halved);
    let rounded = edited(SCRIPT, &[("math.hypot(dx, dy) *", "round(math.hypot(dx, dy), 9) *")]);
    passes("--diagonal always --heuristic octile", &rounded);
}

#[test]
fn stale_entries_may_be_expanded_and_the_goal_left_out() {
    let source = edited(
        SCRIPT,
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
    let greedy = edited(SCRIPT, &[("(cost[neighbour] + estimate", "(estimate")]);
    passes("--solver greedy --heuristic manhattan", &greedy);
}

#[test]
fn an_estimate_that_is_too_high_passes_if_it_was_asked_for_with_or_without_reopening() {
    let manhattan = edited(SCRIPT, &[(r#"if rule == "never" else max"#, "if True else max")]);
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

#[test]
fn a_function_of_the_board_passes_with_a_priority_queue_and_reopening() {
    passes("--heuristic manhattan", OPEN_SET);
    passes("--heuristic euclidean --diagonal one-corner", OPEN_SET);
}

#[test]
fn an_estimate_that_is_admissible_but_inconsistent_passes_with_reopening() {
    let patchy = edited(OPEN_SET, &[("+ h(other)", "+ h(other) * (sum(other) % 2)")]);
    passes("--diagonal no-corners", &patchy);
}

#[test]
fn a_function_on_rows_and_columns_is_found_by_itself_and_gets_no_costs() {
    assert!(passes("", RECORDS).contains("Judged as A*, without costs, in (row, column)."));
    passes("--diagonal always", &edited(TUTORIAL, &[TRUE_DISTANCE, LONG_DIAGONALS, CLOSED_LIST]));
}

#[test]
fn a_function_may_take_its_maze_last() {
    let last = ("def astar(maze, start, end)", "def astar(start, end, maze)");
    let source = edited(TUTORIAL, &[TRUE_DISTANCE, LONG_DIAGONALS, CLOSED_LIST, last]);
    passes("--diagonal always --boards 7", &source);
}

#[test]
fn of_several_functions_the_solver_or_the_flag_picks_one_and_each_board_has_fresh_globals() {
    for flags in ["--solver dfs", "--solver bfs", "--function relax_until_still"] {
        passes(flags, SEVERAL);
    }
    passes("", &format!("{SEVERAL}\nsearch = bfs"));
}

#[test]
fn a_program_may_read_and_write_in_any_way() {
    let raw = edited(
        FLOOD,
        &[
            ("json.load(sys.stdin)", "json.loads(open(0).read())"),
            ("print(json.dumps({", "sys.stdout.buffer.write(str.encode(json.dumps({"),
            ("order}))", "order})))\nsys.exit(0)"),
        ],
    );
    passes("--solver bfs", &raw);
    let with_a_helper_called_search = edited(FLOOD, &[("solve(", "search(0, ")])
        .replace("search(0, start, goal)", "search(_, start, goal)");
    passes("--solver bfs", &with_a_helper_called_search);
}

#[test]
fn the_pages_templates_pass() {
    let astar = &Template::AStar.code(Language::Python);
    passes("--heuristic octile --diagonal no-corners", astar);
    passes("--solver bfs --diagonal always", &Template::Bfs.code(Language::Python));
}

#[test]
fn a_pass_compares_the_expansions_and_says_when_the_estimate_saves_nothing() {
    let text = passes("--all", SCRIPT);
    assert!(text.starts_with("Score 100%") && text.contains("and one with no estimate"), "{text}");
    let text = passes("", &edited(SCRIPT, &[(" + estimate(*neighbour)", "")]));
    assert!(text.contains("Its estimate saves nothing"), "{text}");
    assert!(passes("", LISTS).contains("nothing shows that it uses an estimate"));
}
