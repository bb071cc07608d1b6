//! A cheapest path from the hierarchy.
//!
//! Each end is joined to the subgoals round it, and A* climbs from there towards the other. The two
//! meet at the top of the path, or each reaches the table of the highest nodes, and that joins them.
//! Only the start's side goes on into the core, if there is one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::contraction::{CostAndNode, Edge, HeapKey, Label, NO_NODE, Node};
use super::hierarchy::Hierarchy;
use super::legs::{self, LegWalk, Legs};
use crate::board::{Cost, End, Point};
use crate::search::heuristic::Estimate;
use crate::search::problem::Problem;
use crate::search::tables::Tables;

/// This many looks at the table take as long as one edge.
const LOOKUPS_PER_EDGE: usize = 4;

/// The search up the hierarchy from one end. Each query leaves its labels cleared.
#[derive(Default)]
struct UpwardSearch {
    /// Each node's label. The first node of a path has [`NO_NODE`] as its parent.
    labels: Vec<Label>,
    /// The open list, ordered by f and then by how far below the top a node ranks.
    open: BinaryHeap<Reverse<HeapKey>>,
    reached: Vec<Node>,
    /// The nodes of the table that have been expanded, each with its g.
    entrances: Vec<CostAndNode>,
    /// Each subgoal that an end was joined to, and that end.
    joins: Vec<(Point, Point)>,
    /// Scratch space for the subgoals round one end.
    around: Vec<Point>,
}

impl UpwardSearch {
    /// The nodes of the best path to `node`.
    fn trace(&self, mut node: Node) -> Vec<Node> {
        let mut nodes = Vec::with_capacity(32);
        while node != NO_NODE {
            nodes.push(node);
            node = self.labels[node as usize].node();
        }
        nodes.reverse();
        nodes
    }

    fn clear(&mut self) {
        for node in self.reached.drain(..) {
            self.labels[node as usize] = Label::UNREACHED;
        }
        self.entrances.clear();
        self.joins.clear();
        self.open.clear();
    }
}

impl Hierarchy {
    /// A cheapest path on the grid as it was prepared, where the problem's ends must be open.
    pub fn path(&self, problem: &Problem, tables: &mut Tables) -> Option<Legs> {
        let layout = problem.grid.layout();
        let rule = self.rule;
        let start = layout.point(problem.start);
        // A goal that is reached directly has no subgoal on the way.
        let goals = problem.goals.iter().map(|goal| layout.point(goal));
        let direct = goals
            .filter(|&goal| self.subgoals.is_leg_clear(start, goal))
            .map(|goal| (legs::cost(rule, start, goal), goal))
            .min_by_key(|&(cost, _)| cost);
        if direct.is_none() || !problem.goals.others().is_empty() {
            let bound = direct.map_or(Label::UNREACHED.cost(), |(cost, _)| cost);
            let query = HierarchyQuery::run(self, problem, bound, tables);
            let path = (query.best < bound).then(|| query.path(start));
            query.recycle(tables);
            if path.is_some() {
                return path;
            }
        }
        let (cost, goal) = direct?;
        let mut walk = LegWalk::new(rule, start);
        let is_diagonal_first = true;
        walk.add_leg(goal, is_diagonal_first);
        Some(walk.finish(cost))
    }

    /// The work that a problem takes, if its path goes by subgoals.
    pub fn edges_looked_at(&self, problem: &Problem, tables: &mut Tables) -> u64 {
        let query = HierarchyQuery::run(self, problem, Label::UNREACHED.cost(), tables);
        let edges = query.edges_looked_at;
        query.recycle(tables);
        edges as u64
    }
}

struct HierarchyQuery<'a> {
    hierarchy: &'a Hierarchy,
    /// The start's search, and then the goal's.
    searches: [UpwardSearch; 2],
    /// The estimate of each of `searches`.
    estimates: [Estimate; 2],
    /// The cost of the cheapest path so far, and the node where each search's part of it ends.
    best: Cost,
    ends: [Node; 2],
    edges_looked_at: usize,
}

impl<'a> HierarchyQuery<'a> {
    /// Finds the cheapest path through subgoals, if that costs less than `bound`.
    fn run(hierarchy: &'a Hierarchy, problem: &Problem, bound: Cost, tables: &mut Tables) -> Self {
        let layout = problem.grid.layout();
        let mut searches = tables.take_spare::<[UpwardSearch; 2]>().unwrap_or_default();
        for search in &mut searches {
            search.labels.resize(hierarchy.len().max(search.labels.len()), Label::UNREACHED);
        }
        let estimates = [problem.plain_estimate(End::Start), problem.plain_estimate(End::Goal)];
        let mut query =
            Self { hierarchy, searches, estimates, best: bound, ends: [0; 2], edges_looked_at: 0 };
        query.join(End::Start, layout.point(problem.start));
        for goal in problem.goals.iter() {
            query.join(End::Goal, layout.point(goal));
        }
        while query.step(End::Start) | query.step(End::Goal) {}
        query
    }

