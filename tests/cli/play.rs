//! `2048 play`, on a pseudo-terminal.

use std::{
    env, fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::Command,
    thread,
    time::Duration,
};

use gridworks_game2048::{Direction, Game, Size};
use gridworks_play::Host;
use insta::assert_snapshot;

use crate::{
    harness::{Sandbox, corpus, gridworks, sample},
    play_terminal::Terminal,
};

const FIRST_SAVE: &str = "data/games/1.jsonl";

fn play(sandbox: &Sandbox, arguments: &[&str]) -> Terminal {
    Terminal::start(&sandbox.command(&[&["2048", "play"], arguments].concat()))
}

#[test]
fn a_game_that_is_killed_resumes_with_every_key_that_was_typed() {
    let mut game = Game::new(Size::of::<4, 4>(), 7).unwrap();
    let mut keys = String::new();
    for number in 0..60 {
        let direction = game.random_move().unwrap();
        let spellings = match direction {
            Direction::Left => ["a", "H", "\x1b[D"],
            Direction::Up => ["w", "K", "\x1b[A"],
            Direction::Right => ["d", "L", "\x1b[C"],
            Direction::Down => ["s", "J", "\x1bOB"],
        };
        keys += spellings[number % 3];
        game.play(direction).unwrap();
    }
    let (sandbox, score) = (Sandbox::new(), format!("SCORE: {0}  BEST: {0}", game.score()));
    let mut first = play(&sandbox, &["--seed", "7"]);
    first.see("move 0 · aided").press(&keys).see("move 60").signal("KILL").finish();
    assert!(!first.is_as_it_was());
    let mut save = fs::File::options().append(true).open(sandbox.path(FIRST_SAVE)).unwrap();
    save.write_all(br#"{"move":"le"#).unwrap();

    let mut second = Terminal::start(&sandbox.command(&["2048"]));
    second.see("move 60").see(&score).see("(line 63) is cut short");
    second.press("\x1b[H").see("move 0 · 60 ahead").press("\x1b[F").see(&score);
    assert_eq!(second.press("q").finish(), 0);
    let run = sandbox.run(&["2048", "replay", FIRST_SAVE, "--json"], "");
    assert_eq!(run.stderr, "");
    assert_eq!(run.json()["grid"], serde_json::json!(game.board().to_rows()));
}

#[test]
fn no_key_of_a_long_burst_is_held_back() {
    let sandbox = Sandbox::new();
    let mut terminal = play(&sandbox, &["--size", "12x12", "--seed", "1"]);
    terminal.see("move 0").press(&"\x1b[D\x1b[B\x1b[C\x1b[A".repeat(300)).see("move 1200");
}

#[test]
fn neither_pasted_text_nor_the_wheel_plays() {
    let sandbox = Sandbox::new();
    let mut terminal = play(&sandbox, &["--seed", "1"]);
    terminal.see("move 0").paste(&"wasd\x1b[A\rny\rq".repeat(500)).press("3");
    terminal.see("move 0 · aided · base 3");
    assert!(!terminal.wheel_sends_keys());
}

#[test]
fn the_flags_of_play_need_no_command() {
    let sandbox = Sandbox::new();
    let bare = |flags: &[&str]| Terminal::start(&sandbox.command(&[&["2048"], flags].concat()));
    let mut first = bare(&["--grid", "8 8 0", "--base", "3"]);
    first.see("move 0").press("a").see("SCORE: 81").press("q").finish();
    bare(&["--new"]).see("SCORE: 0").press("q").finish();
    let list = sandbox.run(&["2048", "--list"], "").ok();
    let first: Vec<_> = list.lines().nth(2).unwrap().split_whitespace().collect();
    assert_eq!(first[..9], ["1", "3x1", "81", "81", "1", "going,", "aided,", "base", "3"]);

    let mistyped = sandbox.run(&["2048", "replya", "1"], "");
    assert!(mistyped.code == 2 && mistyped.stderr.contains("'replay'"), "{mistyped}");
}

#[test]
fn a_finished_game_is_reviewed_and_played_on_from_its_mistake() {
    let sandbox = Sandbox::new();
    let board = "64 32 8 8/8 64 32 16/32 16 128 32/64 128 512 64";
    let mut terminal = play(&sandbox, &["--grid", board, "--seed", "1"]);
    terminal.see("move 0").press("a").see("Game over. v reviews");
    let before = fs::read(sandbox.path(FIRST_SAVE)).unwrap();
    terminal.press("v").see("Mistake 1 of 1, at move 1: right");
    terminal.press("d").see("move 1 · aided · b goes back").press("b").see("Mistake 1 of 1");
    terminal.press("v").see("Game over").press("q").finish();
    assert_eq!(fs::read(sandbox.path(FIRST_SAVE)).unwrap(), before);
}

#[test]
fn a_move_after_home_leaves_a_finished_game_in_the_list() {
    let sandbox = Sandbox::new();
    let mut terminal = play(&sandbox, &[&sample("2048/game.jsonl")]);
    terminal.see("Game over").press("\x1b[H").see("Only looking").press("s");
    assert_eq!(terminal.see("game 1 is left as it was").press("q").finish(), 0);
    let list = sandbox.run(&["2048", "--list"], "").ok();
    assert!(list.contains("going, aided, copy of 1") && list.contains("over, aided"), "{list}");
}

#[test]
fn the_game_ends_when_its_terminal_goes_away_without_a_signal() {
    let pair = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let end = || fs::File::options().read(true).write(true).open(pair.master.tty_name().unwrap());
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["2048"]);
    command.env("TERM", "xterm").stdin(end().unwrap()).stdout(end().unwrap());
    let mut child = command.stderr(end().unwrap()).spawn().unwrap();
    let bytes = BufReader::new(pair.master.try_clone_reader().unwrap()).split(b':');
    assert!(bytes.map(Result::unwrap).any(|text| text.ends_with(b"SCORE")));
    drop(pair);
    let has_ended = (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        child.try_wait().unwrap().is_some()
    });
    _ = child.kill();
    child.wait().unwrap();
    assert!(has_ended);
}

