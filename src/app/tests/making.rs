//! Make.

use super::{Store, User};
use crate::app::{
    Action, Bookmark, Dialog, Effect, Export, MakeAction, PictureExport, PictureFormat, PlayAction,
    Tool,
};
use crate::export::{self, Format};
use crate::generate::{Mask, Outline, Recipe, Word};
use crate::options::{Choice, OptionTable, Value};
use crate::print::booklet::Summary;
use crate::scene::{Booklet, Mode};
use crate::testing::open;
use crate::work::finish;

impl User {
    fn choose(&mut self, key: &str, text: &str) {
        self.act(MakeAction::Set(Booklet::read(Choice::find(key).unwrap(), text).unwrap()));
    }

    fn pages(&self) -> &Summary {
        &self.app.make.pages().unwrap().preview().unwrap().summary
    }
}

#[test]
fn the_pages_follow_the_choices_here_for_a_friend_and_after_a_reload() {
    let mut user = User::on("seed=otter&mode=make");
    user.choose("make-shape", "circle");
    let first = user.pages().clone();
    user.choose("title", "Hello");
    assert_eq!(user.pages().mazes[0].link, first.mazes[0].link);
    user.choose("kerf", "0.2");
    assert!(user.app.shared_link().unwrap().contains("kerf=0.2"));
    user.send(MakeAction::NewMazes);
    let outdated = user.app.orders().next().unwrap();
    user.choose("mazes", "3");
    user.act(Action::WorkerReplied(outdated, Err(crate::error::error!("late"))));
    assert!(
        user.pages().mazes.len() == 3
            && user.pages().mazes.iter().all(|maze| maze.link != first.mazes[0].link)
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
    let Recipe { size, seed, .. } = &scene.recipe;
    let name = format!("mazelab-backtracker-triangle-{}-{seed}.cut.svg", size.write());
    assert_eq!(user.downloads[&name], expected);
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

#[test]
fn entering_make_after_an_edit_shows_the_board() {
    let mut user = User::on("maze=empty&size=9x7");
    user.drag(Tool::Wall, &[(3, 1), (3, 4)]);
    user.set("mode", "make");
    user.choose("make-shape", "hex");
    user.act(Action::Undo);
    user.set("mode", "solve");
    assert!(user.sees().contains('#'), "Undo leaves a hidden board alone");
    user.set("mode", "make");
    assert!(!user.pages().mazes[0].is_own, "nothing was edited");
    user.set("mode", "solve");
    user.drag(Tool::Wall, &[(5, 1), (5, 4)]);
    user.set("mode", "make");
    assert!(user.pages().mazes[0].is_own);
}

#[test]
fn coming_back_from_a_game_leaves_the_pages_alone() {
    let mut user = User::on("mode=make&make-shape=square&make-mask=word:Al&mazes=3&make-seed=a");
    let pages = user.pages().clone();
    user.act(MakeAction::Show { maze: 2, is_answer: false });
    user.act(MakeAction::Open(Mode::Play));
    user.set("mode", "make");
    assert!(*user.pages() == pages && user.app.make.pages().unwrap().picked == 2);
}

#[test]
fn export_and_share_concern_the_maze_on_the_page() {
    let mut user = User::with_board("S.#.# ..#.G");
    user.set("mode", "make");
    user.choose("make-shape", "square");
    user.choose("mazes", "3");
    user.act(MakeAction::Show { maze: 1, is_answer: true });
    let maze = user.pages().mazes[1].clone();

    user.act(Action::Show(Dialog::Export(PictureExport::default())));
    user.act(Export::Board(Format::Text));
    user.act(Action::SavePicture(PictureFormat::Svg));
    let text = finish(export::write(&open(&maze.link), Format::Text)).unwrap();
    assert_eq!(user.downloads[&format!("{}.txt", maze.file_stem)], text.into_bytes());
    assert!(user.downloads.contains_key(&format!("{}-solved.svg", maze.file_stem)));

    let link = user.app.shared_link().unwrap();
    let friend = User::on(&link);
    assert!(!link.contains("cells=") && *friend.app.document.board() == open(&maze.link).board);
    assert_eq!(friend.app.make.pages().unwrap().picked_maze(), Some(&maze));
}

#[test]
fn the_pdf_is_the_commands_and_a_title_that_it_cannot_set_is_printed() {
    let link = "mode=make&exercise=1&solver=bfs&mazes=9&make-seed=a&title=Week+3";
    let mut user = User::on(link);
    user.act(MakeAction::SavePdf);
    let pacer = crate::work::Pacer::without_clock();
    let expected = finish(crate::testing::book(link).unwrap().to_pdf(&pacer)).unwrap();
    assert!(user.downloads["mazelab-week-3.pdf"] == expected);
    user.choose("title", "迷路");
    let effects = user.send(MakeAction::SavePdf).effects;
    assert!(matches!(effects[..], [Effect::Print]));
}

#[test]
fn a_long_booklet_reports_its_progress() {
    let mut user = User::on("mode=make&make-shape=square&level=first");
    user.send(MakeAction::Set(Booklet::read(Choice::find("mazes").unwrap(), "60").unwrap()));
    user.serve_order();
    assert_eq!(user.app.progress_of_pages().unwrap().text, "Making the mazes: 7 of 60");
}

#[test]
fn easier_stops_while_the_outline_can_be_read() {
    for (outline, least) in
        [(Mask::star().into(), 30), (Outline::Word(Word::new("Al").unwrap()), 15)]
    {
        let mut user = User::on("size=91x91&seed=a");
        user.act(Action::SetOutline(Some(outline)));
        user.set("mode", "play");
        let first = user.app.document.board().width();
        for _ in 0..12 {
            user.act(PlayAction::NextMaze(std::cmp::Ordering::Less));
        }
        let last = user.app.document.board().width();
        assert!(
            (least..first / 2).contains(&last) && !user.app.has_easier_maze(),
            "{first} {last}"
        );
    }
}

#[test]
fn a_board_that_is_too_fine_for_pages_is_still_exported() {
    let mut user = User::on("size=303x303&mode=make");
    user.act(Action::Show(Dialog::Export(PictureExport::default())));
    user.act(Action::SavePicture(PictureFormat::Svg));
    assert_eq!(user.downloads.len(), 1);
}
