//! Records: what is written reads back, whatever happened, and what is wrong is named.

use gridworks_game2048::record::{self, Aid, Event, History, RecordError, RecordErrorKind, Writer};
use gridworks_game2048::{Base, Board, Direction, Game, Score, Seed, Size};
use proptest::{prelude::*, test_runner::RngSeed};

/// Written by version 0.1.0. Every later version must open it, so it must never be changed.
const FORMAT_1: &str = include_str!("record-format-1.jsonl");

fn history(bytes: impl AsRef<[u8]>) -> History {
    let reading = record::read(bytes.as_ref()).unwrap();
    assert_eq!(reading.torn, None);
    reading.history
}

fn error(bytes: impl AsRef<[u8]>) -> String {
    record::read(bytes.as_ref()).unwrap_err().to_string()
}

#[test]
fn format_1_opens_with_every_kind_of_event() {
    let mut history = history(FORMAT_1);
    assert_eq!(history.start().seed(), Seed { run: 7, game: 3 });
    assert_eq!((history.step(), history.steps(), history.game().moves()), (6, 7, 3));
    assert_eq!(history.game().board().to_rows(), [[0, 0], [2, 0]]);
    assert_eq!(history.game().score().points(), 16 + 4 + 8 + 16);
    assert_eq!(history.base().get(), -3);
    let aids: Vec<_> = history.aids().map(Aid::name).collect();
    assert_eq!(aids, ["seed", "grid", "import", "undo", "resize", "hint", "autoplay"]);
    history.apply(Event::Redo(1)).unwrap();
    assert_eq!(history.game().board().to_rows(), [[4, 0], [0, 2]]);
}

#[test]
fn format_1_is_still_what_is_written() {
    let mut bytes = Vec::new();
    history(FORMAT_1).write(&mut bytes).unwrap();
    let written = String::from_utf8(bytes).unwrap();
    // The header, each aid, the last base, the steps that were not replaced, and the last undo.
    let lines: Vec<&str> = FORMAT_1.split_inclusive('\n').collect();
    let kept = [1, 2, 3, 4, 9, 16, 11, 13, 20, 5, 12, 14, 15, 17, 18, 19, 21];
    assert_eq!(written, kept.map(|number| lines[number - 1]).concat());
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    let utf16 = "\u{feff}".encode_utf16().chain(FORMAT_1.encode_utf16());
    for bytes in [
        FORMAT_1.replace('\n', "\r\n").into_bytes(),
        FORMAT_1.replace('\n', " \r\r  ").into_bytes(),
        FORMAT_1.trim_end().into(),
        format!("\u{feff}```json\n{FORMAT_1}```\n").into_bytes(),
        FORMAT_1.replace(':', " : ").replace("\"base\"", "\"note\":1,\"base\"").into_bytes(),
        utf16.flat_map(u16::to_le_bytes).collect(),
    ] {
        assert_eq!(history(bytes), history(FORMAT_1));
    }
}

#[test]
fn a_record_cut_at_any_byte_loses_only_its_last_entry_and_says_so() {
    for length in FORMAT_1.find('\n').unwrap()..FORMAT_1.len() {
        let (kept, lost) = FORMAT_1.split_at(length);
        let is_whole = kept.ends_with('\n') || lost.starts_with('\n');
        let whole = if is_whole { kept } else { &kept[..kept.rfind('\n').unwrap()] };
        let reading = record::read(kept.as_bytes()).unwrap();
        assert_eq!(reading.history, history(whole));
        let torn_line = (!is_whole).then_some(kept.lines().count() as u64);
        assert_eq!(reading.torn.map(|torn| torn.line), torn_line);
    }
}

