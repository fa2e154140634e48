"""A whole game of 2048, from any source."""

import os
import re
import warnings
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import IO, Any, TypeAlias

from numpy.typing import NDArray

from . import _native, _svg
from ._board import Board, Grid, Hex, Size


class Record:
    """A game that keeps the rules, as `replay` and `Evaluation.game` return it.

    A notebook shows its last board as a picture.
    """

    def __init__(self, history: _native.History) -> None:
        self._history = history

    @property
    def grid(self) -> Board:
        """The last board."""
        return Board(self._history.grid, exponents=False)

    @cached_property
    def boards(self) -> list[Board]:
        """The first board, and the board after each step."""
        return [Board(rows, exponents=False) for rows in self._history.boards()]

    @property
    def path(self) -> str:
        """The moves, as the letters `LURD`."""
        return self._history.path

    @property
    def moves(self) -> int:
        """How many moves were made."""
        return self._history.moves

    @property
    def score(self) -> int:
        """The sum of the tiles that merges made."""
        return self._history.score

    @property
    def over(self) -> bool:
        """Whether no move is left."""
        return self._history.over

    def save(self, file: str | os.PathLike[str]) -> None:
        """Write the game as a record, which the `gridworks` command and its page open."""
        Path(file).write_bytes(self._history.record())

    def __repr__(self) -> str:
        return f"<Record moves={self.moves}, score={self.score}, over={self.over}>"

    def _repr_svg_(self) -> str | None:
        return _svg.standing_picture(self.grid, self.score, self.moves)


Game: TypeAlias = (
    Record | str | bytes | os.PathLike[str] | IO[str] | IO[bytes] | Iterable[Grid] | NDArray[Any]
)


def replay(
    game: Game,
    *,
    number: int | None = None,
    size: Size | None = None,
    exponents: bool | None = None,
    hex: Hex | None = None,
) -> Record:
    """Check a game against the rules, and return it with its moves and its score.

    `game` is a list or an array of boards. Or it is a record, a `.vrs` replay or any program's log
    of boards, given as text, bytes, an open file or a file's name. If it holds several games,
    `number` picks one, from 1. The other arguments are those of `Board`.

    Raises `ValueError`, naming the step, if no move and new tile lead from a board to the next.

    >>> replay([[[2, 2], [0, 0]], [[4, 0], [0, 2]], [[0, 4], [2, 2]]]).path
    'LR'
    """
    return Record(history_of(game, number, (size, exponents, hex)))


def history_of(game: Game, number: int | None, choices: "_native._Choices") -> _native.History:
    if isinstance(game, Record):
        return game._history
    if isinstance(game, str) and _is_file_name(game):
        game = Path(game)
    elif hasattr(game, "read"):
        game = game.read()
    elif isinstance(game, list | tuple) and game and all(isinstance(item, str) for item in game):
        game = "\n".join(item.rstrip("\r\n") for item in game)
    history, warning = _native.read_game(game, number, choices)
    if warning:
        warnings.warn(warning, stacklevel=3)
    return history


def _is_file_name(text: str) -> bool:
    """Return whether `text` names a file, or looks as if it was meant to."""
    return os.path.exists(text) or re.fullmatch(r"[^\n]*\.[a-z]{1,5}", text) is not None
