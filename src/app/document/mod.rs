//! The board and its settings, where they came from, and undo.

mod history;
mod series;
mod version;

use history::History;
pub use series::Series;
pub use version::{BoardId, Scenario, Setup, Version, Worth};

use crate::board::{Board, Diagonal};
use crate::generate::Recipe;
use crate::options::{Choice, OptionTable, Whole};
use crate::scene::{Booklet, Build, Draft, Mode, PANES, Scene, Source, View, ViewChange};
use crate::search::{Settings, Solver};

/// The first maze has loops, so that solvers differ on it.
const FIRST_LOOPS: Whole<0, 100> = Whole(40);

#[derive(Clone)]
struct Memento {
    version: Version,
    /// Whether its walls were drawn thin. That suits some boards and not others.
    thin_walls: bool,
    /// Present if the change brought a setup and a mode too.
    shift: Option<Box<Shift>>,
}

/// The setup and the mode that going to a memento leads from, and those that it leads to.
#[derive(Clone)]
struct Shift {
    from: (Setup, Mode),
    to: (Setup, Mode),
}

pub struct Document {
    version: Version,
    setup: Setup,
    /// The board for which the user has chosen a diagonal rule, over the one that its file assumes.
    overruled: Option<BoardId>,
    history: History<Memento>,
    /// The series under way, and the version before it. It joins the history when it ends.
    series: Option<(Series, Version)>,
    last_id: BoardId,
    /// How many changes have ever joined the history.
    changes: u64,
    is_unsaved: bool,
}

/// What Redo could bring back at some moment.
pub struct Redos(history::RedoStack<Memento>);

impl Document {
    pub fn new(seed: String) -> Self {
        let mut draft = Draft::new(seed);
        draft.recipe.loops = FIRST_LOOPS;
        let Scene { board, recipe, source, .. } =
            Build::new(draft).expect("the defaults are valid").finish();
        let id = BoardId(0);
        let worth = Worth::Remakeable;
        let version = Version {
            id,
            board,
            recipe,
            source,
            worth,
            assumed_rule: None,
            scenario: None,
            import: None,
        };
        Self::of(version, Setup::default())
    }

    fn of(version: Version, setup: Setup) -> Self {
        let last_id = version.id;
        let history = History::default();
        Self {
            version,
            setup,
            overruled: None,
            history,
            series: None,
            last_id,
            changes: 0,
            is_unsaved: false,
        }
    }

    /// A copy without the history.
    pub fn as_it_stands(&self) -> Self {
        Self { overruled: self.overruled, ..Self::of(self.version.clone(), self.setup.clone()) }
    }

    pub fn version(&self) -> &Version {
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

    pub fn scene(&self, mode: Mode, booklet: Booklet) -> Scene {
        let Version { board, recipe, source, .. } = self.version.clone();
        let view = self.setup.view;
        let settings = self.settings();
        let others = self.others().collect();
        Scene { board, recipe, source, settings, others, mode, view, booklet }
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
    pub fn fresh(&mut self, board: Board, recipe: Recipe, source: Source, worth: Worth) -> Version {
        self.last_id.0 += 1;
        let mut recipe = recipe.describing(&board);
        recipe.mask.take_if(|_| source == Source::File);
        Version {
            id: self.last_id,
            board,
            recipe,
            source,
            worth,
            assumed_rule: None,
            scenario: None,
            import: None,
        }
    }

    /// Goes on to another version, as one change to undo.
    pub fn commit(&mut self, version: Version) {
        self.end_series();
        let version = std::mem::replace(&mut self.version, version);
        self.remember(version, None);
        self.touch();
    }

    /// Goes on to a board that brings its own setup. `modes` are the one before and the one that it
    /// brings; without them, there is nothing to undo.
    pub fn open(&mut self, version: Version, setup: Setup, modes: Option<[Mode; 2]>) {
        self.end_series();
        let version = std::mem::replace(&mut self.version, version);
        if let Some([before, brought]) = modes {
            let shift = Shift { from: (setup.clone(), brought), to: (self.setup.clone(), before) };
            self.remember(version, Some(shift.into()));
        }
        self.setup = setup;
        self.is_unsaved = true;
    }

    fn remember(&mut self, version: Version, shift: Option<Box<Shift>>) {
        let bytes = version.board.layout().len();
        let thin_walls = self.view().thin_walls;
        self.history.remember(Memento { version, thin_walls, shift }, bytes);
        self.changes += 1;
    }

    pub fn changes(&self) -> u64 {
        self.changes
    }

    pub fn redos(&self) -> Redos {
        Redos(self.history.future())
    }

    pub fn set_redos(&mut self, redos: Redos) {
        self.history.set_future(redos.0);
    }

    pub fn can_undo(&self) -> bool {
        self.series.is_some() || self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.series.is_none() && self.history.can_redo()
    }

    /// Undoes, or else redoes, in `mode`. If there was anything to do, gives the mode to be in.
    pub fn travel(&mut self, is_undo: bool, mode: Mode) -> Option<Mode> {
        self.end_series();
        let present = |other: &Memento| Memento {
            version: self.version.clone(),
            thin_walls: self.setup.view.thin_walls,
            shift: other.shift.clone().map(|shift| Shift { from: shift.to, to: shift.from }.into()),
        };
        let Memento { version, thin_walls, shift } = self.history.travel(is_undo, present)?;
        self.touch();
        let mut mode = mode;
        if let Some(Shift { from, to }) = shift.as_deref() {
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
