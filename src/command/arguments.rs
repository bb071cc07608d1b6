//! The subcommands and their arguments.

use std::num::NonZeroUsize;

use clap::{Args, Parser, Subcommand};

use super::flags::{Flags, listed};
use crate::error::Result;
use crate::format::Answers;
use crate::lab::export::Format;
use crate::options::Choice;

#[derive(Parser)]
#[command(name = "mazelab", version, about = "Make mazes, and solve them")]
#[command(after_help = "Exit status: 0 success; 1 no path found, or a mismatch; 2 bad input.")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find a path, and check it against the cheapest
    Solve {
        /// A file, a link, or - for standard input
        source: String,
        #[command(flatten)]
        reading: Reading,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
        /// Print each expansion as CSV instead: step, x, y, g, h, f
        #[arg(long, conflicts_with = "json")]
        trace: bool,
        #[command(flatten)]
        flags: Flags,
    },
    /// Write a seeded board to standard output
    Generate {
        #[arg(long, default_value = "text", help = listed::<Format>("What to write"))]
        format: String,
        #[command(flatten)]
        flags: Flags,
    },
    /// Write a board in another format, to standard output
    Convert {
        /// A file, a link, or - for standard input
        source: String,
        #[arg(long, help = listed::<Format>("What to write"))]
        format: String,
        #[command(flatten)]
        reading: Reading,
        #[command(flatten)]
        flags: Flags,
    },
    /// Run a Moving AI scenario, and compare with its published costs
    Bench {
        /// The map file
        map: String,
        /// The scenario file
        #[arg(value_name = "SCEN")]
        scenario: String,
        #[command(flatten)]
        reading: Reading,
        /// Run every Nth query, from the first
        #[arg(long, value_name = "N", default_value = "1")]
        every: NonZeroUsize,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        flags: Flags,
    },
}

// How to read a file that could mean more than one board.
#[derive(Args)]
pub struct Reading {
    /// What 0 means in a table: open (other numbers are walls) or wall (other numbers are costs)
    #[arg(long, value_name = "open|wall")]
    zero: Option<String>,
    /// The layer of a Tiled map whose tiles block
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,
}

impl Reading {
    pub fn answers(&self) -> Result<Answers> {
        Ok(Answers {
            zero: self.zero.as_deref().map(Choice::parse).transpose()?,
            layer: self.layer.clone(),
        })
    }
}
