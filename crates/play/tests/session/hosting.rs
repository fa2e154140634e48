//! The host's threads and clock.

use std::{
    sync::mpsc,
    time::{Duration, Instant},
};

use gridworks_game2048::Size;
use gridworks_play::{Host, Start, View};

use crate::keys;

#[test]
fn a_host_wakes_its_front_end_for_hints_autoplay_and_reviews() {
    let mut host = Host::new(None, Start::new(Size::of::<2, 2>(), Some(4)).unwrap());
    let (waker, woken) = mpsc::channel();
    host.on_wake(move || _ = waker.send(()));
    let mut wait = |text, is_done: fn(&View<'_>) -> bool| {
        keys(text).for_each(|key| host.press(key));
        while !is_done(&host.view()) {
            woken.recv_timeout(Duration::from_secs(60)).expect("a player to answer");
            host.tick(Instant::now());
        }
    };
    wait("oi", |view| view.chances.is_some());
    wait("]]]]]]]]p", |view| view.over);
    wait("v", |view| view.review.unwrap().result.is_some());
    assert!(host.close().unwrap_err().to_string().contains("there is no data folder"));
}
