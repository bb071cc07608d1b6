//! Check: the user's own search. Its code and its last answer outlive boards and modes.

mod code;
mod running;
mod templates;
mod view;
mod workbench;

pub use running::CheckResult;
pub use templates::Template;
use workbench::{Attempt, Workbench};
pub use workbench::{CheckReport, CodeOrigin};

use super::action::Action;
use super::document::Document;
use super::host::Host;
use super::jobs::{JobKind, Jobs, SandboxCall};
use super::messages::Messages;
use super::mode_rules::ModeRules;
use super::outbox::{Followup, Outbox};
use super::storage::SavedWork;
use crate::board::Board;
use crate::check::{Reply, Task};
use crate::error::{Error, Result, error};
use crate::options::{Choice, choices};
use crate::scene::submission::{CompressedText, Language, SubmissionChange};
use crate::scene::{Mode, ViewChange};
use crate::search::{ASTAR, Heuristic, Settings};

pub const RULES: ModeRules = ModeRules {
    link_subject: |app| {
        app.shows_code().then_some("this board and your code, which runs only on a click")
    },
    ..ModeRules::EDITING
};

const MOST_CELLS: usize = 512 * 512;

#[derive(Clone)]
pub enum CheckAction {
    Type(String),
    Set(SubmissionChange),
    SetLanguage(Language),
    StartFrom(Template),
    /// Brings back the user's own code, in place of a link's.
    BringBack,
    /// Leaves the answers of a program outside the page.
    ReturnToCode,
    /// Runs the code on the board on screen.
    Run,
    /// Runs the code on the boards of a check.
    Check,
    /// Shows the example with this index in the last check's report.
    ShowExample(usize),
    /// Judges what a program outside the page answered for the board on screen. `refusal` begins the
    /// message if that cannot be done.
    OpenAnswer {
        text: String,
        refusal: String,
    },
    /// The browser has run the code.
    Replied(SandboxCall, Reply),
    /// The browser cannot run any code, for this reason.
    Refused(Error),
    Highlight(Highlight),
    /// Puts the run beside Mazelab's own.
    Compare,
}

choices! {
    /// The cells of a heuristic that are coloured.
    #[derive(Default)]
    enum Highlight as "highlight" {
        #[default]
        TooHigh = ("too-high", "Estimate too high"),
        Inconsistent = ("inconsistent", "Estimate inconsistent"),
        Nothing = ("nothing", "Just the search"),
    }
}

pub struct CheckContext<'a> {
    pub document: &'a mut Document,
    pub saved: &'a mut SavedWork,
    pub jobs: &'a mut Jobs,
    pub messages: &'a mut Messages,
    pub out: &'a mut Outbox,
    pub host: Host<'a>,
}

#[derive(Default)]
pub struct CheckState {
    pub workbench: Workbench,
    /// Whether the mode is Check.
    is_open: bool,
    highlight: Highlight,
}

/// Refuses a board that a program cannot be asked about.
fn ensure_checkable(board: &Board) -> Result<()> {
    let requirement = if board.grid.lattice().is_some() {
        "a board of squares"
    } else if board.goals().len() > 1 {
        "a board with one goal"
    } else if board.size().area() > MOST_CELLS {
        "a board of at most 262,144 cells (512 × 512)"
    } else {
        return Ok(());
    };
    Err(error!("Your search needs {requirement}"))
}

impl CheckState {
    pub(super) fn enter(&mut self) {
        self.is_open = true;
    }

    pub(super) fn leave(&mut self) {
        self.is_open = false;
        self.highlight = Highlight::default();
    }

    /// A copy with the code and its answer, for an app that poses for pictures.
    pub(super) fn for_posing(&self) -> Self {
        Self { workbench: self.workbench.clone(), ..Self::default() }
    }

    /// Whether the code is in sight, as it must be to be run for the first time.
    fn shows_code(&self, document: &Document) -> bool {
        self.is_open && !document.view().embed && !self.workbench.is_external()
    }

