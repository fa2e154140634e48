//! The example that ends in `read_picture`.
#![allow(dead_code, reason = "the example has a `main`")]

#[path = "../examples/stars.rs"]
mod stars;

#[test]
fn the_stars_spell_their_word() {
    assert_eq!(stars::solve().unwrap(), ("HL".to_owned(), 42));
}
