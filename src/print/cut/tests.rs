use super::{Measures, extent};
use crate::generate::Mask;
use crate::options::Value;
use crate::scene::Scene;
use crate::testing::{open, read};

/// The corners of each stroke.
fn strokes(link: &str) -> Vec<Vec<(f64, f64)>> {
    strokes_of(&open(link))
}

fn strokes_of(scene: &Scene) -> Vec<Vec<(f64, f64)>> {
    let svg = super::write(scene).unwrap();
    let data = svg.split(" d=\"").nth(1).unwrap().split('"').next().unwrap();
    let end = |segment: &str| {
        let mut numbers =
            segment.trim_end_matches('Z').rsplit(' ').map(|text| text.parse().unwrap());
        let y = numbers.next().unwrap();
        (numbers.next().unwrap(), y)
    };
    data.lines().map(|line| line.split(['M', 'L', 'A']).skip(1).map(end).collect()).collect()
}

fn length(stroke: &[(f64, f64)]) -> f64 {
    stroke.windows(2).map(|ends| (ends[0].0 - ends[1].0).hypot(ends[0].1 - ends[1].1)).sum()
}

#[test]
fn centre_lines_draw_each_wall_once_in_millimetres() {
    let link = "size=21x15&seed=otter&room-width=8";
    assert!(
        super::write(&open(link))
            .unwrap()
            .contains(r#"width="82mm" height="58mm" viewBox="0 0 82 58""#)
    );
    // Of the sides that 10 × 7 rooms have, 69 are doors.
    let strokes = strokes(link);
    let drawn: f64 = strokes.iter().map(|stroke| length(stroke)).sum();
    assert!((drawn - 8.0 * f64::from(11 * 7 + 10 * 8 - 69)).abs() < 1e-9, "{drawn}");
    assert!(strokes.len() < 25, "{}", strokes.len());
    assert!(super::write(&open("shape=circle")).unwrap().contains('A'));
}

#[test]
fn an_outline_has_one_ring_for_each_edge_of_the_merged_walls() {
    // A perfect maze's walls are one piece, with an outside and an inside. Each opening cuts it once.
    for (shape, openings, rings) in [
        ("square", 0, 2),
        ("square", 1, 2),
        ("hex", 0, 2),
        ("hex", 1, 2),
        ("triangle", 0, 2),
        ("circle", 0, 2),
        ("circle", 1, 1),
    ] {
        let link = format!("shape={shape}&size=11&seed=otter&openings={openings}&wall-width=2");
        assert_eq!(strokes(&link).len(), rings, "{link}");
    }
    let rim = strokes("size=11x11&wall-width=2").concat();
    let reach = rim.iter().fold((f64::MAX, 0.0), |(low, high), &(x, _)| (x.min(low), x.max(high)));
    assert_eq!(reach, (2.0, 54.0));
}

#[test]
fn walls_that_meet_at_a_corner_are_joined() {
    let mut scene = read("#######\n#S..#.#\n#..#..#\n#.#...#\n##...G#\n#######").unwrap();
    let drawn: f64 = strokes_of(&scene).iter().map(|stroke| length(stroke)).sum();
    // The border, three stubs from it, and three slants, at 5 mm a cell.
    let expected = 5.0 * (22.0 + 3.0 + 3.0 * std::f64::consts::SQRT_2);
    assert!((drawn - expected).abs() < 1e-9, "{drawn}");
    scene.booklet.wall_width.0 = 1.0;
    // The outside, the start's side, and the goal's side.
    assert_eq!(strokes_of(&scene).len(), 3);
}

#[test]
fn a_piece_comes_out_at_its_finished_width_once_the_kerf_is_gone() {
    let star = format!("size=31x31&mask={}", Mask::star().write());
    for board in
        ["size=21x15", "shape=hex&size=9", "shape=circle&size=5", "shape=weave&size=9", &star]
    {
        for (measures, drawn) in [("wall-width=3", 150.0), ("wall-width=3&kerf=0.2", 150.2)] {
            let scene = open(&format!("seed=a&{board}&cut-width=150&{measures}"));
            let corners = strokes_of(&scene).concat();
            let span = |along: fn(&(f64, f64)) -> f64| {
                let all = || corners.iter().map(along);
                all().fold(0.0, f64::max) - all().fold(f64::MAX, f64::min)
            };
            let Measures { piece, kerf, .. } = Measures::new(&scene.booklet, extent(&scene));
            assert!((span(|corner| corner.0) - drawn).abs() < 0.07, "{board} {measures}");
            assert!((span(|corner| corner.1) - piece.1 - kerf).abs() < 0.07, "{board}");
            assert!((piece.0 - 150.0).abs() < 1e-9);
        }
    }
    let lines = super::write(&open("cut-width=150&kerf=1")).unwrap();
    assert!(lines.contains(r#"width="152mm""#) && lines.contains(r#"stroke-width="0.025""#));
}

#[test]
fn measures_that_would_close_the_passages_are_refused() {
    for (link, cause) in [
        ("wall-width=6", "the most is 5 mm"),
        ("room-width=0", "too small"),
        ("maze=empty", "no walls"),
        ("cut-width=10", "a room of 0.5 mm is too small"),
        ("shape=weave&wall-width=3&kerf=0.2", "a kerf of 0.2 mm is too wide"),
    ] {
        assert!(super::write(&open(link)).unwrap_err().to_string().contains(cause), "{link}");
    }
}
