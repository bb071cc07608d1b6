use std::ops::Range;

use proptest::prelude::*;

use super::list::{Drawing, Path, Position, Primitive, Sheet};
use super::{
    Camera, CellState, Colour, Damage, Medium, Palette, Picture, RouteStyle, Viewport,
    best_columns, parse_colour, svg,
};
use crate::board::{Point, Size};
use crate::replay::{JOURNAL_BUDGET, Replay, SearchScript};
use crate::testing::{open, report, seeded};
use crate::work::{Slice, finish};

/// Places along a path, at most half a pixel apart.
pub fn along(Path(segments): &Path) -> Vec<Position> {
    let mut places = Vec::new();
    for segment in segments {
        let from = places.last().copied().unwrap_or_default();
        let to = segment.at(from, 1.0);
        let count = ((to.0 - from.0).hypot(to.1 - from.1) * 4.0).ceil();
        places.extend((1..count as u32).map(|step| segment.at(from, step as f32 / count)));
        places.push(to);
    }
    places
}

/// Stands in for the browser's canvas. Lines are a pixel wide, and a text is one pixel.
#[derive(Default, PartialEq, Eq)]
pub struct Canvas {
    width: i32,
    pub pixels: Vec<Colour>,
}

impl Canvas {
    pub fn of(sheet: &Sheet) -> Self {
        let pixels = vec![sheet.backdrop; (sheet.width * sheet.height) as usize];
        let mut canvas = Self { width: sheet.width as i32, pixels };
        for (origin, drawing) in &sheet.drawings {
            canvas.put(drawing, *origin);
        }
        canvas
    }

    pub fn redraw(
        &mut self,
        picture: &Picture,
        viewport: &Viewport,
        palette: &Palette,
        damage: &Damage,
    ) {
        self.width = viewport.camera.width as i32;
        self.pixels.resize((viewport.camera.width * viewport.camera.height) as usize, [0; 4]);
        let band = damage.band(viewport);
        if !band.is_empty() {
            self.put(&picture.draw(viewport, palette, band, Medium::Pixels), (0, 0));
        }
    }

    fn put(&mut self, drawing: &Drawing, (left, top): (i32, i32)) {
        let area = drawing.area;
        let mut pixels = super::Pixels::default();
        drawing.fill(&mut pixels);
        let mut pixels = pixels.colours;
        for shape in &drawing.shapes {
            let (places, colour) = match shape {
                Primitive::Fill(path, colour) | Primitive::Stroke { path, colour, .. } => {
                    (along(path), *colour)
                }
                Primitive::Text(text) => {
                    (vec![text.centre], [text.content.bytes().fold(0, u8::wrapping_add); 4])
                }
            };
            for (x, y) in places
                .into_iter()
                .map(|(x, y)| ((x + 0.01).floor() as i32, (y + 0.01).floor() as i32))
            {
                if (area.left..area.right).contains(&x) && (area.top..area.bottom).contains(&y) {
                    pixels[((y - area.top) * area.width() + x) as usize] = colour;
                }
            }
        }
        for (y, row) in (top + area.top..).zip(pixels.chunks(area.width().max(1) as usize)) {
            self.pixels[(y * self.width + left) as usize..][..row.len()].copy_from_slice(row);
        }
    }

    fn row(&self, y: usize, columns: Range<usize>) -> &[Colour] {
        &self.pixels[y * self.width as usize..][columns]
    }
}

