//! One maze or exercise of a booklet, drawn and ready for a page.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::ink::{inked, inked_answer};
use crate::board::shape::Place;
use crate::board::{Board, Cell};
use crate::export::file_stem;
use crate::format::link;
use crate::options::Choice;
use crate::print::cut;
use crate::print::exercise::Exercise;
use crate::print::mazes::Maze;
use crate::print::qr::QrCode;
use crate::render::list::{Rect, Sheet};
use crate::render::{Picture, RouteStyle, WholeBoard};
use crate::scene::{Booklet, Level, Mode, Moment, Scene, Step, View};
use crate::search::Settings;
use crate::work::finish;

/// A longer link makes a code too large for a page.
const LONGEST_FOR_QR: usize = 850;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct PuzzleInfo {
    /// The fragment of the link that opens a maze as a game, or an exercise's search.
    pub link: String,
    /// The fragment of a link to the pages that has this maze as its board. The pages of the user's
    /// own board have none, since they come from that board.
    pub link_to_pages: Option<String>,
    /// Whether the maze is the user's board, unchanged.
    pub is_own: bool,
    /// The id of the maze's level, or `None` if the board is not a maze or has no solution.
    pub(super) level: Option<String>,
    /// A maze's score, or the number of cells that an exercise expands.
    pub score: u32,
    /// The width of a passage on the finished page, in millimetres.
    pub passage: f32,
    /// Whether the maze has an entrance and an exit, where pictures can stand.
    pub has_openings: bool,
    /// The width and the height of the walls, in rooms.
    pub extent: Place,
    pub file_stem: String,
}

impl PuzzleInfo {
    pub fn level(&self) -> Option<Level> {
        Level::find(self.level.as_deref()?)
    }

    fn new(scene: &Scene, moment: &Moment, booklet: &Booklet) -> Self {
        let pages = || Scene { mode: Mode::Make, booklet: booklet.clone(), ..scene.clone() };
        Self {
            link: finish(link::write(scene, moment)),
            link_to_pages: booklet
                .has_new_mazes()
                .then(|| finish(link::write(&pages(), &Moment::default()))),
            extent: cut::extent(scene),
            file_stem: file_stem(scene),
            ..Self::default()
        }
    }

    fn code(&self, address: Option<&str>) -> Option<QrCode> {
        let url = address?.to_owned() + &self.link;
        if url.len() <= LONGEST_FOR_QR { QrCode::encode(&url) } else { None }
    }
}

pub struct Puzzle {
    pub info: PuzzleInfo,
    pub question: Rc<Sheet>,
    /// `None` if there is no solution, or there are no answer pages to show it.
    pub answer: Option<Rc<Sheet>>,
    pub is_solvable: bool,
    /// Whether an earlier maze of the booklet is the same.
    pub is_repeat: bool,
    /// The part of each sheet that is drawn on.
    pub frame: Rect,
    /// The width of a passage, in the sheets' pixels.
    pub passage: f32,
    pub code: Option<QrCode>,
}

impl Puzzle {
    /// `own_board` is the user's board, if the booklet is made from it. A QR code leads to the page at
    /// `address`.
    pub fn of_maze(
        maze: Maze,
        booklet: &Booklet,
        own_board: Option<&Board>,
        address: Option<&str>,
    ) -> Self {
        let Maze { scene, route, difficulty } = maze;
        let is_maze = scene.source.is_maze(&scene.recipe);
        let scene = Scene {
            mode: Mode::Play,
            view: View { thin_walls: is_maze || scene.view.thin_walls, ..View::default() },
            settings: Settings::default(),
            booklet: Booklet::default(),
            ..scene
        };
        let draw = |route: Option<&[Cell]>| {
            let routes =
                route.map(|cells| (cells.into(), RouteStyle::Answer)).into_iter().collect();
            let end_pictures = booklet.end_pictures;
            WholeBoard::draw(
                &scene,
                Picture { end_pictures, routes, ..Picture::for_board(&scene.board) },
            )
        };
        let score = difficulty.score();
        let info = PuzzleInfo {
            is_own: own_board == Some(&scene.board),
            level: (is_maze && route.is_some()).then(|| Level::from_score(score).id().into()),
            score,
            has_openings: is_maze && scene.recipe.has_openings(),
            ..PuzzleInfo::new(&scene, &Moment::default(), booklet)
        };
        let WholeBoard { sheet, frame, passage } = draw(None);
        let answer = route.as_deref().filter(|_| booklet.answer_pages);
        Self {
            code: info.code(address),
            info,
            question: inked(sheet, booklet),
            answer: answer.map(|route| inked_answer(draw(Some(route)).sheet, booklet)),
            is_solvable: route.is_some(),
            is_repeat: false,
            frame,
            passage,
        }
    }

    pub fn of_exercise(exercise: &Exercise, booklet: &Booklet, address: Option<&str>) -> Self {
        let first_step = Moment { step: Some(Step::At(0)), ..Moment::default() };
        let info = PuzzleInfo {
            level: Some(booklet.level.middle().id().into()),
            score: exercise.expanded().count() as u32,
            ..PuzzleInfo::new(&exercise.scene(), &first_step, booklet)
        };
        let question = exercise.question(booklet.level);
        Self {
            code: info.code(address),
            info,
            frame: Rect {
                left: 0,
                top: 0,
                right: question.width as i32,
                bottom: question.height as i32,
            },
            question: inked(question, booklet),
            answer: booklet.answer_pages.then(|| inked(exercise.key(), booklet)),
            is_solvable: true,
            is_repeat: false,
            passage: Exercise::CELL_PIXELS,
        }
    }
}
