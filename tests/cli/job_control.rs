//! Ctrl-Z and signals, in the two commands that take over the terminal.

use std::{process::Command, thread, time::Duration};

use crate::{harness::Sandbox, play_terminal::Terminal};

const CTRL_Z: &str = "\x1a";
/// A frame of the animation, which goes on for half a minute.
const FRAME: &str = "/500  rect 1x1";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("long.txt", "rect 1x1\n".repeat(500));
    sandbox
}

fn animation(sandbox: &Sandbox) -> Terminal {
    let mut terminal = Terminal::start(&sandbox.command(&["display", "long.txt", "--animate"]));
    terminal.see(FRAME);
    terminal
}

/// A shell with job control, in which `$G` is the binary.
fn shell(sandbox: &Sandbox) -> Terminal {
    let mut command = Command::new("sh");
    command.arg("-i").current_dir(sandbox.path("")).env("PS1", "ready> ").env("ENV", "");
    command.env("G", env!("CARGO_BIN_EXE_gridworks")).env("GRIDWORKS_DATA_DIR", "data");
    let mut terminal = Terminal::start(&command);
    terminal.see("ready>");
    terminal
}

#[test]
fn an_animation_plays_its_frames_and_then_prints_the_result() {
    let sandbox = Sandbox::new();
    sandbox.write("short.txt", "rect 2x1\nrotate row y=0 by 1");
    let arguments = ["display", "short.txt", "--animate", "--size", "4x1"];
    let mut terminal = Terminal::start(&sandbox.command(&arguments));
    terminal.see("2/2  rotate row y=0 by 1").see("> ·██·");
    assert_eq!(terminal.finish(), 0);
    assert!(terminal.is_as_it_was() && terminal.text().starts_with("·██·"), "{}", terminal.text());
}

#[test]
fn an_animation_restores_the_terminal_when_it_is_ended() {
    let sandbox = sandbox();
    let mut interrupted = animation(&sandbox);
    assert_eq!(interrupted.press("\x03").finish(), 130);
    let mut terminated = animation(&sandbox);
    assert_ne!(terminated.signal("TERM").finish(), 0);
    assert!(interrupted.is_as_it_was() && terminated.is_as_it_was());
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_continue_the_job() {
    let sandbox = sandbox();
    let mut game = Terminal::start(&sandbox.command(&["2048", "--grid", "8 8 0"]));
    game.see("SCORE: 0").press(CTRL_Z).signal("TSTP").press("a").see("SCORE: 16");
    assert_eq!(
        animation(&sandbox).signal("TSTP").see(&format!("20{FRAME}")).press("\x03").finish(),
        130
    );
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_back_even_under_a_wrapper() {
    let jobs = [("2048", "SCORE", "q"), ("display long.txt --animate", FRAME, "\x03")];
    for (arguments, picture, quit) in jobs {
        // The `exit` keeps the wrapper from replacing itself with the binary.
        let direct = format!("\"$G\" {arguments}");
        for job in [format!("sh -c '{direct}; exit'"), direct] {
            let sandbox = sandbox();
            let mut terminal = shell(&sandbox);
            terminal.press(&format!("{job}\n")).see(picture).press(CTRL_Z).see_restored();
            // The job stops just after it has restored the terminal.
            thread::sleep(Duration::from_millis(300));
            terminal.press("echo $((6 * 7))nd\n").see("42nd");
            terminal.press("fg\n").see(picture).press(quit).see_restored();
        }
    }
}

#[test]
fn a_suspended_game_can_be_killed() {
    let sandbox = sandbox();
    let mut terminal = shell(&sandbox);
    terminal.press("\"$G\" 2048\n").see("SCORE").press(CTRL_Z).see("Stopped");
    terminal.press("kill %1; bg; wait %1; echo status $?\n").see("status 0");
}

#[test]
fn a_game_waits_in_the_background_until_it_is_brought_back_or_killed() {
    let sandbox = sandbox();
    let mut terminal = shell(&sandbox);
    terminal.press("\"$G\" 2048\n").see("SCORE").press(CTRL_Z).see("Stopped");
    terminal.press("bg; sleep 0.2; fg\n").see("SCORE").press(CTRL_Z).see_restored();
    // The job stops just after it has restored the terminal.
    thread::sleep(Duration::from_millis(300));
    terminal.press("bg; sleep 0.2; kill %1; wait %1; echo status $?\n").see("status 0");
}
