//! Starting the worker threads: as many as were asked for, or as many as the system allows.

use std::sync::mpsc::{self, Sender};
use std::thread;

use rayon::{ThreadBuilder, ThreadPoolBuilder};

/// Searches and hooks recurse. Only the part of a stack that is used takes memory.
const STACK_BYTES: usize = 64 << 20;

/// The address space that the stacks must leave for everything else, where that is limited (`ulimit -v`).
const HEAP_BYTES: usize = 1 << 30;

/// The stack for the thread that runs scripts. Rhai frees and copies a chain of closures recursively, with several
/// bytes of stack for each byte of the chain, so this is several times what a script may take, if there is room.
pub fn main_stack_bytes() -> usize {
    const AMPLE: usize = 1536 << 20;
    const LEAST: usize = 256 << 20;
    if reserve(AMPLE + 2 * HEAP_BYTES).is_some() { AMPLE } else { LEAST }
}

/// Holds that much address space, without using any memory.
fn reserve(bytes: usize) -> Option<Vec<u8>> {
    let mut reserved = Vec::new();
    reserved.try_reserve_exact(bytes).ok().map(|()| std::hint::black_box(reserved))
}

/// Sets up rayon's global pool. rayon gives up for good if one thread fails to start, so they are started first,
/// and it is told how many there are.
pub fn start_pool(asked: Option<usize>) {
    let from_environment =
        || std::env::var("RAYON_NUM_THREADS").ok()?.parse().ok().filter(|&count| count > 0);
    let wanted = asked
        .or_else(from_environment)
        .unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
    let heap = reserve(HEAP_BYTES);
    let wanted = if heap.is_some() { wanted } else { 1 };
    let workers: Vec<_> = (0..wanted).map_while(|_| start_worker()).collect();
    drop(heap);

    let pool = ThreadPoolBuilder::new().num_threads(workers.len().max(1));
    // This fails only in a program that has a pool already, which then serves.
    let _ = if workers.is_empty() {
        pool.use_current_thread().build_global()
    } else {
        let hand_over = |job: ThreadBuilder| {
            workers[job.index()].send(job).map_err(|_| std::io::ErrorKind::BrokenPipe.into())
        };
        pool.spawn_handler(hand_over).build_global()
    };
}

/// A thread that waits to be made one of rayon's.
fn start_worker() -> Option<Sender<ThreadBuilder>> {
    let (sender, receiver) = mpsc::channel::<ThreadBuilder>();
    let work = move || receiver.recv().map(ThreadBuilder::run);
    thread::Builder::new().stack_size(STACK_BYTES).spawn(work).ok().map(|_| sender)
}
