//! Pictures of what is on screen, and the embedded page.

use super::{Action, Dialog, Tool, User};
use crate::app::{
    EditorAction, PictureChoices, PictureExport, PictureFormat, PlayAction, TimelineAction,
};
use crate::board::Direction;
use crate::render::list::{Drawing, Primitive, Sheet};
use crate::render::tests::{Canvas, along};
use crate::render::{Medium, Output, Palette};

impl User {
    /// Saves a picture with some of the dialog's choices changed, and gives its name and its bytes.
    pub(super) fn save(
        &mut self,
        format: PictureFormat,
        choose: impl FnOnce(&mut PictureChoices),
    ) -> (String, Vec<u8>) {
        self.act(Action::Show(Dialog::Export(PictureExport::default())));
        let mut choices = self.app.choices_on_screen();
        choose(&mut choices);
        self.send(Action::SetPicture(choices));
        self.act(Action::SavePicture(format));
        self.act(Action::CloseDialog);
        self.downloads.pop_first().unwrap()
    }

    /// The texts of an SVG.
    pub(super) fn svg_texts(&mut self, choose: impl FnOnce(&mut PictureChoices)) -> Vec<String> {
        let svg = String::from_utf8(self.save(PictureFormat::Svg, choose).1).unwrap();
        let svg = roxmltree::Document::parse(&svg).unwrap();
        svg.descendants()
            .filter(|node| node.has_tag_name("text"))
            .map(|node| node.text().unwrap().into())
            .collect()
    }

    pub(super) fn sheet(&self, choices: PictureChoices, size: u32) -> Sheet {
        self.app.sheet(choices, Output::file(size, Medium::Pixels))
    }
}

#[test]
fn an_export_keeps_the_figures_the_order_and_the_labels() {
    let mut user = User::on("maze=empty&size=4x3&inspect=1&expansion-order=1&step=2");
    let texts = user.svg_texts(|choices| choices.is_explained = false);
    let count = |wanted: &str| texts.iter().filter(|text| *text == wanted).count();
    assert_eq!(
        ["g 0", "h 5", "#1", "#2", "#3", "S", "G", "3", "0"].map(count),
        [1, 1, 1, 1, 0, 1, 1, 1, 2]
    );
    assert_eq!(count("5"), 5, "f, in two expanded cells and three that wait");
    assert_eq!(user.svg_texts(|choices| choices.search = false).len(), 4 + 3 + 2);
}

#[test]
fn depth_first_search_and_both_ends_are_numbered_in_order_too() {
    for settings in ["solver=dfs", "bidirectional=1"] {
        let mut user =
            User::on(&format!("maze=empty&size=4x3&inspect=1&expansion-order=1&step=4&{settings}"));
        let mut order: Vec<_> = user
            .svg_texts(|choices| choices.is_explained = false)
            .into_iter()
            .filter(|text| text.starts_with('#'))
            .collect();
        order.sort();
        assert_eq!(order, ["#1", "#2", "#3", "#4"], "{settings}");
    }
}

#[test]
fn a_cell_that_both_sides_expand_has_both_its_numbers() {
    let mut user = User::on(
        "seed=otter&maze=scatter&size=11x7&step=end&inspect=1&expansion-order=1&bidirectional=1",
    );
    let texts = user.svg_texts(|choices| choices.is_explained = false);
    let numbers =
        texts.iter().filter_map(|text| text.strip_prefix('#')).flat_map(|text| text.split(", "));
    let mut numbers: Vec<u64> = numbers.map(|number| number.parse().unwrap()).collect();
    numbers.sort_unstable();
    assert_eq!(numbers, (1..=user.step()).collect::<Vec<_>>());
}

#[test]
fn no_line_runs_through_a_digit() {
    let scenes = [
        "",
        "solver=jps",
        "solver=ida&recursion=1",
        "solver=greedy&maze=terrain",
        "bidirectional=1&maze=terrain",
        "solver=dfs",
    ];
    for (scene, size) in
        scenes.into_iter().flat_map(|scene| ["7x6", "17x14"].map(|size| (scene, size)))
    {
        for step in ["9", "end"] {
            let link = format!(
                "maze=scatter&seed=heron&size={size}&diagonal=always&inspect=1&expansion-order=1&step={step}&{scene}"
            );
            let user = User::on(&link);
            let choices = PictureChoices { is_explained: false, ..user.app.choices_on_screen() };
            let shapes = user.sheet(choices, 900).drawings.remove(0).1.shapes;
            let texts: Vec<_> = shapes
                .iter()
                .filter_map(
                    |shape| if let Primitive::Text(text) = shape { Some(text) } else { None },
                )
                .collect();
            assert!(user.app.viewport().fits_numbers() && texts.len() > 16, "{link}");
            for shape in &shapes {
                let Primitive::Stroke { path, width, .. } = shape else { continue };
                for (x, y) in along(path) {
                    let crossed = texts.iter().find(|text| {
                        (x - text.centre.0).abs() < (text.width() + width) / 2.0
                            && (y - text.centre.1).abs() < 0.37 * text.size + width / 2.0
                            && text.content.contains(|letter: char| letter.is_ascii_digit())
                    });
                    assert!(crossed.is_none(), "{link}: {crossed:?} at {x},{y}");
                }
            }
        }
    }
}

