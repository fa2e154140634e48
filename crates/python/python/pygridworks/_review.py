"""Where a game was lost."""

from dataclasses import dataclass, field
from typing import Any

from . import _svg
from ._board import Board, Hex, Size
from ._progress import progress_line
from ._record import Game, history_of

_ARROWS = {"left": "←", "up": "↑", "right": "→", "down": "↓"}
_MAX_MISTAKES_DRAWN = 12


@dataclass(frozen=True)
class Mistake:
    """A move that left a smaller chance of surviving than another would have."""

    move: int
    """Its number in the game, from 1."""
    grid: Board
    """The board before it."""
    played: str
    """`left`, `up`, `right` or `down`."""
    better: str
    """A better move."""
    chance_played: float
    """The chance of surviving after the played move, from 0 to 1."""
    chance_better: float
    """The chance of surviving after the better one."""
    horizon: int
    """How many more moves count as surviving."""

    def _card(self) -> _svg.Card:
        played = f"played {_ARROWS[self.played]} {self.played}: {self.chance_played:.0%}"
        better = f"better {_ARROWS[self.better]} {self.better}: {self.chance_better:.0%}"
        move = _svg.Line(f"move {self.move:,}")
        lines = [move, _svg.Line(played, _svg.PLAYED), _svg.Line(better, _svg.BETTER)]
        return _svg.Card(self.grid, lines)

    def _repr_svg_(self) -> str | None:
        return _svg.card_picture(self._card())


@dataclass(frozen=True)
class Review:
    """The mistakes that mattered in a game. A notebook shows it as a picture."""

    summary: str
    """The review in a few sentences."""
    moves: int
    """How many moves the game has."""
    verdict: str
    """What ended it: `mistake`, `small_slips` or `bad_luck`; or else `unfinished`."""
    accuracy: float | None
    """One figure for the whole game, from 0 to 1. `None` if no move had a choice."""
    mistakes: list[Mistake] = field(repr=False)
    """The mistakes, in the order in which they were made."""
    blamed: Mistake | None = field(repr=False)
    """The move that lost the game, if one did."""
    timeline: list[tuple[int, float]] = field(repr=False)
    """The chance of surviving over the game, as pairs of a move's number and the chance."""

    def __str__(self) -> str:
        return self.summary

    def _repr_svg_(self) -> str:
        worst = sorted(self.mistakes, key=lambda it: it.chance_played - it.chance_better)
        drawn = {it.move: it for it in [*worst[:_MAX_MISTAKES_DRAWN], self.blamed] if it}
        cards = [it._card() for _, it in sorted(drawn.items()) if _svg.can_draw(it.grid)]
        marked = sorted({*drawn, *(mistake.move for mistake in self.mistakes)})
        title = "The chance of surviving" + (", with the mistakes marked" if marked else "")
        return _svg.report_picture(self.summary, _svg.Chart(title, self.timeline, marked), cards)


def review(
    game: Game,
    *,
    number: int | None = None,
    size: Size | None = None,
    exponents: bool | None = None,
    hex: Hex | None = None,
) -> Review:
    """Find the mistakes that mattered in a game, on all cores. It takes what `replay` takes."""
    history = history_of(game, number, (size, exponents, hex))
    with progress_line(lambda percent: f"reviewing: {percent}%") as show:
        fields = history.review(show)
    mistakes, blamed = fields.pop("mistakes"), fields.pop("blamed")
    return Review(**fields, mistakes=[*map(_mistake, mistakes)], blamed=blamed and _mistake(blamed))


def _mistake(fields: dict[str, Any]) -> Mistake:
    return Mistake(grid=Board(fields.pop("grid"), exponents=False), **fields)
