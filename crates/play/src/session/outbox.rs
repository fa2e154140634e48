//! The requests that the host has not taken yet, and the jobs whose answers are still wanted.

use std::collections::VecDeque;

use gridworks_game2048::record::History;

use crate::{
    Answer, Job, Lane, Request,
    job::{Finding, Task},
};

#[derive(Debug, Default)]
pub(super) struct Outbox {
    requests: VecDeque<Request>,
    jobs_made: u64,
    /// At most one job in each lane.
    wanted: Vec<(Lane, u64)>,
}

impl Outbox {
    pub(super) fn push(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    pub(super) fn pop(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    pub(super) fn ask(&mut self, task: Task, history: History) {
        self.jobs_made += 1;
        let job = Job { id: self.jobs_made, task, history: Box::new(history) };
        self.forget(job.lane());
        self.wanted.push((job.lane(), job.id));
        self.push(Request::Think(job));
    }

    pub(super) fn forget(&mut self, lane: Lane) {
        if let Some(index) = self.wanted.iter().position(|&(busy, _)| busy == lane) {
            self.wanted.remove(index);
            self.push(Request::Forget(lane));
        }
    }

    /// The lane that awaits this answer, if any does. Only progress leaves its job open.
    pub(super) fn accept(&mut self, answer: &Answer) -> Option<Lane> {
        let index = self.wanted.iter().position(|&(_, job)| job == answer.job)?;
        Some(match answer.finding {
            Finding::Progress(_) => self.wanted[index].0,
            _ => self.wanted.remove(index).0,
        })
    }
}
