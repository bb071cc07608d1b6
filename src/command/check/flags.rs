//! The flags that `check` and `mark` share: the task, the boards and the limits.

use std::ffi::OsString;
use std::num::NonZeroU32;

use clap::Args;

use crate::board::Diagonal;
use crate::check::{self, Plan, Task};
use crate::command::flags::help_with_choices;
use crate::error::{Result, error, quoted};
use crate::options::{Choice, Value};
use crate::scene::submission::{Intent, Submission};
use crate::search::{Heuristic, Seconds};

#[derive(Args)]
pub struct TaskFlags {
    /// What the program is meant to be: astar, dijkstra, bfs, dfs or greedy
    #[arg(long, value_name = "NAME", default_value = "astar")]
    solver: String,
    /// The estimate that it must use: manhattan, euclidean, octile, chebyshev or zero. It must then
    /// list its expansions. Without one, any is allowed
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
    /// How much memory it may take, with its children
    #[arg(long, value_name = "MIB", default_value = "1024")]
    memory_limit: NonZeroU32,
    /// The function to call in a Python file, if that is not found by itself
    #[arg(long, value_name = "NAME")]
    pub function: Option<String>,
    /// The interpreter for a Python file. Without one, it is found on the PATH
    #[arg(long, value_name = "PROGRAM")]
    pub python: Option<OsString>,
    /// Where Mazelab's page is published, so that the links to boards can be clicked
    #[arg(long, value_name = "URL")]
    address: Option<String>,
}

/// What the flags say, once they are known to make sense.
pub struct Assignment<'a> {
    /// The task, as a link carries it.
    pub submission: Submission,
    pub task: Task,
    pub plan: Plan<'a>,
    pub most_bytes: u64,
    /// What goes before the fragment of a link. It may be empty.
    pub address: &'a str,
}

impl TaskFlags {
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

    pub fn assignment(&self, marks_all: bool) -> Result<Assignment<'_>> {
        const LONGEST_SECONDS: f64 = 1e6;
        let submission = self.submission()?;
        let task = Task::from_submission(&submission, Diagonal::parse(&self.diagonal)?);
        let Seconds(seconds) = Seconds::read("time-limit", &self.time_limit)?;
        let milliseconds = seconds.min(LONGEST_SECONDS) * 1e3;
        let address = self.address.as_deref().unwrap_or_default();
        if self.address.is_some() && !crate::format::link::is_address(address) {
            return Err(error!(
                "--address {} must begin with https:// or http://",
                quoted(address)
            ));
        }
        Ok(Assignment {
            submission,
            task,
            plan: Plan { seed: &self.seed, boards: self.boards.get(), milliseconds, marks_all },
            most_bytes: u64::from(self.memory_limit.get()) << 20,
            address: address.split('#').next().unwrap_or_default(),
        })
    }
}
