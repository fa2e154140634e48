//! What holds for every subcommand: help, files that cannot be read, and output that cannot be written.

use std::process::Stdio;

use crate::harness::{Sandbox, gridworks};

/// The command and, from the lists in its help, every one below it.
fn commands(command: &[&str]) -> Vec<String> {
    let help = gridworks(&[command, &["--help"]].concat(), "").ok();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names =
        listed.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help");
    let below = names.flat_map(|name| commands(&[command, &[name]].concat()));
    [help.clone()].into_iter().chain(below).collect()
}

#[test]
fn every_help_shows_an_example() {
    let helps = commands(&[]);
    assert!(helps.len() >= 8);
    for help in helps {
        assert!(help.contains("Example") && help.contains("  gridworks "), "{help}");
    }
}

#[test]
fn completions_and_man_pages_cover_the_subcommands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(gridworks(&["completions", shell], "").ok().contains("exponents"), "{shell}");
    }
    assert!(gridworks(&["man"], "").ok().contains(".TH gridworks 1"));
    let sandbox = Sandbox::new();
    sandbox.run(&["man", "pages"], "").ok();
    assert!(sandbox.path("pages/gridworks-2048-run.1").is_file());
}

#[test]
fn a_file_that_cannot_be_read_gets_one_sentence() {
    let sandbox = Sandbox::new();
    sandbox.write("photo", b"\x89PNG\r\n\x1a\n\0\0").write("cut", b"\xff\xfe2\0 \x002");
    for command in [
        &["2048", "run"][..],
        &["2048", "run", "--batch"],
        &["display", "run"],
        &["display", "read"],
    ] {
        for (file, reason) in
            [("missing", "there is no such file or folder"), (".", "it is a folder")]
        {
            let run = sandbox.run(&[command, &[file]].concat(), "");
            assert_eq!(
                (run.code, run.stderr),
                (1, format!("error: cannot read {file}: {reason}\n"))
            );
        }
        for file in ["photo", "cut"] {
            assert_eq!(sandbox.run(&[command, &[file]].concat(), "").code, 1, "{command:?} {file}");
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (sandbox, path) = (Sandbox::new(), "LR".repeat(10_000));
    let mut command = sandbox.command(&["2048", "run", "--grid=2 0", "--trace", "--path", &path]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_closed_pipe_does_not_hide_a_mismatch_or_a_bad_line() {
    let sandbox = Sandbox::new();
    for (line, flag, code) in [
        (r#"{"grid":[[2,2]],"path":"L","expect":[[0,4]]}"#, "--check", 1),
        (r#"{"grid":[[2,2]],"path":"L","expect":[[4,0]]}"#, "--check", 0),
        (r#"{"grid":[[2,3]],"path":"L"}"#, "--json", 1),
        (r#"{"grid":[[2,2]],"path":"L"}"#, "--json", 0),
    ] {
        for lines in [1, 5000] {
            sandbox.write("cases", format!("{line}\n").repeat(lines));
            let (reader, writer) = std::io::pipe().unwrap();
            drop(reader);
            let mut command = sandbox.command(&["2048", "run", "--batch", "cases", flag]);
            let output = command.stdout(writer).output().unwrap();
            assert_eq!(output.status.code(), Some(code), "{lines} of {line}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gets_one_sentence() {
    let sandbox = Sandbox::new();
    for arguments in [&["2048", "run", "--grid", "2"][..], &["completions", "bash"], &["--help"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = sandbox.command(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_eq!(output.stderr, b"error: cannot write the output: the disk is full\n");
    }
}
