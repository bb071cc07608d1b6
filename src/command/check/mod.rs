//! `mazelab check` and `mazelab mark`.

mod flags;
pub mod mark;
mod process;
mod program;
mod python;
mod report;
mod submission;
#[cfg(all(test, unix))]
mod tests;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use flags::{Assignment, TaskFlags};
use python::PythonFile;

use super::output::print;
use super::progress;
use crate::check::{self, Ending, Question, Reply, Runner, Summary};
use crate::error::{Error, Result, error, quoted};
use crate::work::{Progress, finish};

#[derive(Args)]
#[command(
    override_usage = "mazelab check [OPTIONS] FILE.py\n       mazelab check [OPTIONS] -- PROGRAM [ARG]..."
)]
pub struct Arguments {
    /// A Python file: it has search(board) or search(maze, start, goal), or else reads the board
    /// from standard input
    #[arg(value_name = "FILE.py", required_unless_present = "program")]
    file: Option<PathBuf>,
    /// A program in any language, and its arguments. It is started once for each board, with no shell
    #[arg(value_name = "PROGRAM", last = true, conflicts_with_all = ["file", "function", "python"])]
    program: Vec<OsString>,
    #[command(flatten)]
    flags: TaskFlags,
    /// Go on past the first fault, and score each group of boards
    #[arg(long)]
    all: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

struct Launcher<'a> {
    /// Runs the program on an input, within a time limit.
    run: &'a mut dyn FnMut(String, Duration) -> Result<Reply>,
    show: &'a dyn Fn(Progress),
    /// Why the program could not be started. It is not tried again.
    failure: Option<Error>,
}

impl Runner for Launcher<'_> {
    async fn ask(&mut self, Question { input, milliseconds, progress }: Question) -> Reply {
        (self.show)(progress);
        if self.failure.is_none() {
            match (self.run)(input, Duration::from_secs_f64(milliseconds / 1e3)) {
                Ok(reply) => return reply,
                Err(failure) => self.failure = Some(failure),
            }
        }
        Reply::new(Ending::Hung)
    }
}

fn check_with(
    assignment: &Assignment,
    show: &dyn Fn(Progress),
    run: &mut dyn FnMut(String, Duration) -> Result<Reply>,
) -> Result<Summary> {
    let mut launcher = Launcher { run, show, failure: None };
    let summary = finish(check::check(assignment.task, assignment.plan, &mut launcher));
    launcher.failure.map_or(Ok(summary), Err)
}

fn check_python(
    assignment: &Assignment,
    file: &PythonFile,
    show: &dyn Fn(Progress),
) -> Result<Summary> {
    let mut interpreter = None;
    check_with(assignment, show, &mut |input, limit| {
        python::run(file, &mut interpreter, &input, limit)
    })
}

impl Arguments {
    fn check(&self, assignment: &Assignment) -> Result<Summary> {
        let bar = progress::Bar::new();
        let show = |progress| bar.show(progress);
        let Some(path) = &self.file else {
            let mut run =
                |input, limit| program::run(&self.program, input, limit, assignment.most_bytes);
            return check_with(assignment, &show, &mut run);
        };
        if !submission::is_python(path) {
            let name = quoted(&path.to_string_lossy());
            return Err(error!("{name} is not a .py file. Put any other program after --"));
        }
        let file = PythonFile {
            code: python::read_code(path)?,
            interpreter: &python::find_interpreter(self.flags.python.as_ref())?,
            path: path.clone(),
            working_folder: None,
            function: self.flags.function.as_deref(),
            intent: assignment.task.intent,
            most_bytes: assignment.most_bytes,
        };
        check_python(assignment, &file, &show)
    }
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    let assignment = arguments.flags.assignment(arguments.all)?;
    process::stop_on_interrupt();
    let summary = arguments.check(&assignment)?;
    print(&if arguments.json {
        format!("{}\n", report::json(&summary, &assignment)?)
    } else {
        report::text(&summary, &assignment)?
    })?;
    Ok(summary.finding.is_none())
}
