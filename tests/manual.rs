//! Runs the `console` examples of the README and the manual.
#![cfg(feature = "full")]

#[test]
fn the_examples_print_what_the_manual_says() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}
