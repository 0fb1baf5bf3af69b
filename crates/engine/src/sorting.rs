//! Sorting in little code.

use std::cmp::Ordering;

/// Each kind of item and key gets its own copy of the standard sorts, which came to a tenth of the SDK's WebAssembly.
/// Sorting by cached keys of one type shares a single copy.
pub trait SortByNumber<T> {
    /// Sorts by rising number. Items with the same number keep their order.
    fn sort_by_number(&mut self, number: impl FnMut(&T) -> usize);
}

/// The indexes of the items in the items' order, for those that have no number. All types share one copy of the sort.
pub fn order_of<T: Ord>(items: &[T]) -> Vec<usize> {
    fn sorted(count: usize, compare: &dyn Fn(&usize, &usize) -> Ordering) -> Vec<usize> {
        let mut indexes: Vec<usize> = (0..count).collect();
        indexes.sort_unstable_by(compare);
        indexes
    }
    sorted(items.len(), &|&one, &other| items[one].cmp(&items[other]).then(one.cmp(&other)))
}

impl<T> SortByNumber<T> for [T] {
    fn sort_by_number(&mut self, number: impl FnMut(&T) -> usize) {
        self.sort_by_cached_key(number);
    }
}
