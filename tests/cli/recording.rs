//! `2048 auto --record`, over a file that is already there.

use std::{
    fs,
    os::unix::fs::{PermissionsExt, symlink},
    thread,
    time::Duration,
};

use crate::{harness::Sandbox, play_terminal::Terminal};

const RECORD: [&str; 6] = ["2048", "auto", "--player", "random", "--record", "game.jsonl"];
const OLD: &str = "an older game";

fn with_old_file(mode: u32) -> Sandbox {
    let sandbox = Sandbox::new();
    let path = sandbox.write("game.jsonl", OLD).path("game.jsonl");
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    sandbox
}

#[track_caller]
fn assert_untouched(sandbox: &Sandbox) {
    assert_eq!(fs::read_to_string(sandbox.path("game.jsonl")).unwrap(), OLD);
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 1, "something is left over");
}

#[test]
fn a_finished_run_replaces_a_links_target_and_keeps_its_permissions() {
    let sandbox = with_old_file(0o640);
    fs::rename(sandbox.path("game.jsonl"), sandbox.path("target")).unwrap();
    symlink("target", sandbox.path("game.jsonl")).unwrap();
    let summary = sandbox.run(&[&RECORD[..], &["--json"]].concat(), "").json();
    let replayed = sandbox.run(&["2048", "replay", "target", "--json"], "").json();
    assert_eq!(replayed["moves"], summary["moves"]);
    assert_eq!(fs::metadata(sandbox.path("target")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_run_that_fails_keeps_the_old_file() {
    let (sandbox, largest) = (with_old_file(0o644), 1_u64 << 52);
    let grid = format!("{largest} {largest}");
    let run = sandbox.run(&[&RECORD[..], &["--grid", &grid]].concat(), "");
    assert!(run.code == 1 && run.stderr.contains("past the limit"), "{run}");
    assert_untouched(&sandbox);
}

#[test]
fn a_read_only_file_is_refused() {
    let sandbox = with_old_file(0o444);
    let run = sandbox.run(&RECORD, "");
    assert!(run.code == 1 && run.stderr.contains("game.jsonl: permission is denied"), "{run}");
    assert_untouched(&sandbox);
}

#[test]
fn a_run_that_is_killed_leaves_nothing_behind() {
    let endless = [&RECORD[..], &["--size", "64x64", "--max-moves", "1000000000"]].concat();
    for signal in ["TERM", "KILL"] {
        let sandbox = with_old_file(0o644);
        let mut terminal = Terminal::start(&sandbox.command(&endless));
        terminal.see("0/1 games");
        // The progress bar comes just before the first move.
        thread::sleep(Duration::from_millis(100));
        assert_ne!(terminal.signal(signal).finish(), 0);
        assert_untouched(&sandbox);
    }
}

#[test]
fn a_saved_game_and_the_best_scores_are_refused_under_any_name() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("data/games")).unwrap();
    sandbox.write("data/games/1.jsonl", OLD).write("data/best.json", OLD);
    symlink("data/games/1.jsonl", sandbox.path("link")).unwrap();
    for (name, reason) in [
        ("data/games/1.jsonl", "it is a saved game"),
        ("data/games/../games/1.jsonl", "it is a saved game"),
        ("link", "it is a saved game"),
        ("data/best.json", "it holds the best scores"),
    ] {
        let run = sandbox.run(&[&RECORD[..5], &[name]].concat(), "");
        assert!(run.code == 1 && run.stderr.contains(reason), "{run}");
        assert_eq!(fs::read_to_string(sandbox.path(name)).unwrap(), OLD);
    }
}

#[test]
fn the_file_on_standard_input_is_refused() {
    let sandbox = with_old_file(0o644);
    let input = fs::File::open(sandbox.path("game.jsonl")).unwrap();
    let output = sandbox.command(&RECORD).stdin(input).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("it is this command's input"));
    assert_untouched(&sandbox);
}
