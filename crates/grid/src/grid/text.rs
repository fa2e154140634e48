//! The generic grid as text: a table of words, or a picture of characters.

use std::{any::TypeId, fmt, str::FromStr};

use crate::{Grid, GridError, Point};

impl<T> Grid<T> {
    /// Reads a picture with one character for each cell. Empty lines around it are skipped.
    /// ```
    /// let walls = gridworks_grid::Grid::from_text("#.\n.#\n", |symbol| symbol == '#')?;
    /// assert_eq!(walls, [[true, false], [false, true]].into());
    /// # Ok::<(), gridworks_grid::GridError>(())
    /// ```
    /// # Errors
    /// Those of [`Grid::from_rows`].
    pub fn from_text(text: &str, mut cell: impl FnMut(char) -> T) -> Result<Self, GridError> {
        Self::from_chars(text, |symbol| Some(cell(symbol)))
    }

    /// Reads a picture as [`Grid::from_text`] does, but `cell` may refuse a character.
    /// ```
    /// let digits = gridworks_grid::Grid::from_chars("0a\nf1\n", |symbol| symbol.to_digit(16))?;
    /// assert_eq!(digits, [[0, 10], [15, 1]].into());
    /// # Ok::<(), gridworks_grid::GridError>(())
    /// ```
    /// # Errors
    /// [`GridError::BadCell`] where `cell` returns `None`, and those of [`Grid::from_rows`].
    pub fn from_chars(
        text: &str,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, GridError> {
        let lines = without_bom(text).trim_matches(['\r', '\n']).lines();
        from_pieces(lines.map(str::chars), |&symbol| cell(symbol))
    }

    /// Draws a picture with one character for each cell, and no newline after the last row.
    pub fn to_chars(&self, mut symbol: impl FnMut(&T) -> char) -> String {
        let rows: Vec<String> =
            self.rows().map(|row| row.iter().map(&mut symbol).collect()).collect();
        rows.join("\n")
    }
}

impl Grid<u8> {
    /// Reads a block of decimal digits, one for each cell.
    ///
    /// # Errors
    /// Those of [`Grid::from_chars`].
    pub fn from_digits(text: &str) -> Result<Self, GridError> {
        Self::from_chars(text, |symbol| symbol.to_digit(10)?.try_into().ok())
    }
}

impl Grid<char> {
    /// The characters with no gaps between them, and no newline after the last row.
    pub fn to_text(&self) -> String {
        self.to_chars(|&symbol| symbol)
    }
}

fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

fn from_pieces<T, Piece: ToString>(
    rows: impl Iterator<Item = impl Iterator<Item = Piece>>,
    mut cell: impl FnMut(&Piece) -> Option<T>,
) -> Result<Grid<T>, GridError> {
    let mut parsed: Vec<Vec<T>> = Vec::new();
    for (y, row) in rows.enumerate() {
        let cells = row.enumerate().map(|(x, piece)| {
            let bad = || GridError::BadCell { point: Point { x, y }, text: piece.to_string() };
            cell(&piece).ok_or_else(bad)
        });
        parsed.push(cells.collect::<Result<_, _>>()?);
    }
    Grid::from_rows(parsed)
}

/// A table with right-aligned columns, and no newline after the last row.
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.map(T::to_string);
        let width = words.iter().map(|word| word.chars().count()).max().unwrap_or(0);
        for (point, word) in words.cells() {
            let gap = match point {
                Point { x: 0, y: 0 } => "",
                Point { x: 0, .. } => "\n",
                _ => " ",
            };
            write!(f, "{gap}{}{word}", " ".repeat(width - word.chars().count()))?;
        }
        Ok(())
    }
}

/// Reads a table whose cells are separated by white space. A `Grid<char>` may also be a picture,
/// with no gaps; it is a table only if each cell has just one space between it and the next.
/// ```
/// use gridworks_grid::Grid;
/// assert_eq!("1 20\n3  4".parse(), Ok(Grid::from([[1, 20], [3, 4]])));
/// assert_eq!("S.\n #".parse(), Ok(Grid::from([['S', '.'], [' ', '#']])));
/// ```
impl<T: FromStr + 'static> FromStr for Grid<T> {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let is_spaced = |line: &str| line.split(' ').all(|word| word.chars().count() == 1);
        let mut lines = without_bom(text).lines().filter(|line| !line.is_empty());
        if TypeId::of::<T>() == TypeId::of::<char>() && !lines.all(is_spaced) {
            return Self::from_chars(text, |symbol| symbol.encode_utf8(&mut [0; 4]).parse().ok());
        }
        let lines = without_bom(text).trim().lines();
        from_pieces(lines.map(str::split_whitespace), |word| word.parse().ok())
    }
}

impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut list = f.debug_list();
        for row in self.rows() {
            // A row stays on one line under `{:#?}` too.
            list.entry(&format_args!("{row:?}"));
        }
        list.finish()
    }
}
