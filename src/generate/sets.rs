//! Disjoint sets that can list their members, so that a merged set can be recoloured.

#[derive(Clone, Copy)]
struct Member {
    set: u32,
    /// The members of a set form a ring.
    next: u32,
}

#[derive(Clone)]
pub struct Sets {
    members: Vec<Member>,
    sizes: Vec<u32>,
}

impl Sets {
    /// The numbers below `count`, each in a set of its own that bears its number.
    pub fn new(count: usize) -> Self {
        let alone = |member| Member { set: member, next: member };
        Self { members: (0..count as u32).map(alone).collect(), sizes: vec![1; count] }
    }

    #[inline]
    pub fn of(&self, member: usize) -> u32 {
        self.members[member].set
    }

    /// Merges two different sets and returns the one that remains: `favoured` if it is either, or
    /// else the larger. `moved` hears of each member of the other, and of its new set.
    pub fn merge(
        &mut self,
        sets: [u32; 2],
        favoured: Option<u32>,
        mut moved: impl FnMut(usize, u32),
    ) -> u32 {
        let rank = |set: u32| (Some(set) == favoured, self.sizes[set as usize]);
        let [kept, gone] = if rank(sets[0]) >= rank(sets[1]) { sets } else { [sets[1], sets[0]] };
        let mut member = gone as usize;
        for _ in 0..self.sizes[gone as usize] {
            self.members[member].set = kept;
            moved(member, kept);
            member = self.members[member].next as usize;
        }
        let after_kept = self.members[kept as usize].next;
        self.members[kept as usize].next =
            std::mem::replace(&mut self.members[gone as usize].next, after_kept);
        self.sizes[kept as usize] += self.sizes[gone as usize];
        kept
    }
}
