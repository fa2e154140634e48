use std::{fs, path::Path, thread, time::Instant};

use gridworks_game2048::{Size, record::History};
use gridworks_play::{Folder, Host, Start};
use tempfile::TempDir;

use crate::{from_rows, keys, random_game, record};

fn type_keys(host: &mut Host, text: &str) {
    keys(text).for_each(|key| host.press(key));
}

struct Data(TempDir);

impl Data {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn folder(&self) -> Folder {
        Folder::at(self.0.path())
    }

    fn play(&self, start: Start, keys: &str) -> Host {
        let mut host = Host::new(Some(self.folder()), start);
        type_keys(&mut host, keys);
        host
    }

    fn resume(&self, keys: &str) -> Host {
        let mut host = Host::latest(Some(self.folder()));
        type_keys(&mut host, keys);
        host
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
    let first = data.resume("asdwrdr5-asuu").session().history().clone();
    assert_eq!(data.resume("").session().history(), &first);
    let second = data.resume("nyasd").session().history().clone();
    assert_eq!(data.resume("").session().history(), &second);
    assert_eq!(data.numbers(), [2, 1]);

    assert_eq!(Host::saved(data.folder(), 1).unwrap().session().history(), &first);
    assert_eq!(data.numbers(), [1, 2]);
}

#[test]
fn a_second_session_goes_on_in_a_copy() {
    let data = Data::new();
    let mut first = data.resume("asdw");
    let mut second = data.resume("");
    assert_eq!(second.session().history(), first.session().history());
    assert_eq!(second.view().notes, ["this is a copy of game 1: it is open elsewhere"]);
    type_keys(&mut first, "asas");
    type_keys(&mut second, "dwdw");
    for game in data.folder().games().unwrap() {
        let host = if game.number == 1 { &first } else { &second };
        assert_eq!(&game.read().unwrap().history, host.session().history());
    }
}

#[test]
fn play_goes_on_from_a_save_that_ends_anywhere_in_its_last_entry() {
    let data = Data::new();
    drop(data.resume("asdw3"));
    let whole = data.read(FIRST);
    for lost in 1..r#"{"base":3}"#.len() + 1 {
        data.write(FIRST, &whole[..whole.len() - lost]);
        let mut host = data.resume("");
        let is_torn = lost > 1;
        assert_eq!(host.view().notes.len(), usize::from(is_torn));
        assert_eq!(host.view().base.get(), if is_torn { 2 } else { 3 });
        type_keys(&mut host, "asdw");
        let saved = data.folder().games().unwrap()[0].read().unwrap();
        assert_eq!((&saved.history, saved.torn), (host.session().history(), None));
        assert_eq!(data.numbers(), [1]);
    }
}

#[test]
fn play_goes_on_from_a_save_that_ends_in_nuls() {
    let data = Data::new();
    drop(data.resume("asdw3"));
    let whole = data.read(FIRST);
    for (lost, base) in [(0, 3), (1, 3), (4, 2)] {
        data.write(FIRST, [&whole[..whole.len() - lost], &[0; 4096]].concat());
        let mut host = data.resume("");
        assert!(host.view().notes[0].contains("cut short"), "{host:?}");
        assert_eq!(host.view().base.get(), base);
        type_keys(&mut host, "asdw");
        assert_eq!((&data.saved(1), data.numbers()), (host.session().history(), vec![1]));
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
        let mut host = data.play(Start::new(Size::of::<4, 4>(), Some(1)).unwrap(), "asdwasdw");
        change(&data.0.path().join(FIRST), String::from_utf8(data.read(FIRST)).unwrap());
        for key in keys.chars() {
            type_keys(&mut host, &key.to_string());
            assert_eq!(&data.saved(1), host.session().history());
        }
        let played = host.session().history().clone();
        drop(host);
        assert_eq!((data.resume("").session().history(), data.numbers()), (&played, vec![1]));
    }
}

