//! Small cases with their right answers written out.

use gridworks_grid::{
    BitGrid, Corner, Direction, Grid, GridError, Offset, Orientation, Point, Rect, Size,
};

fn six() -> Grid<i32> {
    Grid::from([[1, 2, 3], [4, 5, 6]])
}

#[test]
fn a_column_rotates_both_ways_and_wraps() {
    let mut grid = Grid::from([[1, 0], [2, 0], [3, 0], [4, 0], [5, 0]]);
    grid.rotate_column(0, 7).unwrap();
    assert!(grid.column(0).unwrap().eq(&[4, 5, 1, 2, 3]));
    grid.rotate_column(0, -3).unwrap();
    assert!(grid.column(0).unwrap().eq(&[2, 3, 4, 5, 1]));
}

#[test]
fn resizing_keeps_the_anchor_in_place() {
    let resized = |anchor| {
        let mut grid = six();
        grid.resize(Size::of::<2, 3>(), anchor, 0);
        grid
    };
    assert_eq!(resized(Corner::TopLeft), [[1, 2], [4, 5], [0, 0]].into());
    assert_eq!(resized(Corner::TopRight), [[2, 3], [5, 6], [0, 0]].into());
    assert_eq!(resized(Corner::BottomLeft), [[0, 0], [1, 2], [4, 5]].into());
    assert_eq!(resized(Corner::BottomRight), [[0, 0], [2, 3], [5, 6]].into());
}

#[test]
fn cells_are_changed_where_they_are_named() {
    let mut grid = six();
    grid.fill_rect(Rect::new((1, 1), 2, 1), 0).unwrap();
    grid.swap((0, 0), (2, 0)).unwrap();
    grid[(1, 0)] = 7;
    *grid.get_mut((0, 1)).unwrap() += 10;
    grid.column_mut(2).unwrap().for_each(|cell| *cell += 100);
    grid.iter_mut().for_each(|cell| *cell += 1);
    assert_eq!(grid, [[4, 8, 102], [15, 1, 101]].into());
    assert_eq!(grid.crop(Rect::new((1, 1), 2, 1)), Ok([[1, 101]].into()));
    assert_eq!(grid.find(|&cell| cell == 1), Some(Point { x: 1, y: 1 }));
    assert_eq!(grid.row(1), Some(&[15, 1, 101][..]));
    assert!((&grid).into_iter().eq(grid.as_slice()));
    assert!(grid.size().points().is_sorted());
    assert_eq!(grid.as_slice(), grid.clone().into_vec());
}

#[test]
fn a_bad_coordinate_is_an_error_and_changes_nothing() {
    let (mut grid, size) = (six(), Size::of::<3, 2>());
    assert_eq!(grid.rotate_row(2, 1), Err(GridError::NoSuchRow { y: 2, size }));
    assert_eq!(grid.rotate_column(3, 1), Err(GridError::NoSuchColumn { x: 3, size }));
    assert_eq!(grid.set((3, 0), 9).unwrap_err().to_string(), "(x=3, y=0) is outside the 3x2 grid");
    for rect in [Rect::new((1, 0), 3, 1), Rect::new((0, 1), 1, 2), Rect::new((1, 0), usize::MAX, 1)]
    {
        assert_eq!(grid.fill_rect(rect, 9), Err(GridError::RectOutside { rect, size }));
    }
    assert!(grid.row(2).is_none() && grid.column(3).is_none() && grid.column_mut(3).is_none());
    assert_eq!(grid, six());

    let mut bits = BitGrid::new(size, false);
    assert_eq!(bits.rotate_row(2, 1), Err(GridError::NoSuchRow { y: 2, size }));
    assert_eq!(bits.rotate_column(3, 1), Err(GridError::NoSuchColumn { x: 3, size }));
    assert!(bits.row(2).is_none() && bits.row_words(2).is_none() && bits.column(3).is_none());
}

#[test]
fn a_packed_cell_is_set_in_its_own_word() {
    let mut bits = BitGrid::new(Size::of::<130, 2>(), false);
    bits.set((65, 1), true).unwrap();
    assert_eq!((bits.row_words(1), bits.count(true)), (Some(&[0, 2, 0][..]), 1));
}

#[test]
#[should_panic(expected = "(x=3, y=0) is outside the 3x2 grid")]
fn indexing_past_a_row_does_not_read_the_next() {
    let _ = six()[(3, 0)];
}

