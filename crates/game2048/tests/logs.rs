//! Logs that a small engine of another make writes in several styles, with and without a bug.

use gridworks_game2048::forms::{self, Import, ImportError, Options, ParseErrorKind as Error};
use gridworks_game2048::{Grid, record::Record};

type Rows = Vec<Vec<u64>>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    MergesTwice,
    FarPairFirst,
    SpawnsWhenStuck,
    TwoSpawns,
    NoSpawn,
    SpawnsEight,
}

struct Engine {
    rows: Rows,
    random: u64,
}

impl Engine {
    fn below(&mut self, end: usize) -> usize {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.random >> 33) as usize % end
    }

    fn spawn(&mut self, tile: u64) {
        let empty = self.rows.concat().iter().filter(|&&it| it == 0).count();
        let rank = self.below(empty.max(1));
        self.rows
            .iter_mut()
            .flatten()
            .filter(|it| **it == 0)
            .skip(rank)
            .take(1)
            .for_each(|it| *it = tile);
    }

    fn slid(&self, turns: usize, bug: Option<Bug>) -> Rows {
        let turn = |rows: Rows| {
            (0..rows[0].len()).rev().map(|x| rows.iter().map(|row| row[x]).collect()).collect()
        };
        let left = |row: &Vec<u64>| {
            let mut tiles: Vec<u64> = row.iter().copied().filter(|&it| it > 0).collect();
            let flip =
                |tiles: &mut Vec<u64>| (bug == Some(Bug::FarPairFirst)).then(|| tiles.reverse());
            flip(&mut tiles);
            let mut at = 0;
            while at + 1 < tiles.len() {
                let merges = tiles[at] == tiles[at + 1];
                if merges {
                    tiles[at] += tiles.remove(at + 1);
                }
                at += usize::from(!(merges && bug == Some(Bug::MergesTwice)));
            }
            flip(&mut tiles);
            tiles.resize(row.len(), 0);
            tiles
        };
        let rows: Rows = (0..turns).fold(self.rows.clone(), |rows, _| turn(rows));
        (turns..4).fold(rows.iter().map(left).collect(), |rows, _| turn(rows))
    }
}

/// The boards of a random game, and the step at which the `bug` showed. It shows once, after step 20.
fn play((width, height): (usize, usize), seed: u64, bug: Option<Bug>) -> (Vec<Rows>, usize) {
    let mut engine = Engine { rows: vec![vec![0; width]; height], random: seed };
    (0..2).for_each(|_| engine.spawn(2));
    let (mut boards, mut shown) = (vec![engine.rows.clone()], 0);
    while (0..4).any(|turns| engine.slid(turns, None) != engine.rows) {
        let (turns, bug) = (engine.below(4), bug.filter(|_| shown == 0 && boards.len() > 20));
        let (right, slid) = (engine.slid(turns, None), engine.slid(turns, bug));
        let (moved, tile) = (slid != engine.rows, if engine.below(10) == 0 { 4 } else { 2 });
        let (tiles, shows) = match bug {
            Some(Bug::SpawnsWhenStuck) => (vec![tile], !moved),
            _ if !moved => (vec![], false),
            Some(Bug::TwoSpawns) => (vec![tile, 2], true),
            Some(Bug::NoSpawn) => (vec![], true),
            Some(Bug::SpawnsEight) => (vec![8], true),
            _ => (vec![tile], slid != right),
        };
        engine.rows = slid;
        tiles.into_iter().for_each(|tile| engine.spawn(tile));
        shown = if shows { boards.len() } else { shown };
        boards.push(engine.rows.clone());
    }
    (boards, shown)
}

fn table(rows: &Rows, empty: &str, [start, between, end]: [&str; 3]) -> String {
    let cell =
        |it: &u64| format!("{:>4}", if *it == 0 { empty.to_owned() } else { it.to_string() });
    rows.iter()
        .map(|row| {
            format!("{start}{}{end}\n", row.iter().map(cell).collect::<Vec<_>>().join(between))
        })
        .collect()
}

