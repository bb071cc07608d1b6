//! Beginners' slips, which get a plain hint, and what a wrong program scores.

use super::{FLOOD, OPEN_SET, RECORDS, SEVERAL, check, edited};
use crate::app::Template;
use crate::scene::submission::Language;

#[test]
fn a_slip_gets_a_plain_hint() {
    let flood = |old, new| edited(FLOOD, &[(old, new)]);
    let answer = "order}))";
    for (source, wanted) in [
        (flood(answer, r#"order, "cost": float("inf")}))"#), "JSON has no Infinity"),
        (flood(answer, "order}))\nprint('Done')"), r#""Done" is printed after the answer"#),
        (flood("json.load(sys.stdin)", "json.loads(input('Board: '))"), "prints its prompt"),
        (flood("order = []", "size = input('Size? ')"), "Nobody types during a check"),
        (format!("{RECORDS}\nrows = int(input('Rows? '))"), "Nobody types during a check"),
        (format!("{RECORDS}\nopen('maze.txt')"), r#"under if __name__ == "__main__""#),
        ("def search(board):\n    print([board['start']])".into(), "search returns nothing"),
        (
            edited(
                OPEN_SET,
                &[("return {", "print({"), ("order}", "order})\n            return 0 > 1")],
            ),
            "is a return missing?",
        ),
        (edited(OPEN_SET, &[(": order}", ": set(order)}")]), "is a set, which has no order"),
        (
            "def search(maze, start, goal):\n    return 'DR'".into(),
            "(row, column) pairs, or None, but it is 'DR'",
        ),
        (SEVERAL.into(), "any of dfs, bfs may be the search"),
        ("def search(start, goal):\n    return []".into(), "has no function search(board) or"),
        ("def search(board):\n    x = 1\n  y = 2".into(), "because of line 3: IndentationError"),
        (
            "def search(board):\n    return board['cells'][9]".into(),
            "crashed on line 2: IndexError",
        ),
        ("def search(board):\n    exit()".into(), "where it should have returned"),
        (
            "import json, sys\njson.load(sys.stdin)['cells']\nwhile True: print('x' * 99999)"
                .into(),
            "limit of 16 MiB",
        ),
    ] {
        let (_, text) = check("--boards 1", &source);
        assert!(text.contains(wanted), "{source}\n{text}");
    }
    assert!(check("--boards 1 --function nope", SEVERAL).1.contains("no function named nope"));
}

#[test]
fn messages_about_a_maze_are_in_rows_and_columns() {
    let (_, text) = check(
        "",
        "def search(maze, start, goal):\n    return [start, (start[0] - 1, start[1] + 7), goal]",
    );
    assert!(text.contains("goes from (0, 0) to (-1, 7), which is off the board"), "{text}");
    assert!(text.contains("its input         [[0]], (0, 0), (0, 0)"), "{text}");
}

#[test]
fn a_nearly_right_program_scores_between_an_empty_one_and_a_right_one() {
    let marked = |source: &str| check("--all", source).0;
    let score = |source: &str| marked(source)["score"].as_f64().unwrap();
    let starter = marked(&Template::Starter.code(Language::Python));
    assert_eq!((starter["score"].as_f64(), starter["boards"].as_u64()), (Some(0.0), Some(80)));
    let backwards = score(&edited(OPEN_SET, &[(r#""path": path,"#, r#""path": path[::-1],"#)]));
    assert!((0.5..0.7).contains(&backwards), "{backwards}");
    let unlisted = check("--all --heuristic manhattan", RECORDS).0["score"].as_f64().unwrap();
    assert!((0.5..0.7).contains(&unlisted), "{unlisted}");
    let stale = score(&edited(OPEN_SET, &[("if True:", "if other not in inside:")]));
    assert!((0.7..1.0).contains(&stale), "{stale}");

    let without_costs = marked(FLOOD);
    let groups = without_costs["groups"].as_array().unwrap();
    let names: Vec<_> = groups.iter().map(|group| group["name"].as_str().unwrap()).collect();
    assert_eq!(names, ["edge cases", "plain", "costly", "no path", "large"]);
    let is_whole: Vec<_> = groups.iter().map(|group| group["passed"] == group["boards"]).collect();
    assert_eq!(is_whole, [false, true, false, true, false]);
}

#[test]
fn a_cycle_of_parents_is_stopped_at_the_limit_on_memory() {
    let cycle = "def search(board):\n    path = []\n    while True:\n        path.append(bytes(1) * 2**20 + b'.')";
    let (_, text) = check("--memory-limit 100 --boards 2", cycle);
    assert!(text.contains("passed the limit on memory") && !text.contains("Likely"), "{text}");
}
