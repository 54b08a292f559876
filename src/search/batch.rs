//! Both searches spend their time waiting for tables, and wasm cannot prefetch. So they take a batch of nodes
//! through one short loop after another, in which the cache misses overlap.

/// Moves the items that pass `test` to the front, and gives them. It does not branch on the answers.
#[inline(always)]
pub fn keep<T: Copy>(items: &mut [T], test: impl Fn(&T) -> bool) -> &mut [T] {
    let mut kept = 0;
    for at in 0..items.len() {
        let passes = test(&items[at]);
        items[kept] = items[at];
        kept += usize::from(passes);
    }
    &mut items[..kept]
}
