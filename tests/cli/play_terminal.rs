//! A program on a pseudo-terminal, with an emulator to read its screen.

use std::{
    io::{Read, Write},
    num::NonZeroU16,
    process::Command,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// All that the program has written, for what the emulator does not understand.
    transcript: String,
    modes_before: String,
}

fn side(length: u16) -> NonZeroU16 {
    length.try_into().unwrap()
}

impl Terminal {
    /// Starts `command` in a window of 80 by 24.
    pub fn start(command: &Command) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios().unwrap());
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap());
        builder.env("TERM", "xterm-256color");
        for (name, value) in command.get_envs() {
            value.inspect(|value| builder.env(name, value));
        }
        let child = pair.slave.spawn_command(builder).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                _ = sender.send(bytes[..length].to_vec());
            }
        });
        let (keyboard, master) = (pair.master.take_writer().unwrap(), pair.master);
        let emulator = vt100::Parser::new(side(24), side(80), 0);
        Self { child, master, keyboard, output, emulator, transcript: String::new(), modes_before }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Pastes as a terminal does: the text is marked only if the program has asked for that.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        let is_marked = self.emulator.screen().bracketed_paste();
        self.press(&if is_marked { format!("\x1b[200~{text}\x1b[201~") } else { text.to_owned() })
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(side(rows), side(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    pub fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    /// Takes the next output. False when there will be no more.
    #[track_caller]
    fn read(&mut self, deadline: Instant) -> bool {
        match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Err(RecvTimeoutError::Timeout) => panic!("it is stuck at:\n{}", self.text()),
            Err(RecvTimeoutError::Disconnected) => false,
            Ok(bytes) => {
                self.transcript += &String::from_utf8_lossy(&bytes);
                self.emulator.process(&bytes);
                true
            }
        }
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !self.text().contains(text) {
            assert!(
                self.read(deadline),
                "it ended without `{text}`:
{}",
                self.text()
            );
        }
        self
    }

    /// Waits until the usual screen is back, with its cursor.
    #[track_caller]
    pub fn see_restored(&mut self) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while self.emulator.screen().alternate_screen() || self.emulator.screen().hide_cursor() {
            assert!(
                self.read(deadline),
                "it ended unrestored:
{}",
                self.text()
            );
        }
        self
    }

    /// Waits for the end, and gives the exit status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        self.child.wait().unwrap().exit_code()
    }

    pub fn is_as_it_was(&self) -> bool {
        let (screen, modes) = (self.emulator.screen(), self.master.get_termios().unwrap());
        format!("{modes:?}") == self.modes_before
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && self.wheel_sends_keys()
    }

    /// Whether alternate scroll is on, in a terminal that starts with it on.
    pub fn wheel_sends_keys(&self) -> bool {
        self.transcript.rfind("\x1b[?1007l") <= self.transcript.rfind("\x1b[?1007h")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            _ = self.child.kill();
        }
    }
}
