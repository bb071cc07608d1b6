use super::{Mask, Word};
use crate::board::{Cell, Flood, Grid, Lattice, Point, Shape};
use crate::generate::fnv1a;
use crate::options::Value;
use crate::testing::{open, refusal};

const ALPHABET: [&str; 4] =
    ["ABCDEF GHIJKL MNOPQ", "RSTUV WXYZ ÆŒØŁÐÞ", "01234 56789 -'.!", "ÀÉÎÑŌ ĞŻÜÅŐ ŠȘÇĄ"];

/// A whole lattice that just holds a word at a thickness.
fn ground(word: &Word, shape: Shape, thickness: u32) -> Grid {
    let size = word.size(shape, thickness).unwrap();
    Grid::shaped(Lattice::new(shape.tiling().unwrap(), size).unwrap())
}

fn is_one_piece(whole: &Grid, rooms: &[Cell]) -> bool {
    let layout = *whole.layout();
    let piece = whole.clone().restricted_to(|at| rooms.contains(&layout.cell(at))).cleared();
    let mut flood = Flood::new(&piece);
    flood.start_from(&piece, rooms[0]);
    std::iter::from_fn(|| flood.next(&piece)).count() == rooms.len()
}

#[test]
fn each_letter_is_one_piece_and_touches_no_other() {
    for text in ALPHABET.map(|text| text.replace('!', "")) {
        let word = Word::new(&text).unwrap();
        for shape in [Shape::Weave, Shape::Hex, Shape::Triangle] {
            for thickness in Word::thicknesses(shape).take(3) {
                let whole = ground(&word, shape, thickness);
                let lettering = word.lettering(&whole).unwrap();
                let mut owners = vec![None; whole.layout().len()];
                for (index, letter) in lettering.letters().iter().enumerate() {
                    let place = format!("{text}, letter {index}, {shape:?}, {thickness} thick");
                    assert!(shape != Shape::Weave || is_one_piece(&whole, &letter.body), "{place}");
                    for &room in letter.body.iter().chain(&letter.accent) {
                        let mut beside =
                            whole.neighbours(room).filter_map(|(_, next)| owners[next.index()]);
                        assert!(beside.all(|owner| owner == index), "{place}");
                        owners[room.index()] = Some(index);
                    }
                }
            }
        }
    }
}

#[test]
fn no_two_letters_look_alike() {
    for thickness in 1..=3 {
        let look = |letter: char| {
            let word = Word::new(&letter.to_string()).unwrap();
            let whole = ground(&word, Shape::Weave, thickness);
            let rooms = word.lettering(&whole).unwrap().rooms();
            rooms.into_iter().map(|room| whole.layout().point(room).to_string()).collect::<Vec<_>>()
        };
        let letters = ('A'..='Z').chain("ÆŒØŁÐÞÈÉÊËĒĖĘĚ".chars());
        let looks: std::collections::BTreeSet<_> = letters.clone().map(look).collect();
        assert_eq!(looks.len(), letters.count());
    }
}

#[test]
fn the_route_through_a_word_visits_its_letters_in_order() {
    for (text, thickness) in [("Charlotte", 1), ("Anna-Marie", 1), ("Jo Li", 2), ("Oliver", 3)] {
        let word = Word::new(text).unwrap();
        let size = word.size(Shape::Square, thickness).unwrap().write();
        let lettering = word.lettering(&ground(&word, Shape::Weave, thickness)).unwrap();
        let layout = *ground(&word, Shape::Weave, thickness).layout();
        for seed in ["a", "b", "c"] {
            let scene = open(&format!("size={size}&seed={seed}&openings=1&mask=word:{text}"));
            let maze = crate::print::mazes::Maze::new(scene.clone());
            let cells =
                maze.route.unwrap().into_iter().map(|cell| scene.board.layout().point(cell));
            let rooms =
                cells.filter(|at| at.x & at.y & 1 == 1).map(|at| Point::new(at.x / 2, at.y / 2));
            let letter_at = |at| {
                lettering.letters().iter().position(|letter| letter.body.contains(&layout.cell(at)))
            };
            let mut visited: Vec<_> = rooms.filter_map(letter_at).collect();
            visited.dedup();
            assert_eq!(
                visited,
                (0..lettering.letters().len()).collect::<Vec<_>>(),
                "{text} {seed}"
            );
        }
    }
}

