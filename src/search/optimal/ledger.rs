//! The branches that this process has lately searched in vain.
//!
//! A [`Finding`](super::Finding) does not say which branch it is about, and its fields are released. So one that
//! comes without a fingerprint is believed only if a sweep here did find nothing in that very branch.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

/// More than the branches of any one length.
const REMEMBERED: usize = 4096;

static EXHAUSTED: Mutex<VecDeque<u64>> = Mutex::new(VecDeque::new());

pub fn record_exhausted(fingerprint: u64) {
    let mut exhausted = EXHAUSTED.lock().unwrap_or_else(PoisonError::into_inner);
    exhausted.truncate(REMEMBERED);
    exhausted.push_front(fingerprint);
}

pub fn was_exhausted(fingerprint: u64) -> bool {
    EXHAUSTED.lock().unwrap_or_else(PoisonError::into_inner).contains(&fingerprint)
}
