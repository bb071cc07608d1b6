//! Links to what is on screen. A large board has none until a job has packed its cells.

use crate::app::jobs::JobKind;
use crate::app::paused::PausedActivity;
use crate::app::{ActiveGame, App, Bookmark, Intro};
use crate::figures::grouped;
use crate::format::link;
use crate::options::Choice;
use crate::scene::{Moment, Step};

impl App {
    /// The game or the quiz as far as it has come, if it has come anywhere.
    pub(in crate::app) fn activity_so_far(&self) -> Option<PausedActivity> {
        let game = self.play.current().and_then(ActiveGame::as_paused);
        game.or_else(|| self.quiz.as_paused(&self.timeline))
    }

    pub(in crate::app) fn moment(&self) -> Moment {
        let begins_anew = self.rules().is_walked() || self.quiz.is_over(&self.timeline);
        let mut moment = if begins_anew { Moment::default() } else { self.timeline.moment() };
        if self.shows_user_search() {
            moment.submission =
                self.check.workbench.for_link(self.document.board(), self.document.diagonal());
        }
        moment
    }

    fn link_to(&self, moment: &Moment) -> Option<String> {
        Some(link::write_with_cells(
            &self.scene(),
            moment,
            &self.saved.packed_cells(self.document.version())?,
        ))
    }

    /// The fragment of a link for a friend.
    pub fn link(&self) -> Option<String> {
        self.link_to(&self.moment())
    }

    /// What [`Self::link`] opens, in words.
    pub fn link_subject(&self) -> String {
        if let Some(subject) = (self.rules().link_subject)(self) {
            return subject.into();
        }
        match self.moment().step {
            Some(Step::End) => "this board, solved with these settings".into(),
            Some(Step::At(step)) => format!("this search at step {}", grouped(step)),
            None => "this board with these settings".into(),
        }
    }

    fn is_refusing_link(&self) -> bool {
        self.messages.notice.as_ref().is_some_and(|notice| notice.is_about_link)
    }

    /// Whether the address bar may follow the screen. It waits while the board is changing, and
    /// leaves a link that was refused there to be corrected.
    pub fn is_addressable(&self) -> bool {
        let is_saving = self.jobs.has(JobKind::Autosave(self.document.version().id));
        let is_unready = self.intro == Intro::Awaited || self.is_embedded();
        !(is_unready
            || self.is_refusing_link()
            || is_saving
            || self.is_loading()
            || self.editor.is_gesturing())
    }

    /// A bookmark of the board alone, with no run, game or quiz under way.
    pub fn board_bookmark(&self) -> Option<Bookmark> {
        let version = self.document.version();
        let chosen_rule = self.document.setup().settings.options.diagonal;
        let slot = self.saved.slot(version.id);
        Some(Bookmark {
            link: self.link_to(&Moment::default())?,
            revealed: self.play.revealed.clone(),
            provenance: version.provenance,
            is_unsaved: self.saved.records().is_unsaved(&slot.autosave.key),
            unsaved: self.saved.records().clone(),
            slot: Some(slot),
            rules: self
                .document
                .assumed_rule()
                .map(|assumed| [assumed, chosen_rule].map(|rule| rule.id().into())),
            ..Bookmark::default()
        })
    }

    /// A bookmark of all that is on screen.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let moment = self.activity_so_far().map_or(self.moment(), |activity| activity.moment);
        let paused_activities = self.paused.write(self.document.board());
        Some(Bookmark {
            link: self.link_to(&moment)?,
            paused_activities,
            has_own_answer: self.attempt().is_some_and(|attempt| !attempt.is_from_link),
            ..self.board_bookmark()?
        })
    }

    /// What the page leaves for its next load. A link that is refused, or still loading, is left to be
    /// read again, unless work would be lost by that.
    pub fn parting_bookmark(&self) -> Option<Bookmark> {
        let is_wanted =
            self.saved.records().has_unsaved() || !(self.is_refusing_link() || self.is_loading());
        let bookmark = self.bookmark().filter(|_| is_wanted && !self.is_embedded())?;
        Some(Bookmark { is_final: true, ..bookmark })
    }
}
