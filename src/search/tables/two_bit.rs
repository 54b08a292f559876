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
