//! Each form in which people bring a board or a path.

mod common;

use gridworks_game2048::{
    Base, Board, Direction, MAX_SIDE, Path, Tile,
    forms::{self, Case, MAX_NESTING, Note, Options, ParseErrorKind as Error, Puzzle, Style},
};
use proptest::prelude::*;

const ROWS: [[u64; 3]; 2] = [[0, 2, 1024], [4, 0, 0]];

#[track_caller]
fn read(text: &str) -> Puzzle {
    forms::read(text, &Options::default()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[track_caller]
fn error_kind(text: &str) -> Error {
    forms::read(text, &Options::default()).expect_err(text).kind().clone()
}

#[test]
fn every_form_of_a_board_gives_the_same_board_and_no_note() {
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
        r#"{"grid": [[0,2,1024],[4,0,0]], "expect": [[1]], "moves": 7}"#,
        "{\n  \"board\": \"0 2 1024/4 0 0\", \"moves\": 0\n}",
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
        "tensor([[0., 2., 1024.],\n [4., 0., 0.]], device='cuda:0')",
        "# my board\n[[0, 2, 1024], // top\n # bottom\n [4, 0, 0]]",
        "base: 3\n{\"grid\": [[0,3,59049],[9,0,0]], \"moves\": 3}",
        "null,2,1024\n4,null,null",
        "--------\n0 2 1024\n4 0 0\n--------",
        "0 2 1024\n4 0 0\nscore: 16\nmoves: 204",
        "0 2 1024\n4 0 0",
        ". 2 1024\n4 - _",
        "x 2 1024\n4 X 0",
        "NaN 2.0 1024\n4 NaN NaN",
        ",2,1024\n4,,",
        ";2;1.024\n4;;",
        "\"\",\"2\",\"1,024\"\n\"4\",\"\",\"\"",
        "\t2\t1024\n4\t\t",
        "0, 2, 1024\n4, 0, 0",
        "+---+---+------+\n|   | 2 | 1024 |\n+---+---+------+\n| 4 |   |      |\n+---+---+------+",
        "┌─┬─┬────┐\n│ │2│1024│\n│4│ │    │\n└─┴─┴────┘",
        "+--+--+--+\n| | | |\n| |2|1024|\n| | | |\n+--+--+--+\n| | | |\n|4| | |\n| | | |\n+--+--+--+",
        "|   | 2 | 1024 |\n|---|:-:|---:|\n| 4 |   |   |",
        "|   | 2 | 1024 |\n|-|-|-|\n| 4 | - | - |",
        "0 | 2 | 1024\n--|--|--\n4 | 0 | 0",
        "0 2 1024/4 0 0",
        "0,2,1024 | 4,0,0",
        "\u{feff}\r\n```text\r\n  0\u{a0} 2  1024 \r\n\r\n\t4 0 0\r```\r\n\t\n",
        "0 2 1024\n4 0 0\nscore: 16",
        "SCORE: 16\n. 3 59049\n9 . .\nbase: 3",
        ". -2 1024\n4 . .\nbase: -2\nscore: -8",
    ] {
        let puzzle = read(text);
        assert_eq!(puzzle.board.to_rows(), ROWS, "{text}");
        assert_eq!((puzzle.path, puzzle.notes), (None, Vec::new()), "{text}");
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
        "My board\nRU\n0 2 1024\n4 0 0",
        "0 2 1024\n4 0 0\n\nR\nU\n",
        ",2,1024\n4,,\nRU,,",
        "0 2 1024\n4 0 0\nPath: → ↑",
    ] {
        let puzzle = read(text);
        assert_eq!(puzzle.board.to_rows(), ROWS, "{text}");
        assert_eq!(puzzle.path.expect(text).to_string(), "RU", "{text}");
    }
}

#[test]
fn a_title_is_skipped_with_a_note() {
    for (title, table) in [
        ("My board,,", ",2,1024\n4,,"),
        ("Level 2", "0 2 1024\n4 0 0"),
        ("Hello, world", "0 2 1024\n4 0 0"),
        ("Board (level 2)", "0 2 1024\n4 0 0"),
        ("2048", "0 2 1024\n4 0 0"),
        ("2048", "0 2 1024/4 0 0"),
        ("----- step 3 -----", "0 2 1024\n4 0 0"),
        ("--- 2048 game ---", "0 2 1024/4 0 0"),
        ("2048", "| |2|1024|\n|4| | |"),
        ("A,B,C", ",2,1024\n4,,"),
        ("col1;col2;col3", ";2;1024\n4;;"),
        ("My board", "[[0,2,1024],[4,0,0]]"),
        ("| a | b | c |", "|---|---|---|\n| | 2 | 1024 |\n| 4 | | |"),
    ] {
        let puzzle = read(&format!("{title}\n{table}"));
        assert_eq!(puzzle.board.to_rows(), ROWS, "{title}");
        assert_eq!(puzzle.notes, [Note::SkippedTitle(format!("`{title}`"))]);
    }
    assert_eq!(read("Run 1\n4 2 | 8 0 | 2 2").board.to_rows(), [[4, 2], [8, 0], [2, 2]]);
    assert_eq!(read("2048\n2 | 4").board.to_rows(), [[2], [4]]);
    assert_eq!(read("2048\npath = 'U'\n[2, 2]\n[4, 0]").board.to_rows(), [[2, 2], [4, 0]]);
    assert_eq!(read("2048\n| 2 |\n| 4 |").board.to_rows(), [[2], [4]]);
    assert_eq!(read("2048\n2").board.to_rows(), [[2048], [2]]);
}

#[test]
fn a_line_that_may_be_a_row_or_a_path_is_never_skipped() {
    for (line, expected) in [
        ("2 4 abc 8", Error::NotANumber { row: 1, column: 3 }),
        ("ab 4 abc 8", Error::NotANumber { row: 1, column: 1 }),
        ("O O O O", Error::NotANumber { row: 1, column: 1 }),
        ("2 4abc 8", Error::Ragged { row: 2, found: 4, expected: 3 }),
        ("wasd", Error::KeysNeeded),
        ("path = 0123", Error::DigitsNeeded),
    ] {
        assert_eq!(error_kind(&format!("{line}\n2 2 2 2\n4 4 4 4")), expected);
    }
    assert!(matches!(error_kind("LLXR\n2 2\n4 4"), Error::NotAMove(_)));
    assert!(matches!(error_kind("2 2\n4 4\nLLRR\nL?"), Error::NotAMove(_)));
    assert_eq!(error_kind("LL\n2 2\n4 4\nRR"), Error::SecondPath);
}

#[test]
fn no_row_is_lost_when_the_path_is_ignored() {
    let mut options = Options::default();
    options.ignore_path = true;
    for text in ["[2,null]\n[2,2]\n[4,4]", "2,2\n4,4\nnull,null", "2 2\n4 4\n. .\nwasd"] {
        assert_eq!(forms::read(text, &options).unwrap().board.size().height(), 3, "{text}");
    }
    assert_eq!(forms::read("2 2\n4 4\nwasd", &options).unwrap().notes, [Note::SkippedPath]);
    for text in ["2 2\n4 4\nl 2", "2 2\nRR\n4 4", "2 2\nscore: 4\n4 4", "2 2 [[4, 4]]"] {
        assert!(forms::read(text, &options).is_err(), "{text}");
    }
}

#[test]
fn a_line_of_underscores_or_dashes_is_a_row_where_they_mark_empty_cells() {
    for text in ["2 __ 4\n___ ___ ___", "2 ---- 4\n---- ---- ----"] {
        let puzzle = read(text);
        assert_eq!(puzzle.board.to_rows(), [[2, 0, 4], [0, 0, 0]]);
        assert_eq!(puzzle.notes, []);
    }
}

#[test]
fn blank_rows_beside_text_are_dropped_down_to_a_square() {
    let puzzle = read("Board\n,,\n2,4,8\n4,8,2\n8,2,4\n,,\n,,\n,,\nThe end");
    assert_eq!(puzzle.board.to_rows(), [[2, 4, 8], [4, 8, 2], [8, 2, 4]]);
}

#[test]
fn a_sheets_titles_are_skipped_however_it_was_saved() {
    for text in
        ["\"My board\",\"\"\n\"\",\"\"\n\"2\",\"\"\n\"4\",\"8\"", "2048\t\nMy board\t\n2\t\n4\t8"]
    {
        assert_eq!(read(text).board.to_rows(), [[2, 0], [4, 8]], "{text}");
    }
}

#[test]
fn a_shape_that_may_not_be_the_one_meant_gets_a_note() {
    for (text, size, note) in [
        ("|2|2|\n|-|-|\n|0|4|", "2x2", Note::Dashes { is_row: false }),
        ("| 2 | 2 |\n| - | - |", "2x2", Note::Dashes { is_row: true }),
        ("[2, 0,\n 0, 4]", "4x1", Note::KeptAsOneRow(4)),
        ("2,2,0,\n4,0,0,\n8,0,2,", "4x3", Note::BlankLastColumn),
        ("2,2\n4,0\n,\n,", "2x4", Note::BlankRows(2)),
        (",2,2\n,4,0", "3x2", Note::BlankFirstColumn),
        (",,,,\n,2,,,2\n,4,,,\n,,,,\n,,,,8", "5x5", Note::BlankFirstColumn),
        ("|2|2|\n|4||\n|||\n|8||", "2x4", Note::Frame),
        ("-- --\n2 2\n4 4", "2x3", Note::Dashes { is_row: true }),
        ("2 4 8\n-- -- --\n-- -- --", "3x3", Note::Dashes { is_row: true }),
        ("-- --\n2 2\n4 4\n-- --", "2x2", Note::Dashes { is_row: false }),
        ("[2, 2]\n[4, 0]\n\n[2, 2]\n[0, 4]", "2x4", Note::JoinedAcrossGap),
        (&format!("{0}\n{0}", "2 ".repeat(16)), "16x2", Note::BoardOnEachLine),
        ("2\t0\t\n0\t4\t", "2x2", Note::Skipped("the columns that are blank in every row".into())),
        (r#"{"grid": [[2, 2]], "paht": "L"}"#, "2x1", Note::NoPath),
        ("Dull\n2 2", "2x1", Note::TakenAsPath("`Dull`".into())),
        ("2 2\nmoves: 2103", "2x1", Note::TakenAsCount("`moves: 2103`".into())),
        ("2 2\n4 0\n\n2 2\n0 4", "2x4", Note::JoinedAcrossGap),
    ] {
        let puzzle = read(text);
        assert_eq!((&*puzzle.board.size().to_string(), puzzle.notes), (size, vec![note]), "{text}");
    }
    assert_eq!(read("2 2\n\n4 0\n\n2 2\n\n").notes, []);
}

#[test]
fn a_macros_name_is_not_a_prefix() {
    assert_eq!(read("let board = vec![vec![8],];").board.to_rows(), [[8]]);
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
fn with_a_delimiter_every_field_counts() {
    for mark in [",", ";", "\t"] {
        let rows = read(&",,\n,2,\n,,\n".replace(',', mark)).board.to_rows();
        assert_eq!(rows, [[0, 0, 0], [0, 2, 0], [0, 0, 0]]);
    }
}

#[test]
fn sixteen_numbers_in_a_line_are_a_square_unless_they_are_nested() {
    let numbers = "2, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8";
    for text in [numbers.into(), format!("[{numbers}]"), format!("array([{numbers}])")] {
        let puzzle = read(&text);
        assert_eq!(puzzle.board, "2 . . ./4 . . ./. . . ./. . . 8".parse().unwrap());
        assert_eq!(puzzle.notes, [Note::FoldedIntoSquare]);
    }
    for text in [format!("[[{numbers}]]"), format!("listOf(listOf({numbers}))")] {
        assert_eq!(read(&text).board.size().to_string(), "16x1");
    }
    assert_eq!(read("2 2 2 2 2 2 2 2 2").notes, [Note::KeptAsOneRow(9)]);
    assert_eq!(read("2 2 2 2 2 2 2 2").notes, []);
}

#[test]
fn a_blank_markdown_header_is_a_row_unless_the_rest_is_square() {
    let header = "|   |   |\n|---|---|\n| 2 | 4 |";
    assert_eq!(read(header).board.to_rows(), [[0, 0], [2, 4]]);
    let square = read(&format!("{header}\n| 8 |   |"));
    assert_eq!(square.board.to_rows(), [[2, 4], [8, 0]]);
    assert_eq!(square.notes, [Note::BlankHeader { is_row: false }]);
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
fn exponents_need_their_option() {
    let mut options = Options::default();
    options.exponents = true;
    assert_eq!(forms::read("0 1 10/2 0 0", &options).unwrap().board.to_rows(), ROWS);
    let too_large = forms::read("52 53", &options).unwrap_err();
    assert_eq!(too_large.kind(), &Error::TileTooLarge { row: 1, column: 2 });
    assert_eq!(read("1 2").notes, [Note::TileOne]);
    assert!(matches!(error_kind("0 1 10"), Error::NotAPower { fits_as_exponents: true, .. }));
    assert!(matches!(error_kind("0 3 64"), Error::NotAPower { fits_as_exponents: false, .. }));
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
        "[[2]]]",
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
fn a_batch_line_takes_every_form_too() {
    let (options, mut notes) = (Options::default(), Vec::new());
    let line =
        r#"{"grid": "0 2 1024\n4 0 0", "path": ["right", "U"], "expect": [1], "score": 4.0}"#;
    let case = Case::new(line).unwrap();
    assert_eq!(case.board(&options, &mut notes).unwrap().to_rows(), ROWS);
    assert_eq!(*case.path(&options).unwrap(), [Direction::Right, Direction::Up]);
    assert_eq!(case.expected(&options, &mut notes).unwrap().to_rows(), [[1]]);
    assert_eq!((case.score(), notes), (Ok(Some(4)), vec![Note::TileOne]));
}

#[test]
fn a_4x4_in_a_batch_line_is_read_as_it_is_anywhere_else() {
    for (corner, exponents) in
        [0, 1, 2, 3, 64, 1 << 53].into_iter().flat_map(|it: u64| [(it, false), (it, true)])
    {
        let (mut options, mut notes) = (Options::default(), Vec::new());
        options.exponents = exponents;
        let rows = format!("{:?}", [[corner, 0, 2, 4]; 4]);
        let line = format!(r#"{{"grid":{rows}}}"#);
        let board = Case::new(&line).unwrap().board(&options, &mut notes);
        assert_eq!(
            board.map(|board| (board, notes)).map_err(|it| it.kind().clone()),
            forms::read(&rows, &options)
                .map(|it| (it.board, it.notes))
                .map_err(|it| it.kind().clone()),
        );
    }
}

#[test]
fn a_refusal_names_its_cause() {
    assert_eq!(error_kind("[[2, 4], [2"), Error::Unclosed);
    assert_eq!(error_kind(r#"{"grid": [[2, 4]], "moves": [0, 1, 3, 2]}"#), Error::DigitsNeeded);
    assert_eq!(error_kind("[2, x=4]"), Error::NotANumber { row: 1, column: 2 });
    let mut options = Options::default();
    (options.exponents, options.digits) = (true, "LURD".parse().ok());
    let both = forms::read("1 2\nbase: 3", &options).unwrap_err();
    assert_eq!(both.kind(), &Error::BaseWithExponents(Base::new(3).unwrap()));
    let digit = forms::read_path("014", &options).unwrap_err();
    assert_eq!(digit.kind(), &Error::NotAMove("a digit from 0 to 3"));
    options.keys = "wasd".parse().ok();
    let key = forms::read_path("wq", &options).unwrap_err();
    assert_eq!(key.kind(), &Error::NotAMove("w, a, s or d"));
}

#[test]
fn an_aside_in_a_title_is_not_the_board() {
    for title in ["Board (level two)", "Board(level two)", "My board (2)"] {
        assert_eq!(read(&format!("{title}\n0 2 1024\n4 0 0")).board.to_rows(), ROWS, "{title}");
    }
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
        "I have 2 4",
    ] {
        assert_eq!(error_kind(text), Error::NoBoard, "{text}");
    }
}

#[test]
fn sixteen_hex_digits_are_exponents_in_reading_order() {
    let board: Board = ". 2 . ./4 . . 8/. 16 2 ./32 4 4 32768".parse().unwrap();
    for text in ["0x010020030410522f", "010020030410522F", "0x0100_2003_0410_522fULL"] {
        let puzzle = read(text);
        assert_eq!((&puzzle.board, puzzle.notes), (&board, vec![Note::Hexadecimal]), "{text}");
    }
    assert_eq!(read("board = 0x010020030410522f").board, board);
    assert_eq!(read("1125899906842624").board.to_rows(), [[1 << 50]]);
}

#[test]
fn digits_under_a_square_board_are_its_path() {
    let mut options = Options::default();
    options.digits = "LURD".parse().ok();
    for (text, path) in [("2 2\n0 4\n2", "R"), ("2 2\n0 4\n\n0 1 3", "LUD"), ("[[2]]\n03", "LD")] {
        assert_eq!(forms::read(text, &options).unwrap().path, path.parse().ok(), "{text}");
    }
    assert_eq!(forms::read("2 2\n0 4\n2 0", &options).unwrap().board.size().height(), 3);
    assert_eq!(error_kind("2 2\n0 4\n2"), Error::DigitsNeeded);
    let past_three = forms::read("2 2\n0 4\n4", &options).unwrap_err();
    assert_eq!(past_three.kind(), &Error::NotAMove("a digit from 0 to 3"));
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
fn a_batch_line_may_be_a_bare_board_or_use_other_keys() {
    let (options, mut notes) = (Options::default(), Vec::new());
    for line in [
        "[[0,2,1024],[4,0,0]] RU",
        "{'grid': [[0,2,1024],[4,0,0]], 'path': 'RU'}",
        r#"{"Grid": [[0,2,1024],[4,0,0]], "moves": "RU"}"#,
        r#"{"board": [[0,2,1024],[4,null,0]], "PATH": ["R", "U"]}"#,
    ] {
        let case = Case::new(line).unwrap();
        assert_eq!(case.board(&options, &mut notes).unwrap().to_rows(), ROWS, "{line}");
        assert_eq!(case.path(&options), "RU".parse(), "{line}");
    }
    for line in
        ["2 2 0 4", r#"{"grid": [[2], []]}"#, r#"{"grid": [[2], [2, 4]]}"#, r#"{"grid": []}"#]
    {
        assert!(Case::new(line).unwrap().board(&options, &mut notes).is_err(), "{line}");
    }
}

#[test]
fn a_title_that_starts_as_a_replay_does_is_still_a_title() {
    let found = forms::import(&b"4x4-game\n0 2 1024\n4 0 0"[..], &Options::default()).unwrap();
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

fn in_every_form(board: &Board) -> Vec<String> {
    let rows = board.to_rows();
    let table = |empty: &str, [start, between, end, line_end]: [&str; 4]| {
        let field = |value: &u64| if *value == 0 { empty.to_owned() } else { value.to_string() };
        let line = |row: &Vec<u64>| {
            start.to_owned() + &row.iter().map(field).collect::<Vec<_>>().join(between) + end
        };
        rows.iter().map(line).collect::<Vec<_>>().join(line_end)
    };
    let mut forms = vec![
        format!("{rows:?}"),
        format!("{rows:#?}"),
        format!("{{\"grid\":{rows:?}}}"),
        format!("array([{}])", table("0", ["[", " ", "]", "\n"])),
        format!("+--+\n{}\n+--+", table(" ", ["|", "|", "|", "\n+--+\n"])),
        table(".", ["| ", " | ", " |", "\n"]),
        format!("[{}]", table("null", ["[", ",", "]", ","])),
        format!("[{}]", table("null", ["[", ", ", "]", ",\n"])),
    ];
    if board.size().width() != 16 {
        forms.extend(["\r\n", "\r", " / "].map(|line_end| table("x", ["", " ", "", line_end])));
    }
    if ![1, 16].contains(&board.size().width()) {
        forms.extend([",", ";"].map(|mark| table("", ["", mark, "", "\n"])));
        // Spare tabs beside a full square are taken for layout.
        if board.tiles().count() != rows.len().pow(2) {
            forms.push(table("", ["", "\t", "", "\n"]));
        }
    }
    forms
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn any_board_reads_back_from_any_form(board in common::board()) {
        for text in in_every_form(&board) {
            prop_assert_eq!(text.parse(), Ok(board.clone()), "{}", text);
        }
    }

    #[test]
    fn whatever_we_print_reads_back(board in common::board(), path in common::path(), base in 2..=10i8, negative: bool) {
        let (base, path) = (Base::new(if negative { -base } else { base }).unwrap(), Path::from_iter(path));
        for style in [Style::Table, Style::List] {
            let puzzle = read(&format!("{}\nscore: 4\n{path}", board.to_text(style, base)));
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
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
        if let Ok(path) = text.parse::<Path>() {
            prop_assert_eq!(path.to_string().parse(), Ok(path));
        }
    }
}
