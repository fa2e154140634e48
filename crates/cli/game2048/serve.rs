//! `gridworks 2048 serve`: the game in a browser.

use std::{io::Write, thread};

use clap::Args;
use gridworks_play::{Folder, Host};
use gridworks_web::{ServeError, Server, Stopper};

use crate::{
    failure::{Failure, Outcome, note, warn},
    output::to_stdout,
};

/// Play in a browser, with the same saves as in the terminal
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The port on 127.0.0.1; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 2048)]
    port: u16,
    /// Open the page in the default browser
    #[arg(long)]
    open: bool,
}

const EXAMPLES: &str = "Example:
  gridworks 2048 serve --open";

const OTHER_PORT: &str = "choose another with --port, or a free one with --port 0";

pub fn run(arguments: &Arguments) -> Outcome {
    let port = arguments.port;
    if Server::is_blocked_by_browsers(port) {
        warn(format!("browsers refuse to connect to port {port}; {OTHER_PORT}"));
    }
    let server = Server::bind(port).map_err(failure)?;
    stop_on_signals(server.stopper());
    let url = server.url();
    to_stdout(|out| Ok(writeln!(out, "{url}")?))?;
    note("the game is at that address until you press Ctrl-C, or Quit on the page");
    if arguments.open {
        // Detached, so that our Ctrl-C does not reach the browser. The call waits a moment to see
        // whether the launcher fails, and the page should not wait with it.
        thread::spawn(move || {
            if open::that_detached(&url).is_err() {
                warn(format!("no browser could be started; open {url} yourself"));
            }
        });
    }
    server.run(Host::latest(Folder::of_user())).map_err(failure)
}

fn failure(error: ServeError) -> Failure {
    let help = matches!(error, ServeError::PortBusy(_)).then_some(OTHER_PORT);
    Failure::new(error).with_help(help)
}

/// A handler that cannot be set is no loss: the game is saved move by move.
fn stop_on_signals(stopper: Stopper) {
    #[cfg(unix)]
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTERM]) {
        let stopper = stopper.clone();
        thread::spawn(move || signals.forever().for_each(|_| stopper.stop()));
    }
    let _ = ctrlc::set_handler(move || stopper.stop());
}
