//! The timed stages of `scripts/test`. A failure in any of them must fail the whole check.
#![cfg(unix)]

use std::process::Command;

/// Whether the script succeeded, and what it printed. This returns once all that the script
/// started has closed its output.
fn run(script: &str) -> (bool, String) {
    let script = format!("set -euo pipefail; source scripts/stages.sh; {script}");
    let output = Command::new("bash").args(["-c", &script]).output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn every_stage_is_listed_with_its_time() {
    let (has_passed, printed) =
        run("start_in_background stage back echo held; stage front true; finish_background");
    assert!(has_passed, "{printed}");
    for wanted in ["held\n", " s  back\n", " s  front\n", " s  in all: passed\n"] {
        assert!(printed.contains(wanted), "{printed}");
    }
}

#[test]
fn a_failure_midway_through_the_background_fails_the_check() {
    let (has_passed, printed) = run("work() { echo cause; false; true; }
        start_in_background stage back work; finish_background; stage later true");
    assert!(!has_passed && printed.contains("cause") && printed.contains("FAILED"), "{printed}");
    assert!(!printed.contains("later"), "{printed}");
}

#[test]
fn a_failure_in_the_foreground_stops_the_background() {
    // Descriptor 3 is the test's own pipe, which a survivor would write to.
    let (has_passed, printed) = run("exec 3>&1; work() { (sleep 60; echo survived >&3); true; }
        start_in_background work; stage front false");
    assert!(
        !has_passed && printed.contains("FAILED") && !printed.contains("survived"),
        "{printed}"
    );
}
