//! A board's walls as SVG in millimetres: centre lines for a plotter, or one outline for a laser.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::single::SingleFloatOverlay;
use i_overlay::mesh::float::stroke::offset::StrokeOffset;
use i_overlay::mesh::float::style::{LineCap, LineJoin, StrokeStyle};

use crate::board::shape::Place;
use crate::board::{Grid, Lattice, Point, Shape, Size};
use crate::error::{Result, error};
use crate::render::list::{Segment, sweep};
use crate::render::plan::{self, Line};
use crate::render::svg::add_segments;
use crate::scene::Scene;

const MOST_CELLS: usize = 1001 * 1001;
const MOST_MERGED_WALLS: usize = 100_000;
/// The margin round the drawing, in millimetres.
const MARGIN: f64 = 1.0;
/// How far a chord may lie from the arc that it stands for, in millimetres.
const TOLERANCE: f64 = 0.01;

/// A board's walls, measured in rooms.
#[derive(Default)]
struct Walls {
    lines: Vec<Line>,
    /// The outlines of what is solid between the lines. Each runs clockwise.
    blocks: Vec<Vec<Line>>,
    extent: Place,
}

impl Walls {
    fn of_rooms(grid: &Grid, lattice: Lattice) -> Self {
        let mut walls = Self { extent: lattice.extent(), ..Self::default() };
        for room in grid.cells_inside() {
            let is_solid = !grid.is_open(room);
            let edges = plan::edges(lattice, grid.layout().point(room), grid.doors(room), is_solid);
            for edge in &edges {
                let next = edge.shared.and_then(|direction| grid.neighbour(room, direction));
                let is_line = match next {
                    None => is_solid || edge.is_wall,
                    Some(next) if is_solid => grid.is_open(next),
                    Some(next) => edge.is_wall && room < next && grid.is_open(next),
                };
                if is_line {
                    walls.lines.push(edge.line);
                }
            }
            if is_solid {
                walls.blocks.push(edges.iter().map(|edge| edge.line).collect());
            }
        }
        walls
    }

    /// Lines run from the middle of each wall cell to the next. Rooms are two cells apart.
    fn of_squares(grid: &Grid, size: Size) -> Self {
        let is_wall = |x: i32, y: i32| {
            size.point((x, y))
                .is_some_and(|at| grid.contains(at) && !grid.is_open(grid.layout().cell(at)))
        };
        let is_block =
            |x, y| [(0, 0), (1, 0), (0, 1), (1, 1)].iter().all(|(dx, dy)| is_wall(x + dx, y + dy));
        let is_lone_post = |x, y| {
            let around = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
            around.iter().all(|(dx, dy)| !is_wall(x + dx, y + dy))
        };
        let in_rooms = |(x, y): (i32, i32)| (f64::from(x) / 2.0, f64::from(y) / 2.0);
        let line = |from, to| Line::straight(in_rooms(from), in_rooms(to));
        let extent = in_rooms((size.width() as i32 - 1, size.height() as i32 - 1));
        let mut walls = Self { extent, ..Self::default() };
        let cells = size.points().map(|Point { x, y }| (x as i32, y as i32));
        for (x, y) in cells.filter(|&(x, y)| is_wall(x, y)) {
            for (dx, dy) in [(1, 0), (0, 1)] {
                if is_wall(x + dx, y + dy) && !(is_block(x, y) && is_block(x - dy, y - dx)) {
                    walls.lines.push(line((x, y), (x + dx, y + dy)));
                }
            }
            // Walls that meet only at a corner seal the gap between them too.
            for dx in [1, -1] {
                if is_wall(x + dx, y + 1) && !is_wall(x + dx, y) && !is_wall(x, y + 1) {
                    walls.lines.push(line((x, y), (x + dx, y + 1)));
                }
            }
            let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)];
            if is_block(x, y) {
                walls.blocks.push(corners.windows(2).map(|ends| line(ends[0], ends[1])).collect());
            } else if is_lone_post(x, y) {
                // A lone post gets a tiny stroke, since one without length would be dropped.
                let (x, y) = in_rooms((x, y));
                walls.lines.push(Line::straight((x, y), (x + 1.0 / 32.0, y)));
            }
        }
        walls
    }
}