#[test]
fn the_terminal_is_restored_and_the_best_score_kept_however_the_game_ends() {
    for ending in ["q", "\x03", "rwq", "n\x1bq", "TERM", "INT", "HUP"] {
        let sandbox = Sandbox::new();
        let mut terminal = play(&sandbox, &["--grid", "8 8 0"]);
        terminal.see("SCORE: 0").press("a").see("SCORE: 16");
        assert!(!terminal.is_as_it_was());
        match ending.starts_with(char::is_uppercase) {
            true => terminal.signal(ending),
            false => terminal.press(ending),
        };
        assert_eq!(terminal.finish(), 0, "{ending}");
        assert!(terminal.is_as_it_was(), "{ending}");
        let best = fs::read_to_string(sandbox.path("data/best.json")).unwrap();
        let entry = r#"{"size":"3x1","aided":true,"merges":{"16":1}}"#;
        assert_eq!(best, format!("{{\"version\":1,\"best\":[{entry}]}}\n"));
    }
}

/// The binary has no way to panic, so this test runs itself on the terminal.
#[test]
fn the_terminal_is_restored_on_a_panic() {
    if env::var_os("GRIDWORKS_TEST_PANIC").is_some() {
        thread::spawn(|| gridworks_terminal::run(&mut Host::latest(None)));
        while !Path::new("now").exists() {
            thread::sleep(Duration::from_millis(5));
        }
        panic!("on purpose");
    }
    let (sandbox, mut command) = (Sandbox::new(), Command::new(env::current_exe().unwrap()));
    command.args(["--exact", thread::current().name().unwrap(), "--nocapture"]);
    command
        .current_dir(sandbox.path(""))
        .env("GRIDWORKS_TEST_PANIC", "1")
        .env("RUST_BACKTRACE", "0");
    let mut terminal = Terminal::start(&command);
    terminal.see("SCORE: 0");
    sandbox.write("now", "");
    assert_ne!(terminal.finish(), 0);
    assert!(terminal.is_as_it_was() && terminal.text().contains("on purpose"));
}

#[test]
fn hints_autoplay_and_the_window_all_reach_the_screen() {
    let sandbox = Sandbox::new();
    let mut terminal = play(&sandbox, &["--size", "3x2", "--base", "-3"]);
    terminal.see("move 0 · base -3").press("ooi").see("Hint: ").see("goals").see("aided");
    terminal.press("]]]]]p").see("Game over").see("snake · top speed");
    terminal.resize(30, 2).see("too small").resize(80, 24).see("SCORE: ");
}

