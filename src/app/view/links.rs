//! Links to what is on screen. A large board has none until a job has packed its cells.

use std::rc::Rc;
use std::sync::Arc;

use crate::app::activity::Pause;
use crate::app::jobs::JobKind;
use crate::app::{App, Bookmark, Intro};
use crate::figures::grouped;
use crate::format::link;
use crate::options::Choice;
use crate::scene::{Mode, Moment, Step};

impl App {
    /// A board that its recipe makes needs none.
    pub(in crate::app) fn packed_cells(&self) -> Option<Rc<str>> {
        if self.document.version().is_as_made() {
            return Some("".into());
        }
        let (grid, cells) = self.packed.as_ref()?;
        Arc::ptr_eq(grid, &self.document.board().grid).then(|| cells.clone())
    }

    pub(in crate::app) fn moment(&self) -> Moment {
        let is_quiz_over =
            self.quiz_on_show().is_some_and(|(quiz, inspector)| quiz.is_over(inspector));
        let begins_anew = self.mode() == Mode::Play || is_quiz_over;
        let mut moment = if begins_anew { Moment::default() } else { self.timeline.moment() };
        if self.shows_yours() {
            moment.submission =
                self.workbench.for_link(self.document.board(), self.document.diagonal());
        }
        moment
    }

    fn link_to(&self, moment: &Moment) -> Option<String> {
        Some(link::with_cells(&self.scene(), moment, &self.packed_cells()?))
    }

    /// The fragment of a link for a friend.
    pub fn link(&self) -> Option<String> {
        self.link_to(&self.moment())
    }

    /// What that link opens, in words.
    pub fn link_subject(&self) -> String {
        match (self.mode(), self.moment().step) {
            (Mode::Play, _) => "a new game on this board".into(),
            (Mode::Make, _) => "these pages".into(),
            (Mode::Check, _) if self.shows_code() => {
                "this board and your code, which runs only on a click".into()
            }
            (Mode::Quiz, None) => "this quiz from its start, without your score".into(),
            (Mode::Quiz, _) => "the quiz from this question, without your score".into(),
            (_, Some(Step::End)) => "this board, solved with these settings".into(),
            (_, Some(Step::At(step))) => format!("this search at step {}", grouped(step)),
            (_, None) => "this board with these settings".into(),
        }
    }

    fn is_refusing_link(&self) -> bool {
        self.notice.as_ref().is_some_and(|notice| notice.is_about_link)
    }

    /// Whether the address bar may follow the screen. It waits while the board is changing, and
    /// leaves a link that was refused there to be corrected.
    pub fn is_addressable(&self) -> bool {
        let is_saving = self.jobs.has(|kind| kind == JobKind::Autosave(self.document.version().id));
        let is_unready = self.intro == Intro::Awaited || self.is_embedded();
        !(is_unready
            || self.is_refusing_link()
            || is_saving
            || self.is_loading()
            || self.editor.is_gesturing())
    }

    /// The way back to the board alone, with no run, game or quiz under way.
    pub fn board_bookmark(&self) -> Option<Bookmark> {
        let version = self.document.version();
        let own = self.document.setup().settings.options.diagonal;
        let slot = self.library.slot(version.id);
        Some(Bookmark {
            link: self.link_to(&Moment::default())?,
            revealed: self.revealed.clone(),
            worth: version.worth,
            is_unsaved: self.library.shelf().is_unsaved(&slot.work.key),
            unsaved: self.library.shelf().clone(),
            slot: Some(slot),
            rules: self
                .document
                .assumed_rule()
                .map(|assumed| [assumed, own].map(|rule| rule.id().into())),
            ..Bookmark::default()
        })
    }

    /// The way back to all that is on screen.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let moment =
            Pause::of(&self.activity, &self.timeline).map_or(self.moment(), |pause| pause.moment);
        let pauses = self.pauses.write(self.document.board());
        Some(Bookmark {
            link: self.link_to(&moment)?,
            pauses,
            has_own_answer: self.attempt().is_some_and(|attempt| !attempt.is_from_link),
            ..self.board_bookmark()?
        })
    }

    /// What the page leaves for its next load. A link that is refused, or still loading, is left to be
    /// read again, unless work would be lost by that.
    pub fn parting_bookmark(&self) -> Option<Bookmark> {
        let is_wanted =
            self.library.shelf().has_unsaved() || !(self.is_refusing_link() || self.is_loading());
        let bookmark = self.bookmark().filter(|_| is_wanted && !self.is_embedded())?;
        Some(Bookmark { is_final: true, ..bookmark })
    }
}
