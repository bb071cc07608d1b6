//! A board's walls as SVG in millimetres: centre lines for a plotter, or one outline for a laser.

mod measures;
#[cfg(test)]
mod tests;
mod walls;

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::single::SingleFloatOverlay;
use i_overlay::mesh::float::stroke::offset::StrokeOffset;
use i_overlay::mesh::float::style::{LineCap, LineJoin, StrokeStyle};
pub use measures::Measures;
use walls::Walls;

use crate::board::shape::Place;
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

/// The width of the path, in millimetres. Some laser drivers engrave a wider one, and do not cut it.
const HAIRLINE: f64 = 0.025;

/// The width and the height of a board's walls, in rooms, between their centre lines.
pub fn extent(scene: &Scene) -> Place {
    Walls::of_scene(scene).bounds().1
}

pub fn write(scene: &Scene) -> Result<String> {
    let size = scene.board.size();
    if size.area() > MOST_CELLS {
        return Err(error!("{size} is too large to cut: the limit is 1001 × 1001 cells"));
    }
    let walls = Walls::of_scene(scene);
    if walls.lines.is_empty() {
        return Err(error!("the board has no walls to cut"));
    }
    let (corner, extent) = walls.bounds();
    let measures = Measures::new(&scene.booklet, extent);
    measures.check(scene.board.grid.shape())?;
    let room_width = measures.room;
    // The beam runs half its width outside a wall, so that the wall comes out at its own.
    let wall_width = measures.wall + measures.kerf;
    if wall_width > 0.0 && walls.lines.len() + walls.blocks.len() > MOST_MERGED_WALLS {
        return Err(error!(
            "the board has over 100,000 walls, too many to merge: use a wall width of 0"
        ));
    }
    let border = MARGIN + wall_width;
    let along = |at: f64, corner: f64| (border + (at - corner) * room_width) as f32;
    let in_millimetres = |(x, y): Place| (along(x, corner.0), along(y, corner.1));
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
    let [width, height] = <[f64; 2]>::from(extent)
        .map(|rooms| ((rooms * room_width + 2.0 * border) * 100.0).round() / 100.0);
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" height=\"{height}mm\" viewBox=\"0 0 {width} {height}\">\n\
         <path fill=\"none\" stroke=\"#000000\" stroke-width=\"{HAIRLINE}\" stroke-linecap=\"round\" stroke-linejoin=\"round\" d=\"{}\"/>\n</svg>\n",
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
        let to = segment.end();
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
