//! A Python file. One interpreter runs it on board after board, through `check/harness.py`, and is
//! started anew only after a hang or a crash of its own.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::json;

use super::process::{Event, Process, crash, tail, text};
use crate::check::{Ending, Outcome, Reply};
use crate::command::files::parse_file;
use crate::error::{Result, error, quoted};
use crate::format::protocol::LONGEST_OUTPUT;
use crate::options::Choice;
use crate::scene::submission::{Intent, Signature};

/// Runs the harness in its first argument, whose imports must not find a file in the working folder.
const LOADER: &str = "import sys; sys.path[:] = filter(None, sys.path); exec(sys.argv.pop(1))";
const HARNESS: &str = include_str!("../../check/harness.py");
/// How long an interpreter may take to start, which does not count against the file.
const PATIENCE: Duration = Duration::from_mins(1);

/// A line from the harness.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Report {
    Begun,
    Signature(Signature),
    Log(String),
    Outcome(Outcome),
}

/// The path of the interpreter that `named` stands for, or else of the first that can be found. It is
/// asked for its own path, since a version manager's stand-in is slow to start.
pub fn find_interpreter(named: Option<&OsString>) -> Result<PathBuf> {
    const PROBE: &str = "import sys; assert sys.version_info >= (3, 9); sys.stdout.buffer.write(sys.executable.encode())";
    let usual = ["python3", "python", "py"].map(OsString::from);
    let own_path = |name: &OsString| {
        let output = Command::new(name).args(["-I", "-c", PROBE]).output().ok()?;
        output.status.success().then(|| PathBuf::from(&*text(&output.stdout)))
    };
    match named {
        Some(name) => own_path(name).ok_or_else(|| {
            error!("{} is not Python 3.9 or later", quoted(&name.to_string_lossy()))
        }),
        None => usual.iter().find_map(own_path).ok_or_else(|| {
            error!("Python 3.9 or later is not on the PATH. Install it, or name it with --python")
        }),
    }
}

pub fn read_code(path: &Path) -> Result<String> {
    parse_file(&path.to_string_lossy(), |bytes| Ok(text(bytes).into_owned()))
}

pub struct PythonFile<'a> {
    pub interpreter: &'a Path,
    pub path: PathBuf,
    /// The folder to run it in, if not the command's own.
    pub working_folder: Option<&'a Path>,
    pub code: String,
    pub function: Option<&'a str>,
    pub intent: Intent,
    pub most_bytes: u64,
}

/// A running harness, and its output that is not yet a whole line.
pub struct Interpreter {
    process: Process,
    unread: Vec<u8>,
    errors: Vec<u8>,
}

impl Interpreter {
    fn start(file: &PythonFile) -> Result<Self> {
        let mut command = Command::new(file.interpreter);
        command.args(["-B", "-c", LOADER, HARNESS]).arg(&file.path);
        // The order of a set of strings is then the same each time, and so is the mark.
        command
            .env("PYTHONHASHSEED", "0")
            .current_dir(file.working_folder.unwrap_or(Path::new(".")));
        let process = Process::start(&mut command, file.most_bytes)
            .map_err(|failure| error!("cannot start Python: {failure}"))?;
        let mut interpreter = Self { process, unread: Vec::new(), errors: Vec::new() };
        match interpreter.next_report(Instant::now() + PATIENCE) {
            Ok(Report::Begun) => Ok(interpreter),
            Err(Ending::OutOfMemory) => {
                Err(error!("--memory-limit is too low for Python to start"))
            }
            _ => Err(error!("Python did not start: {}", tail(&text(&interpreter.errors)))),
        }
    }

    /// # Errors
    /// With how the run has ended, if the interpreter is of no more use.
    fn next_report(&mut self, deadline: Instant) -> std::result::Result<Report, Ending> {
        let mut searched = 0;
        loop {
            if let Some(offset) = self.unread[searched..].iter().position(|&byte| byte == b'\n') {
                let line: Vec<_> = self.unread.drain(..=searched + offset).collect();
                searched = 0;
                // Python's own start-up files may print too.
                match serde_json::from_slice(&line) {
                    Ok(report) => return Ok(report),
                    Err(_) => continue,
                }
            }
            searched = self.unread.len();
            match self.process.next_event(deadline)? {
                _ if searched.max(self.errors.len()) > 2 * LONGEST_OUTPUT => {
                    return Err(Ending::Flooded);
                }
                Some(Event::Output(bytes)) => self.unread.extend(bytes),
                Some(Event::Errors(bytes)) => self.errors.extend(bytes),
                Some(Event::Exited(exit)) => return Err(crash(exit)),
                None => return Err(Ending::Hung),
            }
        }
    }
}

/// Runs the file on one input, in the interpreter of the last run if that is still there.
pub fn run(
    file: &PythonFile,
    last: &mut Option<Interpreter>,
    input: &str,
    limit: Duration,
) -> Result<Reply> {
    let mut interpreter = last.take().map_or_else(|| Interpreter::start(file), Ok)?;
    let job = json!({
        "code": file.code,
        "file": file.path.file_name().unwrap_or_default().to_string_lossy(),
        "name": file.function,
        "solver": file.intent.id(),
        "input": input,
        "longest": LONGEST_OUTPUT,
    });
    interpreter.errors.clear();
    let began = Instant::now();
    interpreter.process.send_line(job.to_string());
    let mut log = Vec::new();
    let mut signature = Signature::Board;
    let end = loop {
        match interpreter.next_report(began + limit) {
            Ok(Report::Begun) => {}
            Ok(Report::Signature(given)) => signature = given,
            Ok(Report::Log(line)) => log.push(line),
            Ok(Report::Outcome(outcome)) => break Ok(outcome.into()),
            Err(ending) => break Err(ending),
        }
    };
    let milliseconds = began.elapsed().min(limit).as_secs_f64() * 1e3;
    log.push(text(&interpreter.errors).into_owned());
    *last = end.is_ok().then_some(interpreter);
    let (Ok(ending) | Err(ending)) = end;
    Ok(Reply { ending, log: tail(&log.join("\n")), milliseconds, signature })
}
