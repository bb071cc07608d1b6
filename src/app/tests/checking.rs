//! Check mode. The test stands in for the browser, and answers for the code.

use super::{Action, User, opening};
use crate::app::{
    CheckAction, Dialog, Export, PictureExport, PictureFormat, StudyAction, Template,
    TimelineAction, Tool,
};
use crate::board::{Board, Diagonal, Point};
use crate::check::{Ending, Reply, Tally};
use crate::options::Choice;
use crate::render::RouteStyle;
use crate::scene::Mode;
use crate::scene::submission::{Intent, Language, Mistake, Signature, SubmissionChange};
use crate::search::{OptionChange, Search, Settings, SolverKind};
use crate::study::StepQuery;

/// What breadth-first search answers.
pub fn breadth_first(input: &str) -> Ending {
    #[derive(serde::Deserialize)]
    struct Input {
        cells: Vec<Vec<u8>>,
        start: [u32; 2],
        goal: [u32; 2],
        diagonal: String,
    }
    let Input { cells, start, goal, diagonal } = serde_json::from_str(input).unwrap();
    let [start, goal] = [start, goal].map(|[x, y]| Point::new(x, y));
    let board = Board::new(cells[0].len() as u32, cells.len() as u32, &cells.concat(), start, goal)
        .unwrap();
    let mut settings = Settings::default().with_solver(SolverKind::Bfs);
    settings.set("diagonal", &diagonal).unwrap();
    let mut search = Search::new(&board, &settings).unwrap();
    let mut events = Vec::new();
    while search.watch_step(&mut events).is_none() {}
    let pair = |at: Point| [at.x, at.y];
    let expanded =
        events.iter().filter_map(|event| Some(pair(board.layout().point(event.subject()?))));
    let path: Vec<_> = search.path().unwrap_or_default().0.into_iter().map(pair).collect();
    let answer = serde_json::json!({ "path": path, "expanded": expanded.collect::<Vec<_>>() });
    Ending::Answered(answer.to_string().into())
}

impl User {
    /// Does what the browser's sandbox would, and gives the number of runs.
    pub(super) fn serve_code(&mut self, program: fn(&str) -> Ending) -> usize {
        let mut runs = 0;
        while let Some(question) = self.app.sandbox_call() {
            let reply = Reply { milliseconds: 1.0, ..Reply::new(program(&question.input)) };
            self.act(CheckAction::Replied(question, reply));
            runs += 1;
        }
        runs
    }

    pub(super) fn checking(rows: &str) -> Self {
        let mut user = Self::with_board(rows);
        user.set("speed", "instant");
        user.set("mode", "check");
        user
    }

    pub(super) fn run_code(&mut self) {
        self.act(CheckAction::Run);
        assert_eq!(self.serve_code(breadth_first), 1);
    }

    fn headline(&self) -> &str {
        &self.app.timeline.solved().unwrap().verdict.headline
    }
}

#[test]
fn code_runs_on_a_click_and_then_follows_the_board_until_it_changes() {
    let mut user = User::checking("S..G ....");
    user.act(TimelineAction::Toggle);
    assert!(user.app.sandbox_call().is_none() && user.status() == "idle");
    user.run_code();
    assert_eq!(
        (user.headline(), user.cost(), user.status()),
        ("Right on this board", Some(3.0), "found")
    );
    user.drag(Tool::Wall, &[(1, 0)]);
    user.serve_code(breadth_first);
    assert_eq!(user.cost(), Some(5.0));
    user.act(CheckAction::Type("while (true);".into()));
    assert_eq!(user.cost(), Some(5.0));
    user.act(Action::Undo);
    assert!(user.app.sandbox_call().is_none() && user.cost().is_none());
}

#[test]
fn a_hang_is_not_run_again_by_an_edit_and_a_late_reply_is_dropped() {
    let mut user = User::checking("S..G ....");
    user.act(CheckAction::Run);
    user.serve_code(|_| Ending::Hung);
    assert_eq!(user.headline(), "No answer");
    user.drag(Tool::Wall, &[(1, 0)]);
    assert!(user.app.sandbox_call().is_none());
    user.act(CheckAction::Run);
    let question = user.app.sandbox_call().unwrap();
    assert_eq!(user.app.next_tick(), None);
    user.act(CheckAction::Run);
    let reply = Reply::new(Ending::Flooded);
    user.act(CheckAction::Replied(question, reply));
    assert_eq!(user.status(), "running");
    user.act(Action::Cancel);
    assert!(user.app.sandbox_call().is_none() && user.status() == "idle");
}

