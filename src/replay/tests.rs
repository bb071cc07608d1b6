use proptest::prelude::*;

use super::{GenerationScript, JOURNAL_BUDGET, Replay, Script, SearchScript};
use crate::board::{Board, Cell, Point};
use crate::generate::{Generation, Generator, Recipe};
use crate::options::Choice;
use crate::render::{CellState, Mark};
use crate::scene::Limit;
use crate::search::Settings;
use crate::search::tests::all_settings;
use crate::testing::{board, boards, open, seeded, settings};
use crate::trial::Trial;
use crate::work::{Checkpoints, Slice};

fn search_replay(
    board: &Board,
    settings: &Settings,
    limit: u64,
    budget: usize,
) -> Replay<SearchScript> {
    let mut trial = Trial::new(board, settings, Limit::At(limit)).unwrap();
    let report = crate::work::finish(trial.run(&crate::testing::pacer()));
    let script = SearchScript::new(&report, trial.into_tables(), true);
    Replay::new(script, board.layout(), budget)
}

fn generation_replay(recipe: &Recipe, budget: usize) -> Replay<GenerationScript> {
    let mut generation = Generation::new(recipe, recipe.ground().unwrap());
    let mut checkpoints = Checkpoints::default();
    while !generation.run(1000) {
        checkpoints.offer(generation.steps(), || generation.snapshot());
    }
    Replay::new(
        GenerationScript::new((recipe, &generation.board()), &generation, checkpoints),
        generation.board().layout(),
        budget,
    )
}

type State = (u64, u64, Option<Cell>, Vec<Mark>);

fn state<S: Script>(replay: &mut Replay<S>, step: u64) -> State {
    assert!(replay.seek(step, Slice::endless()));
    let journal = replay.journal();
    (journal.step(), journal.expanded(), journal.active_cell(), journal.marks().to_vec())
}

/// Compares jumping about in one replay with walking step by step through another.
fn assert_any_way_is_the_same<S: Script>(
    make: impl Fn(usize) -> Replay<S>,
    budget: usize,
    picks: &[u32],
) {
    let mut walker = make(JOURNAL_BUDGET);
    let mut jumper = make(budget);
    let steps: Vec<_> = picks.iter().map(|&pick| u64::from(pick) % (walker.length() + 1)).collect();
    let mut expected = std::collections::HashMap::new();
    for step in 0..=walker.length() {
        if steps.contains(&step) || steps.contains(&(step + 1)) {
            expected.insert(step, state(&mut walker, step));
        } else {
            walker.seek(step, Slice::endless());
        }
    }
    for step in steps.into_iter().flat_map(|step| [step, step.saturating_sub(1)]) {
        assert!(state(&mut jumper, step) == expected[&step], "step {step} differs");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_search_step_is_the_same_however_it_is_reached(
        board in boards(14),
        settings in prop::sample::select(all_settings()),
        stops in prop::collection::vec(any::<u32>(), 12),
    ) {
        prop_assume!(settings.check(&board).is_ok());
        assert_any_way_is_the_same(|budget| search_replay(&board, &settings, 3000, budget), 0, &stops);
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn a_long_search_is_the_same_past_the_journals_budget(stops in prop::collection::vec(any::<u32>(), 10)) {
        let board = open("size=301x301&seed=long&loops=30").board;
        for pairs in ["solver=bfs", "solver=dfs", "solver=jps", "solver=ida&heuristic=zero&diagonal=always"] {
            let make = |budget| search_replay(&board, &settings(pairs), 200_000, budget);
            assert_any_way_is_the_same(make, 20_000, &stops);
        }
    }

    #[test]
    fn a_generation_step_is_the_same_however_it_is_reached(stops in prop::collection::vec(any::<u32>(), 8)) {
        for generator in <&Generator>::ALL {
            let recipe = open(&format!("maze={}&size=161x161&loops=50", generator.id)).recipe;
            assert_any_way_is_the_same(|budget| generation_replay(&recipe, budget), 5000, &stops);
        }
        for link in crate::testing::shaped_mazes(30).filter(|link| !link.contains("mask")) {
            let recipe = open(&format!("{link}&loops=50")).recipe;
            assert_any_way_is_the_same(|budget| generation_replay(&recipe, budget), 500, &stops);
        }
    }
}

#[test]
fn the_journal_keeps_to_its_budget() {
    let board = open("maze=empty&size=400x400").board;
    let mut replay = search_replay(&board, &settings("solver=bfs"), 0, 50_000);
    replay.seek(u64::MAX, Slice::endless());
    assert!(replay.is_at_end() && replay.journal().kept_changes() < 50_000 + (1 << 15));
}

#[test]
fn a_generation_ends_on_the_finished_board() {
    for generator in <&Generator>::ALL.iter().filter(|generator| generator.id != "empty") {
        let scene = open(&format!("maze={}&size=24x17&loops=50", generator.id));
        let (.., marks) = state(&mut generation_replay(&scene.recipe, JOURNAL_BUDGET), u64::MAX);
        for point in scene.board.size().points() {
            let state = marks[scene.board.layout().cell(point).index()].tint.state();
            let fits = match state {
                CellState::Solid => scene.board.cost(point).is_none(),
                CellState::Floor => scene.board.cost(point) == Some(1),
                _ => state == CellState::Blank,
            };
            assert!(fits, "{}: {point} is {state:?}", generator.id);
        }
    }
}

#[test]
fn a_shape_is_carved_from_no_door_to_all_of_its_doors() {
    for link in crate::testing::shaped_mazes(9).filter(|link| !link.contains("shape=square")) {
        let scene = open(&format!("{link}&loops=30"));
        let grid = &scene.board.grid;
        let mut replay = generation_replay(&scene.recipe, JOURNAL_BUDGET);
        let (.., last) = state(&mut replay, u64::MAX);
        let (.., first) = state(&mut replay, 0);
        for room in grid.cells_inside() {
            assert_eq!(first[room.index()].flipped, grid.doors(room), "{link}");
            assert_eq!(last[room.index()].flipped.0, 0, "{link}");
        }
    }
}

#[test]
fn recursion_darkens_a_cell_for_each_branch_that_holds_it_and_then_clears() {
    let board = board("S.#G ..##");
    let mut replay =
        search_replay(&board, &settings("solver=ida&diagonal=always&heuristic=zero"), 9999, 0);
    let corner = board.layout().cell(Point::new(0, 1));
    let mut holds = Vec::new();
    for step in 0..=replay.length() {
        let state = state(&mut replay, step).3[corner.index()].tint.state();
        holds.push(if let CellState::Held { holds, .. } = state { holds } else { 0 });
    }
    // All three other cells are on the path, and each has the corner waiting.
    assert_eq!(holds.iter().max(), Some(&3));
    assert!(holds.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1));
    assert!(replay.journal().marks().iter().all(|mark| *mark == Mark::default()));
}