    fn recycle(mut self, tables: &mut Tables) {
        for search in &mut self.searches {
            search.clear();
        }
        tables.keep_spare(self.searches);
    }

    /// Queues the subgoals that an end reaches directly.
    fn join(&mut self, side: End, end: Point) {
        let hierarchy = self.hierarchy;
        let mut around = std::mem::take(&mut self.searches[side as usize].around);
        hierarchy.subgoals.around_end(end, &mut around);
        for &subgoal in &around {
            let cost = legs::cost(hierarchy.rule, end, subgoal);
            self.relax(side, hierarchy.node(subgoal), cost, NO_NODE);
        }
        self.edges_looked_at += around.len();
        let joins = around.drain(..).map(|subgoal| (subgoal, end));
        self.searches[side as usize].joins.extend(joins);
        self.searches[side as usize].around = around;
    }

    #[inline(always)]
    fn f(&self, side: End, node: Node, g: Cost) -> Cost {
        g + self.estimates[side as usize].at_point(self.hierarchy.point(node))
    }

    #[inline(always)]
    fn relax(&mut self, side: End, node: Node, g: Cost, parent: Node) {
        if g >= self.searches[side as usize].labels[node as usize].cost() {
            return;
        }
        let through = g + self.searches[1 - side as usize].labels[node as usize].cost();
        if through < self.best {
            self.best = through;
            self.ends = [node; 2];
        }
        let f = self.f(side, node, g);
        let search = &mut self.searches[side as usize];
        search.labels[node as usize] = Label::new(g, parent);
        search.reached.push(node);
        if f < self.best && (side == End::Start || node < self.hierarchy.first_of_core) {
            search.open.push(Reverse(HeapKey::new(f, NO_NODE - node)));
        }
    }

    /// Expands one node of a side. Returns whether a cheaper path may still lie ahead of this side.
    #[inline(always)]
    fn step(&mut self, side: End) -> bool {
        let search = &mut self.searches[side as usize];
        let Some(&Reverse(next)) = search.open.peek().filter(|next| next.0.cost() < self.best)
        else {
            return false;
        };
        search.open.pop();
        let node = NO_NODE - next.node();
        let labels = &self.searches[side as usize].labels;
        let g = labels[node as usize].cost();
        let is_stale = self.f(side, node, g) < next.cost();
        if is_stale {
            return true;
        }
        if node >= self.hierarchy.top.first {
            self.enter_table(side, node, g);
            return true;
        }
        let edges = self.hierarchy.edges(node);
        self.edges_looked_at += edges.len();
        // No cheapest path climbs through a node that is cheaper to reach from above.
        let is_undercut = |edge: &Edge| labels[edge.node() as usize].cost() + edge.cost() < g;
        if node >= self.hierarchy.first_of_core || !edges.iter().any(is_undercut) {
            for edge in edges {
                self.relax(side, edge.node(), g + edge.cost(), node);
            }
        }
        true
    }

    /// Tries the paths from a node of the table to each that the other side has entered it by.
    #[inline(always)]
    fn enter_table(&mut self, side: End, node: Node, g: Cost) {
        let others = &self.searches[1 - side as usize].entrances;
        self.edges_looked_at += others.len() / LOOKUPS_PER_EDGE;
        for other in others {
            let through = g + self.hierarchy.top.cost(node, other.node()) + other.cost();
            if through < self.best {
                self.best = through;
                self.ends = [other.node(); 2];
                self.ends[side as usize] = node;
            }
        }
        self.searches[side as usize].entrances.push(CostAndNode::new(g, node));
    }

    fn path(&self, start: Point) -> Legs {
        let Self { hierarchy, searches: [forward, backward], best, ends, .. } = self;
        let mut nodes = forward.trace(ends[0]);
        let mut from_goal = backward.trace(ends[1]);
        hierarchy.top.join(&mut nodes, &mut from_goal);
        nodes.extend(from_goal.iter().rev().skip(1));

        let mut walk = LegWalk::new(hierarchy.rule, start);
        // The legs at the two ends are clear with their diagonal moves nearest to the start or the goal.
        walk.add_leg(hierarchy.point(nodes[0]), true);
        hierarchy.follow(&mut walk, &nodes);
        let last_legs = backward.joins.iter().filter(|(subgoal, _)| *subgoal == walk.end());
        let (_, goal) = last_legs
            .min_by_key(|&&(subgoal, goal)| legs::cost(hierarchy.rule, subgoal, goal))
            .expect("the path began at a goal");
        walk.add_leg(*goal, false);
        walk.finish(*best)
    }
}
