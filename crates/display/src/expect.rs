//! Comparing a run with the pictures that another solver printed.

use std::sync::Arc;

use gridworks_grid::{Point, Size};

use crate::{PictureError, Screen, Step, picture::parse_series};

/// Follows a run, and finds where another solver's pictures first differ from it.
///
/// The pictures are the final screen alone, or one for each instruction. Captions between them, a
/// dark screen before them and the last one repeated are all allowed.
/// ```
/// use gridworks_display::{Comparison, Screen, Size, Steps, Verdict};
///
/// let (program, theirs) = ("rect 1x1\nrotate row y=0 by 1", "step 1\n#..\nstep 2\n..#");
/// let mut screen = Screen::new(Size::new(3, 1)?)?;
/// let mut comparison = Comparison::new(theirs, screen.size(), 2)?;
/// for step in Steps::new(program.as_bytes()) {
///     let step = step?;
///     screen.apply(step.instruction)?;
///     comparison.record(step, &screen);
/// }
/// assert!(matches!(comparison.verdict(), Verdict::Differs(at) if at.step.line == 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Comparison {
    steps: u64,
    recorded: u64,
    /// The ways to pair pictures with steps, the likeliest first.
    pairings: Vec<Pairing>,
}

#[derive(Debug)]
struct Pairing {
    pictures: Arc<[Screen]>,
    /// How many pictures come before the first step's.
    skipped: usize,
    /// The number of the step where this pairing failed, and how.
    failure: Option<(u64, Verdict)>,
}

/// How a [`Comparison`] came out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every picture is right.
    Agrees {
        /// How many there are.
        pictures: usize,
    },
    /// A picture is wrong.
    Differs(Mismatch),
    /// The pictures are right, but they stop before the program does.
    TooFew {
        /// The first step that has no picture.
        missing: Step,
    },
    /// The pictures are right, but different ones follow the last instruction's.
    TooMany {
        /// How many there are.
        pictures: usize,
    },
}

/// The first wrong picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// The instruction after which the screens differ.
    pub step: Step,
    /// Its number among the instructions, from 1.
    pub number: u64,
    /// Whether only the final screen was given, so that the fault may lie in any step.
    pub is_final_only: bool,
    /// The screen after that instruction.
    pub screen: Screen,
    /// The picture that was given for it.
    pub picture: Screen,
}

impl Mismatch {
    /// The pixels that differ, row by row.
    pub fn differences(&self) -> impl Iterator<Item = Point> {
        let cells = self.screen.pixels.cells();
        cells.filter(|&(at, lit)| self.picture.pixels.get(at) != Some(lit)).map(|(at, _)| at)
    }
}

impl Comparison {
    /// The most rows that the pictures may have in all.
    pub const MAX_ROWS: usize = 1 << 20;
    /// The most pixels that the pictures may have in all.
    pub const MAX_PIXELS: usize = 1 << 29;

    /// Parses the `pictures` for a program of so many `steps` on a screen of this `size`.
    ///
    /// # Errors
    /// If there is no picture, a row has a mistake in it, a picture has another size, or they are
    /// past a limit.
    pub fn new(pictures: &str, size: Size, steps: u64) -> Result<Self, PictureError> {
        let mut pairings = Vec::new();
        for pictures in parse_series(pictures, size)?.into_iter().map(Arc::<[_]>::from) {
            let skips: &[usize] = match &*pictures {
                [first, _, ..] if first.lit() == 0 && pictures.len() as u64 == steps => &[0, 1],
                [first, _, ..] if first.lit() == 0 => &[1, 0],
                _ => &[0],
            };
            let pairing = |&skipped| Pairing { pictures: pictures.clone(), skipped, failure: None };
            pairings.extend(skips.iter().map(pairing));
        }
        Ok(Self { steps, recorded: 0, pairings })
    }

    /// Takes the `screen` after the next `step`.
    pub fn record(&mut self, step: Step, screen: &Screen) {
        let done = usize::try_from(self.recorded).unwrap_or(usize::MAX);
        self.recorded += 1;
        let (number, is_last) = (self.recorded, self.recorded == self.steps);
        for pairing in self.pairings.iter_mut().filter(|pairing| pairing.failure.is_none()) {
            let is_final_only = pairing.pictures.len() == 1 && self.steps > 1;
            if is_final_only && !is_last {
                continue;
            }
            let index = if is_final_only { 0 } else { done.saturating_add(pairing.skipped) };
            let verdict = match pairing.pictures.get(index..).unwrap_or_default() {
                [] => Verdict::TooFew { missing: step },
                [picture, ..] if picture != screen => {
                    let (screen, picture) = (screen.clone(), picture.clone());
                    Verdict::Differs(Mismatch { step, number, is_final_only, screen, picture })
                }
                [_, after @ ..] if is_last && after.iter().any(|picture| picture != screen) => {
                    Verdict::TooMany { pictures: pairing.pictures.len() }
                }
                _ => continue,
            };
            pairing.failure = Some((number, verdict));
        }
    }

    /// The outcome for the steps recorded so far, by the pairing that held longest.
    pub fn verdict(&self) -> Verdict {
        let lasted = |pairing: &&Pairing| pairing.failure.as_ref().map_or(u64::MAX, |&(at, _)| at);
        // Of equals the last is kept, and backwards that is the likeliest.
        match self.pairings.iter().rev().max_by_key(lasted) {
            Some(Pairing { failure: Some((_, verdict)), .. }) => verdict.clone(),
            best => Verdict::Agrees { pictures: best.map_or(0, |best| best.pictures.len()) },
        }
    }
}
