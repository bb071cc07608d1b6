//! The code in Check's editor: typing in it, putting other code there, and losing none of it.

use super::Reducer;
use crate::app::workbench::Attempt;
use crate::app::{CodeOrigin, Effect, Template};
use crate::check::Reply;
use crate::scene::Mode;
use crate::scene::submission::Submission;

/// Whether one edit took a few lines or most of the code away, as pasting another program over it does.
fn is_rewritten(old: &str, new: &str) -> bool {
    /// Fewer bytes than this are a slip that was mended.
    const LEAST_LOST: usize = 4;
    const FEW_LINES: usize = 150;
    let is_same = |(a, b): &(u8, u8)| a == b;
    let head = old.bytes().zip(new.bytes()).take_while(is_same).count();
    let tail = old.bytes().rev().zip(new.bytes().rev()).take_while(is_same).count();
    let kept = (head + tail).min(old.len()).min(new.len());
    old.len() - kept >= kept.clamp(LEAST_LOST, FEW_LINES)
}

impl Reducer<'_> {
    pub(super) fn type_code(&mut self, code: &str) {
        let workbench = &self.app.workbench;
        if workbench.origin != CodeOrigin::Saved || is_rewritten(&workbench.code(), code) {
            self.secure_code();
            self.app.library.leave_code();
        }
        self.app.workbench.type_code(code);
        self.save_code(true);
        if self.app.library.should_persist() {
            self.update.effects.push(Effect::Persist);
        }
    }

    /// Saves the user's own code. A template, and the code of a link, are not that until typed in.
    pub(super) fn save_code(&mut self, is_typed: bool) {
        let workbench = &self.app.workbench;
        let is_own = workbench.origin == CodeOrigin::Saved && !workbench.code().trim().is_empty();
        if is_own && !self.app.is_embedded() {
            self.app.library.save_code(workbench.program(), is_typed, self.world);
        }
        self.app.count_earlier_code(self.world);
    }

    /// Makes sure of the code before it is left, even if another tab has typed over its record.
    pub(super) fn secure_code(&mut self) {
        if self.app.library.is_code_superseded(self.world) {
            self.save_code(false);
        }
    }

    fn put_in_editor(&mut self, program: Submission, origin: CodeOrigin) {
        self.app.workbench.replace(program, origin);
        self.app.count_earlier_code(self.world);
    }

    pub(super) fn start_from(&mut self, template: Template) {
        self.secure_code();
        self.put_in_editor(template.program(), CodeOrigin::Template);
    }

    pub(super) fn bring_back_code(&mut self) {
        if let Some(program) = self.app.library.open_last_code(self.world) {
            self.put_in_editor(program, CodeOrigin::Saved);
        }
    }

    /// Shows code that was picked from the list of what is saved.
    pub(super) fn show_saved_code(&mut self, program: Submission) {
        self.show(None);
        self.put_in_editor(program, CodeOrigin::Saved);
        self.set_mode(Mode::Check);
        self.settings_changed();
    }

    /// Takes the search that a link brings. None of it runs until it is asked to.
    pub(super) fn open_submission(&mut self, brought: &Submission, has_own_answer: bool) {
        let reply = Reply::carried_by(brought);
        let program = Submission { output: None, failure: None, mistake: None, ..brought.clone() };
        self.app.workbench.may_run = false;
        if let Some(code) = &brought.code {
            self.secure_code();
            let origin = if self.app.library.find_code(&program, self.world) {
                CodeOrigin::Saved
            } else if Template::has(&code.0) {
                CodeOrigin::Template
            } else if code.0 == self.app.workbench.code() {
                self.app.workbench.origin
            } else {
                CodeOrigin::Link
            };
            self.put_in_editor(program, origin);
        } else if reply.is_some() || program != Submission::default() {
            self.app.workbench.show_outside(program);
        }
        if let Some(reply) = reply {
            self.app.workbench.record(Attempt {
                board: self.app.document.board().clone(),
                diagonal: self.app.document.diagonal(),
                reply,
                mistake: brought.mistake,
                is_from_link: !has_own_answer,
            });
        }
    }
}
