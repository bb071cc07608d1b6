//! Dial's priority queue: a ring of buckets, one for each whole priority.
//!
//! It never sorts, so it is quicker than the queues of the solvers that people watch, but it has no
//! rule for ties that anyone could follow.

/// Ends a list.
const NONE: u32 = 0;

/// No priority may be `BUCKETS` or more above the one being served.
pub struct Ring<T, const BUCKETS: usize = 512> {
    /// Each bucket's newest node. Nodes are numbered from 1.
    heads: Box<[u32; BUCKETS]>,
    /// Each node's item, and the next node of its bucket or of the free ones.
    nodes: Vec<(T, u32)>,
    first_free: u32,
    length: usize,
    serving: u64,
}

impl<T: Copy, const BUCKETS: usize> Ring<T, BUCKETS> {
    /// An empty ring, for priorities from `first` on.
    pub fn starting_at(first: u64) -> Self {
        let heads = bytemuck::zeroed_box();
        Self { heads, nodes: Vec::new(), first_free: NONE, length: 0, serving: first }
    }

    /// Makes the ring, which must be empty, take priorities from `first` on.
    pub fn restart_at(&mut self, first: u64) {
        debug_assert_eq!(self.length, 0);
        self.serving = first;
    }

    #[inline(always)]
    pub fn push(&mut self, priority: u64, item: T) {
        debug_assert!((self.serving..self.serving + BUCKETS as u64).contains(&priority));
        let head = &mut self.heads[priority as usize % BUCKETS];
        let node = (item, *head);
        if let Some(free) = self.nodes.get_mut(self.first_free.wrapping_sub(1) as usize) {
            *head = self.first_free;
            (_, self.first_free) = std::mem::replace(free, node);
        } else {
            self.nodes.push(node);
            *head = self.nodes.len() as u32;
        }
        self.length += 1;
    }

    /// Moves on to the lowest bucket that holds anything. Returns whether there is one.
    #[inline(always)]
    pub fn advance(&mut self) -> bool {
        while self.length > 0 && self.heads[self.serving as usize % BUCKETS] == NONE {
            self.serving += 1;
        }
        self.length > 0
    }

    /// The newest item of the bucket being served.
    #[inline(always)]
    pub fn pop_from_bucket(&mut self) -> Option<T> {
        let head = &mut self.heads[self.serving as usize % BUCKETS];
        let (item, next) = self.nodes.get_mut(head.wrapping_sub(1) as usize)?;
        let rest = std::mem::replace(next, self.first_free);
        self.first_free = std::mem::replace(head, rest);
        self.length -= 1;
        Some(*item)
    }

    /// The newest item of the lowest bucket.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        self.advance();
        self.pop_from_bucket()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn buckets_come_in_order_round_and_round_the_ring_and_nodes_serve_again() {
        let mut ring: Ring<_> = Ring::starting_at(1000);
        ring.push(1000, 'a');
        for priority in (1000..5000).step_by(400) {
            assert_eq!(ring.pop(), Some('a'));
            ring.push(priority + 400, 'a');
            ring.push(priority, 'b');
            ring.push(priority, 'c');
            assert_eq!([(); 3].map(|()| ring.pop_from_bucket()), [Some('c'), Some('b'), None]);
        }
        assert_eq!((ring.pop(), ring.pop(), ring.nodes.len()), (Some('a'), None, 3));
    }
}
