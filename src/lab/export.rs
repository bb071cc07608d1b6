//! The formats that a scene can be written in.

use super::render::svg;
use crate::board::HIGHEST_COST;
use crate::error::{Result, error};
use crate::format::{json, link, moving_ai, symbols, tiled};
use crate::lab::render::Picture;
use crate::options::{Choice, choices};
use crate::scene::{Moment, Scene};

choices! {
    enum Format as "format" {
        Text = ("text", "Text"),
        Csv = ("csv", "CSV"),
        Json = ("json", "JSON"),
        Map = ("map", "Moving AI"),
        Tiled = ("tiled", "Tiled"),
        Svg = ("svg", "SVG"),
        Link = ("link", "Link"),
    }
}

impl Format {
    /// The end of a file's name, and what the file holds.
    pub fn about(self) -> (&'static str, &'static str) {
        match self {
            Self::Text => ("txt", "One character a cell, with costs to 9."),
            Self::Csv => ("csv", "A table for a spreadsheet, with costs to 99."),
            Self::Json => ("json", "The whole scene: board and settings."),
            Self::Map => ("map", "Walls only: it cannot hold the start and the goal."),
            Self::Tiled => ("tmj", "A layer of walls, with the start and the goal."),
            Self::Svg => ("svg", "A picture that stays sharp at any size."),
            Self::Link => ("link.txt", "The whole scene as a link, however long."),
        }
    }
}

pub fn write(scene: &Scene, format: Format) -> Result<String> {
    let board = &scene.board;
    match format {
        Format::Text => symbols::write(board, format.id(), "", 9),
        Format::Csv => symbols::write(board, format.id(), ",", HIGHEST_COST),
        Format::Json => Ok(json::write(scene)),
        Format::Map | Format::Tiled if board.grid.has_costs() => {
            Err(error!("{} cannot hold costly cells: use json", format.id()))
        }
        Format::Map => Ok(moving_ai::write(board)),
        Format::Tiled => Ok(tiled::json::write(board)),
        Format::Svg => Ok(svg::write(board, &Picture::of(&board.grid), scene.view.thin_walls)),
        Format::Link => Ok(link::write(scene, &Moment::default()) + "\n"),
    }
}
