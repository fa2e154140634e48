//! Runs the `console` examples of the README and the manual.
#![cfg(feature = "full")]

#[test]
fn the_examples_print_what_the_manual_says() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}

#[test]
fn the_snapshot_example_is_the_one_that_is_run() {
    let (_, example) = include_str!("cli/snapshot_example.rs").split_once("\n\n").unwrap();
    assert!(include_str!("../docs/snapshots.md").contains(example));
}
