//! Text fields, a keystroke at a time.

use super::{Action, Tool, User, setting};
use crate::app::EditorAction;

impl User {
    /// Types over a field's value, and gives the refusal of the whole text, if any.
    fn type_over(&mut self, key: &str, text: &str) -> Option<String> {
        let mut refusal = None;
        for length in 1..=text.len() {
            let action = setting(key, &text[..length]).into();
            refusal = self.send(Action::Type { action, is_first: length == 1 }).refusal;
            self.act(Action::Tick);
        }
        refusal.map(|refusal| refusal.to_string())
    }
}

#[test]
fn a_size_on_its_way_crops_nothing_and_one_undo_takes_all_of_it_back() {
    let mut user = User::on("maze=empty&size=9x1&start=0,0&goal=1,0");
    user.drag(Tool::Wall, &[(7, 0)]);
    assert_eq!(user.type_over("size", "12x1"), None);
    assert_eq!(user.sees(), "SG.....#....");
    assert_eq!(user.rows().len(), 1);
    user.act(Action::Undo);
    assert_eq!(user.sees(), "SG.....#.");
}

#[test]
fn text_that_comes_back_to_the_boards_own_leaves_its_drawing() {
    let mut user = User::on("size=9x7&seed=otter");
    user.drag(Tool::Erase, &[(2, 2)]);
    let drawn = user.sees();
    user.type_over("seed", "otter");
    assert_eq!(user.sees(), drawn);
    user.act(Action::Undo);
    assert!(!user.app.can_undo());
}

#[test]
fn a_refusal_goes_to_the_field_in_the_pages_own_words() {
    let mut user = User::on("size=9x7&seed=otter");
    let refusal = user.type_over("size", "3x3").unwrap();
    assert!(refusal.contains("the minimum is 5 × 5") && !refusal.contains("backtracker"));
    assert!(user.error().is_empty() && !user.app.can_undo());
}

#[test]
fn a_seed_keeps_the_size_that_is_still_being_made() {
    let mut user = User::on("size=9x7&seed=otter");
    user.send(Action::Type { action: setting("size", "1501").into(), is_first: true });
    assert!(user.app.is_loading());
    user.type_over("seed", "ab");
    assert!(user.link().contains("size=1501x1501&seed=ab"));
}

#[test]
fn without_a_cost_the_cost_tool_paints_nothing() {
    let mut user = User::with_board("S..G");
    user.act(EditorAction::Brush(None));
    user.drag(Tool::Cost, &[(1, 0), (2, 0)]);
    assert!(user.sees() == "S..G" && user.app.viewport().camera.is_fitted());
}

#[test]
fn what_the_user_did_not_do_leaves_the_typing_one_change() {
    let mut user = User::on("size=9x7&seed=otter&mode=play");
    for (text, is_first) in [("s", true), ("sa", false), ("sad", false)] {
        user.act(Action::Type { action: setting("seed", text).into(), is_first });
        user.act(crate::app::PlayAction::LetGo(None));
    }
    user.act(Action::Undo);
    assert!(user.link().contains("seed=otter") && !user.app.can_undo());
}

#[test]
fn a_refused_size_leaves_redo_as_it_was() {
    let mut user = User::on("maze=empty&size=9x1&start=0,0&goal=1,0");
    user.drag(Tool::Wall, &[(7, 0)]);
    user.act(Action::Undo);
    user.act(Action::Type { action: setting("size", "50").into(), is_first: true });
    // The field brings back the size from before.
    user.act(Action::Type { action: setting("size", "9x1").into(), is_first: false });
    user.act(Action::Redo);
    assert_eq!(user.sees(), "SG.....#.");
}

#[test]
fn a_size_on_its_way_takes_no_saved_board_out_of_the_list() {
    let mut user = User::on("maze=empty&size=9x9&start=0,0&goal=1,0");
    user.drag(Tool::Wall, &[(2, 2)]);
    user.set("size", "5");
    user.act(Action::Undo);
    let before = user.rows().len();
    user.type_over("size", "5x4");
    assert_eq!(user.rows().len(), before + 1);
}
