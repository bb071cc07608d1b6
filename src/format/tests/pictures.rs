//! Pictures of mazes, as programs draw them and people resave them.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgb, RgbImage};
use proptest::prelude::*;

use crate::board::{Board, Point, WALL};
use crate::format::picture::stamp;
use crate::testing::{answered, board, open, read, seeded};

const WHITE: Rgb<u8> = Rgb([255; 3]);

/// A maze whose ends are gaps, at the top and at the bottom.
fn maze(columns: u32, rows: u32, seed: u32) -> Board {
    let (width, height) = (2 * columns + 1, 2 * rows + 1);
    let mut maze = open(&format!("maze=prim&size={width}x{height}&seed={seed}")).board;
    let ends =
        [Point::new(seed % columns * 2 + 1, 0), Point::new(seed / 7 % columns * 2 + 1, height - 1)];
    for end in ends {
        maze.paint(end, 1);
    }
    maze.with_ends(ends[0], ends[1]).unwrap()
}

/// Even columns and rows are `wall` pixels wide, and odd ones `room`.
fn draw(board: &Board, [wall, room]: [u32; 2], margin: u32) -> RgbImage {
    let side = |cells: u32| cells / 2 * (wall + room) + cells % 2 * wall;
    let (width, height) = (side(board.width()), side(board.height()));
    let cell = |at: u32| 2 * (at / (wall + room)) + u32::from(at % (wall + room) >= wall);
    RgbImage::from_fn(width + 2 * margin, height + 2 * margin, |x, y| {
        let (x, y) = (x.wrapping_sub(margin), y.wrapping_sub(margin));
        let is_wall =
            x < width && y < height && board.grid.at(Point::new(cell(x), cell(y))) == WALL;
        if is_wall { Rgb([0; 3]) } else { WHITE }
    })
}

fn fill(image: &mut RgbImage, [x, y, width, height]: [u32; 4], colour: [u8; 3]) {
    imageops::replace(image, &RgbImage::from_pixel(width, height, Rgb(colour)), x.into(), y.into());
}

fn save(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn png(image: &RgbImage) -> Vec<u8> {
    save(image, ImageFormat::Png)
}

fn refusal(file: Vec<u8>) -> String {
    read(file).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_maze_is_found_at_any_pitch(
        (columns, rows, seed) in (4..14_u32, 4..14_u32, any::<u32>()),
        widths in prop::sample::select(&[[1, 15], [2, 14], [3, 20], [5, 12], [8, 8], [11, 9], [14, 6]][..]),
        (margin, zoom) in (0..30_u32, prop_oneof![Just(1.0), 0.8..1.7_f64]),
        format in prop::sample::select(&[ImageFormat::Png, ImageFormat::Jpeg][..]),
    ) {
        let maze = maze(columns, rows, seed);
        let image = draw(&maze, widths, margin);
        let [width, height] = [image.width(), image.height()].map(|side| (f64::from(side) * zoom) as u32);
        match read(save(&imageops::resize(&image, width, height, FilterType::CatmullRom), format)) {
            Ok(scene) => prop_assert!(scene.board == maze, "{} for {}", scene.board.size(), maze.size()),
            // A hairline that has been shrunk is too faint to be sure of.
            Err(refusal) => prop_assert!(refusal.to_string().contains("Say which") && widths[0] == 1, "{refusal}"),
        }
    }

    #[test]
    fn blocks_of_any_size_are_cells(seed: u32, side in 1..12_u32) {
        let caves = open(&format!("maze=caves&size=30x22&seed={seed}")).board;
        let scatter = open(&format!("maze=scatter&size=30x22&seed={seed}")).board;
        for board in [caves, scatter] {
            let read = answered(png(&draw(&board, [side; 2], 0)), &[("keep", "margin")]);
            prop_assert!(read.unwrap().0.board.grid == board.grid);
        }
    }
}

#[test]
fn every_format_gives_the_same_maze() {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Pnm, WebP};
    let maze = maze(6, 5, 1);
    for format in [Png, Jpeg, Gif, Bmp, WebP, Pnm] {
        assert_eq!(read(save(&draw(&maze, [2, 14], 9), format)).unwrap().board, maze, "{format:?}");
    }
}

#[test]
fn a_caption_and_its_rule_are_left_out() {
    let maze = maze(8, 6, 2);
    let mut image = draw(&maze, [2, 14], 40);
    for area in [[10, 5, 12, 18], [30, 5, 12, 18], [4, 28, 200, 1], [100, 160, 6, 9]] {
        fill(&mut image, area, [0; 3]);
    }
    assert_eq!(read(png(&image)).unwrap().board, maze);
}

