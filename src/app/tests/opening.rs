use super::{Action, Tool, User};

#[test]
fn a_link_brings_a_friend_to_the_same_edits_settings_and_step() {
    let mut user = User::on("seed=otter&loops=30");
    user.drag(Tool::Cost, &[(3, 3), (9, 7)]);
    user.set("solver", "dijkstra");
    user.act(Action::StepForward);
    user.act(Action::Seek(25));
    let mut friend = User::on(&user.link());
    assert_eq!((friend.sees(), friend.link(), friend.step()), (user.sees(), user.link(), 25));
    assert_eq!(friend.app.picture(0).marks, user.app.picture(0).marks);
    assert!(!friend.app.can_undo());
}

#[test]
fn a_damaged_first_link_leaves_a_message_and_a_maze() {
    let mut user = User::on("#v=1&cells=abc");
    assert!(user.error().starts_with("This link cannot be opened: cells is damaged"));
    user.act(Action::Skip);
    assert_eq!(user.status(), "found");
}

#[test]
fn bad_input_leaves_the_board_and_the_result_alone() {
    let mut user = User::with_board("S.G");
    user.act(Action::Skip);
    for action in [
        Action::OpenLink("#size=1x9999".into()),
        Action::OpenFile { name: "cat.png".into(), bytes: vec![0x89, 0, 1] },
        Action::Set("size", "3x3".into()),
        Action::Set("weight", "heavy".into()),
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
    assert_eq!((user.sees().as_str(), user.app.scene.settings.solver.id), ("S.G", "astar"));
    assert!(user.app.play.is_none());
}

#[test]
fn an_unclear_table_asks_before_it_changes_anything() {
    let mut user = User::with_board("S.G");
    for (answer, board) in [(None, "S.G"), (Some(1), "S#5G")] {
        user.act(Action::OpenFile { name: "t.csv".into(), bytes: "S,0,5,G".into() });
        assert!(user.app.import.is_some());
        user.act(Action::Resolve(answer));
        assert_eq!((user.sees().as_str(), user.app.import.is_some()), (board, false));
    }
}

#[test]
fn two_tabs_keep_their_own_work_and_their_names() {
    let (mut first, mut second) = (User::with_board("S..G"), User::with_board("S...G"));
    second.shelf = first.shelf.clone();
    for x in [1, 2] {
        for user in [&mut first, &mut second] {
            user.drag(Tool::Wall, &[(x, 0)]);
            user.act(Action::Autosave);
            user.act(Action::Keep(format!("draft {x}")));
        }
    }
    assert!(second.error().contains("Another board is called"));
    let boards: Vec<_> = crate::app::Kept::all(&first.shelf)
        .iter()
        .map(|kept| User::on(&kept.link).sees())
        .collect();
    assert_eq!(boards, ["S#.G", "S##G", "S##.G", "S##G"]);
}

#[test]
fn blocked_storage_is_reported_once() {
    let mut user = User::with_board("S..G");
    user.shelf.is_blocked = true;
    user.act(Action::Autosave);
    assert!(user.error().contains("not being saved"));
    user.act(Action::Dismiss);
    user.act(Action::Autosave);
    assert_eq!(user.error(), "");
}

#[test]
fn a_file_closes_the_dialog_or_the_question_that_it_would_outdate() {
    let mut user = User::with_board("0,1 1,0");
    assert!(user.app.import.is_some());
    user.act(Action::Show(Some(crate::app::Sheet::Share)));
    user.act(Action::OpenFile { name: "next.txt".into(), bytes: "S.G".into() });
    assert!(user.app.import.is_none() && user.app.sheet.is_none());
}