fn flat(rows: &Rows) -> String {
    rows.concat().iter().map(u64::to_string).collect::<Vec<_>>().join(",")
}

const STYLES: &[fn(usize, &Rows) -> String] = &[
    |step, rows| {
        format!(
            "Score: {}\n{}New tile at (1, 2)\nYour move (w/a/s/d)? a\n",
            4 * step,
            table(rows, "0", ["", " ", ""])
        )
    },
    |_, rows| format!("\x1b[2J\x1b[H\n+----+\n{}", table(rows, "", ["|", "|", "|\n+----+"])),
    |_, rows| table(rows, ".", ["", "\t", ""]) + "\n",
    |step, rows| format!("{step} {}\n{}", 4 * step, table(rows, "0", ["", " ", ""])),
    |step, rows| {
        format!(r#"{{"step":{step},"mask":[1,0,1,1],"board":{rows:?},"move":"left"}}"#) + "\n"
    },
    |step, rows| format!("INFO step {step}: {rows:?}\n"),
];
/// These need a square, or a size.
const FLAT_STYLES: &[fn(usize, &Rows) -> String] = &[
    |_, rows| table(rows, "0", ["", " ", ""]),
    |_, rows| flat(rows) + "\n",
    // A prompt has no line end of its own if the input is piped.
    |_, rows| format!("Move (w/a/s/d): {}", table(rows, "0", ["", "", ""])),
    |_, rows| format!("> {}", table(rows, "", ["|", "|", "|"])),
    |_, rows| format!("Move?{}", rows.iter().map(|row| format!("{row:?}\n")).collect::<String>()),
    |step, rows| table(rows, ".", ["", " ", ""]).replacen('\n', &format!("  Score: {step}\n"), 1),
    |step, rows| format!("{step},{},left\n", flat(rows).replace(',', " ")),
    |step, rows| {
        format!(
            "{}0,{step},{},{},left\n",
            if step == 0 { "game,step,cells\n" } else { "" },
            flat(rows),
            step % 3 * 2
        )
    },
    |step, rows| format!("{{\"t\": {step}, \"state\": [{}]}}\n", flat(rows)),
];

fn log(style: fn(usize, &Rows) -> String, boards: &[Rows]) -> String {
    boards.iter().enumerate().map(|(step, rows)| style(step, rows)).collect()
}

fn read_with(text: &str, options: &Options) -> Result<Record, Error> {
    forms::import_game(text.as_bytes(), options).map_err(|error| match error {
        ImportError::Board(error) => error.kind().clone(),
        ImportError::Record(error) => panic!("{error}"),
    })
}

fn read(text: &str) -> Result<Record, Error> {
    read_with(text, &Options::default())
}

#[track_caller]
fn assert_holds(record: Result<Record, Error>, boards: &[Rows]) {
    let mut boards = boards.to_vec();
    boards.dedup();
    assert_eq!(
        record.unwrap().history.positions().map(|it| it.board().to_rows()).collect::<Vec<_>>(),
        boards
    );
}

#[test]
fn a_log_in_any_style_gives_its_boards() {
    for (seed, size) in (0..).zip([(4, 4), (4, 4), (3, 3), (5, 3)]) {
        let (boards, _) = play(size, seed, None);
        STYLES.iter().for_each(|&style| assert_holds(read(&log(style, &boards)), &boards));
        let mut options = Options::default();
        options.size = format!("{}x{}", size.0, size.1).parse().ok().filter(|_| size != (4, 4));
        FLAT_STYLES
            .iter()
            .for_each(|&style| assert_holds(read_with(&log(style, &boards), &options), &boards));
    }
}

#[test]
fn each_usual_bug_is_named_at_its_step() {
    for (bug, words) in [
        (Bug::MergesTwice, "merged twice"),
        (Bug::FarPairFirst, "nearest the wall"),
        (Bug::SpawnsWhenStuck, "nothing moved"),
        (Bug::TwoSpawns, "two new tiles"),
        (Bug::NoSpawn, "no new tile"),
        (Bug::SpawnsEight, "not a 2 or a 4"),
    ] {
        let (boards, shown) = play((4, 4), 5, Some(bug));
        for &style in STYLES.iter().chain(FLAT_STYLES) {
            let error = read(&log(style, &boards)).unwrap_err().to_string();
            assert!(
                error.starts_with(&format!("step {shown} ")) && error.contains(words),
                "{bug:?} at {shown}: {error}"
            );
        }
    }
}

#[test]
fn several_games_are_told_and_one_can_be_picked() {
    let games = [1, 2, 3].map(|seed| play((4, 4), seed, None).0);
    let text = log(STYLES[0], &games.concat());
    assert_eq!(read(&text), Err(Error::SeveralGames { count: 3 }));
    let mut options = Options::default();
    options.game = Some(2);
    assert_holds(read_with(&text, &options), &games[1]);
    options.game = Some(4);
    assert_eq!(read_with(&text, &options), Err(Error::NoSuchGame { game: 4, count: 3 }));
}

#[test]
fn boards_that_are_not_consecutive_are_told_so() {
    let boards: Vec<Rows> = play((4, 4), 1, None).0.into_iter().step_by(10).collect();
    assert!(read(&log(STYLES[0], &boards)).unwrap_err().to_string().contains("too far apart"));
}

#[test]
fn a_log_may_show_tiles_one_by_one_and_boards_before_their_spawns() {
    let text = "0 0/0 0\n2 0/0 0\n2 2/0 0\n4 0/0 0\n4 0/0 2\n4 0/2 0\n4 2/2 0\n";
    assert_holds(
        read(text),
        &[vec![vec![2, 2], vec![0, 0]], vec![vec![4, 0], vec![0, 2]], vec![vec![4, 2], vec![2, 0]]],
    );
}

#[test]
fn the_rules_prove_exponents() {
    let (boards, _) = play((4, 4), 1, None);
    let exponents = |rows: &Rows| {
        Grid::from_rows(rows.clone()).unwrap().map(|&it: &u64| u64::from((it | 1).ilog2()))
    };
    let grids: Vec<Grid<u64>> = boards.iter().map(exponents).collect();
    let prove = |grids| {
        forms::game_from_numbers(grids, &Options::default()).map_err(|it| it.kind().clone())
    };
    assert_holds(prove(&grids), &boards);
    assert_eq!(prove(&grids[..2]), Err(Error::UnclearNumbers));
}

#[test]
fn a_last_board_that_is_cut_short_is_told_and_a_garbled_one_is_an_error() {
    let (boards, _) = play((4, 4), 1, None);
    let text = log(STYLES[2], &boards);
    let record = read(&format!("{text}2\t4\t8\t2\n4\t2\t4\t8\n"));
    assert!(record.as_ref().unwrap().torn.is_some());
    assert_holds(record, &boards);
    assert!(read(&format!("{text}{}", "2\t4\t8\t2.5\n".repeat(4))).is_err());
}

#[test]
fn a_log_opens_as_a_game_and_a_board_as_a_board() {
    let import = |text: &str| forms::import(text.as_bytes(), &Options::default());
    let text = log(FLAT_STYLES[0], &play((4, 4), 1, None).0[..9]);
    assert!(matches!(import(&text), Ok(Import::Record(_))));
    for board in [
        "2 4\n8 16\n32 64\n4 2",
        r#"{"grid": [[2,2],[0,0]], "path": "L", "expect": [[4,0],[0,0]]}"#,
    ] {
        assert!(matches!(import(board), Ok(Import::Board(_))), "{board}");
    }
    assert_eq!(read("2 2\n0 4"), Err(Error::NoGame));
}

#[test]
fn brackets_past_the_limit_are_an_error_and_no_end_of_the_log() {
    let text = log(STYLES[2], &play((4, 4), 1, None).0);
    assert_eq!(read(&format!("{text}{}\n{text}", "[".repeat(40))), Err(Error::TooDeep));
}
