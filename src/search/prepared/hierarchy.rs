//! The contracted subgoal graph, laid out for queries. A node's number is its rank.

use std::ops::Range;

use super::contraction::{Contracted, Hop, Link, Node, contract};
use super::legs::{self, LegWalk};
use super::subgoals::Subgoals;
use crate::board::{Diagonal, Grid, Point};

pub struct Hierarchy {
    pub(super) rule: Diagonal,
    pub(super) subgoals: Subgoals,
    /// The node of each subgoal, by its number.
    nodes: Vec<Node>,
    /// One for each node, and one more where the last one's edges end.
    sites: Vec<NodeSite>,
    pub(super) first_of_core: Node,
    /// The edges that lead up, and those within the core.
    hops: Vec<Hop>,
    /// For each edge, what it stands for.
    shortcuts: Vec<Shortcut>,
}

/// Where a node stands, and where its edges begin.
#[derive(Clone, Copy)]
struct NodeSite {
    x: u16,
    y: u16,
    first: u32,
}

/// The two edges that lead from the node passed to a shortcut's ends.
#[derive(Clone, Copy)]
struct Shortcut {
    /// [`Hop::NOWHERE`] for an edge that is one leg.
    middle: Node,
    to_owner: u32,
    to_head: u32,
}

impl Hierarchy {
    /// Gives nothing if there are more edges than are worth keeping, as between two walls with
    /// many corners.
    pub fn new(grid: &Grid, rule: Diagonal, effort: u64) -> Option<Self> {
        let (subgoals, points) = Subgoals::find(grid, rule);
        let mut links = vec![Vec::new(); points.len()];
        let mut room = 2 * grid.layout().len();
        let mut later = Vec::new();
        for (from, &point) in (0..).zip(&points) {
            subgoals.around(point, true, &mut later);
            room = room.checked_sub(later.len())?;
            for other in later.drain(..) {
                let to = subgoals.number(other);
                let cost = legs::cost(rule, point, other);
                for (from, to) in [(from, to), (to, from)] {
                    links[from as usize]
                        .push(Link { hop: Hop::new(cost, to), middle: Hop::NOWHERE });
                }
            }
        }

        let bound =
            |from: Node, to: Node| legs::cost(rule, points[from as usize], points[to as usize]);
        let Contracted { order, first_of_core, links } = contract(links, effort, bound);
        let mut nodes = vec![0; order.len()];
        let edges = links.iter().map(Vec::len).sum();
        (0..).zip(&order).for_each(|(rank, &number)| nodes[number as usize] = rank);
        let mut hierarchy = Self {
            rule,
            subgoals,
            nodes,
            sites: Vec::with_capacity(order.len() + 1),
            first_of_core: first_of_core as Node,
            hops: Vec::with_capacity(edges),
            shortcuts: Vec::with_capacity(edges),
        };
        for (owner, &number) in (0..).zip(&order) {
            hierarchy.add_site(points[number as usize]);
            for link in &links[number as usize] {
                let rank = |number: u32| hierarchy.nodes.get(number as usize).copied();
                hierarchy.add(
                    owner,
                    Hop::new(link.hop.cost(), rank(link.hop.node())?),
                    rank(link.middle),
                );
            }
        }
        hierarchy.add_site(Point::new(0, 0));
        Some(hierarchy)
    }

    fn add_site(&mut self, Point { x, y }: Point) {
        self.sites.push(NodeSite { x: x as u16, y: y as u16, first: self.hops.len() as u32 });
    }

    /// The node passed is of lower rank, so its edges are there already.
    fn add(&mut self, owner: Node, hop: Hop, middle: Option<Node>) {
        let [to_owner, to_head] =
            [owner, hop.node()].map(|end| middle.map_or(0, |middle| self.edge(middle, end)));
        self.shortcuts.push(Shortcut { middle: middle.unwrap_or(Hop::NOWHERE), to_owner, to_head });
        self.hops.push(hop);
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
        let NodeSite { x, y, .. } = self.sites[node as usize];
        Point::new(x.into(), y.into())
    }

    #[inline(always)]
    fn span(&self, node: Node) -> Range<usize> {
        self.sites[node as usize].first as usize..self.sites[node as usize + 1].first as usize
    }

    #[inline(always)]
    pub(super) fn hops(&self, node: Node) -> &[Hop] {
        &self.hops[self.span(node)]
    }

    /// Two nodes that have an edge.
    fn edge(&self, owner: Node, head: Node) -> u32 {
        let place = self.span(owner).find(|&edge| self.hops[edge].node() == head);
        place.expect("the edge is there") as u32
    }

    /// Walks along the edges between some nodes. The walk must stand at the first.
    pub(super) fn follow(&self, walk: &mut LegWalk, nodes: &[Node]) {
        // Each edge still to walk, with the node where it ends and whether that is its head.
        let mut pending = Vec::with_capacity(128);
        pending.extend(nodes.windows(2).rev().map(|ends| {
            (self.edge(ends[0].min(ends[1]), ends[0].max(ends[1])), ends[1], ends[0] < ends[1])
        }));
        while let Some((mut edge, mut to, mut is_upward)) = pending.pop() {
            while let Shortcut { middle: middle @ ..Hop::NOWHERE, to_owner, to_head } =
                self.shortcuts[edge as usize]
            {
                let (down, up) = if is_upward { (to_owner, to_head) } else { (to_head, to_owner) };
                pending.push((up, to, true));
                edge = down;
                to = middle;
                is_upward = false;
            }
            // A leg was found from its earlier end in reading order, slanting first.
            let from = walk.end();
            let point = self.point(to);
            walk.go(point, (from.y, from.x) < (point.y, point.x));
        }
    }
}
