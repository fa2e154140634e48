//! Ctrl-Z, for a program that must first restore the terminal.

use std::io;

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};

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
