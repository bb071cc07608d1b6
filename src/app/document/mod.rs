//! The board and its settings, where they came from, and undo.

mod edit_group;
mod history;
mod panes;
mod undo;
mod version;

pub use edit_group::EditGroup;
use history::History;
pub use history::HistoryStep;
pub use undo::RedoHistory;
use undo::UndoEntry;
pub use version::{BoardId, BoardVersion, Import, Provenance, Scenario, Setup};

use crate::board::Board;
use crate::generate::{Kind, Recipe};
use crate::options::{OptionTable, Whole};
use crate::scene::{Booklet, Build, Draft, Mode, Scene, Source, View, ViewChange};

/// The first maze has loops, so that solvers differ on it.
const FIRST_LOOPS: Whole<0, 100> = Whole(40);

pub struct Document {
    version: BoardVersion,
    setup: Setup,
    /// The board for which the user has chosen a diagonal rule, over the one that its file assumes.
    rule_overridden_for: Option<BoardId>,
    history: History<UndoEntry>,
    /// The edit group under way, and the version before it. A group joins the history when it ends.
    edit_group: Option<(EditGroup, BoardVersion)>,
    last_id: BoardId,
    /// The last board that a check or a search for counterexamples has found.
    last_found: Option<BoardId>,
    /// How many changes have ever joined the history.
    changes: u64,
    is_unsaved: bool,
}

impl Document {
    pub fn new(seed: String) -> Self {
        let mut draft = Draft::new(seed);
        draft.recipe.loops = FIRST_LOOPS;
        let Scene { board, recipe, source, .. } =
            Build::new(draft).expect("the defaults are valid").finish();
        let version = BoardVersion {
            id: BoardId(0),
            board,
            recipe,
            source,
            provenance: Provenance::Remakeable,
            assumed_rule: None,
            scenario: None,
            import: None,
        };
        Self::with_version(version, Setup::default())
    }

    fn with_version(version: BoardVersion, setup: Setup) -> Self {
        Self {
            last_id: version.id,
            version,
            setup,
            rule_overridden_for: None,
            history: History::default(),
            edit_group: None,
            last_found: None,
            changes: 0,
            is_unsaved: false,
        }
    }

    /// A copy without the history.
    pub fn without_history(&self) -> Self {
        Self {
            rule_overridden_for: self.rule_overridden_for,
            ..Self::with_version(self.version.clone(), self.setup.clone())
        }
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

    /// The setup as the user chose it, without what the board's file assumes.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// What a link would hold in a mode. Only Make's has a booklet.
    pub fn scene(&self, mode: Mode, booklet: &Booklet) -> Scene {
        let booklet = if mode == Mode::Make { booklet.clone() } else { Booklet::default() };
        let BoardVersion { board, recipe, source, .. } = self.version.clone();
        let view = self.setup.view;
        let settings = self.settings();
        let other_panes = self.other_panes().collect();
        Scene { board, recipe, source, settings, other_panes, mode, view, booklet }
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

    pub fn set_view(&mut self, change: ViewChange) {
        self.setup.view.apply(change);
        self.is_unsaved = true;
    }

    /// The first version of another board.
    pub fn new_version(
        &mut self,
        board: Board,
        recipe: Recipe,
        source: Source,
        provenance: Provenance,
    ) -> BoardVersion {
        self.last_id.0 += 1;
        let mut recipe = recipe.with_shape_of(&board);
        if source == Source::File {
            recipe.outline = None;
        }
        BoardVersion {
            id: self.last_id,
            board,
            recipe,
            source,
            provenance,
            assumed_rule: None,
            scenario: None,
            import: None,
        }
    }

    /// The board that a check or a search for counterexamples found last.
    pub fn last_found(&self) -> Option<BoardId> {
        self.last_found
    }

    /// Whether the board was found by a check or a search for counterexamples, and is not drawn on.
    pub fn is_unedited_found_board(&self) -> bool {
        self.last_found == Some(self.version.id) && self.version.provenance != Provenance::Drawn
    }

    /// The first version of a board that a check or a search for counterexamples has found.
    pub fn new_found_version(&mut self, board: Board) -> BoardVersion {
        let recipe = self.version.recipe.clone();
        let version = self.new_version(board, recipe, Source::File, Provenance::Opened);
        self.last_found = Some(version.id);
        // The board is a counterexample only under the rule that it was found with.
        BoardVersion { assumed_rule: self.assumed_rule(), ..version }
    }

    /// The first version of this board with plain floor everywhere, unless it is that already.
    pub fn new_cleared_version(&mut self) -> Option<BoardVersion> {
        let BoardVersion { board, recipe, .. } = self.version.clone();
        let floor =
            Board::with_grid(board.grid.cleared().into(), board.start(), board.goals.clone());
        // A cleared board still grows and shrinks as a drawing does, if it began empty.
        let source =
            if recipe.generator.kind == Kind::Blank { Source::Edited } else { Source::File };
        (floor != board).then(|| self.new_version(floor, recipe, source, Provenance::Remakeable))
    }
}
