use super::{Action, Tool, User};
use crate::app::{QuizAction, StudyAction, TimelineAction};
use crate::board::Point;
use crate::lesson::Statement;
use crate::options::OptionTable;
use crate::search::OptionKey;
use crate::study::StepQuery;
use crate::trial::Fix;

#[test]
fn step_into_goes_through_every_part_of_the_last_step_and_only_then_shows_the_result() {
    for (rows, key, value, last_line) in [
        ("S.. .#. ..G", "solver", "astar", Statement::Arrive),
        ("S.. .#. ..G", "solver", "jps", Statement::Arrive),
        ("S.. .#. ..G", "solver", "dead-end-fill", Statement::Arrive),
        ("S.. .#. ..G", "bidirectional", "1", Statement::Settle),
        ("S.. .## .#G", "solver", "astar", Statement::RunOut),
        ("S.. .## .#G", "solver", "jps", Statement::RunOut),
    ] {
        let mut user = User::with_board(rows);
        user.set("inspect", "1");
        user.set(key, value);
        let mut positions = Vec::new();
        while user.app.can_go_on() {
            assert!(user.app.result_in(0).is_none() && !user.status().contains("path"));
            user.act(TimelineAction::StepInto);
            let position = (user.step(), user.app.timeline.part().number());
            assert!(positions.last() < Some(&position), "{value} sticks at {position:?}");
            positions.push(position);
        }
        let why = user.app.timeline.inspector().unwrap().explain(user.app.timeline.part());
        assert_eq!((why.line, user.app.result_in(0).is_some()), (Some(last_line), true));
        let friend = User::on(&user.link());
        assert_eq!(
            friend.app.timeline.inspector().unwrap().explain(friend.app.timeline.part()).text,
            why.text
        );
    }
}

#[test]
fn step_forward_finishes_a_last_step_that_was_stepped_into() {
    let mut user = User::on("maze=empty&size=2x1&inspect=1&step=1");
    user.act(TimelineAction::StepInto);
    assert_eq!((user.status(), user.app.can_go_on()), ("paused", true));
    user.act(TimelineAction::StepForward);
    assert_eq!((user.status(), user.app.can_go_on()), ("found", false));
}

#[test]
fn a_jump_to_an_expansion_shows_that_step_whole() {
    let mut user = User::on("maze=empty&size=4x1&inspect=1&step=1&part=2");
    user.act(StudyAction::FindStep(StepQuery::Expansion(
        user.app.document.board().layout().cell(Point::new(2, 0)),
    )));
    assert_eq!((user.step(), user.app.timeline.part().number()), (3, 0));
}

#[test]
fn a_double_click_in_the_quiz_is_one_answer() {
    let mut user = User::with_board(".S..G");
    user.set("mode", "quiz");
    for _ in 0..2 {
        user.drag(Tool::Pan, &[(0, 0)]);
    }
    assert_eq!(user.quiz().answers, [false]);
    user.wait(600.0);
    user.drag(Tool::Pan, &[(0, 0)]);
    user.drag(Tool::Pan, &[(4, 0)]);
    assert_eq!(user.quiz().answers, [false, false, true]);
}

#[test]
fn use_astar_gives_the_path_that_the_verdict_called_cheapest() {
    let mut user = User::with_board("...G .#.. S... ....");
    for (key, value) in
        [("heuristic", "manhattan"), ("diagonal", "always"), ("solver", "wall-follower")]
    {
        user.set(key, value);
    }
    user.drag(Tool::Cost, &[(0, 0)]);
    user.act(TimelineAction::SkipToEnd);
    let fix = user.app.result_in(0).unwrap().verdict.fix.clone().unwrap();
    user.act(Action::ApplyFix(fix.settings));
    assert_eq!(user.app.result_in(0).unwrap().verdict.headline, "Cheapest path, by guarantee");
    let rule = user.app.document.settings().options.write(OptionKey::Diagonal);
    assert_eq!((user.cost(), rule.as_str()), (Some(5.0), "never"));
}

