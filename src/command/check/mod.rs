//! `mazelab check`.

mod program;
mod report;
#[cfg(all(test, unix))]
mod tests;

use std::ffi::OsString;
use std::num::NonZeroU32;
use std::time::Duration;

use clap::Args;

use super::flags::help_with_choices;
use super::output::print;
use super::progress;
use crate::board::Diagonal;
use crate::check::{self, Ending, Reply, Runner, Task};
use crate::error::{Error, Result, error, quoted};
use crate::options::{Choice, Value};
use crate::scene::submission::{Intent, Submission};
use crate::search::{Heuristic, Seconds};
use crate::work::{Progress, finish};

#[derive(Args)]
pub struct Arguments {
    /// What the program is meant to be: astar, dijkstra, bfs, dfs or greedy
    #[arg(long, value_name = "NAME", default_value = "astar")]
    solver: String,
    /// The estimate that it must use: manhattan, euclidean, octile, chebyshev or zero. Without one,
    /// any is allowed
    #[arg(long, value_name = "NAME")]
    heuristic: Option<String>,
    #[arg(long, value_name = "RULE", default_value = "never", help = help_with_choices::<Diagonal>("Diagonal moves"))]
    diagonal: String,
    /// Use only walls and plain floor
    #[arg(long)]
    no_costs: bool,
    /// How many boards it must get right
    #[arg(long, value_name = "N", default_value_t = NonZeroU32::new(check::BOARDS).expect("some"))]
    boards: NonZeroU32,
    /// What the boards come from
    #[arg(long, value_name = "TEXT", default_value = check::SEED)]
    seed: String,
    /// How long it may take over one board
    #[arg(long, value_name = "SECONDS", default_value = "5")]
    time_limit: String,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// The program and its arguments. It is started once for each board, with no shell
    #[arg(value_name = "PROGRAM", last = true, required = true)]
    program: Vec<OsString>,
}

impl Arguments {
    fn submission(&self) -> Result<Submission> {
        // A heuristic alone is a function, which only the page can call.
        let intent = Intent::find(&self.solver).filter(|&intent| intent != Intent::Heuristic);
        let intent = intent.ok_or_else(|| {
            error!(
                "solver {} is not one of: astar, dijkstra, bfs, dfs, greedy",
                quoted(&self.solver)
            )
        })?;
        let heuristic = self.heuristic.as_deref().map_or(Ok(Heuristic::Auto), Heuristic::parse)?;
        if self.heuristic.is_some() && !intent.takes_heuristic() {
            return Err(error!(
                "--heuristic does not apply to {}, which has no estimate",
                intent.id()
            ));
        }
        Task::validate_heuristic(heuristic)?;
        Ok(Submission { intent, heuristic, costs: !self.no_costs, ..Submission::default() })
    }

    fn task(&self, submission: &Submission) -> Result<Task> {
        Ok(Task::from_submission(submission, Diagonal::parse(&self.diagonal)?))
    }
}

struct Launcher<'a> {
    program: &'a [OsString],
    limit: Duration,
    bar: progress::Bar,
    /// Why the program could not be started. It is not tried again.
    failure: Option<Error>,
}

impl Runner for Launcher<'_> {
    async fn ask(&mut self, question: String, progress: Progress) -> Reply {
        self.bar.show(progress);
        if self.failure.is_none() {
            match program::run(self.program, question, self.limit) {
                Ok(reply) => return reply,
                Err(failure) => self.failure = Some(failure),
            }
        }
        Reply { ending: Ending::Hung, log: String::new(), milliseconds: 0.0 }
    }
}

pub fn run(arguments: &Arguments) -> Result<bool> {
    const LONGEST_SECONDS: f64 = 1e6;
    let submission = arguments.submission()?;
    let task = arguments.task(&submission)?;
    let Seconds(seconds) = Seconds::read("time-limit", &arguments.time_limit)?;
    let limit = Duration::from_secs_f64(seconds.min(LONGEST_SECONDS));
    program::stop_on_interrupt();
    let mut launcher =
        Launcher { program: &arguments.program, limit, bar: progress::Bar::new(), failure: None };
    let summary =
        finish(check::check(task, &arguments.seed, arguments.boards.get(), &mut launcher));
    drop(launcher.bar);
    if let Some(failure) = launcher.failure {
        return Err(failure);
    }
    print(&if arguments.json {
        format!("{}\n", report::json(&summary, task, &submission)?)
    } else {
        report::text(&summary, task, &submission)?
    })?;
    Ok(summary.finding.is_none())
}
