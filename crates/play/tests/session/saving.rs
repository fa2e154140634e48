use std::{fs, path::Path, thread, time::Instant};

use gridworks_game2048::{Size, record::History};
use gridworks_play::{Folder, Session, Start};
use tempfile::TempDir;

use crate::{from_rows, type_keys};

struct Data(TempDir);

impl Data {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn folder(&self) -> Folder {
        Folder::at(self.0.path())
    }

    fn play(&self, start: Start, keys: &str) -> Session {
        let mut session = Session::open(Some(self.folder()), start).unwrap();
        type_keys(&mut session, keys);
        session
    }

    fn numbers(&self) -> Vec<u64> {
        self.folder().games().unwrap().iter().map(|game| game.number).collect()
    }

    fn saved(&self, number: u64) -> History {
        let record = self.folder().game(number).unwrap().read().unwrap();
        assert_eq!(record.torn, None);
        record.history
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }
}

const FIRST: &str = "games/1.jsonl";

#[test]
fn the_latest_game_resumes_with_its_history_and_older_ones_stay() {
    let data = Data::new();
    let first = data.play(Start::LATEST, "asdwrdr5-asuu").history().clone();
    assert_eq!(data.play(Start::LATEST, "").history(), &first);
    let second = data.play(Start::LATEST, "nyasd").history().clone();
    assert_eq!(data.play(Start::LATEST, "").history(), &second);
    assert_eq!(data.numbers(), [2, 1]);

    let older = data.folder().games().unwrap().remove(1);
    assert_eq!(data.play(Start::saved(older), "").history(), &first);
    assert_eq!(data.numbers(), [1, 2]);
}

#[test]
fn a_second_session_goes_on_in_a_copy() {
    let data = Data::new();
    let mut first = data.play(Start::LATEST, "asdw");
    let mut second = data.play(Start::LATEST, "");
    assert_eq!(second.history(), first.history());
    assert_eq!(second.view().notes, ["this is a copy of game 1: it is open elsewhere"]);
    type_keys(&mut first, "asas");
    type_keys(&mut second, "dwdw");
    for game in data.folder().games().unwrap() {
        let session = if game.number == 1 { &first } else { &second };
        assert_eq!(&game.read().unwrap().history, session.history());
    }
}

#[test]
fn play_goes_on_from_a_save_that_ends_anywhere_in_its_last_entry() {
    let data = Data::new();
    drop(data.play(Start::LATEST, "asdw3"));
    let whole = data.read(FIRST);
    for lost in 1..r#"{"base":3}"#.len() + 1 {
        data.write(FIRST, &whole[..whole.len() - lost]);
        let mut session = data.play(Start::LATEST, "");
        let is_torn = lost > 1;
        assert_eq!(session.view().notes.len(), usize::from(is_torn));
        assert_eq!(session.view().base.get(), if is_torn { 2 } else { 3 });
        type_keys(&mut session, "asdw");
        let saved = data.folder().games().unwrap()[0].read().unwrap();
        assert_eq!((&saved.history, saved.torn), (session.history(), None));
        assert_eq!(data.numbers(), [1]);
    }
}

#[test]
fn play_goes_on_from_a_save_that_ends_in_nuls() {
    let data = Data::new();
    drop(data.play(Start::LATEST, "asdw3"));
    let whole = data.read(FIRST);
    for (lost, base) in [(0, 3), (1, 3), (4, 2)] {
        data.write(FIRST, [&whole[..whole.len() - lost], &[0; 4096]].concat());
        let mut session = data.play(Start::LATEST, "");
        assert!(session.view().notes[0].contains("cut short"), "{session:?}");
        assert_eq!(session.view().base.get(), base);
        type_keys(&mut session, "asdw");
        assert_eq!((&data.saved(1), data.numbers()), (session.history(), vec![1]));
    }
}

#[test]
fn an_open_game_survives_whatever_is_done_to_its_file() {
    fn replace(path: &Path, bytes: impl AsRef<[u8]>) {
        fs::write(path.with_extension("new"), bytes).unwrap();
        fs::rename(path.with_extension("new"), path).unwrap();
    }
    let changes: [fn(&Path, String); 7] = [
        |path, text| replace(path, text),
        |path, text| replace(path, text.replace('\n', "\r\n").trim_end()),
        |path, text| replace(path, text.split_inclusive('\n').take(3).collect::<String>()),
        |path, text| fs::write(path, &text[..text.len() - 9]).unwrap(),
        |path, _| fs::write(path, "").unwrap(),
        |path, _| fs::remove_file(path).unwrap(),
        |path, _| fs::remove_dir_all(path.ancestors().nth(2).unwrap()).unwrap(),
    ];
    for (change, keys) in changes.into_iter().flat_map(|change| [(change, "asd"), (change, "")]) {
        let data = Data::new();
        let mut session = data.play(Start::new(Size::of::<4, 4>(), Some(1)).unwrap(), "asdwasdw");
        change(&data.0.path().join(FIRST), String::from_utf8(data.read(FIRST)).unwrap());
        for key in keys.chars() {
            type_keys(&mut session, &key.to_string());
            assert_eq!(&data.saved(1), session.history());
        }
        let played = session.history().clone();
        drop(session);
        assert_eq!((data.play(Start::LATEST, "").history(), data.numbers()), (&played, vec![1]));
    }
}

