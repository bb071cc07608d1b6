//! Each shape and each option for games, in each mode, through export, undo, reload and a link.

use super::checking::breadth_first;
use super::random::{action, is_linkable, screen};
use super::{Action, Dialog, User};
use crate::app::{
    EditorAction, Export, PictureChoices, PictureExport, PictureFormat, TimelineAction, Tool,
};
use crate::board::Shape;
use crate::export::Format;
use crate::generate::Random;
use crate::options::Choice;
use crate::render::Palette;
use crate::scene::Mode;

const FEATURES: [&str; 6] = [
    "loops=40",
    "openings=1",
    "loops=40&goals=3,1;1,3;5,3",
    "maze=caves&unit=2",
    "maze=scatter&unit=3&nearest=1&goals=3,1;1,3",
    "maze=terrain&heuristic=landmarks&nearest=1",
];

/// A link for each shape and feature, where the generator suits the shape.
fn links() -> Vec<String> {
    let mut links = Vec::new();
    for shape in Shape::ALL {
        let size = if *shape == Shape::Circle { "4" } else { "13x11" };
        for feature in FEATURES {
            let link = format!("seed=otter&shape={}&size={size}&{feature}", shape.id());
            if User::on(&link).error().is_empty() {
                links.extend(Mode::ALL.iter().map(|mode| format!("{link}&mode={}", mode.id())));
            }
        }
    }
    assert!(links.len() >= 20 * Mode::ALL.len(), "{}", links.len());
    links
}

/// Random actions that stay on the board and in the mode.
fn meddle(user: &mut User, random: &mut Random) {
    user.set("time-limit", "0.002");
    user.act(EditorAction::Pick(random.pick(&[Tool::Wall, Tool::Erase, Tool::Goal]).unwrap()));
    for _ in 0..40 {
        let action = action(random);
        if matches!(
            action,
            Action::Editor(_)
                | Action::Timeline(_)
                | Action::Play(_)
                | Action::Check(_)
                | Action::SetSolver(..)
                | Action::SetView(_)
                | Action::SpreadEnds
        ) {
            user.act(action);
            user.serve_code(breadth_first);
        }
    }
    for pointer in 0..2 {
        user.act(EditorAction::Release { pointer });
    }
    user.act(TimelineAction::SkipToEnd);
    user.wait(200.0);
}

impl User {
    /// The file, or else the message that refuses it.
    fn exports(&mut self, export: impl Into<Action>) -> Result<String, String> {
        self.downloads.clear();
        self.act(export);
        let file = self.downloads.pop_first().map(|(_, bytes)| String::from_utf8(bytes).unwrap());
        assert_eq!(file.is_some(), self.error().is_empty(), "{}: {}", self.link(), self.error());
        file.ok_or_else(|| self.error())
    }
}

#[test]
fn every_file_reads_back_as_its_board_or_is_refused_with_a_cause() {
    let mut read_back = 0;
    for link in links() {
        let mut user = User::on(&link);
        meddle(&mut user, &mut Random::new(&link));
        let board = user.app.document.board().clone();
        let on_page = user.app.make.pages().and_then(|pages| pages.picked_maze());
        let exported = on_page.map_or(board.clone(), |maze| crate::testing::open(&maze.link).board);
        user.act(Action::Show(Dialog::Export(PictureExport::default())));
        for &format in Format::ALL {
            let about = format!("{link} as {}", format.id());
            match (format, user.exports(Export::Board(format))) {
                (Format::Json | Format::Link | Format::Svg, Err(error)) => {
                    panic!("{about}: {error}")
                }
                (
                    Format::Text | Format::Csv | Format::Tiled | Format::Json | Format::Link,
                    Ok(file),
                ) => {
                    let mut friend = User::on("size=5");
                    friend.open(&file);
                    assert_eq!(friend.app.document.board(), &exported, "{about}\n{file}");
                    read_back += 1;
                }
                _ => {}
            }
        }
        user.act(Action::SetPicture(PictureChoices {
            solution: true,
            ..user.app.choices_on_screen()
        }));
        let picture = user.exports(Action::SavePicture(PictureFormat::Svg)).unwrap();
        assert!(roxmltree::Document::parse(&picture).is_ok(), "{link}");
        assert_eq!(user.app.document.board(), &board, "{link}");
    }
    assert!(read_back > 300, "{read_back}");
}

#[test]
fn undo_and_redo_reach_both_ends_and_a_reload_and_a_link_keep_the_screen() {
    let palette = Palette::light();
    let mut edited = 0;
    let mut compared = 0;
    for link in links() {
        for seed in ["a", "b", "c"] {
            let mut user = User::on(&link);
            let first = user.app.document.board().clone();
            meddle(&mut user, &mut Random::new(&format!("{seed}{link}")));
            let last = user.app.document.board().clone();
            edited += usize::from(first != last);

            if is_linkable(&mut user) {
                let seen = screen(&user, palette);
                let mut friend = User::on(&user.link());
                assert_eq!(friend.app.document.board(), &last, "{seed}: {link}");
                friend = User::in_tab(&user.store, user.app.parting_bookmark());
                friend.wait(500.0);
                assert!(screen(&friend, palette) == seen, "{seed}: {link}");
                compared += 1;
            }

            while user.app.document.can_undo() {
                user.act(Action::Undo);
            }
            assert_eq!(user.app.document.board(), &first, "{seed}: {link}");
            while user.app.document.can_redo() {
                user.act(Action::Redo);
            }
            user.reload();
            assert_eq!(user.app.document.board(), &last, "{seed}: {link}");
        }
    }
    assert!(edited > 60 && compared > 200, "{edited}, {compared}");
}
