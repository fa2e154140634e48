//! The page's files, which are part of the binary.

use axum::{Router, http::header, routing::get};

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! embed {
    ($($kind:expr => $($name:literal),+;)+) => {
        &[$($((concat!("/page/", $name), $kind, include_str!(concat!("../page/", $name))),)+)+]
    };
}

/// The address, the type and the text of each file that the page loads.
const FILES: &[(&str, &str, &str)] = embed! {
    "image/svg+xml" => "icon.svg";
    CSS => "theme.css", "layout.css", "board.css", "controls.css";
    SCRIPT => "main.js", "announce.js", "board.js", "controls.js", "dom.js", "keys.js", "link.js",
        "mosaic.js", "open.js", "pilot.js", "snake.js", "status.js", "swipe.js", "tile.js", "words.js";
};

pub(crate) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let front = ("/", HTML, include_str!("../page/index.html"));
    FILES.iter().chain([&front]).fold(Router::new(), |router, &(path, kind, text)| {
        router.route(path, get(async move || ([(header::CONTENT_TYPE, kind)], text)))
    })
}