#[test]
fn a_second_process_plays_a_copy_and_the_list_shows_both() {
    let sandbox = Sandbox::new();
    let mut first = play(&sandbox, &["--grid", "2 2 8"]);
    first.see("move 0");
    let mut second = play(&sandbox, &[]);
    second.see("a copy of game 1").press("a").see("move 1");
    // The list is in the order of the files' times, which may be equal unless this one is set.
    let damaged = sandbox.write("data/games/9.jsonl", "{}").path("data/games/9.jsonl");
    let earlier = std::time::SystemTime::now() - std::time::Duration::from_secs(20);
    fs::File::options().append(true).open(damaged).unwrap().set_modified(earlier).unwrap();
    let run = sandbox.run(&["2048", "play", "--list"], "").to_string();
    assert_snapshot!(run.replace(sandbox.path("").to_str().unwrap(), ""));

    assert_eq!((first.press("q").finish(), second.press("q").finish()), (0, 0));
    for (name, moves) in [("2", "move 1"), (FIRST_SAVE, "move 0")] {
        play(&sandbox, &[name]).see(moves).press("q").finish();
    }
    assert_eq!(fs::read_dir(sandbox.path("data/games")).unwrap().count(), 3);
    let mut damaged = play(&sandbox, &["9"]);
    assert_eq!(damaged.see("neither a record").finish(), 1);
}

#[test]
fn an_outside_record_is_played_in_a_copy() {
    let (sandbox, record) = (Sandbox::new(), fs::read(sample("2048/game.jsonl")).unwrap());
    sandbox.write("game.jsonl", &record);
    let mut terminal = play(&sandbox, &["game.jsonl"]);
    terminal.see("Game over").see("aided").press("uu").see("2 to redo").press("q").finish();
    assert_eq!(fs::read(sandbox.path("game.jsonl")).unwrap(), record);
    play(&sandbox, &[]).see("2 to redo");
}

#[test]
fn one_game_of_a_log_is_played_on() {
    let sandbox = Sandbox::new();
    sandbox.write("log", "[[8,8],[0,0]]\n[[16,0],[2,0]]\n[[0,4],[0,4]]\n[[0,8],[2,0]]");
    assert_eq!(play(&sandbox, &["log"]).see("--game N").finish(), 1);
    play(&sandbox, &["log", "--game", "2"]).see("SCORE: 8").see("move 1 · aided");
}

#[test]
fn play_goes_on_if_nothing_can_be_saved_and_then_fails() {
    let sandbox = Sandbox::new();
    let mut terminal = play(sandbox.write("data", "a file"), &["--grid", "2 2 0"]);
    terminal.see("not being saved").press("a").see("SCORE: 4");
    terminal.press("n").see("This one is not saved.");
    assert_eq!(terminal.press("q").finish(), 1);
    assert!(terminal.text().contains("error: this game is not being saved"));
}

#[test]
fn without_a_terminal_nothing_is_started() {
    let sandbox = Sandbox::new();
    assert_snapshot!(sandbox.run(&["2048"], ""));
    assert!(!sandbox.path("data").exists());
}

#[test]
fn bad_starts_are_explained() {
    let record = fs::read_to_string(sample("2048/game.jsonl")).unwrap();
    let runs = [
        (&["--size", "300x4"][..], ""),
        (&["--grid", "1 2 3"], ""),
        (&["7"], ""),
        (&["-", "--seed", "1"], &record),
        (&["-"], &record.replacen("\"version\":1", "\"version\":2", 1)),
    ]
    .map(|(arguments, stdin)| {
        gridworks(&[&["2048", "play"], arguments].concat(), stdin).to_string()
    });
    assert_snapshot!(runs.join("\n"));
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_games_from_the_web_are_played_on() {
    let sandbox = Sandbox::new();
    play(&sandbox, &[&corpus("2048/web-game-state.json")]).see("SCORE: 56").see("aided");
    play(&sandbox, &[&corpus("2048/two-rows-score-5228.vrs")]).see("SCORE: 5228").see("move 343");
}
