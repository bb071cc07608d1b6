//! The formats that a scene can be written in.

mod names;

pub use names::{file_stem, slug};

use crate::board::{HIGHEST_COST, Shape};
use crate::error::{Result, error};
use crate::format::{code, graph, link, write};
use crate::options::{Choice, choices};
use crate::print::cut;
use crate::render::{Picture, WholeBoard, svg};
use crate::scene::{Moment, Scene};

choices! {
    enum Format as "format" {
        Text = ("text", "Text"),
        Csv = ("csv", "CSV"),
        Json = ("json", "JSON"),
        Map = ("map", "Moving AI"),
        Tiled = ("tiled", "Tiled"),
        Svg = ("svg", "SVG"),
        Graph = ("graph", "Graph"),
        Cut = ("cut", "For cutting"),
        Link = ("link", "Link"),
        JavaScript = ("js", "JavaScript"),
        Rust = ("rust", "Rust"),
    }
}

impl Format {
    /// The extension of a file's name, and a sentence on what the file holds.
    pub fn extension_and_description(self) -> (&'static str, &'static str) {
        match self {
            Self::Text => ("txt", "One character a cell, with costs to 9."),
            Self::Csv => ("csv", "A table for a spreadsheet, with costs to 99."),
            Self::Json => ("json", "The whole scene: board and settings."),
            Self::Map => ("map", "Walls only: it cannot hold the start and the goal."),
            Self::Tiled => ("tmj", "A layer of walls, with the start and the goal."),
            Self::Svg => ("svg", "A picture that stays sharp at any size."),
            Self::Graph => ("graph.json", "Nodes and edges, for a search of your own."),
            Self::Cut => ("cut.svg", "Its walls in millimetres, for a plotter or a laser."),
            Self::Link => ("link.txt", "The whole scene as a link, however long."),
            Self::JavaScript => ("mjs", "A program that makes this search with the npm package."),
            Self::Rust => ("rs", "A program that makes this search with the crate."),
        }
    }

    /// Whether the format can hold rooms of a shape. Every format holds squares, with a mask as
    /// walls.
    pub fn holds_shape(self, shape: Shape) -> bool {
        match self {
            Self::Json | Self::Svg | Self::Graph | Self::Cut | Self::Link => true,
            Self::JavaScript | Self::Rust => matches!(shape, Shape::Square | Shape::Hex),
            Self::Text | Self::Csv | Self::Map | Self::Tiled => shape == Shape::Square,
        }
    }
}

pub async fn write(scene: &Scene, format: Format) -> Result<String> {
    let board = &scene.board;
    let shape = scene.board.grid.shape();
    if !format.holds_shape(shape) {
        let format = format.id();
        let shape = shape.id();
        return Err(error!("{format} cannot hold the shape {shape}: use json, link, svg or graph"));
    }
    match format {
        Format::Text => write::symbols(board, format.label(), "", 9).await,
        Format::Csv => write::symbols(board, format.label(), ",", HIGHEST_COST).await,
        Format::Json => Ok(write::scene(scene).await),
        Format::Map | Format::Tiled if board.grid.has_costs() => {
            Err(error!("{} cannot hold costly cells: save it as JSON", format.label()))
        }
        Format::Map => Ok(write::moving_ai(board)),
        Format::Tiled => Ok(write::tiled(board)),
        Format::Svg => {
            Ok(svg::write(&WholeBoard::draw(scene, Picture::for_board(board)).sheet).await)
        }
        Format::Graph => {
            let options = scene.settings.effective();
            Ok(graph::write(&board.for_unit(options.unit.0)?, options.diagonal).await)
        }
        Format::JavaScript => code::javascript(board, &scene.settings),
        Format::Rust => code::rust(board, &scene.settings),
        Format::Cut => cut::write(scene),
        Format::Link => Ok(link::write(scene, &Moment::default()).await + "\n"),
    }
}
