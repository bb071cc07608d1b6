//! `mazelab mark`, and `mazelab check` on a file.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{FLOOD, PYTHON, SCRIPT, printed};

/// A fresh folder with these files in it.
fn class(name: &str, files: &[(&str, &[u8])]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    for (name, content) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

fn mazelab(folder: &Path, subcommand: &str, words: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazelab"));
    command
        .current_dir(folder)
        .args([subcommand, "--python", &PYTHON, "--time-limit", "60"])
        .args(words);
    printed(command)
}

fn table(folder: &Path) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_path(folder.join("out/marks.csv"))
        .unwrap();
    reader.records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

#[test]
fn a_class_gets_a_table_and_feedback_and_no_submission_spoils_another() {
    let utf16: Vec<_> = format!("\u{feff}{}", SCRIPT.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let meddler =
        "import os, glob\nfor name in glob.glob('*'): os.remove(name)\nraise ValueError('=1+1')";
    let files: [(&str, &[u8]); 10] = [
        ("heapq.py", SCRIPT.as_bytes()),
        ("meddler.py", meddler.as_bytes()),
        ("right.py", &utf16),
        ("=cmd.py", FLOOD.as_bytes()),
        ("007/src/main.py", b"from finder import bfs as search"),
        ("007/src/finder.py", include_bytes!("../searches/several.py")),
        ("007/src/test_main.py", b"def search(board): 1 / 0"),
        ("007/__MACOSX/._main.py", b"\0\x05"),
        ("Right/astar.py", SCRIPT.as_bytes()),
        ("Right/starter.py", include_bytes!("../../src/app/check/templates/starter.py")),
    ];
    let folder = class("class", &files);
    let names = ["heapq.py", "meddler.py", "right.py", "=cmd.py", "007", "Right/"];
    let flags = ["--boards", "24", "--address", "https://example.org/lab/", "--out", "out"];
    let (status, text) = mazelab(&folder, "mark", &[&flags[..], &names].concat());
    assert!(status == 0 && text.starts_with("Marked 6 submissions: 4 passed."), "{text}");

    let rows = table(&folder);
    let column = |index: usize| rows.iter().map(|row| row[index].as_str()).collect::<Vec<_>>();
    assert_eq!(
        column(0),
        ["submission", "heapq.py", "meddler.py", "right.py", "'=cmd.py", "007/", "Right"]
    );
    let scores = column(1);
    assert_eq!([&scores[..4], &scores[5..]].concat(), ["score", "1", "0", "1", "1", "1"]);
    assert!(
        (0.3..0.9).contains(&scores[4].parse::<f64>().unwrap()) && column(7)[4] == "ignores-costs"
    );
    assert_eq!(column(9)[3..], ["right.txt", "cmd.txt", "007.txt", "Right-2.txt"]);
    let feedback = fs::read_to_string(folder.join("out/cmd.txt")).unwrap();
    for wanted in ["Score ", "A right path", "ignoring the costs", "\nhttps://example.org/lab/#v="]
    {
        assert!(feedback.contains(wanted), "{feedback}");
    }
    let feedback = fs::read_to_string(folder.join("out/007.txt")).unwrap();
    assert!(feedback.contains("The file that was checked: src/main.py"), "{feedback}");
    assert!(files.iter().all(|(name, _)| folder.join(name).exists()));
}

#[test]
fn what_cannot_be_marked_gets_a_row_that_says_why_and_exit_status_2() {
    let files: [(&str, &[u8]); 4] =
        [("é.py", SCRIPT.as_bytes()), ("b/notes.txt", b""), ("c/one.py", b"1"), ("c/two.py", b"2")];
    let folder = class("unmarkable", &files);
    let (status, text) = mazelab(
        &folder,
        "mark",
        &["--boards", "2", "--out", "out", "é.py", "b", "c", "d.py", "out"],
    );
    assert!(status == 2 && text.contains("3 submissions could not be marked"), "{text}");
    let rows = table(&folder);
    assert_eq!((rows.len(), rows[1][1].as_str()), (5, "1"));
    assert!(fs::read_to_string(folder.join("out/marks.csv")).unwrap().starts_with('\u{feff}'));
    for (row, cause) in rows[2..].iter().zip(["no .py file", "one.py, two.py", "cannot be read"]) {
        assert!(row[1].is_empty() && row[8].contains(cause), "{row:?}");
    }
}

#[test]
fn a_file_is_checked_with_its_own_modules_which_are_fresh_on_each_board() {
    let files: [(&str, &[u8]); 3] = [
        ("work/mine.py", b"from finder import dfs as search"),
        ("work/finder.py", include_bytes!("../searches/several.py")),
        ("json.py", b"raise SystemExit(1)"),
    ];
    let folder = class("one", &files);
    let (status, text) = mazelab(&folder, "check", &["--solver", "dfs", "work/mine.py"]);
    assert!(status == 0 && text.starts_with("Passed all 80"), "{text}");
    for (file, wanted) in [("nope.py", "cannot read it"), ("astar.js", "after --")] {
        let (status, text) = mazelab(&folder, "check", &[file]);
        assert!(status == 2 && text.contains(wanted), "{text}");
    }
}
