//! Runs the `console` examples of the README and the manual.
#![cfg(feature = "full")]

#[test]
fn the_examples_print_what_the_manual_says() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}

#[test]
fn the_rust_examples_are_those_that_are_run() {
    for (page, test) in [
        (include_str!("../README.md"), include_str!("cli/readme_example.rs")),
        (include_str!("../docs/snapshots.md"), include_str!("cli/snapshot_example.rs")),
    ] {
        let (_, example) = test.split_once("\n\n").unwrap();
        assert!(page.contains(example), "{example}");
    }
}