pub fn write(Scene { board, recipe, source, booklet, .. }: &Scene) -> Result<String> {
    let grid = &*board.grid;
    let room_width = booklet.room_width.0;
    let wall_width = booklet.wall_width.0;
    // A woven passage has walls of its own, with a gap between it and the next.
    let widest = room_width * if grid.shape() == Shape::Weave { 0.3 } else { 0.5 };
    if room_width < 1.0 {
        return Err(error!("a room of {room_width} mm is too small to cut: the least is 1 mm"));
    } else if wall_width > widest {
        let widest = (widest * 100.0).floor() / 100.0;
        return Err(error!(
            "a wall of {wall_width} mm is too wide for rooms of {room_width} mm: the most is {widest} mm"
        ));
    } else if board.size().area() > MOST_CELLS {
        return Err(error!("{} is too large to cut: the limit is 1001 × 1001 cells", board.size()));
    }
    let walls = match grid.lattice() {
        Some(lattice) => Walls::of_rooms(grid, lattice),
        None => Walls::of_squares(grid, source.shown_size(recipe, board)),
    };
    if walls.lines.is_empty() {
        return Err(error!("the board has no walls to cut"));
    } else if wall_width > 0.0 && walls.lines.len() + walls.blocks.len() > MOST_MERGED_WALLS {
        return Err(error!(
            "the board has over 100,000 walls, too many to merge: use a wall width of 0"
        ));
    }
    let border = MARGIN + wall_width;
    let in_millimetres =
        |(x, y): Place| ((border + x * room_width) as f32, (border + y * room_width) as f32);
    let segments = |stroke: &Vec<Line>| -> Vec<Segment> {
        let onward = stroke.iter().map(|&Line { from, to, arc_centre: hub }| match hub {
            Some(hub) => Segment::Arc([from, hub, to].map(in_millimetres)),
            None => Segment::Line(in_millimetres(to)),
        });
        [Segment::Move(in_millimetres(stroke[0].from))].into_iter().chain(onward).collect()
    };
    let strokes: Vec<_> = plan::strokes(&walls.lines, true).iter().map(segments).collect();
    let mut data = String::new();
    if wall_width > 0.0 {
        let blocks: Vec<_> = walls.blocks.iter().map(segments).collect();
        for ring in outline(&strokes, &blocks, wall_width) {
            add_segments(&mut data, &ring, 100.0);
            data += "Z\n";
        }
    } else {
        for stroke in strokes {
            add_segments(&mut data, &stroke, 100.0);
            data += "\n";
        }
    }
    let [width, height] = <[f64; 2]>::from(walls.extent)
        .map(|rooms| ((rooms * room_width + 2.0 * border) * 100.0).round() / 100.0);
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" height=\"{height}mm\" viewBox=\"0 0 {width} {height}\">\n\
         <path fill=\"none\" stroke=\"#000000\" stroke-width=\"0.1\" stroke-linecap=\"round\" stroke-linejoin=\"round\" d=\"{}\"/>\n</svg>\n",
        data.trim_end()
    ))
}

/// The rings that outline the union of the strokes, at a width, and the blocks.
fn outline(strokes: &[Vec<Segment>], blocks: &[Vec<Segment>], width: f64) -> Vec<Vec<Segment>> {
    let flat = |paths: &[Vec<Segment>]| paths.iter().map(|path| corners(path)).collect::<Vec<_>>();
    // Round ends and corners are the only ones that agree wherever strokes meet, at any angle.
    let turn = std::f64::consts::FRAC_PI_8;
    let style = StrokeStyle::new(width)
        .line_join(LineJoin::Round(turn))
        .start_cap(LineCap::Round(turn))
        .end_cap(LineCap::Round(turn));
    let merged = flat(strokes).stroke(style, false).overlay(
        &flat(blocks),
        OverlayRule::Union,
        FillRule::NonZero,
    );
    let ring = |corners: &Vec<[f64; 2]>| {
        let places = corners.iter().map(|&[x, y]| (x as f32, y as f32)).enumerate();
        places
            .map(|(index, at)| if index == 0 { Segment::Move(at) } else { Segment::Line(at) })
            .collect()
    };
    merged.iter().flatten().map(ring).collect()
}

/// A path with chords in place of its arcs.
fn corners(path: &[Segment]) -> Vec<[f64; 2]> {
    let mut corners = Vec::new();
    for segment in path {
        let (Segment::Move(to)
        | Segment::Line(to)
        | Segment::Arc([.., to])
        | Segment::Curve([.., to])) = *segment;
        if let Segment::Arc(three @ [from, hub, _]) = *segment {
            let (radius, angle) = sweep(three);
            let radius = f64::from(radius);
            let angle = f64::from(angle);
            let first = f64::from(from.1 - hub.1).atan2(f64::from(from.0 - hub.0));
            let chords = (angle.abs() / (8.0 * TOLERANCE / radius).sqrt()).ceil() as u32;
            corners.extend((1..chords).map(|chord| {
                let (sin, cos) = (first + angle * f64::from(chord) / f64::from(chords)).sin_cos();
                [f64::from(hub.0) + radius * cos, f64::from(hub.1) + radius * sin]
            }));
        }
        corners.push([to.0.into(), to.1.into()]);
    }
    corners
}

#[cfg(test)]
mod tests {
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
        let reach =
            rim.iter().fold((f64::MAX, 0.0), |(low, high), &(x, _)| (x.min(low), x.max(high)));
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
    fn measures_that_would_close_the_passages_are_refused() {
        for (link, cause) in [
            ("wall-width=6", "the most is 5 mm"),
            ("room-width=0", "too small"),
            ("maze=empty", "no walls"),
        ] {
            assert!(super::write(&open(link)).unwrap_err().to_string().contains(cause), "{link}");
        }
    }
}
