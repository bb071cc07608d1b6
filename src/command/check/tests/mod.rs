//! The verdicts of `mazelab check FILE.py` on searches that are right or wrong. The searches are in
//! several styles, and each test edits one of them. `tests/check/` tries the command itself.

mod right;
mod slips;
mod wrong;

use std::path::PathBuf;
use std::sync::LazyLock;

use clap::Parser;
use serde_json::Value;

use super::python::{PythonFile, find_interpreter};
use super::{Arguments, check_python, report};

const SCRIPT: &str = include_str!("../../../../docs/astar.py");
const LISTS: &str = include_str!("../../../../tests/searches/lists.py");
const FLOOD: &str = include_str!("../../../../tests/searches/flood.py");
const OPEN_SET: &str = include_str!("../../../../tests/searches/open_set.py");
const RECORDS: &str = include_str!("../../../../tests/searches/records.py");
const SEVERAL: &str = include_str!("../../../../tests/searches/several.py");
const TUTORIAL: &str = include_str!("../../../../tests/searches/tutorial.py");

type Edit<'a> = (&'a str, &'a str);

// Each of these mends one of the tutorial's mistakes.
const TRUE_DISTANCE: Edit = ("(column - end[1]) ** 2)", "(column - end[1]) ** 2) ** 0.5");
const LONG_DIAGONALS: Edit = ("here.g + 1", "here.g + (down**2 + across**2) ** 0.5");
const CLOSED_LIST: Edit = (
    "        done.append(here)\n",
    "        if any(old.where == here.where for old in done):\n            continue\n        done.append(here)\n",
);

/// A program with some of its text replaced.
fn edited(source: &str, edits: &[Edit]) -> String {
    edits.iter().fold(source.to_owned(), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

#[derive(Parser)]
#[command(args_override_self = true)]
struct CommandLine {
    #[command(flatten)]
    arguments: Arguments,
}

/// What `mazelab check` prints for a program, as JSON and as text.
fn check(flags: &str, source: &str) -> (Value, String) {
    static INTERPRETER: LazyLock<PathBuf> = LazyLock::new(|| find_interpreter(None).unwrap());
    // A busy machine must not turn a slow run into a hang.
    let line = format!("check --time-limit 60 {flags} search.py");
    let CommandLine { arguments } = CommandLine::try_parse_from(line.split_whitespace()).unwrap();
    let assignment = arguments.flags.assignment(arguments.all).unwrap();
    let file = PythonFile {
        interpreter: &INTERPRETER,
        path: "search.py".into(),
        working_folder: None,
        code: source.into(),
        function: arguments.flags.function.as_deref(),
        intent: assignment.task.intent,
        most_bytes: assignment.most_bytes,
    };
    let summary = check_python(&assignment, &file, &|_| {}).unwrap();
    let result = report::json(&summary, &assignment).unwrap();
    assert_eq!(result["passed"], result["fault"].is_null(), "{result}");
    (result, report::text(&summary, &assignment).unwrap())
}
