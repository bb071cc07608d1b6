//! The `mazelab` command: a thin layer of flags, files and printing over the core.

mod arguments;
mod bench;
mod flags;
mod input;
mod output;
mod progress;
mod solve;

use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::Parser;
use output::{print, warn};

use crate::error::Result;
use crate::options::Choice;
use crate::work::finish;

use crate::lab::export;
use crate::lab::export::Format;
use crate::scene::Draft;

/// Exits with 0 on success, 1 if no path was found or a cost did not match, and 2 on bad input.
#[must_use]
pub fn main() -> ExitCode {
    match run(Arguments::parse().command) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            warn(&format!("mazelab: {error}"));
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<bool> {
    match command {
        Command::Solve { source, reading, flags, json, trace } => {
            solve::run(flags.over(input::source(&source, &reading)?)?, json, trace)
        }
        Command::Generate { flags, format } => {
            write(flags.over(Draft::new(input::fresh_seed()?))?, &format)
        }
        Command::Convert { source, format, reading, flags } => {
            write(flags.over(input::source(&source, &reading)?)?, &format)
        }
        Command::Bench { map, scenario, reading, flags, every, json } => {
            bench::run(input::source(&map, &reading)?, &scenario, &flags, every.get(), json)
        }
    }
}

fn write(draft: Draft, format: &str) -> Result<bool> {
    let format = Format::parse(format)?;
    print(&finish(export::write(&progress::build(draft)?, format))?)?;
    if format == Format::Map {
        warn("mazelab: note: map cannot hold the start and the goal; json can");
    }
    Ok(true)
}
