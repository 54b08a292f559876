//! The storage of the large tables: four entries to a byte, the first in the lowest bits.

use super::TableError;

/// Allocates an empty buffer with capacity for `bytes`.
pub fn reserve(bytes: usize) -> Result<Vec<u8>, TableError> {
    let mut buffer = Vec::new();
    buffer
        .try_reserve_exact(bytes)
        .map_err(|_| TableError::OutOfMemory { megabytes: bytes.div_ceil(1_000_000) })?;
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(&mut buffer);
    Ok(buffer)
}

/// With ordinary pages, nearly every lookup also misses the TLB. If the system refuses, only speed is lost.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(buffer: &mut Vec<u8>) {
    const HUGE_PAGE: usize = 2 << 20;
    let room = buffer.spare_capacity_mut();
    if let Some(pages) = room.get_mut(room.as_ptr().align_offset(HUGE_PAGE)..) {
        // SAFETY: the range is the buffer's own, and this advice changes none of its bytes.
        unsafe { libc::madvise(pages.as_mut_ptr().cast(), pages.len(), libc::MADV_HUGEPAGE) };
    }
}

/// Prefetches an entry on x86-64. Wasm has no such instruction, and stable Rust has none for Arm.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn prefetch(bytes: &[u8], entry: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every such processor has SSE, and a prefetch may be given any address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(bytes.as_ptr().wrapping_add(entry / 4).cast());
    }
}

#[inline(always)]
pub fn get(bytes: &[u8], entry: usize) -> u8 {
    bytes[entry / 4] >> (entry % 4 * 2) & 3
}