#[test]
fn a_word_is_the_same_however_it_is_typed() {
    let board = |text: &str| open(&format!("size=61x21&seed=a&mask=word:{text}")).board;
    assert_eq!(board("Zoë"), board("ZOE\u{308}"));
    assert_eq!(board("Voß"), board("VOSS"));
    assert_ne!(board("Zoë"), board("Zoe"));
    for (link, cause) in [
        ("mask=word:Жук", "no \"Ж\""),
        ("mask=word:\u{301}a", "the block letters have no"),
        ("mask=word:+", "Type a word"),
        ("size=21x21&mask=word:Oliver", "too small for the word"),
    ] {
        assert!(refusal(link).contains(cause), "{}", refusal(link));
    }
}

/// Links name words, so their boards never change.
#[test]
fn words_give_the_boards_that_they_were_released_with() {
    let mut bytes = Vec::new();
    for text in ALPHABET {
        let word = Word::new(text).unwrap();
        for (shape, id, thickness) in
            [(Shape::Square, "square", 1), (Shape::Square, "square", 3), (Shape::Hex, "hex", 2)]
        {
            let size = word.size(shape, thickness).unwrap().write();
            let board =
                open(&format!("shape={id}&size={size}&seed=pin&openings=1&mask=word:{text}&v=3"))
                    .board;
            let moves = board.grid.all_moves(crate::Diagonal::Never);
            bytes.extend(moves.iter().map(|moves| moves.0));
            bytes.extend(format!("{} {}", board.start(), board.goal()).bytes());
        }
    }
    assert_eq!(fnv1a(bytes.into_iter()), 6_165_709_681_790_327_393);
}

const SIDE: i32 = 120;
const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const CLEAR: [u8; 4] = [0; 4];

/// The figure in a picture of discs, each with its centre, its radius and its colour.
fn figure(background: [u8; 4], discs: &[((i32, i32), i32, [u8; 4])]) -> crate::error::Result<Mask> {
    let pixel = |index: i32| {
        let (x, y) = (index % SIDE, index / SIDE);
        let covers = |((cx, cy), radius, _): &&((i32, i32), i32, _)| {
            (x - cx).pow(2) + (y - cy).pow(2) < radius.pow(2)
        };
        discs.iter().rfind(covers).map_or(background, |disc| disc.2)
    };
    Mask::from_picture(SIDE as u32, &(0..SIDE * SIDE).map(pixel).collect::<Vec<_>>())
}

#[test]
fn the_figure_is_what_differs_from_the_background() {
    let body = |colour| ((60, 60), 45, colour);
    let yellow = [255, 230, 40, 255];
    let navy = [10, 20, 80, 255];
    let disc = figure(WHITE, &[body(BLACK)]).unwrap();
    for (name, background, discs) in [
        (
            "yellow with an eye",
            WHITE,
            vec![body(yellow), ((80, 50), 6, WHITE), ((80, 50), 3, BLACK)],
        ),
        ("on navy", navy, vec![body([240, 150, 40, 255])]),
        ("white on transparent", CLEAR, vec![body(WHITE)]),
        ("black on transparent", [255, 255, 255, 0], vec![body(BLACK)]),
        ("pale", WHITE, vec![body([255, 250, 225, 255])]),
        ("a closed line", WHITE, vec![body(BLACK), ((60, 60), 42, WHITE)]),
        ("with a speck", WHITE, vec![body(BLACK), ((6, 6), 2, BLACK)]),
    ] {
        assert!(figure(background, &discs).unwrap() == disc, "{name}");
    }
    let in_border = |index: i32| {
        let (x, y) = (index % SIDE, index / SIDE);
        let is_border = x.min(y) < 2 || x.max(y) >= SIDE - 2;
        if is_border || disc.contains(x, y) { BLACK } else { WHITE }
    };
    let bordered: Vec<_> = (0..SIDE * SIDE).map(in_border).collect();
    assert!(Mask::from_picture(SIDE as u32, &bordered).unwrap() == disc);
    let ring = figure(WHITE, &[body(BLACK), ((60, 60), 22, WHITE)]).unwrap();
    assert!(ring.contains(60, 25) && !ring.contains(60, 60));
    for paper in [WHITE, CLEAR] {
        let notched = figure(BLACK, &[((119, 0), 50, paper)]).unwrap();
        assert!(notched.contains(0, 0) && !notched.contains(119, 0));
        let horseshoe = figure(BLACK, &[((60, 10), 30, paper)]).unwrap();
        assert!(horseshoe.contains(0, 0) && !horseshoe.contains(60, 10));
    }
    let cropped_closely = figure(WHITE, &[((60, 60), 70, BLACK)]).unwrap();
    assert!(cropped_closely.contains(60, 60) && !cropped_closely.contains(0, 0));
}

