//! The formats that a scene can be written in.

use super::render::{Medium, Palette, Picture, Viewport, svg};
use crate::board::HIGHEST_COST;
use crate::error::{Result, error};
use crate::format::{link, write};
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

#[cfg(feature = "web")]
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

pub async fn write(scene: &Scene, format: Format) -> Result<String> {
    let board = &scene.board;
    match format {
        Format::Text => write::symbols(board, format.id(), "", 9).await,
        Format::Csv => write::symbols(board, format.id(), ",", HIGHEST_COST).await,
        Format::Json => Ok(write::scene(scene).await),
        Format::Map | Format::Tiled if board.grid.has_costs() => {
            Err(error!("{} cannot hold costly cells: use json", format.id()))
        }
        Format::Map => Ok(write::moving_ai(board)),
        Format::Tiled => Ok(write::tiled(board)),
        Format::Svg => Ok(whole_svg(scene, &Picture::of_board(board)).await),
        Format::Link => Ok(link::write(scene, &Moment::default()).await + "\n"),
    }
}

/// A picture of a scene's whole board, with no screen to take its size from.
pub async fn whole_svg(scene: &Scene, picture: &Picture<'_>) -> String {
    // On a longer board, lines and numbers would be too fine to read.
    const LONGEST_RULED: u32 = 128;
    let size = scene.source.shown_size(&scene.recipe, &scene.board);
    let (scale, ratio) =
        if size.width().max(size.height()) <= LONGEST_RULED { (24, 1.0) } else { (12, 2.5) };
    let viewport = Viewport::whole(size, scale, ratio, scene.view.thin_walls);
    svg::write(&picture.sheet(&viewport, &Palette::light(), Medium::Vectors)).await
}
