//! Showing an animation on the terminal's alternate screen, and leaving that whatever signal comes.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    time::Duration,
};

use crossterm::{
    cursor::{Hide, Show},
    execute,
    terminal::{EnterAlternateScreen, LeaveAlternateScreen},
};

use crate::failure::{Failure, Outcome};

/// While it lives, the alternate screen is shown and signals wait for [`AlternateScreen::pause`].
pub struct AlternateScreen {
    signals: Receiver<Signal>,
}

enum Signal {
    Interrupt,
    #[cfg(unix)]
    Suspend,
    /// Any other that ends a process, by its number.
    #[cfg(unix)]
    End(i32),
}

impl AlternateScreen {
    pub fn enter() -> Outcome<Self> {
        let (sender, signals) = mpsc::channel();
        listen(sender).map_err(Failure::new)?;
        let screen = Self { signals };
        enter()?;
        Ok(screen)
    }

    /// Waits for `time`, or until a signal comes. The screen may be blank afterwards.
    pub fn pause(&self, time: Duration) -> Outcome {
        match self.signals.recv_timeout(time) {
            Err(_) => Ok(()),
            Ok(Signal::Interrupt) => Err(Failure::Interrupted),
            #[cfg(unix)]
            Ok(Signal::Suspend) => {
                if gridworks_terminal::job_control::can_suspend() {
                    leave();
                    // A wrapper stops at once, so the shell's prompt may have gone with the screen.
                    crate::failure::note("the animation is suspended; `fg` continues it");
                    gridworks_terminal::job_control::suspend()?;
                    enter()?;
                }
                Ok(())
            }
            #[cfg(unix)]
            Ok(Signal::End(number)) => {
                leave();
                Ok(signal_hook::low_level::emulate_default_handler(number)?)
            }
        }
    }
}

impl Drop for AlternateScreen {
    fn drop(&mut self) {
        leave();
    }
}

fn enter() -> io::Result<()> {
    execute!(io::stdout(), EnterAlternateScreen, Hide)
}

fn leave() {
    // This fails only if the terminal is gone, and then there is nothing to restore.
    let _ = execute!(io::stdout(), Show, LeaveAlternateScreen);
}

#[cfg(unix)]
fn listen(sender: Sender<Signal>) -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let forward = move || {
        for number in &mut signals {
            let signal = match number {
                SIGINT => Signal::Interrupt,
                SIGTSTP => Signal::Suspend,
                _ => Signal::End(number),
            };
            // A handler cannot be removed, so after the animation it does what none would have.
            if sender.send(signal).is_err() {
                _ = signal_hook::low_level::emulate_default_handler(number);
            }
        }
    };
    std::thread::Builder::new().name("signals".to_owned()).spawn(forward).map(drop)
}

#[cfg(not(unix))]
fn listen(sender: Sender<Signal>) -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(move || {
        if sender.send(Signal::Interrupt).is_err() {
            std::process::exit(crate::failure::INTERRUPTED.into());
        }
    })
}