#[test]
fn sizes_are_checked() {
    assert_eq!(" 50 X 6".parse(), Size::new(50, 6));
    assert_eq!("0x6".parse::<Size>(), Err(GridError::Empty));
    assert_eq!("50".parse::<Size>(), Err(GridError::NotASize));
    assert!(matches!(Size::new(usize::MAX, 1), Err(GridError::TooLarge { .. })));
    assert!(Grid::from_vec(Size::of::<2, 2>(), vec![1, 2, 3]).is_err());
    assert_eq!(Grid::from_vec(Size::of::<3, 2>(), (1..=6).collect()), Ok(six()));
}

#[test]
fn neighbours_stop_at_the_edges() {
    let grid = Grid::from([[1, 2, 3], [4, 5, 6], [7, 8, 9]]);
    let sides = |at: (usize, usize)| grid.neighbours(at).map(|point| grid[point]);
    let all = |at: (usize, usize)| grid.surrounding(at).map(|point| grid[point]);
    assert!(sides((1, 1)).eq([2, 4, 6, 8]));
    assert!(sides((2, 0)).eq([2, 6]));
    assert!(all((1, 1)).eq([1, 2, 3, 4, 6, 7, 8, 9]));
    assert!(all((0, 2)).eq([4, 5, 8]));
}

#[test]
fn text_is_aligned_and_its_faults_are_placed() {
    assert_eq!(Grid::from([[1, 20], [-3, 4]]).to_string(), " 1 20\n-3  4");
    assert_eq!(format!("{:?}", six()), "[[1, 2, 3], [4, 5, 6]]");
    assert_eq!(format!("{:?}", "#.".parse::<BitGrid>().unwrap()), "BitGrid 2x1\n#.");
    assert_eq!(Rect::new((1, 2), 3, 4).to_string(), "3x4 at (x=1, y=2)");
    assert_eq!(six().to_chars(|cell| if cell % 2 == 0 { 'e' } else { 'o' }), "oeo\neoe");
    assert_eq!("\u{feff}1 2 3\r\n4 5 6\r\n".parse(), Ok(six()));
    let ragged = GridError::Ragged { y: 1, found: 1, expected: 2 };
    assert_eq!("1 2\n3".parse::<Grid<u8>>(), Err(ragged));
    let bad = GridError::BadCell { point: (1, 0).into(), text: "?".into() };
    assert_eq!("#?".parse::<BitGrid>(), Err(bad));
    assert_eq!("".parse::<BitGrid>(), Err(GridError::Empty));
}

#[test]
fn the_orientations_are_those_of_their_picture() {
    let turned: Vec<_> = Grid::from([[1, 2], [3, 4]]).orientations().map(Grid::into_vec).collect();
    let as_number = |cells: &Vec<i32>| cells.iter().fold(0, |number, cell| 10 * number + cell);
    assert!(turned.iter().map(as_number).eq([1234, 2143, 3412, 4321, 1324, 2413, 3142, 4231]));
    for direction in Direction::ALL {
        let orientation = Orientation::pointing_left(direction);
        assert_eq!(orientation.original_direction(Direction::Left), direction);
    }
}

#[test]
fn a_step_stops_or_wraps_at_the_edge() {
    let steps = Direction::ALL.map(|to| six().step((0, 0), to).map(Into::into));
    assert_eq!(steps, [None, None, Some((1, 0)), Some((0, 1))]);
    let wrapped: [(usize, usize); 4] =
        Direction::ALL.map(|to| six().wrapping_step((2, 0), to).into());
    assert_eq!(wrapped, [(1, 0), (2, 1), (0, 0), (2, 1)]);
}

#[test]
fn a_point_may_leave_by_any_edge_and_come_back() {
    let (grid, middle) = (six(), Point::new(1, 0));
    for direction in Direction::ALL {
        let mut point = middle + direction * 2;
        assert!(grid.get(point).is_none() && !grid.contains(point), "{direction}");
        assert_eq!((point.manhattan(middle), point - middle), (2, direction * 2));
        point -= direction;
        point += direction.opposite();
        assert_eq!(grid[point], 2);
    }
    let outside = Point::ORIGIN - (2, 1);
    assert_eq!(outside.to_string(), "(x=-2, y=-1)");
    assert_eq!(" -2, -1".parse(), Ok(outside));
    assert_eq!("2".parse::<Point>(), Err(GridError::NotAPoint));
    assert!(Point::ORIGIN.surrounding().is_sorted() && Point::ORIGIN.neighbours().count() == 4);
    assert_eq!(-Offset::new(1, 2) + Direction::Up - (1, 1), Offset::new(-2, -4));
    assert_eq!(grid.wrapping_step(outside, (-30, 100)), Point::new(1, 1));
}

