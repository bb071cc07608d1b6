//! What is on screen as a sheet to save or to print, and the name of its file.

use crate::app::{App, Dialog, PictureChoices, PictureFormat};
use crate::board::Shape;
use crate::generate::{Kind, RecipeKey};
use crate::options::{Choice, OptionTable};
use crate::render::list::Sheet;
use crate::render::{
    Camera, Caption, Marker, Output, Overlay, Palette, Pane, Picture, RouteStyle, Viewport,
};
use crate::scene::{Booklet, Mode, Scene, Source};
use crate::search::Settings;
use crate::trial::Optimum;

/// Words for a file's name: lower-case letters and digits, of any script, between hyphens.
fn slug(text: &str) -> String {
    let text: String = text.to_lowercase().chars().take(32).collect();
    let words =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

fn no_path() -> Caption {
    Caption { title: "No path".into(), figures: "There is no way from S to G".into() }
}

impl App {
    /// Whether a route only gets near to a goal.
    fn falls_short(&self, optimum: &Optimum) -> bool {
        let board = self.document.board();
        optimum.cheapest().is_some_and(|route| !board.is_goal(board.layout().point(route.end())))
    }

    /// The choices that give the picture on screen. Of a game under way, that is its maze.
    pub fn as_on_screen(&self) -> PictureChoices {
        let solution = !self.timeline.runs().is_empty() && !self.timeline.is_partly_shown();
        let search = self.mode() != Mode::Play || self.is_reviewing();
        PictureChoices { solution, search, whole: !search, ..PictureChoices::default() }
    }

    /// The best route from the start for a pane's picture, if it is known.
    pub fn optimum(&self, pane: usize) -> Option<&Optimum> {
        let found = match (&self.dialog, self.play.current()) {
            (_, Some(play)) if play.optimum.is_some() => play.optimum.as_ref(),
            (Some(Dialog::Export(picture_export)), _) => {
                let task = self.task_in(pane);
                picture_export
                    .optima
                    .iter()
                    .find(|(each, _)| Some(*each) == task)
                    .map(|(_, found)| found)
            }
            _ => None,
        };
        self.run_in(pane).and_then(|run| Some(&run.solved()?.report.optimum)).or(found)
    }

    /// Whether no pane has a solution, as far as is known.
    pub(in crate::app) fn is_sealed(&self) -> bool {
        (0..self.panes()).all(|pane| matches!(self.optimum(pane), Some(Optimum::Sealed(_))))
    }

    /// Plain settings that pose the same problem as a pane's.
    fn task_in(&self, pane: usize) -> Option<Settings> {
        Some(Settings::default().with_movement_of(&self.pane_settings().get(pane)?.effective()))
    }

    /// The settings of a solution that the picture being got ready still waits for.
    pub(in crate::app) fn unsolved_task(&self) -> Option<Settings> {
        let is_wanted = matches!(&self.dialog, Some(Dialog::Export(picture_export)) if picture_export.choices.solution);
        self.task_in((0..self.panes()).find(|&pane| is_wanted && self.optimum(pane).is_none())?)
    }

    /// A pane as it is on screen, without what follows the pointer, and without fog.
    fn pane(&self, pane: usize) -> Pane<'_> {
        let mut picture = self.picture(pane);
        picture.markers.retain(|(marker, _)| {
            !matches!(marker, Marker::Aim | Marker::AimAtSide(_) | Marker::Cursor)
        });
        picture.overlay.take_if(|overlay| matches!(overlay, Overlay::Outside(..)));
        Pane { picture, caption: self.caption(pane) }
    }

    fn published(&self, pane: usize, choices: PictureChoices) -> Pane<'_> {
        let Pane { mut picture, caption } = self.pane(pane);
        picture.routes.retain(|(_, pen)| match pen {
            RouteStyle::Path | RouteStyle::Cheapest => {
                choices.solution || choices.search && self.timeline.is_midway()
            }
            RouteStyle::Trail => choices.search,
            RouteStyle::Hint => false,
        });
        if !choices.search {
            picture =
                Picture { routes: picture.routes, ..Picture::for_board(self.document.board()) };
        }
        // Beside others, a solver that cannot run must not seem to have found something.
        let is_refused = self.panes() > 1
            && self
                .pane_settings()
                .get(pane)
                .is_some_and(|settings| settings.check(self.document.board()).is_err());
        let optimum = self.optimum(pane).filter(|_| choices.solution && !is_refused);
        if picture.routes.iter().all(|(_, pen)| *pen == RouteStyle::Trail) {
            let own = self.run_in(pane).and_then(|run| run.solved()?.report.route.as_ref());
            let route = optimum.and_then(|optimum| own.or(optimum.cheapest()));
            picture
                .routes
                .extend(route.map(|route| (route.cells.as_slice().into(), RouteStyle::Path)));
        }
        let caption = match (caption, optimum) {
            (Some(caption), Some(Optimum::Sealed(_))) if self.result_in(pane).is_none() => {
                Some(Caption { figures: no_path().title, ..caption })
            }
            (None, Some(Optimum::Sealed(_))) => Some(no_path()),
            (None, Some(optimum)) if self.falls_short(optimum) => {
                Some(Caption { figures: "This is as near to G as it gets".into(), ..no_path() })
            }
            (caption, _) => caption.filter(|_| choices.search || choices.solution),
        };
        Pane { picture, caption }
    }

    fn lay_out(
        &self,
        panes: &[Pane],
        choices: PictureChoices,
        palette: &Palette,
        output: Output,
    ) -> Sheet {
        let viewport = if choices.whole { self.viewport().fitted() } else { self.viewport() };
        Sheet::from_panes(panes, viewport, palette, output)
    }

    /// What a PNG carries, so that it opens as the board. It carries nothing that it does not show:
    /// neither the rest of a board that is cropped, nor Make's pages.
    pub fn scene_in_picture(&self, choices: PictureChoices) -> Option<Scene> {
        let mode = if self.mode() == Mode::Make { Mode::Solve } else { self.mode() };
        let is_whole = choices.whole || !self.viewport().is_cropped();
        is_whole.then(|| self.document.scene(mode, &Booklet::default()))
    }

    /// With neither searches nor solutions all panes are alike, so there is one.
    pub fn sheet(&self, choices: PictureChoices, palette: &Palette, output: Output) -> Sheet {
        let count = if choices.search || choices.solution { self.panes() } else { 1 };
        let panes: Vec<_> = (0..count).map(|pane| self.published(pane, choices)).collect();
        self.lay_out(&panes, choices, palette, output)
    }

    /// One frame of an animation. If that `ends_sealed`, each frame keeps room to say so.
    pub(in crate::app) fn frame(
        &self,
        choices: PictureChoices,
        ends_sealed: bool,
        palette: &Palette,
        output: Output,
    ) -> Sheet {
        let mut panes: Vec<_> = (0..self.panes()).map(|pane| self.pane(pane)).collect();
        for Pane { picture, caption } in &mut panes {
            if ends_sealed && caption.is_none() {
                *caption = Some(self.result_in(0).map(|_| no_path()).unwrap_or_default());
            }
            picture.markers.retain(|(marker, _)| *marker != Marker::Latest);
        }
        self.lay_out(&panes, choices, palette, output)
    }

    /// The panes at a small size, without words. One that `is_bare` has no markers either.
    pub fn thumbnail(&self, is_bare: bool, palette: &Palette, output: Output) -> Sheet {
        let pane = |pane| {
            let mut picture = Picture { notes: None, ..self.picture(pane) };
            picture.markers.retain(|_| !is_bare);
            Pane { picture, caption: None }
        };
        let camera = Camera::new(260, 180, 1.0);
        let panes: Vec<_> = (0..self.panes()).map(pane).collect();
        Sheet::from_panes(
            &panes,
            Viewport { camera, has_labels: false, player: None, ..self.viewport() },
            palette,
            output,
        )
    }

    /// Whether there is a search to save as a GIF.
    pub fn can_film(&self) -> bool {
        self.is_for_editing()
            && self.can_solve()
            && (!self.shows_yours() || self.attempt().is_some())
    }

    /// Whether its recipe makes the board, in steps that can be shown.
    pub fn can_film_carving(&self) -> bool {
        let version = self.document.version();
        version.is_unedited() && version.recipe.generator.kind != Kind::Blank
    }

    /// What tells this board's files from another's, such as `mazelab-prim-41x31-otter`.
    pub(in crate::app) fn file_stem(&self) -> String {
        let version = self.document.version();
        let shape = self.document.board().grid.shape();
        let recipe = &version.recipe;
        let is_generated = version.source != Source::File;
        let words = [
            Some("mazelab".into()),
            self.document.view().example.map(|example| example.id.into()),
            is_generated.then(|| recipe.write(RecipeKey::Maze)),
            (shape != Shape::Square).then(|| shape.id().into()),
            Some(recipe.written_size()),
            (is_generated && recipe.takes(RecipeKey::Seed)).then(|| slug(&recipe.seed)),
        ];
        words
            .into_iter()
            .flatten()
            .filter(|word: &String| !word.is_empty())
            .collect::<Vec<_>>()
            .join("-")
    }

    /// That, and what the picture shows on the board.
    pub(in crate::app) fn picture_stem(
        &self,
        choices: PictureChoices,
        format: PictureFormat,
    ) -> String {
        let is_film = format == PictureFormat::Gif;
        let has_search =
            choices.search && !self.timeline.runs().is_empty() && self.mode() != Mode::Play;
        let solvers: Vec<_> = self.pane_settings().iter().map(|pane| pane.solver.id).collect();
        let ending = match self.optimum(0) {
            _ if self.is_sealed() => "no-path",
            Some(optimum) if self.falls_short(optimum) => "nearest",
            _ => "solved",
        };
        let words = [
            Some(self.file_stem()),
            (is_film || has_search).then(|| solvers.join("-vs-")),
            (!is_film && has_search && self.timeline.is_midway())
                .then(|| format!("step-{}", self.timeline.wanted_step())),
            (!is_film && choices.solution).then(|| ending.into()),
        ];
        words.into_iter().flatten().collect::<Vec<_>>().join("-")
    }
}