#[test]
fn a_check_lands_on_the_first_wrong_step_and_its_link_replays_without_running() {
    let mut user = User::checking("S..G ....");
    user.act(CheckAction::Check);
    assert_eq!(user.serve_code(breadth_first), 80);
    assert_eq!(user.app.check_report().unwrap().marks.total(), Tally { passed: 80, boards: 80 });
    user.act(CheckAction::Set(SubmissionChange::Intent(Intent::AStar)));
    assert!(user.app.check_report().is_none());
    user.act(CheckAction::Check);
    user.serve_code(breadth_first);

    let friend = User::on(&user.link());
    assert!(user.link().starts_with("#v=2&") && friend.app.sandbox_call().is_none());
    for tester in [&user, &friend] {
        assert_eq!(Some(tester.step()), tester.app.judgement_in(0).unwrap().wrong_step());
        assert_eq!(tester.app.attempt().unwrap().mistakes, [Mistake::IgnoresCosts]);
        let styles: Vec<_> = tester.app.picture(0).routes.iter().map(|(_, style)| *style).collect();
        assert_eq!(styles, [RouteStyle::Path, RouteStyle::Cheapest]);
    }
    // However often it is checked, one Undo is enough.
    for _ in 0..2 {
        user.act(CheckAction::Check);
        user.serve_code(breadth_first);
    }
    user.act(Action::Undo);
    assert_eq!(user.sees(), "S..G ....");
}

