//! The same services, from the functions that `tablet/page/worker.js` lends.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::io;
use std::ops::{Add, Sub};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

mod lent {
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        /// In milliseconds.
        pub safe fn now() -> f64;
        pub safe fn random() -> u32;
        pub safe fn listen();
    }
}

/// The time since the Worker started. The standard library's `Instant` panics here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instant(Duration);

impl Instant {
    pub fn now() -> Instant {
        Instant(Duration::from_micros((lent::now() * 1000.0) as u64))
    }

    pub fn elapsed(&self) -> Duration {
        Instant::now() - *self
    }

    pub fn checked_add(&self, duration: Duration) -> Option<Instant> {
        self.0.checked_add(duration).map(Instant)
    }

    pub fn saturating_duration_since(&self, earlier: Instant) -> Duration {
        *self - earlier
    }
}

impl Add<Duration> for Instant {
    type Output = Instant;

    fn add(self, duration: Duration) -> Instant {
        Instant(self.0.saturating_add(duration))
    }
}

impl Sub for Instant {
    type Output = Duration;

    fn sub(self, earlier: Instant) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

/// A Worker has no way to block without shared memory, so this spins.
pub fn sleep(duration: Duration) {
    let end = Instant::now() + duration;
    while Instant::now() < end {}
}

/// There is one folder, and every path starts from it.
pub fn absolute(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    Ok(path.as_ref().to_owned())
}

pub fn entropy() -> u64 {
    u64::from(lent::random()) << 32 | u64::from(lent::random())
}

/// A Worker gets no message while it computes, so now and then it must go and see whether the user wants it to stop.
pub fn listen() {
    /// In milliseconds. Seeing takes about one.
    const PERIOD: f64 = 80.0;
    thread_local!(static NEXT: Cell<f64> = const { Cell::new(0.0) });
    if lent::now() >= NEXT.get() {
        lent::listen();
        NEXT.set(lent::now() + PERIOD);
    }
}

/// The bytes that are allocated. The size of the module's memory would not do, as it never shrinks.
pub fn memory_in_use() -> Option<usize> {
    Some(ALLOCATOR.0.load(Relaxed))
}

#[global_allocator]
static ALLOCATOR: Counting = Counting(AtomicUsize::new(0));

struct Counting(AtomicUsize);

impl Counting {
    /// Counts `block` as `size` bytes that replace `freed` others, unless its allocation failed.
    fn count(&self, block: *mut u8, size: usize, freed: usize) -> *mut u8 {
        if !block.is_null() {
            self.0.fetch_add(size.wrapping_sub(freed), Relaxed);
        }
        block
    }
}

// SAFETY: each call goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.count(unsafe { System.alloc(layout) }, layout.size(), 0)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        self.count(unsafe { System.alloc_zeroed(layout) }, layout.size(), 0)
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        self.count(unsafe { System.realloc(block, layout, size) }, size, layout.size())
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        self.0.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(block, layout) }
    }
}
