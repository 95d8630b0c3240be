//! Large tables that are read at random.

/// Lengthens a table with default items, if the system has the memory. Tells whether it did.
pub(super) fn lengthen<T: Default>(items: &mut Vec<T>, length: usize) -> bool {
    let reserved = items.try_reserve_exact(length.saturating_sub(items.len())).is_ok();
    if reserved {
        items.resize_with(length, T::default);
    }
    reserved
}

/// Starts to bring an item into the cache.
#[inline]
pub(super) fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch neither reads nor writes for the program.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}
