//! Long work, which Ctrl-C must be able to stop.
//!
//! Python acts on a signal only when its main thread asks. So the work goes to another thread, and
//! the caller's thread waits for it and keeps asking.

use std::{
    ops::ControlFlow,
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use pyo3::prelude::*;

const WAIT_BETWEEN_CHECKS: Duration = Duration::from_millis(50);
/// Work on fewer cells or pixels than this, over all its steps, is done within milliseconds.
const MIN_LONG_WORK: usize = 1 << 22;

/// What the work shares with the thread that waits for it.
#[derive(Clone, Default)]
pub struct Task {
    /// Set once nobody waits. Work that never looks at it runs on to its end, unseen.
    pub stop: Arc<AtomicBool>,
    done: Arc<AtomicU64>,
}

impl Task {
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    /// Tells how much is done, and breaks if nobody waits.
    pub fn report(&self, done: u64) -> ControlFlow<()> {
        self.done.store(done, Relaxed);
        if self.is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Does `work` on another thread. Meanwhile `progress` is called with what the work last reported.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    progress: Option<&Bound<'_, PyAny>>,
    work: impl FnOnce(&Task) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    let (task, (sender, mut receiver)) = (Task::default(), mpsc::channel());
    let shared = task.clone();
    let worker = thread::Builder::new().spawn(move || _ = sender.send(work(&shared)))?;
    loop {
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(WAIT_BETWEEN_CHECKS)) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                panic::resume_unwind(worker.join().expect_err("only a panic sends no result"));
            }
        }
        check_in(py, progress, task.done.load(Relaxed))
            .inspect_err(|_| task.stop.store(true, Relaxed))?;
    }
}

/// As [`run`], but a few `steps` on a few `cells` are not worth a thread.
pub fn run_if_long<T: Send + 'static>(
    py: Python<'_>,
    steps: usize,
    cells: usize,
    work: impl FnOnce(&Task) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    if steps.saturating_mul(cells) < MIN_LONG_WORK {
        py.detach(|| work(&Task::default()))
    } else {
        run(py, None, work)
    }
}

/// Raises what a signal or `progress` raises.
pub fn check_in(py: Python<'_>, progress: Option<&Bound<'_, PyAny>>, done: u64) -> PyResult<()> {
    py.check_signals()?;
    progress.map_or(Ok(()), |progress| progress.call1((done,)).map(drop))
}