#[test]
fn nuls_at_the_end_are_a_torn_tail_and_nuls_elsewhere_are_damage() {
    let utf_16: Vec<u8> =
        format!("\u{feff}{FORMAT_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let torn_entry = format!("{FORMAT_1}{{\"und");
    for text in [FORMAT_1.as_bytes(), torn_entry.as_bytes(), &utf_16] {
        for nuls in [2, 512, 100_000] {
            let record = record::read([text, &vec![0; nuls]].concat().as_slice()).unwrap();
            assert_eq!((record.history, record.torn.unwrap().line), (history(FORMAT_1), 22));
        }
    }
    for nuls in [1, 100_000] {
        let text = format!("{FORMAT_1}{}{{\"base\":3}}\n", "\0".repeat(nuls));
        assert!(record::read(text.as_bytes()).is_err());
    }
    assert!(record::read(std::io::repeat(0)).is_err());
}

#[test]
fn a_game_in_progress_keeps_its_count_of_moves() {
    let mut game = Game::new(Size::of::<4, 4>(), 7).unwrap();
    for _ in 0..9 {
        game.play(game.random_move().unwrap()).unwrap();
    }
    let mut bytes = Vec::new();
    Writer::new(&mut bytes, &game).unwrap();
    assert_eq!((history(&bytes).game(), game.moves()), (&game, 9));
    let header = String::from_utf8(bytes).unwrap();
    let huge = header.replace(r#""moves":9"#, &format!(r#""moves":{}"#, u64::MAX));
    assert!(error(huge).ends_with("its count of moves is past 2^53"));
}

#[test]
fn the_largest_header_is_read_and_a_far_longer_one_is_refused() {
    let board = Board::from_rows(&[[1 << 52; 256]; 256]).unwrap();
    let mut bytes = Vec::new();
    Writer::new(&mut bytes, &Game::from_board(board.clone(), 1)).unwrap();
    assert_eq!(history(bytes).game().board(), &board);
    let endless = HEADER.replace("[2,2,0]", &"[0],".repeat(1 << 20));
    assert_eq!(error(endless), "line 1 is longer than the limit of 4 MiB");
}

const HEADER: &str = r#"{"format":"gridworks-2048","version":1,"seed":1,"grid":[[2,2,0]]}"#;

#[test]
fn what_is_wrong_with_an_event_is_named() {
    let errors = [
        r#"{"move":"up","spawn":{"x":2,"y":0,"tile":2}}"#,
        r#"{"move":"left","spawn":{"x":0,"y":0,"tile":2}}"#,
        r#"{"move":"left","spawn":{"x":257,"y":0,"tile":2}}"#,
        r#"{"move":"left","spawn":{"x":1,"y":0,"tile":8}}"#,
        r#"{"move":"left","spawn":{"x":1,"y":0,"tile":3}}"#,
        r#"{"move":"left"}"#,
        r#"{"move":"sideways"}"#,
        r#"{"move":"le"#,
        r#"{"resize":"257x1"}"#,
        r#"{"resize":"4x1","spawn":{"x":3,"y":0,"tile":2}}"#,
        r#"{"undo":1}"#,
        r#"{"undo":-1}"#,
        r#"{"redo":18446744073709551615}"#,
        r#"{"base":0}"#,
        r#"{"base":3,"aid":"hint"}"#,
        r#"{"base":3}{"base":4}"#,
        HEADER,
    ]
    .map(|line| error(format!("{HEADER}\n{line}\n")));
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn what_is_wrong_with_a_header_is_named() {
    let newer = r#"{"format":"gridworks-2048","version":2,"grid":"anything"}"#;
    let Err(RecordError::Invalid(fault)) = record::read(newer.as_bytes()) else { panic!() };
    assert_eq!(fault.kind(), &RecordErrorKind::Newer { version: 2 });
    for other in ["", "\n", "[[2,0]]", r#"{"grid":[[2,0]]}"#] {
        assert!(matches!(record::read(other.as_bytes()), Err(RecordError::NotARecord)));
    }
    assert!(error(&HEADER[..40]).ends_with("this entry is cut short"));
    assert!(error(HEADER.replace("2,2", "2,3")).contains("3 at (x=1, y=0) is not a tile"));
    assert!(error(HEADER.replace("seed", "weed")).ends_with("missing field `seed`"));
    assert!(error(r#"{"undo":1}"#).ends_with("its header is missing"));
}

#[test]
fn making_the_undone_move_again_keeps_its_recorded_spawn_and_what_followed() {
    let mut history = history(FORMAT_1);
    history.apply(Event::Undo(6)).unwrap();
    assert_eq!(history.moving(Direction::Left), Ok(Some(Event::Redo(1))));
    assert!(matches!(history.moving(Direction::Right), Ok(Some(Event::Move { .. }))));
}

/// Two rows of three. Starts with 2s at (0, 0) and (2, 0); left, a 4 at (2, 1); down, a 2 at (1, 0).
const VRS: &str = "2x3-a_name_¾Â0ÿÂw¤1C00h";

#[test]
fn a_replay_reads_as_utf_8_and_as_latin_1() {
    let latin_1: Vec<u8> = VRS.chars().map(|symbol| symbol as u8).collect();
    for bytes in [format!("{VRS}\r\n").into_bytes(), latin_1] {
        let history = history(bytes);
        assert_eq!(history.start().board().to_rows(), [[2, 0, 2], [0, 0, 0]]);
        assert_eq!(history.game().board().to_rows(), [[0, 2, 0], [4, 0, 4]]);
    }
}

#[test]
fn what_is_wrong_with_a_replay_is_named() {
    let errors = ["2x3-", "2x3-_000", "2x3-_000000", "2x3-_00000w00!", "2x3-_00000w000", "300x1-_"];
    insta::assert_snapshot!(errors.map(error).join("\n"));
    assert!(error("2x3-_00000w\n01C").contains("a replay is one line"));
    assert!(record::read("2x3-_00000w01".as_bytes()).unwrap().torn.is_some());
}

#[test]
fn an_imported_score_is_kept_in_every_base() {
    let board = Board::from_rows(&[[16, 8, 2]]).unwrap();
    let game = Game::from_board(board.clone(), u64::MAX).with_score(Score::imported(56, &board));
    let mut bytes = Vec::new();
    Writer::new(&mut bytes, &game).unwrap();
    assert_eq!(history(bytes).game(), &game);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The plain history keeps every game whole.
    #[test]
    fn any_history_equals_the_plain_one_and_reads_back(
        seed: u64,
        deeds in prop::collection::vec((0..8_u8, 0..400_usize), 1..24),
    ) {
        let start = Game::new(Size::new(6, 6)?, seed)?;
        let (mut live, mut plain, mut step) = (History::new(start.clone()), vec![start.clone()], 0);
        let mut log = Vec::new();
        let mut writer = Writer::new(&mut log, &start)?;
        for (deed, amount) in deeds {
            for _ in 0..if deed < 3 { amount } else { 1 } {
                let mut game = plain[step].clone();
                let event = match (deed, game.random_move()) {
                    (0..3, Some(direction)) => {
                        Event::Move { direction, spawn: game.play(direction)?.unwrap() }
                    }
                    (0..4, _) => {
                        let size = Size::new(amount % 7 + 1, amount % 5 + 1)?;
                        Event::Resize { size, spawn: game.resize(size)? }
                    }
                    (4 | 5, _) => Event::Undo(amount.min(step)),
                    (6, _) => Event::Redo(amount.min(plain.len() - 1 - step)),
                    _ => Event::Base(Base::new(amount as i8 % 11).unwrap_or_default()),
                };
                match event {
                    Event::Undo(steps) => step -= steps,
                    Event::Redo(steps) => step += steps,
                    Event::Base(_) => {}
                    _ => {
                        step += 1;
                        plain.splice(step.., [game]);
                    }
                }
                live.apply(event)?;
                writer.append(event)?;
                prop_assert_eq!((live.game(), live.steps()), (&plain[step], plain.len() - 1));
            }
        }
        for (step, game) in plain.iter().enumerate().step_by(37) {
            prop_assert_eq!(&live.game_at(step).unwrap(), game);
        }
        prop_assert_eq!(live.game_at(plain.len()), None);

        let (branch, mut copy) = (live.branch(Seed::from(!seed)), Vec::new());
        prop_assert_eq!((branch.steps(), branch.game().seed()), (step, Seed::from(!seed)));
        prop_assert!(branch.positions().zip(&plain).all(|(new, old)| new.board() == old.board()));
        branch.write_copy(&mut copy, Some(3))?;
        let copy = record::read(copy.as_slice())?;
        prop_assert_eq!((copy.history, copy.copy_of), (branch, Some(3)));

        let mut shortest = Vec::new();
        live.write(&mut shortest)?;
        prop_assert_eq!(&history(log), &live);
        prop_assert_eq!(&history(shortest), &live);
    }
}