fn viewport(size: Size, zoom: f64) -> Viewport {
    let mut viewport = Viewport::new(Camera::new(320, 240, 1.0), size, false);
    viewport.zoom(zoom, (100.0, 80.0));
    viewport
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn repainting_the_damage_gives_the_same_pixels_as_repainting_all(
        side in prop::sample::select(vec![15, 90, 333]),
        zoom in 0.5..6.0,
        thin: bool,
        solver in prop::sample::select(vec!["astar", "dfs", "jps", "ida"]),
        steps in prop::collection::vec(0..400_u64, 5),
    ) {
        let scene = open(&format!("size={side}x{side}&loops=60&diagonal=always&solver={solver}"));
        let board = &scene.board;
        let palette = Palette::light();
        let viewport = Viewport { has_thin_walls: thin, ..viewport(board.size(), zoom) };
        let report = report(board, &scene.settings, 400);
        let script = SearchScript::new(&report, Default::default(), true);
        let mut replay = Replay::new(script, board.layout(), JOURNAL_BUDGET);
        let mut patched = Canvas::default();
        let mut whole = Canvas::default();
        for step in steps {
            replay.seek(step, Slice::endless());
            let mut damage = if whole.pixels.is_empty() { Damage::All } else { Damage::None };
            damage.add_cells(board.layout(), replay.take_damage());
            let routes = vec![(report.optimum.cheapest().unwrap().cells.as_slice().into(), RouteStyle::Path)];
            let picture = Picture { marks: Some(replay.journal().marks()), routes, ..Picture::for_grid(&board.grid) };
            patched.redraw(&picture, &viewport, palette, &damage);
            whole.redraw(&picture, &viewport, palette, &Damage::All);
            prop_assert!(patched == whole);
        }
    }

    #[test]
    fn the_middle_of_a_cell_is_in_that_cell(zoom in 1.0..30.0, x in 0..41_u32, y in 0..31_u32, thin: bool) {
        let viewport = Viewport { has_thin_walls: thin, ..viewport(Size::DEFAULT, zoom) };
        let (across, down) = viewport.centre(Point::new(x, y));
        prop_assert_eq!(viewport.cell_at((across.into(), down.into())), (x as i32, y as i32));
    }

    #[test]
    fn thin_lines_cover_every_wall_and_no_floor(cells in prop::collection::vec(any::<bool>(), 9 * 7)) {
        let mut scene = open("maze=empty&size=9x7");
        let points: Vec<_> = scene.board.size().points().collect();
        points.iter().zip(cells).for_each(|(&point, is_open)| scene.board.paint(point, is_open.into()));
        let viewport = Viewport::new(Camera::new(0, 0, 1.0), scene.board.size(), true).framed(24.0, 0.5);
        let palette = Palette::light();
        let canvas = Canvas::of(&Picture::for_grid(&scene.board.grid).sheet(&viewport, palette, Medium::Vectors));
        // The corners of the border are rounded off.
        for point in points.into_iter().filter(|point| point.x % 8 > 0 || point.y % 6 > 0) {
            let (x, y) = viewport.centre(point);
            let is_drawn = canvas.row(y as usize, x as usize..x as usize + 1) == [palette.wall];
            prop_assert_eq!(is_drawn, scene.board.cost(point).is_none(), "{}", point);
        }
    }
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer() {
    let under = |zoom| viewport(Size::DEFAULT, zoom).cell_at((100.0, 80.0));
    assert_eq!([under(3.0), under(9.0)], [under(1.0); 2]);
}

#[test]
fn below_a_pixel_a_cell_a_thin_wall_and_the_path_still_show() {
    let mut scene = open("maze=empty&size=1000x1000");
    (0..900).for_each(|y| scene.board.paint(Point::new(501, y), 0));
    let report = report(&scene.board, &scene.settings, 0);
    let palette = Palette::light();
    let mut canvas = Canvas::default();
    let mut picture = Picture::for_grid(&scene.board.grid);
    let viewport = viewport(scene.board.size(), 1.0);
    canvas.redraw(&picture, &viewport, palette, &Damage::All);
    assert!(canvas.row(120, 150..170).iter().any(|pixel| pixel[0] < 235));
    picture.routes.push((report.route.as_ref().unwrap().cells.as_slice().into(), RouteStyle::Path));
    canvas.redraw(&picture, &viewport, palette, &Damage::All);
    assert!((10..230).all(|y| canvas.row(y, 0..320).contains(&palette.run.path)));
}

#[test]
fn signs_and_marks_of_cost_lie_over_the_rooms_of_a_shape() {
    let scene = open("shape=hex&size=12x9&seed=a");
    let mut board = scene.board.clone();
    board.paint(Point::new(3, 3), 5);
    let viewport =
        Viewport::for_board(Camera::new(0, 0, 1.0), &board, (&scene.source, &scene.recipe), false)
            .framed(16.0, 0.5);
    let drawn = |picture: &Picture| picture.draw_whole(&viewport, Palette::light(), Medium::Pixels);
    let strokes = |picture: &Picture| {
        drawn(picture).shapes.iter().filter(|it| matches!(it, Primitive::Stroke { .. })).count()
    };
    let plain = strokes(&Picture::for_grid(&scene.board.grid));
    assert_eq!(strokes(&Picture::for_grid(&board.grid)), plain + 1);
    for state in [CellState::Abandoned, CellState::VisitedFromGoal(0)] {
        let marks = vec![state.into(); board.layout().len()];
        let picture = Picture { marks: Some(&marks), ..Picture::for_grid(&scene.board.grid) };
        assert_eq!((strokes(&picture), drawn(&picture).boxes.len()), (plain + 1, 0));
    }
}

#[test]
fn below_a_pixel_a_cell_only_a_run_weighs_more_than_the_board() {
    use CellState::{Blank, Filled, Fog, Outside, Tight, Visited, Waiting};
    assert!([Waiting, Filled, Visited(0)].iter().all(|state| state.tint().is_trace()));
    assert!(![Blank, Fog, Outside, Tight].iter().any(|state| state.tint().is_trace()));
}

#[test]
fn a_maze_of_even_size_has_a_border_of_one_line() {
    let shown = |link| {
        let scene = open(link);
        scene.source.shown_size(&scene.recipe, &scene.board).to_string()
    };
    assert_eq!(shown("size=20x20"), "19 × 19");
    assert_eq!(shown("size=20x15"), "19 × 15");
    assert_eq!(shown("size=20x20&goal=18,5"), "19 × 19");
    assert_eq!(shown("size=20x20&goal=19,5"), "20 × 19");
    assert_eq!(shown("size=20x20&maze=empty"), "20 × 20");
}

#[test]
fn a_search_keeps_its_hue_over_any_cost_and_darkens_with_it() {
    let palette = Palette::light();
    for shade in 0..CellState::SHADES {
        let fills =
            [1, 2, 9, 99].map(|cost| palette.near.colour(CellState::Visited(shade).tint(), cost));
        assert!(fills.iter().all(|&[red, _, blue, _]| blue >= red + 30), "{fills:?}");
        assert!(fills.windows(2).all(|pair| pair[1][1] + 10 < pair[0][1]), "{fills:?}");
    }
}

#[test]
fn panes_are_laid_out_so_that_their_boards_are_largest() {
    let columns = |panes, (width, height): (u32, u32), room| {
        best_columns(panes, (width.into(), height.into()), room)
    };
    assert_eq!(columns(2, (21, 21), (1100.0, 700.0)), 2);
    assert_eq!(columns(2, (21, 21), (350.0, 500.0)), 1);
    assert_eq!(columns(3, (60, 10), (1100.0, 700.0)), 1);
    assert_eq!(columns(3, (11, 31), (1100.0, 700.0)), 3);
    assert_eq!(columns(4, (41, 31), (1100.0, 700.0)), 2);
}

#[test]
fn text_in_svg_stays_text() {
    let mut written = String::new();
    let text = super::list::Text::new("<b>&", (0.0, 0.0), 9.0, [0; 4]);
    finish(svg::shapes(&mut written, &[Primitive::Text(text)]));
    assert_eq!(roxmltree::Document::parse(&written).unwrap().root_element().text(), Some("<b>&"));
}

#[test]
fn colours_are_read_long_and_short() {
    assert_eq!(parse_colour(" #2b3140"), Some([0x2b, 0x31, 0x40, 255]));
    assert_eq!(parse_colour("#f80"), Some([255, 0x88, 0, 255]));
    assert_eq!(parse_colour("red"), None);
}

#[test]
fn tiny_rooms_are_filled_in_with_their_colours_and_their_walls() {
    for shape in ["hex&size=50x40", "triangle&size=70x30", "circle&size=20"] {
        let scene = open(&format!("shape={shape}&seed=a"));
        let grid = &scene.board.grid;
        let viewport =
            Viewport { has_grid_lines: false, ..Viewport::for_grid(Camera::new(0, 0, 1.0), grid) }
                .framed(10.0, 0.5);
        let sheet = Picture::for_grid(grid).sheet(&viewport, Palette::tinted(), Medium::Pixels);
        assert!(sheet.drawings[0].1.inlay.is_some());
        let canvas = Canvas::of(&sheet);
        let colour_at = |(x, y): Position| canvas.row(y as usize, x as usize..x as usize + 1)[0];
        let projection = viewport.projection().unwrap();
        for room in grid.cells_inside().filter(|&room| grid.layout().point(room).y > 3) {
            let at = grid.layout().point(room);
            assert_eq!(colour_at(projection.centre(at)), Palette::tinted().floor, "{shape} {at}");
            for side in projection
                .lattice
                .sides(at)
                .into_iter()
                .filter(|side| grid.neighbour(room, side.port).is_some())
            {
                let is_open = grid.doors(room).contains(side.port);
                let is_dark = colour_at(projection.pixel(side.middle()))[0] < 150;
                assert_ne!(is_dark, is_open, "{shape} {at}");
            }
        }
    }
}
