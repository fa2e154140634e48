//! What the screen says, apart from the panel.

use gridworks_game2048::{Base, Tile};
use gridworks_play::{Mode, View};
use gridworks_text::printable;
use ratatui::{
    style::{Style, Stylize},
    text::{Line, Span},
};

use super::{
    advice, panel, review,
    text::{arrow, wrap},
};
use crate::Colours;

/// Messages borrow the colours of tiles, named here by their exponents.
const GOOD: u8 = 9;
const BAD: u8 = 6;
const NOTICE: u8 = 7;
const MODE: u8 = 11;

/// Longer lines are hard to read.
const MAX_LINE_WIDTH: usize = 100;

/// The lines under the score, the most important first.
pub(super) struct Below {
    pub(super) lines: Vec<Line<'static>>,
    /// How many of them the board must leave room for.
    pub(super) needed: usize,
}

pub(super) struct Captions<'a> {
    pub(super) view: &'a View<'a>,
    pub(super) colours: Colours,
    /// The window's, to which lines are wrapped.
    pub(super) width: usize,
}

impl Captions<'_> {
    pub(super) fn title(&self, width: usize) -> Line<'static> {
        let name = Span::styled(" 2048 ", self.colours.badge(NOTICE));
        let gained = self.view.last_move.map(|last| &*last.gained).filter(|&it| it != "0");
        let gained =
            gained.map(|it| if it.starts_with('-') { it.into() } else { format!("+{it}") });
        let Some(room) = width.checked_sub(name.width()) else { return Line::default() };
        let gained = gained.filter(|gained| gained.len() < room).unwrap_or_default();
        Line::from(vec![name, format!("{gained:>room$}").bold()])
    }

    /// The fullest score line that fits `width`. Digits are never cut off.
    pub(super) fn score(&self, width: usize) -> Line<'static> {
        let (score, best) = (self.view.score.clone().bold(), self.view.best.clone().bold());
        [
            vec!["SCORE: ".into(), score.clone(), "  BEST: ".into(), best],
            vec!["SCORE: ".into(), score.clone()],
            vec![score],
        ]
        .into_iter()
        .map(Line::from)
        .find(|line| line.width() <= width)
        .unwrap_or_else(|| "!".into())
    }

    pub(super) fn below(&self, has_panel: bool, exponents: bool) -> Below {
        let (view, plain) = (self.view, Style::new());
        let mut lines = Vec::new();
        if let Some((message, colour)) = self.message() {
            lines.extend(self.badge(&message, colour));
        }
        if exponents {
            let base = view.base.get();
            let base = if base < 0 { format!("({base})") } else { base.to_string() };
            lines.extend(self.wrap(&format!("k stands for {base}^k"), plain));
        }
        for remark in view.warning.into_iter().chain(view.notes.iter().map(String::as_str)) {
            lines.extend(self.wrap(&printable(remark), plain.italic()));
        }
        let details = self.details(has_panel);
        lines.extend(details.iter().flat_map(|detail| self.paragraph(detail)));
        if !has_panel && let Some(plan) = view.plan {
            lines.extend(self.wrap(&advice::plan_in_short(plan), plain.dim()));
        }

        let before_status = lines.len();
        let keys = (!has_panel && view.plan.is_none()).then(|| self.keys_in_short());
        lines.extend(self.wrap(&self.status(), plain));
        if view.mode != Mode::Reviewing || view.hint.is_some() {
            let player = format!("player: {} · {}", view.player, view.speed);
            lines.extend(self.wrap(&player, plain.dim()));
        }
        lines.extend(keys.into_iter().flat_map(|keys| self.wrap(keys, plain.dim())));
        // A hint's reason can be long, and the status gives way to it before the board does.
        let needed = if advice::hint(view).is_some() { before_status } else { lines.len() };
        Below { lines, needed }
    }

    /// What there is to add to the message of a hint or a review, and is not in the panel.
    fn details(&self, has_panel: bool) -> Vec<String> {
        let view = self.view;
        let details = if let Some(hint) = advice::hint(view) {
            let [title, row] = advice::chance_row(view.chances);
            let fits = title.chars().count() + row.chars().count() < self.width;
            let chances = [title, row].join(if fits { " " } else { "\n" });
            let reason = [Some(&*hint.reason), view.objection].into_iter().flatten();
            [Some(reason.collect::<Vec<_>>().join(" ")), (!has_panel).then_some(chances)]
        } else if let Some(open) = review::open(view) {
            let more =
                if has_panel { review::timeline(&open, view) } else { review::summary(&open) };
            [open.mistake().map(review::chances), more]
        } else {
            [None, None]
        };
        details.into_iter().flatten().collect()
    }

    pub(super) fn has_message(&self) -> bool {
        self.message().is_some()
    }

    fn message(&self) -> Option<(String, u8)> {
        let (view, size) = (self.view, self.view.board.size());
        let won = || format!("You made {}!", view.base.tile(Tile::WINNING));
        let review = if view.offers_review { "v reviews, " } else { "" };
        let over = format!("Game over. {review}u undoes, n starts a new game");
        let unsaved = if view.saved { "" } else { " This one is not saved." };
        Some(match view.mode {
            Mode::AskingNewGame => {
                (format!("Start a new {size} game?{unsaved} y yes, n no"), NOTICE)
            }
            Mode::Resizing => (format!("Resizing to {size}"), MODE),
            _ if view.just_won && view.over => (format!("{} {over}", won()), GOOD),
            _ if view.just_won => (format!("{} Move to keep going", won()), GOOD),
            _ if view.over => (over, BAD),
            _ if view.replaying => ("Replaying. p stops it".to_owned(), MODE),
            _ if view.autoplay => ("Autoplay. p stops it".to_owned(), MODE),
            _ if view.thinking => ("Thinking…".to_owned(), MODE),
            _ if let Some(hint) = view.hint => {
                (format!("Hint: {} {}", hint.direction, arrow(hint.direction)), MODE)
            }
            _ if let Some(open) = review::open(view) => (review::headline(&open), NOTICE),
            _ if view.looking => {
                ("Only looking. A move plays on from here, Esc goes back".to_owned(), MODE)
            }
            _ if view.offers_review => {
                ("A replay. v reviews it; Home, then p, plays it".to_owned(), MODE)
            }
            _ => return None,
        })
    }

    fn status(&self) -> String {
        let view = self.view;
        let (ahead, to_come) =
            (view.steps - view.step, if view.looking { "ahead" } else { "to redo" });
        let parts = [
            Some(format!("move {}", view.moves)),
            (ahead > 0 && view.mode != Mode::Reviewing).then(|| format!("{ahead} {to_come}")),
            view.aided.then(|| "aided".to_owned()),
            view.can_return_to_review.then(|| "b goes back to the review".to_owned()),
            (view.base != Base::TWO).then(|| format!("base {} (press 2 for base 2)", view.base)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    fn keys_in_short(&self) -> &'static str {
        match self.view.mode {
            Mode::Resizing => "w s rows · a d columns · r keep · Esc discard",
            Mode::Reviewing => review::KEYS_IN_SHORT,
            _ => "? keys · q quit",
        }
    }

    pub(super) fn too_small(&self) -> Vec<Line<'static>> {
        let size = self.view.board.size();
        let excuse = format!("The window is too small for a {size} board.");
        let mut lines = self.wrap(&excuse, Style::new().bold());
        lines.push(self.score(self.width));
        lines.extend(self.below(false, false).lines);
        lines
    }

    pub(super) fn keys_in_a_row(&self) -> Vec<Line<'static>> {
        let keys: Vec<_> = panel::all_keys().map(|(key, does)| format!("{key} {does}")).collect();
        self.wrap(&keys.join(" · "), Style::new())
    }

    fn badge(&self, text: &str, colour: u8) -> impl Iterator<Item = Line<'static>> {
        let style = self.colours.badge(colour);
        let lines = textwrap::wrap(text, self.width.saturating_sub(2));
        lines.into_iter().map(move |line| Span::styled(format!(" {line} "), style).into())
    }

    /// Lines are centred one by one, so these are padded to one width to keep their left edge straight.
    fn paragraph(&self, text: &str) -> Vec<Line<'static>> {
        let mut lines = self.wrap(text, Style::new());
        let widest = lines.iter().map(Line::width).max().unwrap_or(0);
        lines.iter_mut().for_each(|line| line.push_span(" ".repeat(widest - line.width())));
        lines
    }

    fn wrap(&self, text: &str, style: Style) -> Vec<Line<'static>> {
        wrap(text, self.width.min(MAX_LINE_WIDTH)).map(|line| line.style(style)).collect()
    }
}
