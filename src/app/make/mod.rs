//! Make: its choices, the mazes on its pages, and the ways out of it.

mod view;

use std::rc::Rc;

use super::action::Action;
use super::document::{BoardId, BoardVersion, Document, Provenance};
use super::editor::PressPurpose;
use super::export::board_file_job;
use super::host::Host;
use super::jobs::{Job, JobKind, JobResult, Jobs};
use super::loading::{Load, LoadPurpose};
use super::messages::Messages;
use super::mode_rules::ModeRules;
use super::outbox::{Effect, Followup, Outbox};
use crate::board::Shape;
use crate::error::Result;
use crate::export::Format;
use crate::format::link;
use crate::options::OptionTable;
use crate::print::booklet::{Puzzle, Puzzles};
use crate::scene::{Booklet, BookletChange, BookletKey, Draft, Mode};
use crate::worker::{Request, decode};

pub const RULES: ModeRules = ModeRules {
    press: PressPurpose::View,
    has_canvas: false,
    link_subject: |_| Some("these pages"),
    ..ModeRules::EDITING
};

const BOOKLET_KEY: &str = "mazelab.make";
const ADDRESS_KEY: &str = "mazelab.address";

#[derive(Clone)]
pub enum MakeAction {
    /// Goes to Make, with the board on its pages.
    PrintBoard,
    /// Sets where the page is published, for QR codes that are made on this computer's own address.
    SetPublicAddress(String),
    Set(BookletChange),
    NewMazes,
    /// Turns to a maze, or to its answer.
    Show {
        maze: usize,
        is_answer: bool,
    },
    /// Takes the maze on show to another mode, as the board.
    Open(Mode),
    /// Saves the maze on show for a plotter or a laser.
    Cut,
    Print,
}

pub struct MakeContext<'a> {
    pub document: &'a Document,
    pub jobs: &'a mut Jobs,
    pub messages: &'a mut Messages,
    pub out: &'a mut Outbox,
    pub host: Host<'a>,
}

/// The mazes on Make's pages, and which of them is on show.
#[derive(Default)]
pub struct MakePages {
    /// The last mazes that were made, which stay on show while others are.
    pub made: Option<Result<Rc<Puzzles>>>,
    /// Whether the worker has been asked for the mazes that the choices now give.
    is_ordered: bool,
    /// What was asked of the mazes while they were still being made.
    deferred: Option<MakeAction>,
    pub picked: usize,
    pub shows_answer: bool,
}

impl MakePages {
    pub fn puzzles(&self) -> Option<&Rc<Puzzles>> {
        self.made.as_ref()?.as_ref().ok()
    }

    pub fn picked_maze(&self) -> Option<&Puzzle> {
        self.puzzles()?.mazes.get(self.picked)
    }
}

#[derive(Default)]
pub struct MakeState {
    /// What goes on paper.
    pub booklet: Booklet,
    /// The board that was on screen when the booklet was last chosen.
    chosen_with: Option<BoardId>,
    /// Where the user says that the page is published. It may be empty.
    pub public_address: String,
    /// Present exactly while the mode is Make.
    pages: Option<MakePages>,
}

impl MakeState {
    /// The choices of the last visit, but for the seed.
    pub(super) fn remembered(host: Host) -> Self {
        let query = host.storage.get(BOOKLET_KEY);
        let draft = query.and_then(|query| link::read(&query, String::new()).ok());
        Self {
            booklet: draft.map(|draft| draft.booklet).unwrap_or_default(),
            public_address: host.storage.get(ADDRESS_KEY).unwrap_or_default(),
            ..Self::default()
        }
    }

    pub fn pages(&self) -> Option<&MakePages> {
        self.pages.as_ref()
    }

    pub fn is_open(&self) -> bool {
        self.pages.is_some()
    }

    /// Whether the mazes on show are about to be replaced.
    pub(super) fn is_making(&self, jobs: &Jobs) -> bool {
        self.needs_mazes() || jobs.has(JobKind::Booklet)
    }

