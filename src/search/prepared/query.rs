//! A cheapest path from the hierarchy.
//!
//! Each end is joined to the subgoals round it, and A* climbs from there towards the other. The two
//! meet at the top of the path. Only the start's side goes on into the core, if there is one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::contraction::{CostAndNode, Edge, HeapKey, Label, NO_NODE, Node};
use super::hierarchy::Hierarchy;
use super::legs::{self, LegWalk};
use crate::board::{Cost, End, Point, in_moves};
use crate::search::heuristic::Estimate;
use crate::search::problem::Problem;
use crate::search::tables::Tables;

/// The search up the hierarchy from one end. Each query leaves its labels cleared.
#[derive(Default)]
struct UpwardSearch {
    /// Each node's label. The first node of a path has [`NO_NODE`] as its parent.
    labels: Vec<Label>,
    /// The open list, ordered by f and then by how far below the top a node ranks.
    open: BinaryHeap<Reverse<HeapKey>>,
    reached: Vec<Node>,
    /// Each subgoal that an end was joined to, and that end.
    joins: Vec<(Point, Point)>,
    /// Scratch space for the subgoals round one end.
    around: Vec<Point>,
}

impl UpwardSearch {
    /// The nodes of the best path to `node`, from there back.
    fn trace(&self, node: Node) -> impl Iterator<Item = Node> {
        let parent = |&node: &Node| {
            Some(self.labels[node as usize].node()).filter(|&parent| parent != NO_NODE)
        };
        std::iter::successors(Some(node), parent)
    }

    fn clear(&mut self) {
        for node in self.reached.drain(..) {
            self.labels[node as usize] = Label::UNREACHED;
        }
        self.joins.clear();
        self.open.clear();
    }
}

impl Hierarchy {
    /// Every cell of a cheapest path, and its cost. The problem's ends must be open.
    pub fn path(&self, problem: &Problem, tables: &mut Tables) -> Option<(Vec<Point>, f64)> {
        let layout = problem.grid.layout();
        let rule = self.rule;
        let start = layout.point(problem.start);
        // A goal that is reached directly has no subgoal on the way.
        let goals = problem.goals.iter().map(|goal| layout.point(goal));
        let direct = goals
            .filter(|&goal| legs::is_clear(&problem.grid, rule, start, goal))
            .map(|goal| (legs::cost(rule, start, goal), goal))
            .min_by_key(|&(cost, _)| cost);
        if direct.is_none() || !problem.goals.others().is_empty() {
            let bound = direct.map_or(Label::UNREACHED.cost(), |(cost, _)| cost);
            if let Some((walk, cost)) = self.by_subgoals(problem, bound, tables) {
                return Some((walk.finish(), in_moves(cost)));
            }
        }
        let (cost, goal) = direct?;
        let mut walk = LegWalk::new(rule, start, cost);
        let is_diagonal_first = true;
        walk.add_leg(goal, is_diagonal_first);
        Some((walk.finish(), in_moves(cost)))
    }

    /// The cheapest path through subgoals, if that costs less than `bound`.
    fn by_subgoals(
        &self,
        problem: &Problem,
        bound: Cost,
        tables: &mut Tables,
    ) -> Option<(LegWalk, Cost)> {
        let layout = problem.grid.layout();
        let mut searches = tables.take_spare::<[UpwardSearch; 2]>().unwrap_or_default();
        for search in &mut searches {
            search.labels.resize(self.len().max(search.labels.len()), Label::UNREACHED);
        }
        let estimates = [End::Start, End::Goal].map(|side| problem.estimate(side));
        let mut query = HierarchyQuery {
            hierarchy: self,
            searches,
            estimates,
            best: CostAndNode::new(bound, 0),
        };
        query.join(End::Start, layout.point(problem.start));
        for goal in problem.goals.iter() {
            query.join(End::Goal, layout.point(goal));
        }
        while query.step(End::Start) | query.step(End::Goal) {}

        let cost = query.best.cost();
        let found = (cost < bound).then(|| (query.walk(layout.point(problem.start)), cost));
        for search in &mut query.searches {
            search.clear();
        }
        tables.keep_spare(query.searches);
        found
    }
}

struct HierarchyQuery<'a> {
    hierarchy: &'a Hierarchy,
    /// The start's search, and then the goal's.
    searches: [UpwardSearch; 2],
    /// The estimate of each of `searches`.
    estimates: [Estimate; 2],
    /// The cost of the cheapest path so far, and the node where its halves meet.
    best: CostAndNode,
}

impl HierarchyQuery<'_> {
    /// Queues the subgoals that an end reaches directly.
    fn join(&mut self, side: End, end: Point) {
        let hierarchy = self.hierarchy;
        let mut around = std::mem::take(&mut self.searches[side as usize].around);
        if hierarchy.subgoals.has(end) {
            around.push(end);
        } else {
            let only_later = false;
            hierarchy.subgoals.around(end, only_later, &mut around);
        }
        for &subgoal in &around {
            let cost = legs::cost(hierarchy.rule, end, subgoal);
            self.relax(side, hierarchy.node(subgoal), cost, NO_NODE);
        }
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
        if through < self.best.cost() {
            self.best = CostAndNode::new(through, node);
        }
        let f = self.f(side, node, g);
        let search = &mut self.searches[side as usize];
        search.labels[node as usize] = Label::new(g, parent);
        search.reached.push(node);
        if f < self.best.cost() && (side == End::Start || node < self.hierarchy.first_of_core) {
            search.open.push(Reverse(HeapKey::new(f, NO_NODE - node)));
        }
    }

    /// Expands one node of a side. Returns whether a cheaper path may still lie ahead of this side.
    #[inline(always)]
    fn step(&mut self, side: End) -> bool {
        let search = &mut self.searches[side as usize];
        let Some(&Reverse(next)) =
            search.open.peek().filter(|next| next.0.cost() < self.best.cost())
        else {
            return false;
        };
        search.open.pop();
        let node = NO_NODE - next.node();
        let labels = &self.searches[side as usize].labels;
        let g = labels[node as usize].cost();
        let edges = self.hierarchy.edges(node);
        // No cheapest path climbs through a node that is cheaper to reach from above.
        let is_undercut = |edge: &Edge| labels[edge.node() as usize].cost() + edge.cost() < g;
        let is_stale = self.f(side, node, g) < next.cost();
        if !is_stale && (node >= self.hierarchy.first_of_core || !edges.iter().any(is_undercut)) {
            for edge in edges {
                self.relax(side, edge.node(), g + edge.cost(), node);
            }
        }
        true
    }

    fn walk(&self, start: Point) -> LegWalk {
        let Self { hierarchy, searches: [forward, backward], best, .. } = self;
        let mut nodes = Vec::with_capacity(64);
        nodes.extend(forward.trace(best.node()));
        nodes.reverse();
        nodes.extend(backward.trace(best.node()).skip(1));

        let mut walk = LegWalk::new(hierarchy.rule, start, best.cost());
        // The legs at the two ends are clear with their diagonal moves nearest to the start or the goal.
        walk.add_leg(hierarchy.point(nodes[0]), true);
        hierarchy.follow(&mut walk, &nodes);
        let last_legs = backward.joins.iter().filter(|(subgoal, _)| *subgoal == walk.end());
        let (_, goal) = last_legs
            .min_by_key(|&&(subgoal, goal)| legs::cost(hierarchy.rule, subgoal, goal))
            .expect("the path began at a goal");
        walk.add_leg(*goal, false);
        walk
    }
}
