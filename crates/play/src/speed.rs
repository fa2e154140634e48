use std::{fmt, time::Duration};

/// How fast autoplay goes, if the player can think that fast. It prints as `5 moves/s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Speed {
    moves_per_second: Option<u32>,
}

impl Speed {
    /// Every speed, slowest first. The last never waits.
    pub const ALL: &[Self] = &[
        Self::of(1),
        Self::of(2),
        Self::of(5),
        Self::of(10),
        Self::of(20),
        Self::of(50),
        Self::of(200),
        Self { moves_per_second: None },
    ];

    const fn of(moves_per_second: u32) -> Self {
        Self { moves_per_second: Some(moves_per_second) }
    }

    /// The least time from one move to the next.
    pub fn interval(self) -> Duration {
        self.moves_per_second.map_or(Duration::ZERO, |moves| Duration::from_secs(1) / moves)
    }

    pub(crate) fn slower(self) -> Self {
        Self::ALL.iter().copied().rfind(|other| other.interval() > self.interval()).unwrap_or(self)
    }

    pub(crate) fn faster(self) -> Self {
        Self::ALL.iter().copied().find(|other| other.interval() < self.interval()).unwrap_or(self)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::of(5)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.moves_per_second {
            Some(1) => f.write_str("1 move/s"),
            Some(moves) => write!(f, "{moves} moves/s"),
            None => f.write_str("top speed"),
        }
    }
}