    fn task(&self, document: &Document) -> Task {
        Task::from_submission(self.workbench.submission(), document.diagonal())
    }

    /// The last check, until the code or the task changes.
    fn report(&self, document: &Document) -> Option<&CheckReport> {
        self.workbench.report.as_ref().filter(|report| report.task == self.task(document))
    }

    /// The last answer, if it is for the board on screen.
    pub(super) fn attempt(&self, document: &Document) -> Option<&Attempt> {
        self.workbench.attempt_on(document.board(), document.diagonal())
    }

    /// Whether the user's search is to be shown, but has no answer for this board and may not be asked
    /// for one.
    pub(super) fn lacks_answer(&self, document: &Document, mode: Mode) -> bool {
        let can_have_one = || {
            ensure_checkable(document.board()).is_ok()
                && (self.attempt(document).is_some() || self.workbench.may_run)
        };
        mode.shows_user_search(document.view()) && !can_have_one()
    }

    /// Mazelab's own search of the kind that the user's is meant to be.
    pub(super) fn our_counterpart(&self, document: &Document) -> Settings {
        let task = self.task(document);
        Settings::new(Choice::find(task.intent.id()).unwrap_or(&ASTAR))
            .with_diagonal(task.diagonal)
            .with_heuristic(task.heuristic.unwrap_or(Heuristic::Auto))
    }

    pub(super) fn handle(&mut self, action: CheckAction, context: &mut CheckContext) -> Result<()> {
        match action {
            CheckAction::Replied(question, reply) => {
                context.jobs.deliver(|job| &job.sandbox, &question, &reply);
            }
            CheckAction::Refused(cause) => {
                if context.jobs.request(|job| &job.sandbox).is_some() {
                    context.out.then(Followup::ClearTimeline);
                }
                return Err(cause);
            }
            CheckAction::OpenAnswer { text, refusal } => {
                self.open_answer(&text, context).map_err(|error| error.within(refusal))?;
            }
            _ if !self.is_open => {}
            CheckAction::Type(code) if code.len() > CompressedText::LONGEST => {
                return Err(error!("That would pass the limit of 200 kB of code"));
            }
            CheckAction::Type(code) => {
                self.type_code(&code, context);
                context.out.update.is_link_stale = true;
                // A finished run stays on show, beside the code that is being mended.
                if context.jobs.has(JobKind::Check) || context.jobs.has(JobKind::Search) {
                    context.out.then(Followup::ClearTimeline);
                }
            }
            CheckAction::Set(change) => {
                self.workbench.change(change);
                self.save_code(false, context);
                show_changed_program(context.out);
            }
            CheckAction::SetLanguage(language) => {
                self.workbench.set_language(language);
                self.save_code(false, context);
                show_changed_program(context.out);
            }
            CheckAction::StartFrom(template) => {
                self.start_from(template, context);
                show_changed_program(context.out);
            }
            CheckAction::BringBack => {
                self.open_last_code(context.saved, context.host);
                show_changed_program(context.out);
            }
            CheckAction::ReturnToCode => {
                self.workbench.return_to_code();
                context.out.then(Followup::SettingsChanged);
            }
            CheckAction::Highlight(highlight) => {
                self.highlight = highlight;
                context.out.redraw();
            }
            CheckAction::Run => self.run_code(context)?,
            CheckAction::Check => self.start_check(context),
            CheckAction::ShowExample(index) => self.show_example(index, context),
            CheckAction::Compare => self.compare_with_ours(context),
        }
        Ok(())
    }

    fn compare_with_ours(&self, context: &mut CheckContext) {
        let document = &mut *context.document;
        let ours = self.our_counterpart(document);
        document.set_view(ViewChange::Yours(true));
        document.ensure_second_pane();
        document.change_pane(1, |pane| *pane = ours);
        context.out.then_act(Action::SetMode(Mode::Compare));
        context.out.then(Followup::SolveFromStart);
    }
}

fn show_changed_program(out: &mut Outbox) {
    out.then(Followup::SettingsChanged);
    out.then(Followup::ShowAnswer);
}
