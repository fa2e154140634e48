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
    CSS => "advice.css", "board.css", "controls.css", "dialogs.css", "editor.css",
        "landscape.css", "layout.css", "theme.css";
    SCRIPT => "announce.js", "autoplay.js", "banners.js", "board.js", "caption.js", "clicks.js",
        "client.js", "controls.js", "dialogs.js", "dom.js", "editor.js", "files.js", "focus.js",
        "games.js", "hint.js", "host.js", "keys.js", "link.js", "main.js", "mosaic.js", "open.js",
        "review.js", "scroll.js", "snake.js", "status.js", "swipe.js", "tile.js", "timeline.js",
        "words.js";
};

pub(crate) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let front = ("/", HTML, include_str!("../page/index.html"));
    FILES.iter().chain([&front]).fold(Router::new(), |router, &(path, kind, text)| {
        router.route(path, get(async move || ([(header::CONTENT_TYPE, kind)], text)))
    })
}
