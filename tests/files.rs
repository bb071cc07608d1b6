//! Files as people bring them, opened by the command.
#![cfg(feature = "cli")]

use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::{Value, json};

fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/fixtures", name].iter().collect()
}

fn mazelab(verb: &str, file: &str, flags: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazelab"));
    command.arg(verb).arg(fixture(file)).args(flags).output().unwrap()
}

fn solved(file: &str, flags: &[&str]) -> Value {
    let ran = mazelab("solve", file, &[flags, &["--json"]].concat());
    serde_json::from_slice(&ran.stdout).unwrap_or_else(|_| panic!("{file}: {ran:?}"))
}

fn rows(file: &str, flags: &[&str]) -> Vec<String> {
    let ran = mazelab("convert", file, &[flags, &["--format", "text"]].concat());
    String::from_utf8(ran.stdout).unwrap().lines().map(str::to_owned).collect()
}

fn refusal(file: &str, flags: &[&str]) -> String {
    let ran = mazelab("solve", file, flags);
    assert_eq!(ran.status.code(), Some(2), "{file}");
    String::from_utf8(ran.stderr).unwrap()
}

/// What a folder's files must give.
fn cases(folder: &str) -> Vec<Value> {
    let expected = std::fs::read(fixture(&format!("{folder}/expected.json"))).unwrap();
    serde_json::from_slice(&expected).unwrap()
}

fn flags_of(case: &Value) -> Vec<&str> {
    case["flags"].as_array().unwrap().iter().filter_map(Value::as_str).collect()
}

/// The files that get a question: what it names, and the answer.
const QUESTIONS: [(&str, &str, &[&str]); 6] = [
    ("emoji-a.txt", "🟥", &["--legend", "🟩=start", "--legend", "🟥=goal"]),
    ("leetcode-plus-a.json", "\"+\"", &["--legend", "+=wall"]),
    ("sokoban-a.xsb", "\"@\"", &["--legend", "@=start", "--legend", ".=goal"]),
    ("solved-marks-a.txt", "\"+\"", &["--legend", "+=floor"]),
    ("star-walls-a.txt", "\"*\"", &["--legend", "*=wall"]),
    ("trimmed-row-a.txt", "line 4", &["--keep", "4"]),
];

#[test]
fn each_file_gives_its_board() {
    for case in cases("files") {
        let name = case["file"].as_str().unwrap();
        let file = format!("files/{name}");
        let mut flags = flags_of(&case);
        if name == "line-svg-a.svg" {
            assert!(refusal(&file, &flags).contains("SVG"));
            continue;
        } else if let Some((_, subject, answer)) =
            QUESTIONS.iter().find(|question| question.0 == name)
        {
            let question = refusal(&file, &flags);
            assert!(
                case["must"] == "open or ask"
                    && question.contains(subject)
                    && question.contains(answer[0]),
                "{question}"
            );
            flags.extend(*answer);
        }
        let result = solved(&file, &flags);
        let rows = rows(&file, &flags);
        let path = result["path"].as_array().unwrap();
        let mut ends = [&path[0], &path[path.len() - 1]];
        if case["ends_may_swap"] == true && *ends[0] != case["start"] {
            ends.reverse();
        }
        assert_eq!(
            json!([rows[0].len(), rows.len(), ends, result["cost"], result["guessed_ends"]]),
            json!([
                case["width"],
                case["height"],
                [case["start"], case["goal"]],
                case["cost"].as_f64(),
                false
            ]),
            "{name}"
        );
    }
}

#[test]
fn each_tiled_map_gives_the_same_walls() {
    for (name, start) in [
        ("collides-property.tmx", None),
        ("collides-property-sparse.tmx", Some([0, 0])),
        ("collides-property-with-ends.tmx", Some([0, 0])),
        ("collision-objects.tmx", None),
        ("collision-shape.tmx", Some([0, 0])),
        ("object-alignment.tmx", Some([1, 2])),
        ("object-rotation.tmx", Some([1, 2])),
        ("object-template.tmx", Some([1, 2])),
        ("tiled-export.csv", None),
    ] {
        let file = format!("tiled/{name}");
        assert_eq!(
            rows(&file, &[]).join(" ").replace(['S', 'G'], "."),
            "..... .###. ...#. .....",
            "{name}"
        );
        let result = solved(&file, &[]);
        assert_eq!(result["guessed_ends"], start.is_none(), "{name}");
        assert!(start.is_none_or(|start| result["path"][0] == json!(start)), "{name}");
    }
}