#[test]
fn a_file_that_now_holds_something_else_is_kept_and_so_is_the_game() {
    let other = Data::new();
    drop(other.play(Start::LATEST, "dsaw"));
    for contents in [other.read(FIRST), b"a shopping list".to_vec()] {
        let data = Data::new();
        let mut session = data.play(from_rows(&[[2, 0, 0, 0], [0; 4]]), "d");
        data.write(FIRST, &contents);
        type_keys(&mut session, "s");
        assert!(session.view().notes[0].contains("a copy of game 1"), "{session:?}");
        assert_eq!((data.read(FIRST), &data.saved(2)), (contents, session.history()));
    }
}

#[test]
fn without_locks_games_are_saved_and_two_sessions_lose_nothing() {
    let data = Data::new();
    data.write("locks", "no lock can be made in a file");
    let mut first = data.play(from_rows(&[[2, 2, 0, 0], [0; 4], [0; 4]]), "d");
    let mut second = data.play(Start::LATEST, "");
    for (first_key, second_key) in [("s", "a"), ("a", "s"), ("w", "d")] {
        type_keys(&mut first, first_key);
        type_keys(&mut second, second_key);
    }
    assert_eq!((&data.saved(1), &data.saved(2)), (first.history(), second.history()));
    assert_eq!((first.view().warning, first.view().saved), (None, true));
    drop((first, second));
    assert!(data.0.path().join("best.json").exists());
}

#[test]
fn a_game_that_is_left_unsaved_is_written_once_it_can_be() {
    let data = Data::new();
    let (games, moved) = (data.0.path().join("games"), data.0.path().join("moved"));
    let mut session = data.play(Start::new(Size::of::<4, 4>(), Some(1)).unwrap(), "asdw");
    fs::rename(&games, &moved).unwrap();
    data.write("games", "a file in the folder's place");
    let mut left = Vec::new();
    for _ in 0..2 {
        type_keys(&mut session, "asdwn");
        assert!(!session.view().saved);
        left.push(session.history().clone());
        type_keys(&mut session, "y");
    }
    assert!(session.view().warning.unwrap().contains("earlier"), "{session:?}");

    fs::remove_file(&games).unwrap();
    fs::rename(&moved, &games).unwrap();
    assert!(session.tick(session.deadline().unwrap().max(Instant::now())));
    assert_eq!((session.view().saved, session.view().warning), (true, None));
    assert_eq!([data.saved(1), data.saved(2)], *left);
    assert_eq!((data.numbers(), session.deadline()), (vec![3, 2, 1], None));
}

#[test]
fn a_score_that_was_earned_elsewhere_is_no_best_score() {
    let mut record = Vec::new();
    let theirs = Data::new().play(from_rows(&[[8, 8, 8, 8], [0; 4]]), "ad").history().clone();
    theirs.write(&mut record).unwrap();
    let data = Data::new();
    for keys in ["", "<>", "usa"] {
        assert_eq!(data.play(Start::read(&record).unwrap(), keys).view().best, "0");
        assert_eq!(data.play(Start::LATEST, "").view().best, "0");
    }
    let with_score = Start::from_board("64 0 0 0/0 0 0 0".parse().unwrap(), Some(320), None);
    assert_eq!(data.play(with_score, "3").view().best, "0");
    assert!(!data.0.path().join("best.json").exists());
}

#[test]
fn the_best_scores_get_the_same_permissions_as_a_save() {
    let data = Data::new();
    drop(data.play(from_rows(&[[2, 2]]), "a"));
    let permissions = |name| fs::metadata(data.0.path().join(name)).unwrap().permissions();
    assert_eq!(permissions("best.json"), permissions(FIRST));
}

#[test]
fn a_summary_has_the_score_that_the_game_shows() {
    let data = Data::new();
    let session = data.play(from_rows(&[[8, 8, 0]]), "a3");
    let summary = data.folder().game(1).unwrap().summary().unwrap();
    assert_eq!((&*summary.score, summary.moves, summary.base.get()), ("81", 1, 3));
    assert_eq!(summary.score, session.view().score);
}

