//! The contracted subgoal graph, laid out for queries. A node's number is its rank.

use std::ops::Range;

use super::contraction::{Contracted, Edge, NO_NODE, Neighbour, Node, contract};
use super::legs::{self, LegWalk};
use super::subgoals::Subgoals;
use super::top::Top;
use crate::board::{Diagonal, Grid, Point};

pub struct Hierarchy {
    pub(super) rule: Diagonal,
    pub(super) subgoals: Subgoals,
    /// The node of each subgoal, by its number.
    nodes: Vec<Node>,
    /// A record for each node, and one more where the last one's edges end.
    records: Vec<NodeRecord>,
    pub(super) first_of_core: Node,
    pub(super) top: Top,
    /// The edges that lead up, and those within the core.
    edges: Vec<Edge>,
    /// For each edge, what it stands for.
    edge_moves: Vec<EdgeMoves>,
}

/// Where a node stands, and where its edges begin.
#[derive(Clone, Copy)]
struct NodeRecord {
    x: u16,
    y: u16,
    first_edge: u32,
}

/// The moves that an edge stands for.
#[derive(Clone, Copy)]
enum EdgeMoves {
    /// One leg, whose diagonal moves are those nearest to the edge's tail, or else to its head.
    Leg { is_diagonal_at_tail: bool },
    /// The node that a shortcut bypasses, and the two edges from there to the shortcut's ends.
    Shortcut { middle: Node, to_tail: u32, to_head: u32 },
}

impl Hierarchy {
    /// Gives nothing if there are more edges than are worth keeping, as among dense pillars.
    /// Contraction stops once it has looked at `effort` edges.
    pub fn new(grid: &Grid, rule: Diagonal, effort: u64) -> Option<Self> {
        let (subgoals, points) = Subgoals::find(grid, rule);
        let mut adjacency = vec![Vec::new(); points.len()];
        let mut edges_left = grid.layout().len();
        let mut later = Vec::new();
        for (from, &point) in (0..).zip(&points) {
            subgoals.later_neighbours(point, &mut later);
            edges_left = edges_left.checked_sub(later.len())?;
            for other in later.drain(..) {
                let to = subgoals.number(other);
                let cost = legs::cost(rule, point, other);
                for (from, to) in [(from, to), (to, from)] {
                    adjacency[from as usize]
                        .push(Neighbour { edge: Edge::new(cost, to), middle: NO_NODE });
                }
            }
        }

        let bound =
            |from: Node, to: Node| legs::cost(rule, points[from as usize], points[to as usize]);
        let Contracted { order, first_of_core, mut adjacency } = contract(adjacency, effort, bound);
        let mut nodes = vec![0; order.len()];
        let edge_count = adjacency.iter().map(Vec::len).sum();
        for (rank, &number) in (0..).zip(&order) {
            nodes[number as usize] = rank;
        }
        let mut hierarchy = Self {
            rule,
            subgoals,
            nodes,
            records: Vec::with_capacity(order.len() + 1),
            first_of_core: first_of_core as Node,
            top: Top::default(),
            edges: Vec::with_capacity(edge_count),
            edge_moves: Vec::with_capacity(edge_count),
        };
        for (tail, &number) in (0..).zip(&order) {
            hierarchy.add_record(points[number as usize]);
            for neighbour in std::mem::take(&mut adjacency[number as usize]) {
                let rank = |number: u32| hierarchy.nodes.get(number as usize).copied();
                let edge = Edge::new(neighbour.edge.cost(), rank(neighbour.edge.node())?);
                let middle = rank(neighbour.middle);
                hierarchy.add_edge(tail, edge, points[neighbour.edge.node() as usize], middle);
            }
        }
        hierarchy.add_record(Point::new(0, 0));
        // With this many nodes, the table of the highest takes up to 16 bytes a cell. It is worked
        // out by rank, so a hierarchy with an uncontracted core has none.
        let most = 2 * grid.size().area().min(1 << 20).isqrt();
        let has_core = first_of_core < order.len();
        hierarchy.top = Top::new(&hierarchy, if has_core { 0 } else { most.min(order.len() / 2) });
        Some(hierarchy)
    }

