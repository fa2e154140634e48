//! What a picture is drawn with, and how a row is cut out of its line.

/// The signs that start a comment, and may be a picture's ink too.
const COMMENT_SIGNS: [char; 3] = ['#', '*', '%'];

/// The signs that make margins, and are never ink.
const MARGIN_SIGNS: &str = " \"':/\\<>|│┃║[]()";

/// Whether a character is a lit or a dark pixel, if it usually is one.
pub(super) fn usual_pixel(symbol: char) -> Option<bool> {
    match symbol {
        '#' | '█' | 'X' | 'x' | 'O' | 'o' | '*' | '@' | '1' | '▓' | '■' => Some(true),
        '⬜' | '◻' | '◽' | '🟥' | '🟧' | '🟨' | '🟩' | '🟦' | '🟪' => Some(true),
        '.' | '0' | '_' | '-' | '·' | '░' | '□' | '⬛' | '◼' | '◾' => Some(false),
        // A tab is as wide as one likes, so it can indent a picture but not be part of one.
        _ => (symbol.is_whitespace() && symbol != '\t').then_some(false),
    }
}

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';')
}

/// Whether a text is one character repeated, as a rule or the edge of a frame is.
pub(super) fn is_solid(text: &str) -> bool {
    let text = text.trim_matches(is_separator);
    text.chars().all(|symbol| text.starts_with(symbol))
}

/// Whether most of what can be seen of a line is pixels, as in a row with a mistake in it.
pub(super) fn is_mostly(line: &str, is_pixel: impl Fn(char) -> bool) -> bool {
    let visible = line.chars().filter(|&it| !is_separator(it));
    2 * visible.clone().filter(|&it| is_pixel(it)).count() > visible.count()
}

/// Whether two margins differ only as row numbers and times do.
pub(super) fn is_alike(a: &str, b: &str) -> bool {
    let is_fixed = |it: &char| !it.is_ascii_digit() && !it.is_whitespace();
    a.chars().filter(is_fixed).eq(b.chars().filter(is_fixed))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Style {
    /// The lit character. `None` stands for all the usual signs.
    pub(super) ink: Option<char>,
    /// The dark character. Unless it is a space, spaces and commas are only layout.
    pub(super) dark: char,
    /// Whether the `#` that starts `# ###` is a comment's sign, and no pixel.
    pub(super) is_comment: bool,
}

/// A line, cut around its pixels.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) before: &'a str,
    pub(super) drawn: &'a str,
    pub(super) after: &'a str,
    pub(super) style: Style,
}

/// The characters of the longest stretch of `line` that has at most two besides separators. One may
/// be a space, or only the end of a label.
fn tones(line: &str) -> [char; 2] {
    let (mut tones, mut longest) = ([' '; 2], (0, [' '; 2]));
    // Where the stretch starts, and where the newer tone last took over from the older.
    let (mut start, mut last_change) = (0, 0);
    for (at, symbol) in line.char_indices().filter(|&(_, symbol)| !is_separator(symbol)) {
        if symbol != tones[1] {
            start = if symbol == tones[0] { start } else { last_change };
            (tones, last_change) = ([tones[1], symbol], at);
        }
        longest = longest.max((at + symbol.len_utf8() - start, tones));
    }
    longest.1
}

impl Style {
    /// The styles in which `line` may be a row: either of its tones may be the lit one.
    pub(super) fn suggested_by(line: &str) -> impl Iterator<Item = Self> + use<> {
        let [a, b] = tones(line);
        let pairs = [(a, b), (b, a), (a, ' '), (b, ' ')].into_iter();
        let pairs = pairs
            .take(if a == ' ' { 2 } else { 4 })
            .filter(|&(ink, _)| !MARGIN_SIGNS.contains(ink));
        pairs.flat_map(|(ink, dark)| Self::with(Some(ink), dark))
    }

