//! Ctrl-Z, for a program that must first restore the terminal.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, thread, time::Duration};

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;

/// How often a job in the background looks whether it is back. No signal has to tell it so.
const POLL: Duration = Duration::from_millis(20);

/// Whether a shell could bring this process back after [`suspend`].
///
/// Such a shell gives each job a process group of its own. A program that a terminal window, `ssh`
/// or `tmux` runs directly is in the session's first group instead, and would stay stopped.
pub fn can_suspend() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Stops this job until the shell continues it. Call it on the main thread, or it may return early.
///
/// The whole process group is stopped, because the shell may be waiting for a wrapper that started
/// this process. The signal is SIGSTOP, because our own handler would catch SIGTSTP.
///
/// # Errors
/// If the signal cannot be sent.
pub fn suspend() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::STOP)?)
}

/// Waits until this job has the terminal again, or returns `false` once a signal `is_ending` it.
///
/// `kill %1` continues a job in the background, where taking the terminal would stop it again. The
/// flag cannot be read just once, since another thread may still be handling the signal.
pub(crate) fn wait_for_foreground(is_ending: &AtomicBool) -> bool {
    let is_in_background = || tcgetpgrp(io::stdout()).is_ok_and(|group| group != getpgrp());
    while !is_ending.load(Ordering::SeqCst) && is_in_background() {
        thread::sleep(POLL);
    }
    !is_ending.load(Ordering::SeqCst)
}