#[test]
fn use_astar_on_another_shape_keeps_the_settings_that_wait_for_squares() {
    let mut user = User::on("seed=otter&solver=dfs&diagonal=always&unit=2");
    user.set("shape", "hex");
    user.act(Action::ApplyFix(Fix::astar(&user.app.document.settings()).settings));
    user.set("shape", "square");
    let pairs = user.app.document.settings().pairs();
    let wanted = [("solver", "astar"), ("diagonal", "always"), ("unit", "2")];
    assert_eq!(pairs, wanted.map(|(key, value)| (key, value.to_owned())));
}

#[test]
fn panes_that_expand_alike_may_still_end_with_different_paths() {
    let link = "cells=eNpjYmBiYGZmZGTkBAAAYQAX&start=0,0&goal=1,1&solver=dijkstra&diagonal=always";
    let mut user =
        User::on(&format!("{link}&mode=compare&b.solver=bfs&b.diagonal=always&step=end"));
    user.act(StudyAction::FindStep(StepQuery::FirstDifference));
    assert!(user.app.messages.remark.unwrap().ends_with("at every step, yet their paths differ."));
}

#[test]
fn a_quiz_outlasts_another_mode_another_solver_and_the_heat_map() {
    let mut user = User::on("maze=empty&size=15x15&start=7,7&mode=quiz");
    for _ in 0..3 {
        let inspector = user.app.timeline.inspector().unwrap();
        user.act(QuizAction::Answer(inspector.point(inspector.waiting[0].cell)));
    }
    let step = user.step();
    for (key, away, back) in
        [("mode", "play", "quiz"), ("solver", "bfs", "astar"), ("heat", "1", "0")]
    {
        user.set(key, away);
        user.set(key, back);
        assert_eq!((user.step(), user.quiz().answers.as_slice()), (step, &[true; 3][..]), "{key}");
    }
    user.act(Action::Restart);
    assert!(user.quiz().answers.is_empty());
}

#[test]
fn the_inspector_holds_only_the_top_of_a_deep_stack_yet_knows_every_cell() {
    let user = User::on("maze=empty&size=101x101&goal=0,50&solver=dfs&inspect=1&step=end");
    let inspector = user.app.timeline.inspector().unwrap();
    let path = &user.app.route().unwrap().cells;
    assert_eq!((inspector.waiting.len(), inspector.depth()), (50, path.len()));
    let note = inspector.notes_on(path[2000], user.app.timeline.part())[0];
    assert_eq!((note.parent, &*inspector.route(&note)), (Some(path[1999]), &path[..=2000]));
}

#[test]
fn a_cell_that_a_jump_passed_over_says_so() {
    for step in ["1", "end"] {
        let user = User::on(&format!(
            "maze=empty&size=6x3&start=0,0&goal=5,0&solver=jps&inspect=1&step={step}"
        ));
        let inspector = user.app.timeline.inspector().unwrap();
        let says = |x, y| inspector.describe(Point::new(x, y), user.app.timeline.part()).concat();
        assert!(
            says(3, 0).starts_with("Jumped over") && says(3, 2).starts_with("No jump has stopped")
        );
    }
}

#[test]
fn a_recursion_in_a_comparison_is_drawn_and_leaves_most_of_the_timeline_to_the_others() {
    let mut user = User::on(
        "maze=empty&size=6x6&start=0,0&goal=5,5&heuristic=zero&mode=compare&b.solver=ida&b.heuristic=zero&b.diagonal=always&step=10",
    );
    let marks = user.app.picture(1).marks.unwrap();
    assert!(marks.iter().any(|mark| mark.tint.is_trace()));
    let short = user.app.timeline.solved().unwrap().replay.length();
    let scale = user.app.timeline.scale().unwrap();
    assert!(scale.length() > 20 * short && scale.last_position() < 2 * short, "{scale:?}");
    assert!((0..=short).all(|step| scale.step(step) == step));
    assert!(
        (0..=scale.last_position())
            .all(|position| scale.position(scale.step(position)) == position)
    );
    assert_eq!(scale.step(scale.last_position()), scale.length());

    user.act(TimelineAction::Toggle);
    user.wait(100.0);
    assert!((11..short).contains(&user.step()), "playback follows the scale: {}", user.step());
    user.wait(2000.0);
    assert_eq!(user.status(), "found");
}
