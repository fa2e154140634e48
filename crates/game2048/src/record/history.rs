use std::{collections::BTreeSet, iter, sync::Arc};

use super::{
    Aid, Event, RecordErrorKind,
    game_cache::GameCache,
    step::{self, Step},
};
use crate::{Base, Direction, Game, MoveError, Seed};

/// A game with every step that led to it, and any that were taken back. A step is a move or a
/// resize. It changes only by [`Event`]s, so a log of them gives the same history again.
/// ```
/// use gridworks_game2048::record::{Event, History};
/// use gridworks_game2048::{Board, Direction, Game};
///
/// let start = Game::from_board(Board::from_rows(&[[2, 2, 0]])?, 7);
/// let mut history = History::new(start.clone());
/// history.apply(history.moving(Direction::Left)?.expect("a legal move"))?;
/// history.apply(Event::Undo(1))?;
/// assert_eq!((history.game(), history.step(), history.steps()), (&start, 0, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// Clones share them until one takes a step, so a clone to look through costs little.
    steps: Arc<Vec<Step>>,
    games: GameCache,
    step: usize,
    base: Base,
    aids: BTreeSet<Aid>,
}

impl History {
    /// A history in which nothing has happened yet.
    pub fn new(start: Game) -> Self {
        Self {
            steps: Arc::default(),
            games: GameCache::new(start),
            step: 0,
            base: Base::TWO,
            aids: BTreeSet::new(),
        }
    }

    /// The game before the first step.
    pub fn start(&self) -> &Game {
        self.games.start()
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        self.games.get(self.step)
    }

    /// How many steps lead to the game as it stands.
    pub fn step(&self) -> usize {
        self.step
    }

    /// How many steps there are, with those that can be redone.
    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// The step that follows `step` others: a move or a resize.
    pub fn event(&self, step: usize) -> Option<Event> {
        self.steps.get(step).map(Step::event)
    }

    /// The game at its start and after each step, up to the game as it stands.
    /// Steps that were taken back are left out.
    /// ```
    /// use gridworks_game2048::{Board, Direction, Game, record::History};
    ///
    /// let mut history = History::new(Game::from_board(Board::from_rows(&[[2, 2, 0]])?, 7));
    /// history.apply(history.moving(Direction::Left)?.expect("a legal move"))?;
    /// let scores: Vec<u128> = history.positions().map(|game| game.score().points()).collect();
    /// assert_eq!(scores, [0, 4]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn positions(&self) -> impl Iterator<Item = Game> {
        let mut steps = self.steps[..self.step].iter();
        iter::successors(Some(self.start().clone()), move |game| Some(steps.next()?.repeat(game)))
    }

    /// The game after `step` steps, if there are as many, with those that can be redone.
    pub fn game_at(&self, step: usize) -> Option<Game> {
        (step <= self.steps()).then(|| self.games.work_out(step, &self.steps))
    }

    /// A copy without the steps that can be redone, whose new tiles come from `seed`.
    #[must_use]
    pub fn branch(&self, seed: Seed) -> Self {
        let start = step::continued(self.start(), self.start().board().clone(), seed);
        let mut copy = Self { base: self.base, aids: self.aids.clone(), ..Self::new(start) };
        for step in &self.steps[..self.step] {
            copy.push(step.clone(), step.repeat(copy.game()));
        }
        copy
    }

    /// The base that was chosen last. Undo leaves it alone.
    pub fn base(&self) -> Base {
        self.base
    }

    /// Each kind of help that the player has had. Undo leaves these alone too.
    pub fn aids(&self) -> impl Iterator<Item = Aid> {
        self.aids.iter().copied()
    }

    /// Whether the player has had any help.
    pub fn is_aided(&self) -> bool {
        !self.aids.is_empty()
    }

    /// The event that makes a move, unless it would change nothing. The move that was last taken
    /// back is redone, so it keeps its spawn and the steps after it.
    ///
    /// # Errors
    /// [`MoveError::TileOverflow`] if a merge would pass the largest tile.
    pub fn moving(&self, direction: Direction) -> Result<Option<Event>, MoveError> {
        match self.event(self.step) {
            Some(Event::Move { direction: next, .. }) if next == direction => {
                Ok(Some(Event::Redo(1)))
            }
            _ => {
                let spawn = self.game().clone().play(direction)?;
                Ok(spawn.map(|spawn| Event::Move { direction, spawn }))
            }
        }
    }

    /// Applies `event`. A new step replaces those that could have been redone.
    ///
    /// # Errors
    /// If the rules do not allow it. Nothing changes then.
    pub fn apply(&mut self, event: Event) -> Result<(), RecordErrorKind> {
        self.apply_lazily(event)?;
        self.catch_up();
        Ok(())
    }

    /// As [`apply`](Self::apply), but an undo or a redo only changes the step's number, so a run of
    /// them costs nothing. Call [`catch_up`](Self::catch_up) before asking for the game.
    pub(super) fn apply_lazily(&mut self, event: Event) -> Result<(), RecordErrorKind> {
        match event {
            Event::Move { direction, spawn } => {
                self.take_step(|game| Step::moved(game, direction, spawn))?;
            }
            Event::Resize { size, spawn } => {
                self.take_step(|game| Step::resized(game, size, spawn))?;
                self.aids.insert(Aid::Resize);
            }
            Event::Undo(steps) => {
                let too_far = RecordErrorKind::ImpossibleUndo { steps, available: self.step };
                self.step = self.step.checked_sub(steps).ok_or(too_far)?;
                self.aids.insert(Aid::Undo);
            }
            Event::Redo(steps) => match self.steps() - self.step {
                available if steps <= available => self.step += steps,
                available => return Err(RecordErrorKind::ImpossibleRedo { steps, available }),
            },
            Event::Base(base) => self.base = base,
            Event::Aid(aid) => _ = self.aids.insert(aid),
        }
        Ok(())
    }

    /// Works out the game at the present step.
    pub(super) fn catch_up(&mut self) {
        self.games.load(self.step, &self.steps);
    }

    fn take_step(
        &mut self,
        step: impl FnOnce(&mut Game) -> Result<Step, RecordErrorKind>,
    ) -> Result<(), RecordErrorKind> {
        self.catch_up();
        let mut game = self.game().clone();
        let step = step(&mut game)?;
        self.push(step, game);
        Ok(())
    }

    fn push(&mut self, step: Step, game: Game) {
        let steps = Arc::make_mut(&mut self.steps);
        steps.truncate(self.step);
        steps.push(step);
        self.step += 1;
        self.games.set_last(self.step, game);
    }
}
