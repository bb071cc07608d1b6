//! One maze of a booklet, drawn and ready for a page.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::board::{Board, Cell};
use crate::format::link;
use crate::options::Choice;
use crate::print::mazes::{Maze, extent};
use crate::print::qr::QrCode;
use crate::render::{Picture, RouteStyle, svg, whole_sheet};
use crate::scene::{Level, Mode, Moment, Scene, View};
use crate::search::Settings;
use crate::work::finish;

/// A longer link makes a code too large for a page.
const LONGEST_FOR_QR: usize = 850;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The fragment of the link that opens the maze as a game.
    pub link: String,
    /// Whether the maze is the user's board, unchanged.
    pub is_own: bool,
    /// The drawing's width over its height.
    pub aspect: f64,
    /// The rooms across and down, from the middle of one outer wall to the middle of the other.
    pub rooms: (f64, f64),
    /// The label of the maze's level, or `None` if the board is not a maze or has no solution.
    pub level: Option<String>,
    /// The maze as SVG.
    pub question: Rc<str>,
    /// The maze with its solution as SVG, if it has one.
    pub answer: Option<Rc<str>>,
    pub code: Option<QrCode>,
}

impl Puzzle {
    /// `own_board` is the user's board, if the booklet is made from it. A QR code leads to the page at
    /// `address`.
    pub(super) fn new(maze: Maze, own_board: Option<&Board>, address: Option<&str>) -> Self {
        let Maze { scene, route, difficulty } = maze;
        let is_maze = scene.source.is_maze(&scene.recipe);
        let view = View { thin_walls: is_maze || scene.view.thin_walls, ..View::default() };
        let scene = Scene { mode: Mode::Play, view, settings: Settings::default(), ..scene };
        let link = finish(link::write(&scene, &Moment::default()));
        let sheet = |route: Option<&[Cell]>| {
            let routes = route.map(|cells| (cells.into(), RouteStyle::Path)).into_iter().collect();
            whole_sheet(&scene, Picture { routes, ..Picture::for_board(&scene.board) })
        };
        let question = sheet(None);
        let address = address.map(|address| address.to_owned() + &link);
        Self {
            is_own: own_board == Some(&scene.board),
            aspect: f64::from(question.width) / f64::from(question.height),
            rooms: extent(&scene.board),
            level: (is_maze && route.is_some())
                .then(|| Level::from_score(difficulty.score()).label().into()),
            question: finish(svg::write(&question)).into(),
            answer: route.map(|route| finish(svg::write(&sheet(Some(&route)))).into()),
            code: address
                .filter(|url| url.len() <= LONGEST_FOR_QR)
                .and_then(|url| QrCode::encode(&url)),
            link,
        }
    }
}
