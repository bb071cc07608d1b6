//! The code in Check's editor: typing in it, putting other code there, and losing none of it.

use super::templates::Template;
use super::workbench::{Attempt, CodeOrigin};
use super::{CheckContext, CheckState};
use crate::app::action::Action;
use crate::app::host::Host;
use crate::app::outbox::{Effect, Followup};
use crate::app::storage::SavedWork;
use crate::check::Reply;
use crate::scene::Mode;
use crate::scene::submission::{Language, Submission};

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

impl CheckState {
    /// Begins with the code of the last visit, if there is any.
    pub(in crate::app) fn remembered(saved: &mut SavedWork, host: Host) -> Self {
        let mut state = Self::default();
        state.open_last_code(saved, host);
        state
    }

    /// Notes whether storage holds any code but that in the editor.
    pub(in crate::app) fn count_earlier_code(&mut self, saved: &SavedWork, host: Host) {
        let on_show = usize::from(self.workbench.origin == CodeOrigin::Saved);
        self.workbench.has_earlier_code = saved.records().code_keys(host).len() > on_show;
    }

    pub(super) fn type_code(&mut self, code: &str, context: &mut CheckContext) {
        if self.workbench.origin != CodeOrigin::Saved || is_rewritten(&self.workbench.code(), code)
        {
            self.save_before_leaving(context);
            context.saved.leave_code();
        }
        self.workbench.type_code(code);
        self.save_code(true, context);
        if context.saved.take_persist_request() {
            context.out.effect(Effect::Persist);
        }
    }

    /// Saves the user's own code. A template, and the code of a link, are not that until typed in.
    pub(super) fn save_code(&mut self, is_typed: bool, context: &mut CheckContext) {
        let workbench = &self.workbench;
        let is_own = workbench.origin == CodeOrigin::Saved && !workbench.code().trim().is_empty();
        if is_own && !context.document.view().embed {
            context.saved.save_code(workbench.program(), is_typed, context.host);
        }
        self.count_earlier_code(context.saved, context.host);
    }

    /// Saves the code again if another tab has typed over its record.
    pub(in crate::app) fn save_before_leaving(&mut self, context: &mut CheckContext) {
        if context.saved.is_code_superseded(context.host) {
            self.save_code(false, context);
        }
    }

    fn put_in_editor(&mut self, program: Submission, origin: CodeOrigin, context: &CheckContext) {
        self.workbench.replace(program, origin);
        self.count_earlier_code(context.saved, context.host);
    }

    pub(super) fn start_from(&mut self, template: Template, context: &mut CheckContext) {
        self.save_before_leaving(context);
        let program = template.program(self.workbench.program());
        self.put_in_editor(program, CodeOrigin::Template, context);
    }

    pub(super) fn open_last_code(&mut self, saved: &mut SavedWork, host: Host) {
        if let Some(program) = saved.open_last_code(host) {
            self.workbench.replace(program, CodeOrigin::Saved);
        }
        self.count_earlier_code(saved, host);
    }

    /// Shows code that was picked from the list of what is saved.
    pub(in crate::app) fn show_saved_code(
        &mut self,
        program: Submission,
        context: &mut CheckContext,
    ) {
        self.put_in_editor(program, CodeOrigin::Saved, context);
        context.out.then_act(Action::CloseDialog);
        context.out.then_act(Action::SetMode(Mode::Check));
        context.out.then(Followup::SettingsChanged);
    }

    /// Takes the search that a link brings. None of it runs until it is asked to.
    pub(in crate::app) fn open_submission(
        &mut self,
        brought: &Submission,
        has_own_answer: bool,
        context: &mut CheckContext,
    ) {
        let reply = Reply::from_submission(brought);
        let mut program = brought.without_reply();
        // A link that asks for Python, and brings no code, sets a task.
        if program.language == Language::Python && program.code.is_none() && reply.is_none() {
            program = Template::Starter.program(&program);
        }
        self.workbench.may_run = false;
        if let Some(code) = &program.code {
            self.save_before_leaving(context);
            let origin = if context.saved.find_code(&program, context.host) {
                CodeOrigin::Saved
            } else if Template::find(&code.0).is_some() {
                CodeOrigin::Template
            } else if code.0 == self.workbench.code() {
                self.workbench.origin
            } else {
                CodeOrigin::Link
            };
            self.put_in_editor(program, origin, context);
        } else if reply.is_some() || program != Submission::default() {
            self.workbench.show_external_program(program);
        }
        if let Some(reply) = reply {
            let attempt =
                Attempt::new(context.document.board().clone(), context.document.diagonal(), reply);
            self.workbench.record(Attempt {
                mistakes: brought.mistakes.clone(),
                is_from_link: !has_own_answer,
                ..attempt
            });
        }
    }
}
