//! A thread for one lane's jobs, so that no key waits for them.

use std::{
    io,
    ops::ControlFlow,
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use crate::{Answer, Job, Thinker};

/// Tells the front end that a worker has an answer.
pub(super) type Wake = Arc<dyn Fn() + Send + Sync>;

/// Only the latest job counts: earlier ones are skipped or stopped. Dropping it ends its thread.
pub(super) struct Worker {
    jobs: Sender<(Job, Reply)>,
    answers: Option<Receiver<thread::Result<Answer>>>,
}

/// Where the answers to one job go.
struct Reply {
    answers: Sender<thread::Result<Answer>>,
    wake: Wake,
}

impl Worker {
    pub(super) fn spawn() -> io::Result<Self> {
        let (jobs, inbox) = mpsc::channel::<(Job, Reply)>();
        thread::Builder::new().name("thinker".to_owned()).spawn(move || {
            let mut thinker = Thinker::default();
            while let Ok(first) = inbox.recv() {
                let (job, reply) = inbox.try_iter().last().unwrap_or(first);
                let work = || thinker.work(&job, |answer| reply.send(Ok(answer)));
                if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(work)) {
                    _ = reply.send(Err(payload));
                }
            }
        })?;
        Ok(Self { jobs, answers: None })
    }

    pub(super) fn start(&mut self, job: Job, wake: Wake) {
        let (sender, receiver) = mpsc::channel();
        self.answers = Some(receiver);
        // The thread ends only if `wake` panicked, and then nobody is listening.
        let _ = self.jobs.send((job, Reply { answers: sender, wake }));
    }

    pub(super) fn forget(&mut self) {
        self.answers = None;
    }

    /// The newest answer that has come since the last call. A panic in the work goes on from here.
    pub(super) fn take_answer(&self) -> Option<Answer> {
        let answer = self.answers.as_ref()?.try_iter().last()?;
        Some(answer.unwrap_or_else(|payload| panic::resume_unwind(payload)))
    }
}

impl Reply {
    /// Breaks if the job is no longer wanted, so that the work can stop.
    fn send(&self, answer: thread::Result<Answer>) -> ControlFlow<()> {
        if self.answers.send(answer).is_err() {
            return ControlFlow::Break(());
        }
        (self.wake)();
        ControlFlow::Continue(())
    }
}
