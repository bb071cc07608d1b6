//! Make.

use super::{Store, User};
use crate::app::{Action, Bookmark, Effect, MakeAction, Tool};
use crate::export::{self, Format};
use crate::options::{Choice, OptionTable};
use crate::print::booklet::Puzzles;
use crate::scene::{Booklet, Mode};
use crate::testing::open;
use crate::work::finish;

impl User {
    fn choose(&mut self, key: &str, text: &str) {
        self.act(MakeAction::Set(Booklet::read(Choice::find(key).unwrap(), text).unwrap()));
    }

    fn pages(&self) -> &Puzzles {
        self.app.make.pages().unwrap().puzzles().unwrap()
    }
}

#[test]
fn only_a_choice_that_changes_the_mazes_makes_them_again() {
    let mut user = User::on("seed=otter&mode=make");
    user.choose("make-shape", "circle");
    let first = user.pages().clone();
    user.send(MakeAction::Set(Booklet::read(Choice::find("title").unwrap(), "Hello").unwrap()));
    assert!(user.app.orders().next().is_none());
    user.send(MakeAction::NewMazes);
    let outdated = user.app.orders().next().unwrap();
    user.choose("mazes", "3");
    user.act(Action::WorkerReplied(outdated, Err(crate::error::error!("late"))));
    assert!(
        user.pages().mazes.len() == 3
            && user.pages().mazes.iter().all(|maze| *maze != first.mazes[0])
    );
    let pages = user.pages().clone();
    assert!(*User::on(&user.link()).pages() == pages);
    let mut friend = User::on("size=9");
    friend.open(&user.link());
    assert!(*friend.pages() == pages, "the link, saved as a file");
    user.reload();
    assert!(*user.pages() == pages && user.app.make.booklet.title == "Hello");
}

#[test]
fn choices_are_remembered_but_a_board_of_ones_own_comes_first() {
    let store = Store::default();
    let mut user = User::in_tab(&store, None);
    user.set("mode", "make");
    user.choose("make-shape", "hex");
    user.choose("paper", "letter");
    let mut later = User::in_tab(&store, None);
    later.set("mode", "make");
    assert_eq!(
        Booklet { seed: user.app.make.booklet.seed.clone(), ..later.app.make.booklet.clone() },
        user.app.make.booklet
    );
    assert!(later.pages() != user.pages());

    let mut drawer = User::in_tab(&store, Some(Bookmark::read("maze=empty&size=9x7")));
    drawer.drag(Tool::Wall, &[(3, 1), (3, 4)]);
    drawer.set("mode", "make");
    assert_eq!(
        (drawer.app.make.booklet.shape, drawer.app.make.booklet.paper),
        (None, user.app.make.booklet.paper)
    );
    assert_eq!(open(&drawer.pages().mazes[0].link).board, *drawer.app.document.board());
    drawer.act(Action::Undo);
    assert_eq!(open(&drawer.pages().mazes[0].link).board, open("maze=empty&size=9x7").board);
}

#[test]
fn back_leaves_make_for_the_same_search_and_leaves_undo_alone() {
    let mut user = User::on("maze=empty&size=9x7&step=end");
    user.drag(Tool::Wall, &[(3, 1), (3, 4)]);
    let cost = user.cost();
    let effects = user.send(Action::SetMode(Mode::Make)).effects;
    let [Effect::LeaveEntry(bookmark, _)] = &effects[..] else { panic!("no entry") };
    user.act(Action::Revisit((**bookmark).clone()));
    assert_eq!((user.app.mode(), user.cost()), (Mode::Solve, cost));
    user.act(Action::Undo);
    assert!(!user.sees().contains('#'));
}

#[test]
fn the_maze_on_show_is_the_one_that_is_played_and_cut() {
    let mut user = User::on(
        "seed=otter&mode=make&make-shape=triangle&mazes=3&make-seed=a&room-width=7&wall-width=4",
    );
    user.act(MakeAction::Show { maze: 1, is_answer: false });
    let link = user.pages().mazes[1].link.clone();
    user.act(MakeAction::Cut);
    assert!(user.error().contains("too wide") && user.downloads.is_empty());
    user.choose("wall-width", "1");
    user.act(MakeAction::Cut);
    let scene = open(&format!("{link}&room-width=7&wall-width=1"));
    let expected = finish(export::write(&scene, Format::Cut)).unwrap().into_bytes();
    assert_eq!(user.downloads["mazelab-maze-2.cut.svg"], expected);
    user.act(MakeAction::Open(Mode::Play));
    assert_eq!((user.app.mode(), user.app.document.board()), (Mode::Play, &open(&link).board));
}

#[test]
fn a_game_is_not_ranked_after_its_answer_page() {
    for (answers, is_ranked) in [(0, true), (1, false)] {
        let mut user = User::on(&format!("seed=otter&openings=1&mode=make&answer-pages={answers}"));
        user.act(MakeAction::Open(Mode::Play));
        assert_eq!(user.app.play.current().unwrap().unranked.is_none(), is_ranked);
    }
}

#[test]
fn a_file_that_is_opened_in_make_is_printed_with_the_choices_so_far() {
    let mut user =
        User::on("seed=otter&mode=make&make-shape=hex&level=hard&title=Ada&paper=letter");
    let before = user.app.make.booklet.clone();
    user.open("S.#\n..G");
    assert_eq!(user.app.make.booklet, Booklet { shape: None, ..before });
    assert!(user.pages().mazes[0].is_own);
}

#[test]
fn print_waits_for_the_mazes_that_are_being_made() {
    let prints =
        |effects: Vec<Effect>| effects.iter().any(|effect| matches!(effect, Effect::Print));
    let mut user = User::on("seed=otter&mode=make&make-shape=hex");
    user.send(MakeAction::NewMazes);
    assert!(!prints(user.send(MakeAction::Print).effects));
    let order = user.app.orders().next().unwrap();
    let mazes = user.worker.fill(order.bytes(), "").map(std::rc::Rc::new);
    assert!(prints(user.send(Action::WorkerReplied(order, mazes)).effects));
}

#[test]
fn the_exit_is_beside_the_goal_here_and_for_a_friend() {
    let mut user = User::on("size=41x31&seed=3");
    user.set("mode", "make");
    assert_eq!(open(&user.pages().mazes[0].link).board.goal().to_string(), "40,29");
    assert!(user.link().starts_with("#v=3&") && User::on(&user.link()).pages() == user.pages());
}
