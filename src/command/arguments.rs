//! The subcommands and their arguments.

use std::num::NonZeroUsize;

use clap::{Args, Parser, Subcommand};

use super::flags::{Flags, help_with_choices};
use super::picture::PictureFlags;
use crate::export::Format;

#[derive(Parser)]
#[command(name = "mazelab", version, about = "Make mazes, and solve them")]
#[command(
    after_help = "Exit status: 0 success; 1 no path found, a mismatch, or a fault; 2 bad input."
)]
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
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
        /// Print each expansion as CSV instead: step, x, y, g, h, f
        #[arg(long, conflicts_with = "json")]
        trace: bool,
        /// Print a picture of the search as SVG instead
        #[arg(long, conflicts_with_all = ["json", "trace"])]
        svg: bool,
        #[command(flatten)]
        picture: PictureFlags,
        #[command(flatten)]
        flags: Flags,
        #[command(flatten)]
        reading: ReadingFlags,
    },
    /// Write a seeded board to standard output
    Generate {
        #[arg(long, help = help_with_choices::<Format>("What to write; text for squares and json for other shapes, unless given"))]
        format: Option<String>,
        #[command(flatten)]
        flags: Flags,
    },
    /// Write a board in another format, to standard output
    Convert {
        /// A file, a link, or - for standard input
        source: String,
        #[arg(long, help = help_with_choices::<Format>("What to write"))]
        format: String,
        #[command(flatten)]
        flags: Flags,
        #[command(flatten)]
        reading: ReadingFlags,
    },
    /// Write mazes or exercises as a PDF, with their answers
    Make(super::make::Arguments),
    /// Test a search in any language, and find the smallest board on which it is wrong
    Check(super::check::Arguments),
    /// Check a whole class's Python, and write a table of marks and feedback for each student
    Mark(super::check::mark::Arguments),
    /// Run a Moving AI scenario, and compare with its published costs
    Bench {
        /// The map file
        map: String,
        /// The scenario file
        #[arg(value_name = "SCEN")]
        scenario: String,
        /// Run every Nth query, from the first
        #[arg(long, value_name = "N", default_value = "1")]
        every: NonZeroUsize,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        flags: Flags,
        #[command(flatten)]
        reading: ReadingFlags,
    },
}

// How to read a file that could mean more than one board.
#[derive(Args, Default)]
#[command(next_help_heading = "Reading a file")]
pub struct ReadingFlags {
    /// What a character, a field, a tile's id or a colour means: wall, floor, start, goal or a cost.
    /// Repeatable
    #[arg(long, value_name = "SYMBOL=MEANING", allow_hyphen_values = true)]
    legend: Vec<String>,
    /// What 0 means in a table: open (other numbers are walls) or wall (other numbers are costs)
    #[arg(long, value_name = "open|wall")]
    zero: Option<String>,
    /// A layer of a map whose tiles or objects block. Repeatable
    #[arg(long, value_name = "NAME")]
    layer: Vec<String>,
    /// Make walls of the tiles for which this property is true. Repeatable
    #[arg(long, value_name = "NAME")]
    property: Vec<String>,
    /// Take a part of the file as cells: a line's number, index, margin or page. Repeatable
    #[arg(long, value_name = "PART")]
    keep: Vec<String>,
    /// Leave such a part out. Repeatable
    #[arg(long, value_name = "PART")]
    skip: Vec<String>,
    /// Which of several boards in the file, from 1
    #[arg(long, value_name = "N")]
    level: Option<String>,
    /// The pixels of a picture, or the characters of a drawing, to a cell
    #[arg(long, value_name = "N")]
    cell: Option<String>,
    /// The brightness below which a pixel is dark, from 1 to 255
    #[arg(long, value_name = "N")]
    threshold: Option<String>,
}

impl ReadingFlags {
    /// Each flag that was given, with its text.
    pub fn answers(&self) -> Vec<(&str, &str)> {
        let all = [
            ("legend", &self.legend[..]),
            ("zero", self.zero.as_slice()),
            ("layer", &self.layer),
            ("property", &self.property),
            ("keep", &self.keep),
            ("skip", &self.skip),
            ("level", self.level.as_slice()),
            ("cell", self.cell.as_slice()),
            ("threshold", self.threshold.as_slice()),
        ];
        all.into_iter()
            .flat_map(|(key, texts)| texts.iter().map(move |text| (key, &**text)))
            .collect()
    }
}
