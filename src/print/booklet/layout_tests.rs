//! What the pages look like.

use super::Book;
use crate::generate::Mask;
use crate::options::Value;
use crate::render::font::Font;
use crate::render::list::{Position, Primitive, Segment, Text};
use crate::render::page::Page;
use crate::render::{Palette, Picture, WholeBoard};
use crate::scene::Level;
use crate::testing::{book, open};

fn made(link: &str) -> Book {
    book(link).unwrap()
}

pub fn texts(page: &Page) -> Vec<&Text> {
    let drawings = page.parts.iter().flat_map(|(_, sheet)| &sheet.drawings);
    let shapes = drawings.flat_map(|(_, drawing)| &drawing.shapes);
    shapes
        .filter_map(|shape| if let Primitive::Text(text) = shape { Some(text) } else { None })
        .collect()
}

/// The top left and the bottom right corner of all the paths and texts on a page, in millimetres.
fn ink_bounds(page: &Page) -> [Position; 2] {
    let mut low = (f32::MAX, f32::MAX);
    let mut high = (f32::MIN, f32::MIN);
    for (transform, sheet) in &page.parts {
        for ((dx, dy), drawing) in &sheet.drawings {
            let corners = drawing.shapes.iter().flat_map(|shape| match shape {
                // The strips under a board's labels are the colour of the paper.
                Primitive::Fill(_, colour) if *colour == drawing.backdrop => Vec::new(),
                Primitive::Fill(path, _) | Primitive::Stroke { path, .. } => {
                    path.0.iter().map(|segment| segment.end()).collect()
                }
                Primitive::Text(Text { content, centre: (x, y), size, is_bold, .. }) => {
                    let half = Font::get(*is_bold).width(content) * size / 2.0;
                    vec![(x - half, y - size * 0.4), (x + half, y + size * 0.4)]
                }
            });
            for (x, y) in corners.map(|(x, y)| transform.apply((x + *dx as f32, y + *dy as f32))) {
                low = (x.min(low.0), y.min(low.1));
                high = (x.max(high.0), y.max(high.1));
            }
        }
    }
    [low, high]
}

#[test]
fn a_name_is_easy_and_roomy_at_the_low_levels() {
    let names = [
        "Al",
        "Mia",
        "Emma",
        "Noah",
        "Chloé",
        "MMMMM",
        "WXNMV",
        "Oliver",
        "CHARLOTTE",
        "Maximilian",
        "Anna-Marie",
        "Mary Ann",
        "Françoise",
        "WWWWWMMMMM",
    ];
    for (name, level) in names.iter().flat_map(|name| [(name, "first"), (name, "easy")]) {
        let link = format!(
            "make-shape=square&make-mask=word:{name}&level={level}&mazes=2&title=For+you&name-line=1"
        );
        let hardest = if name.chars().count() <= 5 { Level::Easy } else { Level::Medium };
        for maze in made(&link).summary.mazes {
            assert!(maze.level().unwrap() as u8 <= hardest as u8, "{name}: {}", maze.score);
            assert!(maze.passage >= 7.0, "{name} {level}: {}", maze.passage);
        }
    }
    for name in ["Emma", "Oliver", "Gwendolynn", "Maximilian", "Annemarie", "Wilhelmina"] {
        let dressed = "level=first&title=For+you&name-line=1&end-pictures=mouse";
        let maze =
            &made(&format!("make-shape=square&make-mask=word:{name}&{dressed}")).summary.mazes[0];
        assert!(maze.passage >= 7.0, "{name}: {}", maze.passage);
    }
    let expert = made("make-shape=square&make-mask=word:Emma&level=expert");
    assert_eq!(expert.summary.mazes[0].level(), Some(Level::Expert));
}

#[test]
fn a_maze_repeats_only_if_it_must_and_that_is_said() {
    let notes = |name: &str| {
        let link = format!("make-shape=square&make-mask=word:{name}&level=first&mazes=12");
        made(&link).summary.notes_on_mazes.concat()
    };
    assert!(!notes("Emma").contains("repeat") && notes("Lily").contains("of them differ"));
    assert!(made("make-shape=square&level=first&mazes=200").summary.notes_on_mazes.is_empty());
}

#[test]
fn only_the_letters_are_tinted() {
    // Two Ls of seven rooms each, and a corridor of one.
    let scene = open("size=15x11&seed=a&mask=word:LL&thin-walls=1");
    let sheet = WholeBoard::draw(&scene, Picture::for_board(&scene.board)).sheet;
    let rows = sheet.drawings[0].1.mosaic.rows().skip(1).step_by(2);
    let rooms = rows.flat_map(|(_, _, colours)| colours.iter().skip(1).step_by(2));
    let tinted = rooms.filter(|&&colour| colour == Palette::tinted().floor).count();
    let is_room = |at: &crate::Point| at.x & at.y & 1 == 1 && scene.board.grid.contains(*at);
    assert_eq!((tinted, scene.board.size().points().filter(is_room).count()), (14, 15));
}

