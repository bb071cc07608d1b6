//! Contraction: nodes are taken out of a graph one by one, the least important first. Wherever the
//! only cheapest path between two neighbours led through the node, a shortcut takes its place.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::board::Cost;

pub type Node = u32;

const NODE_BITS: u32 = 22;
pub const NO_NODE: Node = (1 << NODE_BITS) - 1;

/// An edge's cost, and the node at its head.
pub type Edge = CostAndNode;
/// A priority, and the node that waits at it.
pub type HeapKey = CostAndNode;
/// The cost of the best known path to a node, and the node's parent on that path.
pub type Label = CostAndNode;

/// A cost and a node in one word, which sorts by cost. Every board's node numbers and cheapest
/// costs fit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(Rust, packed(4))]
pub struct CostAndNode(u64);

impl CostAndNode {
    pub const UNREACHED: Self = Self(u64::MAX);

    #[inline(always)]
    pub fn new(cost: Cost, node: Node) -> Self {
        Self(cost << NODE_BITS | u64::from(node))
    }

    #[inline(always)]
    pub fn cost(self) -> Cost {
        self.0 >> NODE_BITS
    }

    #[inline(always)]
    pub fn node(self) -> Node {
        self.0 as Node & NO_NODE
    }
}

/// An entry of a node's adjacency list.
#[derive(Clone, Copy)]
pub struct Neighbour {
    pub edge: Edge,
    /// The node that the edge bypasses if it is a shortcut, or [`NO_NODE`].
    pub middle: Node,
}

pub struct Contracted {
    /// The nodes by rank. The last are the *core*, for which no effort was left.
    pub order: Vec<Node>,
    pub first_of_core: usize,
    /// Each node's neighbours of higher rank. A node of the core keeps all its neighbours within
    /// the core.
    pub adjacency: Vec<Vec<Neighbour>>,
}

/// Finding shortcuts is slow, so a node whose priority is within this of the least is contracted at
/// once.
const SLACK: u64 = 16;

/// To take a node out of a witness search's queue takes as long as to look at this many edges.
const EFFORT_PER_POP: u64 = 8;

struct Contractor<B> {
    bound: B,
    adjacency: Vec<Vec<Neighbour>>,
    /// How many contractions lie beneath each node.
    depths: Vec<u32>,
    /// `costs`, `targets`, `touched` and `open` serve the search for a *witness*: a path round the
    /// node to a target that is as cheap as the path through it.
    costs: Vec<Cost>,
    targets: Vec<Edge>,
    touched: Vec<Node>,
    open: BinaryHeap<Reverse<HeapKey>>,
    /// The shortcuts that [`Self::find_shortcuts`] found last, each with its tail.
    shortcuts: Vec<(Node, Edge)>,
    /// How many more edges the witness searches may look at.
    effort: u64,
}

/// Contracts until it has looked at `effort` edges. No path between two nodes costs less than
/// `bound`.
pub fn contract(
    adjacency: Vec<Vec<Neighbour>>,
    effort: u64,
    bound: impl Fn(Node, Node) -> Cost,
) -> Contracted {
    let count = adjacency.len();
    let mut graph = Contractor {
        bound,
        adjacency,
        depths: vec![0; count],
        costs: vec![Cost::MAX; count],
        targets: Vec::new(),
        touched: Vec::new(),
        open: BinaryHeap::new(),
        shortcuts: Vec::new(),
        effort,
    };
    let first_guess = |node: Node| Reverse(HeapKey::new(graph.priority(node, 0), node));
    let mut waiting: BinaryHeap<_> = (0..count as Node).map(first_guess).collect();
    let mut first_of_core = count;
    while let Some(Reverse(next)) = waiting.pop() {
        let node = next.node();
        let lower_bound = HeapKey::new(graph.priority(node, 0), node);
        if waiting.peek().is_some_and(|other| other.0 < lower_bound) {
            waiting.push(Reverse(lower_bound));
            continue;
        }
        graph.find_shortcuts(node);
        if graph.effort == 0 {
            graph.depths[node as usize] = u32::MAX;
            first_of_core -= 1;
            continue;
        }
        let exact = HeapKey::new(graph.priority(node, graph.shortcuts.len()), node);
        if waiting.peek().is_some_and(|other| other.0.cost() + SLACK < exact.cost()) {
            waiting.push(Reverse(exact));
        } else {
            graph.remove(node);
        }
    }
    // Any order by depth would do. This one keeps neighbours close together in memory.
    let by_depth: BinaryHeap<_> =
        (0..).zip(graph.depths).map(|(node, depth)| HeapKey::new(depth.into(), node)).collect();
    let order = by_depth.into_sorted_vec().into_iter().map(HeapKey::node).collect();
    Contracted { order, first_of_core, adjacency: graph.adjacency }
}