#[test]
fn an_export_has_every_pane_at_the_size_chosen_under_a_telling_name() {
    let mut user = User::on(
        "maze=prim&size=21x15&seed=Red Fox/../<1>&mode=compare&b.solver=bfs&c.solver=dfs&step=end",
    );
    let texts = user.svg_texts(|_| {}).join("|");
    assert!(
        texts.contains("A · A*|Cheapest path")
            && texts.contains("C · Depth-first search|Cheapest path"),
        "{texts}"
    );
    let (name, svg) = user.save(PictureFormat::Svg, |_| {});
    assert_eq!(name, "mazelab-prim-21x15-red-fox-1-astar-vs-bfs-vs-dfs-solved.svg");
    assert!(String::from_utf8(svg).unwrap().contains(" width=\"2000\" "));
    for size in [600, 4000] {
        let sheet = user.sheet(user.app.choices_on_screen(), size);
        assert!(sheet.width.abs_diff(size) <= 1 && sheet.drawings.len() == 7);
    }
}

#[test]
fn a_zoomed_screen_gives_the_part_in_view_or_the_whole_board() {
    let mut user = User::on("seed=otter&inspect=1&step=30");
    let plain = user.svg_texts(|_| {});
    user.act(Action::ZoomToNumbers);
    assert!(user.svg_texts(|_| {}).iter().any(|text| text.starts_with("g ")));
    assert_eq!(user.svg_texts(|choices| choices.whole = true), plain);
    user.act(EditorAction::Fit);
    assert_eq!(user.svg_texts(|_| {}), plain);
}

#[test]
fn an_exported_solution_runs_from_the_start_wherever_the_player_is() {
    let mut user = User::with_board("S.... ####. G....");
    user.set("mode", "play");
    user.act(PlayAction::Steer { direction: Direction::Right, run: true });
    user.wait(100.0);
    for _ in 0..2 {
        let choices =
            PictureChoices { solution: true, search: false, ..user.app.choices_on_screen() };
        let palette = Palette::light();
        let shapes =
            user.sheet(choices, 600).drawings.into_iter().flat_map(|(_, drawing)| drawing.shapes);
        let mut route = None;
        let mut start = None;
        for shape in shapes {
            match shape {
                Primitive::Stroke { path, colour, .. } if colour == palette.run.path => {
                    route.get_or_insert(along(&path)[0]);
                }
                Primitive::Text(text) if text.content == "S" => {
                    _ = start.get_or_insert(text.centre);
                }
                _ => {}
            }
        }
        assert!(route.is_some() && route == start);
        user.act(PlayAction::Finish);
        user.wait(2000.0);
    }
}

#[test]
fn the_solution_of_an_unsolvable_board_says_so() {
    let mut user = User::with_board("S#G");
    assert!(!user.svg_texts(|_| {}).contains(&"No path".into()));
    assert!(user.svg_texts(|choices| choices.solution = true).contains(&"No path".into()));
    let (name, _) = user.save(PictureFormat::Svg, |choices| choices.solution = true);
    assert_eq!(name, "mazelab-3x1-no-path.svg");

    let height = |user: &mut User| {
        let (_, bytes) = user.save(PictureFormat::Gif, |choices| choices.is_explained = false);
        gif::Decoder::new(bytes.as_slice()).unwrap().height()
    };
    assert!(height(&mut user) > height(&mut User::with_board("S.G")), "a GIF has the caption too");

    let mut user = User::with_board("S.#G");
    user.set("nearest", "1");
    assert!(user.svg_texts(|choices| choices.solution = true).contains(&"No path".into()));
    let (name, _) = user.save(PictureFormat::Svg, |choices| choices.solution = true);
    assert_eq!(name, "mazelab-4x1-nearest.svg");
}

#[test]
fn a_pane_whose_solver_cannot_run_gets_no_path() {
    let mut user = User::on("maze=terrain&size=21x15&seed=a&mode=compare&b.solver=jps&step=end");
    let path = Palette::light().run.path;
    let has_path = |(_, drawing): &(_, Drawing)| {
        drawing
            .shapes
            .iter()
            .any(|shape| matches!(shape, Primitive::Stroke { colour, .. } if *colour == path))
    };
    user.act(Action::Show(Dialog::Export(PictureExport::default())));
    let drawings = user.sheet(user.app.choices_on_screen(), 900).drawings;
    assert_eq!([&drawings[1], &drawings[3]].map(has_path), [true, false]);
}

