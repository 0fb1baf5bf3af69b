//! The search that subsets and fish share: n things that have only n options between them.

/// Visits each choice of `count` of the `options` that together have exactly `count` bits, as a
/// mask of the chosen indices and the union of their bits. Options with under two bits are singles
/// or settled, and take no part.
pub fn find<T>(options: &[u16], count: usize, mut visit: impl FnMut(u16, u16) -> Option<T>) -> Option<T> {
    let usable = |&(_, bits): &(usize, &u16)| (2..=count as u32).contains(&bits.count_ones());
    let available = options.iter().enumerate().filter(usable).fold(0, |mask, (index, _)| mask | 1 << index);
    Search { options, count: count as u32 }.extend(available, 0, 0, &mut visit)
}

struct Search<'a> {
    options: &'a [u16],
    count: u32,
}

impl Search<'_> {
    fn extend<T>(
        &self,
        mut available: u16,
        chosen: u16,
        union: u16,
        visit: &mut impl FnMut(u16, u16) -> Option<T>,
    ) -> Option<T> {
        let missing = self.count - chosen.count_ones();
        if missing == 0 {
            return if union.count_ones() == self.count { visit(chosen, union) } else { None };
        }
        while available.count_ones() >= missing {
            let index = available.trailing_zeros();
            available &= available - 1;
            let wider = union | self.options[index as usize];
            if wider.count_ones() <= self.count
                && let Some(found) = self.extend(available, chosen | 1 << index, wider, visit)
            {
                return Some(found);
            }
        }
        None
    }
}
