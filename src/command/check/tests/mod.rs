//! The verdicts of `mazelab check` on searches in Python that are right or wrong.
//!
//! These ask about thousands of boards, and starting Python for each would be nearly all their time.
//! So one interpreter answers a whole check. `tests/check/` tries the command with real processes.

mod right;
mod wrong;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use clap::Parser;
use serde_json::Value;

use super::{Arguments, report};
use crate::check::{self, Ending, Reply, Runner};
use crate::format::protocol::last_line;
use crate::work::{Progress, finish};

const STARTER: &str = include_str!("../../../../docs/astar.py");
const LISTS: &str = include_str!("../../../../tests/searches/lists.py");
const FLOOD: &str = include_str!("../../../../tests/searches/flood.py");
const HOST: &str = include_str!("../../../../tests/searches/host.py");

/// A program with some of its text replaced.
fn edited(source: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(source.to_owned(), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

struct Interpreter {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Interpreter {
    fn start(source: &str) -> Self {
        let mut process = Command::new("python3")
            .args(["-c", HOST, source])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("these tests need python3");
        let replies = BufReader::new(process.stdout.take().unwrap());
        Self { process, replies }
    }
}

impl Runner for Interpreter {
    async fn ask(&mut self, question: String, _: Progress) -> Reply {
        writeln!(self.process.stdin.as_ref().unwrap(), "{question}").unwrap();
        let mut reply = String::new();
        self.replies.read_line(&mut reply).unwrap();
        let (output, error): (String, Option<String>) =
            serde_json::from_str(&reply).expect("the program should parse, and not loop for ever");
        let ending = match error {
            Some(how) => Ending::Crashed { how, line: None },
            None => Ending::Answered(last_line(&output).into()),
        };
        Reply { ending, log: String::new(), milliseconds: 0.0 }
    }
}

#[derive(Parser)]
struct CommandLine {
    #[command(flatten)]
    arguments: Arguments,
}

/// What `mazelab check --json` prints for a program.
fn check(flags: &str, source: &str) -> Value {
    let line = format!("check {flags} -- python3");
    let CommandLine { arguments } = CommandLine::try_parse_from(line.split_whitespace()).unwrap();
    let submission = arguments.submission().unwrap();
    let task = arguments.task(&submission).unwrap();
    let mut python = Interpreter::start(source);
    let summary = finish(check::check(task, &arguments.seed, arguments.boards.get(), &mut python));
    // Waiting closes the interpreter's input, which ends it.
    assert!(python.process.wait().unwrap().success());
    let result = report::json(&summary, task, &submission).unwrap();
    assert_eq!(result["passed"], result["fault"].is_null(), "{result}");
    result
}
