//! Comparing a run with the pictures that another solver printed.

use std::{cmp::Reverse, sync::Arc};

use gridworks_grid::{Point, Size};

use crate::{Mistake, PictureError, Screen, Step, limits, mistake::explain, picture::parse_series};

/// The most steps after a right picture that are searched for what the next one shows.
const MAX_UNSHOWN_STEPS: usize = 1 << 16;
/// On a large screen they are fewer, so that their screens hold at most this many pixels.
const MAX_UNSHOWN_PIXELS: usize = 1 << 31;

/// Follows a run, and finds where another solver's pictures first differ from it.
///
/// The pictures are the final screen alone, or the screens after all or some of the instructions,
/// in order. Captions between them, a dark screen before them and the final screen repeated are
/// all allowed.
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
#[derive(Clone, Debug)]
pub struct Comparison {
    steps: u64,
    recorded: u64,
    /// The ways to pair pictures with steps, the likeliest first.
    pairings: Vec<Pairing>,
}

/// Which steps a solver's pictures are taken to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shown {
    Final,
    Every,
    Some,
}

#[derive(Clone, Debug)]
struct Pairing {
    pictures: Arc<[Screen]>,
    shown: Shown,
    /// How many pictures come before the first step's.
    skipped: usize,
    /// How many pictures have matched a step.
    matched: usize,
    /// The last step that has matched, and its number.
    last_right: Option<(u64, Step)>,
    /// The steps since then, up to a limit.
    unshown: Vec<Step>,
    /// Known as soon as a picture is wrong, unless only some steps are shown.
    failure: Option<Verdict>,
}

/// How a [`Comparison`] came out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Every picture is right.
    Agrees {
        /// How many there are.
        pictures: usize,
    },
    /// A picture is wrong.
    Differs(Mismatch),
    /// The pictures are right and leave out no step, but they stop before the program does.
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mismatch {
    /// The instruction after which the screens differ. If only some steps were shown, it is the one
    /// where a usual mistake draws the picture, or else the one with the nearest screen.
    pub step: Step,
    /// Its number among the instructions, from 1.
    pub number: u64,
    /// Whether only the final screen was given, so that the error may lie in any step.
    pub is_final_only: bool,
    /// The screen after that instruction.
    pub screen: Screen,
    /// The picture that was given for it.
    pub picture: Screen,
    /// Whether only some steps were shown, so that the error may lie in any since `last_right`.
    pub is_partial: bool,
    /// The last instruction whose picture is right.
    pub last_right: Option<Step>,
    /// The usual mistakes that would each give just this picture.
    pub mistakes: Vec<Mistake>,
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
    pub const MAX_ROWS: usize = limits::MAX_ROWS;
    /// The most pixels that the pictures may have in all.
    pub const MAX_PIXELS: usize = limits::MAX_PIXELS;

    /// Parses the `pictures` for a program of so many `steps` on a screen of this `size`.
    ///
    /// # Errors
    /// If there is no picture, a row has a mistake in it, a picture has another size, or they are
    /// past a limit.
    pub fn new(pictures: &str, size: Size, steps: u64) -> Result<Self, PictureError> {
        let mut pairings = Vec::new();
        for pictures in parse_series(pictures, size)?.into_iter().map(Arc::<[_]>::from) {
            let opens_dark = usize::from(pictures[0].lit() == 0);
            let ways = match pictures.len() {
                1 if steps > 1 => vec![(Shown::Final, 0)],
                1 => vec![(Shown::Every, 0)],
                count => {
                    // A dark picture is the screen before the run, or that after a first rotation.
                    let skips =
                        if count as u64 == steps { [0, opens_dark] } else { [opens_dark, 0] };
                    vec![
                        (Shown::Every, skips[0]),
                        (Shown::Every, skips[1]),
                        (Shown::Some, opens_dark),
                    ]
                }
            };
            pairings.extend(ways.into_iter().map(|(shown, skipped)| Pairing {
                pictures: pictures.clone(),
                shown,
                skipped,
                matched: 0,
                last_right: None,
                unshown: Vec::new(),
                failure: None,
            }));
        }
        Ok(Self { steps, recorded: 0, pairings })
    }

    /// Takes the `screen` after the next `step`.
    pub fn record(&mut self, step: Step, screen: &Screen) {
        self.recorded += 1;
        for pairing in self.pairings.iter_mut().filter(|pairing| pairing.failure.is_none()) {
            pairing.record(self.recorded, step, screen, self.recorded == self.steps);
        }
    }

    /// The outcome for the steps recorded so far.
    pub fn verdict(&self) -> Verdict {
        let pairing = self.best();
        let pictures = pairing.pictures.len();
        match &pairing.failure {
            Some(verdict) => verdict.clone(),
            None if self.is_right(pairing) => Verdict::Agrees { pictures },
            None => pairing.mismatch(None).map_or(Verdict::TooMany { pictures }, Verdict::Differs),
        }
    }

    /// How many steps have a picture that is right.
    pub fn steps_shown(&self) -> usize {
        self.best().matched
    }

    /// The last step that has a picture that is right, and its number.
    pub fn last_shown(&self) -> Option<(u64, Step)> {
        self.best().last_right
    }

    fn is_right(&self, pairing: &Pairing) -> bool {
        let has_no_wrong_picture = self.recorded < self.steps || pairing.waiting().is_empty();
        pairing
            .failure
            .as_ref()
            .map_or(has_no_wrong_picture, |it| matches!(it, Verdict::TooFew { .. }))
    }

    /// The pairing that finds the pictures right, or else the one that matched most of them.
    fn best(&self) -> &Pairing {
        let rank = |pairing: &&Pairing| {
            let is_full_trace = pairing.pictures.len() as u64 >= self.steps;
            let suits_count = (pairing.shown == Shown::Every) == is_full_trace;
            let is_right = self.is_right(pairing);
            Reverse((is_right, is_right || suits_count, pairing.matched))
        };
        self.pairings.iter().min_by_key(rank).expect("a series has at least one reading")
    }
}

