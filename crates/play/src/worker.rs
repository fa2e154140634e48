//! A thread for slow work, such as a search, so that no key waits for it.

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

/// Tells the front end that a worker has an answer.
pub(crate) type Wake = Arc<dyn Fn() + Send + Sync>;

/// Answers one question at a time. Only the latest question counts: earlier ones are skipped, and
/// their answers are dropped. Dropping the worker ends its thread.
pub(crate) struct Worker<Question, Answer> {
    questions: Sender<(Question, Reply<Answer>)>,
    answers: Option<Receiver<thread::Result<Answer>>>,
}

/// Where the answers to one question go.
pub(crate) struct Reply<Answer> {
    answers: Sender<thread::Result<Answer>>,
    wake: Wake,
}

impl<Question: Send + 'static, Answer: Send + 'static> Worker<Question, Answer> {
    pub(crate) fn spawn(
        name: &str,
        mut work: impl FnMut(Question, &Reply<Answer>) + Send + 'static,
    ) -> io::Result<Self> {
        let (questions, inbox) = mpsc::channel();
        thread::Builder::new().name(name.to_owned()).spawn(move || {
            while let Ok(first) = inbox.recv() {
                let (question, reply) = inbox.try_iter().last().unwrap_or(first);
                let outcome = panic::catch_unwind(AssertUnwindSafe(|| work(question, &reply)));
                if let Err(payload) = outcome {
                    _ = reply.deliver(Err(payload));
                }
            }
        })?;
        Ok(Self { questions, answers: None })
    }

    /// Asks a question, in place of any before it.
    pub(crate) fn ask(&mut self, question: Question, wake: Wake) {
        let (sender, receiver) = mpsc::channel();
        self.answers = Some(receiver);
        // The thread ends only if `wake` panicked, and then nobody is listening.
        let _ = self.questions.send((question, Reply { answers: sender, wake }));
    }

    /// Withdraws the question.
    pub(crate) fn cancel(&mut self) {
        self.answers = None;
    }

    /// The newest answer that has come since the last call. A panic in the work goes on from here.
    pub(crate) fn take_answer(&self) -> Option<Answer> {
        let answer = self.answers.as_ref()?.try_iter().last()?;
        Some(answer.unwrap_or_else(|payload| panic::resume_unwind(payload)))
    }
}

impl<Answer> Reply<Answer> {
    /// Breaks if the question has been withdrawn, so that the work can stop.
    pub(crate) fn send(&self, answer: Answer) -> ControlFlow<()> {
        self.deliver(Ok(answer))
    }

    fn deliver(&self, answer: thread::Result<Answer>) -> ControlFlow<()> {
        if self.answers.send(answer).is_err() {
            return ControlFlow::Break(());
        }
        (self.wake)();
        ControlFlow::Continue(())
    }
}
