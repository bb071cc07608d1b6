use proptest::prelude::*;

use super::{Damage, Surface};
use crate::board::{Point, Size};
use crate::lab::render::{Palette, Pen, Picture, Viewport, parse_colour};
use crate::lab::replay::{JOURNAL_BUDGET, Replay, SearchScript};
use crate::testing::{open, report, seeded};
use crate::work::Slice;

fn viewport(size: Size, zoom: f64) -> Viewport {
    let mut viewport = Viewport {
        camera: crate::lab::render::Camera::new(320, 240, 1.0),
        board: size,
        thin: false,
    };
    viewport.zoom(zoom, (100.0, 80.0));
    viewport
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn repainting_the_damage_gives_the_same_pixels_as_repainting_all(
        side in prop::sample::select(vec![15, 90, 333]),
        zoom in 0.5..6.0,
        solver in prop::sample::select(vec!["astar", "dfs", "jps", "ida"]),
        steps in prop::collection::vec(0..400_u64, 5),
    ) {
        let scene = open(&format!("size={side}x{side}&loops=60&diagonal=always&solver={solver}"));
        let (board, palette, viewport) = (&scene.board, Palette::light(), viewport(scene.board.size(), zoom));
        let report = report(board, &scene.settings, 400);
        let script = SearchScript::new(board, &scene.settings, &report, Default::default(), true);
        let mut replay = Replay::new(script, board.layout(), JOURNAL_BUDGET);
        let (mut patched, mut whole) = (Surface::default(), Surface::default());
        for step in steps {
            replay.seek(step, Slice::endless());
            let mut damage = Damage::None;
            damage.add_cells(board.layout(), replay.take_damage());
            let routes = vec![(report.optimum.cheapest().unwrap().cells.as_slice().into(), Pen::Path)];
            let picture = Picture { marks: Some(replay.tape().marks()), routes, ..Picture::of(&board.grid) };
            picture.paint(&viewport, &palette, if whole.band.is_empty() { &Damage::All } else { &damage }, &mut patched);
            picture.paint(&viewport, &palette, &Damage::All, &mut whole);
            patched.band = whole.band.clone();
            prop_assert!(patched.bytes() == whole.bytes());
        }
    }

    #[test]
    fn the_middle_of_a_cell_is_in_that_cell(zoom in 1.0..30.0, x in 0..41_u32, y in 0..31_u32, thin: bool) {
        let mut viewport = viewport(Size::DEFAULT, zoom);
        viewport.thin = thin;
        let (across, down) = viewport.centre(Point::new(x, y));
        prop_assert_eq!(viewport.cell_at((across.into(), down.into())), (x as i32, y as i32));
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
    let (palette, mut surface) = (Palette::light(), Surface::default());
    let (mut picture, viewport) =
        (Picture::of(&scene.board.grid), viewport(scene.board.size(), 1.0));
    picture.paint(&viewport, &palette, &Damage::All, &mut surface);
    assert!(surface.row(120)[150..170].iter().any(|pixel| pixel[0] < 235));
    picture.routes.push((report.route.as_ref().unwrap().cells.as_slice().into(), Pen::Path));
    picture.paint(&viewport, &palette, &Damage::All, &mut surface);
    assert!((10..230).all(|y| surface.row(y).contains(&palette.path)));
}

#[test]
fn colours_are_read_long_and_short() {
    assert_eq!(parse_colour(" #2b3140"), Some([0x2b, 0x31, 0x40, 255]));
    assert_eq!(parse_colour("#f80"), Some([255, 0x88, 0, 255]));
    assert_eq!(parse_colour("red"), None);
}
