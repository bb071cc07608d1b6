use super::{Action, Tool, User, opening, setting};
use crate::app::{
    Dialog, PictureChoices, PictureExport, PictureFormat, StudyAction, TimelineAction,
};
use crate::options::Choice;

#[test]
fn a_link_brings_a_friend_to_the_same_edits_settings_and_step() {
    let mut user = User::on("seed=otter&loops=30");
    user.drag(Tool::Cost, &[(3, 3), (9, 7)]);
    user.set("solver", "dijkstra");
    user.act(TimelineAction::StepForward);
    user.act(TimelineAction::Seek(25));
    let friend = User::on(&user.link());
    assert_eq!((friend.sees(), friend.link(), friend.step()), (user.sees(), user.link(), 25));
    assert_eq!(friend.app.picture(0).marks, user.app.picture(0).marks);
    assert!(!friend.app.document.can_undo());
}

#[test]
fn a_damaged_first_link_leaves_a_message_and_a_maze() {
    let mut user = User::on("#v=1&cells=abc");
    assert!(user.error().starts_with("This link cannot be opened: cells is damaged"));
    user.act(TimelineAction::SkipToEnd);
    assert_eq!(user.status(), "found");
}

#[test]
fn bad_input_leaves_the_board_and_the_result_alone() {
    let mut user = User::with_board("S.G");
    user.act(TimelineAction::SkipToEnd);
    for action in [
        Action::OpenLink("#size=1x9999".into()),
        opening(&[("cat.png", "\0")]),
        setting("size", "3x3"),
        setting("weight", "heavy"),
    ] {
        user.act(Action::Dismiss);
        user.act(action);
        assert!(!user.error().is_empty());
        assert_eq!((user.sees().as_str(), user.cost()), ("S.G", Some(2.0)));
    }
}

#[test]
fn undoing_an_opened_link_takes_its_settings_back_too() {
    let mut user = User::with_board("S.G");
    user.act(Action::OpenLink("#solver=dfs&mode=play".into()));
    user.act(Action::Undo);
    assert_eq!((user.sees().as_str(), user.app.document.settings().solver.id), ("S.G", "astar"));
    assert!(user.app.play.current().is_none());
}

#[test]
fn a_file_closes_the_dialog_or_the_question_that_it_would_outdate() {
    let mut user = User::with_board("0,1 1,0");
    assert!(user.app.dialog.is_some());
    user.act(Action::Show(Dialog::Share));
    user.open("S.G");
    assert!(user.app.dialog.is_none());
}

const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n...\n..@\n";

#[test]
fn the_rule_that_a_map_assumes_holds_for_that_map_alone() {
    let rule = |user: &User| user.app.document.settings().options.diagonal.id();
    let mut user = User::on("diagonal=always");
    user.open(MAP);
    user.set("solver", "dijkstra");
    user.reload();
    assert_eq!((rule(&user), user.link().contains("diagonal=no-corners")), ("no-corners", true));
    user.open("S.G");
    assert_eq!(rule(&user), "always");
    user.act(Action::Undo);
    assert_eq!(rule(&user), "no-corners");
    user.set("diagonal", "never");
    assert_eq!(rule(&user), "never");
    user.open("S.G");
    assert_eq!(rule(&user), "never");
}

#[test]
fn a_scenario_and_its_query_follow_undo() {
    let picked = |user: &User| Some(user.app.document.version().scenario.as_ref()?.picked);
    let mut user = User::on("");
    user.open(MAP);
    user.open("version 1\n0 m 3 2 0 0 2 0 2\n0 m 3 2 0 0 1 1 1.41421\n");
    user.act(StudyAction::RunScenario);
    user.act(StudyAction::PickQuery(1));
    assert_eq!(user.app.scenario_results().unwrap().matched(), 2);
    user.act(Action::NewMaze);
    assert_eq!((picked(&user), user.app.scenario_results().is_some()), (None, false));
    for wanted in [Some(1), Some(0), None] {
        user.act(Action::Undo);
        assert_eq!(picked(&user), wanted);
    }
}

#[test]
fn a_refused_link_stays_in_the_address_until_something_changes() {
    let mut user = User::with_board("S..G");
    user.act(TimelineAction::Toggle);
    user.act(Action::OpenLink("#solver=dijsktra".into()));
    user.wait(2000.0);
    assert_eq!((user.status(), user.app.is_addressable()), ("found", false));
    assert!(user.app.parting_bookmark().is_none());
    user.drag(Tool::Wall, &[(1, 0)]);
    assert!(user.app.is_addressable());
}

#[test]
fn a_large_file_can_be_cancelled_on_its_way_in_and_out() {
    let mut user = User::with_board("S.G");
    let file = ("1,".repeat(300) + "\n").repeat(300);
    user.send(opening(&[("big.csv", &file)]));
    assert_eq!(user.app.progress().unwrap().text, "Reading the file");
    user.act(Action::Cancel);
    assert_eq!(user.sees(), "S.G");

    user.open(&file);
    let svg = Action::SavePicture(PictureFormat::Svg);
    let show = Action::Show(Dialog::Export(PictureExport::default()));
    let with_solution =
        Action::SetPicture(PictureChoices { solution: true, ..PictureChoices::default() });
    for action in [with_solution.clone(), Action::Tick] {
        user.act(show.clone());
        user.send(action);
        user.send(svg.clone());
        user.act(Action::Cancel);
        assert!(user.downloads.is_empty());
    }
    user.act(show);
    user.send(with_solution);
    user.act(svg);
    assert!(
        str::from_utf8(&user.downloads["mazelab-300x300-solved.svg"]).unwrap().contains("#e8590c")
    );
}
