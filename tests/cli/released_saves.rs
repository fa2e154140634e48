//! A data folder that version 0.1 wrote opens whole, and can be played on.

use std::{fs, path::Path};

use gridworks_game2048::Size;
use gridworks_play::{Action, Folder, Host, Start};
use serde_json::{Value, json};

use crate::harness::Sandbox;

const GAMES: u64 = 6;

fn released(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/0.1");
    fs::read_to_string(folder.join(name)).unwrap()
}

fn copy_of_the_folder() -> (Sandbox, Folder) {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("data/games")).unwrap();
    let games = (1..=GAMES).map(|number| format!("games/{number}.jsonl"));
    for name in games.chain(["best.json".to_owned()]) {
        sandbox.write(&format!("data/{name}"), released(&name));
    }
    let folder = Folder::at(sandbox.path("data"));
    (sandbox, folder)
}

/// Each game's number, and what version 0.1 printed for `replay --json`.
fn standings() -> Vec<(u64, Value)> {
    let text = released("replayed.jsonl");
    let standings: Vec<_> = (1..).zip(text.lines().map(|it| it.parse().unwrap())).collect();
    assert_eq!(standings.len() as u64, GAMES);
    standings
}

#[test]
fn each_game_replays_to_the_same_json_and_is_listed() {
    let (sandbox, _) = copy_of_the_folder();
    for (number, standing) in standings() {
        let run = sandbox.run(&["2048", "replay", &number.to_string(), "--json"], "");
        assert_eq!(run.json(), standing, "game {number}");
    }
    let list = sandbox.run(&["2048", "play", "--list"], "");
    assert_eq!(list.stderr, "");
    assert_eq!(list.ok().matches(".jsonl").count() as u64, GAMES);
}

#[test]
fn each_game_resumes_in_its_own_file_which_is_only_added_to() {
    let (_sandbox, folder) = copy_of_the_folder();
    for (number, standing) in standings() {
        let game = folder.game(number).unwrap();
        let mut host = Host::saved(folder.clone(), number).unwrap();
        let view = host.view();
        assert_eq!(json!(view.board.to_rows()), standing["grid"]);
        assert_eq!((view.notes, view.warning), (&[][..], None));
        host.act(Action::Undo);
        let text = released(&format!("games/{number}.jsonl")) + "{\"undo\":1}\n";
        assert_eq!(fs::read_to_string(game.path).unwrap(), text);
    }
}

#[test]
fn the_best_scores_are_shown_and_outlive_a_new_one() {
    let (sandbox, folder) = copy_of_the_folder();
    let open = |start| Host::new(Some(folder.clone()), start);
    let best = |seed| open(Start::new(Size::of::<4, 4>(), seed).unwrap()).view().best;
    assert_eq!([best(None), best(Some(1))], ["212", "131092"]);

    open(Start::read(&b"8 8 0 0 0 0 0"[..]).unwrap())
        .act(Action::Move(gridworks_game2048::Direction::Left));
    let mut expected: Value = released("best.json").parse().unwrap();
    let new_best = json!({"size": "7x1", "aided": true, "merges": {"16": 1}});
    expected["best"].as_array_mut().unwrap().push(new_best);
    let written = fs::read_to_string(sandbox.path("data/best.json")).unwrap();
    assert_eq!(written.parse::<Value>().unwrap(), expected);
}

#[test]
fn a_file_whose_name_is_a_number_comes_before_the_saved_game() {
    let (sandbox, _) = copy_of_the_folder();
    sandbox.write("1", released("games/2.jsonl"));
    assert_eq!(sandbox.run(&["2048", "replay", "1", "--json"], "").json(), standings()[1].1);
}
