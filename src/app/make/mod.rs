//! Make: its choices, and the ways out of it.

mod pages;
mod view;

pub use pages::MakePages;
use pages::{pdf_job, preview_job};

use super::action::Action;
use super::document::{BoardId, BoardVersion, Document, Provenance};
use super::editor::PressPurpose;
use super::export::board_file_job;
use super::host::Host;
use super::jobs::{JobKind, Jobs};
use super::loading::{Load, LoadPurpose};
use super::messages::Messages;
use super::mode_rules::ModeRules;
use super::outbox::{Effect, Followup, Outbox};
use crate::board::{Board, Shape};
use crate::error::Result;
use crate::export::{Format, slug};
use crate::format::link;
use crate::options::OptionTable;
use crate::print::booklet::PuzzleInfo;
use crate::scene::{Booklet, BookletChange, BookletKey, Draft, Mode};
use crate::worker::Preview;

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
    SavePdf,
}

pub struct MakeContext<'a> {
    pub document: &'a Document,
    pub jobs: &'a mut Jobs,
    pub messages: &'a mut Messages,
    pub out: &'a mut Outbox,
    pub host: Host<'a>,
}

/// A board as it was at one moment. A board keeps its id when it is edited, so the id is not enough.
struct SeenBoard {
    id: BoardId,
    board: Board,
}

impl SeenBoard {
    fn new(version: &BoardVersion) -> Self {
        Self { id: version.id, board: version.board.clone() }
    }

    fn is_same_as(&self, version: &BoardVersion) -> bool {
        self.id == version.id && self.board == version.board
    }
}

#[derive(Default)]
pub struct MakeState {
    /// What goes on paper.
    pub booklet: Booklet,
    /// The board that was on screen when the booklet was last chosen.
    chosen_with: Option<SeenBoard>,
    /// The new maze that was last taken to another mode. Coming back with it leaves the pages alone.
    opened: Option<Draft>,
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

    /// Whether Make is open, and its pages have nothing to do with the board.
    pub(super) fn shows_new_mazes(&self) -> bool {
        self.is_open() && self.booklet.has_new_mazes()
    }

    /// Whether Make is open, and the maze on show is not the board as it is.
    pub(super) fn shows_another_maze(&self) -> bool {
        let picked = self.pages().and_then(MakePages::picked_maze);
        self.shows_new_mazes() || picked.is_some_and(|maze| !maze.is_own)
    }

    /// Whether the pages on show are about to be replaced.
    pub(super) fn is_making(&self, jobs: &Jobs) -> bool {
        self.needs_pages() || jobs.has(JobKind::Booklet)
    }

    /// Whoever brings a board of their own to Make has come to print that.
    pub(super) fn enter(&mut self, document: &Document, host: Host) {
        self.pages = Some(MakePages::default());
        let version = document.version();
        let is_from_pages = self.opened.take().is_some_and(|draft| is_board_of(&draft, version));
        let is_seen = self.chosen_with.as_ref().is_some_and(|seen| seen.is_same_as(version));
        if is_seen {
            return;
        }
        self.chosen_with = Some(SeenBoard::new(version));
        let is_own = document.changes() > 0
            || version.provenance != Provenance::Remakeable
            || !version.recipe.is_plain();
        if is_own && !is_from_pages {
            self.print_board();
        }
        self.booklet.keeps_ends = true;
        self.ensure_seed(host);
    }

    fn print_board(&mut self) {
        self.booklet.shape = None;
        self.booklet.exercise = false;
    }

    pub(super) fn leave(&mut self) {
        self.pages = None;
    }

