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
    event::{DisableBracketedPaste, EnableBracketedPaste},
    execute,
    style::Print,
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// On the alternate screen, many terminals send arrow keys for the mouse wheel. This saves that
/// setting (private mode 1007) and switches it off.
const WHEEL_KEYS_OFF: &str = "\x1b[?1007s\x1b[?1007l";
/// This switches it on, as most terminals have it, and then restores it in those that saved it.
const WHEEL_KEYS_RESTORED: &str = "\x1b[?1007h\x1b[?1007r";

/// While it lives, the terminal is raw and shows its alternate screen, and neither pasted text nor
/// the mouse wheel arrives as keys.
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
        execute!(io::stdout(), EnterAlternateScreen, Hide, Print(WHEEL_KEYS_OFF))?;
        // The old Windows console cannot mark pasted text, but the game can be played there.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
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
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), Print(WHEEL_KEYS_RESTORED), Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
