"""Steps a second through `gymnasium.make_vec`, beside pgx, on one core.

It needs Gymnasium and pgx, and a release build of this package. Both environments get the same
random actions, drawn beforehand, and reset their own games. They take turns, and the median of the
turns is reported.
"""

import os
import statistics
import time
from collections.abc import Callable

# Before JAX is imported, since it starts a thread for each core that it may use.
if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

import gymnasium
import jax
import numpy as np
import pgx
from numpy.typing import NDArray
from pgx.experimental import auto_reset

import pygridworks  # noqa: F401

SIZES = (64, 4096)
TURNS = 7
SECONDS_PER_TURN = 0.3
# The actions repeat after this many steps, which is longer than most random games.
STEPS_OF_ACTIONS = 256

# Makes the step that has this number.
Stepper = Callable[[int], object]


def gridworks_stepper(actions: NDArray[np.int64]) -> Stepper:
    envs = gymnasium.make_vec("pygridworks/2048-v0", num_envs=actions.shape[1])
    envs.reset(seed=0)
    rows = list(actions)
    return lambda step: envs.step(rows[step])


def pgx_stepper(actions: NDArray[np.int64]) -> Stepper:
    env, size = pgx.make("2048"), actions.shape[1]
    advance = jax.jit(jax.vmap(auto_reset(env.step, env.init)))
    state = jax.jit(jax.vmap(env.init))(jax.random.split(jax.random.PRNGKey(0), size))
    keys = [jax.random.split(jax.random.PRNGKey(1 + step), size) for step in range(len(actions))]
    rows = [jax.device_put(row.astype(np.int32)) for row in actions]

    def stepper(step: int) -> None:
        nonlocal state
        state = advance(state, rows[step], keys[step])
        state.observation.block_until_ready()

    stepper(0)  # Compiles it.
    return stepper


def calls_a_second(stepper: Stepper) -> float:
    calls, started = 0, time.perf_counter()
    while (seconds := time.perf_counter() - started) < SECONDS_PER_TURN:
        stepper(calls % STEPS_OF_ACTIONS)
        calls += 1
    return calls / seconds


def main() -> None:
    print(f"{'games':>6} {'pygridworks':>12} {'pgx':>8} {'ratio':>6}")
    for size in SIZES:
        actions = np.random.default_rng(0).integers(4, size=(STEPS_OF_ACTIONS, size))
        steppers = [gridworks_stepper(actions), pgx_stepper(actions)]
        turns = [[calls_a_second(stepper) for stepper in steppers] for _ in range(TURNS)]
        ours, theirs = (size * statistics.median(rates) / 1e6 for rates in zip(*turns, strict=True))
        print(f"{size:6} {ours:11.1f}M {theirs:7.2f}M {ours / theirs:6.0f}")


if __name__ == "__main__":
    main()
