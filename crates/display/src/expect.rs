//! Comparing a run with the pictures that another solver printed.

use gridworks_grid::{Point, Size};

use crate::{
    Mistake, PictureError, Screen, Step, limits, mistake::FaultySolver, picture::read_series,
};

/// The most steps that are kept, to be run again with each usual mistake.
const MAX_KEPT_STEPS: usize = 1 << 16;
/// On a large screen they are fewer, so that their screens hold at most this many pixels.
const MAX_KEPT_PIXELS: usize = 1 << 31;

/// Follows a run, and finds where another solver's pictures first differ from it.
///
/// The pictures are the final screen alone, or the screens after all or some of the instructions,
/// in order and ending with the final screen. Captions between them, a dark screen before them and
/// the final screen repeated are all allowed.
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
    pictures: Vec<Screen>,
    steps: u64,
    recorded: u64,
    kept: Vec<Step>,
    /// The screen after the last step, once that is recorded.
    end: Option<Screen>,
    /// The loosest pairing, which decides whether the pictures are right.
    loose: Pairing,
    /// If there are enough pictures, their pairings with every step, which place a wrong one exactly.
    exact: Vec<Pairing>,
}

/// Which steps a solver's pictures show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shown {
    /// Only the last, so an error may lie in any step.
    Final,
    /// Each of them.
    Every,
    /// Some of them, so an error may lie in any step since the last right picture.
    Some,
}

/// One way to pair pictures with steps, and how far it has come.
#[derive(Clone, Debug)]
struct Pairing {
    shown: Shown,
    /// The index of the first picture that shows a step.
    first: usize,
    /// The index of the first picture that has not matched one.
    next: usize,
    last_right: Option<Step>,
    /// The step after that one.
    unmatched: Option<Step>,
    /// Of the steps that the next picture could show, the one whose screen is most like it.
    nearest: Option<Nearest>,
}

#[derive(Clone, Debug)]
struct Nearest {
    differing: u32,
    number: u64,
    step: Step,
    screen: Screen,
}

