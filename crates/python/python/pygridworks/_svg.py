"""The pictures that a notebook shows. They have their own background, so they suit any theme."""

import textwrap
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from ._colours import DARK_INK, FRAME, tile_colours

Rows = Sequence[Sequence[int]]

PLAYED = "#b3164a"
BETTER = "#0b6b4f"
_PAPER = "#f6f8fc"
_CURVE = "#3570ee"

# In CSS pixels.
_PADDING = 16
_LINE = 20
_CELL = 56
_MAX_BOARD_SIDE = 640
_CARD_SIDE = 160
_CHART_HEIGHT = 96
_CHART_LABELS_WIDTH = 44

_CARDS_IN_A_ROW = 4
_REPORT_WIDTH = _CARDS_IN_A_ROW * (_CARD_SIDE + _PADDING) - _PADDING
_CHARACTERS_IN_A_LINE = 84
# A larger board would have numbers too small to read.
_MAX_CELLS_A_SIDE = 32


class Line(NamedTuple):
    """A line of text."""

    text: str
    colour: str = DARK_INK


class Card(NamedTuple):
    """A board with some lines below it."""

    rows: Rows
    lines: Sequence[Line] = ()


class Chart(NamedTuple):
    """A chance at each of some moves, and the moves to mark."""

    title: str
    chances: Sequence[tuple[int, float]]
    marked: Sequence[int]


def can_draw(rows: Rows) -> bool:
    return max(len(rows), len(rows[0])) <= _MAX_CELLS_A_SIDE


def card_picture(card: Card) -> str | None:
    """Return a picture of one board, unless it is too large."""
    if not can_draw(card.rows):
        return None
    columns, rows = len(card.rows[0]), len(card.rows)
    cell = min(_CELL, _MAX_BOARD_SIDE // max(columns, rows))
    width = max(columns * cell, _CARD_SIDE if card.lines else 0)
    height = rows * cell + len(card.lines) * _LINE
    title = " / ".join(" ".join(map(str, row)) for row in card.rows)
    return _picture(title, width, height, _card(card, cell, 0, 0))


def standing_picture(rows: Rows, score: int, moves: int) -> str | None:
    """Return a picture of a board with its score and its count of moves."""
    return card_picture(Card(rows, [Line(f"score: {score:,}"), Line(f"moves: {moves:,}")]))


def report_picture(summary: str, chart: Chart, cards: Sequence[Card]) -> str:
    """Return a picture of a text, a chart and some boards, from top to bottom."""
    lines = [Line(text) for text in textwrap.wrap(summary, _CHARACTERS_IN_A_LINE)]
    parts, bottom = [_lines(lines, 0, -_LINE // 4)], len(lines) * _LINE
    if len(chart.chances) > 1:
        parts.append(_chart(chart, bottom))
        bottom += _CHART_HEIGHT + 2 * _LINE + _PADDING
    for first in range(0, len(cards), _CARDS_IN_A_ROW):
        top = bottom + _PADDING
        for place, card in enumerate(cards[first : first + _CARDS_IN_A_ROW]):
            cell = _CARD_SIDE // max(len(card.rows), len(card.rows[0]))
            parts.append(_card(card, cell, place * (_CARD_SIDE + _PADDING), top))
            bottom = max(bottom, top + len(card.rows) * cell + len(card.lines) * _LINE)
    return _picture(summary, _REPORT_WIDTH, bottom, "".join(parts))


def _picture(title: str, width: int, height: int, body: str) -> str:
    width, height = width + 2 * _PADDING, height + 2 * _PADDING
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' role='img' width='{width}' height='{height}' "
        f"viewBox='0 0 {width} {height}' font-family='sans-serif' font-size='14' "
        f"fill='{DARK_INK}'><title>{escape(title)}</title>"
        f"<rect width='{width}' height='{height}' rx='10' fill='{_PAPER}'/>"
        f"<g transform='translate({_PADDING} {_PADDING})'>{body}</g></svg>"
    )


def _lines(lines: Sequence[Line], left: int, top: int) -> str:
    return "".join(
        f"<text x='{left}' y='{top + number * _LINE}' fill='{colour}'>{escape(text)}</text>"
        for number, (text, colour) in enumerate(lines, start=1)
    )


def _card(card: Card, cell: int, left: int, top: int) -> str:
    """Draw the board in units of a hundredth of a cell, and then the lines."""
    width, height = 100 * len(card.rows[0]), 100 * len(card.rows)
    cells = (_cell(x, y, tile) for y, row in enumerate(card.rows) for x, tile in enumerate(row))
    return (
        f"<g transform='translate({left} {top}) scale({cell / 100})' font-weight='bold' "
        f"text-anchor='middle'><rect x='-4' y='-4' width='{width + 8}' height='{height + 8}' "
        f"rx='16' fill='{FRAME}'/>{''.join(cells)}</g>"
    ) + _lines(card.lines, left, top + len(card.rows) * cell)


def _cell(x: int, y: int, tile: int) -> str:
    face, ink = tile_colours(max(tile.bit_length() - 1, 0))
    left, top = 100 * x, 100 * y
    square = f"<rect x='{left + 4}' y='{top + 4}' width='92' height='92' rx='10' fill='{face}'/>"
    if tile == 0:
        return square
    size = min(46, 110 // len(str(tile)))
    position = f"x='{left + 50}' y='{top + 50}' dy='0.35em'"
    return f"{square}<text {position} font-size='{size}' fill='{ink}'>{tile}</text>"


def _chart(chart: Chart, top: int) -> str:
    first, last = chart.chances[0][0], chart.chances[-1][0]
    width, height = _REPORT_WIDTH - _CHART_LABELS_WIDTH, _CHART_HEIGHT

    def x(move: int) -> str:
        return f"{width * (move - first) / max(last - first, 1):.1f}"

    points = " ".join(f"{x(move)},{height * (1 - chance):.1f}" for move, chance in chart.chances)
    marks = "".join(f"M{x(move)} 0V{height}" for move in chart.marked)
    return (
        f"<g transform='translate({_CHART_LABELS_WIDTH} {top + _LINE + _PADDING})' font-size='12'>"
        f"<text y='-8'>{escape(chart.title)}</text>"
        f"<rect width='{width}' height='{height}' fill='#ffffff' stroke='{FRAME}'/>"
        f"<polygon points='0,{height} {points} {width},{height}' fill='{_CURVE}' opacity='0.15'/>"
        f"<path d='{marks}' stroke='{PLAYED}' stroke-dasharray='3 2'/>"
        f"<polyline points='{points}' fill='none' stroke='{_CURVE}' stroke-width='1.5'/>"
        f"<text y='{height + 15}'>move {first:,}</text><g text-anchor='end'>"
        f"<text x='-6' y='9'>100%</text><text x='-6' y='{height}'>0%</text>"
        f"<text x='{width}' y='{height + 15}'>{last:,}</text></g></g>"
    )
