//! `mazelab check`, on searches in Python that are right, wrong, or no searches at all.
#![cfg(all(feature = "cli", unix))]

mod programs;
mod right;
mod wrong;

use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

const STARTER: &str = include_str!("../../docs/astar.py");
const LISTS: &str = include_str!("../searches/lists.py");
const FLOOD: &str = include_str!("../searches/flood.py");

/// The interpreter itself, since a version manager's stand-in is slow to start.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let found = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    String::from_utf8(found.expect("these tests need python3").stdout).unwrap().trim().into()
});

/// A program with some of its text replaced.
fn edited(source: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(source.to_owned(), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

fn command(flags: &str, source: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazelab"));
    command.arg("check").args(flags.split_whitespace()).args(["--", &PYTHON, "-S", "-c", source]);
    command
}

/// The exit status, and all that was printed.
fn printed(mut command: Command) -> (i32, String) {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

fn check(flags: &str, source: &str) -> Value {
    // A busy machine must not turn a slow start into a hang.
    let limit = if flags.contains("--time-limit") { "" } else { "--time-limit 60" };
    let (status, text) = printed(command(&format!("--json {limit} {flags}"), source));
    let result: Value = serde_json::from_str(&text).unwrap_or_else(|_| panic!("{text}"));
    assert_eq!(status, i32::from(result["passed"] == false), "{text}");
    assert_eq!(result["passed"], result["fault"].is_null(), "{text}");
    result
}

#[test]
fn the_manual_shows_the_starter_that_is_tested() {
    assert!(include_str!("../../docs/check.md").contains(&format!("```python\n{STARTER}```")));
}
