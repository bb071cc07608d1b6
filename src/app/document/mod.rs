//! The board and its settings, where they came from, and undo.

mod edit_group;
mod history;
mod version;

pub use edit_group::EditGroup;
use history::History;
pub use version::{BoardId, BoardVersion, Provenance, Scenario, Setup};

use crate::board::{Board, Diagonal};
use crate::generate::{Kind, Recipe};
use crate::options::{Choice, OptionTable, Whole};
use crate::scene::{Booklet, Build, Draft, Mode, PANES, Scene, Source, View, ViewChange};
use crate::search::{Settings, Solver};

/// The first maze has loops, so that solvers differ on it.
const FIRST_LOOPS: Whole<0, 100> = Whole(40);

#[derive(Clone)]
struct UndoEntry {
    version: BoardVersion,
    /// Whether its walls were drawn thin. That suits some boards and not others.
    thin_walls: bool,
    /// Present if the change brought a setup and a mode too.
    shift: Option<Box<SetupChange>>,
}

/// The setup and the mode that going to a memento leads from, and those that it leads to.
#[derive(Clone)]
struct SetupChange {
    from: (Setup, Mode),
    to: (Setup, Mode),
}

pub struct Document {
    version: BoardVersion,
    setup: Setup,
    /// The board for which the user has chosen a diagonal rule, over the one that its file assumes.
    overruled: Option<BoardId>,
    history: History<UndoEntry>,
    /// The series under way, and the version before it. It joins the history when it ends.
    edit_group: Option<(EditGroup, BoardVersion)>,
    last_id: BoardId,
    /// The last board that a check or a search for counterexamples has found.
    last_found: Option<BoardId>,
    /// How many changes have ever joined the history.
    changes: u64,
    is_unsaved: bool,
}

/// What Redo could bring back at some moment.
pub struct RedoHistory(history::RedoStack<UndoEntry>);

impl Document {
    pub fn new(seed: String) -> Self {
        let mut draft = Draft::new(seed);
        draft.recipe.loops = FIRST_LOOPS;
        let Scene { board, recipe, source, .. } =
            Build::new(draft).expect("the defaults are valid").finish();
        let id = BoardId(0);
        let worth = Provenance::Remakeable;
        let version = BoardVersion {
            id,
            board,
            recipe,
            source,
            provenance: worth,
            assumed_rule: None,
            scenario: None,
            import: None,
        };
        Self::of(version, Setup::default())
    }

    fn of(version: BoardVersion, setup: Setup) -> Self {
        let last_id = version.id;
        let history = History::default();
        Self {
            version,
            setup,
            overruled: None,
            history,
            edit_group: None,
            last_id,
            last_found: None,
            changes: 0,
            is_unsaved: false,
        }
    }

    /// A copy without the history.
    pub fn as_it_stands(&self) -> Self {
        Self { overruled: self.overruled, ..Self::of(self.version.clone(), self.setup.clone()) }
    }

    pub fn version(&self) -> &BoardVersion {
        &self.version
    }

    pub fn board(&self) -> &Board {
        &self.version.board
    }

    pub fn view(&self) -> &View {
        &self.setup.view
    }

    /// As the user chose it, without what the board's file assumes.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The settings of a pane, from 0.
    pub fn pane(&self, pane: usize) -> Option<Settings> {
        let mut settings = self.chosen(pane)?.for_board(self.board());
        if !settings.solver.suits(self.board().grid.shape()) {
            settings.solver = Settings::default().solver;
        }
        Some(settings)
    }

    /// The same, with what only squares have, which waits for the next board of squares.
    fn chosen(&self, pane: usize) -> Option<Settings> {
        let own = self
            .assumed_rule()
            .map_or(self.setup.settings, |rule| self.setup.settings.with_diagonal(rule));
        pane.checked_sub(1).map_or(Some(own), |other| self.setup.others.get(other).copied())
    }

    /// The settings of the panes after the first.
    pub fn others(&self) -> impl Iterator<Item = Settings> {
        (1..).map_while(|pane| self.pane(pane))
    }

    /// The diagonal rule that the board's file assumes, unless the user has chosen another for it.
    pub fn assumed_rule(&self) -> Option<Diagonal> {
        self.version.assumed_rule.filter(|_| self.overruled != Some(self.version.id))
    }

    /// The first pane's rule for diagonal moves on squares, whatever its solver and the board.
    pub fn diagonal(&self) -> Diagonal {
        self.assumed_rule().unwrap_or(self.setup.settings.options.diagonal)
    }

    pub fn settings(&self) -> Settings {
        self.pane(0).unwrap_or_default()
    }

    /// What a link would hold in a mode. Only Make's has a booklet.
    pub fn scene(&self, mode: Mode, booklet: &Booklet) -> Scene {
        let booklet = if mode == Mode::Make { booklet.clone() } else { Booklet::default() };
        let BoardVersion { board, recipe, source, .. } = self.version.clone();
        let view = self.setup.view;
        let settings = self.settings();
        let others = self.others().collect();
        Scene { board, recipe, source, settings, other_panes: others, mode, view, booklet }
    }