impl Pairing {
    /// The pictures that have matched no step yet.
    fn waiting(&self) -> &[Screen] {
        &self.pictures[self.skipped + self.matched..]
    }

    fn record(&mut self, number: u64, step: Step, screen: &Screen, is_last: bool) {
        let is_due = self.shown == Shown::Every || self.shown == Shown::Final && is_last;
        if (is_due || self.shown == Shown::Some) && self.waiting().first() == Some(screen) {
            (self.matched, self.last_right) = (self.matched + 1, Some((number, step)));
            self.unshown.clear();
        } else {
            let limit = (MAX_UNSHOWN_PIXELS / screen.size().area()).clamp(1, MAX_UNSHOWN_STEPS);
            self.unshown.extend((self.unshown.len() < limit).then_some(step));
            if is_due {
                let mismatch = self.mismatch(Some((number, step, screen.clone())));
                self.failure =
                    Some(mismatch.map_or(Verdict::TooFew { missing: step }, Verdict::Differs));
                return;
            }
        }
        if is_last && self.waiting().iter().all(|picture| picture == screen) {
            self.skipped = self.pictures.len() - self.matched;
        } else if is_last && self.shown == Shown::Every {
            self.failure = Some(Verdict::TooMany { pictures: self.pictures.len() });
        }
    }

    /// How the next picture differs from the step that it is `due` to show, with its number and
    /// screen. If none is due, the likeliest is taken. `None` if there is no picture or no step.
    fn mismatch(&self, due: Option<(u64, Step, Screen)>) -> Option<Mismatch> {
        let picture = self.waiting().first()?.clone();
        let steps_before = self.last_right.map_or(0, |(number, _)| number);
        let start = match self.matched {
            0 => Screen::new(picture.size()).ok()?,
            _ => self.pictures[self.skipped + self.matched - 1].clone(),
        };
        let earliest = due.as_ref().map_or(0, |(number, ..)| number - steps_before - 1);
        let explained = explain(&start, &self.unshown, usize::try_from(earliest).ok()?, &picture);
        let (number, step, screen) = due.or_else(|| {
            let index = explained.iter().map(|&(index, _)| index).max();
            let index = index.or_else(|| nearest(start.clone(), &self.unshown, &picture))?;
            let mut screen = start;
            self.unshown[..=index]
                .iter()
                .try_for_each(|step| screen.apply(step.instruction))
                .ok()?;
            Some((steps_before + index as u64 + 1, self.unshown[index], screen))
        })?;
        Some(Mismatch {
            step,
            number,
            is_final_only: self.shown == Shown::Final,
            screen,
            picture,
            is_partial: self.shown == Shown::Some,
            last_right: self.last_right.map(|(_, step)| step),
            mistakes: explained.into_iter().map(|(_, mistake)| mistake).collect(),
        })
    }
}

/// The index of the step after which `screen` differs from `picture` in the fewest pixels.
fn nearest(mut screen: Screen, steps: &[Step], picture: &Screen) -> Option<usize> {
    let distances = steps.iter().map_while(|step| {
        screen.apply(step.instruction).ok()?;
        Some((&screen.pixels ^ &picture.pixels).count(true))
    });
    distances.enumerate().min_by_key(|&(_, distance)| distance).map(|(index, _)| index)
}
