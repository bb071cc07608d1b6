//! `mazelab solve --svg`: the picture of a search that the page would save.

use super::input::{ReadBoard, print_notes};
use super::output::{print, warn};
use super::progress;
use crate::error::{Result, error};
use crate::lesson::legend::distinct;
use crate::render::{Camera, Caption, Medium, Output, Palette, Pane, SheetContents, Viewport, svg};
use crate::replay::ComputedRun;
use crate::scene::{Mode, Part, Scene, Step};
use crate::search::Outcome;
use crate::study::{Inspector, Notes};
use crate::work::finish;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "The picture")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of its own")]
pub(super) struct PictureFlags {
    /// The step to show [default: the link's, or else end]
    #[arg(long, value_name = "N|end", requires = "svg")]
    step: Option<String>,
    /// Write the search's figures in the cells, with arrows to parents
    #[arg(long, requires = "svg")]
    inspect: bool,
    /// Likewise, and number the cells in the order of their expansion
    #[arg(long, requires = "svg")]
    expansion_order: bool,
    /// Number the rows and the columns
    #[arg(long, requires = "svg")]
    labels: bool,
    /// Draw the stack of a recursive solver
    #[arg(long, requires = "svg")]
    recursion: bool,
    /// The longer side of the picture. A larger one has room for more detail
    #[arg(long, value_name = "N", default_value_t = 2000, requires = "svg")]
    #[arg(value_parser = clap::value_parser!(u32).range(600..=8000))]
    pixels: u32,
    /// Leave out the caption and the key
    #[arg(long, requires = "svg")]
    no_key: bool,
}

impl PictureFlags {
    /// Lays the flags over what a link says of the view and the step.
    pub(super) fn apply_to(
        &self,
        ReadBoard { scene, moment, notes, .. }: &mut ReadBoard,
    ) -> Result<()> {
        if self.recursion && !scene.settings.solver.revisits_cells {
            return Err(error!("--recursion does not apply to {}", scene.settings.solver.id));
        }
        if scene.mode == Mode::Compare {
            notes.push("The link holds a comparison, of which pane A is drawn.".into());
        }
        scene.view.inspect |= self.inspect || self.expansion_order;
        scene.view.expansion_order |= self.expansion_order;
        scene.view.labels |= self.labels;
        scene.view.recursion |= self.recursion;
        if let Some(step) = &self.step {
            moment.set("step", step)?;
        }
        Ok(())
    }
}

/// The steps that the replay keeps. It only goes forward, so a few are enough.
const JOURNAL_BUDGET: usize = 1 << 16;

fn viewport(Scene { board, source, recipe, view, .. }: &Scene) -> Viewport {
    Viewport::for_board(Camera::off_screen(), board, (source, recipe), view.thin_walls)
        .styled(view.inspect, view.labels)
}

pub(super) fn run(input: &ReadBoard, flags: &PictureFlags) -> Result<bool> {
    print_notes(&input.notes);
    let (svg, outcome) = draw(input, flags)?;
    print(&svg)?;
    Ok(outcome == Outcome::Found)
}

fn draw(
    ReadBoard { scene, moment, .. }: &ReadBoard,
    flags: &PictureFlags,
) -> Result<(String, Outcome)> {
    let Scene { board, settings, view, .. } = scene;
    let draws_recursion = scene.mode.draws_recursion(view);
    let mut run = progress::drive(async |pacer| {
        ComputedRun::search(
            board,
            settings,
            moment.limit(0),
            draws_recursion,
            JOURNAL_BUDGET,
            pacer,
        )
        .await
    })?;
    let step = moment.step.unwrap_or(Step::End).clamped_to(run.replay.length());
    while !run.replay.seek(step, progress::slice()) {}
    let mut inspector = view.inspect.then(|| Inspector::new(board, &run.report.problem));
    if let Some(inspector) = &mut inspector {
        while inspector.step() != Some(step) {
            inspector.seek(step, progress::slice(), run.replay.script().checkpoints());
        }
    }

    let mut picture = run.picture(board);
    if let Some(inspector) = &inspector {
        let notes = Notes {
            inspector,
            part: Part::Whole,
            is_quiz: false,
            shows_order: view.expansion_order,
        };
        picture.notes = Some(Box::new(notes));
        if let Some(cell) = inspector.subject().filter(|_| !run.replay.is_at_end()) {
            notes.add_routes_to(cell, &mut picture);
        }
    }
    let (caption, legend) = if flags.no_key {
        (None, Vec::new())
    } else {
        let caption = Caption { title: settings.title(), figures: run.figures_in_full() };
        let legend = picture.completed_legend(picture.legend(Some(settings), draws_recursion));
        (Some(caption), distinct(legend))
    };
    let contents =
        SheetContents { panes: vec![Pane { picture, caption }], legend, viewport: viewport(scene) };
    if contents.lacks_room_for_numbers(flags.pixels) {
        warn("mazelab: note: the cells are too small for numbers; --pixels makes them larger");
    }
    let sheet = contents.draw(Palette::light(), Output::file(flags.pixels, Medium::Vectors));
    Ok((finish(svg::write(&sheet)), run.report.outcome))
}

/// The picture that the command gives for a link, with no flags.
#[cfg(test)]
pub fn of_link(link: &str) -> String {
    let input =
        ReadBoard::build(crate::format::link::read(link, String::new()).unwrap(), Vec::new());
    draw(&input.unwrap(), &PictureFlags { pixels: 2000, ..PictureFlags::default() }).unwrap().0
}
