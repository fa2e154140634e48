//! The example of `docs/snapshots.md`. A test in `manual.rs` holds the two equal.

use gridworks_display::{Screen, Size};
use gridworks_game2048::{Board, Path};

#[test]
fn a_row_wraps_around() -> Result<(), Box<dyn std::error::Error>> {
    let trace = Screen::new(Size::new(5, 2)?)?.trace("rect 2x2\nrotate row y=0 by 4")?;
    insta::assert_snapshot!(trace, @r"
    rect 2x2
    ##...
    ##...

    rotate row y=0 by 4
    #...#
    ##...
    ");
    Ok(())
}

#[test]
fn a_tile_merges_once_a_move() -> Result<(), Box<dyn std::error::Error>> {
    let trace = "2 2 4".parse::<Board>()?.trace(&"LL".parse::<Path>()?)?;
    insta::assert_snapshot!(trace, @r"
    start
    2 2 4

    move 1: left, score 4
    4 4 .

    move 2: left, score 12
    8 . .
    ");
    Ok(())
}
