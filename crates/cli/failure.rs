//! How a command fails, and how that is told: as a compiler would, on standard error.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use anstream::adapter::strip_str;
use gridworks_text::{Excerpt, Located, ReadError, printable};

/// What a command returns.
pub type Outcome<T = ()> = Result<T, Failure>;

/// The exit status that shells expect after Ctrl-C.
#[cfg(feature = "full")]
pub const INTERRUPTED: u8 = 130;

#[derive(Debug)]
pub enum Failure {
    /// Bad input or a failed job.
    Diagnostic(Box<Diagnostic>),
    /// Bad usage that only the command could see.
    Usage(String),
    /// Bad usage that clap saw, or a request for help.
    Arguments(clap::Error),
    /// The command has already said what is wrong.
    Reported,
    /// The reader of our output closed the pipe.
    ClosedPipe,
    /// Ctrl-C ended the job early.
    #[cfg(feature = "full")]
    Interrupted,
}

#[derive(Debug)]
pub struct Diagnostic {
    message: String,
    /// The input's name, and the line that is wrong.
    place: Option<(String, Excerpt)>,
    help: Option<String>,
}

impl Failure {
    /// One plain sentence.
    pub fn new(message: impl Display) -> Self {
        Self::Diagnostic(Box::new(Diagnostic {
            message: message.to_string(),
            place: None,
            help: None,
        }))
    }

    /// An error in the input called `name`.
    pub fn located(name: &str, error: &Located<impl Display>) -> Self {
        let Some(excerpt) = error.excerpt() else { return Self::new(format!("{name}: {error}")) };
        let place = Some((name.to_owned(), excerpt.clone()));
        Self::Diagnostic(Box::new(Diagnostic {
            message: error.kind().to_string(),
            place,
            help: None,
        }))
    }

    /// The input called `name` could not be read as text.
    pub fn unreadable(name: &str, error: &ReadError) -> Self {
        match error {
            ReadError::Io(error) => Self::file("read", name, error),
            _ => Self::new(format!("cannot read {name}: {error}")),
        }
    }

    /// The system refused to `verb` the file called `name`.
    pub fn file(verb: &str, name: impl Display, error: &io::Error) -> Self {
        let reason = match error.kind() {
            ErrorKind::NotFound => "there is no such file or folder".to_owned(),
            ErrorKind::IsADirectory => "it is a folder".to_owned(),
            ErrorKind::StorageFull => "the disk is full".to_owned(),
            ErrorKind::PermissionDenied => "permission is denied".to_owned(),
            _ => error.to_string(),
        };
        Self::new(format!("cannot {verb} {name}: {reason}"))
    }

    /// Adds a line on how to mend it, usually by a flag.
    pub fn with_help(mut self, help: Option<impl Display>) -> Self {
        if let Self::Diagnostic(diagnostic) = &mut self {
            diagnostic.help = help.map(|help| help.to_string());
        }
        self
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Diagnostic(diagnostic) => {
                diagnostic.print();
                ExitCode::FAILURE
            }
            Self::Usage(message) => {
                Diagnostic { message, place: None, help: None }.print();
                ExitCode::from(2)
            }
            Self::Arguments(error) => match error.print() {
                Err(unwritten) if !error.use_stderr() => Self::from(unwritten).report(),
                _ => ExitCode::from(if error.use_stderr() { 2 } else { 0 }),
            },
            Self::Reported => ExitCode::FAILURE,
            Self::ClosedPipe => ExitCode::SUCCESS,
            #[cfg(feature = "full")]
            Self::Interrupted => ExitCode::from(INTERRUPTED),
        }
    }
}

/// The outcome of a command that has `printed` its results and reached a `verdict` on them.
///
/// A closed pipe is no failure, but it must not hide one: `… --check | head -1` still exits 1.
pub fn conclude<T>(printed: Outcome, verdict: Outcome<T>) -> Outcome<T> {
    match printed {
        Err(Failure::ClosedPipe) if verdict.is_err() => verdict,
        _ => printed.and(verdict),
    }
}

/// Errors in reading get their file's name, so a bare one came from writing the results.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::file("write", "the output", &error),
        }
    }
}

impl Diagnostic {
    fn print(&self) {
        // Further lines, such as two boards side by side, go under the place.
        let (title, details) = match &self.place {
            Some(_) => self.message.split_once('\n').unwrap_or((&self.message, "")),
            None => (&*self.message, ""),
        };
        let mut group = Group::with_title(Level::ERROR.primary_title(printable(title)));
        if let Some((name, excerpt)) = &self.place {
            let position = excerpt.position();
            let line = usize::try_from(position.line).unwrap_or(usize::MAX);
            // The place is given apart, because a snippet would count columns in the cut line.
            let origin = Origin::path(printable(name)).line(line).char_column(position.column);
            let caret = AnnotationKind::Primary.span(excerpt.span());
            let snippet = Snippet::source(excerpt.text()).line_start(line).annotation(caret);
            group = group.element(origin).element(snippet);
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(printable(help)));
        }
        // A snippet with no path of its own is announced by a bare `:::`, which says nothing.
        let rendered = Renderer::styled().render(&[group]);
        let says_something = |line: &&str| strip_str(line).to_string().trim() != ":::";
        to_stderr(&rendered.lines().filter(says_something).collect::<Vec<_>>().join("\n"));
        details.lines().for_each(|line| to_stderr(&printable(line)));
    }
}

/// Tells of a choice that was made for the user.
pub fn note(message: impl Display) {
    remark(Level::NOTE, message);
}

/// Tells of something that may make the result less than was hoped for.
pub fn warn(message: impl Display) {
    remark(Level::WARNING, message);
}

fn remark(level: Level<'_>, message: impl Display) {
    let group = Group::with_title(level.primary_title(printable(&message.to_string())));
    to_stderr(&Renderer::styled().render(&[group]));
}

fn to_stderr(text: &str) {
    // If standard error is gone too, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{text}");
}
