//! The example of `README.md`. A test in `manual.rs` holds the two equal.

use gridworks_display::{Screen, Size};
use gridworks_game2048::game2048;
use gridworks_grid::Grid;

#[test]
fn three_libraries() -> Result<(), Box<dyn std::error::Error>> {
    let mut grid = Grid::from([[1, 2, 3], [4, 5, 6]]);
    grid.rotate_row(0, 1)?;
    assert_eq!(grid.transposed(), Grid::from([[3, 4], [1, 5], [2, 6]]));

    assert_eq!(game2048(&[[2, 2, 4, 8]], "RR")?, [[0, 0, 8, 8]]);

    let mut screen = Screen::new(Size::new(5, 2)?)?;
    insta::assert_snapshot!(screen.run("rect 2x2\nrotate row y=0 by 4")?, @r"
    #...#
    ##...
    ");
    Ok(())
}
