use crate::{Board, Direction, MoveError};

impl Board {
    /// A whole run as text, for a snapshot test: this board, then each move and the board after it.
    /// ```
    /// use gridworks_game2048::{Board, Path};
    /// let board = Board::from_rows(&[[2, 2], [0, 4]])?;
    /// insta::assert_snapshot!(board.trace(&"RD".parse::<Path>()?)?, @r"
    /// start
    /// 2 2
    /// . 4
    ///
    /// move 1: right, score 4
    /// . 4
    /// . 4
    ///
    /// move 2: down, score 12
    /// . .
    /// . 8
    /// ");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    /// # Errors
    /// Those of [`Board::follow`].
    pub fn trace(&self, path: &[Direction]) -> Result<String, MoveError> {
        // The whole path is checked first, so that an error has its move's number.
        self.clone().follow(path)?;
        let (mut board, mut score, mut text) = (self.clone(), 0, format!("start\n{self}"));
        for (number, &direction) in (1..).zip(path) {
            score += board.slide(direction)?.score.points();
            text += &format!("\n\nmove {number}: {direction}, score {score}\n{board}");
        }
        Ok(text)
    }
}