#[test]
fn each_pane_gets_the_solution_of_its_own_diagonal_rule() {
    let mut user = User::on(&format!(
        "{}&mode=compare&b.solver=astar&b.diagonal=always",
        User::with_board("S# #G").link()
    ));
    let texts = user.svg_texts(|choices| choices.solution = true);
    assert_eq!(texts.iter().filter(|text| *text == "No path").count(), 1, "{texts:?}");
}

#[test]
fn a_solution_goes_with_its_board() {
    let mut user = User::with_board("S#G");
    user.act(Action::Show(Dialog::Export(PictureExport::default())));
    user.act(Action::SetPicture(PictureChoices { solution: true, ..PictureChoices::default() }));
    assert!(user.app.optimum(0).unwrap().cheapest().is_none());
    user.act(Action::NewMaze);
    assert!(user.app.optimum(0).unwrap().cheapest().is_some());
}

#[test]
fn a_very_wide_screen_gives_a_small_picture() {
    let mut user = User::on("size=161x61&seed=otter&loops=50&step=end");
    user.act(EditorAction::Resize { width: 5000, height: 2000, ratio: 1.0 });
    assert!(user.sheet(user.app.choices_on_screen(), 600).width.abs_diff(600) <= 1);
}

#[test]
fn a_gif_plays_the_run_and_ends_on_the_picture_on_screen() {
    let mut user = User::on("size=15x11&seed=otter&thin-walls=1&step=end");
    let steps = user.step() as usize;
    let mut frames = |carving| {
        let (name, bytes) = user.save(PictureFormat::Gif, |choices| choices.carving = carving);
        assert_eq!(name, "mazelab-backtracker-15x11-otter-astar.gif");
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(bytes.as_slice()).unwrap();
        let width = usize::from(decoder.width());
        let mut count = 0;
        let mut screen = vec![[0; 4]; width * usize::from(decoder.height())];
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            for (old, new) in screen[usize::from(frame.top) * width..]
                .iter_mut()
                .zip(frame.buffer.as_chunks::<4>().0)
            {
                *old = if new[3] == 0 { *old } else { *new };
            }
            count += 1;
        }
        (count, screen)
    };
    let (plain, last) = frames(false);
    let (carved, _) = frames(true);
    assert!(
        (steps * 9 / 10..=steps + 1).contains(&plain) && carved > plain + 30,
        "{steps} {plain} {carved}"
    );
    let wanted = Canvas::of(&user.sheet(user.app.choices_on_screen(), 1000)).pixels;
    let is_off = |(a, b): &(&[u8; 4], &[u8; 4])| (0..3).any(|part| a[part].abs_diff(b[part]) > 8);
    assert_eq!(last.len(), wanted.len());
    assert!(last.iter().zip(&wanted).filter(is_off).count() < 20);
    assert_eq!(user.status(), "found");
}

#[test]
fn an_embedded_page_saves_nothing_and_links_to_the_full_app() {
    let drawn = User::with_board("S.G").link();
    let mut user = User::on(&format!("{drawn}&embed=1"));
    user.drag(Tool::Wall, &[(1, 0)]);
    assert_eq!((user.sees().as_str(), user.link()), ("S.G", drawn.clone()));
    assert!(user.app.parting_bookmark().is_none() && !user.app.is_addressable());

    let mut user = User::on(&format!("{drawn}&embed=1&mode=play"));
    user.act(PlayAction::Steer { direction: Direction::Right, run: true });
    user.wait(500.0);
    user.act(Action::Leave);
    assert!(user.app.is_reviewing() && user.store.items.borrow().is_empty());
}

#[test]
fn share_holds_a_playing_search_at_its_step() {
    let mut user = User::on("seed=otter&speed=slow");
    user.act(TimelineAction::Toggle);
    user.wait(500.0);
    user.act(Action::Show(Dialog::Share));
    assert!(user.step() > 0 && User::on(&user.link()).step() == user.step());
}

#[test]
fn a_png_carries_only_a_board_that_it_shows_whole() {
    let carried = |user: &User, whole| {
        user.app.scene_in_picture(PictureChoices { whole, ..PictureChoices::default() })
    };
    let mut user = User::on("seed=otter");
    assert!(carried(&user, false).is_some());
    user.act(EditorAction::Zoom(4.0, None));
    assert!(carried(&user, false).is_none() && carried(&user, true).is_some());
    let (_, svg) = user.save(PictureFormat::Svg, |_| {});
    assert!(!String::from_utf8(svg).unwrap().contains(">G<"), "the goal is out of view");
    let maker = User::on("seed=otter&mode=make&title=Ada");
    assert_eq!(carried(&maker, true).unwrap().booklet.title, "");
}
