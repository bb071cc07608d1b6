//! What is saved in the browser, and how it comes back.

use std::collections::BTreeMap;

use super::{Action, Store, Tool, User};
use crate::app::{Bookmark, EditorAction, Effect, SaveState, StorageAction};

impl User {
    /// Each row's name and board.
    fn records(&mut self) -> Vec<String> {
        let rows = self.rows().into_iter().filter(|row| row.save_state != SaveState::Deleted);
        let rows = rows.map(|row| {
            format!(
                "{}: {}",
                row.record.name.unwrap_or_default(),
                User::on(&row.record.link).sees()
            )
        });
        rows.collect()
    }

    fn key(&mut self, index: usize) -> String {
        self.rows()[index].key.clone()
    }
}

#[test]
fn a_drawing_keeps_one_place_through_edits_reloads_and_clear() {
    let mut user = User::with_board("S....G");
    for x in 1..4 {
        user.drag(Tool::Wall, &[(x, 0)]);
        user.reload();
    }
    user.act(Action::ClearBoard);
    user.drag(Tool::Wall, &[(4, 0)]);
    assert_eq!(user.records(), [": S...#G", ": S###.G"]);
    assert!(user.rows().iter().all(|row| row.thumbnail.is_some() && row.age == "just now"));
}

#[test]
fn boards_that_differ_only_in_their_goals_are_both_kept() {
    let mut user = User::with_board("SG..G");
    user.open("S..GG");
    user.reload();
    assert_eq!(user.records(), [": S..GG", ": SG..G"]);
}

#[test]
fn work_is_never_evicted_but_unedited_copies_are() {
    let mut user = User::on("");
    for length in 1..=40 {
        user.open(&format!("S{}G", ".".repeat(length)));
        if length <= 20 {
            user.drag(Tool::Wall, &[(1, 0)]);
        }
    }
    user.open(&format!("S{}G", ".".repeat(40)));
    let drawn = user.rows().iter().filter(|row| row.record.is_user_edited).count();
    assert_eq!((drawn, user.rows().len()), (20, 32));
}

#[test]
fn a_large_board_is_saved_in_slices_and_at_once_when_the_page_is_left() {
    let mut user = User::on("maze=terrain&size=601x601");
    let strike = |user: &mut User, x| {
        user.send(user.press(1, (x, 300)));
        user.send(EditorAction::Release { pointer: 1 });
        user.app.document.board().clone()
    };
    let first = strike(&mut user, 300);
    assert!(user.store.items.borrow().is_empty() && user.app.link().is_none());
    // Going on to another board does not cut that save off.
    user.act(Action::NewMaze);
    let second = strike(&mut user, 200);
    user.send(Action::Leave);
    let saved = User::in_tab(&user.store, None)
        .rows()
        .into_iter()
        .map(|row| crate::testing::open(&row.record.link).board);
    assert!(saved.eq([second, first]));
}

#[test]
fn back_returns_to_the_last_edit_though_the_history_missed_it() {
    let mut user = User::on("maze=empty&size=4x1");
    let entry = user.app.bookmark().unwrap().write();
    user.drag(Tool::Wall, &[(1, 0)]);
    user.act(Action::OpenLink("#seed=otter".into()));
    user.act(Action::Revisit(Bookmark::read(&entry)));
    user.drag(Tool::Wall, &[(2, 0)]);
    assert_eq!(user.records(), [": S##G"]);
}

#[test]
fn two_tabs_on_one_board_both_keep_their_work() {
    let mut first = User::with_board("S...G");
    let mut second = User::in_tab(&first.store, None);
    second.act(Action::OpenSaved(second.app.saved.last_board().unwrap().0.clone()));
    first.drag(Tool::Wall, &[(1, 0)]);
    second.drag(Tool::Wall, &[(3, 0)]);
    first.drag(Tool::Wall, &[(2, 0)]);
    assert_eq!(first.records(), [": S##.G", ": S..#G"]);
}

#[test]
fn a_named_board_changes_only_when_it_is_updated_and_that_can_be_undone() {
    let mut user = User::with_board("S..G");
    user.act(StorageAction::Keep(" mine ".into()));
    user.drag(Tool::Wall, &[(1, 0)]);
    user.reload();
    assert_eq!(user.records(), ["mine: S..G", ": S#.G"]);
    user.act(StorageAction::Keep("mine".into()));
    assert_eq!(user.records(), ["mine: S#.G"]);
    let key = user.key(0);
    user.act(StorageAction::Undo(key));
    assert_eq!(user.records(), ["mine: S..G", ": S#.G"]);

    let key = user.key(1);
    user.act(StorageAction::Rename(key.clone(), "mine".into()));
    assert!(user.error().contains("Another board is called"));
    user.act(StorageAction::Rename(key, "later".into()));
    user.drag(Tool::Wall, &[(2, 0)]);
    assert_eq!(user.records(), ["later: S#.G", "mine: S..G", ": S##G"]);
    user.act(StorageAction::Keep("mine".into()));
    assert!(user.error().contains("Another board is called"));
}

