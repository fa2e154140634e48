//! A board in any mix of the accepted forms is itself. Garbled, it is itself or an error.

mod common;

use gridworks_game2048::{
    Board, Path, Size,
    forms::{self, Options, Puzzle},
};
use proptest::{
    prelude::*,
    sample::{Index, select},
};

const ABOVE: &[&str] = &[
    "",
    "My board",
    "Run 1",
    "2048",
    "=== 2048 ===",
    "----- step 3 -----",
    "Score: 1880 (+16)",
    "Game 3/10",
    "Move #12, current score=340",
    "New tile: (2, 3)",
    "$ python3 game.py",
    "得分: 16",
    "```text",
    "2048.c      56 pts",
];
const BELOW: &[&str] = &[
    "",
    "Finished!",
    "Turn 9, total 1880",
    "Which way? ",
    "(K)Up (J)Down (H)Left (L)Right",
    "Moves: 17  Score: 300",
    "```",
];
const PREFIXES: &[&str] = &["", "", "  ", "# ", "> ", " * ", "// ", "Row N: ", "12:00:0N INFO "];
const GARBAGE: &[&str] = &["abc", "2O48", "?", "16K", "3", "2.5", "-4", "2.048"];

/// What is written for an empty cell; before, between and after the cells of a row; and between rows.
type Form = (&'static str, [&'static str; 3], &'static str);
const TABLES: &[Form] = &[
    ("0", ["", " ", ""], "\n"),
    (".", ["", "   ", " "], "\n\n"),
    ("_", ["", " ", ""], "\n"),
    ("-", ["", " ", ""], "\n"),
    ("0", ["", ",", ""], "\n"),
    ("0", [",", ",", ",,"], "\n"),
    ("0", ["", ";", ";"], "\n"),
    ("0", ["\t", "\t", "\t"], "\n"),
    ("0", ["\"", "\",\"", "\""], "\n"),
    ("0", ["| ", " ", " |"], "\n"),
    ("0", ["", " | ", ""], "\n"),
    (" ", ["|", "|", "|"], "\n+---+---+\n"),
    ("", ["│ ", " │ ", " │"], "\n├───┼───┤\n"),
    (" ", ["[", "][", "]"], "\n"),
    ("0", ["[", ", ", "]"], "\n"),
    ("0", ["\x1b[33m", "\x1b[0m \x1b[1;31m", "\x1b[m"], "\n"),
];
/// These also have what stands before and after all the rows.
const NESTED: &[(Form, [&str; 2])] = &[
    (("0", ["[", ",", "]"], ","), ["[", "]"]),
    (("None", ["[", ", ", "]"], ",\n  "), ["grid = [", "]"]),
    (("0", ["[", " ", "]"], "\n "), ["array([", "], dtype=int16)"]),
    (("0", ["{", ", ", "}"], ", // a row\n"), ["int[][] g = {\n", "\n};"]),
    (("0", ["vec![", ", ", "]"], ", "), ["let g = vec![", "];"]),
    (("null", ["[", ",", "]"], ","), ["{\"tiles\": [", "]}"]),
    (("0", ["", " ", ""], " / "), ["", ""]),
];

#[derive(Clone, Debug)]
struct Dress {
    form: Form,
    ends: [&'static str; 2],
    prefix: &'static str,
    captions: [&'static str; 2],
    line_end: &'static str,
}

impl Dress {
    fn cells(&self, board: &Board) -> Vec<Vec<String>> {
        let cell = |value: u64| if value == 0 { self.form.0.to_owned() } else { value.to_string() };
        board.to_rows().into_iter().map(|row| row.into_iter().map(cell).collect()).collect()
    }

    /// With no `path`, the lines below are captions.
    fn read(&self, cells: &[Vec<String>], path: Option<&str>) -> (String, Option<Puzzle>) {
        let (_, [start, between, end], row_end) = self.form;
        let row = |(y, row): (usize, &Vec<String>)| {
            format!("{}{start}{}{end}", self.prefix.replace('N', &y.to_string()), row.join(between))
        };
        let rows = cells.iter().enumerate().map(row).collect::<Vec<_>>().join(row_end);
        let ([above, below], [open, close]) = (self.captions, self.ends);
        let text = format!("{above}\n{open}{rows}{close}\n{}\n", path.unwrap_or(below))
            .replace('\n', self.line_end);
        let mut options = Options::default();
        options.ignore_path = path.is_none();
        let puzzle = forms::read(&text, &options).ok();
        (text, puzzle)
    }
}

fn dress() -> impl Strategy<Value = Dress> {
    let table = (select(TABLES), Just(["", ""]), select(PREFIXES));
    let nested = select(NESTED).prop_map(|(form, ends)| (form, ends, ""));
    let around = (select(ABOVE), select(BELOW), select(&["\n", "\r\n", "\r"][..]));
    (prop_oneof![2 => table, 1 => nested], around).prop_map(
        |((form, ends, prefix), (above, below, line_end))| Dress {
            form,
            ends,
            prefix,
            captions: [above, below],
            line_end,
        },
    )
}

fn board(sizes: &'static [(usize, usize)]) -> impl Strategy<Value = Board> {
    select(sizes).prop_flat_map(|(width, height)| {
        common::board_of(Size::new(width, height).unwrap(), 1..14u8)
    })
}

const SQUARES: &[(usize, usize)] = &[(3, 3), (4, 4), (4, 4), (5, 5)];
const ANY: &[(usize, usize)] =
    &[(3, 3), (4, 4), (4, 4), (5, 5), (4, 5), (5, 4), (4, 3), (3, 4), (6, 2)];

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn a_square_board_and_its_path_are_read(board in board(SQUARES), dress in dress(), path in prop::option::of(common::path())) {
        let path = path.map(Path::from_iter);
        let (text, puzzle) = dress.read(&dress.cells(&board), path.as_ref().map(Path::to_string).as_deref());
        let found = puzzle.map(|it| (it.board, it.path.unwrap_or_default()));
        prop_assert_eq!(found, Some((board, path.unwrap_or_default())), "{}", text);
    }

    #[test]
    fn a_garbled_row_or_cell_never_gives_another_board(
        board in board(ANY), dress in dress(), x: Index, y: Index, garbage in select(GARBAGE), damage in 0..5,
    ) {
        let mut cells = dress.cells(&board);
        let row = y.get_mut(&mut cells);
        let x = x.index(row.len());
        match damage {
            0 => row[x] = garbage.to_owned(),
            1 => _ = row.remove(x),
            2 => row.insert(x, "2".to_owned()),
            3 => row.fill("16K".to_owned()),
            _ => {}
        }
        let (text, puzzle) = dress.read(&cells, None);
        prop_assert!(puzzle.is_none_or(|it| it.board == board), "{}", text);
    }

    #[test]
    fn a_garbled_move_is_an_error(board in board(SQUARES), dress in dress(), path in common::path(), at: Index, slip in "[XQ?5]", in_words: bool) {
        let mut moves: Vec<String> = path.iter().map(|it| if in_words { format!("{it} ") } else { it.letter().to_string() }).collect();
        moves.insert(at.index(moves.len() + 1), slip);
        let (text, puzzle) = dress.read(&dress.cells(&board), Some(&moves.concat()));
        prop_assert_eq!(puzzle, None, "{}", text);
    }
}