#[test]
fn one_pixel_a_cell_is_exact_or_refused() {
    let maze = maze(300, 200, 3);
    assert_eq!(read(png(&draw(&maze, [1, 1], 3))).unwrap().board, maze);
    let checks =
        RgbImage::from_fn(4200, 9, |x, y| if (x + y) % 2 == 0 { Rgb([0; 3]) } else { WHITE });
    assert!(refusal(png(&checks)).contains("4,096 cells a side"));
}

#[test]
fn light_walls_and_strange_colours_are_asked_about() {
    for (rooms, widths, margin) in
        [(6, [2, 14], 10), (6, [8, 8], 0), (25, [8, 8], 0), (6, [8, 8], 16)]
    {
        let maze = maze(rooms, rooms, 4);
        let mut image = draw(&maze, widths, margin);
        imageops::invert(&mut image);
        assert!(refusal(png(&image)).contains("\"light\""), "{widths:?}");
        let legend = [("legend", "light=wall")];
        assert_eq!(answered(png(&image), &legend).unwrap().0.board, maze);
    }
    let mut image = draw(&board("##### #S.G# #.#.# #####"), [10, 10], 0);
    fill(&mut image, [20, 10, 10, 10], [40, 90, 255]);
    assert!(refusal(png(&image)).contains("\"blue\" (once)"));
    let water = answered(png(&image), &[("legend", "blue=5")]).unwrap().0.board;
    assert_eq!(water.grid, board("##### #S5G# #.#.# #####").grid);
}

#[test]
fn a_plot_in_two_colours_is_read_without_its_page() {
    let maze = maze(9, 7, 4);
    let mut plot = draw(&maze, [20, 20], 0);
    for pixel in plot.pixels_mut() {
        *pixel = Rgb(if *pixel == WHITE { [68, 1, 84] } else { [253, 231, 36] });
    }
    let mut page = RgbImage::from_pixel(500, 400, WHITE);
    fill(&mut page, [59, 49, 382, 302], [0; 3]);
    imageops::replace(&mut page, &plot, 60, 50);
    assert!(refusal(png(&page)).contains("--skip page"));
    let answers = [("skip", "page"), ("legend", "light=wall")];
    assert_eq!(answered(png(&page), &answers).unwrap().0.board, maze);
}

#[test]
fn coloured_spots_are_the_ends_unless_they_may_hide_walls() {
    let maze = open("maze=prim&size=21x21&seed=a&start=5,5&goal=15,13").board;
    for (side, goal) in [(8, [230, 20, 20]), (8, [176, 30, 125]), (26, [230, 20, 20])] {
        let mut image = draw(&maze, [2, 14], 0);
        for ([x, y], colour) in [([41, 41], [0, 160, 0]), ([121, 105], goal)] {
            fill(&mut image, [x - side / 2, y - side / 2, side, side], colour);
        }
        assert_eq!(
            read(png(&image)).ok().map(|scene| scene.board),
            (side == 8).then(|| maze.clone())
        );
    }
}

#[test]
fn a_thin_line_survives_shrinking() {
    let mut image = RgbImage::from_pixel(400, 300, WHITE);
    fill(&mut image, [203, 0, 1, 300], [0; 3]);
    let board = answered(png(&image), &[("cell", "10"), ("keep", "margin")]).unwrap().0.board;
    let is_wall = |x, y| board.grid.at(Point::new(x, y)) == WALL;
    assert!((0..30).all(|y| (0..40).all(|x| is_wall(x, y) == (x == 20))));
}

#[test]
fn a_picture_without_a_grid_asks_for_the_size_of_a_cell() {
    let rings = RgbImage::from_fn(300, 300, |x, y| {
        let radius = f64::hypot(f64::from(x) - 150.0, f64::from(y) - 150.0);
        Rgb([(255.0 * (radius / 5.0).sin().abs()) as u8; 3])
    });
    assert!(refusal(png(&rings)).contains("--cell PIXELS"));
}

#[test]
fn a_stamped_picture_opens_as_its_stamp() {
    let mut file = png(&RgbImage::new(9, 9));
    let end = file.len() - stamp::END_CHUNK_LENGTH;
    file.splice(end..end, stamp::chunk("#maze=empty&size=4x1"));
    assert!(image::load_from_memory(&file).is_ok());
    assert_eq!(read(file).unwrap().board, board("S..G"));
}

