"""The Gymnasium environments behind `pygridworks/2048-v0`. This module needs Gymnasium.

An observation is a 4x4 board of exponents, with 0 for an empty cell. Actions 0 to 3 are left, up,
right and down, and `info["action_mask"]` has a 1 for each legal one. The reward is what the move
scored. An illegal move changes nothing and scores nothing.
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
from ._native import Batch

__all__ = ["Game2048Env", "Game2048VectorEnv"]

Boards: TypeAlias = NDArray[np.uint8]
Rewards: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]
Info: TypeAlias = dict[str, Any]
Frame: TypeAlias = str | NDArray[np.uint8]

# The largest tile that a 4x4 game can reach is 2**17.
_MAX_EXPONENT = 17
_RENDER_FPS = 4


class _Games:
    """What both environments do with their `Batch`: seed it, and draw it."""

    metadata: dict[str, Any]
    render_mode: str | None
    _batch: Batch | None = None
    # The generator that the batch was seeded with. Gymnasium replaces it on each new seed.
    _seeded_with: np.random.Generator | None = None

    @property
    def batch(self) -> Batch:
        """The games in play, which also tell their scores and their numbers."""
        if self._batch is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._batch

    def _set_render_mode(self, render_mode: str | None) -> None:
        modes = self.metadata["render_modes"]
        if render_mode is not None and render_mode not in modes:
            raise ValueError(f"render_mode must be None or one of {modes}, not {render_mode!r}")
        self.render_mode = render_mode

    def _start_games(self, size: int, generator: np.random.Generator, seed: int | None) -> None:
        """Start the first games of a new seed, or else the next games of the old one."""
        if generator is self._seeded_with:
            self.batch.reset()
            return
        # Gymnasium gives the seed -1 to a generator that the user has assigned.
        if seed is None or seed < 0:
            seed = int(generator.integers(2**64, dtype=np.uint64))
        self._batch, self._seeded_with = Batch(size, seed % 2**64), generator

    def _frames(self) -> tuple[Frame, ...]:
        boards = self.batch.boards()
        if self.render_mode == "rgb_array":
            return tuple(map(_render.as_image, boards))
        return tuple(map(_render.as_text, boards, self.batch.scores()))


class Game2048Env(_Games, gymnasium.Env[Boards, SupportsIndex]):
    """One game of 2048. `reset(seed=s)` starts game 0 of that seed, and `reset()` its next game."""

    metadata = {"render_modes": ["human", "ansi", "rgb_array"], "render_fps": _RENDER_FPS}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None) -> None:
        self._set_render_mode(render_mode)
        self.observation_space = _board_space()
        self.action_space = Discrete(4)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Boards, Info]:
        """Start a game, and return its board and its action mask."""
        super().reset(seed=None if seed is None else _natural("seed", seed))
        self._start_games(1, self.np_random, self.np_random_seed)
        return self._observe()

    def step(self, action: SupportsIndex) -> tuple[Boards, float, bool, bool, Info]:
        """Make a move and spawn a tile. The episode terminates when no move is legal."""
        reward = self.batch.step(np.array([_natural("action", action)])).item()
        board, info = self._observe()
        return board, reward, self.batch.over().item(), False, info

    def afterstates(self) -> tuple[Boards, Rewards]:
        """Return the board that each action would give before its spawn, and each one's reward."""
        boards, rewards = self.batch.afterstates()
        return boards[0], rewards[0]

    def render(self) -> Frame | None:
        """Return the board as text or as an image, or print it, as `render_mode` says."""
        if self.render_mode == "human":
            print(self._frames()[0])
        return None if self.render_mode in (None, "human") else self._frames()[0]

    def _observe(self) -> tuple[Boards, Info]:
        if self.render_mode == "human":
            self.render()
        return self.batch.boards()[0], {"action_mask": self.batch.action_mask()[0]}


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
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
    ) -> None:
        self._set_render_mode(render_mode)
        # The engine refuses too many games before any memory is spent on their spaces.
        self.num_envs = len(Batch(num_envs))
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        # As in `gymnasium.make`, -1 means no limit.
        self.max_episode_steps = None
        if max_episode_steps not in (None, -1):
            self.max_episode_steps = _natural("max_episode_steps", max_episode_steps, least=1)

        self.single_observation_space = _board_space()
        self.single_action_space = Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

        self._every_slot = np.ones(self.num_envs, dtype=bool)
        self._awaiting_reset = np.zeros(self.num_envs, dtype=bool)
        self._episode_steps = np.zeros(self.num_envs, dtype=np.int64)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Boards, Info]:
        """Start a game in every slot, or only where `options["reset_mask"]` is true."""
        mask = (options or {}).get("reset_mask")
        if mask is None:
            super().reset(seed=None if seed is None else _natural("seed", seed))
            self._start_games(self.num_envs, self.np_random, self.np_random_seed)
            mask = self._every_slot
        elif seed is None:
            self.batch.reset(mask)
        else:
            raise ValueError("all games share one seed, so it cannot be set with a reset_mask")
        self._awaiting_reset[mask] = False
        self._episode_steps[mask] = 0
        return self.batch.boards(), self._info()

    def step(self, actions: ArrayLike) -> tuple[Boards, Rewards, Flags, Flags, Info]:
        """Make a move in each game, and reset the ended ones as `autoreset_mode` says."""
        batch = self.batch
        rewards = batch.step(actions)
        if self.autoreset_mode is AutoresetMode.NEXT_STEP:
            batch.reset(self._awaiting_reset)
        terminated = batch.over()

        if self.max_episode_steps is None:
            truncated = np.zeros(self.num_envs, dtype=bool)
        else:
            self._episode_steps += 1
            self._episode_steps[self._awaiting_reset] = 0
            # A truncated game could still move and score, just before it was reset.
            rewards[self._awaiting_reset] = 0
            truncated = self._episode_steps >= self.max_episode_steps

        ended, final = terminated | truncated, {}
        if self.autoreset_mode is AutoresetMode.NEXT_STEP:
            self._awaiting_reset = ended
        elif self.autoreset_mode is AutoresetMode.SAME_STEP and ended.any():
            final = self._final_info(ended)
            batch.reset(ended)
            self._episode_steps[ended] = 0
        return batch.boards(), rewards, terminated, truncated, self._info() | final

    def afterstates(self) -> tuple[Boards, Rewards]:
        """Return each game's board after each action, before its spawn, and the rewards."""
        return self.batch.afterstates()

    def render(self) -> tuple[Frame, ...] | None:
        """Return each board as text or as an image, as `render_mode` says."""
        return None if self.render_mode is None else self._frames()

    def _info(self) -> Info:
        # Gymnasium pairs each key with a `_key`, which says which slots have a value.
        return {"action_mask": self.batch.action_mask(), "_action_mask": self._every_slot.copy()}

    def _final_info(self, ended: Flags) -> Info:
        """Return the ended games' last boards and masks, laid out as `SyncVectorEnv` has them."""
        final_boards = np.full(self.num_envs, None, dtype=object)
        for slot, board in zip(np.flatnonzero(ended), self.batch.boards()[ended], strict=True):
            final_boards[slot] = board
        masks = self.batch.action_mask() * ended[:, np.newaxis]
        return {
            "final_obs": final_boards,
            "_final_obs": ended.copy(),
            "final_info": {"action_mask": masks, "_action_mask": ended.copy()},
            "_final_info": ended.copy(),
        }


def _board_space() -> Space[Any]:
    return Box(0, _MAX_EXPONENT, shape=(4, 4), dtype=np.uint8)


def _natural(name: str, value: Any, least: int = 0) -> int:
    """Return `value` as an `int`, if it is an integer of at least `least`."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"expected an integer for {name}, not {type(value).__name__}") from None
    if number < least:
        raise ValueError(f"{name} must be {least} or more, not {number}")
    return number