/// How a [`Comparison`] came out. Only [`Agrees`](Self::Agrees) is a pass.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Every picture is right, and the last is the final screen.
    Agrees {
        /// How many steps they show.
        steps_shown: usize,
    },
    /// A picture is wrong.
    Differs(Mismatch),
    /// The pictures are right, but they stop before the final screen.
    TooFew {
        /// The step after the last one that has a picture.
        missing: Step,
    },
    /// The pictures are right, but different ones follow the last instruction's.
    TooMany {
        /// How many there are.
        pictures: usize,
    },
    /// Fewer steps were recorded than the program has.
    Unfinished,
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
    /// Which steps the pictures show.
    pub shown: Shown,
    /// The screen after that instruction.
    pub screen: Screen,
    /// The picture that was given for it.
    pub picture: Screen,
    /// The last instruction whose picture is right.
    pub last_right: Option<Step>,
    /// The usual mistakes that would each draw all the pictures, the right ones and the wrong ones.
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
        let pictures = read_series(pictures, size)?;
        // A dark picture is the screen before the run, or that after a first rotation.
        let dark = usize::from(pictures.len() > 1 && pictures[0].lit() == 0);
        let firsts = (0..=dark).filter(|first| (pictures.len() - first) as u64 >= steps);
        let exact = firsts.map(|first| Pairing::new(Shown::Every, first)).collect();
        let loose =
            Pairing::new(if pictures.len() == 1 { Shown::Final } else { Shown::Some }, dark);
        Ok(Self { pictures, steps, recorded: 0, kept: Vec::new(), end: None, loose, exact })
    }

    /// Takes the `screen` after the next `step`.
    pub fn record(&mut self, step: Step, screen: &Screen) {
        self.recorded += 1;
        let is_last = self.recorded == self.steps;
        for pairing in self.exact.iter_mut().chain([&mut self.loose]) {
            pairing.record(&self.pictures, self.recorded, step, screen, is_last);
        }
        if self.kept.len() < MAX_KEPT_STEPS.min(MAX_KEPT_PIXELS / screen.size().area()) {
            self.kept.push(step);
        }
        self.end = is_last.then(|| screen.clone());
    }

    /// The outcome, once every step is recorded.
    pub fn verdict(&self) -> Verdict {
        let (Some(end), loose) = (&self.end, &self.loose) else { return Verdict::Unfinished };
        if loose.has_matched_all(&self.pictures, end) {
            return match loose.unmatched.filter(|_| self.pictures.last() != Some(end)) {
                Some(missing) => Verdict::TooFew { missing },
                None => Verdict::Agrees { steps_shown: loose.next - loose.first },
            };
        }
        let pairing = self.exact.iter().max_by_key(|pairing| pairing.next).unwrap_or(loose);
        self.mismatch(pairing)
            .map_or(Verdict::TooMany { pictures: self.pictures.len() }, Verdict::Differs)
    }

    fn mismatch(&self, pairing: &Pairing) -> Option<Mismatch> {
        let Nearest { mut number, mut step, mut screen, .. } = pairing.nearest.clone()?;
        let dark = Screen::new(screen.size()).ok()?;
        let mut explained = Vec::from_iter(
            FaultySolver::all(&dark).filter_map(|solver| self.explain(pairing, solver)),
        );
        explained.dedup_by_key(|(mistake, _)| *mistake);
        if let Some(&(_, index)) = explained.first() {
            (number, step, screen) = (index as u64 + 1, self.kept[index], dark);
            self.kept[..=index].iter().try_for_each(|step| screen.apply(step.instruction)).ok()?;
        }
        Some(Mismatch {
            step,
            number,
            shown: pairing.shown,
            screen,
            picture: self.pictures[pairing.next].clone(),
            last_right: pairing.last_right,
            mistakes: explained.into_iter().map(|(mistake, _)| mistake).collect(),
        })
    }

    /// If `solver` draws all the pictures: its mistake, and the index of the step at which it draws
    /// the one where `failed` stopped.
    fn explain(&self, failed: &Pairing, mut solver: FaultySolver) -> Option<(Mistake, usize)> {
        let (mut pairing, mut wrong_at) = (Pairing::new(failed.shown, failed.first), None);
        for (number, &step) in
            (1..).zip(&self.kept).take_while(|_| self.kept.len() as u64 == self.steps)
        {
            solver.apply(step.instruction);
            pairing.record(&self.pictures, number, step, &solver.screen, number == self.steps);
            if pairing.next > failed.next {
                wrong_at.get_or_insert(number as usize - 1);
            }
            if pairing.has_failed() {
                return None;
            }
        }
        let is_proved = solver.has_shown && pairing.has_matched_all(&self.pictures, &solver.screen);
        Some((solver.mistake, wrong_at.filter(|_| is_proved)?))
    }
}

impl Pairing {
    fn new(shown: Shown, first: usize) -> Self {
        Self { shown, first, next: first, last_right: None, unmatched: None, nearest: None }
    }

    /// Whether a picture has missed the only step that it could show.
    fn has_failed(&self) -> bool {
        self.shown != Shown::Some && self.nearest.is_some()
    }

    /// Whether no picture is left over but repeats of the `end`.
    fn has_matched_all(&self, pictures: &[Screen], end: &Screen) -> bool {
        pictures[self.next..].iter().all(|picture| picture == end)
    }

    fn record(
        &mut self,
        pictures: &[Screen],
        number: u64,
        step: Step,
        screen: &Screen,
        is_last: bool,
    ) {
        self.unmatched.get_or_insert(step);
        let is_due = !self.has_failed() && (self.shown != Shown::Final || is_last);
        let Some(picture) = pictures.get(self.next).filter(|_| is_due) else { return };
        let rows = (0..screen.size().height())
            .flat_map(|y| screen.row_words(y).iter().zip(picture.row_words(y)));
        let differing = rows.map(|(ours, theirs)| (ours ^ theirs).count_ones()).sum();
        if differing == 0 {
            *self = Self {
                next: self.next + 1,
                last_right: Some(step),
                ..Self::new(self.shown, self.first)
            };
        } else if self.nearest.as_ref().is_none_or(|nearest| differing < nearest.differing) {
            self.nearest = Some(Nearest { differing, number, step, screen: screen.clone() });
        }
    }
}
