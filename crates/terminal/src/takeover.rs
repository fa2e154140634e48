//! Taking the terminal over, and giving it back however the game ends.

use std::{
    io, panic,
    sync::{
        Once,
        atomic::{AtomicBool, Ordering},
    },
};

use ratatui::crossterm::{
    cursor::{Hide, Show},
    execute,
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// While it lives, the terminal is raw and shows its alternate screen.
pub(crate) struct Takeover(());

impl Takeover {
    pub(crate) fn begin() -> io::Result<Self> {
        // A panic's message comes before any drop, and would be lost with the alternate screen.
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        let takeover = Self(());
        execute!(io::stdout(), EnterAlternateScreen, Hide)?;
        Ok(takeover)
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        // These fail only if the terminal is gone, and then there is nothing to restore.
        let _ = execute!(io::stdout(), Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
