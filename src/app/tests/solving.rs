use super::{Action, Tool, User};
use crate::app::TimelineAction;

#[test]
fn a_search_runs_pauses_steps_reverses_and_ends() {
    let mut user = User::on("seed=otter&loops=40&speed=walk");
    user.act(TimelineAction::Toggle);
    user.wait(2100.0);
    assert_eq!((user.status(), user.step(), user.cost()), ("running", 10, None));
    user.act(TimelineAction::Toggle);
    user.wait(1000.0);
    assert_eq!((user.status(), user.step(), user.app.next_tick()), ("paused", 10, None));
    user.act(TimelineAction::StepForward);
    user.act(TimelineAction::StepForward);
    user.act(TimelineAction::StepBack);
    assert_eq!(user.step(), 11);
    user.act(TimelineAction::Reverse);
    user.wait(1100.0);
    assert_eq!(user.step(), 6);
    user.wait(2000.0);
    assert_eq!((user.status(), user.step()), ("paused", 0));
    user.act(TimelineAction::SkipToEnd);
    assert_eq!((user.status(), user.cost().is_some()), ("found", true));
    user.act(TimelineAction::StepBack);
    assert_eq!((user.status(), user.cost()), ("paused", None));
}

#[test]
fn a_huge_search_still_ends_in_seconds() {
    let mut user = User::on("maze=empty&size=400x400&solver=bfs");
    user.act(TimelineAction::Toggle);
    user.wait(7000.0);
    assert_eq!(user.status(), "found");
}

#[test]
fn an_edit_cancels_a_running_search_and_redoes_a_finished_one() {
    let mut user = User::with_board("S...G .....");
    user.set("speed", "crawl");
    user.act(TimelineAction::Toggle);
    user.drag(Tool::Wall, &[(2, 0)]);
    assert_eq!((user.status(), user.app.picture(0).marks), ("idle", None));
    user.act(TimelineAction::SkipToEnd);
    assert_eq!(user.cost(), Some(6.0));
    user.drag(Tool::Wall, &[(2, 1)]);
    assert_eq!((user.status(), user.app.picture(0).overlay.is_some()), ("no-path", true));
    user.act(Action::Undo);
    user.drag(Tool::Goal, &[(1, 0)]);
    assert_eq!(user.cost(), Some(1.0));
    user.act(Action::ClearPath);
    assert_eq!((user.status(), user.app.picture(0).routes.len()), ("idle", 0));
}

#[test]
fn jump_point_search_steps_aside_for_costs_and_comes_back() {
    let mut user = User::with_board("S...G");
    user.set("solver", "jps");
    user.act(TimelineAction::SkipToEnd);
    user.drag(Tool::Cost, &[(2, 0)]);
    assert_eq!((user.status(), user.cost()), ("idle", None));
    user.act(Action::Undo);
    assert_eq!(user.cost(), Some(4.0));
}

#[test]
fn a_link_reopens_the_step_on_which_time_ran_out() {
    let user = User::on(
        "maze=empty&size=12x12&solver=ida&heuristic=zero&recursion=1&time-limit=0.004&step=end",
    );
    assert_eq!(user.status(), "time-limit");
    let friend = User::on(&user.link().replace("0.004", "0.001"));
    assert_eq!((friend.status(), friend.step()), ("time-limit", user.step()));
    assert_eq!(friend.app.picture(0).marks, user.app.picture(0).marks);
    assert!(friend.app.picture(0).routes.is_empty());
}

#[test]
fn slow_work_shows_progress_and_can_be_cancelled() {
    let mut user = User::with_board("S.G");
    user.send(super::setting("size", "2001x2001"));
    assert!(user.app.progress().unwrap().text.starts_with("Making the board"));
    user.act(Action::Cancel);
    assert_eq!((user.sees().as_str(), user.status()), ("S.G", "idle"));
}
