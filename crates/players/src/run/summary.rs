use gridworks_game2048::{Tile, batch::Ending};

const TILES: usize = Tile::MAX.exponent() as usize + 1;

/// Totals over some games. Its size does not grow with their number.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    games: u64,
    cut_short: u64,
    moves: u64,
    total_score: u128,
    total_squares: f64,
    max_score: u128,
    /// How many games had each exponent as their largest.
    largest: [u64; TILES],
}

impl Summary {
    /// Counts one more game.
    #[inline]
    pub fn add(&mut self, ending: &Ending) {
        self.games += 1;
        self.cut_short += u64::from(!ending.over);
        self.moves += ending.moves;
        self.total_score += ending.score;
        // Converting all 128 bits is a call, and as slow as several moves of a random game.
        let score = i64::try_from(ending.score).map_or_else(|_| wide(ending.score), |it| it as f64);
        self.total_squares += score * score;
        self.max_score = self.max_score.max(ending.score);
        if let Some(tile) = ending.largest_tile {
            self.largest[usize::from(tile.exponent())] += 1;
        }
    }

    /// Counts all the games of another summary.
    pub(super) fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.cut_short += other.cut_short;
        self.moves += other.moves;
        self.total_score += other.total_score;
        self.total_squares += other.total_squares;
        self.max_score = self.max_score.max(other.max_score);
        self.largest.iter_mut().zip(other.largest).for_each(|(count, more)| *count += more);
    }

    /// How many games there were.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// How many of them were stopped before they were over.
    pub fn cut_short(&self) -> u64 {
        self.cut_short
    }

    /// The moves of all the games.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The mean score, or 0 if there was no game.
    pub fn mean_score(&self) -> f64 {
        self.total_score as f64 / self.games.max(1) as f64
    }

    /// The standard error of the mean score, given two games or more.
    pub fn standard_error(&self) -> Option<f64> {
        let games = self.games as f64;
        let spread = (self.total_squares / games - self.mean_score().powi(2)).max(0.0);
        (self.games > 1).then(|| (spread / (games - 1.0)).sqrt())
    }

    /// The highest score.
    pub fn max_score(&self) -> u128 {
        self.max_score
    }

    /// Each tile that was some game's largest, smallest first, with the number of those games.
    pub fn largest_tiles(&self) -> impl Iterator<Item = (Tile, u64)> {
        let counts = (0..).zip(self.largest).filter(|&(_, games)| games > 0);
        counts.filter_map(|(exponent, games)| Some((Tile::from_exponent(exponent)?, games)))
    }

    /// The share of the games whose largest tile was at least `tile`.
    pub fn reached(&self, tile: Tile) -> f64 {
        let games: u64 = self.largest[usize::from(tile.exponent())..].iter().sum();
        games as f64 / self.games.max(1) as f64
    }
}

#[cold]
#[inline(never)]
fn wide(score: u128) -> f64 {
    score as f64
}

impl Default for Summary {
    fn default() -> Self {
        Self {
            games: 0,
            cut_short: 0,
            moves: 0,
            total_score: 0,
            total_squares: 0.0,
            max_score: 0,
            largest: [0; TILES],
        }
    }
}
