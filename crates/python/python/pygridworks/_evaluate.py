"""How well a policy plays."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._board import Size
from ._progress import progress_line
from ._record import Record

Policy: TypeAlias = Callable[[NDArray[np.uint8], NDArray[np.bool_]], ArrayLike]


class _Shares(dict[int, float]):
    def __missing__(self, tile: int) -> float:
        """Return 0 for a tile that no game reached."""
        if tile < 2 or tile & (tile - 1):
            raise KeyError(tile)
        return 0.0


@dataclass(frozen=True)
class Evaluation:
    """What some games came to."""

    games: int
    """How many games were played."""
    mean_score: float
    """Their mean score."""
    standard_error: float | None
    """That mean's standard error. `None` for one game."""
    reached: dict[int, float]
    """For each tile, the share of the games that had it or a larger one."""
    illegal_moves: int
    """How many of the policy's actions changed nothing."""
    cut_short: int
    """How many games were stopped before they were over. Their scores count as they stood."""
    scores: NDArray[np.int64] = field(repr=False, compare=False)
    """Each game's score, by its number."""
    _play_again: Callable[[int], _native.History] = field(repr=False, compare=False)

    def game(self, number: int) -> Record:
        """Return the game that has this number, from 0. A named player plays it again."""
        return Record(self._play_again(range(self.games)[number]))

    def worst_game(self) -> Record:
        """Return the game with the lowest score."""
        return self.game(int(self.scores.argmin()))

    def __str__(self) -> str:
        error = "" if self.standard_error is None else f" ± {self.standard_error:,.0f}"
        shares = [f"{tile} in {100 * share:.3g}%" for tile, share in self.reached.items()]
        # Of the tiles that every game reached, only the largest is news.
        first = max(list(self.reached.values()).count(1) - 1, 0)
        lines = [
            f"games: {self.games:,}",
            f"mean score: {self.mean_score:,.0f}{error}",
            f"reached: {', '.join(shares[first:])}",
        ]
        if self.illegal_moves:
            lines.append(f"illegal moves: {self.illegal_moves:,}")
        if self.cut_short:
            lines.append(f"cut short: {self.cut_short:,}")
        return "\n".join(lines)


def evaluate(
    policy: Policy | str,
    games: int = 1000,
    seed: int = 1,
    *,
    size: Size = (4, 4),
    max_moves: int | None = None,
    depth: int | None = None,
) -> Evaluation:
    """Play the first `games` games of `seed`, and return their mean score and the tiles reached.

    `policy(boards, masks)` returns an action for each board. It gets only games that are under
    way, up to 1,024 at a time: their exponents, of shape `(n, height, width)`, and whether each
    action is legal, of shape `(n, 4)`. An illegal action changes nothing and is counted, and 100
    in a row cut the game short.

    `policy` may also name a player, such as `"best"`, which looks `depth` moves ahead.

    `max_moves` cuts each game short. Past 36 cells it is 100,000 unless it is given.

    >>> evaluate(lambda boards, masks: masks.argmax(axis=1), games=100).cut_short
    0
    """
    trial = _native.Trial(games, seed, size, max_moves)
    with progress_line(lambda done: f"evaluating: {done:,} of {games:,} games") as show:
        if isinstance(policy, str):
            fields = trial.play_player(policy, depth, show)
            play_again = partial(trial.player_game, policy, depth)
        elif depth is None:
            fields, paths = trial.play_policy(policy, show)
            play_again = partial(_policy_game, trial, paths)
        else:
            raise ValueError("depth is only for a named player")
    return Evaluation(reached=_Shares(fields.pop("reached")), **fields, _play_again=play_again)


def _policy_game(trial: _native.Trial, paths: list[bytes], number: int) -> _native.History:
    return trial.path_game(paths[number], number)