impl<B: Fn(Node, Node) -> Cost> Contractor<B> {
    /// The node of lowest priority is contracted first. The formula keeps the hierarchy shallow and
    /// sparse, by weights that were tuned on the benchmark maps.
    fn priority(&self, node: Node, shortcuts: usize) -> u64 {
        let degree = self.adjacency[node as usize].len() as u64;
        4 * u64::from(self.depths[node as usize]) + 16 * shortcuts as u64 / degree.max(1) + degree
    }

    /// Finds the shortcuts that taking a node out would need.
    #[inline(never)]
    fn find_shortcuts(&mut self, node: Node) {
        self.shortcuts.clear();
        if self.effort == 0 {
            return;
        }
        let mut neighbours = std::mem::take(&mut self.adjacency[node as usize]);
        neighbours.sort_unstable_by_key(|neighbour| neighbour.edge);
        for index in 1..neighbours.len() {
            let from = neighbours[index - 1];
            let through =
                |to: &Neighbour| Edge::new(from.edge.cost() + to.edge.cost(), to.edge.node());
            self.targets.extend(neighbours[index..].iter().map(through));
            self.find_witnesses(from.edge.node(), node);
            self.shortcuts.extend(self.targets.drain(..).map(|edge| (from.edge.node(), edge)));
        }
        self.adjacency[node as usize] = neighbours;
    }

    /// A short Dijkstra search that avoids one node, and drops each target that it reaches as
    /// cheaply. It goes on only from nodes that may still lead to one in time.
    fn find_witnesses(&mut self, from: Node, avoided: Node) {
        let Self { adjacency, costs, targets, touched, open, effort, bound, .. } = self;
        costs[from as usize] = 0;
        costs[avoided as usize] = 0;
        touched.extend([from, avoided]);
        open.push(Reverse(HeapKey::new(0, from)));
        while let Some(Reverse(current)) = open.pop() {
            let node = current.node();
            let g = current.cost();
            *effort = effort.saturating_sub(EFFORT_PER_POP);
            let farthest = targets.last().map_or(0, |target| target.cost());
            if g >= farthest || *effort == 0 {
                break;
            }
            if g > costs[node as usize]
                || !targets.iter().any(|target| g + bound(node, target.node()) <= target.cost())
            {
                continue;
            }
            *effort =
                effort.saturating_sub((adjacency[node as usize].len() + targets.len()) as u64);
            for neighbour in &adjacency[node as usize] {
                let to = neighbour.edge.node();
                let cost = g + neighbour.edge.cost();
                if cost <= farthest && cost < costs[to as usize] {
                    costs[to as usize] = cost;
                    touched.push(to);
                    open.push(Reverse(HeapKey::new(cost, to)));
                }
            }
            targets.retain(|target| costs[target.node() as usize] > target.cost());
        }
        open.clear();
        for node in touched.drain(..) {
            costs[node as usize] = Cost::MAX;
        }
    }

    /// Contracts the node whose shortcuts were found last. The node keeps its own adjacency list.
    fn remove(&mut self, node: Node) {
        for index in 0..self.adjacency[node as usize].len() {
            let other = self.adjacency[node as usize][index].edge.node() as usize;
            self.adjacency[other].retain(|neighbour| neighbour.edge.node() != node);
            self.depths[other] = self.depths[other].max(self.depths[node as usize] + 1);
        }
        self.adjacency[node as usize].shrink_to_fit();
        for &(from, edge) in &self.shortcuts {
            for (from, edge) in [(from, edge), (edge.node(), Edge::new(edge.cost(), from))] {
                let adjacency = &mut self.adjacency[from as usize];
                let shortcut = Neighbour { edge, middle: node };
                match adjacency.iter_mut().find(|neighbour| neighbour.edge.node() == edge.node()) {
                    Some(dearer) => *dearer = shortcut,
                    None => adjacency.push(shortcut),
                }
            }
        }
    }
}
