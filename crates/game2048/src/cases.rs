//! Boards and paths on which to try another engine, in the order that shows its bugs most plainly.

use gridworks_grid::{Direction, Grid, Orientation, Size};

use crate::{Board, BoardError, Path, Seed, Tile};

/// One line of tiles: those from the wall on, and those at the far end. 0 is a gap.
type Line = (&'static [u64], &'static [u64]);

/// Each way in which a few tiles slide and merge, the fewest first.
const SMALL_LINES: &[Line] = &[
    (&[], &[2]),
    (&[2], &[]),
    (&[2, 2], &[]),
    (&[2], &[2]),
    (&[2], &[4]),
    (&[], &[2, 2]),
    (&[2, 2, 2], &[]),
    (&[2, 2, 4], &[]),
    (&[4, 2, 2], &[]),
    (&[2, 4, 2], &[]),
    (&[2, 0, 2], &[2]),
    (&[2, 2, 2, 2], &[]),
    (&[2, 2, 4, 4], &[]),
    (&[2, 2, 4, 8], &[]),
    (&[4, 2, 2, 4], &[]),
    (&[2, 2, 2, 2, 2, 2], &[]),
];

/// Merges that pass a byte, the winning tile, and 15 and 16 bits.
const LARGE_LINES: &[Line] = &[
    (&[128, 128], &[]),
    (&[2048, 2048], &[]),
    (&[16_384, 16_384], &[]),
    (&[32_768, 32_768], &[]),
    (&[], &[65_536]),
    (&[65_536, 65_536], &[]),
];

/// How many random boards there are of each kind, in each direction.
const BOARDS_OF_A_KIND: u64 = 3;
const LONGEST_PATH: u64 = 200;

/// An endless supply of boards and paths for testing an engine, the simplest first.
///
/// First come single moves in all four directions: on one line of tiles, on several lines, on large
/// tiles, and on full and stuck boards. Then come random paths, which grow to 200 moves.
/// ```
/// use gridworks_game2048::{Size, test_cases};
/// let (board, path) = test_cases(Size::new(4, 1)?, 0)?.next().expect("there is no end");
/// assert_eq!((board.to_rows(), path.to_string()), (vec![vec![0, 0, 0, 2]], "L".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
/// # Errors
/// [`BoardError::TooLarge`] if a side is past [`MAX_SIDE`](crate::MAX_SIDE).
pub fn test_cases(
    size: Size,
    seed: u64,
) -> Result<impl Iterator<Item = (Board, Path)>, BoardError> {
    Board::empty(size)?;
    let in_lines = move |lines: &'static [Line]| {
        let cases = lines.iter().enumerate().flat_map(|line| Direction::ALL.map(|it| (line, it)));
        cases.filter_map(move |((index, &line), it)| {
            Some((one_line(size, line, index, it)?, vec![it]))
        })
    };
    let each_way = |board: Board| Direction::ALL.map(|direction| (board.clone(), vec![direction]));
    let random = move |number, tiles, exponents| {
        random_board(size, Seed { run: seed, game: number }, tiles, exponents)
    };
    let several_lines = (0..BOARDS_OF_A_KIND).map(move |number| random(number, 0.6, 2));
    let full = (BOARDS_OF_A_KIND..2 * BOARDS_OF_A_KIND).map(move |number| random(number, 1.0, 3));
    let chequered = Grid::from_fn(size, |at| Tile::from_exponent(1 + ((at.x + at.y) % 2) as u8));
    let paths = (0..).map(move |index: u64| {
        let number = 2 * BOARDS_OF_A_KIND + index;
        // These draws count down from the top, away from those of the board's cells.
        let key = Seed { run: seed, game: number }.key();
        let moves =
            (0..LONGEST_PATH.min(2 + index / 4)).map(|step| key.draw(u64::MAX - step).rank(4));
        (random(number, 0.75, 3 + index as usize % 9), moves.map(|it| Direction::ALL[it]).collect())
    });
    let cases = in_lines(SMALL_LINES)
        .chain(several_lines.flat_map(each_way))
        .chain(in_lines(LARGE_LINES))
        .chain(full.chain([Board { grid: chequered }]).flat_map(each_way))
        .chain(paths);
    Ok(cases.map(|(board, path)| (board, Path(path))))
}

/// A board whose only tiles are a `line` that runs in `direction`, unless it does not fit.
/// Successive values of `index` put it in successive rows or columns.
fn one_line(size: Size, (near, far): Line, index: usize, direction: Direction) -> Option<Board> {
    let view = if direction.is_vertical() { size.transposed() } else { size };
    let gap = view.width().checked_sub(near.len() + far.len())?;
    let values = near.iter().chain(std::iter::repeat_n(&0, gap)).chain(far);
    let mut grid = Grid::new(size, None);
    for (x, &value) in values.enumerate() {
        let point = Orientation::pointing_left(direction)
            .original_point(view, (x, index % view.height()))?;
        grid[point] = Tile::from_value(value);
    }
    Some(Board { grid })
}

/// A board with tiles on about this `share` of its cells, of so many `kinds` from 2 up.
fn random_board(size: Size, seed: Seed, share: f64, kinds: usize) -> Board {
    let (key, outcomes) = (seed.key(), (kinds as f64 / share).round() as usize);
    let grid = Grid::from_fn(size, |at| {
        let outcome = key.draw((at.y * size.width() + at.x) as u64).rank(outcomes);
        Tile::from_exponent(1 + outcome as u8).filter(|_| outcome < kinds)
    });
    Board { grid }
}