    /// The style with these tones, and its twin in a comment if the ink can start one.
    pub(super) fn with(ink: Option<char>, dark: char) -> impl Iterator<Item = Self> {
        let count = if ink.is_none_or(|ink| COMMENT_SIGNS.contains(&ink)) { 2 } else { 1 };
        [false, true].into_iter().take(count).map(move |is_comment| Self { ink, dark, is_comment })
    }

    /// Whether a character is lit, or `None` if it has no place in a row.
    pub(super) fn pixel(self, symbol: char) -> Option<bool> {
        if Some(symbol) == self.ink || symbol == self.dark || is_separator(symbol) {
            return Some(Some(symbol) == self.ink);
        }
        // Letters, digits and dashes also make captions and rules, so they must be named.
        let is_sign = !symbol.is_ascii_alphanumeric() && !matches!(symbol, '-' | '_');
        usual_pixel(symbol).filter(|&is_lit| is_sign && (!is_lit || self.ink.is_none()))
    }

    /// The stretch of `line` that shows most pixels. What lies on either side is its margin.
    pub(super) fn cut(self, line: &str) -> Row<'_> {
        let visible = |text: &str| text.chars().filter(|&it| !is_separator(it)).count();
        let stretches = line.split(|symbol| self.pixel(symbol).is_none());
        let mut drawn = stretches.max_by_key(|it| (visible(it), it.len())).unwrap_or(line);
        if let Some(rest) =
            drawn.trim_start().strip_prefix(COMMENT_SIGNS).filter(|_| self.is_comment)
        {
            drawn = rest;
        }
        let (before, rest) = line.split_at(drawn.as_ptr().addr() - line.as_ptr().addr());
        Row { before, drawn, after: &rest[drawn.len()..], style: self }
    }
}

impl Row<'_> {
    /// The character of each pixel.
    pub(super) fn symbols(self) -> impl Iterator<Item = char> + Clone {
        self.drawn.chars().filter(move |&it| self.style.dark == ' ' || !is_separator(it))
    }

    pub(super) fn pixels(self) -> impl Iterator<Item = bool> + Clone {
        self.symbols().map(move |symbol| self.style.pixel(symbol) == Some(true))
    }

    pub(super) fn has_ink(self) -> bool {
        self.pixels().any(|lit| lit)
    }

    /// Whether it has dark pixels that can be seen, so that none can have been trimmed off unseen.
    pub(super) fn shows_dark(self) -> bool {
        self.symbols().zip(self.pixels()).any(|(symbol, lit)| !lit && !is_separator(symbol))
    }

    /// How many pixels there are from the first that can be seen to the last; in a blank row, all.
    pub(super) fn width(self) -> usize {
        let seen = self.drawn.trim_matches(is_separator);
        Row { drawn: if seen.is_empty() { self.drawn } else { seen }, ..self }.symbols().count()
    }

    /// How many spaces it starts with.
    pub(super) fn indent(self) -> usize {
        self.drawn.chars().take_while(|it| it.is_whitespace()).count()
    }

    pub(super) fn is_bare(self) -> bool {
        self.before.is_empty() && self.after.is_empty()
    }

    pub(super) fn has_margins_of(self, other: Row) -> bool {
        is_alike(self.before, other.before) && is_alike(self.after, other.after)
    }

    /// Whether a letter or a digit touches its start, and its end, as a typing mistake does.
    pub(super) fn touches_words(self) -> (bool, bool) {
        (
            self.before.ends_with(char::is_alphanumeric)
                && !self.drawn.starts_with(char::is_whitespace),
            self.after.starts_with(char::is_alphanumeric)
                && !self.drawn.ends_with(char::is_whitespace),
        )
    }

    /// How many runs of lit pixels there are.
    pub(super) fn strokes(self) -> usize {
        self.pixels()
            .zip([false].into_iter().chain(self.pixels()))
            .filter(|&(lit, was_lit)| lit && !was_lit)
            .count()
    }
}