#[test]
fn a_deleted_board_keeps_its_row_until_it_is_brought_back() {
    let mut user = User::with_board("S.G");
    user.open("S..G");
    let key = user.key(0);
    user.act(StorageAction::Delete(key.clone()));
    user.act(StorageAction::Delete(key.clone()));
    assert_eq!((user.key(0), user.records()), (key.clone(), vec![": S.G".into()]));
    user.act(StorageAction::Undo(key));
    assert_eq!(User::in_tab(&user.store, None).records(), [": S..G", ": S.G"]);
}

#[test]
fn unsaved_work_is_owned_up_to_and_exported_until_there_is_room() {
    let mut user = User::with_board("S.G");
    user.store.is_full.set(true);
    user.open("S..G");
    user.act(Action::NewMaze);
    user.act(Action::Dismiss);
    assert!(user.app.saved.records().has_unsaved());
    user.act(Action::SaveAllBoards);
    let mut elsewhere = User::on("");
    elsewhere.open(str::from_utf8(&user.downloads["mazelab-boards.json"]).unwrap());
    assert_eq!(elsewhere.records(), [": S..G", ": S.G"]);

    let key = user.key(1);
    user.store.is_full.set(false);
    user.act(StorageAction::Delete(key));
    assert!(!user.app.saved.records().has_unsaved());
    assert_eq!(User::in_tab(&user.store, None).records(), [": S..G"]);
}

#[test]
fn the_browser_is_asked_to_persist_once_there_is_work() {
    let mut user = User::with_board("S...G");
    let asked = [1, 2].map(|x| {
        user.send(user.press(1, (x, 0)));
        let updates = [user.send(EditorAction::Release { pointer: 1 }), user.send(Action::Tick)];
        updates
            .iter()
            .flat_map(|update| &update.effects)
            .any(|effect| matches!(effect, Effect::Persist))
    });
    assert_eq!(asked, [true, false]);
}

/// The storage of a browser after some use of version 1.
fn version_1() -> (Store, String) {
    let items: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../../tests/fixtures/v1/storage.json")).unwrap();
    let store = Store::default();
    let reload = items["mazelab.reload"].split_once('\n').unwrap().1.to_owned();
    store.items.replace(items);
    (store, reload)
}

#[test]
fn what_version_1_stored_opens_whole_even_with_no_room_left() {
    let (store, reload) = version_1();
    store.is_full.set(true);
    let mut user = User::in_tab(&store, None);
    assert_eq!(user.app.saved.last_board().unwrap().1, "4 × 1");
    assert_eq!(user.records(), ["my maze: S#5G ....", ": S..G", ": S#5G ...."]);
    let key = user.key(0);
    user.act(Action::OpenSaved(key));
    assert_eq!(
        (user.app.document.settings().solver.id, user.app.saved.records().has_unsaved()),
        ("dijkstra", false)
    );

    let player = User::in_tab(&store, Some(Bookmark::read(&reload)));
    let play = player.app.play.current().unwrap();
    assert_eq!((play.game.moves(), play.best.milliseconds.is_some()), (1, true));
}

#[test]
fn one_file_restores_every_board_and_time_and_changes_nothing_that_is_there() {
    let mut old = User::in_tab(&version_1().0, None);
    old.act(Action::SaveAllBoards);
    let file = str::from_utf8(&old.downloads["mazelab-boards.json"]).unwrap();
    let mut new = User::with_board("S.G");
    new.act(StorageAction::Keep("my maze".into()));
    for _ in 0..2 {
        new.open(file);
        let mut records = new.records();
        records.sort();
        assert_eq!(records, [": S#5G ....", ": S..G", "my maze (2): S#5G ....", "my maze: S.G"]);
    }
    assert!(new.store.items.borrow().keys().any(|key| key.starts_with("mazelab.best.")));
    for (damaged, cause) in [
        (file.replace("\"version\": 1", "\"version\": 3"), "newer"),
        (file.replace("\"link\"", "\"x\""), "broken"),
    ] {
        new.open(&damaged);
        assert!(new.error().contains(cause), "{}", new.error());
    }
}