    /// Whether anything has changed since this was last asked.
    pub fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.is_unsaved)
    }

    pub fn mark_unsaved(&mut self) {
        self.is_unsaved = true;
    }

    /// Notes a change. What is on screen is then no longer an example.
    pub fn touch(&mut self) {
        self.is_unsaved = true;
        self.setup.view.example = None;
    }

    /// Returns `false` if there is no such pane.
    pub fn change_pane(&mut self, pane: usize, change: impl FnOnce(&mut Settings)) -> bool {
        let Some(before) = self.chosen(pane) else { return false };
        let mut settings = before;
        change(&mut settings);
        if pane > 0 {
            self.setup.others.get_mut(pane - 1).into_iter().for_each(|other| *other = settings);
        } else {
            if settings.options.diagonal == before.options.diagonal {
                settings.options.diagonal = self.setup.settings.options.diagonal;
            } else {
                self.overruled = Some(self.version.id);
            }
            self.setup.settings = settings;
        }
        self.touch();
        true
    }

    /// Adds a pane to the comparison, with a solver that it does not have yet.
    pub fn add_pane(&mut self) {
        let own = self.settings();
        let shape = self.board().grid.shape();
        let others = &mut self.setup.others;
        let is_new = |solver: &&Solver| {
            solver.suits(shape) && others.iter().chain([&own]).all(|pane| pane.solver != *solver)
        };
        if let Some(solver) = <&Solver>::ALL.iter().copied().find(is_new)
            && others.len() + 1 < PANES.len()
        {
            others.push(Settings::new(solver).with_movement_of(&own.effective()));
            self.touch();
        }
    }

    /// A comparison needs at least two panes.
    pub fn ensure_second_pane(&mut self) {
        if self.pane(1).is_none() {
            self.add_pane();
        }
    }

    pub fn remove_pane(&mut self, pane: usize) {
        if (1..=self.setup.others.len()).contains(&pane) && self.setup.others.len() > 1 {
            self.setup.others.remove(pane - 1);
            self.touch();
        }
    }

    pub fn set_view(&mut self, change: ViewChange) {
        self.setup.view.apply(change);
        self.is_unsaved = true;
    }

    /// The first version of another board.
    pub fn fresh(
        &mut self,
        board: Board,
        recipe: Recipe,
        source: Source,
        worth: Provenance,
    ) -> BoardVersion {
        self.last_id.0 += 1;
        let mut recipe = recipe.with_shape_of(&board);
        recipe.mask.take_if(|_| source == Source::File);
        BoardVersion {
            id: self.last_id,
            board,
            recipe,
            source,
            provenance: worth,
            assumed_rule: None,
            scenario: None,
            import: None,
        }
    }

    /// Whether the board was found by a check or a search for counterexamples, and is not drawn on.
    pub fn is_untouched_find(&self) -> bool {
        self.last_found == Some(self.version.id) && self.version.provenance != Provenance::Drawn
    }

    /// The first version of a board that was found so.
    pub fn fresh_find(&mut self, board: Board) -> BoardVersion {
        let recipe = self.version.recipe.clone();
        let version = self.fresh(board, recipe, Source::File, Provenance::Opened);
        self.last_found = Some(version.id);
        // It is a counterexample only under the rule that it was found with.
        BoardVersion { assumed_rule: self.assumed_rule(), ..version }
    }

    /// The first version of this board with plain floor everywhere, unless it is that already.
    pub fn fresh_cleared(&mut self) -> Option<BoardVersion> {
        let BoardVersion { board, recipe, .. } = self.version.clone();
        let floor =
            Board::with_grid(board.grid.cleared().into(), board.start(), board.goals.clone());
        // A cleared board still grows and shrinks as a drawing does, if it began empty.
        let source =
            if recipe.generator.kind == Kind::Blank { Source::Edited } else { Source::File };
        (floor != board).then(|| self.fresh(floor, recipe, source, Provenance::Remakeable))
    }

    /// Goes on to another version, as one change to undo.
    pub fn commit(&mut self, version: BoardVersion) {
        self.end_edit_group();
        let version = std::mem::replace(&mut self.version, version);
        self.remember(version, None);
        self.touch();
    }

    /// Goes on to a board that brings its own setup. `modes` are the one before and the one that it
    /// brings; without them, there is nothing to undo.
    pub fn open(&mut self, version: BoardVersion, setup: Setup, modes: Option<[Mode; 2]>) {
        self.end_edit_group();
        let version = std::mem::replace(&mut self.version, version);
        if let Some([before, brought]) = modes {
            let shift =
                SetupChange { from: (setup.clone(), brought), to: (self.setup.clone(), before) };
            self.remember(version, Some(shift.into()));
        }
        self.setup = setup;
        self.is_unsaved = true;
    }

    fn remember(&mut self, version: BoardVersion, shift: Option<Box<SetupChange>>) {
        let bytes = version.board.layout().len();
        let thin_walls = self.view().thin_walls;
        self.history.remember(UndoEntry { version, thin_walls, shift }, bytes);
        self.changes += 1;
    }

    pub fn changes(&self) -> u64 {
        self.changes
    }

    pub fn redos(&self) -> RedoHistory {
        RedoHistory(self.history.future())
    }

    pub fn set_redos(&mut self, redos: RedoHistory) {
        self.history.set_future(redos.0);
    }

    pub fn can_undo(&self) -> bool {
        self.edit_group.is_some() || self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.edit_group.is_none() && self.history.can_redo()
    }

    /// Undoes, or else redoes, in `mode`. If there was anything to do, gives the mode to be in.
    pub fn travel(&mut self, is_undo: bool, mode: Mode) -> Option<Mode> {
        self.end_edit_group();
        let present = |other: &UndoEntry| UndoEntry {
            version: self.version.clone(),
            thin_walls: self.setup.view.thin_walls,
            shift: other
                .shift
                .clone()
                .map(|shift| SetupChange { from: shift.to, to: shift.from }.into()),
        };
        let UndoEntry { version, thin_walls, shift } = self.history.travel(is_undo, present)?;
        self.touch();
        let mut mode = mode;
        if let Some(SetupChange { from, to }) = shift.as_deref() {
            self.setup.shift(&from.0, &to.0);
            if mode == from.1 {
                mode = to.1;
            }
        }
        if version.id != self.version.id {
            self.setup.view.thin_walls = thin_walls;
        }
        self.version = version;
        Some(mode)
    }
}
