//! Disjoint sets, as a union-find forest. They can list their members, so that a merged set can be
//! recoloured.

#[derive(Clone, Copy)]
struct Member {
    /// The parent's number. A root holds [`ROOT`] and the size of its set instead.
    parent: u32,
    /// The members of a set form a ring.
    next: u32,
}

const ROOT: u32 = 1 << 31;

#[derive(Clone)]
pub struct DisjointSets(Vec<Member>);

impl DisjointSets {
    /// The numbers below `count`, each in a set of its own that bears its number.
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).map(|next| Member { parent: ROOT | 1, next }).collect())
    }

    /// A member's parent. A root is its own parent.
    #[inline(always)]
    fn parent(&self, member: usize) -> usize {
        let parent = self.0[member].parent;
        std::hint::select_unpredictable(parent & ROOT == 0, parent as usize, member)
    }

    /// The set of a member, named by its root.
    #[inline(always)]
    pub fn find(&mut self, member: usize) -> u32 {
        let mut root = member;
        while self.parent(root) != root {
            root = self.parent(root);
        }
        if root != member {
            self.0[member].parent = root as u32;
        }
        root as u32
    }

    /// Brings the first few levels above these members into the cache.
    pub fn prefetch(&self, mut members: Vec<usize>) {
        for _ in 0..3 {
            for member in &mut members {
                *member = self.parent(*member);
            }
        }
        prefetch(members.into_iter());
    }

    pub fn members(&self, set: u32) -> impl Iterator<Item = usize> {
        let next_member =
            move |&member: &u32| Some(self.0[member as usize].next).filter(|&next| next != set);
        std::iter::successors(Some(set), next_member).map(|member| member as usize)
    }

    /// Orders two different sets for [`Self::merge`]. The one that survives comes first: `favoured`
    /// if it is either, or else the larger.
    #[inline]
    pub fn survivor_first(&self, [a, b]: [u32; 2], favoured: Option<u32>) -> [u32; 2] {
        let rank = |set: u32| (Some(set) == favoured, self.0[set as usize].parent);
        if rank(a) >= rank(b) { [a, b] } else { [b, a] }
    }

    #[inline]
    pub fn merge(&mut self, [kept, absorbed]: [u32; 2]) {
        let [old, other] = [kept, absorbed].map(|set| self.0[set as usize]);
        self.0[kept as usize] =
            Member { parent: old.parent + (other.parent - ROOT), next: other.next };
        self.0[absorbed as usize] = Member { parent: kept, next: old.next };
    }
}

/// Reads some values only to bring them into the cache. No read waits for another, so the processor
/// fetches many from memory at once.
#[inline(always)]
pub fn prefetch(values: impl Iterator<Item = usize>) {
    std::hint::black_box(values.fold(0, |all, value| all ^ value));
}
