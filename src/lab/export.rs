//! The formats that a scene can be written in.

use super::render::svg;
#[cfg(feature = "web")]
use crate::board::Board;
use crate::board::HIGHEST_COST;
use crate::error::{Result, error};
use crate::format::{link, write};
#[cfg(feature = "web")]
use crate::lab::render::Mark;
#[cfg(feature = "web")]
use crate::lab::render::Pen;
use crate::lab::render::Picture;
use crate::options::{Choice, choices};
use crate::scene::{Moment, Scene};
#[cfg(feature = "web")]
use crate::search::Route;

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
        Format::Svg => {
            Ok(svg::write(board, &Picture::of(&board.grid), scene.view.thin_walls).await)
        }
        Format::Link => Ok(link::write(scene, &Moment::default()).await + "\n"),
    }
}

/// A picture to save, which owns all that it shows.
#[cfg(feature = "web")]
pub struct Still {
    pub board: Board,
    pub thin_walls: bool,
    pub marks: Option<Vec<Mark>>,
    pub route: Option<Route>,
}

#[cfg(feature = "web")]
impl Still {
    pub fn picture(&self) -> Picture<'_> {
        let routes = self.route.iter().map(|route| (route.cells.as_slice().into(), Pen::Path));
        Picture {
            marks: self.marks.as_deref(),
            routes: routes.collect(),
            ..Picture::of(&self.board.grid)
        }
    }

    pub async fn svg(&self) -> String {
        svg::write(&self.board, &self.picture(), self.thin_walls).await
    }
}