#[test]
fn a_save_that_is_damaged_newer_or_rewritten_is_never_touched() {
    let utf16 = |text: String| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    type Change = fn(String) -> Vec<u8>;
    let changes: [(Change, &str); 3] = [
        (|text| text.replacen("\"move\"", "\"mauve\"", 1).into(), "damaged"),
        (|text| text.replace("\"version\":1", "\"version\":2").into(), "newer"),
        (utf16, "a copy of game 1"),
    ];
    for (change, note) in changes {
        let data = Data::new();
        drop(data.play(Start::LATEST, "asdw"));
        let changed = change(String::from_utf8(data.read(FIRST)).unwrap());
        data.write(FIRST, &changed);
        let mut session = data.play(Start::LATEST, "");
        assert!(session.view().notes[0].contains(note), "{session:?}");
        type_keys(&mut session, "asdw");
        assert_eq!((data.read(FIRST), data.numbers()), (changed, vec![2, 1]));
    }
}

#[test]
fn play_goes_on_with_a_warning_if_the_folder_cannot_be_written() {
    let data = Data::new();
    data.write("file", "");
    let folder = Folder::at(data.0.path().join("file").join("data"));
    let mut session = Session::open(Some(folder.clone()), Start::LATEST).unwrap();
    type_keys(&mut session, "asdwnyasdw");
    assert!(session.view().moves > 0);
    assert!(session.view().warning.unwrap().starts_with("this game is not being saved in "));

    std::fs::remove_file(data.0.path().join("file")).unwrap();
    type_keys(&mut session, "asdw");
    let saved = folder.games().unwrap()[0].read().unwrap();
    assert_eq!(saved.history.game().board(), session.view().board);
    assert_eq!(saved.history.steps(), session.view().steps);
}

#[test]
fn opening_the_open_game_keeps_the_moves_that_its_file_lacks() {
    let data = Data::new();
    let mut session = data.play(from_rows(&[[2, 0, 0, 0], [0; 4]]), "d");
    let game = Folder::at(data.0.path()).games().unwrap().remove(0);
    let behind = std::fs::read(&game.path).unwrap();
    type_keys(&mut session, "sa");
    let steps = session.view().steps;
    std::fs::write(&game.path, behind).unwrap();
    session.switch(Start::saved(game)).unwrap();
    assert!(steps > 1 && session.view().steps == steps);
}

#[test]
fn each_size_has_an_aided_and_an_unaided_best_that_is_exact_in_any_base() {
    let data = Data::new();
    drop(data.play(from_rows(&[[8, 8, 8, 8], [8, 8, 2, 2]]), "a"));
    let unaided = |size| data.play(Start::new(size, None).unwrap(), "");
    assert_eq!(data.play(from_rows(&[[2, 0, 0, 0], [0; 4]]), "").view().best, "52");
    assert_eq!(data.play(Start::LATEST, "0").view().best, "30100");
    assert_eq!(data.play(from_rows(&[[2, 0]]), "").view().best, "0");

    let mut session = unaided(Size::of::<4, 2>());
    assert_eq!(session.view().best, "0");
    type_keys(&mut session, &"asdw".repeat(9));
    let score = session.view().score;
    assert_ne!(score, "0");
    type_keys(&mut session, "uasdwasdw");
    drop(session);
    assert_eq!(unaided(Size::of::<4, 2>()).view().best, score);
}

#[test]
fn games_that_end_at_once_lose_no_best_score() {
    let data = Data::new();
    let start = |width: usize, tile: u64| {
        let board = gridworks_game2048::Board::from_rows(&[vec![tile; width]]).unwrap();
        Start::from_board(board, None, None)
    };
    thread::scope(|scope| {
        for (width, tile) in [2, 4, 6, 8].into_iter().flat_map(|width| [(width, 2), (width, 64)]) {
            let data = &data;
            scope.spawn(move || data.play(start(width, tile), "a"));
        }
    });
    assert_eq!(data.numbers().len(), 8);
    for width in [2, 4, 6, 8] {
        assert_eq!(data.play(start(width, 2), "").view().best, (64 * width).to_string());
    }
}

#[test]
fn best_scores_that_are_damaged_or_newer_are_never_touched() {
    for (text, warning) in [("{\"vers", "damaged"), (r#"{"version":2}"#, "newer")] {
        let data = Data::new();
        data.write("best.json", text);
        let session = data.play(from_rows(&[[2, 2]]), "a");
        assert!(session.view().warning.unwrap().contains(warning), "{session:?}");
        drop(session);
        assert_eq!(data.read("best.json"), text.as_bytes());
    }
}

#[test]
fn version_1_of_the_best_scores_is_read() {
    let data = Data::new();
    let entry = r#"{"size":"4x4","aided":false,"merges":{"4":5,"8":2}}"#;
    data.write("best.json", format!(r#"{{"version":1,"best":[{entry}]}}"#));
    assert_eq!(data.play(Start::LATEST, "").view().best, "36");
}
