//! Searches with mistakes that students make. Each is caught, and exactly its own mistakes are named.

use super::{
    CLOSED_LIST, Edit, FLOOD, LISTS, LONG_DIAGONALS, OPEN_SET, RECORDS, SCRIPT, SEVERAL,
    TRUE_DISTANCE, TUTORIAL, check, edited,
};

const STALE: Edit = ("if True:", "if other not in inside:");
const MARKS_ON_SIGHT: Edit = ("new_g < g[other] - 1e-9", "g[other] == inf");
const SQUARED: Edit = ("+ h(other)", "+ h(other) ** 2");
const BACKWARDS: Edit = (r#""path": path,"#, r#""path": path[::-1],"#);
const NO_COSTS: Edit = ("price[other] * hypot", "hypot");

/// `MAZELAB_SEEDS` names more seeds to try, between spaces.
#[track_caller]
fn is_caught(flags: &str, source: &str, edits: &[Edit], mistakes: &[&str], fact: &str) {
    let more_seeds = std::env::var("MAZELAB_SEEDS").unwrap_or_default();
    for seed in std::iter::once("check").chain(more_seeds.split_whitespace()) {
        let (result, text) = check(&format!("--seed {seed} {flags}"), &edited(source, edits));
        let fault = &result["fault"];
        let named = fault["mistakes"].as_array().unwrap_or_else(|| panic!("{seed}: it passed"));
        assert_eq!(Some(&fault["mistake"]).filter(|first| !first.is_null()), named.first());
        let mut named: Vec<_> = named.iter().map(|mistake| mistake.as_str().unwrap()).collect();
        named.sort_unstable();
        assert_eq!(named, mistakes, "{seed}: {text}");
        assert!(text.contains(fact), "{seed}: {text}");
        // Only an estimate that is barely too high needs a long board to show.
        let rows = fault["cells"].as_array().unwrap();
        let area = rows.len() * rows[0].as_array().unwrap().len();
        assert!(area <= 36 || mistakes == ["overestimates"], "{seed}: {text}");
    }
}

macro_rules! wrong {
    ($($name:ident: $flags:literal, $source:ident, $edits:expr, $mistakes:expr, $fact:literal;)+) => {
        $(#[test]
        fn $name() {
            is_caught($flags, $source, &$edits, &$mistakes, $fact);
        })+
    };
}

// One mistake each.
wrong! {
    manhattan_with_diagonals: "--diagonal no-corners --no-costs", SCRIPT,
        [(r#"if rule == "never" else"#, "if True else")], ["overestimates"], "cheapest costs";
    a_squared_distance: "", LISTS,
        [("math.dist(position, end)", "math.dist(position, end) ** 2")],
        ["overestimates"], "cheapest costs";
    a_weighted_estimate: "--no-costs", SCRIPT,
        [("+ estimate(*neighbour)", "+ 2 * estimate(*neighbour)")],
        ["overestimates"], "cheapest costs";
    stopping_when_the_goal_is_queued: "--diagonal always", SCRIPT,
        [("goal not in closed", "goal not in cost")], ["stops-early"], "still waits";
    marking_cells_when_they_are_queued: "", SCRIPT,
        [("cost[cell] + step < cost.get(neighbour, math.inf)", "neighbour not in cost")],
        ["never-improves"], "At step";
    skipping_any_cell_in_the_open_list: "--diagonal no-corners", LISTS,
        [("twins and twins[0].g <= child.g", "twins")], ["never-improves"], "cheapest costs";
    cutting_corners: "--diagonal no-corners", LISTS,
        [("y) and walkable(x, y + dy)", "y) or walkable(x, y + dy)")], ["cuts-corners"], "corner";
    paying_for_the_cell_that_is_left: "--diagonal one-corner", SCRIPT,
        [("* cells[y + dy][x + dx]", "* cells[y][x]")], ["wrong-cell"], "cheapest costs";
    diagonals_of_length_one: "--diagonal no-corners", LISTS,
        [
            ("math.sqrt(2) if dx and dy else 1", "1"),
            ("math.dist(position, end)", "max(abs(position[0] - end[0]), abs(position[1] - end[1]))"),
        ],
        ["short-diagonals"], "cheapest costs";
    breadth_first_on_costly_cells: "", FLOOD, [], ["ignores-costs"], "Add --no-costs";
    indexing_by_x_first: "", SCRIPT,
        [("cells[y][x]", "cells[x][y]"), ("cells[y + dy][x + dx]", "cells[x + dx][y + dy]")],
        ["swapped"], "";
    answering_in_rows_and_columns: "--solver bfs", FLOOD,
        [(r#"found, "expanded": order"#, "[(y, x) for x, y in found]")], ["swapped"], "Its path";
    negative_indices: "", LISTS,
        [("x < 0 or y < 0 or ", "x < -len(grid[0]) or y < -len(grid) or ")],
        ["wraps"], "off the board";
    indices_modulo_the_size: "--solver bfs", FLOOD,
        [("            if 0 <= nx < width and 0 <= ny < height and", "            nx, ny = nx % width, ny % height\n            if")],
        ["wraps"], "";
    a_path_even_when_the_queue_runs_empty: "", SCRIPT,
        [("[goal] if goal in cost else []", "[goal]")], ["invents-path"], "No path exists";
    the_last_path_tried: "--seed c", LISTS,
        [("    return None", "    return route(current)")], ["invents-path"], "No path exists";
    a_path_that_runs_backwards: "", SCRIPT, [("path[::-1]", "path")], ["reversed-path"], "backwards";
    forgetting_that_the_start_may_be_the_goal: "--solver bfs", FLOOD,
        [("if start == goal", "if False")], [], "the start is the goal";
    a_stack_in_place_of_a_queue: "--solver bfs", FLOOD, [("popleft", "pop")], [], "waits with depth";
    a_queue_in_place_of_a_stack: "--solver dfs", FLOOD, [], [], "could still go deeper";
    a_stale_priority: "--diagonal no-corners", OPEN_SET, [STALE], ["stale-priority"], "cheapest costs";
    a_stale_priority_without_diagonals: "", OPEN_SET, [STALE], ["stale-priority"], "cheapest costs";
    a_stale_priority_with_a_closed_set: "--diagonal no-corners", SCRIPT,
        [(
            "            cost[neighbour] = cost[cell] + step\n            parent[neighbour] = cell\n",
            "            is_new = neighbour not in cost\n            cost[neighbour] = cost[cell] + step\n            parent[neighbour] = cell\n            if not is_new:\n                continue\n",
        )],
        ["stale-priority"], "cheapest costs";
    a_stale_priority_in_dijkstra: "--solver dijkstra --diagonal always", OPEN_SET,
        [STALE, (" + h(other)", "")], ["stale-priority"], "while";
    an_estimate_a_fifth_too_high: "", OPEN_SET, [("+ h(other)", "+ 1.2 * h(other)")], ["overestimates"], "cheapest costs";
    an_estimate_a_fifth_too_high_on_plain_floor: "", RECORDS,
        [("1 + h,", "1 + 1.2 * h,")], ["overestimates"], "cheapest costs";
    an_estimate_a_tenth_too_high: "--diagonal no-corners --no-costs", SCRIPT,
        [("+ estimate(*neighbour)", "+ 1.1 * estimate(*neighbour)")], ["overestimates"], "cheapest costs";
    a_weight_that_no_model_has: "--diagonal always", OPEN_SET,
        [("+ h(other)", "+ 1.7 * h(other)")], ["overestimates"], "cheapest costs";
    a_weight_against_a_named_estimate: "--heuristic manhattan", OPEN_SET,
        [("+ h(other)", "+ 2 * h(other)")], ["overestimates"], "waits with f";
    a_squared_distance_with_reopening: "--diagonal no-corners", OPEN_SET, [SQUARED], ["overestimates"], "cheapest costs";
    a_queue_ordered_by_the_estimate_alone: "", OPEN_SET, [("new_g + h(other)", "h(other)")], ["overestimates"], "cheapest costs";
    the_estimate_added_into_g: "", OPEN_SET,
        [(" + h(other)", ""), ("new_g = g[current] +", "new_g = g[current] + h(other) +")],
        ["overestimates"], "adding h into g";
    a_search_that_ignores_the_costs: "--diagonal no-corners", OPEN_SET, [NO_COSTS], ["ignores-costs"], "Add --no-costs";
    dijkstra_that_ignores_the_costs: "--solver dijkstra", OPEN_SET,
        [NO_COSTS, (" + h(other)", "")], ["ignores-costs"], "Add --no-costs";
    no_diagonal_moves: "--diagonal no-corners", RECORDS, [], ["no-diagonals"], "allows diagonal moves";
    rows_and_columns_swapped: "", RECORDS,
        [("return entry.trail,", "return [(c, r) for r, c in entry.trail],")], ["swapped"], "maze[row][column]";
    the_tutorial_with_only_its_squared_distance: "--diagonal always", TUTORIAL,
        [LONG_DIAGONALS, CLOSED_LIST], ["overestimates"], "[[0, ";
}

// Several mistakes at once.
wrong! {
    the_tutorial_as_it_stands: "--diagonal always --time-limit 2", TUTORIAL,
        [], ["never-ends", "overestimates", "short-diagonals"], "This board shows the mistake of";
    the_tutorial_with_a_closed_list_that_works: "--diagonal always", TUTORIAL,
        [CLOSED_LIST], ["overestimates", "short-diagonals"], "cheapest costs";
    the_tutorial_past_corners: "--diagonal no-corners", TUTORIAL,
        [TRUE_DISTANCE, CLOSED_LIST], ["cuts-corners", "short-diagonals"], "past a wall's corner";
    squared_and_never_improving: "--diagonal no-corners", OPEN_SET,
        [SQUARED, MARKS_ON_SIGHT], ["never-improves", "overestimates"], "cheapest costs";
    backwards_and_ignoring_costs: "", OPEN_SET, [BACKWARDS, NO_COSTS], ["ignores-costs", "reversed-path"], "backwards";
    backwards_and_without_its_start: "", OPEN_SET,
        [(r#""path": path,"#, r#""path": path[:0:-1],"#)], ["reversed-path"], "not at the start";
    stale_and_paying_for_the_wrong_cell: "--diagonal always", OPEN_SET,
        [STALE, ("price[other] *", "price[current] *")], ["stale-priority", "wrong-cell"], "cheapest costs";
    breadth_first_with_costs_and_diagonals: "--diagonal always", FLOOD, [], ["ignores-costs", "no-diagonals"], "";
}

// Mistakes that have no name, and must not be given another's.
wrong! {
    the_visited_cells_as_the_path: "--solver bfs", SEVERAL,
        [("return path", "return visited")], [], "list of the visited cells";
    the_expansions_as_the_path: "--diagonal no-corners", OPEN_SET,
        [(r#""path": path,"#, r#""path": order,"#)], [], "list of the visited cells";
    a_path_without_its_start: "", OPEN_SET, [(r#""path": path,"#, r#""path": path[1:],"#)], [], "not at the start";
    only_the_two_ends: "", OPEN_SET, [(r#""path": path,"#, r#""path": [start, goal],"#)], [], "Its path goes from";
    walking_through_walls: "", RECORDS, [(" and not grid[r][c]", "")], [], "which is a wall";
    taking_costly_cells_for_walls: "", OPEN_SET, [("(row) if cost}", "(row) if cost == 1}")], [], "Add --no-costs";
    depth_first_as_astar: "--function dfs", SEVERAL, [], [], "cheapest costs";
    a_list_in_place_of_a_heap: "", SCRIPT, [("heapq.heappop(queue)", "queue.pop()")], [], "cheapest costs";
    the_dearest_cell_first: "--diagonal always", OPEN_SET,
        [("(new_g + h(other),", "(-new_g - h(other),"), ("new_g < g[other] - 1e-9", "other not in order")], [], "";
    squared_costs: "", OPEN_SET, [("price[other] *", "price[other] ** 2 *")], [], "cheapest costs";
    a_diagonal_that_costs_one_and_a_half: "--diagonal always", LISTS, [("math.sqrt(2) if", "1.5 if")], [], "cheapest costs";
    a_parent_that_is_not_updated: "--diagonal no-corners", OPEN_SET,
        [("came_from[other] = current", "came_from.setdefault(other, current)")], [], "cheapest costs";
    diagonals_where_none_are_allowed: "", TUTORIAL,
        [CLOSED_LIST], [], "Add --diagonal always";
    a_missing_direction: "", OPEN_SET, [("(x, y - 1), ", "")], [], "try every direction";
    dijkstra_that_hides_its_expansions: "--heuristic manhattan", OPEN_SET,
        [(" + h(other)", ""), (r#"{"path": path, "expanded": order}"#, "path")], [], "It lists no expansions";
    dijkstra_that_lists_only_its_start: "--heuristic manhattan", OPEN_SET,
        [(" + h(other)", ""), (r#""expanded": order"#, r#""expanded": [start]"#)], [], "Its expansions lack";
    dijkstra_against_a_named_estimate: "--heuristic manhattan", OPEN_SET, [(" + h(other)", "")], [], "waits with f";
}
