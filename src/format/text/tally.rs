//! Counting values, for the guesses that go by what most lines do.

use std::collections::BTreeMap;

/// The value with the most weight, and that weight. Of equals, the least value wins.
pub fn commonest(weighted: impl Iterator<Item = (usize, usize)>) -> (usize, usize) {
    let mut weights = BTreeMap::new();
    for (value, weight) in weighted {
        *weights.entry(value).or_insert(0) += weight;
    }
    weights.into_iter().rev().max_by_key(|&(_, weight)| weight).unwrap_or_default()
}

/// Whether at least `count` of the items differ. It takes up to `count` comparisons an item.
pub fn has_distinct<T: PartialEq>(items: impl Iterator<Item = T>, count: usize) -> bool {
    let mut distinct = Vec::new();
    for item in items {
        if distinct.len() == count {
            break;
        } else if !distinct.contains(&item) {
            distinct.push(item);
        }
    }
    distinct.len() == count
}
