//! The cost between every two of a hierarchy's highest nodes. Nearly every long path crosses them, so
//! a query need only climb until it meets them (Bast, Funke, Sanders and Schultes, 2007).

use super::contraction::{CostAndNode, Label, Node};
use super::hierarchy::Hierarchy;
use crate::board::Cost;

#[derive(Default)]
pub struct Top {
    /// The lowest node in the table.
    pub first: Node,
    /// For each node, a row for it and those below it: the cost from there, and the next node.
    labels: Vec<Label>,
}

impl Top {
    /// The table for the `count` highest nodes, none of which may be in a core.
    pub fn new(hierarchy: &Hierarchy, count: usize) -> Self {
        let end = hierarchy.len() as Node;
        let first = end - count as Node;
        let mut top = Self { first, labels: vec![Label::UNREACHED; count * (count + 1) / 2] };
        let mut costs = vec![0; count];
        for target in (first..end).rev() {
            top.fill_row(hierarchy, target, &mut costs);
        }
        top
    }

    /// A path from a lower node to the target begins by climbing, to a node whose cost is known by
    /// then. `costs` is scratch space for each node's.
    #[inline(never)]
    fn fill_row(&mut self, hierarchy: &Hierarchy, target: Node, costs: &mut [Cost]) {
        for node in (self.first..hierarchy.len() as Node).rev() {
            let index = self.index(node, target);
            if node == target {
                self.labels[index] = Label::new(0, node);
            } else if node < target {
                for edge in hierarchy.edges(node) {
                    let cost = edge.cost() + costs[(edge.node() - self.first) as usize];
                    if cost < self.labels[index].cost() {
                        self.labels[index] = CostAndNode::new(cost, edge.node());
                    }
                }
            }
            costs[(node - self.first) as usize] = self.labels[index].cost();
        }
    }

    #[inline(always)]
    fn index(&self, from: Node, to: Node) -> usize {
        let row = (from.max(to) - self.first) as usize;
        row * (row + 1) / 2 + (from.min(to) - self.first) as usize
    }

    #[inline(always)]
    pub fn cost(&self, from: Node, to: Node) -> Cost {
        self.labels[self.index(from, to)].cost()
    }

    /// Extends two paths, each from its last node, until they meet.
    pub fn join(&self, first: &mut Vec<Node>, second: &mut Vec<Node>) {
        let mut from = first[first.len() - 1];
        let mut to = second[second.len() - 1];
        while from != to {
            let next = self.labels[self.index(from, to)].node();
            if from < to {
                from = next;
                first.push(next);
            } else {
                to = next;
                second.push(next);
            }
        }
    }
}
