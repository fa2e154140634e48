//! Turns rows of fields into a board: checks the shape, then reads each field as a tile.

use gridworks_grid::Grid;
use gridworks_text::lines;
use nom::Offset;

use super::cells::{BARS, Row, check_limits, hex_board, number};
use super::error::{ErrorAt, ParseErrorKind as Error};
use super::{note::Note, options::Options};
use crate::{Base, Board, Tile};

pub(super) struct Reader<'r> {
    pub(super) base: Base,
    pub(super) options: &'r Options,
    pub(super) notes: &'r mut Vec<Note>,
}

impl Reader<'_> {
    /// Takes the base that a `base:` line names.
    pub(super) fn set_base<'a>(&mut self, name: &'a str) -> Result<(), ErrorAt<'a>> {
        self.base = name.parse().map_err(|error| (Error::BadBase(error), name))?;
        match self.base {
            base if base.get().abs() == 1 => Err((Error::UnreadableBase(base), name)),
            base if base != Base::TWO && self.options.exponents => {
                Err((Error::BaseWithExponents(base), name))
            }
            _ => Ok(()),
        }
    }

    /// Reads rows of `text` that no brackets hold together, so that each may be a whole board.
    pub(super) fn loose_rows<'a>(
        &mut self,
        text: &str,
        mut rows: Vec<Row<'a>>,
    ) -> Result<Board, ErrorAt<'a>> {
        let (first, width) = (rows[0].clone(), rows[0].fields.len());
        if let ([field], Base::TWO) = (&first.fields[..], self.base)
            && let Some(board) = hex_board(field)
        {
            self.notes.push(Note::Hexadecimal);
            return rows.get(1).map_or(Ok(board), |second| Err((Error::SecondBoard, second.text)));
        }
        let gap = |y: usize| {
            lines(&text[text.offset(rows[y - 1].text)..text.offset(rows[y].text)]).count()
        };
        self.notes.extend(match rows.len() {
            1 if first.text.starts_with(BARS) => None,
            1 if width == 16 => {
                rows =
                    first.fields.chunks(4).map(|it| Row { fields: it.into(), ..first }).collect();
                Some(Note::FoldedIntoSquare)
            }
            1 => (width > 8 || first.text.contains(['\n', '\r']))
                .then_some(Note::KeptAsOneRow(width)),
            _ if width > 4 && width.isqrt().pow(2) == width => Some(Note::BoardOnEachLine),
            height => (width > 1 && height > width && gap(width) > gap(1))
                .then_some(Note::JoinedAcrossGap),
        });
        self.rows(&rows)
    }

    pub(super) fn rows<'a>(&mut self, rows: &[Row<'a>]) -> Result<Board, ErrorAt<'a>> {
        let (base, exponents) = (self.base, self.options.exponents);
        check_limits(rows)?;
        let expected = rows.first().map_or(0, |row| row.fields.len());
        if let Some((odd, row)) = rows.iter().zip(1..).find(|(row, _)| row.fields.len() != expected)
        {
            return Err((Error::Ragged { row, found: odd.fields.len(), expected }, odd.text));
        }
        let fields = Grid::from_rows(rows.iter().map(|row| row.fields.iter().map(|it| it.trim())));
        let fields = fields.map_err(|_| (Error::NoBoard, ""))?;
        let show =
            |tile: Tile| if exponents { tile.exponent().to_string() } else { base.tile(tile) };
        let tiles = (0..).map_while(Tile::from_exponent);
        let tiles: Vec<(String, Tile)> = tiles.map(|tile| (show(tile), tile)).collect();
        let as_exponent = |field: &str| Tile::from_exponent(number(field)?.parse().ok()?);

        let mut grid = Grid::new(fields.size(), None);
        for (point, &field) in fields.cells() {
            let (row, column) = (point.y + 1, point.x + 1);
            let digits = number(field).filter(|it| !(exponents && it.starts_with('-')));
            let digits = digits.ok_or((Error::NotANumber { row, column }, field))?;
            match tiles.iter().find(|(shown, _)| *shown == digits) {
                _ if digits == "0" => {}
                Some(&(_, tile)) => grid[point] = Some(tile),
                None => {
                    let largest = show(Tile::MAX);
                    if !digits.starts_with('-')
                        && (digits.len(), &digits) > (largest.len(), &largest)
                    {
                        return Err((Error::TileTooLarge { row, column }, field));
                    }
                    let fits =
                        base == Base::TWO && fields.iter().all(|it| as_exponent(it).is_some());
                    return Err((
                        Error::NotAPower { row, column, base, fits_as_exponents: fits },
                        field,
                    ));
                }
            }
        }
        let has_one = grid.as_slice().contains(&Tile::from_value(1));
        self.notes.extend((has_one && base == Base::TWO).then_some(Note::TileOne));
        Ok(Board { grid })
    }
}