#[test]
fn a_property_or_an_object_layer_can_be_named() {
    let walls = ["S....", ".###.", "...#.", "....G"];
    assert_eq!(rows("tiled/collides-property.tmx", &["--property", "collides"]), walls);
    assert_eq!(rows("tiled/collision-objects.tmx", &["--layer", "Collisions"]), walls);
    assert!(
        refusal("tiled/collides-property.tmx", &["--property", "wet"])
            .contains("only \"collides\"")
    );
}

#[test]
fn what_was_guessed_skipped_or_opened_is_said() {
    let said = |file, flags| String::from_utf8(mazelab("solve", file, flags).stderr).unwrap();
    assert!(
        said("files/border-gaps-a.txt", &[])
            .contains("note: The start and the goal are the two gaps")
    );
    assert!(said("files/cs50-a.txt", &["--start", "0,0"]).contains("The wall at 0,0 was opened"));
    assert_eq!(said("files/cs50-a.txt", &[]), "");
    assert_eq!(
        solved("files/size-line-a.txt", &[])["notes"],
        json!(["Skipped line 1, as the board's size."])
    );
}

/// For the files in `doubts/` that get a question or a refusal: what it says, and the answer.
const DOUBTS: [(&str, &str, &str); 10] = [
    ("ghost-ber-a.ber", "\"G\" (3 cells", "--legend G=floor"),
    ("ground-holes-a.tmx", "ground with holes", "--legend 0=wall"),
    ("hatched-walls-a.jpg", "\"light\"", "--legend light=wall --legend yellow=start"),
    (
        "light-lines-a.jpg",
        "\"yellow\"",
        "--legend light=wall --legend yellow=goal --legend mixed=floor --keep margin",
    ),
    ("obstacle-list-a.yaml", "not a grid of cells", ""),
    ("ones-among-dots-a.txt", "\"1\" (2 cells", "--legend 1=wall"),
    ("open-edge-a.png", "the margin", "--keep margin --legend blue=start"),
    ("rect-list-a.txt", "not a grid of cells", ""),
    ("round-gaps-a.png", "--cell", "--cell 3"),
    ("workbook-a.xlsx", "as CSV", ""),
];

#[test]
fn a_file_that_invites_a_misreading_opens_right_or_says_why_not() {
    for case in cases("doubts") {
        let name = case["file"].as_str().unwrap();
        let file = format!("doubts/{name}");
        let mut flags = flags_of(&case);
        let doubt = DOUBTS.iter().find(|doubt| doubt.0 == name);
        assert!(doubt.is_some() || case["must"].as_str().unwrap().starts_with("open"), "{name}");
        if let Some((_, subject, answer)) = doubt {
            let said = refusal(&file, &flags);
            assert!(case["must"] != "open" && said.contains(subject), "{said}");
            assert_eq!(said.contains("Say which"), case["must"] != "refuse", "{said}");
            if case["must"] == "refuse" {
                continue;
            }
            flags.extend(answer.split(' '));
        }
        let result = solved(&file, &flags);
        let rows = rows(&file, &flags);
        let found = json!({
            "width": rows[0].len(), "height": rows.len(), "cost": result["cost"], "board": rows,
        });
        for key in
            ["width", "height", "cost", "board"].into_iter().filter(|&it| !case[it].is_null())
        {
            let plain = |value: &Value| value.as_f64().map_or(value.clone(), Value::from);
            assert_eq!(plain(&found[key]), plain(&case[key]), "{name}: {key}");
        }
    }
}

#[test]
fn hatched_walls_are_whole_cells_and_a_mark_owns_the_gap_beside_it() {
    let flags = ["--legend", "light=wall", "--legend", "yellow=start"];
    let rows = rows("doubts/hatched-walls-a.jpg", &flags);
    assert_eq!(rows.len(), 17);
    assert_eq!([&rows[1], &rows[15]], ["G...#...............#", "#.....#...#.......#S."]);
}

#[test]
fn the_gaps_of_a_ring_are_its_ends_and_no_path_goes_round_it() {
    for cell in ["1", "2", "3", "4", "6", "7", "10"] {
        let flags = ["--cell", cell, "--diagonal", "no-corners"];
        let rows = rows("doubts/round-gaps-a.png", &flags);
        assert!(rows[0].contains('S') && rows[rows.len() - 1].contains('G'), "{cell}");
        // Walls cut off the stretch of corridor that the lower gap leads to.
        assert_eq!(solved("doubts/round-gaps-a.png", &flags)["status"], "no-path", "{cell}");
    }
}

#[test]
fn a_robots_map_keeps_its_own_coordinates() {
    let size = |flags| rows("files/ros-grey-a.png", flags).len();
    assert_eq!([size(&[]), size(&["--start", "5,5"]), size(&["--skip", "margin"])], [17, 17, 9]);
}
