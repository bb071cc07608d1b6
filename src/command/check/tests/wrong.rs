//! Searches with a mistake that students make. Each is caught on a small board, and the mistake is
//! named if it has a name.

use super::{FLOOD, LISTS, STARTER, check, edited};

#[track_caller]
fn is_caught(flags: &str, source: &str, edits: &[(&str, &str)], mistake: Option<&str>, fact: &str) {
    for seed in ["check", "otter", "heron"] {
        let result = check(&format!("{flags} --seed {seed}"), &edited(source, edits));
        let fault = &result["fault"];
        let rows = fault["cells"].as_array().unwrap_or_else(|| panic!("{seed}: it passed"));
        assert!(rows.len() * rows[0].as_array().unwrap().len() <= 36, "{seed}: {fault}");
        assert_eq!(fault["mistake"].as_str(), mistake, "{seed}: {fault}");
        assert!(fault["message"].as_str().unwrap().contains(fact), "{seed}: {fault}");
    }
}

macro_rules! wrong {
    ($($name:ident: $flags:literal, $source:ident, $edits:expr, $mistake:expr, $fact:literal;)+) => {
        $(#[test]
        fn $name() {
            is_caught($flags, $source, &$edits, $mistake, $fact);
        })+
    };
}

wrong! {
    manhattan_with_diagonals: "--diagonal no-corners --no-costs", STARTER,
        [(r#"if rule == "never" else"#, "if True else")], Some("overestimates"), "cheapest costs";
    a_squared_distance: "", LISTS,
        [("math.dist(position, end)", "math.dist(position, end) ** 2")],
        Some("overestimates"), "cheapest costs";
    a_weighted_estimate: "--no-costs", STARTER,
        [("+ estimate(*neighbour)", "+ 2 * estimate(*neighbour)")],
        Some("overestimates"), "cheapest costs";
    stopping_when_the_goal_is_queued: "--diagonal always", STARTER,
        [("goal not in closed", "goal not in cost")], Some("stops-early"), "still waits";
    marking_cells_when_they_are_queued: "", STARTER,
        [("cost[cell] + step < cost.get(neighbour, math.inf)", "neighbour not in cost")],
        Some("never-improves"), "At step";
    skipping_any_cell_in_the_open_list: "--diagonal no-corners", LISTS,
        [("twins and twins[0].g <= child.g", "twins")], Some("never-improves"), "cheapest costs";
    cutting_corners: "--diagonal no-corners", LISTS,
        [("y) and walkable(x, y + dy)", "y) or walkable(x, y + dy)")], Some("cuts-corners"), "corner";
    paying_for_the_cell_that_is_left: "--diagonal one-corner", STARTER,
        [("* cells[y + dy][x + dx]", "* cells[y][x]")], Some("wrong-cell"), "cheapest costs";
    diagonals_of_length_one: "--diagonal no-corners", LISTS,
        [
            ("math.sqrt(2) if dx and dy else 1", "1"),
            ("math.dist(position, end)", "max(abs(position[0] - end[0]), abs(position[1] - end[1]))"),
        ],
        Some("short-diagonals"), "cheapest costs";
    breadth_first_on_costly_cells: "", FLOOD, [], Some("ignores-costs"), "cheapest costs";
    indexing_by_x_first: "", STARTER,
        [("cells[y][x]", "cells[x][y]"), ("cells[y + dy][x + dx]", "cells[x + dx][y + dy]")],
        Some("swapped"), "";
    answering_in_rows_and_columns: "--solver bfs", FLOOD,
        [(r#"found, "expanded": order"#, "[(y, x) for x, y in found]")], Some("swapped"), "Its path";
    negative_indices: "", LISTS,
        [("x < 0 or y < 0 or ", "x < -len(grid[0]) or y < -len(grid) or ")],
        Some("wraps"), "off the board";
    indices_modulo_the_size: "--solver bfs", FLOOD,
        [("            if 0 <= nx < width and 0 <= ny < height and", "            nx, ny = nx % width, ny % height\n            if")],
        Some("wraps"), "";
    a_path_even_when_the_queue_runs_empty: "", STARTER,
        [("[goal] if goal in cost else []", "[goal]")], Some("invents-path"), "No path exists";
    the_last_path_tried: "", LISTS,
        [("    return None", "    return route(current)")], Some("invents-path"), "No path exists";
    a_path_that_runs_backwards: "", STARTER, [("path[::-1]", "path")], None, "backwards";
    forgetting_that_the_start_may_be_the_goal: "--solver bfs", FLOOD,
        [("if start == goal", "if False")], None, "the start is the goal";
    a_stack_in_place_of_a_queue: "--solver bfs", FLOOD, [("popleft", "pop")], None, "waits with depth";
    a_queue_in_place_of_a_stack: "--solver dfs", FLOOD, [], None, "could still go deeper";
}
