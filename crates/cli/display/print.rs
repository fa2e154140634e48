//! Screens and letters, for people and as JSON.

use std::io::{self, IsTerminal, Write};

use clap::ValueEnum;
use gridworks_display::{Letters, Screen, Step};
use serde::{Serialize, Serializer};

use crate::failure::{note, warn};

/// How many places a message lists.
const MAX_LISTED: usize = 8;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Style {
    /// `#` and `.`
    Ascii,
    /// Solid blocks
    Blocks,
}

impl Style {
    pub fn for_stdout() -> Self {
        if io::stdout().is_terminal() { Self::Blocks } else { Self::Ascii }
    }

    /// Dark is never a space, so that a picture keeps its size when it is copied.
    pub fn symbol(self, lit: bool) -> char {
        match (self, lit) {
            (Self::Ascii, true) => '#',
            (Self::Ascii, false) => '.',
            (Self::Blocks, true) => '█',
            (Self::Blocks, false) => '·',
        }
    }

    fn rows(self, screen: &Screen) -> impl Iterator<Item = String> {
        screen.pixels().rows().map(move |row| row.map(|lit| self.symbol(lit)).collect())
    }

    pub fn draw(self, out: &mut impl Write, screen: &Screen) -> io::Result<()> {
        self.rows(screen).try_for_each(|row| writeln!(out, "{row}"))
    }
}

/// A screen as a JSON list of strings, written a row at a time.
pub struct Rows<'a>(pub &'a Screen);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(Style::Ascii.rows(self.0))
    }
}

#[derive(Serialize)]
pub struct StepJson {
    step: u64,
    line: u64,
    instruction: String,
}

impl StepJson {
    pub fn new(number: u64, step: Step) -> Self {
        Self { step: number, line: step.line, instruction: step.instruction.to_string() }
    }
}

#[derive(Serialize)]
pub struct ScreenJson<'a> {
    #[serde(flatten)]
    after: Option<StepJson>,
    width: usize,
    height: usize,
    lit: usize,
    letters: Option<String>,
    rows: Rows<'a>,
}

impl<'a> ScreenJson<'a> {
    pub fn new(screen: &'a Screen, after: Option<StepJson>) -> Self {
        let (width, height) = (screen.size().width(), screen.size().height());
        let letters = screen.letters().map(|letters| letters.to_string());
        Self { after, width, height, lit: screen.lit(), letters, rows: Rows(screen) }
    }
}

/// Tells of glyphs that are unknown, or are not the puzzle's.
pub fn remark_on(letters: &Letters) {
    if !letters.unofficial().is_empty() {
        let unofficial = list(letters.unofficial().chars());
        note(format!("read in glyphs that are not the puzzle's own: {unofficial}"));
    }
    for nearest in letters.nearest_glyphs().take(MAX_LISTED) {
        warn(format!("`?` stands for {nearest}"));
    }
    if let Some(more @ [_, ..]) = letters.unknown_columns().get(MAX_LISTED..) {
        warn(format!("more unknown glyphs are at x={}", list(more.iter())));
    }
}

/// The first few items, with commas between them.
pub fn list(mut items: impl Iterator<Item = impl ToString>) -> String {
    let mut texts: Vec<_> = items.by_ref().take(MAX_LISTED).map(|item| item.to_string()).collect();
    texts.extend(items.next().map(|_| "…".to_owned()));
    texts.join(", ")
}
