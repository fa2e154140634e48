//! What the display's commands say to bad input.

use insta::assert_snapshot;

use crate::harness::{Sandbox, gridworks};

/// What the command says to each input, which it must refuse without printing a result.
fn refusals(arguments: &[&str], inputs: &[&str]) -> String {
    let refusal = |input: &&str| {
        let run = gridworks(arguments, input);
        assert_eq!((run.code, run.stdout.as_str()), (1, ""), "{run}");
        run.stderr
    };
    inputs.iter().map(refusal).collect::<Vec<_>>().join("\n")
}

#[test]
fn bad_programs() {
    let inputs = [
        "rect 1x1\nrect 51x1",
        "rotate row y=6 by 1",
        "rotate column x=99999 by 1",
        "rotate row x=1 by 2",
        "rotate colum x=1 by 2",
        "rotate row y=0 b",
        "rotate row y=0 by",
        "rotate row y=-1 by 2",
        "rotate row y=0 by 123456789012345678901234567890",
        "rect 3x2.5",
        "\x1b[31mrect 3x2 !\x1b[0m",
        "Day 8 input\nrect 1x1",
        "Puzzle inputs differ by user.  Please log in to get your puzzle input.",
        "\n<!DOCTYPE html>\n<html>",
        "#..#\n.##.",
        "# only a comment\n",
        "",
        "rect 1x1\0\0",
        &"rect ".repeat(20_000),
    ];
    assert_snapshot!(refusals(&["display", "run"], &inputs));
}

#[test]
fn a_late_error_leaves_no_partial_trace() {
    // Long enough to be kept on disk for the replay.
    let program = "rotate row y=0 by 1\n".repeat(60_000) + "rect 1x7";
    assert!(refusals(&["display", "--trace"], &[&program]).contains("<stdin>:60001:6"));
}

#[test]
fn bad_pictures() {
    let inputs = [
        "",
        "....\n....",
        "#.\n##",
        "#..#\n#.e#",
        "#..#\n#.#",
        "rect 3x2\nrect 1x1",
        "[[0,1],[1,1,0]]",
    ];
    assert_snapshot!(refusals(&["display", "read"], &inputs));
}

#[test]
fn part_two_needs_letters() {
    assert_snapshot!(refusals(&["display", "--part", "2"], &["rect 3x2"]), @r"
    error: there are no letters: the lit area is not 6 or 10 pixels high
     |
     = help: without `--part`, the picture is printed
    ");
}

#[test]
fn pictures_that_do_not_match() {
    let sandbox = Sandbox::new();
    sandbox.write("program.txt", "rect 1x1\nrect 2x1\nrect 3x1");
    let arguments = ["display", "program.txt", "--size", "3x1", "--expect", "-"];
    let runs = ["##.", "#..\n##.", "#..\n##.\n###\n.##", "####"]
        .map(|pictures| sandbox.run(&arguments, pictures));
    assert_snapshot!(runs.map(|run| run.to_string()).join("\n"));
}

#[test]
fn bad_usage() {
    for (flags, says) in [
        (["--size", "999999x999999"], "limited to 16384 pixels"),
        (["--size", "16385x1"], "limited to 16384 pixels"),
        (["--size", "0x6"], "at least one row and one column"),
        (["--size", "50"], "such as 8x6"),
        (["--part", "3"], "possible values: 1, 2"),
        (["--expect", "-"], "cannot both be standard input"),
    ] {
        let run = gridworks(&["display", "run", flags[0], flags[1]], "rect 1x1");
        assert!(run.code == 2 && run.stderr.contains(says), "{run}");
    }
}