#[test]
fn a_fading_or_checked_background_and_a_gap_in_a_line_do_no_harm() {
    let distance = |x: i32, y: i32| f64::from(x - 256).hypot(f64::from(y - 256));
    let on = |ground: fn(i32, i32) -> [u8; 4]| {
        move |x, y| if distance(x, y) < 180.0 { [250, 140, 20, 255] } else { ground(x, y) }
    };
    let fading = on(|_, y| [20 + (y / 4) as u8, 60 + (y / 3) as u8, 230, 255]);
    let checked = on(|x, y| if (x / 16 + y / 16) % 2 == 0 { WHITE } else { [204, 204, 204, 255] });
    let broken_line = |x: i32, y: i32| {
        let is_gap = y < 256 && (x - 256).abs() < 3;
        if (174.0..180.0).contains(&distance(x, y)) && !is_gap { BLACK } else { WHITE }
    };
    let pictures: [&dyn Fn(i32, i32) -> [u8; 4]; 3] = [&fading, &checked, &broken_line];
    for (number, picture) in pictures.into_iter().enumerate() {
        let all = || (0..512 * 512).map(|index| (index % 512, index / 512));
        let pixels: Vec<_> = all().map(|(x, y)| picture(x, y)).collect();
        let mask = Mask::from_picture(512, &pixels).unwrap();
        let wrong = all().filter(|&(x, y)| mask.contains(x, y) != (distance(x, y) < 180.0));
        assert!(wrong.count() < 100, "picture {number}");
    }
}

#[test]
fn inverting_twice_gives_the_figure_again() {
    let star = Mask::star();
    let ground = star.inverted().unwrap();
    let (width, height) = (ground.size().width() as i32, ground.size().height() as i32);
    assert!(ground.contains(0, 0) && !ground.contains(width / 2, height / 2));
    assert!(ground.inverted().unwrap() == star);
}

#[test]
fn a_picture_without_a_figure_is_refused_with_the_cause() {
    for (background, discs, cause) in [
        (WHITE, vec![], "it is blank"),
        (CLEAR, vec![], "it is blank"),
        ([200, 200, 200, 255], vec![], "it is blank"),
        (WHITE, vec![((60, 60), 45, [250, 250, 250, 255])], "it is blank"),
        (WHITE, vec![((60, 60), 2, BLACK)], "too small for a maze: 3 × 3 pixels"),
    ] {
        let refusal = figure(background, &discs).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    let dot = Mask::new(40, 40, &|x, y| x < 2 && y < 2).unwrap().write();
    assert!(refusal(&format!("size=21x21&mask={dot}")).contains("too small"));
}

#[test]
fn a_mask_that_covers_the_whole_board_leaves_its_ends_apart() {
    let block = Mask::new(2, 2, &|_, _| true).unwrap().write();
    let board = open(&format!("size=9x9&mask={block}")).board;
    assert_eq!((board.start(), board.goal()), (Point::new(1, 1), Point::new(7, 7)));
    let released = open(&format!("v=2&size=9x9&mask={block}&start=5,5")).board;
    assert_eq!(released.goal(), Point::new(1, 1));
}