#[test]
fn a_ray_runs_to_the_edge() {
    let grid = six();
    let seen = |start, step: Offset| Vec::from_iter(grid.ray(start, step).map(|at| grid[at]));
    assert_eq!(seen(grid.corner(Corner::BottomRight), Direction::Left.into()), [6, 5, 4]);
    assert_eq!(seen(grid.corner(Corner::BottomLeft), (1, -1).into()), [4, 2]);
    assert_eq!(seen(Point::new(3, 0), Direction::Left.into()), [0; 0]);
    assert!(grid.positions(|cell| cell % 2 == 0).eq([(1, 0), (0, 1), (2, 1)].map(Point::from)));
}

#[test]
fn each_participle_is_a_copy_of_what_its_verb_does() {
    let changed = |change: fn(&mut Grid<i32>)| {
        let mut grid = six();
        change(&mut grid);
        grid
    };
    assert_eq!(six().turned_clockwise(), [[4, 1], [5, 2], [6, 3]].into());
    assert_eq!(six().turned_clockwise(), changed(Grid::turn_clockwise));
    assert_eq!(six().turned_counterclockwise(), changed(Grid::turn_counterclockwise));
    assert_eq!(six().flipped_horizontal(), changed(Grid::flip_horizontal));
    assert_eq!(six().flipped_vertical(), changed(Grid::flip_vertical));
    assert_eq!(six().transposed(), changed(Grid::transpose));
}

#[test]
fn characters_parse_as_a_picture_or_as_the_table_that_they_print() {
    for picture in ["S.\n#E", "# #\n###", " # \n # ", "#  #\n#  #", "a\nb"] {
        let grid: Grid<char> = format!("\n{picture}\r\n").parse().unwrap();
        assert_eq!(grid.to_text(), picture);
    }
    let grid = Grid::from([['S', '.'], ['#', 'E']]);
    assert_eq!(grid.to_string().parse(), Ok(grid));
    assert_eq!("12\n34".parse(), Ok(Grid::from([[12], [34]])));
}

#[test]
fn directions_turn_and_parse() {
    use Direction::{Down, Left, Right, Up};
    assert_eq!(Direction::ALL.map(Direction::turn_right), [Up, Right, Down, Left]);
    assert_eq!(Direction::ALL.map(Direction::turn_left), [Down, Left, Up, Right]);
    assert_eq!(Direction::ALL.map(Direction::opposite), [Right, Down, Left, Up]);
    assert_eq!(["<", " UP ", "r", "v"].map(str::parse), Direction::ALL.map(Ok));
    assert_eq!("north".parse::<Direction>(), Err(GridError::NotADirection));
}

#[test]
fn a_rectangle_takes_its_corners_in_any_order() {
    assert_eq!(Rect::from_corners((4, 1), (2, 6)), Rect::new((2, 1), 3, 6));
}

#[test]
fn points_are_placed_from_any_offset_within_a_limit() {
    let grid = Grid::from_points([(-7, 3), (-6, 4)]);
    assert_eq!(grid, Ok([[true, false], [false, true]].into()));
    assert_eq!(BitGrid::from_points::<i8>(&[]), Err(GridError::Empty));
    for far in [1 << 14, i64::MAX] {
        assert_eq!(BitGrid::from_points([(0, 0), (far, far)]), Err(GridError::PointsTooFarApart));
    }
    assert_eq!(Size::around([(0u8, 9), (255, 0)]), Size::new(256, 10));
}

#[test]
fn digits_and_characters_are_read_and_printed() {
    assert_eq!(Grid::from_digits("123\r\n456\r\n"), Ok(six().map(|&cell| cell as u8)));
    assert_eq!(BitGrid::from_digits("10\n01"), "#.\n.#".parse());
    assert!(Grid::from_digits("1x").is_err() && BitGrid::from_digits("12").is_err());
    assert_eq!(Grid::from_text("ab\ncd\n", |symbol| symbol).unwrap().to_text(), "ab\ncd");
}

#[cfg(feature = "serde")]
#[test]
fn serde_stores_rows_and_checks_them_on_the_way_back() {
    use serde_json::{from_value, json, to_value};
    let values = (six(), "#.".parse::<BitGrid>().unwrap(), six().size(), Direction::Up);
    let stored = json!([[[1, 2, 3], [4, 5, 6]], [[true, false]], {"width": 3, "height": 2}, "up"]);
    assert_eq!(to_value(&values).unwrap(), stored);
    assert_eq!(values, from_value(stored).unwrap());
    assert!(from_value::<Grid<u8>>(json!([[1, 2], [3]])).is_err());
    assert!(from_value::<Size>(json!({"width": 0, "height": 2})).is_err());
}
