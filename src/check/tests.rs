use super::fault::FaultKind::{
    CrossesEdge, IllegalMove, MissedPath, OutOfTurn, Suboptimal, Unlisted, Unreached, WrongEnds,
};
use super::mistakes::models_to_trap;
use super::model::{Model, TieBreak};
use super::{
    Advice, BOARDS, Ending, Judgement, Plan, Question, Reply, Runner, SEED, Summary, Task, check,
    judge,
};
use crate::board::{Board, Diagonal, Point};
use crate::generate::Random;
use crate::options::Choice;
use crate::scene::submission::{Intent, Mistake, Signature};
use crate::search::{Event, Heuristic, Search, Settings, Ties};
use crate::trial::small_board::SmallBoard;
use crate::work::finish;

fn task(intent: Intent, diagonal: Diagonal) -> Task {
    Task { intent, heuristic: None, diagonal, has_costs: true, signature: Signature::Board }
}

fn reply(text: &str) -> Reply {
    Reply::new(Ending::Answered(text.into()))
}

fn checked(task: Task, seed: &str, boards: u32, runner: &mut impl Runner) -> Summary {
    finish(check(task, Plan { seed, boards, milliseconds: 5000.0, marks_all: true }, runner))
}

fn named(summary: &Summary) -> Vec<Mistake> {
    summary
        .finding
        .iter()
        .flat_map(|finding| &finding.mistakes)
        .map(|named| named.mistake)
        .collect()
}

fn answer(path: &[Point], expanded: &[Point]) -> Reply {
    let pairs = |points: &[Point]| points.iter().map(|at| [at.x, at.y]).collect::<Vec<_>>();
    reply(&serde_json::json!({ "path": pairs(path), "expanded": pairs(expanded) }).to_string())
}