#[test]
fn a_file_that_now_holds_something_else_is_kept_and_so_is_the_game() {
    let other = Data::new();
    drop(other.resume("dsaw"));
    for contents in [other.read(FIRST), b"a shopping list".to_vec()] {
        let data = Data::new();
        let mut host = data.play(from_rows(&[[2, 0, 0, 0], [0; 4]]), "d");
        data.write(FIRST, &contents);
        type_keys(&mut host, "s");
        assert!(host.view().notes[0].contains("a copy of game 1"), "{host:?}");
        assert_eq!((data.read(FIRST), &data.saved(2)), (contents, host.session().history()));
    }
}

#[test]
fn without_locks_games_are_saved_and_two_sessions_lose_nothing() {
    let data = Data::new();
    data.write("locks", "no lock can be made in a file");
    let mut first = data.play(from_rows(&[[2, 2, 0, 0], [0; 4], [0; 4]]), "d");
    let mut second = data.resume("");
    for (first_key, second_key) in [("s", "a"), ("a", "s"), ("w", "d")] {
        type_keys(&mut first, first_key);
        type_keys(&mut second, second_key);
    }
    assert_eq!(
        (&data.saved(1), &data.saved(2)),
        (first.session().history(), second.session().history())
    );
    assert_eq!((first.view().warning, first.view().saved), (None, true));
    drop((first, second));
    assert!(data.0.path().join("best.json").exists());
}

#[test]
fn a_game_that_is_left_unsaved_is_written_once_it_can_be() {
    let data = Data::new();
    let (games, moved) = (data.0.path().join("games"), data.0.path().join("moved"));
    let mut host = data.play(Start::new(Size::of::<4, 4>(), Some(1)).unwrap(), "asdw");
    fs::rename(&games, &moved).unwrap();
    data.write("games", "a file in the folder's place");
    let mut left = Vec::new();
    for _ in 0..2 {
        type_keys(&mut host, "asdwn");
        assert!(!host.view().saved);
        left.push(host.session().history().clone());
        type_keys(&mut host, "y");
    }
    assert!(host.view().warning.unwrap().contains("earlier"), "{host:?}");

    fs::remove_file(&games).unwrap();
    fs::rename(&moved, &games).unwrap();
    assert!(host.tick(host.deadline().unwrap().max(Instant::now())));
    assert_eq!((host.view().saved, host.view().warning), (true, None));
    assert_eq!([data.saved(1), data.saved(2)], *left);
    assert_eq!((data.numbers(), host.deadline()), (vec![3, 2, 1], None));
}

#[test]
fn closing_with_a_game_that_is_not_saved_is_an_error() {
    let data = Data::new();
    assert_eq!(data.resume("asdw").close(), Ok(()));
    let mut host = data.resume("");
    fs::remove_dir_all(data.0.path().join("games")).unwrap();
    data.write("games", "a file in the folder's place");
    assert!(host.close().unwrap_err().to_string().starts_with("this game is not being saved"));
}

#[test]
fn quitting_while_looking_back_changes_no_file_and_resumes_at_the_end() {
    let (data, finished) = (Data::new(), random_game(Size::of::<3, 3>(), 5));
    fs::create_dir(data.0.path().join("games")).unwrap();
    data.write(FIRST, record(&finished));
    let mut host = data.resume("");
    let best = data.read("best.json");
    type_keys(&mut host, "<>v!<yyp");
    drop(host);
    assert_eq!((data.read(FIRST), data.read("best.json")), (record(&finished), best));
    assert_eq!((data.resume("").view().over, data.numbers()), (true, vec![1]));

    drop(data.resume("<wasd"));
    assert_eq!(data.folder().game(2).unwrap().summary().unwrap().copy_of, Some(1));
    assert_eq!(data.read(FIRST), record(&finished));
}

