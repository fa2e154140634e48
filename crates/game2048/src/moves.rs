//! The moves of a [`Board`]. Each takes the fastest way that its size allows.

use gridworks_grid::{Direction, Point};

use crate::{
    Board, Board4, Directions, MoveError, Progress, Score, Tile, lines::slide_lines,
    path::in_pieces, slide::Overflow, square,
};

impl Board {
    /// The moves that change the board.
    pub fn legal_moves(&self) -> Directions {
        if let Some(legal) = square::legal_moves(self.grid.as_slice(), self.size()) {
            return legal;
        }
        // A tile can move onto a neighbour that is empty or equal.
        let can_move = |point: Point, direction: Direction| {
            let ahead = self.grid.step(point, direction).map(|ahead| self.grid[ahead]);
            ahead == Some(None) || ahead == Some(self.grid[point])
        };
        let tiles = self.size().points().filter(|&point| self.grid[point].is_some());
        let is_legal = |&direction: &Direction| tiles.clone().any(|at| can_move(at, direction));
        Direction::ALL.into_iter().filter(is_legal).collect()
    }

    /// The board after one move, with no spawn. This board stays as it is.
    ///
    /// # Errors
    /// [`MoveError::TileOverflow`] if a merge would pass [`Tile::MAX`].
    pub fn slid(&self, direction: Direction) -> Result<Self, MoveError> {
        let mut board = self.clone();
        board.slide(direction)?;
        Ok(board)
    }

    /// Makes one move, with no spawn.
    ///
    /// # Errors
    /// [`MoveError::TileOverflow`] if a merge would pass [`Tile::MAX`]. No move is made then.
    pub fn slide(&mut self, direction: Direction) -> Result<Progress, MoveError> {
        let mut score = Score::default();
        let moves = self.slide_scoring(1, direction, &mut score)?.into();
        Ok(Progress { moves, score })
    }

    /// Makes move `number`, adds its merges to `score`, and says whether it changed the board.
    #[inline]
    pub(crate) fn slide_scoring(
        &mut self,
        number: u64,
        direction: Direction,
        score: &mut Score,
    ) -> Result<bool, MoveError> {
        let size = self.size();
        square::slide(self.grid.as_mut_slice(), size, direction, score)
            .unwrap_or_else(|| self.slide_any_size(direction, score))
            .map_err(|Overflow| MoveError::TileOverflow { number, direction })
    }

    fn slide_any_size(
        &mut self,
        direction: Direction,
        score: &mut Score,
    ) -> Result<bool, Overflow> {
        let size = self.size();
        // An overflow must change nothing, so a move that might have one is tried on a copy.
        if self.largest_tile() == Some(Tile::MAX) {
            slide_lines(self.grid.clone().as_mut_slice(), size, direction, |_| {})?;
        }
        slide_lines(self.grid.as_mut_slice(), size, direction, |tile| score.add_merge(tile))
    }

    /// Makes each move of a path, with no spawns.
    ///
    /// # Errors
    /// If a merge would pass [`Tile::MAX`], or the work [`MAX_PATH_WORK`](crate::MAX_PATH_WORK).
    /// No move is made then.
    pub fn follow(&mut self, path: &[Direction]) -> Result<Progress, MoveError> {
        self.follow_until(path, || false)
    }

    /// The same as [`follow`](Self::follow), but a long path asks `stop` about every millisecond.
    ///
    /// # Errors
    /// Those of `follow`, and [`MoveError::Stopped`] once `stop` is true.
    pub fn follow_until(
        &mut self,
        path: &[Direction],
        mut stop: impl FnMut() -> bool,
    ) -> Result<Progress, MoveError> {
        self.follow_dyn(path, &mut stop)
    }

    /// Not generic, so that it is compiled with this crate's optimisation and not the caller's.
    fn follow_dyn(
        &mut self,
        path: &[Direction],
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Progress, MoveError> {
        let mut progress = Progress::default();
        if let Ok(mut packed) = Board4::try_from(&*self) {
            in_pieces(path, self.size(), stop, |_, piece| {
                progress.moves += packed.follow_unscored(piece);
                Ok(())
            })?;
            progress.score = Score::between(self.grid.as_slice(), &packed.cells());
            self.grid.as_mut_slice().copy_from_slice(&packed.cells());
            return Ok(progress);
        }
        let mut board = self.clone();
        in_pieces(path, self.size(), stop, |first, piece| {
            for (number, &direction) in (first..).zip(piece) {
                let moved = board.slide_scoring(number, direction, &mut progress.score)?;
                progress.moves += u64::from(moved);
            }
            Ok(())
        })?;
        *self = board;
        Ok(progress)
    }
}
