//! The `mazelab` command: a thin layer of flags, files and printing over the core.

mod arguments;
mod bench;
mod check;
mod files;
mod flags;
mod input;
mod make;
mod output;
pub mod picture;
mod progress;
mod solve;

use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::Parser;
use input::ReadBoard;
use output::{print, warn};

use crate::error::Result;
use crate::export::{self, Format};
use crate::options::Choice;
use crate::scene::Draft;
use crate::work::finish;

/// Exits with 0 on success, 1 if no path was found, a cost did not match or a check found a fault,
/// and 2 on bad input.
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

/// Gives whether the command succeeded, which is exit status 0 rather than 1.
fn run(command: Command) -> Result<bool> {
    match command {
        Command::Solve { source, reading, flags, json, trace, svg, picture } => {
            let mut input = ReadBoard::read(&source, &reading, &flags)?;
            if svg {
                picture.apply_to(&mut input)?;
                picture::run(&input, &picture)
            } else {
                solve::run(&input, json, trace)
            }
        }
        Command::Generate { flags, format } => {
            let draft = flags.apply_to(Draft::new(input::fresh_seed()?))?;
            let plainest =
                if Format::Text.holds_shape(draft.shape()) { Format::Text } else { Format::Json };
            let format = format.map_or(Ok(plainest), |format| Format::parse(&format))?;
            let notes = flags.notes_on_unused(&draft.recipe);
            write(&ReadBoard::build(draft, notes)?, format)
        }
        Command::Convert { source, format, reading, flags } => {
            let format = Format::parse(&format)?;
            write(&ReadBoard::read(&source, &reading, &flags)?, format)
        }
        Command::Make(arguments) => make::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Mark(arguments) => check::mark::run(&arguments),
        Command::Bench { map, scenario, reading, flags, every, json } => bench::run(
            input::read_draft(&map, &reading, &flags)?,
            &scenario,
            &flags,
            every.get(),
            json,
        ),
    }
}

fn write(input: &ReadBoard, format: Format) -> Result<bool> {
    input::print_notes(&input.notes);
    print(&finish(export::write(&input.scene, format))?)?;
    if format == Format::Map {
        warn("mazelab: note: map cannot hold the start and the goal; json can");
    }
    Ok(true)
}
