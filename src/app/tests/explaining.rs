//! The captions, legends and numbers that let a picture be understood alone.

use super::{Action, User};
use crate::app::{EditorAction, PictureFormat};
use crate::lesson::Swatch;
use crate::options::Choice;
use crate::render::list::Primitive;

const INSPECTED: &str = "size=21x15&seed=otter&loops=60&inspect=1&step=20";

fn has(texts: &[String], wanted: &str) -> bool {
    texts.iter().any(|text| text == wanted)
}

#[test]
fn one_switch_gives_a_search_its_caption_and_its_legend() {
    let mut user = User::with_board("S9G ...");
    user.set("solver", "bfs");
    assert_eq!(user.svg_texts(|_| {}), ["9", "G", "S"], "a plain board needs no words");
    user.act(crate::app::TimelineAction::SkipToEnd);
    let texts = user.svg_texts(|_| {});
    assert_eq!(texts[0], "Breadth-first search");
    assert!(texts[1].contains("150% above the cheapest · Cost 10 · "), "{texts:?}");
    for meaning in ["Start", "Goal", "Waiting", "Path", "Cheapest path", "Cost of entering"] {
        assert!(has(&texts, meaning), "{meaning}");
    }
    assert_eq!(user.svg_texts(|choices| choices.is_explained = false), ["9", "G", "S"]);
    assert_eq!(user.svg_texts(|choices| choices.search = false), ["9", "G", "S"]);
}

#[test]
fn detail_follows_the_size_of_the_picture_and_not_that_of_the_screen() {
    let mut user = User::on(INSPECTED);
    let large = user.save(PictureFormat::Svg, |_| {});
    user.act(EditorAction::Resize { width: 1050, height: 1500, ratio: 3.0 });
    assert!(user.save(PictureFormat::Svg, |_| {}) == large);
    for (size, has_numbers) in [("600", false), ("2000", true)] {
        let texts = user.svg_texts(|choices| choices.size = Choice::parse(size).unwrap());
        assert_eq!(texts[1], "Step 20 of 31 · 20 expanded");
        assert_eq!([has(&texts, "30"), has(&texts, "Middle: g + h")], [has_numbers; 2]);
    }
}

#[test]
fn all_of_a_picture_lies_on_its_sheet_whatever_the_proportions() {
    for board in
        ["size=5x61", "size=61x5", "size=15x15", "shape=hex&size=4x20", "maze=empty&size=2x1"]
    {
        for panes in ["inspect=1&bidirectional=1", "mode=compare&b.solver=dfs&c.solver=ida"] {
            let user = User::on(&format!("{board}&seed=otter&{panes}&step=3"));
            for size in [600, 2000] {
                let sheet = user.sheet(user.app.choices_on_screen(), size);
                assert_eq!(sheet.width.max(sheet.height), size, "{board} {panes}");
                for ((left, top), drawing) in &sheet.drawings {
                    assert!(left + drawing.area.right <= sheet.width as i32 && *left >= 0);
                    assert!(top + drawing.area.bottom <= sheet.height as i32);
                }
                let (_, legend) = sheet.drawings.last().unwrap();
                for shape in &legend.shapes {
                    let Primitive::Text(text) = shape else { continue };
                    let is_inside =
                        text.anchor() > 0.0 && text.baseline() < legend.area.bottom as f32;
                    assert!(is_inside, "{board} {panes} {size}: {text:?}");
                }
            }
        }
    }
}

#[test]
fn a_png_grows_for_its_cells_and_little_for_its_words() {
    let user = User::on(
        "maze=empty&size=2000x500&goal=9,9&labels=1&mode=compare&b.solver=bfs&c.solver=jps&step=end",
    );
    for size in [600, 1000] {
        let sheet = user.sheet(user.app.choices_on_screen(), size);
        assert!(
            (2000..2600).contains(&sheet.width.max(sheet.height)),
            "{} {}",
            sheet.width,
            sheet.height
        );
        assert_eq!(sheet.drawings[1].1.mosaic.colours.len(), 2000 * 500);
    }
}

#[test]
fn a_frame_of_a_gif_counts_the_steps() {
    let user = User::on(INSPECTED);
    let panes = user.app.frame_panes(user.app.choices_on_screen(), false);
    assert_eq!(panes[0].caption.as_ref().unwrap().figures, "Step 20 of 31 · 20 expanded");
}

#[cfg(feature = "cli")]
#[test]
fn the_command_draws_the_same_picture_as_the_page() {
    for link in [
        INSPECTED,
        "size=9x7&maze=terrain&seed=a&bidirectional=1&inspect=1&expansion-order=1&step=6",
        "size=21x15&seed=a&thin-walls=1&loops=50&solver=greedy&step=end",
        "shape=hex&size=6x5&seed=a&labels=1&solver=flow&step=end",
        "example=ida-repeats&step=40",
        "example=nearest&heuristic=landmarks&unit=2",
    ] {
        let (_, saved) = User::on(link).save(PictureFormat::Svg, |_| {});
        assert!(crate::command::picture::of_link(link).as_bytes() == saved, "{link}");
    }
}

#[test]
fn the_legend_on_screen_lists_what_the_board_shows() {
    let swatches = |link| -> Vec<_> {
        User::on(link).app.legend().into_iter().map(|(swatch, _)| swatch).collect()
    };
    assert_eq!(swatches("seed=otter"), []);
    assert_eq!(swatches("seed=otter&step=end"), [Swatch::Visited, Swatch::Waiting, Swatch::Path]);
    assert_eq!(
        swatches("seed=otter&mode=play&race=easy"),
        [Swatch::Trail, Swatch::Rival, Swatch::Visited, Swatch::Waiting]
    );
}

#[test]
fn an_example_has_its_caption_only_over_its_own_searches() {
    let has_caption = |user: &User| user.app.document.view().example.is_some();
    for example in <&crate::scene::examples::Example>::ALL {
        let user = User::on(&format!("example={}", example.id));
        assert!(has_caption(&user) && has_caption(&User::on(&user.link())), "{}", example.id);
    }
    for other in ["solver=astar", "diagonal=always", "goal=0,0", "mode=compare"] {
        assert!(!has_caption(&User::on(&format!("example=greedy-trap&{other}"))), "{other}");
    }
    assert!(!has_caption(&User::on("example=weighted-astar&b.weight=1")));

    let mut user = User::on("seed=otter");
    user.act(Action::OpenLink("#example=greedy-trap".into()));
    user.set("solver", "dfs");
    for action in [Action::Tick, Action::Undo, Action::Redo] {
        user.act(action);
        assert!(!has_caption(&user) || user.app.document.settings().solver.id == "greedy");
    }
}