    /// Whoever brings a board of their own to Make has come to print that.
    pub(super) fn enter(&mut self, version: &BoardVersion, host: Host) {
        self.pages = Some(MakePages::default());
        if self.chosen_with == Some(version.id) {
            return;
        }
        self.chosen_with = Some(version.id);
        if version.provenance != Provenance::Remakeable || !version.recipe.is_plain() {
            self.booklet.shape = None;
        }
        self.booklet.keeps_ends = true;
        self.ensure_seed(host);
    }

    pub(super) fn leave(&mut self) {
        self.pages = None;
    }

    /// Takes the choices that a link or a file brings with its board.
    pub(super) fn open_draft(&mut self, draft: &Draft, board: BoardId) {
        if draft.mode == Mode::Make {
            self.booklet = draft.booklet.clone();
            self.chosen_with = Some(board);
            return;
        }
        // A file from the command may bring the measures for cutting.
        for key in [BookletKey::RoomWidth, BookletKey::WallWidth] {
            if !draft.booklet.is_default(key) {
                self.booklet.apply(draft.booklet.get(key));
            }
        }
    }

    /// An older link's placing of the entrance and the exit holds only for the pages that it shows.
    pub(super) fn forget_unused_openings(&mut self, document: &Document, mode: Mode) {
        if !document.scene(mode, &self.booklet).is_opened_for_print() {
            self.booklet.keeps_ends = true;
        }
    }

    pub(super) fn handle(&mut self, action: MakeAction, context: &mut MakeContext) -> Result<()> {
        match action {
            MakeAction::PrintBoard => {
                self.booklet.shape = None;
                context.out.then_act(Action::CloseDialog);
                context.out.then_act(Action::SetMode(Mode::Make));
            }
            MakeAction::SetPublicAddress(address) => {
                // An address that cannot be kept is asked for again, so nothing is said.
                context.host.storage.set(ADDRESS_KEY, &address);
                self.public_address = address;
                self.outdate_mazes();
            }
            action => return self.handle_on_pages(action, context),
        }
        Ok(())
    }

    fn handle_on_pages(&mut self, action: MakeAction, context: &mut MakeContext) -> Result<()> {
        let is_making = self.is_making(context.jobs);
        let Some(pages) = &mut self.pages else { return Ok(()) };
        let needs_mazes =
            matches!(action, MakeAction::Open(_) | MakeAction::Cut | MakeAction::Print);
        if is_making && needs_mazes {
            pages.deferred = Some(action);
            return Ok(());
        }
        // Any other choice means that the user has thought again.
        pages.deferred = None;
        match (action, pages.picked_maze()) {
            (MakeAction::Set(change), _) => self.set(change, context),
            (MakeAction::NewMazes, _) => {
                self.set(BookletChange::Seed(context.host.fresh_seed()), context);
            }
            (MakeAction::Show { maze, is_answer }, _) => {
                pages.picked = maze;
                pages.shows_answer = is_answer;
            }
            (MakeAction::Open(mode), Some(puzzle)) => open_puzzle(puzzle, mode, context)?,
            (MakeAction::Cut, Some(puzzle)) => {
                let Booklet { room_width, wall_width, .. } = self.booklet;
                let measures = Booklet { room_width, wall_width, ..Booklet::default() };
                let link = format!("{}&{}", puzzle.link, measures.query());
                let stem = format!("mazelab-maze-{}", pages.picked + 1);
                context.messages.notice = None;
                context.jobs.start(board_file_job(&stem, Format::Cut, async { link }));
            }
            (MakeAction::Print, Some(_)) => context.out.effect(Effect::Print),
            _ => {}
        }
        Ok(())
    }

