//! `mazelab check` as a process that starts others. `src/command/check/tests/` has its verdicts on
//! many more searches.
#![cfg(all(feature = "cli", unix))]

mod marking;
mod programs;

use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

const SCRIPT: &str = include_str!("../../docs/astar.py");
const FLOOD: &str = include_str!("../searches/flood.py");

/// The interpreter itself, since a version manager's stand-in is slow to start.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let found = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    String::from_utf8(found.expect("these tests need python3").stdout).unwrap().trim().into()
});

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
fn the_manuals_program_passes_in_full() {
    assert_eq!(check("", SCRIPT), serde_json::json!({"passed": true, "boards": 80, "fault": null}));
}

#[test]
fn a_fault_is_printed_with_both_paths_its_step_and_a_link_to_its_board() {
    let (status, text) = printed(command("--time-limit 60", FLOOD));
    let (report, link) = text.trim().rsplit_once('\n').unwrap();
    assert_eq!(status, 1);
    for wanted in ["Its path ", "A right path", "[S]", "first wrong step", "ignoring the costs"] {
        assert!(report.contains(wanted), "{text}");
    }
    let fault = &check("", FLOOD)["fault"];
    assert_eq!(fault["link"], link);
    assert!(link.starts_with("#v=2&") && link.contains(&format!("&step={}&", fault["step"])));
    let mut convert = Command::new(env!("CARGO_BIN_EXE_mazelab"));
    convert.args(["convert", link, "--format", "json"]);
    let scene: serde_json::Value = serde_json::from_str(&printed(convert).1).unwrap();
    assert!(["cells", "start", "goal"].iter().all(|key| scene[key] == fault[key]), "{scene}");
}
