//! Mazes for printing: the scene's own and more of its kind, laid out on pages, with answers.

use std::rc::Rc;

use super::export::whole_svg;
use super::render::{Pen, Picture};
use crate::board::{Diagonal, Size};
use crate::error::{Result, error};
use crate::generate::RecipeKey;

use crate::lab::trial::cheapest_route;
use crate::options::choices;
use crate::scene::{Build, Draft, Scene};

/// Beyond this, passages on paper are narrower than a pencil's line.
const LONGEST_SIDE: u32 = 301;

choices! {
    enum Paper as "paper" {
        A4 = ("a4", "A4"),
        Letter = ("letter", "Letter"),
    }
}

/// How mazes share a page. Lengths are in millimetres, inside the margins.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PageLayout {
    pub width: f64,
    pub height: f64,
    pub columns: usize,
    pub rows: usize,
}

impl PageLayout {
    pub const MARGIN: f64 = 10.0;

    /// The way to turn and divide the paper that makes the mazes largest.
    pub fn best(paper: Paper, mazes: usize, size: Size) -> Self {
        let sheet = if paper == Paper::A4 { [210.0, 297.0] } else { [215.9, 279.4] };
        let [short, long] = sheet.map(|side| side - 2.0 * Self::MARGIN);
        let divisions = (1..=mazes).filter(|&columns| mazes.is_multiple_of(columns));
        let layouts = divisions.flat_map(|columns| {
            [(long, short), (short, long)].map(|(width, height)| Self {
                width,
                height,
                columns,
                rows: mazes / columns,
            })
        });
        let cell = |layout: &Self| {
            let across = layout.width / layout.columns as f64 / f64::from(size.width());
            across.min(layout.height / layout.rows as f64 / f64::from(size.height()))
        };
        let one = Self { width: short, height: long, columns: 1, rows: 1 };
        layouts.max_by(|a, b| cell(a).total_cmp(&cell(b))).unwrap_or(one)
    }
}

/// One maze, as SVG without and with its solution.
#[derive(Debug, Clone, PartialEq)]
pub struct Puzzle {
    pub caption: String,
    pub question: Rc<str>,
    pub answer: Rc<str>,
    pub is_solvable: bool,
}

/// Whether a scene has a recipe that more mazes can come from.
pub fn can_vary(scene: &Scene) -> bool {
    scene.as_made().is_some() && scene.recipe.takes(RecipeKey::Seed)
}

pub fn check(size: Size) -> Result<()> {
    if size.width().max(size.height()) > LONGEST_SIDE {
        return Err(error!(
            "{size} is too fine to print: the limit is {LONGEST_SIDE} cells a side. Export it as SVG instead"
        ));
    }
    Ok(())
}

/// The `number`th maze, from 1. The first is the scene's own, and the rest add to its seed.
pub async fn puzzle(scene: &Scene, number: usize) -> Result<Puzzle> {
    let mut own = scene.clone();
    if number > 1 {
        own.recipe.seed = format!("{}-{number}", scene.recipe.seed);
        own =
            Build::new(Draft { recipe: own.recipe, view: own.view, ..Draft::new(String::new()) })?
                .run()
                .await;
    }
    // A pencil moves as the game's player does.
    let route = cheapest_route(&own.board, Diagonal::Never).await;
    let mut picture = Picture::of_board(&own.board);
    let question = whole_svg(&own, &picture).await.trim().into();
    picture.routes.extend(route.iter().map(|route| (route.cells.as_slice().into(), Pen::Path)));
    let answer = whole_svg(&own, &picture).await.trim().into();
    let origin = if can_vary(scene) {
        format!(" · {} · {}", own.recipe.generator.name, own.recipe.seed)
    } else {
        String::new()
    };
    Ok(Puzzle {
        caption: format!("{number}{origin}"),
        question,
        answer,
        is_solvable: route.is_some(),
    })
}
