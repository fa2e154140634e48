"""Questions about one 2048 board."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native, _svg
from ._board import Grid, Hex, Size

Path: TypeAlias = str | Iterable[str] | Iterable[SupportsIndex]


class Outcome(NamedTuple):
    """What a path came to. A notebook shows it as a picture."""

    grid: list[list[int]]
    """The rows after it, with 0 for an empty cell."""
    score: int
    """The sum of the tiles that its merges made."""
    moves: int
    """How many of its moves changed the board."""

    def _repr_svg_(self) -> str | None:
        return _svg.standing_picture(self.grid, self.score, self.moves)


@dataclass(frozen=True)
class Hint:
    """What a player would do."""

    move: str | None
    """`left`, `up`, `right` or `down`, or `None` if the game is over."""
    action: int | None
    """The same move as a number from 0 to 3."""
    values: dict[str, float]
    """The value of each legal move, in the player's own unit. Higher is better."""
    explanation: str
    """Why, in a sentence."""
    chances: dict[str, float] | None
    """The chance of surviving after each legal move, if that was asked for."""


def game2048(
    grid: Grid, path: Path, *, size: Size | None = None, hex: Hex | None = None
) -> list[list[int]]:
    """Return the rows after a path of moves, with no spawns.

    `grid` is rows of tiles, with 0 or `None` for an empty cell, or a board as text. It is not
    changed. `path` is text such as `"RRD"` or `"right, down"`, or a list of such moves or of
    actions. `size` and `hex` are those of `Board`.

    >>> game2048([[0, 0, 2, 4], [2, 2, 4, 8]], "RR")
    [[0, 0, 2, 4], [0, 0, 8, 8]]
    """
    return _native.follow(grid, (size, False, hex), _text_or_actions(path))[0]


def run_2048(
    grid: Grid,
    path: Path,
    *,
    size: Size | None = None,
    exponents: bool | None = None,
    hex: Hex | None = None,
) -> Outcome:
    """Follow a path as `game2048` does, and also return its score.

    `grid` is read as by `Board`, so it may hold exponents. The result holds tiles.

    >>> run_2048([[2, 2, 4, 8]], "LLU")
    Outcome(grid=[[8, 8, 0, 0]], score=12, moves=2)
    """
    return Outcome(*_native.follow(grid, (size, exponents, hex), _text_or_actions(path)))


def hint(
    grid: Grid,
    *,
    player: str = "best",
    depth: int | None = None,
    chances: bool = False,
    size: Size | None = None,
    exponents: bool | None = None,
    hex: Hex | None = None,
) -> Hint:
    """Ask a player which move it would make.

    `player` is `random`, `snake`, `expectimax` or `best`, and `depth` is how many of its own moves
    it looks ahead. Set `chances` to get each move's chance of surviving as well. `grid` is read as
    by `Board`, so set `exponents` for an observation.

    >>> hint([[0, 0], [2, 4]]).move
    'up'
    """
    return Hint(**_native.advise(grid, (size, exponents, hex), player, depth, chances))


def _text_or_actions(path: Path) -> str | list[Any] | NDArray[Any]:
    if isinstance(path, str) or (isinstance(path, np.ndarray) and path.dtype.kind != "U"):
        return path
    if isinstance(path, bytes | set | frozenset) or not isinstance(path, Iterable):
        raise TypeError(f"expected a path such as 'RRD', not {type(path).__name__}")
    moves: list[Any] = list(path)
    return " ".join(moves) if all(isinstance(move, str) for move in moves) else moves
