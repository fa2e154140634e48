//! `gridworks 2048 hint` and `gridworks 2048 auto`.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::harness::{Run, Sandbox, gridworks, sample};

fn game(command: &str) -> Run {
    gridworks(&["2048"].into_iter().chain(command.split(' ')).collect::<Vec<_>>(), "")
}

#[test]
fn the_snake_gives_its_reasons() {
    let hint = |json: &[&str]| {
        let board = sample("2048/board.csv");
        gridworks(
            &[&["2048", "hint", &board, "--player", "snake", "--depth", "1"], json].concat(),
            "",
        )
        .ok()
    };
    assert_snapshot!(hint(&[]) + &hint(&["--json"]));
}

#[test]
fn hints_in_a_batch_say_where_each_move_came_from() {
    let boards = [
        "2 4/4 2",
        "2 . . ./. . . ./. . . ./. . . 2",
        "8192 4096 2048 8/1024 512 16 4/4 2 . ./2 . . .",
    ];
    let lines = boards.map(|board| format!("{}\n", json!({"grid": board})));
    let answers = gridworks(&["2048", "hint", "--batch", "-"], lines.concat()).ok();
    let answers: Vec<Value> = answers.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((&answers[0]["move"], &answers[0]["values"]), (&Value::Null, &json!({})));
    assert_eq!([&answers[1]["source"], &answers[2]["source"]], ["search", "book"]);
    for answer in &answers[1..] {
        let best = answer["values"][answer["move"].as_str().unwrap()].as_f64();
        assert!(answer["values"].as_object().unwrap().values().all(|value| value.as_f64() <= best));
    }
}

#[test]
fn a_board_in_a_batch_gets_the_same_hint_wherever_it_stands() {
    let trace = gridworks(&["2048", "replay", &sample("2048/game.jsonl"), "--trace", "--json"], "");
    let case =
        |step: &str| format!("{}\n", json!({"grid": step.parse::<Value>().unwrap()["grid"]}));
    let cases: Vec<String> = trace.ok().lines().skip(150).take(30).map(case).collect();
    let reversed: String = cases.iter().rev().map(String::as_str).collect();
    for player in ["random", "snake", "expectimax", "best"] {
        let arguments = ["2048", "hint", "--batch", "--player", player, "--depth", "3"];
        let [forwards, backwards] =
            [&cases.concat(), &reversed].map(|it| gridworks(&arguments, it).ok());
        assert_eq!(forwards.lines().count(), 30);
        assert!(forwards.lines().eq(backwards.lines().rev()), "{player}");
    }
}

#[test]
fn the_hint_is_the_safer_move_with_or_without_chances_and_another_player_says_so() {
    let hint = |flags: &[&str]| {
        let board = "512 32 16 8/128 8 64 2/4 32 4 16/2 8 4 2";
        gridworks(&[&["2048", "hint", "--json", "--grid", board], flags].concat(), "").json()
    };
    let (plain, full) = (hint(&[]), hint(&["--chances"]));
    assert_eq!([&plain["move"], &full["move"]], ["up"; 2]);
    assert_eq!((&plain["why"], plain.get("chances")), (&full["why"], None));
    let other = hint(&["--chances", "--player", "expectimax", "--depth", "3"]);
    assert_eq!((&other["move"], &other["chances"]), (&json!("down"), &full["chances"]));
    assert!(other["why"].as_str().unwrap().contains("The default player would play up"));
}

#[test]
fn a_live_game_is_never_called_over() {
    let run = game("hint --grid 4503599627370496,4503599627370496");
    assert_eq!(
        (run.code, &*run.stderr),
        (1, "error: move 1 (left) would make a tile past the limit of 2^52\n")
    );
}

#[test]
fn a_summary_has_the_seed_the_mean_and_a_chart() {
    let summary = game("auto --player random --games 2000 --seed 1").ok();
    assert_snapshot!(summary.split(" in ").next().unwrap());
}

#[test]
fn a_run_in_parts_is_the_same_run() {
    let each = |part: &str| game(&format!("auto --player random --seed 9 --each {part}")).ok();
    let whole = each("--games 300 --threads 2");
    assert_eq!(each("--games 100 --threads 1") + &each("--games 200 --first 100"), whole);

    let games: Vec<Value> = whole.lines().map(|line| line.parse().unwrap()).collect();
    let total = |key: &str| games.iter().map(|game| game[key].as_u64().unwrap()).sum::<u64>();
    let summary = game("auto --player random --seed 9 --games 300 --json").json();
    assert_eq!((&summary["seed"], &summary["games"]), (&json!(9), &json!(300)));
    assert_eq!(summary["moves"], total("moves"));
    assert!((summary["mean_score"].as_f64().unwrap() - total("score") as f64 / 300.0).abs() < 1e-9);
    assert_eq!((&summary["reached"]["8"], &summary["reached"]["2048"]), (&json!(1.0), &json!(0.0)));
}

#[test]
fn a_recorded_game_replays_to_the_same_score() {
    let sandbox = Sandbox::new();
    let flags = "--player snake --depth 2 --size 3x4 --seed 4 --first 2 --max-moves 150 --json";
    let arguments = format!("2048 auto {flags} --record game.jsonl");
    let summary = sandbox.run(&arguments.split(' ').collect::<Vec<_>>(), "").json();
    let replayed = sandbox.run(&["2048", "replay", "game.jsonl", "--json"], "").json();
    assert_eq!((&replayed["score"], &replayed["moves"]), (&summary["max_score"], &json!(150)));
    assert_eq!(summary["cut_short"], 1);
    assert_eq!(game(&format!("auto {flags}")).json()["max_score"], summary["max_score"]);
}

#[test]
fn what_cannot_be_played_is_refused() {
    for (flags, code) in [
        ("--games 0", 2),
        ("--player nobody", 2),
        ("--depth 11", 2),
        ("--games 2 --record game.jsonl", 2),
        ("--first 18446744073709551615", 2),
        ("--record -", 2),
        ("--size 257x1", 1),
        ("--size 999999x999999", 1),
        ("--grid 3", 1),
        ("--record missing/game.jsonl", 1),
    ] {
        let run = game(&format!("auto {flags}"));
        assert_eq!((run.code, &*run.stdout), (code, ""), "{flags}: {run}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_summary_so_far() {
    use std::{
        io::{BufRead, BufReader},
        process::{Command, Stdio},
    };
    let (sandbox, arguments) = (
        Sandbox::new(),
        "2048 auto --player random --max-moves 1 --games 99999999999 --each --json",
    );
    let mut command = sandbox.command(&arguments.split(' ').collect::<Vec<_>>());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.next().unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let (games, summary) = (1..).zip(lines).last().unwrap();
    assert_eq!(summary.parse::<Value>().unwrap()["games"], games);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
