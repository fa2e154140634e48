"""The Gymnasium environments behind `pygridworks/2048-v0`. This module needs Gymnasium.

An observation is a board of exponents, with 0 for an empty cell. Actions 0 to 3 are left, up, right
and down, and `info["action_mask"]` has a 1 for each legal one. The reward is what the move scored.
An illegal move changes nothing and scores nothing, and `max_illegal_moves` of them in a row
truncate the episode. When an episode ends, `info` has its `score` and its `max_tile`.
"""

import operator
from typing import Any, SupportsIndex, TypeAlias

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete, Space
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _render
from ._board import Size
from ._native import MAX_BATCH_EXPONENT, MAX_ILLEGAL_MOVES, Batch, Episodes

__all__ = ["Game2048Env", "Game2048VectorEnv"]

Boards: TypeAlias = NDArray[np.uint8]
Rewards: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]
Info: TypeAlias = dict[str, Any]
Frame: TypeAlias = str | NDArray[np.uint8]

_RENDER_FPS = 4


class _Games:
    """What both environments do with their games: seed them, start them, and draw them."""

    metadata: dict[str, Any]
    render_mode: str | None
    _episodes: Episodes
    # The generator that the batch was seeded with. Gymnasium replaces it on each new seed.
    _seeded_with: np.random.Generator | None = None

    def _prepare(self, episodes: Episodes, render_mode: str | None) -> Space[Any]:
        """Keep these settings, and return the space of one board."""
        modes = self.metadata["render_modes"]
        if render_mode is not None and render_mode not in modes:
            raise ValueError(f"render_mode must be None or one of {modes}, not {render_mode!r}")
        self._episodes, self.render_mode = episodes, render_mode
        width, height = episodes.batch.size
        # The largest tile needs every cell for its halves, the last of which spawns as a 4.
        self._max_exponent = min(width * height + 1, MAX_BATCH_EXPONENT)
        return Box(0, self._max_exponent, shape=(height, width), dtype=np.uint8)

    @property
    def batch(self) -> Batch:
        """The games in play, which also tell their scores and their numbers."""
        if self._seeded_with is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._episodes.batch

    def _read_options(self, options: Info | None, known: list[str]) -> list[Any]:
        """Return each known option's value, or `None`."""
        options = options or {}
        if unknown := [name for name in options if name not in known]:
            raise ValueError(f"reset has no option {unknown[0]!r}: its options are {known}")
        board = np.asarray(options.get("board"))
        if board.dtype.kind in "iuf" and (largest := board.max(initial=0)) > self._max_exponent:
            raise ValueError(
                f"{largest} is outside the observation space: a board holds exponents "
                f"up to {self._max_exponent}, where 1 is the tile 2"
            )
        return [options.get(name) for name in known]

    def _start_all(
        self, generator: np.random.Generator, seed: int | None, board: ArrayLike | None
    ) -> None:
        """Start the first games of a new seed, or else the next games of the old one."""
        if generator is self._seeded_with:
            self._start(None, board)
            return
        # Gymnasium gives the seed -1 to a generator that the user has assigned.
        if seed is None or seed < 0:
            seed = int(generator.integers(2**64, dtype=np.uint64))
        old = self._episodes.batch
        batch = Batch(len(old), seed % 2**64, old.size)
        if board is not None:
            batch.set_boards(board)
        self._episodes.batch, self._seeded_with = batch, generator
        self._episodes.restart(None)

    def _start(self, mask: ArrayLike | None, board: ArrayLike | None) -> None:
        if board is None:
            self.batch.reset(mask)
        else:
            self.batch.set_boards(board, mask)
        self._episodes.restart(mask)

    def _frames(self) -> tuple[Frame, ...]:
        boards = self.batch.boards()
        if self.render_mode == "rgb_array":
            return tuple(map(_render.as_image, boards))
        return tuple(map(_render.as_text, boards, self.batch.scores()))


class Game2048Env(_Games, gymnasium.Env[Boards, SupportsIndex]):
    """One game of 2048. `reset(seed=s)` starts game 0 of that seed, and `reset()` its next game."""

    metadata = {"render_modes": ["human", "ansi", "rgb_array"], "render_fps": _RENDER_FPS}  # noqa: RUF012

    def __init__(
        self,
        render_mode: str | None = None,
        *,
        size: Size = (4, 4),
        max_illegal_moves: int | None = MAX_ILLEGAL_MOVES,
    ) -> None:
        episodes = Episodes(Batch(1, size=size), max_illegal_moves, None, False)
        self.observation_space = self._prepare(episodes, render_mode)
        self.action_space = Discrete(4)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Boards, Info]:
        """Start a game, from the exponents in `options["board"]` if they are given."""
        (board,) = self._read_options(options, ["board"])
        super().reset(seed=_checked_seed(seed))
        self._start_all(self.np_random, self.np_random_seed, board)
        return self._observe(self.batch)

    def step(self, action: SupportsIndex) -> tuple[Boards, float, bool, bool, Info]:
        """Make a move and spawn a tile. The episode terminates when no move is legal."""
        batch = self.batch
        reward, terminated, truncated, score, max_tile = self._episodes.step_one(action)
        board, info = self._observe(batch)
        # Any step may be an episode's last, since a wrapper such as `TimeLimit` can end it.
        info["score"], info["max_tile"] = score, max_tile
        return board, reward, terminated, truncated, info

    def action_masks(self) -> Flags:
        """Return whether each action is legal, as sb3-contrib's `MaskablePPO` asks for it."""
        return np.asarray(self.batch.action_mask()[0], dtype=bool)

    def afterstates(self) -> tuple[Boards, Rewards]:
        """Return the board that each action would give before its spawn, and each one's reward."""
        boards, rewards = self.batch.afterstates()
        return boards[0], rewards[0]

    def render(self) -> Frame | None:
        """Return the board as text or as an image, or print it, as `render_mode` says."""
        if self.render_mode == "human":
            print(self._frames()[0])
        return None if self.render_mode in (None, "human") else self._frames()[0]

    def _observe(self, batch: Batch) -> tuple[Boards, Info]:
        if self.render_mode == "human":
            self.render()
        return batch.boards()[0], {"action_mask": batch.action_mask()[0]}


