//! The library, used as a game would.

use std::io::Write;
use std::path::PathBuf;

use mazelab::{
    Board, Diagonal, ErrorKind, Heuristic, MazeKind, Outcome, Point, Search, SearchEvent, Searcher,
    Settings, SolverKind, Ties,
};

#[test]
fn prepared_answers_match_every_published_cost() {
    let folder = PathBuf::from(std::env::var("MAZELAB_MAPS").unwrap_or("../shared/maps".into()));
    let Ok(files) = folder.read_dir() else {
        // Straight to the stream, which the test runner does not swallow.
        let note = format!("skipped: no benchmark maps in {}\n", folder.display());
        return std::io::stderr().write_all(note.as_bytes()).unwrap();
    };
    let settings = Settings::default().with_diagonal(Diagonal::NoCorners);
    let mut count = 0;
    for scenario in files
        .map(|file| file.unwrap().path())
        .filter(|it| it.extension().is_some_and(|it| it == "scen"))
    {
        let board: Board =
            std::fs::read_to_string(scenario.with_extension("")).unwrap().parse().unwrap();
        let mut searcher = Searcher::default();
        searcher.prepare(&board, &settings);
        for row in std::fs::read_to_string(&scenario)
            .unwrap()
            .lines()
            .skip(1)
            .filter(|row| !row.trim().is_empty())
        {
            let fields: Vec<f64> =
                row.split_whitespace().skip(4).map(|it| it.parse().unwrap()).collect();
            let [start, goal] =
                [0, 2].map(|at| Point::new(fields[at] as u32, fields[at + 1] as u32));
            let path = searcher.route(&board, start, &[goal], &settings).unwrap();
            // A pair that is not connected has the cost 0.
            assert_eq!(path.is_none(), fields[4] == 0.0 && start != goal, "{row}");
            assert!((path.map_or(0.0, |path| path.cost) - fields[4]).abs() <= 0.0051, "{row}");
            count += 1;
        }
    }
    assert!(count > 0, "no scenario in {}", folder.display());
}

#[test]
fn each_kind_of_error_can_be_matched_and_leaves_the_board_as_it_was() {
    let mut board = Board::from_cells(2, 1, &[1, 2]).unwrap();
    let before = board.clone();
    let here = Point::new(0, 0);
    let settings = Settings::default();
    let round: Board = "#shape=circle&size=3".parse().unwrap();
    let route = |start, goals: &[Point], settings| {
        Searcher::default().route(&before, start, goals, &settings).map(drop)
    };
    for (result, kind) in [
        (Board::from_cells(2, 2, &[1]).map(drop), ErrorKind::Size),
        (Board::from_cells(0, 2, &[]).map(drop), ErrorKind::Size),
        (Board::generate(MazeKind::Prim, 4, 9, "", 0).map(drop), ErrorKind::Size),
        (Board::from_cells(1, 1, &[100]).map(drop), ErrorKind::Cost),
        (board.set(here, 100), ErrorKind::Cost),
        (board.set(Point::new(2, 0), 1), ErrorKind::OffBoard),
        (round.with_ends(here, Point::new(1, 0)).map(drop), ErrorKind::OffBoard),
        (route(Point::new(0, 1), &[here], settings), ErrorKind::OffBoard),
        (route(here, &[here, Point::new(9, 9)], settings), ErrorKind::OffBoard),
        (route(here, &[], settings), ErrorKind::Input),
        (route(here, &[here], settings.with_solver(SolverKind::Theta)), ErrorKind::Unsuited),
        (Searcher::default().find_path(&before, &settings).map(drop), ErrorKind::Input),
        (Search::new(&before, &settings).map(drop), ErrorKind::Input),
        (Settings::default().set("time-limit", "1"), ErrorKind::Setting),
        ("#mode=make&make-shape=hex".parse::<Board>().map(drop), ErrorKind::Input),
        (settings.with_unit(9).map(drop), ErrorKind::Setting),
        (settings.with_weight(f64::NAN).map(drop), ErrorKind::Setting),
        (Board::generate(MazeKind::Prim, 9, 9, "", 101).map(drop), ErrorKind::Setting),
        ("labyrinth".parse::<MazeKind>().map(drop), ErrorKind::Setting),
        ("".parse::<Board>().map(drop), ErrorKind::Input),
    ] {
        let error = result.unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
    }
    assert_eq!(board, before);
}