#[test]
fn a_best_score_that_could_not_be_written_is_tried_again() {
    let data = Data::new();
    let mut host = data.play(from_rows(&[[2, 2]]), "a");
    let obstacle = data.0.path().join("best.json");
    fs::create_dir(&obstacle).unwrap();
    host.tick(host.deadline().unwrap());
    assert!(host.view().warning.unwrap().starts_with("best scores are not being saved"));
    fs::remove_dir(&obstacle).unwrap();
    host.tick(host.deadline().unwrap());
    assert_eq!((host.view().warning, host.deadline()), (None, None));
    assert_eq!(data.play(from_rows(&[[2, 0]]), "").view().best, "4");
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
    let host = data.play(from_rows(&[[8, 8, 0]]), "a3");
    let summary = data.folder().game(1).unwrap().summary().unwrap();
    assert_eq!((&*summary.score, summary.moves, summary.base.get()), ("81", 1, 3));
    assert_eq!(summary.score, host.view().score);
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
        drop(data.resume("asdw"));
        let changed = change(String::from_utf8(data.read(FIRST)).unwrap());
        data.write(FIRST, &changed);
        let mut host = data.resume("");
        assert!(host.view().notes[0].contains(note), "{host:?}");
        type_keys(&mut host, "asdw");
        assert_eq!((data.read(FIRST), data.numbers()), (changed, vec![2, 1]));
    }
}

#[test]
fn play_goes_on_with_a_warning_if_the_folder_cannot_be_written() {
    let data = Data::new();
    data.write("file", "");
    let folder = Folder::at(data.0.path().join("file").join("data"));
    let mut host = Host::latest(Some(folder.clone()));
    type_keys(&mut host, "asdwnyasdw");
    assert!(host.view().moves > 0);
    assert!(host.view().warning.unwrap().starts_with("this game is not being saved in "));

    std::fs::remove_file(data.0.path().join("file")).unwrap();
    type_keys(&mut host, "asdw");
    let saved = folder.games().unwrap()[0].read().unwrap();
    assert_eq!(saved.history.game().board(), host.view().board);
    assert_eq!(saved.history.steps(), host.view().steps);
}

#[test]
fn opening_the_open_game_keeps_the_moves_that_its_file_lacks() {
    let data = Data::new();
    let mut host = data.play(from_rows(&[[2, 0, 0, 0], [0; 4]]), "d");
    let game = Folder::at(data.0.path()).games().unwrap().remove(0);
    let behind = std::fs::read(&game.path).unwrap();
    type_keys(&mut host, "sa");
    let steps = host.view().steps;
    std::fs::write(&game.path, behind).unwrap();
    host.resume(game.number).unwrap();
    assert!(steps > 1 && host.view().steps == steps);
}

#[test]
fn each_size_has_an_aided_and_an_unaided_best_that_is_exact_in_any_base() {
    let data = Data::new();
    drop(data.play(from_rows(&[[8, 8, 8, 8], [8, 8, 2, 2]]), "a"));
    let unaided = |size| data.play(Start::new(size, None).unwrap(), "");
    assert_eq!(data.play(from_rows(&[[2, 0, 0, 0], [0; 4]]), "").view().best, "52");
    assert_eq!(data.resume("0").view().best, "30100");
    assert_eq!(data.play(from_rows(&[[2, 0]]), "").view().best, "0");

    let mut host = unaided(Size::of::<4, 2>());
    assert_eq!(host.view().best, "0");
    type_keys(&mut host, &"asdw".repeat(9));
    let score = host.view().score;
    assert_ne!(score, "0");
    type_keys(&mut host, "uasdwasdw");
    drop(host);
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
        let host = data.play(from_rows(&[[2, 2]]), "a");
        assert!(host.view().warning.unwrap().contains(warning), "{host:?}");
        drop(host);
        assert_eq!(data.read("best.json"), text.as_bytes());
    }
}

#[test]
fn version_1_of_the_best_scores_is_read() {
    let data = Data::new();
    let entry = r#"{"size":"4x4","aided":false,"merges":{"4":5,"8":2}}"#;
    data.write("best.json", format!(r#"{{"version":1,"best":[{entry}]}}"#));
    assert_eq!(data.resume("").view().best, "36");
}
