//! A board reads the same whatever surrounds it, and a damaged one is never read as whole in silence.

mod common;

use gridworks_game2048::{
    Board, Size,
    forms::{self, Options},
};
use proptest::{prelude::*, sample::select};

const ABOVE: &[&str] = &[
    "",
    "My board",
    "Run 1",
    "2048",
    "=== 2048 ===",
    "Score: 1880 (+16)",
    "Game 3 move 12",
    "New tile: (2, 3)",
    "$ python3 game.py",
    "得分: 16",
];
const BELOW: &[&str] = &[
    "",
    "Finished!",
    "Turn 9, total 1880",
    "Which way? ",
    "(K)Up (J)Down (H)Left (L)Right",
    "Press L, R, U or D",
    "Moves: 17  Score: 300",
    "[q] quit",
];
/// `@` stands for the line's number.
const PREFIXES: &[&str] = &["", "", "  ", "# ", "//", "> ", "Row @: ", "[INFO] ", "DEBUG:root:"];
const EMPTIES: &[&str] = &["0", ".", "_", "x", "null"];
/// What starts a row, separates its cells and ends it, and the lines above and below the rows.
const FRAMES: &[[&str; 5]] = &[
    ["", " ", "", "", ""],
    ["", ",", "", "", ""],
    ["", "\t", "", "", ""],
    ["\t", "\t", "", "", ""],
    ["| ", " | ", " |", "+------+", "+------+"],
    ["│", "  ", "│", "┌──────┐", "└──────┘"],
    ["\"", " ", "\",", "", ""],
    ["\"", "\";\"", "\"", "", ""],
    ["[", ", ", "]", "", ""],
    ["  [", ", ", "],", "grid = [", "]"],
    ["{", ",", "},", "int board[N][N] = {", "};"],
];
const DAMAGE: &[&str] = &["3", "O", "abc", "2.5", "-2", "?", "2 2", "16a", "64"];

#[derive(Clone, Debug)]
struct Dress {
    captions: (&'static str, &'static str),
    prefix: &'static str,
    empty: &'static str,
    frame: [&'static str; 5],
    is_coloured: bool,
}

fn dress() -> impl Strategy<Value = Dress> {
    let captions = (select(ABOVE), select(BELOW));
    (captions, select(PREFIXES), select(EMPTIES), select(FRAMES), any::<bool>()).prop_map(
        |(captions, prefix, empty, frame, is_coloured)| Dress {
            captions,
            prefix,
            empty,
            frame,
            is_coloured,
        },
    )
}

fn square_board() -> impl Strategy<Value = Board> {
    (2..7usize).prop_flat_map(|side| common::board_of(Size::new(side, side).unwrap(), 1..9u8))
}

impl Dress {
    fn cells(&self, board: &Board) -> Vec<String> {
        let text = |value: u64| if value == 0 { self.empty.into() } else { value.to_string() };
        board.to_rows().concat().into_iter().map(text).collect()
    }