#[test]
fn find_path_says_when_a_solver_gives_up() {
    let island = "S....\n.....\n..G..\n.....\n.....";
    let open_floor = "#maze=empty&size=41x41";
    for (board, solver) in [(island, SolverKind::WallFollower), (open_floor, SolverKind::Ida)] {
        let board: Board = board.parse().unwrap();
        let settings = Settings::default().with_solver(solver).with_heuristic(Heuristic::Zero);
        let error = Searcher::default().find_path(&board, &settings).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::GaveUp, "{solver:?}");
    }
}

#[test]
fn typed_settings_are_those_of_a_link() {
    let typed = Settings::default()
        .with_solver(SolverKind::Greedy)
        .with_heuristic(Heuristic::Landmarks)
        .with_ties(Ties::Newest)
        .with_bidirectional(true)
        .with_nearest(true);
    let mut written = Settings::default();
    for pair in
        "solver=greedy heuristic=landmarks ties=newest bidirectional=1 nearest=1 unit=3 weight=1.1"
            .split(' ')
    {
        let (key, value) = pair.split_once('=').unwrap();
        written.set(key, value).unwrap();
    }
    assert_eq!(typed.with_unit(3).and_then(|it| it.with_weight(1.1)), Ok(written));
}

#[test]
fn every_generator_makes_what_its_link_does() {
    let refusal = "#maze=?".parse::<Board>().unwrap_err().to_string();
    let names: Vec<_> = refusal.rsplit(": ").next().unwrap().split(", ").collect();
    assert_eq!(names.len(), 16);
    for (name, seed) in names.into_iter().flat_map(|name| (0..6).map(move |seed| (name, seed))) {
        let width = 5 + 7 * seed;
        let loops = 20 * seed as u8;
        let made = Board::generate(name.parse().unwrap(), width, 19, &seed.to_string(), loops);
        assert_eq!(made, format!("#maze={name}&size={width}x19&seed={seed}&loops={loops}").parse());
    }
}

#[test]
fn events_tell_the_whole_search_and_end_with_its_outcome() {
    let board: Board = "S..#G\n.#.#.".parse().unwrap();
    for solver in
        [SolverKind::AStar, SolverKind::Dfs, SolverKind::Flow, SolverKind::Theta, SolverKind::Ida]
    {
        let settings = Settings::default().with_solver(solver).with_nearest(true);
        let mut search = Search::new(&board, &settings).unwrap();
        let events: Vec<_> = search.events().collect();
        let expanded = events.iter().filter(|event| matches!(event, SearchEvent::Expanded { .. }));
        assert_eq!(expanded.count() as u64, search.expanded(), "{solver:?}");
        assert_eq!(events.last(), Some(&SearchEvent::Finished(Outcome::Nearest)));
        assert_eq!((search.path().unwrap().1, search.events().next()), (2.0, None));

        let mut again = Search::new(&board, &settings).unwrap();
        let one_a_frame = std::iter::from_fn(|| again.events().next()).take(events.len() + 1);
        assert_eq!(one_a_frame.collect::<Vec<_>>(), events, "{solver:?}");
    }
    let first = Search::new(&board, &Settings::default()).unwrap().events().next();
    assert!(matches!(
        first,
        Some(SearchEvent::Queued { parent: None, estimate: 4.0, from_goal: false, .. })
    ));
}

#[test]
fn threads_share_a_board_and_each_takes_a_prepared_searcher() {
    let board = &Board::generate(MazeKind::Caves, 90, 70, "threads", 0).unwrap();
    let settings = &Settings::default();
    let (_, cost) = Searcher::default().find_path(board, settings).unwrap().unwrap();
    std::thread::scope(|scope| {
        for mut searcher in [Searcher::default(), Searcher::default()] {
            searcher.prepare(board, settings);
            scope.spawn(move || {
                let field = searcher.flow_field(board, board.goals(), settings).unwrap();
                let path = searcher.route(board, board.start(), board.goals(), settings).unwrap();
                assert_eq!(
                    [field.distance(board.start()), path.map(|path| path.cost)],
                    [Some(cost); 2]
                );
            });
        }
    });
}