class Game2048VectorEnv(_Games, VectorEnv[Boards, ArrayLike, NDArray[Any]]):
    """Many games of 2048, stepped together by the batch engine.

    `reset(seed=s)` starts game k of that seed in slot k. Each later game takes the next number.
    """

    metadata = {  # noqa: RUF012
        "render_modes": ["ansi", "rgb_array"],
        "render_fps": _RENDER_FPS,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        *,
        size: Size = (4, 4),
        max_illegal_moves: int | None = MAX_ILLEGAL_MOVES,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
    ) -> None:
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        # As in `gymnasium.make`, -1 means no limit.
        self.max_episode_steps = None if max_episode_steps == -1 else max_episode_steps
        # The engine refuses too many games before any memory is spent on their spaces.
        batch = Batch(num_envs, size=size)
        self.num_envs = len(batch)
        resets_on_next_step = self.autoreset_mode is AutoresetMode.NEXT_STEP
        episodes = Episodes(batch, max_illegal_moves, self.max_episode_steps, resets_on_next_step)

        self.single_observation_space = self._prepare(episodes, render_mode)
        self.single_action_space = Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._every_slot = np.ones(self.num_envs, dtype=bool)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Boards, Info]:
        """Start a game in every slot, or only where `options["reset_mask"]` is true.

        `options["board"]` gives the exponents to start from: one board, or one for each slot.
        """
        board, mask = self._read_options(options, ["board", "reset_mask"])
        if mask is None:
            super().reset(seed=_checked_seed(seed))
            self._start_all(self.np_random, self.np_random_seed, board)
        elif seed is None:
            self._start(mask, board)
        else:
            raise ValueError("all games share one seed, so it cannot be set with a reset_mask")
        return self.batch.boards(), self._info(self.batch)

    def step(self, actions: ArrayLike) -> tuple[Boards, Rewards, Flags, Flags, Info]:
        """Make a move in each game, and reset the ended ones as `autoreset_mode` says."""
        batch = self.batch
        rewards, terminated, truncated, endings = self._episodes.step(actions)
        info: Info = {}
        if endings is not None:
            ended, scores, max_tiles = endings
            # Gymnasium pairs each key with a `_key`, which says which slots have a value.
            info = {"score": scores, "_score": ended, "max_tile": max_tiles}
            info["_max_tile"] = ended.copy()
            if self.autoreset_mode is AutoresetMode.SAME_STEP:
                info = self._final_info(ended, info)
                self._start(ended, None)
        return batch.boards(), rewards, terminated, truncated, self._info(batch) | info

    def action_masks(self) -> Flags:
        """Return whether each action is legal in each game."""
        return self.batch.action_mask().astype(bool)

    def afterstates(self) -> tuple[Boards, Rewards]:
        """Return each game's board after each action, before its spawn, and the rewards."""
        return self.batch.afterstates()

    def render(self) -> tuple[Frame, ...] | None:
        """Return each board as text or as an image, as `render_mode` says."""
        return None if self.render_mode is None else self._frames()

    def _info(self, batch: Batch) -> Info:
        return {"action_mask": batch.action_mask(), "_action_mask": self._every_slot.copy()}

    def _final_info(self, ended: Flags, endings: Info) -> Info:
        """Return the ended games' last boards and infos, laid out as `SyncVectorEnv` has them."""
        final_boards = np.full(self.num_envs, None, dtype=object)
        for slot, board in zip(np.flatnonzero(ended), self.batch.boards()[ended], strict=True):
            final_boards[slot] = board
        masks = self.batch.action_mask() * ended[:, np.newaxis]
        return {
            "final_obs": final_boards,
            "_final_obs": ended.copy(),
            "final_info": {"action_mask": masks, "_action_mask": ended.copy(), **endings},
            "_final_info": ended.copy(),
        }


def _checked_seed(seed: Any) -> int | None:
    """Return the seed as an `int`, which Gymnasium insists on."""
    if seed is None:
        return None
    try:
        number = operator.index(seed)
    except TypeError:
        raise TypeError(f"expected an integer for seed, not {type(seed).__name__}") from None
    if number < 0:
        raise ValueError(f"seed must be 0 or more, not {number}")
    return number
