//! What is on screen as a sheet to save or to print.

use super::choices::PictureChoices;
use crate::app::App;
use crate::generate::Kind;
use crate::render::list::Sheet;
use crate::render::{
    Camera, Caption, CellState, Marker, Output, Overlay, Palette, Pane, Picture, RouteStyle,
    SheetContents, Viewport,
};
use crate::scene::{Booklet, Mode, Scene};
use crate::trial::Optimum;

/// Each pane of a thumbnail has the detail of a picture of this size, in pixels.
const THUMBNAIL_PANE_SIZE: u32 = 300;

impl App {
    /// The choices that give the picture on screen. Of a game under way, that is its maze.
    pub fn choices_on_screen(&self) -> PictureChoices {
        let solution = !self.timeline.runs().is_empty() && !self.timeline.is_partly_shown();
        let search = !self.rules().is_walked() || self.is_reviewing();
        PictureChoices {
            solution,
            search,
            is_explained: true,
            whole: !search,
            ..PictureChoices::default()
        }
    }

    /// A pane's picture as it is on screen, without what follows the pointer, and without fog.
    fn plain_picture(&self, pane: usize) -> Picture<'_> {
        let mut picture = self.picture(pane);
        picture.markers.retain(|(marker, _)| {
            !matches!(marker, Marker::Aim | Marker::AimAtSide(_) | Marker::Cursor)
        });
        picture.overlay.take_if(|overlay| matches!(overlay, Overlay::Outside(..)));
        picture
    }

    /// A pane with just what the choices ask for.
    fn exported_pane(&self, pane: usize, choices: PictureChoices) -> Pane<'_> {
        let mut picture = self.plain_picture(pane);
        let caption = if choices.is_explained { self.full_caption(pane) } else { None };
        picture.routes.retain(|(_, style)| match style {
            RouteStyle::Path | RouteStyle::Cheapest => {
                choices.solution || choices.search && self.timeline.is_midway()
            }
            RouteStyle::Trail => choices.search,
            RouteStyle::Hint | RouteStyle::Answer => false,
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
        if picture.routes.iter().all(|(_, style)| *style == RouteStyle::Trail) {
            let found = self.run_in(pane).and_then(|run| run.solved()?.report.route.as_ref());
            if let Some(route) = optimum.and_then(|optimum| found.or(optimum.cheapest())) {
                picture.routes.push((route.cells.as_slice().into(), RouteStyle::Path));
            }
        }
        let caption = match (caption, optimum) {
            (Some(caption), Some(Optimum::Sealed(_))) if self.result_in(pane).is_none() => {
                Some(Caption { figures: self.no_path(pane).title, ..caption })
            }
            (None, Some(Optimum::Sealed(_))) => Some(self.no_path(pane)),
            (None, Some(optimum)) if self.falls_short(optimum) => Some(Caption {
                figures: "This is as near to G as it gets".into(),
                ..self.no_path(pane)
            }),
            (caption, _) => caption,
        };
        Pane { picture, caption }
    }

    pub(super) fn picture_viewport(&self, choices: PictureChoices) -> Viewport {
        if choices.whole { self.viewport().fitted() } else { self.viewport() }
    }

    /// What a PNG carries, so that it opens as the board. It carries nothing that it does not show:
    /// neither the rest of a board that is cropped, nor Make's pages.
    pub fn scene_in_picture(&self, choices: PictureChoices) -> Option<Scene> {
        let mode = if self.rules().has_canvas { self.mode() } else { Mode::Solve };
        let is_whole = choices.whole || !self.viewport().is_cropped();
        is_whole.then(|| self.document.scene(mode, &Booklet::default()))
    }

    /// With neither searches nor solutions all panes are alike, so there is one.
    pub fn sheet_contents(&self, choices: PictureChoices) -> SheetContents<'_> {
        let is_explained = choices.is_explained && self.has_something_to_explain(choices);
        let choices = PictureChoices { is_explained, ..choices };
        let count = if choices.search || choices.solution { self.panes() } else { 1 };
        let panes: Vec<_> = (0..count).map(|pane| self.exported_pane(pane, choices)).collect();
        let legend =
            if is_explained && choices.search { self.full_legend(&panes) } else { Vec::new() };
        SheetContents { panes, legend, viewport: self.picture_viewport(choices) }
    }

    pub fn sheet(&self, choices: PictureChoices, output: Output) -> Sheet {
        let version = self.document.version();
        let corridors = version.recipe.corridors(&version.board.grid);
        let mut contents = self.sheet_contents(choices);
        match (&corridors, &mut contents.panes[..]) {
            // An outline is tinted as on paper, unless something else colours its cells.
            (Some(corridors), [Pane { picture, .. }])
                if picture.marks.is_none() && picture.overlay.is_none() =>
            {
                picture.overlay = Some(Overlay::Inside(corridors, CellState::Outside));
                contents.draw(Palette::tinted(), output)
            }
            _ => contents.draw(Palette::light(), output),
        }
    }

    /// The panes of an animation's frame. If the search `ends_sealed`, even a frame that is not
    /// explained keeps room for the caption that will say so.
    pub(in crate::app) fn frame_panes(
        &self,
        choices: PictureChoices,
        ends_sealed: bool,
    ) -> Vec<Pane<'_>> {
        let pane = |pane| {
            let mut picture = self.plain_picture(pane);
            picture.markers.retain(|(marker, _)| *marker != Marker::Latest);
            let caption = if !choices.is_explained {
                let no_path = self.result_in(pane).map(|_| self.no_path(pane));
                ends_sealed.then(|| no_path.unwrap_or_default())
            } else if self.timeline.is_generation() {
                self.caption_of_carving()
            } else {
                self.full_caption(pane)
            };
            Pane { picture, caption }
        };
        (0..self.panes()).map(pane).collect()
    }

    /// The panes at a small size, without words. One that `is_bare` has no markers either.
    pub fn thumbnail(&self, is_bare: bool, palette: &Palette, pixels: u32) -> Sheet {
        let pane = |pane| {
            let mut picture = Picture { notes: None, ..self.picture(pane) };
            if is_bare {
                picture.markers.clear();
            }
            Pane { picture, caption: None }
        };
        let camera = Camera::new(260, 180, 1.0);
        let contents = SheetContents {
            panes: (0..self.panes()).map(pane).collect(),
            legend: Vec::new(),
            viewport: Viewport { camera, has_labels: false, player: None, ..self.viewport() },
        };
        contents.draw(palette, Output::resampled(THUMBNAIL_PANE_SIZE * self.panes() as u32, pixels))
    }

    /// Whether there is a search to save as a GIF.
    pub fn can_save_gif(&self) -> bool {
        self.rules().is_for_editing()
            && self.can_solve()
            && (!self.shows_user_search() || self.attempt().is_some())
    }

    /// Whether the recipe makes the board, in steps that can be shown.
    pub fn can_replay_carving(&self) -> bool {
        let version = self.document.version();
        version.is_unedited() && version.recipe.generator.kind != Kind::Blank
    }
}
