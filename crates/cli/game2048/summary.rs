//! The summary of a run of games, for people and as JSON.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    time::Duration,
};

use gridworks_game2048::Tile;
use gridworks_players::{PlayerKind, Summary};
use indicatif::HumanCount;
use serde::Serialize;

use crate::output::json_line;

const BAR_WIDTH: f64 = 30.0;
/// The end of a bar, by how many eighths of a character it fills.
const BAR_TIPS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
/// A smaller percentage would print as 0.00.
const LEAST_PERCENT: f64 = 0.005;
/// A 95% confidence interval reaches this many standard errors from the mean.
const Z_SCORE_95: f64 = 1.96;

pub struct Report {
    pub seed: u64,
    pub player: PlayerKind,
    pub first: u64,
    pub summary: Summary,
    pub time: Duration,
}

#[derive(Serialize)]
struct Json {
    seed: u64,
    games: u64,
    moves: u64,
    seconds: f64,
    mean_score: f64,
    max_score: u128,
    reached: BTreeMap<u64, f64>,
    player: &'static str,
    first: u64,
    standard_error: Option<f64>,
    cut_short: u64,
}

impl Report {
    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let summary = &self.summary;
        let top = summary.largest_tiles().map(|(tile, _)| tile).fold(Tile::WINNING, Tile::max);
        let tiles = (1..=top.exponent()).filter_map(Tile::from_exponent);
        let json = Json {
            seed: self.seed,
            games: summary.games(),
            moves: summary.moves(),
            seconds: self.time.as_secs_f64(),
            mean_score: summary.mean_score(),
            max_score: summary.max_score(),
            reached: tiles.map(|tile| (tile.value(), summary.reached(tile))).collect(),
            player: self.player.name(),
            first: self.first,
            standard_error: summary.standard_error(),
            cut_short: summary.cut_short(),
        };
        json_line(out, &json)
    }

    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let summary = &self.summary;
        writeln!(out, "player: {}\nseed: {}", self.player, self.seed)?;
        write!(out, "games: {}", HumanCount(summary.games()))?;
        if self.first > 0 {
            write!(out, ", from number {}", self.first)?;
        }
        if summary.cut_short() > 0 {
            write!(out, " ({} cut short)", HumanCount(summary.cut_short()))?;
        }
        writeln!(out)?;
        if let Some(error) = summary.standard_error() {
            let (mean, margin) = (summary.mean_score(), Z_SCORE_95 * error);
            writeln!(out, "mean score: {mean:.1} ± {margin:.1} (95% confidence)")?;
            writeln!(out, "best score: {}", summary.max_score())?;
            self.print_chart(out)?;
        } else if let Some((tile, _)) = summary.largest_tiles().next() {
            writeln!(out, "score: {}\nlargest tile: {tile}", summary.max_score())?;
        }
        let seconds = self.time.as_secs_f64();
        let rate = HumanCount((summary.moves() as f64 / seconds) as u64);
        writeln!(out, "moves: {} in {seconds:.2} s, {rate} a second", HumanCount(summary.moves()))
    }

    fn print_chart(&self, out: &mut impl Write) -> io::Result<()> {
        let summary = &self.summary;
        let tallest = summary.largest_tiles().map(|(_, games)| games).max().unwrap_or(1) as f64;
        let width = summary.largest_tiles().last().map_or(0, |(tile, _)| tile.to_string().len());
        writeln!(out, "largest tile:")?;
        for (tile, games) in summary.largest_tiles() {
            let percent = 100.0 * games as f64 / summary.games() as f64;
            let eighths = (8.0 * BAR_WIDTH * games as f64 / tallest).ceil() as usize;
            let tip = BAR_TIPS[eighths % 8];
            let share =
                if percent < LEAST_PERCENT { "<0.01".to_owned() } else { format!("{percent:.2}") };
            writeln!(out, "  {tile:>width$} {share:>6}% {}{tip}", "█".repeat(eighths / 8))?;
        }
        Ok(())
    }
}
