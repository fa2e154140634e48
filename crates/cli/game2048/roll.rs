//! Which of the numbered cases have been answered, and which are missing.

use std::collections::{BTreeMap, BTreeSet};

use gridworks_game2048::Size;

/// How many runs of missing cases are named.
const MAX_NAMED: usize = 5;

/// One run of `2048 cases`: its seed, its size and its total.
type Set = (Option<u64>, Size, u64);

#[derive(Default)]
pub struct Roll(BTreeMap<Set, BTreeSet<u64>>);

impl Roll {
    pub fn mark(&mut self, set: Set, case: u64) {
        self.0.entry(set).or_default().insert(case);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A sentence that names the cases with no answer, if there are any.
    pub fn missing(&self) -> Option<String> {
        self.0.iter().find_map(|(&(_, _, total), answered)| {
            let answered = || answered.iter().copied().filter(|case| (1..=total).contains(case));
            let firsts = [0].into_iter().chain(answered()).map(|case| case.saturating_add(1));
            let lasts = answered().map(|case| case - 1).chain([total]);
            let runs = firsts.zip(lasts).filter(|(first, last)| first <= last);
            let name = |(first, last)| {
                if first == last { format!("{first}") } else { format!("{first} to {last}") }
            };
            let mut names: Vec<String> = runs.take(MAX_NAMED + 1).map(name).collect();
            if let Some(more) = names.get_mut(MAX_NAMED) {
                "and more".clone_into(more);
            }
            let count = total - answered().count() as u64;
            let verb = if count == 1 { "is" } else { "are" };
            (count > 0)
                .then(|| format!("{count} of {total} cases {verb} missing: {}", names.join(", ")))
        })
    }
}
