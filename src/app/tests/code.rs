//! The code in Check, of which nothing that was typed is ever dropped.

use std::collections::BTreeMap;

use super::{Action, Store, User};
use crate::app::{Bookmark, CheckAction, CodeOrigin, Template};
use crate::scene::submission::{Intent, SubmissionChange};

fn tab(store: &Store) -> User {
    User::in_tab(store, Some(Bookmark::read("seed=otter&mode=check")))
}

impl User {
    fn code(&self) -> String {
        self.app.check.workbench.code().to_string()
    }

    /// Adds to the code, a letter at a time.
    fn write(&mut self, text: &str) {
        for letter in text.chars() {
            self.act(CheckAction::Type(format!("{}{letter}", self.code())));
        }
    }

    /// Every version in the list, newest first.
    fn versions(&mut self) -> Vec<String> {
        let programs = self.rows().into_iter().filter_map(|row| row.record.program());
        let versions = programs.map(|program| program.code.unwrap().0.to_string()).collect();
        self.act(Action::CloseDialog);
        versions
    }
}

fn link_with(code: &str) -> String {
    let mut stranger = User::checking("S..G");
    stranger.act(CheckAction::Type(code.into()));
    stranger.link()
}

#[test]
fn code_is_saved_as_it_is_typed_and_survives_templates_and_links() {
    let mut user = User::checking("S.G");
    user.act(CheckAction::Type("// mine".into()));
    assert_eq!(tab(&user.store).code(), "// mine");
    assert!(!user.app.check.workbench.has_earlier_code);

    user.run_code();
    user.act(Action::OpenLink(link_with("// theirs") + "&step=end"));
    assert_eq!(
        (user.code(), user.app.check.workbench.origin),
        ("// theirs".into(), CodeOrigin::Link)
    );
    assert!(user.app.sandbox_call().is_none() && user.app.check.workbench.has_earlier_code);
    assert_eq!(tab(&user.store).code(), "// mine");

    user.act(CheckAction::StartFrom(Template::AStar));
    user.act(CheckAction::StartFrom(Template::Heuristic));
    user.reload();
    assert_eq!(user.app.check.workbench.origin, CodeOrigin::Template);
    user.act(CheckAction::BringBack);
    assert_eq!((user.code(), user.app.task().intent), ("// mine".into(), Intent::Bfs));

    user.act(CheckAction::Type("x".repeat(200_001)));
    assert!(user.error().contains("200 kB") && user.versions() == ["// mine"]);
    user.store.is_full.set(true);
    user.write("!");
    user.reload();
    assert!(user.app.saved.records().has_unsaved() && user.versions() == ["// mine!"]);
}

#[test]
fn a_menu_in_one_tab_leaves_the_code_of_another_alone() {
    let store = Store::default();
    let mut first = tab(&store);
    first.act(CheckAction::Type("// old".into()));
    let mut second = tab(&store);
    second.write(" and new");
    first.act(CheckAction::Set(SubmissionChange::Intent(Intent::Dfs)));
    let mut third = tab(&store);
    assert_eq!(third.code(), "// old and new");
    assert_eq!(third.versions(), ["// old and new", "// old"]);
    first.write("er");
    assert_eq!(third.versions(), ["// older", "// old and new"]);
}

#[test]
fn each_link_that_is_typed_in_and_each_paste_begins_a_version_that_can_be_opened() {
    let mut user = User::checking("S.G");
    user.act(CheckAction::Type("// mine".into()));
    for code in ["// first", "// second"] {
        user.act(Action::OpenLink(link_with(code)));
        user.write(" too");
    }
    user.act(CheckAction::Type("pasted();".into()));
    assert_eq!(user.versions(), ["pasted();", "// second too", "// first too", "// mine"]);

    user.set("mode", "solve");
    let mine = user.rows().into_iter().find(|row| row.excerpt.as_deref() == Some("// mine"));
    user.act(Action::OpenSaved(mine.unwrap().key));
    assert!(user.app.shows_code() && user.code() == "// mine" && user.sees() == "S..G");
}

#[test]
fn the_file_of_all_boards_holds_the_code() {
    let mut user = User::checking("S.G");
    user.act(CheckAction::Type("// one".into()));
    user.act(CheckAction::StartFrom(Template::AStar));
    user.write("//");
    user.act(Action::SaveAllBoards);
    let file = String::from_utf8(user.downloads["mazelab-boards.json"].clone()).unwrap();
    let mut elsewhere = User::on("");
    for _ in 0..2 {
        elsewhere.open(&file);
        assert_eq!(elsewhere.versions(), user.versions());
    }
    assert_eq!(tab(&elsewhere.store).app.task().intent, Intent::AStar);
    assert_eq!(User::in_tab(&elsewhere.store, None).app.saved.last_board().unwrap().1, "3 × 1");
}

#[test]
fn the_code_that_version_2_stored_opens_whole() {
    let items: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../../tests/fixtures/v2/code.json")).unwrap();
    let store = Store::default();
    store.items.replace(items);
    let mut user = tab(&store);
    assert_eq!((user.code(), user.app.task().intent), ("// latest".into(), Intent::Dijkstra));
    user.write("!");
    assert_eq!(tab(&store).versions(), ["// latest!", "// earlier"]);
}