#[test]
fn arrows_cross_no_wall() {
    // A comb, whose notches are much narrower than the arrows of so fine a maze.
    let comb = Mask::new(120, 40, &|x, y| x % 8 < 6 || y > 30).unwrap().write();
    for (mask, size) in [(comb, "201x67"), (Mask::star().write(), "121x121")] {
        for seed in 0..6 {
            let scene =
                open(&format!("size={size}&seed={seed}&openings=1&thin-walls=1&mask={mask}"));
            let sheet = WholeBoard::draw(&scene, Picture::for_board(&scene.board)).sheet;
            let lines = |shape: &Primitive| {
                let Primitive::Stroke { path, .. } = shape else { panic!("not a stroke") };
                let pairs = path.0.windows(2).filter(|pair| matches!(pair[1], Segment::Line(_)));
                pairs.map(|pair| [pair[0].end(), pair[1].end()]).collect::<Vec<_>>()
            };
            let [walls, arrows @ ..] = &sheet.drawings[0].1.shapes[..] else { panic!("no walls") };
            let side = |[a, b]: [Position; 2], c: Position| {
                (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)
            };
            let straddles =
                |line, other: [Position; 2]| side(line, other[0]) * side(line, other[1]) < 0.0;
            let walls = lines(walls);
            assert_eq!(arrows.len(), 2);
            for arrow in arrows.iter().flat_map(lines) {
                assert!(
                    !walls.iter().any(|&wall| straddles(wall, arrow) && straddles(arrow, wall)),
                    "{size} {seed}"
                );
            }
        }
    }
}

#[test]
fn everything_stays_within_margins_that_mirror() {
    let title = "A+title+that+is+much+too+long+for+one+line+".repeat(6);
    for contents in [
        "make-shape=hex&mazes=4&per-page=2&answers-per-page=3&qr-codes=1&end-pictures=bee",
        "size=61x21&mazes=2&name-line=1",
        "exercise=1&mazes=2&diagonal=always&level=expert",
    ] {
        let book = made(&format!("{contents}&paper=152.4x228.6&gutter=22&title={title}"));
        for (page, number) in book.pages.iter().zip(1..) {
            let [(left, top), (right, bottom)] = ink_bounds(page);
            let (inside, outside) =
                if number % 2 == 1 { (left, 152.4 - right) } else { (152.4 - right, left) };
            assert_eq!((page.width, page.height), (152.4, 228.6));
            assert!(
                inside > 21.9 && outside > 12.5 && top > 12.5 && bottom < 217.0,
                "{contents}, page {number}"
            );
        }
    }
}

#[test]
fn a_long_title_is_set_whole_or_refused() {
    for title in ["Word ".repeat(70), "W".repeat(150), "迷路".repeat(40)] {
        let book = made(&format!("title={title}&answer-pages=0"));
        let lines = texts(&book.pages[0]).into_iter().filter(|text| text.is_bold);
        let set: String = lines.map(|text| text.content.replace(' ', "")).collect();
        assert_eq!(set, title.replace(' ', ""));
    }
    let refusal = book(&format!("title={}", "Word+".repeat(900))).err().unwrap();
    assert!(refusal.to_string().contains("too long"));
}

#[test]
fn mazes_are_numbered_and_their_answers_share_pages_at_the_back() {
    let book = made("make-shape=square&level=first&mazes=14&per-page=4&answers-per-page=12");
    let names: Vec<_> = book.summary.pages.iter().map(|page| &*page.name).collect();
    assert_eq!(
        names,
        ["Mazes 1–4", "Mazes 5–8", "Mazes 9–12", "Mazes 13–14", "Answers 1–12", "Answers 13–14"]
    );
    let words: Vec<_> = texts(&book.pages[5]).iter().map(|text| &*text.content).collect();
    assert_eq!(words, ["Answers", "Maze 13 · First steps", "Maze 14 · First steps", "6"]);
}

#[test]
fn only_a_wide_maze_is_turned_and_never_its_paper() {
    for (link, is_turned) in [
        ("size=61x21", true),
        ("size=21x61", false),
        ("make-shape=circle", false),
        ("size=21x9", false),
    ] {
        let book = made(link);
        assert_eq!(book.summary.pages[0].is_turned, is_turned, "{link}");
        assert!(book.pages.iter().all(|page| (page.width, page.height) == (210.0, 297.0)));
    }
}

#[test]
fn passages_are_measured_on_the_finished_page() {
    let passage = |link: &str| made(link).summary.mazes[0].passage;
    // Ten rooms fill the width between the margins, less their walls.
    assert!((passage("size=21x21&make-openings=0") - 182.0 / 10.0 * 0.88).abs() < 0.4);
    assert!(passage("shape=weave&size=20x20") < 0.7 * passage("size=41x41"));
    let warning = |link: &str| made(link).summary.notes_on_pages.concat();
    assert!(warning("shape=weave&size=40x40&mazes=6&per-page=6").contains("Put fewer on a page"));
    assert!(warning("shape=weave&size=70x70").contains("too narrow for a pencil"));
    assert!(
        warning("size=121x121&mazes=12&answers-per-page=12").contains("answers will be too small")
    );
    assert!(warning("gutter=5").contains("9.6 mm"));
    assert_eq!(
        warning("size=121x121&mazes=2") + &warning("make-shape=square&mazes=6&per-page=6"),
        ""
    );
}

#[test]
fn what_leaves_no_room_is_refused() {
    for (link, cause) in [
        ("gutter=170", "the most is 156 mm"),
        ("paper=6x9", "such as 152.4x228.6"),
        ("paper=70x70&mazes=6&per-page=6&qr-codes=1", "do not fit"),
    ] {
        assert!(book(link).err().unwrap().to_string().contains(cause), "{link}");
    }
}

#[test]
fn the_font_has_every_character_of_our_own_words() {
    for link in [
        "mazes=2&name-line=1&title=Ștefan+Nguyễn+€",
        "exercise=1&diagonal=always",
        "exercise=1&heuristic=euclidean",
        "exercise=1&solver=dijkstra",
    ] {
        for text in made(link).pages.iter().flat_map(texts) {
            assert_eq!(Font::get(text.is_bold).lacks(&text.content), None, "{}", text.content);
        }
    }
}