#[test]
fn a_bad_picture_is_refused_by_its_cause() {
    let whole = png(&draw(&maze(6, 5, 5), [2, 14], 9));
    assert!(refusal(whole[..whole.len() / 2].to_vec()).contains("damaged"));
    assert!(refusal(png(&RgbImage::new(9, 9))).contains("one shade"));
    assert!(refusal(b"P5 9000 9000 255 ".to_vec()).contains("50 million"));
}

#[test]
fn a_bare_room_keeps_its_pixels() {
    for (side, thickness) in [(120, 2), (200, 1), (200, 3), (333, 4)] {
        let mut image = RgbImage::new(side, side);
        fill(
            &mut image,
            [thickness, thickness, side - 2 * thickness, side - 2 * thickness],
            [255; 3],
        );
        assert_eq!(read(png(&image)).unwrap().board.width(), side);
        fill(&mut image, [side / 3, 0, thickness, side * 5 / 7], [0; 3]);
        assert_eq!(read(png(&image)).unwrap().board.width(), side);
    }
}

#[test]
fn dithered_walls_are_asked_about_and_then_solid() {
    let maze = maze(7, 6, 6);
    for dot in [1, 6] {
        let mut image = draw(&maze, [24, 24], 30);
        for (x, y, pixel) in image.enumerate_pixels_mut() {
            *pixel = if (x / dot + y / dot) % 2 == 0 { *pixel } else { WHITE };
        }
        assert!(refusal(png(&image)).contains("\"dark\""));
        let board = answered(png(&image), &[("legend", "dark=wall")]).unwrap().0.board;
        // Coarse dots leave notches in the corners, which take a finer grid.
        let scale = board.width() / maze.width();
        assert!(dot > 1 || scale == 1);
        for Point { x, y } in maze.size().points() {
            let middle = Point::new(x * scale + scale / 2, y * scale + scale / 2);
            assert_eq!(board.grid.at(middle), maze.grid.at(Point::new(x, y)), "{dot}: {middle}");
        }
    }
}

#[test]
fn light_lines_without_an_outer_wall_are_asked_about() {
    for widths in [[1, 12], [3, 30], [5, 15]] {
        let mut image = draw(&maze(9, 8, 7), widths, 0);
        imageops::invert(&mut image);
        let inner = imageops::crop_imm(&image, 8, 8, image.width() - 16, image.height() - 16);
        assert!(refusal(png(&inner.to_image())).contains("\"light\""), "{widths:?}");
    }
}

#[test]
fn a_mark_in_the_margin_counts_at_a_gap_and_is_asked_about_elsewhere() {
    let maze = maze(8, 6, 0);
    let marked = |x| {
        let mut image = draw(&maze, [2, 14], 20);
        fill(&mut image, [x, 6, 10, 10], [0, 160, 0]);
        png(&image)
    };
    assert_eq!(read(marked(24)).unwrap().board, maze);
    assert!(refusal(marked(88)).contains("the margin could be part of the board"));
}

#[test]
fn a_path_between_marks_beside_a_ring_goes_through_it() {
    let mut ring = RgbImage::from_fn(300, 300, |x, y| {
        let [across, down] = [x, y].map(|at| f64::from(at) - 150.0);
        let is_wall = (116.0..120.0).contains(&across.hypot(down)) && (across - down).abs() > 16.0;
        if is_wall { Rgb([0; 3]) } else { WHITE }
    });
    fill(&mut ring, [50, 50, 12, 12], [0, 160, 0]);
    fill(&mut ring, [238, 238, 12, 12], [220, 0, 0]);
    let board = answered(png(&ring), &[("cell", "2")]).unwrap().0.board;
    let is_near = |end: Point, at: u32| end.x.abs_diff(at) < 4 && end.y.abs_diff(at) < 4;
    assert!(is_near(board.start(), 18) && is_near(board.goal(), 102), "{}", board.start());
    assert_eq!(board.grid.at(Point::new(5, 5)), WALL);
}

#[test]
fn a_maze_of_a_few_rooms_keeps_its_grid_when_it_is_scaled() {
    for (columns, rows) in [(2, 2), (3, 3), (4, 3)] {
        let maze = maze(columns, rows, 8);
        let image = draw(&maze, [2, 20], 10);
        let [width, height] = [image.width(), image.height()].map(|side| side * 135 / 100);
        let scaled = imageops::resize(&image, width, height, FilterType::CatmullRom);
        assert_eq!(read(png(&scaled)).map(|scene| scene.board), Ok(maze));
    }
}