    fn text(&self, cells: &[String], width: usize) -> String {
        let [start, between, end, top, bottom] = self.frame;
        let colour = |it: &String| {
            if self.is_coloured { format!("\x1b[1;33m{it}\x1b[0m") } else { it.clone() }
        };
        let row = |row: &[String]| {
            [start, &row.iter().map(colour).collect::<Vec<_>>().join(between), end].concat()
        };
        let lines =
            [top.into()].into_iter().chain(cells.chunks(width).map(row)).chain([bottom.into()]);
        let lines = (1..).zip(lines.filter(|line| !line.is_empty()));
        let lines =
            lines.map(|(number, line)| self.prefix.replace('@', &number.to_string()) + &line);
        [self.captions.0, &lines.collect::<Vec<_>>().join("\n"), self.captions.1].join("\n")
    }
}

proptest! {
    #![proptest_config(common::seeded(3000))]

    #[test]
    fn a_dressed_board_reads_the_same_and_each_caption_is_noted(board in square_board(), dress in dress()) {
        let text = dress.text(&dress.cells(&board), board.size().width());
        let puzzle = forms::read(&text, &Options::default()).unwrap_or_else(|it| panic!("{it}\n{text}"));
        prop_assert_eq!((puzzle.board, puzzle.path), (board, None), "{}", text);
        let notes: String = puzzle.notes.iter().map(ToString::to_string).collect();
        prop_assert!(notes.contains(dress.captions.0) && notes.contains(dress.captions.1.trim()), "{}", text);
    }

    #[test]
    fn a_damaged_cell_gives_an_error_its_new_value_or_a_note_of_its_own(
        board in square_board(),
        dress in dress(),
        place: prop::sample::Index,
        damage in select(DAMAGE),
    ) {
        let (mut cells, width) = (dress.cells(&board), board.size().width());
        let clean = forms::read(&dress.text(&cells, width), &Options::default()).unwrap();
        let place = place.index(cells.len());
        cells[place] = damage.into();
        let text = dress.text(&cells, width);
        if let Ok(puzzle) = forms::read(&text, &Options::default()) {
            let mut values = board.to_rows().concat();
            values[place] = 64;
            let has_new_value = damage == "64" && puzzle.board.to_rows().concat() == values;
            let has_new_note = puzzle.notes.iter().any(|note| !clean.notes.contains(note));
            prop_assert!(has_new_value || has_new_note, "{}", text);
        }
    }
}

const SQUARE: [[u64; 4]; 4] = [[2, 0, 0, 2], [4, 16, 0, 0], [0, 32, 4, 0], [512, 128, 64, 2]];

/// A heading, then each row between a `start` and an `end`, in which `@` is the row's number.
fn decorated(rows: [[u64; 4]; 4], [heading, start, between, end, empty]: [&str; 5]) -> String {
    let cell = |value: u64| if value == 0 { empty.into() } else { value.to_string() };
    let line = |(y, row): (usize, [u64; 4])| {
        let row = [start, &row.map(cell).join(between), end, "\n"].concat();
        row.replace('@', &y.to_string())
    };
    format!("{heading}\n{}", rows.into_iter().enumerate().map(line).collect::<String>())
}

const DECORATIONS: &[[&str; 5]] = &[
    ["", "2024-03-09 14:02:1@,101 - game - DEBUG - ", " ", "", "0"],
    ["", "2024/03/09 14:02:11 ", " ", "", "."],
    ["", "2024/03/09 14:02:11 [", " ", "]", "0"],
    ["board:", "  - [", ", ", "]", "0"],
    ["", "-- ", " ", "", "0"],
    ["", "Row @ - ", " ", "", "0"],
    ["/**", " * ", " ", "", "0"],
    ["", "@. ", " ", "", "0"],
    ["   0  1  2  3", "@  ", "  ", "", "0"],
    [",A,B,C,D", "@,", ",", "", ""],
    ["0,1,2,3", "", ",", "", "0"],
    ["| (index) | 0 | 1 | 2 | 3 |\n|---|---|---|---|---|", "| @ | ", " | ", " |", "0"],
    ["     [,1] [,2] [,3] [,4]", "[@,] ", " ", "", "0"],
    ["*********", "* ", " * ", " *", " "],
    ["", "[ ", "][ ", "]", " "],
    ["", "| ", "|| ", "|", " "],
    ["", "|| ", " | ", " ||", "0"],
    ["", "", "\t", "", "*"],
    ["", "", " ", "     w: up", "0"],
    ["  2 0 4 8\n+---+", "| ", " | ", " |", " "],
];

#[test]
fn a_square_board_is_found_under_its_decoration_with_a_note() {
    for &decoration in DECORATIONS {
        let text = decorated(SQUARE, decoration);
        let puzzle = forms::read(&text, &Options::default()).expect(&text);
        assert_eq!(puzzle.board.to_rows(), SQUARE, "{text}");
        assert_ne!(puzzle.notes, [], "{text}");
    }
}

#[test]
fn decoration_hides_no_wrong_tile() {
    for &decoration in DECORATIONS {
        for at in 0..16 {
            let mut rows = SQUARE;
            rows[at / 4][at % 4] = 6;
            let text = decorated(rows, decoration);
            assert!(text.parse::<Board>().is_err(), "{text}");
        }
    }
}

#[test]
fn no_tile_is_taken_for_decoration() {
    for (text, size) in [
        ("0 2 4 8\n1 2 4 8\n2 2 4 8", "4x3"),
        ("- 2 4 8\n- 2 4 8\n- 2 4 8", "4x3"),
        ("grid = [0 0 0]\n[0 0 0]\n[0 0 0]\n[0 0 0]", "3x4"),
        ("- 2 4 8\n2 - 4 8\n- 2 4 8", "4x3"),
        ("| 2 | | 4 | 8 |\n| | 2 | 4 | 8 |\n| 2 | 4 | | 8 |", "4x3"),
    ] {
        assert_eq!(text.parse::<Board>().unwrap().size().to_string(), size, "{text}");
    }
}
