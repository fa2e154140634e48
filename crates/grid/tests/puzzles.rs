//! The examples give the answers that plain solvers, with no grid, gave for the same inputs.
#![allow(dead_code, reason = "each example has a `main`")]

#[path = "../examples/antennas.rs"]
mod antennas;
#[path = "../examples/chitons.rs"]
mod chitons;
#[path = "../examples/cucumbers.rs"]
mod cucumbers;
#[path = "../examples/gardens.rs"]
mod gardens;
#[path = "../examples/guard.rs"]
mod guard;
#[path = "../examples/hills.rs"]
mod hills;
#[path = "../examples/jigsaw.rs"]
mod jigsaw;
#[path = "../examples/lights.rs"]
mod lights;
#[path = "../examples/rocks.rs"]
mod rocks;

#[test]
fn each_example_solves_its_puzzle() {
    assert_eq!(antennas::solve(), Ok((3, 9)));
    assert_eq!(chitons::solve().unwrap(), 20);
    assert_eq!(cucumbers::solve(), Ok(18));
    assert_eq!(gardens::solve(), Ok(388));
    assert_eq!(guard::solve().unwrap(), 13);
    assert_eq!(hills::solve().unwrap(), (28, 26));
    assert_eq!(jigsaw::solve().unwrap(), (13_798_512, 76));
    assert_eq!(lights::solve().unwrap(), (99_000, 218_500));
    assert_eq!(rocks::solve().unwrap(), (60, 31));
}
