//! Sorting by a score.

/// Sorts with the highest score first. It sorts integer keys, so that the wasm holds one copy of the sort for all
/// types.
pub fn sort_by_score<T: Clone>(items: &mut Vec<T>, score: impl Fn(&T) -> f32) {
    let key = |(at, item): (u64, &T)| {
        // A float's bits increase with its magnitude, so inverting those of positive scores gives descending order.
        let bits = score(item).to_bits();
        u64::from(if bits >> 31 == 0 { !bits ^ 1 << 31 } else { bits }) << 32 | at
    };
    let mut keys: Vec<u64> = (0..).zip(items.iter()).map(key).collect();
    keys.sort_unstable();
    *items = keys.into_iter().map(|key| items[key as u32 as usize].clone()).collect();
}
