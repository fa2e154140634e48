//! The best scores: which games count, and how they are stored.

use std::{collections::BTreeMap, str::FromStr};

use gridworks_game2048::{
    Score, Size, Tile,
    record::{Aid, History},
};
use serde::{Deserialize, Serialize, Serializer};

const VERSION: u64 = 1;

/// For each size, the best unaided score and the best aided one. As JSON, it is `best.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestScores(BTreeMap<Category, Score>);

/// What a score competes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Category {
    size: Size,
    aided: bool,
}

/// Why stored best scores cannot be read. They must then be left alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum BestScoresError {
    #[error("the file is damaged; remove it to start afresh")]
    Damaged,
    #[error("the file is from a newer gridworks")]
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    best: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    size: String,
    aided: bool,
    /// How many merges made each tile, which gives the score in every base.
    merges: BTreeMap<u64, u64>,
}

impl BestScores {
    /// Takes the scores that are better in `other`, and tells whether there were any.
    pub fn merge(&mut self, other: &Self) -> bool {
        other.0.iter().fold(false, |any, (&category, score)| self.raise(category, score) || any)
    }

    /// The score that the game competes with.
    pub(crate) fn of(&self, history: &History) -> Score {
        self.0.get(&Category::of(history)).cloned().unwrap_or_default()
    }

    /// Counts the game's score, unless any of it was earned elsewhere. Tells whether it is the best.
    pub(crate) fn offer(&mut self, history: &History) -> bool {
        let is_own =
            history.start().score().points() == 0 && history.aids().all(|aid| aid != Aid::Import);
        is_own && self.raise(Category::of(history), history.game().score())
    }

    fn raise(&mut self, category: Category, score: &Score) -> bool {
        let is_better = score.points() > self.0.get(&category).map_or(0, Score::points);
        if is_better {
            self.0.insert(category, score.clone());
        }
        is_better
    }
}

impl Category {
    fn of(history: &History) -> Self {
        Self { size: history.game().board().size(), aided: history.is_aided() }
    }
}

impl Serialize for BestScores {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entry = |(category, score): (&Category, &Score)| Entry {
            size: category.size.to_string(),
            aided: category.aided,
            merges: score.merges().map(|(tile, count)| (tile.value(), count)).collect(),
        };
        Stored { version: VERSION, best: self.0.iter().map(entry).collect() }.serialize(serializer)
    }
}

impl FromStr for BestScores {
    type Err = BestScoresError;

    fn from_str(text: &str) -> Result<Self, BestScoresError> {
        use BestScoresError::{Damaged, Newer};
        let json: serde_json::Value = text.parse().map_err(|_| Damaged)?;
        if json["version"].as_u64() > Some(VERSION) {
            return Err(Newer);
        }
        let mut scores = Self::default();
        for Entry { size, aided, merges } in Stored::deserialize(json).map_err(|_| Damaged)?.best {
            let merges =
                merges.iter().map(|(&tile, &count)| Some((Tile::from_value(tile)?, count)));
            let score = merges.collect::<Option<Score>>().ok_or(Damaged)?;
            scores.raise(Category { size: size.parse().map_err(|_| Damaged)?, aided }, &score);
        }
        Ok(scores)
    }
}
