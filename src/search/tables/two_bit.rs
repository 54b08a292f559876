//! The storage of the large tables: four entries to a byte, the first in the lowest bits.

use super::TableError;

/// An empty buffer with room for `bytes`, or the device's refusal.
pub fn reserve(bytes: usize) -> Result<Vec<u8>, TableError> {
    let mut buffer = Vec::new();
    buffer
        .try_reserve_exact(bytes)
        .map_err(|_| TableError::OutOfMemory { megabytes: bytes.div_ceil(1_000_000) })?;
    Ok(buffer)
}

#[inline(always)]
pub fn get(bytes: &[u8], entry: usize) -> u8 {
    bytes[entry / 4] >> (entry % 4 * 2) & 3
}

/// How many entries hold 0, 1, 2 and 3.
#[cfg(test)]
pub fn histogram(bytes: &[u8]) -> [u64; 4] {
    let mut by_byte = [0; 256];
    bytes.iter().for_each(|&byte| by_byte[usize::from(byte)] += 1);
    let mut counts = [0; 4];
    for (byte, entry) in (0..=255).flat_map(|byte| (0..4).map(move |entry| (byte, entry))) {
        counts[usize::from(get(&[byte], entry))] += by_byte[usize::from(byte)];
    }
    counts
}