    /// Takes the choices that a link or a file brings with its board.
    pub(super) fn open_draft(&mut self, draft: &Draft, version: &BoardVersion) {
        if draft.mode == Mode::Make {
            self.booklet = draft.booklet.clone();
            self.chosen_with = Some(SeenBoard::new(version));
            return;
        }
        // A file from the command may bring the measures for cutting.
        for key in BookletKey::FOR_CUTTING {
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
                self.print_board();
                context.out.then_act(Action::CloseDialog);
                context.out.then_act(Action::SetMode(Mode::Make));
            }
            MakeAction::SetPublicAddress(address) => {
                // An address that cannot be kept is asked for again, so nothing is said.
                context.host.storage.set(ADDRESS_KEY, &address);
                self.public_address = address;
                self.outdate_pages();
            }
            action => return self.handle_on_pages(action, context),
        }
        Ok(())
    }

    fn handle_on_pages(&mut self, action: MakeAction, context: &mut MakeContext) -> Result<()> {
        use MakeAction::{Cut, Open, Print, SavePdf};
        let is_making = self.is_making(context.jobs);
        let Some(pages) = &mut self.pages else { return Ok(()) };
        if is_making && matches!(action, Open(_) | Cut | Print | SavePdf) {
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
            (Open(mode), Some(puzzle)) => self.opened = open_puzzle(puzzle, mode, context)?,
            (Cut, Some(puzzle)) => {
                let is_measure = |key| BookletKey::FOR_CUTTING.contains(&key);
                let link = format!("{}&{}", puzzle.link, self.booklet.query_where(is_measure));
                context.messages.notice = None;
                context.jobs.start(board_file_job(&puzzle.file_stem, Format::Cut, async { link }));
            }
            (Print, Some(_)) => context.out.effect(Effect::Print),
            (SavePdf, Some(_)) => self.save_pdf(context),
            _ => {}
        }
        Ok(())
    }

    /// A title that our font cannot set is left to the browser, whose Print also saves a PDF.
    fn save_pdf(&self, context: &mut MakeContext) {
        let ready = self.pages().and_then(|pages| pages.preview().zip(pages.ordered.clone()));
        let Some((preview, link)) = ready else { return };
        let summary = &preview.summary;
        if summary.lacking.is_some() {
            return context.out.effect(Effect::Print);
        }
        let stem = match (&*slug(&self.booklet.title), &summary.mazes[..]) {
            ("", _) if self.booklet.exercise => {
                let solver = context.document.settings().solver.id;
                format!("mazelab-exercises-{solver}-{}", slug(&self.booklet.seed))
            }
            ("", [only]) => only.file_stem.clone(),
            ("", all) => format!("{}-and-{}-more", all[0].file_stem, all.len() - 1),
            (title, _) => format!("mazelab-{title}"),
        };
        context.messages.notice = None;
        context.jobs.start(pdf_job(link, stem + ".pdf"));
    }

    fn set(&mut self, change: BookletChange, context: &mut MakeContext) {
        self.outdate_pages();
        // What was asked for wins over whatever cannot go with it.
        match change {
            BookletChange::Outline(Some(_)) => {
                let shape = self.booklet.shape.filter(|&shape| shape != Shape::Circle);
                self.booklet.shape = shape.or(Some(Shape::Square));
                self.booklet.exercise = false;
            }
            BookletChange::Shape(_) => self.booklet.exercise = false,
            BookletChange::RoomWidth(_) => self.booklet.cut_width = None,
            _ => {}
        }
        self.booklet.apply(change);
        // Choices that cannot be kept cost no work, so nothing is said.
        let remembered = self.booklet.query_where(|key| key != BookletKey::Seed);
        context.host.storage.set(BOOKLET_KEY, &remembered);
        self.chosen_with = Some(SeenBoard::new(context.document.version()));
        self.ensure_seed(context.host);
        context.messages.notice = None;
        context.out.update.is_link_stale = true;
    }

    fn ensure_seed(&mut self, host: Host) {
        if self.booklet.seed.is_empty() && self.booklet.has_new_mazes() {
            self.booklet.seed = host.fresh_seed();
        }
    }

    /// Notes that the pages on show are no longer the ones that the board and the choices give.
    pub(super) fn outdate_pages(&mut self) {
        if let Some(pages) = &mut self.pages {
            pages.ordered = None;
        }
    }

    pub(super) fn needs_pages(&self) -> bool {
        self.pages().is_some_and(|pages| pages.ordered.is_none())
    }

    /// Gets the maze on show ready for Export.
    pub(super) fn prepare_export(&mut self, host: Host) {
        if self.shows_another_maze()
            && let Some(pages) = &mut self.pages
        {
            pages.prepare_export(host.clock);
        }
    }

    /// Whether the pages show the route through the user's board.
    pub(super) fn shows_route_of_board(&self) -> bool {
        self.is_open() && !self.booklet.has_new_mazes() && self.booklet.answer_pages
    }

    /// A link to pages of new mazes, with no board behind them.
    fn link_to_new_mazes(&self, document: &Document) -> String {
        let solver = document.settings().pairs().into_iter().filter(|_| self.booklet.exercise);
        let solver =
            solver.map(|(key, text)| format!("&{key}={text}")).collect::<Vec<_>>().concat();
        format!("#v=3&mode=make&{}{solver}", self.booklet.query_where(|_| true))
    }

    /// Asks the worker for the pages. Those of the user's own board wait until that has a link.
    pub(super) fn order_pages(&mut self, board_link: Option<String>, context: &mut MakeContext) {
        context.jobs.cancel(JobKind::Booklet);
        let of_new_mazes =
            self.booklet.has_new_mazes().then(|| self.link_to_new_mazes(context.document));
        let link = of_new_mazes.or(board_link.clone());
        let (Some(link), Some(pages)) = (link, &mut self.pages) else { return };
        pages.ordered = Some(link.clone());
        pages.entered_with = board_link;
        context.out.update.are_controls_stale = true;
        context.jobs.start(preview_job(link));
    }

    pub(super) fn receive(
        &mut self,
        made: Result<Preview>,
        context: &mut MakeContext,
    ) -> Result<()> {
        let Some(pages) = &mut self.pages else { return Ok(()) };
        pages.show(made);
        pages.deferred.take().map_or(Ok(()), |action| self.handle(action, context))
    }
}

/// Whether a board is still the one that a draft gave.
fn is_board_of(draft: &Draft, version: &BoardVersion) -> bool {
    let has_cells = match &draft.cells {
        Some(cells) => *cells == version.board.grid,
        None => version.is_unedited() && version.recipe == draft.recipe,
    };
    has_cells && version.provenance != Provenance::Drawn
}

/// Takes a maze to another mode. Gives its draft, unless it is the board already.
fn open_puzzle(
    puzzle: &PuzzleInfo,
    mode: Mode,
    context: &mut MakeContext,
) -> Result<Option<Draft>> {
    context.out.then(Followup::LeaveHistoryEntry);
    if puzzle.is_own {
        context.out.then_act(Action::SetMode(mode));
        return Ok(None);
    }
    let settings = context.document.setup().settings;
    let draft = Draft { settings, mode, ..link::read(&puzzle.link, String::new())? };
    let purpose = LoadPurpose::Opened { bookmark: Box::default(), is_first: false };
    context.out.then(Followup::Load(Load::board(draft.clone(), purpose)?));
    Ok(puzzle.link_to_pages.is_some().then_some(draft))
}