#[test]
fn an_answer_from_a_file_is_judged_on_the_board_on_screen() {
    let mut user = User::with_board("S9G ...");
    let dearer = "thinking\r\n{\"path\": [[0,0],[1,0],[2,0]]}\r\n";
    user.act(opening(&[("out.txt", dearer)]));
    assert_eq!((user.headline(), user.app.task().intent), ("Right on this board", Intent::Bfs));
    user.act(CheckAction::Set(SubmissionChange::Intent(Intent::AStar)));
    assert_eq!((user.headline(), user.sees().as_str()), ("Wrong on this board", "S9G ..."));
    assert!(user.app.timeline.solved().unwrap().verdict.reason.starts_with("Judged as A*."));
    user.act(CheckAction::Set(SubmissionChange::Intent(Intent::Bfs)));
    user.reload();
    assert!(user.headline() == "Right on this board" && !user.app.shows_code());
    user.act(opening(&[("out.json", "{\n \"path\": null\n}")]));
    assert_eq!((user.headline(), user.status()), ("Wrong on this board", "no-path"));
    user.act(Export::ProgramInput);
    let input =
        br#"{"cells": [[1,9,1],[1,1,1]], "start": [0,0], "goal": [2,0], "diagonal": "never"}"#;
    assert_eq!(user.downloads["mazelab-3x2-input.json"].trim_ascii_end(), input);

    for (output, advice) in [
        ("{'path': [(0, 0), (1, 0)]}", "json.dumps"),
        ("{\"path\": null}\ndone", "\"done\" is printed after the answer"),
    ] {
        user.act(opening(&[("out.txt", output)]));
        let reason = &user.app.timeline.solved().unwrap().verdict.reason;
        assert!(reason.contains(advice) && user.sees() == "S9G ...", "{reason}");
    }

    // Cells make it a board, whatever else it has.
    user.act(opening(&[("a.json", r#"{"path": [], "maze": ["S..", "..G"]}"#)]));
    assert_eq!(user.sees(), "S.. ..G");
    let mut round = User::on("shape=circle");
    round.act(opening(&[("out.txt", dearer)]));
    assert!(round.error().ends_with("needs a board of squares"), "{}", round.error());
}

#[test]
fn a_run_stands_in_a_comparison_and_in_a_gif() {
    let mut user = User::checking("S... .#.. ...G");
    user.run_code();
    user.act(CheckAction::Compare);
    let titles = |user: &User| [0, 1].map(|pane| user.app.caption(pane).unwrap().title);
    assert_eq!(titles(&user), ["A · Your search", "B · Breadth-first search"]);
    let friend = User::on(&user.link());
    assert_eq!((titles(&friend), friend.cost()), (titles(&user), Some(5.0)));
    user.act(StudyAction::FindStep(StepQuery::FirstDifference));
    assert_eq!(
        user.app.messages.remark.as_deref(),
        Some("A and B work on the same cell at every step.")
    );
    user.act(Action::Show(Dialog::Export(PictureExport::default())));
    user.act(Action::SavePicture(PictureFormat::Gif));
    assert!(user.downloads["mazelab-4x3-yours-vs-bfs.gif"].starts_with(b"GIF89a"));
}

#[test]
fn code_that_cannot_be_parsed_leaves_the_board_alone() {
    let mut user = User::checking("S..G ....");
    user.act(CheckAction::Check);
    user.serve_code(|_| Ending::SyntaxError { why: "SyntaxError: no".into(), line: 1 });
    assert_eq!((user.headline(), user.sees().as_str()), ("No answer", "S..G ...."));
    // JSON.parse throws the same kind of error, and perhaps only on some boards.
    user.act(CheckAction::Check);
    user.serve_code(|_| Ending::Crashed { how: "SyntaxError: no".into(), line: Some(1) });
    assert!(
        user.app
            .messages
            .remark
            .as_ref()
            .unwrap()
            .starts_with("It is wrong on this board of 1 × 1")
    );
}

#[test]
fn a_link_with_an_empty_output_is_to_an_outside_program_that_gave_none() {
    let user = User::on("v=2&mode=check&output=eNoDAAAAAAE&step=end");
    assert!(user.app.check.workbench.is_external());
    assert_eq!(user.headline(), "No answer, says the link");
}

#[test]
fn an_answer_from_a_link_is_only_what_the_link_says_until_it_is_run() {
    let mut user = User::checking("S..G ....");
    user.run_code();
    let mut friend = User::on(&user.link());
    for tester in [&mut user, &mut friend] {
        tester.reload();
    }
    assert_eq!(user.headline(), "Right on this board");
    assert_eq!(friend.headline(), "The link's answer is right");
    assert!(friend.app.should_offer_run() && !user.app.should_offer_run());
    friend.act(CheckAction::Run);
    friend.serve_code(|_| Ending::Crashed { how: "Error: no".into(), line: Some(1) });
    assert_eq!(friend.headline(), "No answer");
}

#[test]
fn a_link_says_how_the_code_failed() {
    let endings: [fn(&str) -> Ending; 6] = [
        |_| Ending::Crashed { how: "TypeError: a & b: c".into(), line: Some(3) },
        |_| Ending::Crashed { how: "exit status 1".into(), line: None },
        |_| Ending::SyntaxError { why: "SyntaxError: no".into(), line: 2 },
        |_| Ending::Hung,
        |_| Ending::Flooded,
        |_| Ending::Answered("".into()),
    ];
    for ending in endings {
        let mut user = User::checking("S..G ....");
        user.act(CheckAction::Run);
        user.serve_code(ending);
        let friend = User::on(&user.link());
        let reason = |user: &User| user.app.timeline.solved().unwrap().verdict.reason.clone();
        assert_eq!(
            (friend.headline(), reason(&friend)),
            ("No answer, says the link", reason(&user))
        );
        let has_output = matches!(ending(""), Ending::Answered(_));
        assert!(user.link().starts_with(if has_output { "#v=2&" } else { "#v=3&" }));
    }
}

#[test]
fn code_to_copy_names_its_search() {
    let names = |user: &User| -> Vec<_> {
        user.app.copyable_searches().into_iter().map(|(name, _)| name).collect()
    };
    let mut user = User::checking("S..G ....");
    assert_eq!(names(&user), ["Mazelab's own Breadth-first search"]);
    user.run_code();
    user.act(CheckAction::Compare);
    assert_eq!(names(&user), ["Breadth-first search in pane B"]);
    user.set("yours", "0");
    assert_eq!(names(&user), ["A* in pane A", "Breadth-first search in pane B"]);
}

#[test]
fn the_ranking_beside_your_search_poses_its_problem() {
    let mut user = User::checking("S... .#.. ...G");
    user.set("unit", "2");
    user.run_code();
    user.act(CheckAction::Compare);
    user.set("rank", "1");
    let rows = user.app.study.ranking().unwrap();
    let (_, answer) = rows.iter().find(|(solver, _)| solver.id == "bfs").unwrap();
    assert_eq!(answer.as_ref().unwrap().cost, Some(5.0));
}

#[test]
fn a_booklet_that_was_left_does_not_hold_up_the_judge() {
    let mut user = User::checking("S..G");
    user.run_code();
    user.send(Action::SetMode(Mode::Make));
    let booklet = user.app.orders().next().unwrap();
    user.send(Action::SetMode(Mode::Check));
    assert!(!user.app.wants_worker(booklet.lane, Some(&booklet)));
    assert_ne!(user.app.orders().next().unwrap().lane, booklet.lane);
    assert!(user.app.is_judging() && user.app.sandbox_call().is_none());
}

#[test]
fn a_judge_that_cannot_load_says_so_and_leaves_nothing_running() {
    let mut user = User::checking("S..G");
    user.act(CheckAction::Run);
    let question = user.app.sandbox_call().unwrap();
    let reply = Reply::new(breadth_first(&question.input));
    user.send(CheckAction::Replied(question, reply));
    let order = user.app.orders().next().unwrap();
    user.act(Action::WorkerReplied(order, Err(crate::error::error!("no connection"))));
    assert_eq!((user.error().as_str(), user.status()), ("no connection", "idle"));
    user.run_code();
    assert_eq!(user.cost(), Some(3.0));
}

#[test]
fn each_named_mistake_has_a_board_to_show_and_the_marks_last_until_the_code_or_the_task_changes() {
    let mut user = User::checking("S..G ....");
    user.act(CheckAction::Set(SubmissionChange::Intent(Intent::AStar)));
    user.act(Action::SetOption(0, OptionChange::Diagonal(Diagonal::Always)));
    user.act(CheckAction::Check);
    user.serve_code(breadth_first);
    let examples = user.app.check_report().unwrap().examples.clone();
    let mut shown: Vec<_> = examples.iter().map(|example| example.mistakes[0].id()).collect();
    shown.sort_unstable();
    assert_eq!(shown, ["ignores-costs", "short-diagonals"]);
    let report = user.app.check_report().unwrap();
    let from_first = |mistake| report.other_example(mistake, &examples[0].board);
    assert_eq!([0, 1].map(|index| from_first(examples[index].mistakes[0])), [None, Some(1)]);
    user.act(CheckAction::ShowExample(1));
    assert!(*user.app.document.board() == examples[1].board && user.app.sandbox_call().is_none());
    assert_eq!(user.headline(), "Wrong on this board");
    assert!(user.link().starts_with("#v=3&"));
    assert_eq!(User::on(&user.link()).app.attempt().unwrap().mistakes, examples[1].mistakes);
    user.act(Action::Undo);
    assert!(user.sees() == "S..G ...." && user.app.check_report().is_some());
    user.act(CheckAction::Type("// again".into()));
    assert!(user.app.check_report().is_none());
}

#[test]
fn a_template_changes_with_the_language_and_typed_code_stays() {
    let mut user = User::checking("S..G");
    user.act(CheckAction::SetLanguage(Language::Python));
    assert_eq!(*user.app.check.workbench.code(), Template::Bfs.code(Language::Python));
    assert!(user.link().starts_with("#v=3&") && user.link().contains("&check-language=python&"));
    user.act(CheckAction::SetLanguage(Language::JavaScript));
    assert!(
        user.link().starts_with("#v=2&") && user.app.check.workbench.likelier_language().is_none()
    );

    let pasted = "def astar(maze, start, end):\n    return None";
    user.act(CheckAction::Type(pasted.into()));
    assert_eq!(user.app.check.workbench.likelier_language(), Some(Language::Python));
    user.act(CheckAction::SetLanguage(Language::Python));
    user.act(CheckAction::StartFrom(Template::AStar));
    user.act(CheckAction::BringBack);
    let workbench = &user.app.check.workbench;
    assert_eq!((&*workbench.code(), workbench.program().language), (pasted, Language::Python));
    assert!(workbench.likelier_language().is_none());
}

#[test]
fn a_teachers_link_carries_the_task_and_the_starter() {
    let teacher = User::on(
        "#mode=check&check-language=python&check-solver=dijkstra&check-costs=0&diagonal=always",
    );
    let mut student = User::on(&teacher.link());
    for _ in 0..2 {
        assert_eq!(student.app.task(), teacher.app.task());
        assert_eq!(*student.app.check.workbench.code(), Template::Starter.code(Language::Python));
        student.act(CheckAction::Type("oops".into()));
        student.act(CheckAction::StartFrom(Template::Starter));
    }
    assert_eq!(
        (student.app.task().intent, student.app.task().has_costs),
        (Intent::Dijkstra, false)
    );
}

#[test]
fn a_function_of_a_maze_is_judged_without_costs_and_in_its_own_coordinates_by_a_friend_too() {
    let mut user = User::checking("S9G ...");
    user.act(CheckAction::Set(SubmissionChange::Intent(Intent::AStar)));
    let mut answer = |path: &str| {
        user.act(CheckAction::Run);
        let ending = Ending::Answered(format!(r#"{{"path": {path}}}"#).into());
        let reply = Reply { signature: Signature::Maze, ..Reply::new(ending) };
        user.act(CheckAction::Replied(user.app.sandbox_call().unwrap(), reply));
        User::on(&user.link()).app.timeline.solved().unwrap().verdict.reason.clone()
    };
    assert!(answer("[[0,0],[1,0],[2,0]]").ends_with("(row, column). Its path is the cheapest."));
    assert!(answer("[[0,0],[1,0]]").ends_with("ends at (0, 1), not at the goal, (0, 2)."));
}
