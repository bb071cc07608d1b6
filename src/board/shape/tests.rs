use pathfinding::prelude::dijkstra_all;

use super::{Lattice, Shape, Tiling};
use crate::board::{Point, Size};
use crate::options::Choice;

fn lattices() -> impl Iterator<Item = Lattice> {
    let sizes = [(2, 2), (7, 3), (12, 13)].map(|(width, height)| Size::new(width, height).unwrap());
    Tiling::ALL
        .iter()
        .flat_map(move |&tiling| sizes.map(|size| Lattice::new(tiling, size).unwrap()))
}

fn rooms(lattice: Lattice) -> impl Iterator<Item = Point> {
    lattice.size.points().filter(move |&at| lattice.has(at))
}

#[test]
fn the_opposite_port_leads_back_through_the_same_side() {
    for lattice in lattices() {
        for (at, side) in
            rooms(lattice).flat_map(|at| lattice.sides(at).into_iter().map(move |side| (at, side)))
        {
            let Some(next) = lattice.beyond(at, side.port) else { continue };
            assert_eq!(lattice.beyond(next, side.port.opposite()), Some(at), "{lattice:?} {at}");
            let back = lattice.side(next, side.port.opposite()).unwrap();
            assert_eq!(
                (back.from, back.to, back.arc_centre),
                (side.to, side.from, side.arc_centre),
                "{lattice:?} {at}"
            );
        }
    }
}

#[test]
fn each_side_of_a_room_has_that_room_within_it_and_the_next_one_behind_it() {
    for lattice in lattices() {
        for at in rooms(lattice) {
            assert_eq!(lattice.room_at(lattice.centre(at)), Some(at));
            for side in lattice.sides(at) {
                let (x, y) = side.middle();
                let (dx, dy) = side.normal();
                let extent = lattice.extent();
                let room = |out: f64| lattice.room_at((x + out * dx, y + out * dy));
                assert_eq!(
                    [room(-0.1), room(0.1)],
                    [Some(at), lattice.beyond(at, side.port)],
                    "{lattice:?}"
                );
                assert!(x.min(y) > -1e-9 && x < extent.0 + 1e-9 && y < extent.1 + 1e-9);
            }
        }
    }
}

#[test]
fn the_distance_is_that_of_the_shortest_route_without_walls() {
    for lattice in lattices().filter(|lattice| lattice.size.height() > 3) {
        for from in rooms(lattice).step_by(5) {
            let onward = |&at: &Point| {
                let ports = lattice.ports(at).into_iter();
                ports.filter_map(move |port| Some((lattice.beyond(at, port)?, 1)))
            };
            for (to, (_, moves)) in dijkstra_all(&from, onward) {
                assert_eq!(lattice.distance(from, to), moves, "{lattice:?} {from} {to}");
            }
        }
    }
}

#[test]
fn the_largest_sizes_are_those_that_the_refusal_names() {
    let fits = |tiling, side| Lattice::new(tiling, Size::new(side, side).unwrap()).is_ok();
    assert_eq!([290, 291].map(|rings| fits(Tiling::Circle, rings)), [true, false]);
    assert_eq!([500, 501].map(|side| fits(Tiling::Hex, side)), [true, false]);
    for tiling in Shape::ALL.iter().filter_map(|shape| shape.tiling()) {
        assert!(Lattice::new(tiling, tiling.shape().size_for(1e9, 1.5)).is_ok());
    }
}
