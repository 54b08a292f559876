//! Filters a batch of nodes.
//!
//! Both searches spend most of their time on cache misses, and wasm cannot prefetch. So they pass a batch of nodes
//! through several short loops, in which the misses overlap.

/// Moves the items that pass `test` to the front, and returns them. The loop is branch-free.
#[inline(always)]
pub fn retain<T: Copy>(items: &mut [T], test: impl Fn(&T) -> bool) -> &mut [T] {
    let mut kept = 0;
    for at in 0..items.len() {
        let passes = test(&items[at]);
        items[kept] = items[at];
        kept += usize::from(passes);
    }
    &mut items[..kept]
}
