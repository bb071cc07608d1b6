//! A cheapest path from the hierarchy.
//!
//! Each end is joined to the subgoals round it, and A* climbs from there towards the other. The two
//! meet at the top of the path. Only the start's side goes on into the core, if there is one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::contraction::{Hop, Node};
use super::hierarchy::Hierarchy;
use super::legs::{self, LegWalk};
use crate::board::{Cost, End, Point, in_moves};
use crate::search::heuristic::Estimate;
use crate::search::problem::Problem;
use crate::search::tables::Tables;

/// The search from one end. Between queries, no node is reached.
#[derive(Default)]
struct Climb {
    /// For each node, the cost of the best known way and the node before it. A way's first node
    /// has [`Hop::NOWHERE`].
    ways: Vec<Hop>,
    /// By f, and then by how far below the top a node ranks.
    open: BinaryHeap<Reverse<Hop>>,
    reached: Vec<Node>,
    /// Each subgoal that an end was joined to, and that end.
    joins: Vec<(Point, Point)>,
    /// Room for those of one end.
    around: Vec<Point>,
}

impl Climb {
    /// The nodes of the best way to one, from there back.
    fn trace(&self, node: Node) -> impl Iterator<Item = Node> {
        let before =
            |&node: &Node| Some(self.ways[node as usize].node()).filter(|&it| it != Hop::NOWHERE);
        std::iter::successors(Some(node), before)
    }

    fn clear(&mut self) {
        self.reached.drain(..).for_each(|node| self.ways[node as usize] = Hop::UNREACHED);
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
        let by_subgoals = (direct.is_none() || !problem.goals.others().is_empty()).then(|| {
            self.by_subgoals(problem, direct.map_or(Hop::UNREACHED.cost(), |it| it.0), tables)
        });
        let (walk, cost) = by_subgoals.flatten().or_else(|| {
            let (cost, goal) = direct?;
            let mut walk = LegWalk::new(rule, start, cost);
            walk.go(goal, true);
            Some((walk, cost))
        })?;
        Some((walk.finish(), in_moves(cost)))
    }

    /// The cheapest path by way of subgoals, if that costs less than `bound`.
    fn by_subgoals(
        &self,
        problem: &Problem,
        bound: Cost,
        tables: &mut Tables,
    ) -> Option<(LegWalk, Cost)> {
        let (layout, mut climbs) =
            (problem.grid.layout(), tables.take::<[Climb; 2]>().unwrap_or_default());
        for climb in &mut climbs {
            climb.ways.resize(self.len().max(climb.ways.len()), Hop::UNREACHED);
        }
        let estimates = [End::Start, End::Goal].map(|side| problem.estimate(side));
        let mut query =
            HierarchyQuery { hierarchy: self, climbs, estimates, best: Hop::new(bound, 0) };
        query.join(End::Start, layout.point(problem.start));
        problem.goals.iter().for_each(|goal| query.join(End::Goal, layout.point(goal)));
        while query.step(End::Start) | query.step(End::Goal) {}

        let cost = query.best.cost();
        let found = (cost < bound).then(|| (query.walk(layout.point(problem.start)), cost));
        query.climbs.iter_mut().for_each(Climb::clear);
        tables.keep(query.climbs);
        found
    }
}

struct HierarchyQuery<'a> {
    hierarchy: &'a Hierarchy,
    /// These two have the start's side first.
    climbs: [Climb; 2],
    estimates: [Estimate; 2],
    /// The cheapest path so far, by the node where its halves meet.
    best: Hop,
}

impl HierarchyQuery<'_> {
    fn join(&mut self, side: End, end: Point) {
        let hierarchy = self.hierarchy;
        let mut around = std::mem::take(&mut self.climbs[side as usize].around);
        if hierarchy.subgoals.has(end) {
            around.push(end);
        } else {
            hierarchy.subgoals.around(end, false, &mut around);
        }
        for &subgoal in &around {
            self.offer(
                side,
                hierarchy.node(subgoal),
                legs::cost(hierarchy.rule, end, subgoal),
                Hop::NOWHERE,
            );
        }
        let joins = around.drain(..).map(|subgoal| (subgoal, end));
        self.climbs[side as usize].joins.extend(joins);
        self.climbs[side as usize].around = around;
    }

    #[inline(always)]
    fn f(&self, side: End, node: Node, g: Cost) -> Cost {
        g + self.estimates[side as usize].of(self.hierarchy.point(node))
    }

    #[inline(always)]
    fn offer(&mut self, side: End, node: Node, g: Cost, before: Node) {
        if g >= self.climbs[side as usize].ways[node as usize].cost() {
            return;
        }
        let through = g + self.climbs[1 - side as usize].ways[node as usize].cost();
        if through < self.best.cost() {
            self.best = Hop::new(through, node);
        }
        let f = self.f(side, node, g);
        let climb = &mut self.climbs[side as usize];
        climb.ways[node as usize] = Hop::new(g, before);
        climb.reached.push(node);
        if f < self.best.cost() && (side == End::Start || node < self.hierarchy.first_of_core) {
            climb.open.push(Reverse(Hop::new(f, Hop::NOWHERE - node)));
        }
    }

    /// Returns whether a cheaper path may still lie ahead of this side.
    #[inline(always)]
    fn step(&mut self, side: End) -> bool {
        let climb = &mut self.climbs[side as usize];
        let Some(&Reverse(next)) =
            climb.open.peek().filter(|next| next.0.cost() < self.best.cost())
        else {
            return false;
        };
        climb.open.pop();
        let node = Hop::NOWHERE - next.node();
        let ways = &self.climbs[side as usize].ways;
        let g = ways[node as usize].cost();
        let hops = self.hierarchy.hops(node);
        // No cheapest path climbs through a node that is cheaper to reach from above.
        let is_undercut = |hop: &Hop| ways[hop.node() as usize].cost() + hop.cost() < g;
        let is_stale = self.f(side, node, g) < next.cost();
        if !is_stale && (node >= self.hierarchy.first_of_core || !hops.iter().any(is_undercut)) {
            for hop in hops {
                self.offer(side, hop.node(), g + hop.cost(), node);
            }
        }
        true
    }

    fn walk(&self, start: Point) -> LegWalk {
        let Self { hierarchy, climbs: [forward, backward], best, .. } = self;
        let mut nodes = Vec::with_capacity(64);
        nodes.extend(forward.trace(best.node()));
        nodes.reverse();
        nodes.extend(backward.trace(best.node()).skip(1));

        let mut walk = LegWalk::new(hierarchy.rule, start, best.cost());
        walk.go(hierarchy.point(nodes[0]), true);
        hierarchy.follow(&mut walk, &nodes);
        let last_legs = backward.joins.iter().filter(|(subgoal, _)| *subgoal == walk.end());
        let (_, goal) = last_legs
            .min_by_key(|&&(subgoal, goal)| legs::cost(hierarchy.rule, subgoal, goal))
            .expect("the way began at a goal");
        walk.go(*goal, false);
        walk
    }
}