#[test]
fn using_a_board_makes_no_copy_of_it() {
    let mut first = User::with_board("S..G");
    first.act(StorageAction::Keep("mine".into()));
    first.open("S...G");
    first.drag(Tool::Wall, &[(1, 0)]);
    let mut second = User::in_tab(&first.store, None);
    for index in [1, 0, 1, 0] {
        for user in [&mut first, &mut second] {
            let key = user.key(index);
            user.act(Action::OpenSaved(key));
            user.set("mode", "play");
            user.set("mode", "solve");
        }
    }
    assert_eq!(first.records(), ["mine: S..G", ": S#..G"]);
}

#[test]
fn a_drawing_that_another_tab_has_gone_on_from_is_saved_again_when_it_is_left() {
    let mut first = User::with_board("S..G");
    first.drag(Tool::Wall, &[(1, 0)]);
    let mut second = User::in_tab(&first.store, Some(Bookmark::read(&first.link())));
    second.drag(Tool::Erase, &[(1, 0)]);
    first.act(Action::NewMaze);
    assert_eq!(first.records(), [": S#.G", ": S..G"]);
}

#[test]
fn an_update_never_goes_over_another_tabs() {
    let mut first = User::with_board("S..G");
    first.act(StorageAction::Keep("mine".into()));
    let mut second = User::in_tab(&first.store, first.app.bookmark());
    for (user, x) in [(&mut first, 1), (&mut second, 2)] {
        user.drag(Tool::Wall, &[(x, 0)]);
        user.act(StorageAction::Keep("mine".into()));
    }
    assert!(second.error().contains("has been changed since"));
    assert_eq!(second.records(), ["mine: S#.G", ": S.#G"]);
}

#[test]
fn with_no_room_a_board_still_outlasts_a_reload_being_opened_and_an_undone_deletion() {
    let mut user = User::with_board("S.G");
    user.store.is_full.set(true);
    user.open("S..G");
    user.drag(Tool::Wall, &[(1, 0)]);
    user.act(Action::NewMaze);
    user.reload();
    let [unsaved, saved] = [0, 1].map(|index| user.key(index));
    user.act(StorageAction::Delete(saved.clone()));
    user.act(StorageAction::Undo(saved));
    user.act(Action::OpenSaved(unsaved));
    user.reload();
    user.drag(Tool::Wall, &[(2, 0)]);
    assert!(user.rows().iter().all(|row| row.save_state == SaveState::Unsaved));
    user.store.is_full.set(false);
    user.act(StorageAction::Refresh);
    assert_eq!(User::in_tab(&user.store, None).records(), [": S##G", ": S.G"]);
}

#[test]
fn ends_that_were_moved_on_a_generated_maze_are_saved() {
    let mut user = User::on("size=9x7&seed=otter");
    user.drag(Tool::Start, &[(3, 3)]);
    assert_eq!(user.records(), [format!(": {}", user.sees())]);
    user.act(EditorAction::AddGoals(true));
    user.drag(Tool::Goal, &[(1, 1)]);
    assert_eq!(user.sees().matches('G').count(), 2);
    assert_eq!(user.records(), [format!(": {}", user.sees())]);
}

#[test]
fn an_undone_stroke_leaves_the_list_and_back_does_not_show_it() {
    let mut user = User::on("maze=empty&size=4x1");
    user.drag(Tool::Wall, &[(1, 0)]);
    let entry = user.app.bookmark().unwrap().write();
    user.act(Action::Undo);
    assert!(
        user.records().is_empty()
            && User::in_tab(&user.store, None).app.saved.last_board().is_none()
    );
    user.act(Action::Redo);
    assert_eq!(user.records(), [": S#.G"]);
    user.act(Action::Undo);
    user.act(Action::OpenLink("#seed=otter".into()));
    user.act(Action::Revisit(Bookmark::read(&entry)));
    assert!(user.sees() == "S..G" && user.records().is_empty());
}

#[test]
fn an_update_that_was_not_stored_is_marked_so_and_the_history_keeps_it() {
    let mut user = User::with_board("S..G");
    user.act(StorageAction::Keep("mine".into()));
    user.store.is_full.set(true);
    user.drag(Tool::Wall, &[(1, 0)]);
    user.rows();
    user.act(StorageAction::Keep("mine".into()));
    let row = &user.rows()[0];
    assert!(row.save_state == SaveState::Unsaved && row.is_updated);
    // Where all storage is blocked, a reload finds nothing but the browser's history.
    let entry = user.app.bookmark().unwrap().write();
    let mut again = User::in_tab(&user.store, Some(Bookmark::read(&entry)));
    assert!(again.app.saved.records().has_unsaved() && again.records() == ["mine: S#.G"]);
}
