//! The small pictures at the ends of a child's maze. Each fills the square from −10 to 10.

use Form::{Disc, Line, Oval, Polygon};

use crate::board::End;
use crate::render::list::{Path, Position, Primitive};
use crate::render::{Colour, WHITE};
use crate::scene::EndPictures;

const INK: Colour = [0x2b, 0x31, 0x40, 255];
const GREY: Colour = [0xc9, 0xcc, 0xd4, 255];
const PINK: Colour = [0xff, 0xb8, 0xc6, 255];
const YELLOW: Colour = [0xff, 0xd8, 0x4d, 255];
const AMBER: Colour = [0xf0, 0xa0, 0x20, 255];
const RED: Colour = [0xf0, 0x5a, 0x4a, 255];
const GREEN: Colour = [0x7c, 0xc6, 0x6a, 255];
const BLUE: Colour = [0xb4, 0xdc, 0xf8, 255];

enum Form {
    /// A centre and a radius.
    Disc(Position, f32),
    /// A centre, half a width and half a height.
    Oval(Position, f32, f32),
    Polygon(&'static [Position]),
    Line(&'static [Position]),
}

/// Forms from back to front, each with its fill. All get an edge of ink.
type Art = &'static [(Form, Colour)];

const MOUSE: Art = &[
    (Disc((-5.8, -5.0), 3.9), GREY),
    (Disc((5.8, -5.0), 3.9), GREY),
    (Disc((-5.8, -5.0), 2.1), PINK),
    (Disc((5.8, -5.0), 2.1), PINK),
    (Oval((0.0, 2.2), 6.4, 6.2), GREY),
    (Disc((-2.3, 0.6), 0.55), INK),
    (Disc((2.3, 0.6), 0.55), INK),
    (Line(&[(-9.4, 2.8), (-3.0, 4.0), (-9.0, 6.4)]), INK),
    (Line(&[(9.4, 2.8), (3.0, 4.0), (9.0, 6.4)]), INK),
    (Line(&[(-1.6, 6.1), (-0.7, 6.3), (0.0, 5.4), (0.7, 6.3), (1.6, 6.1)]), INK),
    (Oval((0.0, 3.8), 1.3, 1.0), PINK),
];

const CHEESE: Art = &[
    (Polygon(&[(-9.0, -1.0), (3.5, -7.5), (7.0, -5.0), (9.0, -1.0)]), YELLOW),
    (Polygon(&[(-9.0, -1.0), (9.0, -1.0), (9.0, 7.5), (-9.0, 7.5)]), YELLOW),
    (Disc((-5.0, 3.8), 1.7), AMBER),
    (Disc((0.2, 2.0), 1.1), AMBER),
    (Disc((5.0, 4.0), 1.9), AMBER),
    (Oval((2.6, -3.8), 1.8, 0.9), AMBER),
];

const BEE: Art = &[
    (Oval((-3.2, -4.8), 2.6, 4.0), BLUE),
    (Oval((0.6, -5.2), 2.6, 4.0), BLUE),
    (Polygon(&[(-9.6, 3.0), (-6.5, 2.0), (-6.5, 4.0)]), INK),
    (Oval((-1.0, 3.0), 6.4, 4.8), YELLOW),
    (Oval((-3.8, 3.0), 0.6, 4.1), INK),
    (Oval((-0.6, 3.0), 0.7, 4.6), INK),
    (Line(&[(5.6, -1.0), (5.4, -4.6), (4.6, -5.4)]), INK),
    (Line(&[(7.0, -1.0), (8.2, -4.2), (9.2, -4.6)]), INK),
    (Disc((5.8, 2.2), 3.6), YELLOW),
    (Disc((6.8, 1.2), 0.45), INK),
    (Line(&[(5.6, 3.6), (6.7, 4.1), (7.9, 3.6)]), INK),
];

const FLOWER: Art = &[
    (Line(&[(0.0, 2.0), (0.0, 9.6)]), INK),
    (Polygon(&[(0.0, 9.0), (2.0, 5.8), (6.4, 5.0), (4.6, 8.4)]), GREEN),
    (Disc((0.0, -6.8), 2.8), PINK),
    (Disc((4.0, -3.9), 2.8), PINK),
    (Disc((2.5, 0.8), 2.8), PINK),
    (Disc((-2.5, 0.8), 2.8), PINK),
    (Disc((-4.0, -3.9), 2.8), PINK),
    (Disc((0.0, -2.6), 2.4), YELLOW),
];

const ROCKET: Art = &[
    (Polygon(&[(-1.8, 5.0), (-2.0, 7.2), (0.0, 9.7), (2.0, 7.2), (1.8, 5.0)]), AMBER),
    (Polygon(&[(-3.2, 0.0), (-6.4, 3.6), (-6.4, 7.0), (-3.0, 5.0)]), RED),
    (Polygon(&[(3.2, 0.0), (6.4, 3.6), (6.4, 7.0), (3.0, 5.0)]), RED),
    (
        Polygon(&[(-2.9, -5.0), (-3.6, -1.0), (-3.0, 5.0), (3.0, 5.0), (3.6, -1.0), (2.9, -5.0)]),
        WHITE,
    ),
    (Polygon(&[(-2.9, -5.0), (-1.8, -7.6), (0.0, -9.7), (1.8, -7.6), (2.9, -5.0)]), RED),
    (Disc((0.0, -1.4), 1.8), BLUE),
];

const EARTH: Art = &[
    (Disc((0.0, 0.0), 8.6), BLUE),
    (
        Polygon(&[
            (-6.6, -3.4),
            (-3.8, -6.2),
            (-0.6, -5.0),
            (-1.8, -2.0),
            (-0.8, 0.6),
            (-3.4, 5.4),
            (-4.6, 0.4),
        ]),
        GREEN,
    ),
    (
        Polygon(&[
            (2.4, -4.6),
            (5.6, -4.2),
            (7.0, -0.6),
            (5.4, 1.0),
            (4.4, 4.8),
            (2.6, 3.0),
            (1.6, -0.8),
        ]),
        GREEN,
    ),
];

/// The picture for one end, `radius` pixels to each side of `centre`.
pub fn draw(pictures: EndPictures, end: End, centre: Position, radius: f32) -> Vec<Primitive> {
    let pair: [Art; 2] = match pictures {
        EndPictures::None => [&[], &[]],
        EndPictures::Mouse => [MOUSE, CHEESE],
        EndPictures::Bee => [BEE, FLOWER],
        EndPictures::Rocket => [ROCKET, EARTH],
    };
    let unit = radius / 10.0;
    let pixel = |(x, y): Position| (centre.0 + x * unit, centre.1 + y * unit);
    let mut shapes = Vec::new();
    for (form, fill) in pair[end as usize] {
        let mut path = Path::default();
        match *form {
            Disc(middle, reach) => path.add_oval(pixel(middle), (reach * unit, reach * unit)),
            Oval(middle, across, down) => {
                path.add_oval(pixel(middle), (across * unit, down * unit));
            }
            Polygon(corners) | Line(corners) => {
                path.move_to(pixel(corners[0]));
                corners[1..].iter().for_each(|&corner| path.line_to(pixel(corner)));
            }
        }
        if let Polygon(corners) = form {
            path.line_to(pixel(corners[0]));
        }
        if !matches!(form, Line(_)) {
            shapes.push(Primitive::Fill(path.clone(), *fill));
        }
        shapes.push(Primitive::stroke(path, INK, 0.55 * unit));
    }
    shapes
}
