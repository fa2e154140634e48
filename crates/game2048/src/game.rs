use gridworks_grid::Size;

use crate::{
    Board, BoardError, Direction, MoveError, Progress, Score, Seed, Spawn, Tile,
    path::in_pieces,
    spawn::{Draw, Key, STARTING_DRAWS},
};

/// A game by the original rules, on a board of any size.
///
/// Each spawn depends only on the seed, the move's number and the empty cells, so a game that is
/// taken back and played again goes the same way.
/// ```
/// use gridworks_game2048::{Game, Size};
/// let mut game = Game::new(Size::new(4, 4)?, 7)?;
/// while let Some(direction) = game.random_move() {
///     game.play(direction)?;
/// }
/// assert!(game.board().is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    score: Score,
    moves: u64,
    seed: Seed,
    /// The seed's key, which every draw needs.
    key: Key,
}

impl Game {
    /// A game that starts with two spawned tiles, or one if there is only one cell.
    ///
    /// # Errors
    /// [`BoardError::TooLarge`] if a side is past [`MAX_SIDE`](crate::MAX_SIDE).
    pub fn new(size: Size, seed: impl Into<Seed>) -> Result<Self, BoardError> {
        let mut game = Self::from_board(Board::empty(size)?, seed);
        for number in 0..STARTING_DRAWS {
            game.key.draw(number.into()).spawn(&mut game.board);
        }
        Ok(game)
    }

    /// A game that starts from `board` just as it is.
    pub fn from_board(board: Board, seed: impl Into<Seed>) -> Self {
        let seed = seed.into();
        Self { board, score: Score::default(), moves: 0, seed, key: seed.key() }
    }

    /// The same game with its score replaced, to carry on one from elsewhere.
    #[must_use]
    pub fn with_score(self, score: Score) -> Self {
        Self { score, ..self }
    }

    /// The same game with its count of moves replaced, for a record that starts in mid-game.
    pub(crate) fn with_moves(self, moves: u64) -> Self {
        Self { moves, ..self }
    }

    /// The board, which tells the legal moves and whether the game is won or over.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The score so far.
    pub fn score(&self) -> &Score {
        &self.score
    }

    /// How many moves have been made.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// What the spawns are drawn from.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    fn next_draw(&self) -> Draw {
        self.key.draw(self.moves + u64::from(STARTING_DRAWS))
    }

    /// A legal move, each as likely as another, and fixed by the seed as the spawns are.
    pub fn random_move(&self) -> Option<Direction> {
        self.next_draw().direction(self.board.legal_moves())
    }

    /// Makes a move and returns its spawn. A move that changes nothing spawns nothing.
    ///
    /// # Errors
    /// [`MoveError::TileOverflow`] if a merge would pass [`Tile::MAX`].
    pub fn play(&mut self, direction: Direction) -> Result<Option<Spawn>, MoveError> {
        // Drawn now, it is worked out beside the slide and not after it.
        let draw = std::hint::black_box(self.next_draw());
        Ok(if self.slide(direction)? { draw.spawn(&mut self.board) } else { None })
    }

    /// Plays each move of a path.
    ///
    /// # Errors
    /// Those of [`Board::follow`]. No move is made then.
    pub fn follow(&mut self, path: &[Direction]) -> Result<Progress, MoveError> {
        self.follow_until(path, || false)
    }

    /// The same as [`follow`](Self::follow), but a long path asks `stop` about every millisecond.
    ///
    /// # Errors
    /// Those of [`Board::follow_until`].
    pub fn follow_until(
        &mut self,
        path: &[Direction],
        mut stop: impl FnMut() -> bool,
    ) -> Result<Progress, MoveError> {
        let mut game = self.clone().with_score(Score::default());
        in_pieces(path, self.board.size(), &mut stop, |first, piece| {
            for (number, &direction) in (first..).zip(piece) {
                game.play(direction).map_err(|_| MoveError::TileOverflow { number, direction })?;
            }
            Ok(())
        })?;
        let progress = Progress { moves: game.moves - self.moves, score: game.score.clone() };
        game.score += &self.score;
        *self = game;
        Ok(progress)
    }

    /// Makes a move whose spawn is given, as a record of a game gives it.
    ///
    /// # Errors
    /// If the move changes nothing or overflows, or the rules could not give that spawn.
    pub fn replay(&mut self, direction: Direction, spawn: Spawn) -> Result<(), MoveError> {
        let mut next = self.clone();
        if !next.slide(direction)? {
            return Err(MoveError::NothingMoves { direction });
        }
        let Spawn { point, tile } = spawn;
        match next.board.grid.get_mut(point) {
            Some(cell @ None) if matches!(tile, Tile::TWO | Tile::FOUR) => *cell = Some(tile),
            _ => return Err(MoveError::ImpossibleSpawn { point, tile }),
        }
        *self = next;
        Ok(())
    }

    fn slide(&mut self, direction: Direction) -> Result<bool, MoveError> {
        let moved = self.board.slide_scoring(self.moves + 1, direction, &mut self.score)?;
        self.moves += u64::from(moved);
        Ok(moved)
    }

    /// Resizes the board as [`Board::resize`] does, and keeps the score. A board that is left with
    /// no tile gets one, which is returned.
    ///
    /// # Errors
    /// [`BoardError::TooLarge`] if a side is past [`MAX_SIDE`](crate::MAX_SIDE).
    pub fn resize(&mut self, size: Size) -> Result<Option<Spawn>, BoardError> {
        self.board.resize(size)?;
        // These draws count down from the top, where no move's will ever be.
        let draw = self.key.draw(u64::MAX - self.moves);
        Ok(if self.board.largest_tile().is_none() { draw.spawn(&mut self.board) } else { None })
    }
}