    fn add_record(&mut self, Point { x, y }: Point) {
        self.records.push(NodeRecord {
            x: x as u16,
            y: y as u16,
            first_edge: self.edges.len() as u32,
        });
    }

    /// Adds an edge of `tail` that leads to `head`. A bypassed `middle` node is of lower rank, so its
    /// edges are there already.
    ///
    /// A shortcut that is as cheap as one clear leg becomes that leg. Along a staircase of walls, that
    /// spares a turn at every step.
    #[inline(never)]
    fn add_edge(&mut self, tail: Node, edge: Edge, head: Point, middle: Option<Node>) {
        let from = self.point(tail);
        let is_direct = edge.cost() == legs::cost(self.rule, from, head);
        let moves = match middle {
            // A leg was found from its earlier end in reading order, diagonal moves first.
            None => EdgeMoves::Leg { is_diagonal_at_tail: (from.y, from.x) < (head.y, head.x) },
            Some(_) if is_direct && self.subgoals.is_leg_clear(from, head) => {
                EdgeMoves::Leg { is_diagonal_at_tail: true }
            }
            Some(_) if is_direct && self.subgoals.is_leg_clear(head, from) => {
                EdgeMoves::Leg { is_diagonal_at_tail: false }
            }
            Some(middle) => EdgeMoves::Shortcut {
                middle,
                to_tail: self.edge_index(middle, tail),
                to_head: self.edge_index(middle, edge.node()),
            },
        };
        self.edge_moves.push(moves);
        self.edges.push(edge);
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    #[inline(always)]
    pub(super) fn node(&self, subgoal: Point) -> Node {
        self.nodes[self.subgoals.number(subgoal) as usize]
    }

    #[inline(always)]
    pub(super) fn point(&self, node: Node) -> Point {
        let NodeRecord { x, y, .. } = self.records[node as usize];
        Point::new(x.into(), y.into())
    }

    #[inline(always)]
    fn edge_range(&self, node: Node) -> Range<usize> {
        self.records[node as usize].first_edge as usize
            ..self.records[node as usize + 1].first_edge as usize
    }

    #[inline(always)]
    pub(super) fn edges(&self, node: Node) -> &[Edge] {
        &self.edges[self.edge_range(node)]
    }

    /// The index of the edge from `tail` to `head`, which must exist.
    fn edge_index(&self, tail: Node, head: Node) -> u32 {
        let index = self.edge_range(tail).find(|&index| self.edges[index].node() == head);
        index.expect("the edge is there") as u32
    }

    /// Walks along the edges between some nodes. The walk must stand at the first.
    pub(super) fn follow(&self, walk: &mut LegWalk, nodes: &[Node]) {
        // Each edge still to walk, with the node where it ends and whether that is its head.
        let mut pending = Vec::with_capacity(128);
        pending.extend(nodes.windows(2).rev().map(|ends| {
            let (from, to) = (ends[0], ends[1]);
            (self.edge_index(from.min(to), from.max(to)), to, from < to)
        }));
        while let Some((mut edge, mut to, mut is_upward)) = pending.pop() {
            loop {
                match self.edge_moves[edge as usize] {
                    EdgeMoves::Leg { is_diagonal_at_tail } => {
                        walk.add_leg(self.point(to), is_diagonal_at_tail == is_upward);
                        break;
                    }
                    EdgeMoves::Shortcut { middle, to_tail, to_head } => {
                        let (down, up) =
                            if is_upward { (to_tail, to_head) } else { (to_head, to_tail) };
                        pending.push((up, to, true));
                        edge = down;
                        to = middle;
                        is_upward = false;
                    }
                }
            }
        }
    }
}
