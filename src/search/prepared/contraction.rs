//! Contraction: nodes are taken out of a graph one by one, the least important first. Wherever the
//! only cheapest way between two neighbours led through the node, a shortcut takes its place.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::board::Cost;

pub type Node = u32;

/// A cost and a node in one word, which sorts by cost. No board has more subgoals than fit, nor a
/// longer cheapest path.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(Rust, packed(4))]
pub struct Hop(u64);

impl Hop {
    const NODE_BITS: u32 = 22;
    pub const NOWHERE: Node = (1 << Self::NODE_BITS) - 1;
    pub const UNREACHED: Self = Self(u64::MAX);

    #[inline(always)]
    pub fn new(cost: Cost, node: Node) -> Self {
        Self(cost << Self::NODE_BITS | u64::from(node))
    }

    #[inline(always)]
    pub fn cost(self) -> Cost {
        self.0 >> Self::NODE_BITS
    }

    #[inline(always)]
    pub fn node(self) -> Node {
        self.0 as Node & Self::NOWHERE
    }
}

/// An edge, as one of its ends has it.
#[derive(Clone, Copy)]
pub struct Link {
    pub hop: Hop,
    /// The node that it is a shortcut past, or [`Hop::NOWHERE`].
    pub middle: Node,
}

pub struct Contracted {
    /// The nodes by rank. The last are the *core*, for which no effort was left.
    pub order: Vec<Node>,
    pub first_of_core: usize,
    /// Each node's links to those of higher rank. A node of the core has all those within the core.
    pub links: Vec<Vec<Link>>,
}

/// Weighing is slow, so a node whose priority is within this of the least goes at once.
const SLACK: u64 = 8;

struct Contractor<B> {
    bound: B,
    links: Vec<Vec<Link>>,
    /// How many contractions lie beneath each node.
    depths: Vec<u32>,
    /// These four serve the search for a *witness*: a way round the node to a target that is as
    /// cheap as the way through it.
    costs: Vec<Cost>,
    targets: Vec<Hop>,
    touched: Vec<Node>,
    open: BinaryHeap<Reverse<Hop>>,
    /// Those that the node weighed last would need.
    shortcuts: Vec<(Node, Hop)>,
    /// How many more links those searches may look at.
    effort: u64,
}

/// Contracts until it has looked at `effort` links. No way between two nodes costs less than `bound`.
pub fn contract(
    links: Vec<Vec<Link>>,
    effort: u64,
    bound: impl Fn(Node, Node) -> Cost,
) -> Contracted {
    let count = links.len();
    let mut graph = Contractor {
        bound,
        links,
        depths: vec![0; count],
        costs: vec![Cost::MAX; count],
        targets: Vec::new(),
        touched: Vec::new(),
        open: BinaryHeap::new(),
        shortcuts: Vec::new(),
        effort,
    };
    let first_guess = |node: Node| Reverse(Hop::new(graph.priority(node, 0), node));
    let mut waiting: BinaryHeap<_> = (0..count as Node).map(first_guess).collect();
    let mut first_of_core = count;
    while let Some(Reverse(next)) = waiting.pop() {
        let node = next.node();
        let least = Hop::new(graph.priority(node, 0), node);
        if waiting.peek().is_some_and(|other| other.0 < least) {
            waiting.push(Reverse(least));
            continue;
        }
        graph.weigh(node);
        if graph.effort == 0 {
            graph.depths[node as usize] = u32::MAX;
            first_of_core -= 1;
            continue;
        }
        let weighed = Hop::new(graph.priority(node, graph.shortcuts.len()), node);
        if waiting.peek().is_some_and(|other| other.0.cost() + SLACK < weighed.cost()) {
            waiting.push(Reverse(weighed));
        } else {
            graph.remove(node);
        }
    }
    // Any order by depth would do. This one keeps neighbours close together in memory.
    let by_depth = (0..).zip(graph.depths).map(|(node, depth)| Hop::new(depth.into(), node));
    let order =
        by_depth.collect::<BinaryHeap<_>>().into_sorted_vec().into_iter().map(Hop::node).collect();
    Contracted { order, first_of_core, links: graph.links }
}

impl<B: Fn(Node, Node) -> Cost> Contractor<B> {
    /// The lowest goes first. It keeps the hierarchy shallow and sparse, by weights that were tuned
    /// on the benchmark maps.
    fn priority(&self, node: Node, shortcuts: usize) -> u64 {
        let degree = self.links[node as usize].len() as u64;
        4 * u64::from(self.depths[node as usize]) + 16 * shortcuts as u64 / degree.max(1) + degree
    }

    /// Finds the shortcuts that taking a node out would need.
    fn weigh(&mut self, node: Node) {
        self.shortcuts.clear();
        if self.effort == 0 {
            return;
        }
        let mut own = std::mem::take(&mut self.links[node as usize]);
        own.sort_unstable_by_key(|link| link.hop);
        for (place, from) in own.iter().enumerate().take_while(|(place, _)| place + 1 < own.len()) {
            let through = |to: &Link| Hop::new(from.hop.cost() + to.hop.cost(), to.hop.node());
            self.targets.extend(own[place + 1..].iter().map(through));
            self.seek_witnesses(from.hop.node(), node);
            self.shortcuts.extend(self.targets.drain(..).map(|hop| (from.hop.node(), hop)));
        }
        self.links[node as usize] = own;
    }

    /// A short Dijkstra search that shuns one node, and drops each target that it reaches as
    /// cheaply. It goes on only from nodes that may still lead to one in time.
    fn seek_witnesses(&mut self, from: Node, shunned: Node) {
        let Self { links, costs, targets, touched, open, effort, bound, .. } = self;
        costs[from as usize] = 0;
        costs[shunned as usize] = 0;
        touched.extend([from, shunned]);
        open.push(Reverse(Hop::new(0, from)));
        while let Some(Reverse(current)) = open.pop() {
            let node = current.node();
            let g = current.cost();
            let farthest = targets.last().map_or(0, |target| target.cost());
            if g >= farthest || *effort == 0 {
                break;
            }
            if g > costs[node as usize]
                || !targets.iter().any(|it| g + bound(node, it.node()) <= it.cost())
            {
                continue;
            }
            *effort = effort.saturating_sub((links[node as usize].len() + targets.len()) as u64);
            for link in &links[node as usize] {
                let to = link.hop.node();
                let cost = g + link.hop.cost();
                if cost <= farthest && cost < costs[to as usize] {
                    costs[to as usize] = cost;
                    touched.push(to);
                    open.push(Reverse(Hop::new(cost, to)));
                }
            }
            targets.retain(|target| costs[target.node() as usize] > target.cost());
        }
        open.clear();
        touched.drain(..).for_each(|node| costs[node as usize] = Cost::MAX);
    }

    /// Takes out the node that was weighed last. It keeps its own links.
    fn remove(&mut self, node: Node) {
        for place in 0..self.links[node as usize].len() {
            let other = self.links[node as usize][place].hop.node() as usize;
            self.links[other].retain(|link| link.hop.node() != node);
            self.depths[other] = self.depths[other].max(self.depths[node as usize] + 1);
        }
        self.links[node as usize].shrink_to_fit();
        for &(from, hop) in &self.shortcuts {
            for (from, hop) in [(from, hop), (hop.node(), Hop::new(hop.cost(), from))] {
                let links = &mut self.links[from as usize];
                let shortcut = Link { hop, middle: node };
                match links.iter_mut().find(|link| link.hop.node() == hop.node()) {
                    Some(dearer) => *dearer = shortcut,
                    None => links.push(shortcut),
                }
            }
        }
    }
}
