//! Each form in which people bring a board or a path.

mod common;

use gridworks_game2048::{
    Base, Board, Direction, Grid, MAX_SIDE, Path, Size, Tile,
    forms::{
        self, Case, Choice, HexOrder, MAX_NESTING, Numbers, Options, ParseErrorKind as Error,
        Puzzle, Style,
    },
};
use proptest::prelude::*;

const ROWS: [[u64; 3]; 2] = [[0, 2, 1024], [4, 0, 0]];

fn with(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

fn sized(size: &str) -> Options {
    with(|it| it.size = size.parse().ok())
}

#[track_caller]
fn read_with(text: &str, options: Options) -> Puzzle {
    forms::read(text, &options).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[track_caller]
fn read(text: &str) -> Puzzle {
    read_with(text, Options::default())
}

#[track_caller]
fn error_kind(text: &str) -> Error {
    forms::read(text, &Options::default()).expect_err(text).kind().clone()
}

#[test]
fn every_form_of_a_board_gives_the_same_board() {
    for text in [
        "[[0,2,1024],[4,0,0]]",
        "[\n  [null, 2, 1024,],\n  [4, None, 0],\n]",
        "{{0,2,1024},{4,0,0}}",
        "{\n{0,2,1024},\n{4,0,0}\n};",
        "((0, 2, 1024), (4, 0, 0))",
        "int grid[2][3] = {{0,2,1024},{4,0,0}};",
        "int[][] grid = new int[][] {{0,2,1024},{4,0,0}};",
        "let grid: [[u32; 3]; 2] = [[0,2,1024],[4,0,0]];",
        "let grid = vec![vec![0,2,1024], vec![4,0,0]];",
        "val grid = listOf(listOf(0,2,1024), listOf(4,0,0))",
        "grid =\n[[0,2,1024],[4,0,0]]",
        "grid: [[0,2,1024],[4,0,0]]",
        "[['', '2', '1024'], [\"4\", \".\", \"0\"]]",
        "[[   0    2 1024]\n [   4    0    0]]",
        "[[0. 2. 1024.]\n [4.0 0. 0.]]",
        "array([[0, 2, 1024],\n       [4, 0, 0]], dtype=int16)",
        "np.array([[0, 2, 1024], [4, 0, 0]])",
        "[0, 2, 1024]\n[4, 0, 0]",
        "[0, 2, 1024],\n[4, 0, 0],",
        r#"{"grid": [[0,2,1024],[4,0,0]]}"#,
        "{\n  \"board\": \"0 2 1024/4 0 0\"\n}",
        "\x1b[33m0\x1b[0m 2 \x1b[1;31m1024\x1b[m\n4 0 0",
        "__ 2 1024\n4 __ __",
        "-- 2 1024\n4 -- --",
        " ______________\n|____|___2|1024|\n|___4|____|____|",
        "+--------+\n|0 2 1024|\n|4 0    0|\n+--------+",
        "\"0 2 1024\",\n\"4 0 0\",",
        "\"\"\"\n0 2 1024\n4 0 0\n\"\"\"",
        "0 2 1024\n4 0 0\n);",
        "[[None, Some(2), Some(1024)], [Some(4), None, None]]",
        "var g = new int[2, 3] {{0, 2, 1024}, {4, 0, 0}}",
        "[[null,2,1024],[4,null,null]]",
        "[null,2,1024]\n[4,null,null]",
        "[[0.000e+00 2.000e+00 1.024e+03]\n [4.000e+00 0.000e+00 0.000e+00]]",
        "[[np.int64(0), np.int64(2), np.int64(1024)], [np.int64(4), 0, 0]]",
        "tensor([[0., 2., 1024.],\n [4., 0., 0.]])",
        "# my board\n[[0, 2, 1024], // top\n # bottom\n [4, 0, 0]]",
        "base: 3\n{\"grid\": [[0,3,59049],[9,0,0]]}",
        "null,2,1024\n4,null,null",
        "--------\n0 2 1024\n4 0 0\n--------",
        "0 2 1024\n4 0 0\nscore: 16\nmoves: 204",
        "0 2 1024\n4 0 0",
        "x 2 1024\n4 X X",
        ";2;1024\n4;;",
        "[  ][ 2][1024]\n[ 4][  ][    ]",
        "0\t\t2\t\t1024\n4\t\t0\t\t0",
        "0000 0002 1024\n0004 0000 0000",
        ">>> g = [[0, 2, 1024],\n...      [4, 0, 0]]",
        " * [[0, 2, 1024],\n *  [4, 0, 0]]",
        "NaN 2.0 1024\n4 NaN NaN",
        ",2,1024\n4,,",
        "\"\",\"2\",\"1,024\"\n\"4\",\"\",\"\"",
        "\t2\t1024\n4\t\t",
        "0, 2, 1024\n4, 0, 0",
        "+---+---+------+\n|   | 2 | 1024 |\n+---+---+------+\n| 4 |   |      |\n+---+---+------+",
        "┌─┬─┬────┐\n│ │2│1024│\n│4│ │    │\n└─┴─┴────┘",
        "+--+--+--+\n| | | |\n| |2|1024|\n| | | |\n+--+--+--+\n| | | |\n|4| | |\n| | | |\n+--+--+--+",
        "|   | 2 | 1024 |\n|---|:-:|---:|\n| 4 |   |   |",
        "0 | 2 | 1024\n--|--|--\n4 | 0 | 0",
        "0 2 1024/4 0 0",
        "0,2,1024 | 4,0,0",
        "\u{feff}\r\n```text\r\n  0\u{a0} 2  1024 \r\n\r\n\t4 0 0\r```\r\n\t\n",
        "0 2 1024\n4 0 0\nscore: 16",
        "SCORE: 16\n. 3 59049\n9 . .\nbase: 3",
        ". -2 1024\n4 . .\nbase: -2\nscore: -8",
    ] {
        let puzzle = read_with(text, sized("3x2"));
        assert_eq!(puzzle.board.to_rows(), ROWS, "{text}");
        assert_eq!(puzzle.path, None, "{text}");
    }
}

#[test]
fn a_path_beside_the_board_is_found() {
    for text in [
        "grid = [[0,2,1024],\n        [4,0,0]]\n\nand path = \"RU\"",
        "For\n\ngrid = [[0,2,1024],[4,0,0]] and path = \"RU\",\n\nthe output should be\n\ngame2048(grid, path) = [[2]]",
        "For grid = [[0,2,1024],[4,0,0]] and path = \"RU\", the output should be [[2]]",
        "grid = [[0,2,1024],[4,0,0]], path = ['R', 'U']",
        "path = [\n'R',\n'U'\n]\ngrid = [[0,2,1024],[4,0,0]]",
        "const grid = [[0,2,1024],[4,0,0]];\nconst path = 'RU';",
        r#"{"path": ["R", "U"], "grid": [[0,2,1024],[4,0,0]]}"#,
        r#"{"grid": [[0,2,1024],[4,0,0]], "path": "\u2192\n\u2191"}"#,
        "{'grid': [[0,2,1024],[4,0,0]], 'path': 'RU'}",
        "{'path': 'RU', 'grid': [[0,2,1024],[4,0,0]]}",
        "[[0,2,1024],[4,0,0]] RU",
        "RU [[0,2,1024],[4,0,0]]",
        "\"RU\", [[0,2,1024],[4,0,0]]",
        "moves = \"RU\"; grid = [[0,2,1024],[4,0,0]]",
        "{grid: [[0,2,1024],[4,0,0]], path: \"RU\"}",
        "game2048([[0,2,1024],[4,0,0]], \"RU\")",
        r#"{"Grid": [[0,2,1024],[4,0,0]], "moves": "RU"}"#,
        "RU\n0 2 1024\n4 0 0",
        "Right\nup\n0 2 1024\n4 0 0",
        "0 2 1024\n4 0 0\nR # first\n// then\nU",
        "Dull\n0 2 1024\n4 0 0\nRU",
        "# 0 2 1024\n# 4 0 0\n# path: RU",
        "My board\nRU\n0 2 1024\n4 0 0",
        "0 2 1024\n4 0 0\n\nR\nU\n",
        ",2,1024\n4,,\nRU,,",
        "0 2 1024\n4 0 0\nPath: → ↑",
    ] {
        let puzzle = read_with(text, sized("3x2"));
        assert_eq!(puzzle.board.to_rows(), ROWS, "{text}");
        assert_eq!(puzzle.path.expect(text).to_string(), "RU", "{text}");
    }
}

#[test]
fn a_shape_that_is_not_square_counts_in_lists_slashes_and_plain_tables() {
    for text in [
        "Level 2\n[[0,2,1024],[4,0,0]]",
        "Level 2\n0 2 1024/4 0 0",
        "My board\n0 2 1024\n4 0 0",
        "   .    2 1024\n   4    .    .\nscore: 16\nmoves: 204",
        "0,2,1024,\n4,0,0,",
    ] {
        assert_eq!(read(text).board.to_rows(), ROWS, "{text}");
    }
}

#[test]
fn any_other_shape_needs_its_size() {
    let numbers = |count| "2 ".repeat(count);
    for (text, size) in [
        ("Level 2\n0 2 1024\n4 0 0", "3x2"),
        ("my own board\n0 2 1024\n4 0 0", "3x2"),
        ("0 2 1024\n\n4 0 0", "3x2"),
        ("0 2 0    4\n4 0 0    8", "4x2"),
        ("[0, 2, 1024]\n[4, 0, 0]", "3x2"),
        (",2,1024\n4,,", "3x2"),
        ("# 0 2 1024\n# 4 0 0", "3x2"),
        ("8 - 8", "3x1"),
        ("2 | 4", "1x2"),
        ("[2, 0,\n 0, 4]", "2x2"),
        ("2    4\n    8 2", "2x2"),
        (",,\n,2,\n,,", "3x3"),
        (",,,,\n,2,,,2\n,4,,,\n,,,,\n,,,,8", "5x5"),
        (&numbers(9), "3x3"),
        (&numbers(9), "9x1"),
        (&numbers(15), "5x3"),
        (&format!("{0}\n{0}", numbers(16)), "16x2"),
        ("0 1 2\n32 0 0\n0 0 4", "3x3"),
    ] {
        assert_eq!(error_kind(text).choice(), Some(Choice::Size), "{text}");
        assert_eq!(read_with(text, sized(size)).board.size().to_string(), size, "{text}");
    }
}

#[test]
fn a_size_that_the_text_states_settles_it() {
    let square = [[2, 0, 0], [0, 4, 0], [0, 0, 8]];
    for text in ["size: 3\n2 0 0 0 4 0 0 0 8", "int g[3][3] = {2,0,0, 0,4,0, 0,0,8};"] {
        assert_eq!(read(text).board.to_rows(), square, "{text}");
    }
    let error = forms::read("2 2/0 4", &sized("3x2")).unwrap_err();
    assert_eq!(error.kind().to_string(), "the board is 2x2, but its size is given as 3x2");
}

#[test]
fn blanks_are_layout_where_one_square_is_left() {
    for text in [
        "2,4,\n8,,",
        "My board,\n,\n2,4\n8,",
        "|   |   |\n|---|---|\n| 2 | 4 |\n| 8 |   |",
        "2048,,\n,,\n,2,4\n,8,0",
        "2,4,\n8,0",
    ] {
        assert_eq!(read(text).board.to_rows(), [[2, 4], [8, 0]], "{text}");
    }
    assert_eq!(read(",,,\n,2,4,\n,8,2,\n,,,").board.size(), Size::of::<4, 4>());
}

#[test]
fn a_line_that_may_be_a_row_is_never_skipped() {
    let options = with(|it| it.ignore_path = true);
    for line in [
        "2 4 abc 8",
        "abc 4 2 8",
        "2 4abc 8",
        "16K 8K 4K 2K",
        "INFO a b c: 2 2 2 2",
        "2,2,2,2",
        "4 4",
    ] {
        let board = "2 2 2 2\n".repeat(4);
        for text in [format!("{line}\n{board}"), format!("{board}\n{line}")] {
            assert!(forms::read(&text, &options).is_err(), "{text}");
        }
    }
}

#[test]
fn what_may_be_the_path_is_never_skipped() {
    for (text, choice) in [
        ("wasd\n2 2\n4 4", Choice::Keys),
        ("2 2\n4 4\nmoves: 2103", Choice::Digits),
        ("2 2\n4 4\n2", Choice::Digits),
        (r#"{"grid": [[2, 4]], "moves": [0, 1, 3, 2]}"#, Choice::Digits),
        ("Dull\n2 2\n4 4", Choice::Path),
        ("Legal moves: L R\n2 2\n4 4", Choice::Path),
        ("direction = 'left'\n2 2\n4 4", Choice::Path),
        (r#"{"grid": [[2, 2]], "action": 2}"#, Choice::Path),
    ] {
        assert_eq!(error_kind(text).choice(), Some(choice), "{text}");
        assert_eq!(read_with(text, with(|it| it.ignore_path = true)).path, None, "{text}");
    }
    assert_eq!(error_kind("LL\n2 2\n4 4\nRR"), Error::SecondPath);
    assert_eq!(read("Score: 12  Moves: 3\n2 2\n4 4\nRR").path, "RR".parse().ok());
}

#[test]
fn digits_under_a_square_board_are_its_path() {
    let options = with(|it| it.digits = "LURD".parse().ok());
    for (text, path) in
        [("2 2\n0 4\n2", "R"), ("2 2\n0 4\npath = 0 1 3", "LUD"), ("[[2]]\n[0, 3]", "LD")]
    {
        assert_eq!(read_with(text, options.clone()).path, path.parse().ok(), "{text}");
    }
    let error = forms::read("2 2\n0 4\n2 0", &options).unwrap_err();
    assert_eq!(error.kind().choice(), Some(Choice::Size));
}

#[test]
fn a_1_among_small_numbers_may_be_a_tile_or_an_exponent() {
    let (tiles, exponents) = (
        with(|it| it.numbers = Some(Numbers::Tiles)),
        with(|it| it.numbers = Some(Numbers::Exponents)),
    );
    assert_eq!(error_kind("1 16"), Error::UnclearNumbers);
    assert_eq!(read("1 32").board.to_rows(), [[1, 32]]);
    assert_eq!(read_with("1 16", tiles).board.to_rows(), [[1, 16]]);
    assert_eq!(read_with("1 16", exponents.clone()).board.to_rows(), [[2, 65536]]);
    assert_eq!(error_kind("0 1 10/2 0 0").choice(), Some(Choice::Exponents));
    assert_eq!(error_kind("0 3 64").choice(), None);
    assert_eq!(
        forms::read("52 53", &exponents).unwrap_err().kind(),
        &Error::TileTooLarge { row: 1, column: 2 }
    );

    let numbers = Grid::from([[1, 2], [1, 4]]);
    assert_eq!(
        forms::from_numbers(&numbers, &Options::default()).unwrap_err().kind(),
        &Error::UnclearNumbers
    );
    assert_eq!(forms::from_numbers(&numbers, &exponents).unwrap().to_rows(), [[2, 4], [2, 16]]);
}

#[test]
fn hex_needs_its_order() {
    let hex = |order| with(|it| it.hex = Some(order));
    let board: Board = ". 2 . ./4 . . 8/. 16 2 ./32 4 4 32768".parse().unwrap();
    for text in [
        "0x010020030410522f",
        "010020030410522F",
        "0x010020030410522F",
        "board = 0x0100_2003_0410_522fULL",
    ] {
        assert_eq!(error_kind(text), Error::UnclearHex);
        assert_eq!(read_with(text, hex(HexOrder::TopLeft)).board, board, "{text}");
    }
    assert_eq!(read_with("0xf225014030020010", hex(HexOrder::BottomRight)).board, board);
    assert_eq!(read_with("0x21", hex(HexOrder::BottomRight)).board.to_rows()[0], [2, 4, 0, 0]);
    assert!(forms::read("0x21", &hex(HexOrder::TopLeft)).is_err());
    assert_eq!(read("1125899906842624").board.to_rows(), [[1 << 50]]);
}

#[test]
fn sixteen_numbers_in_a_line_are_a_square_unless_they_are_nested() {
    let numbers = "2, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8";
    for text in [
        numbers.into(),
        format!("{numbers},"),
        format!("[{numbers}]"),
        format!("array([{numbers}])"),
    ] {
        assert_eq!(read(&text).board, "2 . . ./4 . . ./. . . ./. . . 8".parse().unwrap());
    }
    assert_eq!(read(&format!("[[{numbers}]]")).board.size().to_string(), "16x1");
}

#[test]
fn a_batch_line_takes_every_form_too() {
    let options = Options::default();
    for line in [
        r#"{"grid": [[0,2,1024],[4,0,0]], "path": "RU", "expect": [1]}"#,
        r#"{"grid": "0 2 1024\n4 0 0", "path": ["right", "U"]}"#,
        r#"{"Board": [[0,2,1024],[4,null,0]], "moves": "RU"}"#,
        "{'grid': [[0,2,1024],[4,0,0]], 'path': 'RU'}",
        "[[0,2,1024],[4,0,0]] RU",
    ] {
        let case = Case::read(line, &options).unwrap();
        assert_eq!(case.board().to_rows(), ROWS, "{line}");
        assert_eq!(**case.path(), [Direction::Right, Direction::Up], "{line}");
    }
    for grid in ["[[2], []]", "[[2], [2, 4]]", "[]", "[[1, 2]]", r#"[[2]], "size": 2"#] {
        assert!(
            Case::read(&format!(r#"{{"grid": {grid}, "path": "L"}}"#), &options).is_err(),
            "{grid}"
        );
    }
    assert!(Case::read("2 2 0 4", &options).is_err());
}

#[test]
fn a_flat_list_may_be_broken_into_lines() {
    for (start, end) in
        [("int board[16] = {", ",\n};"), ("const b = [", "\n]"), ("f(vec![", ",\n])")]
    {
        let puzzle = read(&format!("{start}\n{}{end}", ["2, 0, 0, 4"; 4].join(",\n")));
        assert_eq!(puzzle.board.to_rows(), [[2, 0, 0, 4]; 4], "{start}");
    }
}

#[test]
fn the_web_games_state_is_column_first_and_keeps_its_score() {
    let tile = |value| format!(r#"{{"position":{{"x":0,"y":0}},"value":{value}}}"#);
    let cells = format!("[[null,{}],[{},null]]", tile(2), tile(8));
    let puzzle =
        read(&format!(r#"{{"grid":{{"size":2,"cells":{cells}}},"score":16,"over":false}}"#));
    assert_eq!((puzzle.board.to_rows(), puzzle.score), (vec![vec![0, 8], vec![2, 0]], Some(16)));
}

#[test]
fn the_web_games_state_may_be_in_a_consoles_quotes() {
    let state = r#"{"grid":{"size":1,"cells":[[{"value":8}]]},"score":16}"#;
    let storage = format!(r#"{{"bestScore":"64","gameState":{state:?}}}"#);
    for text in [
        format!("'{state}'"),
        format!("\"{state}\""),
        format!("{state:?}"),
        format!("`{state}`"),
        storage,
    ] {
        let puzzle = read(&text);
        assert_eq!((puzzle.board.to_rows(), puzzle.score), (vec![vec![8]], Some(16)), "{text}");
    }
}

#[test]
fn every_spelling_of_a_path_gives_the_same_moves() {
    let with = |keys: &str, digits: &str| {
        let mut options = Options::default();
        (options.keys, options.digits) = (keys.parse().ok(), digits.parse().ok());
        options
    };
    for (text, options) in [
        ("RRULD", with("", "")),
        ("rruld", with("", "")),
        ("R R, U;\r\nL\nD", with("", "")),
        ("\"RRULD\"", with("", "")),
        ("path = [\"R\",\"R\",\"U\",\"L\",\"D\"]", with("", "")),
        ("right Right UP left down", with("", "")),
        ("east east north west south", with("", "")),
        ("```\n→➡️↑←↓\n```", with("", "")),
        ("dDwas", with("wasd", "")),
        ("llkhj", with("HJKL", "")),
        ("22103", with("", "LURD")),
        ("[1, 1, 0, 3, 2]", with("", "urdl")),
    ] {
        assert_eq!(forms::read_path(text, &options).unwrap().to_string(), "RRULD", "{text}");
    }
    assert_eq!(
        forms::read_path("DL", &with("wasd", "")).unwrap_err().position().unwrap().column,
        2
    );
    assert_eq!(" ".parse(), Ok(Path::default()));
    assert!(
        ["LUR", "LURR", "LURDL"].iter().all(|order| order.parse::<forms::DigitOrder>().is_err())
    );
}

#[test]
fn nothing_doubtful_is_read_as_a_board() {
    for text in [
        "",
        "[]",
        "[[]]",
        "[[2,,4]]",
        "[[2],4]",
        "[2,[4]]",
        "[[2)]",
        "g = {{, 2}, {0, 4}, {4, 4}}",
        "g = vec![vec![abc], vec![4], vec![4]]",
        "[[[2]],[[4]]]",
        "[[2]]\n[[4]]",
        "2 4\n[[2,4]]",
        "2.5 4",
        "-2 4",
        "02 4",
        "2,0;0,2",
        "1 024,2",
        "2.04.8 4",
        "[2,4]\n[[2,4]]",
        "[[2, 2], [4, 4]], [8, 8]",
        "2 2\n4 4\nafter\n2 2\n4 4",
        "0 2/4 0\n2 2/4 4",
        "0x0100200304105228\n0x0100200304105228",
        "\"128 16\",|",
        "{\"grid\":[[2]]} {\"grid\":[[4]]}",
        "2048\n# 3 0\n# 0 0",
        "2 4\nbase: 1",
        "2 4\nbase: 0",
        "hello",
        "2.048 4",
        "2,,,\n,4,8,\n,0,2,\n,,,",
        "0,2,,0\n4,0,0,8\n0,16,2,0\n32,4,4,256",
        "- 0 2 0\n- 4 0 0\n- 0 16 2\n- 32 4 4",
        "0,2,,2,0\n4,0,,4,0",
        "2 0 0 0\x1b[2D4\n4 0 0 0\n0 0 0 0\n0 0 0 2",
        "+------------+\n|  2     4   |\n|            |\n+------------+",
        "0002\n0000\n0004\n0000",
        "int g[4][4] = {{2, 0}, {0, 4}};",
        r#"{"size": 3, "grid": [[2, 0], [0, 4]]}"#,
        r#"{"before": [[2, 2]], "after": [[4, 0]]}"#,
        r#"{"grid": [[2, 2]], "grid": [[4, 0]]}"#,
        "2 2\n4 4\nLLRR\nL?",
        "2 2\n4 4\n>> ^",
        "LLXR\n2 2\n4 4",
        "left rihgt\n2 2\n4 4",
    ] {
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
}

#[test]
fn each_limit_may_be_reached_but_not_passed() {
    let row = |cells: usize| vec!["2"; cells].join(",");
    let nested = |depth: usize| format!("{}2{}", "[".repeat(depth), "]".repeat(depth));
    type Text<'a> = &'a dyn Fn(usize) -> String;
    let limits: [(Text<'_>, usize, Error); 8] = [
        (&|cells| "2 ".repeat(cells), MAX_SIDE, Error::TooWide),
        (&|cells| format!("|{}", " 2 |".repeat(cells)), MAX_SIDE, Error::TooWide),
        (&|rows| vec!["2"; rows].join("/"), MAX_SIDE, Error::TooTall),
        (&row, MAX_SIDE, Error::TooWide),
        (&|cells| format!("[[{}]]", row(cells)), MAX_SIDE, Error::TooWide),
        (&|rows| "2\n".repeat(rows), MAX_SIDE, Error::TooTall),
        (&|rows| format!("[{}]", "[2],".repeat(rows)), MAX_SIDE, Error::TooTall),
        (&nested, MAX_NESTING, Error::TooDeep),
    ];
    for (text, limit, expected) in limits {
        assert!(read(&text(limit)).board.is_full());
        assert_eq!(error_kind(&text(limit + 1)), expected);
        assert_eq!(error_kind(&text(1_000_000)), expected);
    }
    assert_eq!(read("4503599627370496").board.largest_tile(), Some(Tile::MAX));
    assert_eq!(error_kind("9007199254740992"), Error::TileTooLarge { row: 1, column: 1 });
}

#[test]
fn text_that_is_no_board_is_told_so() {
    for text in [
        "https://example.com/replay/2048",
        "https://example.com/replay/2048/4",
        "http://127.0.0.1:2048/",
        "/home/me/games/2.jsonl",
        r"C:\Users\me\2048.vrs",
        "~/2048.jsonl",
        "Look at my game!\nI got to 2048 twice.",
    ] {
        assert_eq!(error_kind(text), Error::NoBoard, "{text}");
    }
}

#[test]
fn a_title_that_starts_as_a_replay_does_is_still_a_title() {
    let found = forms::import(&b"4x4-game\n0 2 1024/4 0 0"[..], &Options::default()).unwrap();
    assert!(matches!(found, forms::Import::Board(puzzle) if puzzle.board.to_rows() == ROWS));
}

const PIECES: &[&str] = &[
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    ",",
    "|",
    "+--",
    "/",
    "\n",
    "\t",
    " ",
    "2",
    "0",
    "\"",
    "'",
    "=",
    ":",
    "é",
    "→",
    ".",
    "L",
    "ab",
    "path",
    "'grid'",
    "base",
    "{\"grid\":",
    "[[2]]",
    "\u{feff}",
    "\\",
    "# ",
    "--",
    "_",
    "moves:",
    "\x1b[",
    "2048",
    "\"2 2\"",
];

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn whatever_we_print_reads_back(
        board in prop_oneof![common::board(), (1..40usize, 1..18usize).prop_flat_map(|(w, h)| common::board_of(Size::new(w, h / 8 * h / 2 + 1).unwrap(), 0..9u8))],
        path in common::path(),
        base in 2..=10i8,
        negative: bool,
    ) {
        let (base, path) = (Base::new(if negative { -base } else { base }).unwrap(), Path::from_iter(path));
        for (style, base) in [Style::Table, Style::List].into_iter().flat_map(|it| [(it, base), (it, Base::TWO)]) {
            let text = format!("{}\nscore: 4\n{path}", board.to_text(style, base));
            let puzzle = read_with(&text, with(|it| it.numbers = Some(Numbers::Tiles)));
            prop_assert_eq!((&puzzle.board, &puzzle.path.unwrap_or_default()), (&board, &path));
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(20_000))]

    #[test]
    fn no_text_causes_a_panic(
        text in prop::collection::vec(prop::sample::select(PIECES), 0..16).prop_map(|it| it.concat()),
    ) {
        if let Ok(board) = text.parse::<Board>() {
            let tiles = with(|it| it.numbers = Some(Numbers::Tiles));
            prop_assert_eq!(read_with(&board.to_string(), tiles).board, board);
        }
        let _ = forms::import(text.as_bytes(), &Options::default());
        if let Ok(path) = text.parse::<Path>() {
            prop_assert_eq!(path.to_string().parse(), Ok(path));
        }
    }
}