    fn set(&mut self, change: BookletChange, context: &mut MakeContext) {
        if changes_mazes(&change) {
            self.outdate_mazes();
        }
        let takes_outline = self.booklet.shape.is_some_and(|shape| shape != Shape::Circle);
        if matches!(change, BookletChange::Mask(Some(_))) && !takes_outline {
            self.booklet.shape = Some(Shape::Square);
        }
        self.booklet.apply(change);
        // Choices that cannot be kept cost no work, so nothing is said.
        let remembered = Booklet { seed: String::new(), ..self.booklet.clone() };
        context.host.storage.set(BOOKLET_KEY, &remembered.query());
        self.chosen_with = Some(context.document.version().id);
        self.ensure_seed(context.host);
        context.messages.notice = None;
        context.out.update.is_link_stale = true;
    }

    fn ensure_seed(&mut self, host: Host) {
        if self.booklet.seed.is_empty() && self.booklet.shape.is_some() {
            self.booklet.seed = host.fresh_seed();
        }
    }

    /// Notes that the mazes on show are no longer the ones that the board and the choices give.
    pub(super) fn outdate_mazes(&mut self) {
        if let Some(pages) = &mut self.pages {
            pages.is_ordered = false;
        }
    }

    pub(super) fn needs_mazes(&self) -> bool {
        self.pages().is_some_and(|pages| !pages.is_ordered)
    }

    /// Whether the pages show the route through the user's board.
    pub(super) fn shows_route_of_board(&self) -> bool {
        self.is_open() && self.booklet.shape.is_none() && self.booklet.answer_pages
    }

    /// Asks the worker for the mazes. Those of the user's own board wait until that has a link.
    pub(super) fn order_mazes(&mut self, board_link: Option<String>, context: &mut MakeContext) {
        context.jobs.cancel(JobKind::Booklet);
        let link =
            if self.booklet.shape.is_none() { board_link } else { Some(self.booklet.query()) };
        let (Some(link), Some(pages)) = (link, &mut self.pages) else { return };
        pages.is_ordered = true;
        context.out.update.are_controls_stale = true;
        context.jobs.start(Job::new(JobKind::Booklet, async move |job| {
            let reply = job.ask_worker(&Request::Booklet { link }).await;
            Ok(JobResult::Make(reply.and_then(|bytes| decode(&bytes))))
        }));
    }

    pub(super) fn receive(
        &mut self,
        puzzles: Result<Puzzles>,
        context: &mut MakeContext,
    ) -> Result<()> {
        let Some(pages) = &mut self.pages else { return Ok(()) };
        let last = puzzles.as_ref().map_or(0, |puzzles| puzzles.mazes.len() - 1);
        pages.picked = pages.picked.min(last);
        pages.made = Some(puzzles.map(Rc::new));
        pages.deferred.take().map_or(Ok(()), |action| self.handle(action, context))
    }
}

/// Whether a choice needs new mazes from the worker, rather than only another layout.
fn changes_mazes(change: &BookletChange) -> bool {
    use BookletChange::{KeepEnds, Level, Mask, Maze, Mazes, Openings, QrCodes, Seed, Shape};
    matches!(
        change,
        KeepEnds(_)
            | Level(_)
            | Mask(_)
            | Maze(_)
            | Mazes(_)
            | Openings(_)
            | QrCodes(_)
            | Seed(_)
            | Shape(_)
    )
}

fn open_puzzle(puzzle: &Puzzle, mode: Mode, context: &mut MakeContext) -> Result<()> {
    context.out.then(Followup::LeaveHistoryEntry);
    if puzzle.is_own {
        context.out.then_act(Action::SetMode(mode));
        return Ok(());
    }
    let settings = context.document.setup().settings;
    let draft = Draft { settings, mode, ..link::read(&puzzle.link, String::new())? };
    let purpose = LoadPurpose::Opened { bookmark: Box::default(), is_first: false };
    context.out.then_act(Action::CloseDialog);
    context.out.then(Followup::Load(Load::board(draft, purpose)?));
    Ok(())
}
