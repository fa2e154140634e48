//! Does numbered jobs on several threads, and hands their results back in order.

use std::{
    collections::BTreeMap,
    io,
    ops::ControlFlow,
    panic::{self, AssertUnwindSafe},
    sync::{
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

/// Runs `job` on `0..jobs`, until `take` breaks. Each job gets a flag, which is set when its
/// result is no longer wanted.
pub(crate) fn in_order<T: Send>(
    jobs: u64,
    threads: usize,
    job: impl Fn(u64, &AtomicBool) -> T + Sync,
    mut take: impl FnMut(T) -> ControlFlow<()>,
) -> io::Result<()> {
    let (next_job, unwanted) = (AtomicU64::new(0), AtomicBool::new(false));
    thread::scope(|scope| {
        // The channel is bounded, so a slow `take` slows the workers instead of filling memory.
        let (sender, receiver) = mpsc::sync_channel(2 * threads);
        for worker in 0..jobs.min(threads as u64) {
            let (sender, job, next_job, unwanted) = (sender.clone(), &job, &next_job, &unwanted);
            let started = thread::Builder::new().spawn_scoped(scope, move || {
                loop {
                    let number = next_job.fetch_add(1, Relaxed);
                    // A panic is handed on, or the results after it would wait for ever.
                    let result = || panic::catch_unwind(AssertUnwindSafe(|| job(number, unwanted)));
                    if number >= jobs || sender.send((number, result())).is_err() {
                        return;
                    }
                }
            });
            // Fewer threads give the same results, so only having none is a failure.
            match started {
                Err(error) if worker == 0 => return Err(error),
                Err(_) => break,
                Ok(_) => {}
            }
        }
        drop(sender);
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (number, result) in receiver {
            let result = result.unwrap_or_else(|payload| {
                unwanted.store(true, Relaxed);
                panic::resume_unwind(payload)
            });
            early.insert(number, result);
            while let Some(result) = early.remove(&due) {
                due += 1;
                if take(result).is_break() {
                    unwanted.store(true, Relaxed);
                    return Ok(());
                }
            }
        }
        Ok(())
    })
}

/// Maps `items` on all cores. `progress` gets the share that is done, and stops the work by breaking.
pub(crate) fn map_in_parallel<T: Sync, U: Send>(
    items: &[T],
    map: impl Fn(&T) -> U + Sync,
    mut progress: impl FnMut(f64) -> ControlFlow<()>,
) -> ControlFlow<(), Vec<U>> {
    let (mut results, mut flow) = (Vec::new(), ControlFlow::Continue(()));
    let mut take = |result: U| {
        results.push(result);
        flow = progress(results.len() as f64 / items.len() as f64);
        flow
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let job = |number: u64, _: &AtomicBool| map(&items[number as usize]);
    if in_order(items.len() as u64, threads, job, &mut take).is_err() {
        // No thread would start, so this one does the work.
        items.iter().map(&map).try_for_each(take)?;
    }
    flow.map_continue(|()| results)
}
