//! All that can wake the game, on one channel, so that it can sleep until something comes.

#[cfg(unix)]
use std::sync::{Arc, atomic::AtomicBool};
use std::{io, sync::mpsc::Sender, thread};

use gridworks_game2048::Direction;
use gridworks_play::Key;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

#[derive(Debug)]
pub(crate) enum Input {
    Key(Key),
    /// The window has changed size, or must be drawn afresh.
    Redraw,
    /// A hint or a review has news.
    Wake,
    #[cfg(unix)]
    Suspend,
    Quit,
    Failed(io::Error),
}

pub(crate) fn listen_for_keys(inbox: Sender<Input>) -> io::Result<()> {
    thread::Builder::new().name("keys".to_owned()).spawn(move || {
        loop {
            let inputs = match event::read() {
                Ok(Event::Key(key)) if key.kind != KeyEventKind::Release => inputs_for(key),
                Ok(Event::Resize(..)) => vec![Input::Redraw],
                // Among these is pasted text, which must not be played.
                Ok(_) => Vec::new(),
                Err(error) => return drop(inbox.send(Input::Failed(error))),
            };
            for input in inputs {
                let is_last = matches!(input, Input::Quit);
                if inbox.send(input).is_err() || is_last {
                    return;
                }
            }
        }
    })?;
    Ok(())
}

/// The flag is set as soon as a signal asks the game to end, which is before its [`Input::Quit`] comes.
#[cfg(unix)]
pub(crate) fn listen_for_signals(inbox: Sender<Input>) -> io::Result<Arc<AtomicBool>> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let (is_ending, mut signals) =
        (Arc::default(), signal_hook::iterator::Signals::new([SIGTSTP])?);
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&is_ending))?;
        signals.add_signal(signal)?;
    }
    let input_for = |signal| if signal == SIGTSTP { Input::Suspend } else { Input::Quit };
    let forward = move || signals.forever().try_for_each(|signal| inbox.send(input_for(signal)));
    thread::Builder::new().name("signals".to_owned()).spawn(forward)?;
    Ok(is_ending)
}

/// A terminal that goes away sends no signal unless it controls the process, and crossterm would
/// then read its end for ever.
#[cfg(unix)]
pub(crate) fn listen_for_hangup(inbox: Sender<Input>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    let watch = move || {
        let terminal = io::stdout();
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        let woken = rustix::io::retry_on_intr(|| poll(&mut watched, None));
        if woken.is_ok() && watched[0].revents().contains(PollFlags::HUP) {
            _ = inbox.send(Input::Quit);
        }
    };
    thread::Builder::new().name("hangup".to_owned()).spawn(watch).map(drop)
}

fn inputs_for(KeyEvent { code, modifiers, .. }: KeyEvent) -> Vec<Input> {
    // Ctrl with Alt is AltGr, which many keyboards need for `[` and `]`.
    let held = modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    let input = match (code, held == KeyModifiers::CONTROL) {
        (KeyCode::Char('c' | 'C' | 'd' | 'D'), true) | (KeyCode::Char('q' | 'Q'), _) => Input::Quit,
        (KeyCode::Char('l'), true) => Input::Redraw,
        #[cfg(unix)]
        (KeyCode::Char('z'), true) => Input::Suspend,
        (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Input::Key(Key::Enter),
        (KeyCode::Char(symbol), false) => Input::Key(Key::Char(symbol)),
        (KeyCode::Left, _) => Input::Key(Key::Arrow(Direction::Left)),
        (KeyCode::Up, _) => Input::Key(Key::Arrow(Direction::Up)),
        (KeyCode::Right, _) => Input::Key(Key::Arrow(Direction::Right)),
        (KeyCode::Down, _) => Input::Key(Key::Arrow(Direction::Down)),
        (KeyCode::Home, _) => Input::Key(Key::Home),
        (KeyCode::End, _) => Input::Key(Key::End),
        (KeyCode::Esc, _) => Input::Key(Key::Escape),
        _ => return Vec::new(),
    };
    // Esc and a key that follows it quickly arrive as that key with Alt. Neither may be lost.
    let escape = (held == KeyModifiers::ALT).then_some(Input::Key(Key::Escape));
    escape.into_iter().chain([input]).collect()
}
