//! Opening links, bookmarks and saved boards, which bring their own settings, mode and moment.

use super::Dispatcher;
use crate::app::document::{BoardVersion, Provenance, Setup};
use crate::app::loading::{Load, LoadPurpose};
use crate::app::messages::Notice;
use crate::app::{Bookmark, Tool};
use crate::board::Diagonal;
use crate::error::Result;
use crate::format::link;
use crate::options::Choice;
use crate::scene::{Draft, Mode, Moment};

impl Dispatcher<'_> {
    pub(super) fn open_link(&mut self, link: String) {
        self.open_bookmark(Bookmark { link, ..Bookmark::default() }, false);
    }

    pub(super) fn open_bookmark(&mut self, mut bookmark: Bookmark, is_first: bool) {
        self.app.play.revealed.merge(std::mem::take(&mut bookmark.revealed));
        // An edit on its way to storage may be what this bookmark lacks.
        if bookmark.slot.is_some() && !bookmark.is_final {
            self.save_now();
        }
        let bookmark = Box::new(bookmark.with_later_edits(self.host.storage));
        self.show_dialog(None);
        let draft = link::read(&bookmark.link, self.host.fresh_seed());
        match draft.and_then(|draft| Load::board(draft, LoadPurpose::Opened { bookmark, is_first }))
        {
            Ok(load) => self.load(load),
            Err(error) => {
                let error = error.within("This link cannot be opened");
                self.app.messages.notice = Some(Notice { error, is_about_link: true });
            }
        }
    }

    pub(super) fn open_saved(&mut self, key: &str) -> Result<()> {
        let host = self.host;
        self.app.messages.notice = None;
        self.save_now();
        match self.app.saved.open_code(key, host) {
            Some(program) => self.check(|check, context| check.show_saved_code(program, context)),
            None => self.open_bookmark(self.app.saved.open(key, host)?, false),
        }
        self.storage().flush();
        Ok(())
    }

    /// Back and Forward between Make and the same board only change the mode, and leave undo alone.
    pub(super) fn revisit(&mut self, bookmark: Bookmark) {
        let Some(Draft { mode, moment, .. }) = self.same_board_across_make(&bookmark) else {
            return self.open_bookmark(bookmark, false);
        };
        self.show_dialog(None);
        self.leave_board();
        if matches!(mode, Mode::Solve | Mode::Compare) {
            self.enter(mode, &moment);
        } else {
            self.resume(mode);
        }
    }

    /// What a bookmark holds, if that is this board and these settings, on the way into or out of Make.
    fn same_board_across_make(&self, bookmark: &Bookmark) -> Option<Draft> {
        if bookmark.slot.is_none() || !link::have_same_board(&self.app.link()?, &bookmark.link) {
            return None;
        }
        let draft = link::read(&bookmark.link, String::new()).ok()?;
        let crosses_make = (draft.mode == Mode::Make) != self.app.make.is_open();
        (crosses_make && draft.settings == self.app.document.settings()).then_some(draft)
    }

    /// Goes on to the board of a link or a file, with all else that its draft and its bookmark hold.
    pub(super) fn open(
        &mut self,
        mut version: BoardVersion,
        draft: Draft,
        bookmark: Bookmark,
        is_first: bool,
    ) {
        let is_saved = bookmark.slot.is_some() && !bookmark.is_unsaved;
        self.app.make.open_draft(&draft, &version);
        let Draft { mut settings, other_panes, mode, view, moment, assumed_rule, .. } = draft;
        version.assumed_rule = assumed_rule;
        let rules = bookmark.rules.map(|ids| ids.map(|id| Diagonal::find(&id)));
        if let Some([Some(assumed), Some(chosen)]) = rules {
            version.assumed_rule = Some(assumed);
            settings = settings.with_diagonal(chosen);
        }
        if let Some(slot) = bookmark.slot {
            self.app.saved.adopt(version.id, slot);
            version.provenance = bookmark.provenance;
        } else if view.example.is_some() {
            version.provenance = Provenance::Remakeable;
        }
        self.pause_activity();
        self.app.paused.read(&version.board, &bookmark.paused_activities);

        let modes = (!is_first).then_some([self.app.mode, mode]);
        self.app.document.open(version, Setup { settings, other_panes, view }, modes);
        if mode.shows_user_search(&view) {
            let has_own_answer = bookmark.has_own_answer;
            self.check(|check, context| {
                check.open_submission(&moment.submission, has_own_answer, context);
            });
        }
        if is_saved {
            self.app.document.take_unsaved();
            self.storage().pack_for_link();
        }
        self.app.editor.fit();
        self.app.editor.pick(if view.inspect { Tool::Inspect } else { Tool::Wall });
        self.forget_metrics();
        // A game or a quiz on this board goes on, unless the link names a moment of its own.
        let paused = self.take_paused(mode).filter(|_| moment == Moment::default());
        self.enter(mode, &paused.unwrap_or(moment));
        self.app.make.forget_unused_openings(&self.app.document, mode);
    }
}
