//! Programs that give no answer, and flags that make no sense.

use std::io::Read;
use std::net::TcpListener;
use std::process::{Command, Stdio};

use super::{PYTHON, SCRIPT, check, command, printed};

fn message(flags: &str, source: &str) -> String {
    check(flags, source)["fault"]["message"].as_str().unwrap().to_owned()
}

#[test]
fn a_crash_shows_its_standard_error_as_plain_text() {
    let text = message("", "raise ValueError('\\x1b[2Jno queue')");
    assert!(text.starts_with("It crashed: exit status 1."), "{text}");
    assert!(text.ends_with("ValueError: \u{fffd}[2Jno queue"), "{text}");
    let link = check("", "exit(1)")["fault"]["link"].to_string();
    assert!(
        link.contains("#v=3&") && link.contains("&failure=crash%3A%3Aexit+status+1&"),
        "{link}"
    );
}

#[test]
fn output_that_is_no_answer_is_named() {
    for (source, wanted) in [
        ("pass", "it gave nothing"),
        ("print({'path': None})", "use json.dumps"),
        ("import json; print(json.dumps({'path': None}, indent=1))", "must be on the last line"),
        ("print('[[0, 0]]')", "is not a JSON object"),
        (r#"print('{"route": []}')"#, r#"has no "path""#),
        (r#"print('{"path": [[0, 0.5]]}')"#, "pairs of whole numbers"),
        (r#"print('{"path": [], "expanded": "all"}')"#, r#""expanded" must be a list"#),
        ("import sys; sys.stdout.buffer.write(bytes(range(256)))", "is not a JSON object"),
        ("while True: print('x' * 99999)", "passed the limit of 16 MiB"),
    ] {
        let text = message("", source);
        assert!(text.contains(wanted), "{source}: {text}");
    }
}

/// A program whose child holds a connection to the test until it dies. `then` runs once it has one.
fn parent(then: &str) -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let source = format!(
        "import os, socket, time\nheld = socket.create_connection(('127.0.0.1', {port}))\n\
         if os.fork() == 0:\n    time.sleep(600)\n{then}"
    );
    (listener, source)
}

fn has_died(mut connection: std::net::TcpStream) -> bool {
    connection.set_read_timeout(Some(std::time::Duration::from_mins(1))).unwrap();
    connection.read(&mut [0]).is_ok_and(|count| count == 0)
}

#[test]
fn a_hang_is_stopped_with_its_children() {
    let (listener, source) = parent("time.sleep(600)");
    let text = message("--time-limit 3", &source);
    assert!(text.starts_with("It gave no answer within 3 s, and was stopped.\n"), "{text}");
    assert!(text.contains("slow to start"), "{text}");
    assert!(has_died(listener.accept().unwrap().0));
}

#[test]
fn memory_is_capped_for_a_program_together_with_its_children() {
    let child =
        "import os, time\nif os.fork() == 0:\n    held = b'x' * (200 << 20)\ntime.sleep(600)";
    assert!(message("--memory-limit 100", child).starts_with("It passed the limit on memory"));
}

#[test]
fn a_child_that_is_left_behind_is_stopped_and_fails_nobody() {
    let (listener, source) = parent(SCRIPT);
    assert_eq!(check("--boards 1", &source)["passed"], true);
    assert!(has_died(listener.accept().unwrap().0));
}

#[test]
fn an_interrupt_stops_the_program_too() {
    let (listener, source) = parent("time.sleep(600)");
    let mut checker = command("--time-limit 600", &source).stdout(Stdio::null()).spawn().unwrap();
    let (connection, _) = listener.accept().unwrap();
    let interrupt = format!("kill -INT {}", checker.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert_eq!(checker.wait().unwrap().code(), Some(130));
    assert!(has_died(connection));
}

#[test]
fn bad_flags_and_a_missing_program_exit_with_2() {
    for (flags, wanted) in [
        ("--solver jps", "not one of: astar, dijkstra, bfs, dfs, greedy"),
        ("--solver bfs --heuristic octile", "does not apply to bfs"),
        ("--heuristic landmarks", "name no heuristic"),
        ("--diagonal sometimes", "not one of: never"),
        ("--boards 0", "--boards"),
        ("--time-limit 0", "above 0"),
        ("--function astar", "cannot be used with"),
        ("--address example.org", "must begin with https://"),
    ] {
        let (status, text) = printed(command(flags, SCRIPT));
        assert!(status == 2 && text.contains(wanted), "{flags}: {text}");
    }
    let mut missing = Command::new(env!("CARGO_BIN_EXE_mazelab"));
    missing.args(["check", "--json", "--", "python3 astar.py"]);
    let (status, text) = printed(missing);
    assert!(status == 2 && text.starts_with("mazelab: cannot start") && text.contains("no shell"));
}

#[test]
fn a_script_that_does_not_exist_exits_with_2_and_one_that_crashes_with_1() {
    let folder = env!("CARGO_TARGET_TMPDIR");
    std::fs::write(format!("{folder}/crash.py"), "open('missing.py')").unwrap();
    std::fs::create_dir_all(format!("{folder}/inner")).unwrap();
    std::fs::write(format!("{folder}/inner/deep.py"), "1 / 0").unwrap();
    let through_a_shell = format!("{} crash.py", *PYTHON);
    for (words, status, wanted) in [
        (&[&PYTHON, "nope.py"][..], 2, "mazelab: there is no file \"nope.py\""),
        (&[&PYTHON, "-S", "./nope.py"], 2, "there is no file"),
        (&[&PYTHON, "crash"], 2, "there is no file"),
        (&[&PYTHON, "-S", "crash.py", "missing.py"], 1, "FileNotFoundError"),
        (&[&PYTHON, "-u", "nope"], 2, "there is no file"),
        (&["sh", "nope"], 2, "there is no file"),
        (
            &["sh", "-c", "cd inner && exec \"$0\" \"$1\"", &PYTHON, "deep.py"],
            1,
            "ZeroDivisionError",
        ),
        (&["sh", "-c", &through_a_shell], 1, "&failure=crash"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazelab"));
        command.current_dir(folder).args(["check", "--time-limit", "60", "--"]).args(words);
        let (actual, text) = printed(command);
        assert!(actual == status && text.contains(wanted), "{words:?}: {text}");
    }
}
