//! Finds the rows of a board that share their lines with other words.
//!
//! A program whose input is piped prints its prompt and the next board on one line, and some print
//! a score beside the board. The rules will show it if such a row was taken wrongly.
//!
//! ```text
//! Your move: 2 0 0
//! 0 0 0
//! 4 0 2   Score: 4
//! ```

use gridworks_text::lines;
use nom::Offset;

use crate::forms::cell::is_cell;
use crate::forms::line::{self, BARS, Form, Row};

/// Makes `rows`, which lie in `text`, up to `height` from the lines next to them, if that can be done.
pub(super) fn complete<'a>(rows: &mut Vec<Row<'a>>, height: usize, text: &'a str) {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return };
    let missing = height.saturating_sub(rows.len());
    let has_words = |line: &&str| !line.trim().is_empty();
    let like_first = |line| row_within(line, first);
    let above = text[..text.offset(first.text)].rsplit('\n').skip(1).filter(has_words);
    let mut above: Vec<Row<'a>> = above.take(missing).map_while(like_first).collect();
    let below = lines(&text[text.offset(last.text)..]).skip(1).filter(has_words);
    let below: Vec<Row<'a>> = below.take(missing - above.len()).map_while(like_first).collect();
    if above.len() + below.len() == missing {
        above.reverse();
        rows.splice(..0, above);
        rows.extend(below);
    }
}

/// The cells that stand together in `line`, if they are as many as `model` has.
fn row_within<'a>(line: &'a str, model: &Row<'_>) -> Option<Row<'a>> {
    let width = model.fields.len();
    let fields = if model.form == Form::Framed {
        Some(line::cut(&line[line.find(BARS)?..]).fields).filter(|it| it.len() == width)?
    } else {
        let words: Vec<&str> = line.split([':', '>', '?']).flat_map(line::words).collect();
        words.split(|word| !is_cell(word)).find(|run| run.len() == width)?.to_vec()
    };
    Some(Row::new(line, model.form, fields))
}
