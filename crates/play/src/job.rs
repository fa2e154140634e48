//! Slow work that a session hands out, and what comes back. Both can travel as JSON.

use gridworks_game2048::{Direction, record::History};
use gridworks_players::PlayerKind;
use serde::{Deserialize, Serialize};

use crate::{Chances, Hint, Plan, Review};

/// A question about a game, for a [`Thinker`](crate::Thinker).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub(crate) id: u64,
    pub(crate) task: Task,
    #[serde(with = "as_record")]
    pub(crate) history: Box<History>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Task {
    /// A player's move. `game` tells one game of a session from the next.
    Advise {
        #[serde(with = "by_name")]
        player: PlayerKind,
        game: u64,
    },
    /// The chances, with the default hint or with a remark on the move that another player `advised`.
    Evaluate {
        advised: Option<Direction>,
    },
    Review,
}

/// Each lane does one job at a time, and none waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Lane {
    /// A player's moves.
    Player,
    /// The chances on one board.
    Chances,
    /// A review.
    Review,
}

/// A job's result, or news of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    pub(crate) job: u64,
    pub(crate) finding: Finding,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Finding {
    /// There is no hint if every move would pass the largest tile.
    Advice {
        hint: Option<Hint>,
        plan: Option<Plan>,
    },
    Evaluation {
        hint: Option<Hint>,
        chances: Chances,
        objection: Option<String>,
    },
    Progress(f64),
    Review(Review),
    Failure(String),
}

impl Job {
    /// Names it within its session.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Where it is to be done.
    pub fn lane(&self) -> Lane {
        match self.task {
            Task::Advise { .. } => Lane::Player,
            Task::Evaluate { .. } => Lane::Chances,
            Task::Review => Lane::Review,
        }
    }
}

impl Answer {
    /// The job with this [`id`](Job::id) cannot be done. The user is told `reason`.
    pub fn failure(job: u64, reason: String) -> Self {
        Self { job, finding: Finding::Failure(reason) }
    }
}

mod as_record {
    use gridworks_game2048::record::{self, History};
    use serde::{Deserialize, Deserializer, Serializer, de, ser};

    pub(super) fn serialize<S: Serializer>(history: &History, out: S) -> Result<S::Ok, S::Error> {
        let mut text = Vec::new();
        history.write(&mut text).map_err(ser::Error::custom)?;
        out.serialize_str(&String::from_utf8_lossy(&text))
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        source: D,
    ) -> Result<Box<History>, D::Error> {
        let record = record::read(String::deserialize(source)?.as_bytes());
        Ok(Box::new(record.map_err(de::Error::custom)?.history))
    }
}

mod by_name {
    use gridworks_players::PlayerKind;
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub(super) fn serialize<S: Serializer>(player: &PlayerKind, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(player.name())
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        source: D,
    ) -> Result<PlayerKind, D::Error> {
        String::deserialize(source)?.parse().map_err(de::Error::custom)
    }
}