/// The board has spaces between its rows, and the lists between their cells.
fn judged(task: Task, rows: &str, path: &str, expanded: &str) -> Judgement {
    let list =
        |cells: &str| cells.split_whitespace().map(|at| format!("[{at}]")).collect::<Vec<_>>();
    let path = list(path).join(",");
    let expanded = list(expanded).join(",");
    let board: Board = rows.replace(' ', "\n").parse().unwrap();
    finish(judge(
        task,
        &board,
        &reply(&format!(r#"{{"path": [{path}], "expanded": [{expanded}]}}"#)),
    ))
}

#[test]
fn mazelabs_own_searches_are_right_under_every_tie_and_order() {
    let mut random = Random::new("right");
    let intents = [Intent::AStar, Intent::Dijkstra, Intent::Bfs, Intent::Dfs, Intent::Greedy];
    for round in 0..4000 {
        let board = SmallBoard::random(&mut random, 1..9, 1 + round as u8 % 2 * 8).board();
        let intent = random.pick(&intents).unwrap();
        let diagonal = random.pick(Diagonal::ALL).unwrap();
        let named = random.pick(&Heuristic::ALL[1..6]).unwrap();
        let mut settings = Settings::new(Choice::find(intent.id()).unwrap())
            .with_diagonal(diagonal)
            .with_heuristic(named)
            .with_ties(random.pick(Ties::ALL).unwrap());
        settings.set("order", random.pick(&["urdl", "ldru", "rlud"]).unwrap()).unwrap();
        let (mut search, mut events) =
            (Search::new(&board, &settings).unwrap(), Vec::<Event>::new());
        while search.watch_step(&mut events).is_none() {}
        let expansions = events.iter().filter(|event| event.is_expansion());
        let expanded: Vec<_> =
            expansions.map(|it| board.layout().point(it.subject().unwrap())).collect();
        let path = search.path().unwrap_or_default().0;
        let task =
            Task { heuristic: intent.takes_heuristic().then_some(named), ..task(intent, diagonal) };
        let fault = finish(judge(task, &board, &answer(&path, &expanded))).fault;
        assert_eq!(fault, None, "round {round}: {settings:?}");
    }
}

#[test]
fn each_fault_is_told_with_its_first_wrong_step() {
    let astar = task(Intent::AStar, Diagonal::Never);
    let dijkstra = task(Intent::Dijkstra, Diagonal::Never);
    let corners = task(Intent::AStar, Diagonal::NoCorners);
    let always = task(Intent::AStar, Diagonal::Always);
    let cases = [
        (astar, ["S.G", "1,0 2,0", ""], WrongEnds, None, "begins at 1,0, not at the start, 0,0"),
        (astar, ["S.G", "0,0 1,0", "0,0 1,0"], WrongEnds, Some(2), "ends at 1,0, not at the goal"),
        (astar, ["S#G", "0,0 1,0 2,0", ""], IllegalMove, None, "No path exists, yet it gives one"),
        (astar, ["S..G.", "0,0 3,0", ""], IllegalMove, None, "not its neighbour"),
        (astar, ["S..G", "0,0 3,0", ""], CrossesEdge, None, "on the opposite edge"),
        (astar, ["S. .G", "0,0 1,1", ""], IllegalMove, None, "diagonal moves are not allowed"),
        (
            corners,
            ["S# .G", "0,0 1,1", "0,0 0,1 1,1"],
            IllegalMove,
            Some(3),
            "past a wall's corner",
        ),
        (astar, ["S.G", "", "0,0"], MissedPath, Some(1), "1,0, on the best path, still waits"),
        (
            astar,
            ["S.G.", "0,0 1,0 2,0", "0,0 2,0"],
            Unreached,
            Some(2),
            "no legal move has reached",
        ),
        (astar, ["S.G", "0,0 1,0 2,0", "0,0 -1,0"], CrossesEdge, Some(2), "off the board"),
        (
            dijkstra,
            [".S9G", "1,0 2,0 3,0", "1,0 2,0"],
            OutOfTurn,
            Some(2),
            "g = 9, while 0,0 waits with g = 1",
        ),
        (
            astar,
            ["S9G ...", "0,0 1,0 2,0", "0,0 1,0 2,0"],
            Suboptimal,
            Some(3),
            "0,1 still waits, which leads there for 4",
        ),
        (
            always,
            ["S.. .9G", "0,0 0,1 1,0 2,1", "0,0 0,1 1,0"],
            Suboptimal,
            Some(1),
            "reaches 1,0 for 1. Yet its path pays 2.41",
        ),
    ];
    for (task, [rows, path, expanded], kind, step, words) in cases {
        let judgement = judged(task, rows, path, expanded);
        let text = &judgement.fault.as_ref().expect(words).text;
        assert!(text.contains(words), "{text}");
        assert_eq!((judgement.kind(), judgement.wrong_step()), (Some(kind), step), "{text}");
    }
}

#[test]
fn a_named_estimate_fixes_the_order_unless_it_is_too_high() {
    let with = |heuristic, diagonal| Task { heuristic, ..task(Intent::AStar, diagonal) };
    let wanders = |task| judged(task, ".S.G", "1,0 2,0 3,0", "1,0 0,0 2,0").kind();
    assert_eq!(wanders(with(None, Diagonal::Never)), None);
    assert_eq!(wanders(with(Some(Heuristic::Zero), Diagonal::Never)), None);
    assert_eq!(wanders(with(Some(Heuristic::Manhattan), Diagonal::Never)), Some(OutOfTurn));
    let misled = with(Some(Heuristic::Manhattan), Diagonal::Always);
    assert_eq!(judged(misled, "S. .G", "0,0 1,1", "0,0 1,1").kind(), None);
    assert_eq!(judged(misled, "S. .G", "0,0 1,1", "").kind(), Some(Unlisted));
    assert_eq!(judged(misled, "S. .G", "0,0 1,1", "0,0 1,0").kind(), Some(OutOfTurn));
    assert!(misled.promises()[0].contains("the cheapest was not asked for"));
}

#[test]
fn a_heuristic_is_too_high_or_inconsistent_just_where_it_is() {
    let board: Board = "S.2.G".parse().unwrap();
    let audit = |estimates: &str| {
        let reply = reply(&format!(r#"{{"estimates": [[{estimates}]]}}"#));
        let Judgement { audit, fault, .. } =
            finish(judge(task(Intent::Heuristic, Diagonal::Never), &board, &reply));
        let columns = |cells: &crate::board::CellSet| {
            (0..5)
                .filter(|&x| cells.contains(board.layout().cell(Point::new(x, 0))))
                .collect::<Vec<_>>()
        };
        let cells = audit.map(|audit| [columns(&audit.too_high), columns(&audit.inconsistent)]);
        (cells.unwrap_or_default(), fault.map(|fault| fault.text).unwrap_or_default())
    };
    assert_eq!(audit("5,4,2,1,0"), ([vec![], vec![]], String::new()));
    assert_eq!(audit("5,0,2,1,0"), ([vec![], vec![0, 2]], String::new()));
    let text = "At 2,0 it gives 3, but the true cost to the goal is 2.";
    assert_eq!(audit("5,4,3,1,0"), ([vec![2], vec![2]], text.into()));
    assert_eq!(audit("-4,-5,-7,-8,-9"), ([vec![], vec![]], String::new()));
    let text = "At 3,0 it gives 5 more than at the goal, but the true cost to the goal is 1.";
    assert_eq!(audit("-80,-85,-90,-95,-100").1, text);
    assert!(audit("5,null,2,1,0").1.contains("the estimate for 1,0 is not a number"));
}

/// A model as a program, which lists no expansions.
struct Student(Model, TieBreak);

impl Runner for Student {
    async fn ask(&mut self, question: Question) -> Reply {
        #[derive(serde::Deserialize)]
        struct Input {
            cells: Vec<Vec<u8>>,
            start: [u32; 2],
            goal: [u32; 2],
        }
        let Input { cells, start, goal } = serde_json::from_str(&question.input).unwrap();
        let board =
            SmallBoard { rows: cells, ends: [start, goal].map(|[x, y]| Point::new(x, y)) }.board();
        let path = self.0.solve(&board, self.1);
        answer(&path.iter().map(|&cell| board.layout().point(cell)).collect::<Vec<_>>(), &[])
    }
}

#[track_caller]
fn assert_caught(task: Task, model: &Model, ties: TieBreak, seed: &str) {
    let mistakes: Vec<_> = model.mistakes().collect();
    let summary = checked(task, seed, BOARDS, &mut Student(model.clone(), ties));
    let context = format!("weight {}, {ties:?}, {task:?}, seed {seed}", model.weight);
    assert_eq!(named(&summary), mistakes, "{context}");
    let area = summary.finding.unwrap().case.area();
    assert!(area <= 36 || (1.01..1.5).contains(&model.weight), "{context}");
}

#[test]
fn a_known_mistake_is_caught_and_named_however_it_breaks_ties() {
    // Without diagonal moves, a stale priority is harmless if ties go to the smaller g.
    let harmful = TieBreak::ALL.into_iter().filter(|&ties| ties != TieBreak::SmallerG);
    let mut ties = harmful.cycle().enumerate();
    for (diagonal, has_costs) in
        [(Diagonal::Never, true), (Diagonal::NoCorners, true), (Diagonal::Always, false)]
    {
        let task = Task { has_costs, ..task(Intent::AStar, diagonal) };
        for (model, (seed, ties)) in models_to_trap(task).iter().zip(ties.by_ref()) {
            assert_caught(task, model, ties, &seed.to_string());
        }
    }
}

#[test]
fn never_improving_is_caught_even_without_costs_or_diagonals() {
    let task = Task { has_costs: false, ..task(Intent::AStar, Diagonal::Never) };
    let model = models_to_trap(task).into_iter().find(|model| model.makes(Mistake::NeverImproves));
    for ties in [TieBreak::Oldest, TieBreak::LargerG, TieBreak::ByColumn] {
        assert_caught(task, model.as_ref().unwrap(), ties, SEED);
    }
}

/// A right search, which hangs on the runs that `hangs` picks by their number. It adds up the time
/// that it is given for those.
struct Hanging {
    hangs: fn(u32) -> bool,
    runs: u32,
    milliseconds: f64,
}

impl Runner for Hanging {
    async fn ask(&mut self, question: Question) -> Reply {
        self.runs += 1;
        if (self.hangs)(self.runs) {
            self.milliseconds += question.milliseconds;
            return Reply { milliseconds: question.milliseconds, ..Reply::new(Ending::Hung) };
        }
        Student(task(Intent::AStar, Diagonal::Never).model(), TieBreak::Oldest).ask(question).await
    }
}

#[test]
fn a_program_that_keeps_hanging_costs_a_bounded_time_and_a_slow_first_start_costs_no_mark() {
    let outcome = |hangs| {
        let mut program = Hanging { hangs, runs: 0, milliseconds: 0.0 };
        let summary = checked(task(Intent::AStar, Diagonal::Never), SEED, 400, &mut program);
        assert_eq!((summary.marks.total().boards, named(&summary)), (400, vec![]));
        (summary.finding.map(|finding| finding.advice), program.milliseconds / 1000.0)
    };
    assert_eq!(outcome(|run| run == 1), (None, 5.0));
    assert_eq!(outcome(|_| true), (Some(vec![Advice::AllowMoreTime]), 11.75));
    let (advice, seconds) = outcome(|run| run > 3);
    assert!(advice == Some(vec![]) && seconds < 37.0, "{seconds}");
}

/// Manhattan distance, as a heuristic alone.
struct Manhattan;

impl Runner for Manhattan {
    async fn ask(&mut self, question: Question) -> Reply {
        #[derive(serde::Deserialize)]
        struct Input {
            cells: Vec<Vec<u8>>,
            goal: [usize; 2],
        }
        let Input { cells, goal } = serde_json::from_str(&question.input).unwrap();
        let row =
            |y: usize| (0..cells[0].len()).map(move |x| x.abs_diff(goal[0]) + y.abs_diff(goal[1]));
        let rows: Vec<Vec<_>> = (0..cells.len()).map(|y| row(y).collect()).collect();
        reply(&serde_json::json!({ "estimates": rows }).to_string())
    }
}

#[test]
fn a_heuristic_alone_is_blamed_for_nothing_but_being_too_high() {
    let under = |rule| checked(task(Intent::Heuristic, rule), SEED, 20, &mut Manhattan);
    assert!(under(Diagonal::Never).finding.is_none());
    for rule in [Diagonal::NoCorners, Diagonal::Always] {
        assert_eq!(named(&under(rule)), [Mistake::Overestimates]);
    }
}
