"""Trains a 2048 agent with numpy alone, and compares it with random play.

The agent learns what each afterstate (a board between a move and its spawn) is worth, by temporal
differences. A board's value is a sum of weights: one for each row, column and 2x2 square.
"""

import time

import numpy as np
from numpy.typing import ArrayLike, NDArray

import pygridworks

GAMES = 512
ROUNDS = 10
STEPS_PER_ROUND = 3000
LEARNING_RATE = 0.01

CELLS = np.arange(16).reshape(4, 4)
SQUARES = [CELLS[y : y + 2, x : x + 2].ravel() for y in range(3) for x in range(3)]
PATTERNS = np.array([*CELLS, *CELLS.T, *SQUARES])
# Each pattern has its own table, with a weight for every four exponents of four bits.
TABLE_SIZE = 16**4
TABLE_STARTS = TABLE_SIZE * np.arange(len(PATTERNS)).reshape(-1, 1, 1)

Integers = NDArray[np.intp]
Floats = NDArray[np.floating]
Boards = NDArray[np.uint8]


def features(afterstates: Boards) -> Integers:
    """Return where the boards' weights are, indexed by pattern, game and action."""
    cells = np.minimum(afterstates, 15).reshape(-1, 4, 16).transpose(2, 0, 1)
    a, b, c, d = cells.astype(np.uint16, order="C")[PATTERNS.T]
    return np.asarray(TABLE_STARTS + (a << 12 | b << 8 | c << 4 | d))


def choose(weights: Floats, boards: Boards, masks: ArrayLike) -> tuple[Integers, Floats, Integers]:
    """Return each game's best action, what that is worth, and its afterstate's features."""
    afterstates, rewards = pygridworks.afterstates(boards)
    indices = features(afterstates)
    values = np.where(masks, rewards + weights[indices].sum(axis=0), -np.inf)
    games, actions = np.arange(len(boards)), values.argmax(axis=1)
    return actions, values[games, actions], indices[:, games, actions]


def train() -> Floats:
    weights = np.zeros(len(PATTERNS) * TABLE_SIZE, dtype=np.float32)
    batch, started = pygridworks.Batch(GAMES, seed=1), time.perf_counter()
    actions, _, chosen = choose(weights, batch.boards(), batch.action_mask())
    for _ in range(ROUNDS):
        scores: list[int] = []
        for _ in range(STEPS_PER_ROUND):
            batch.step(actions)
            over = batch.over()
            if over.any():
                scores.extend(batch.scores()[over])
                batch.reset(over)
            previous = chosen
            actions, values, chosen = choose(weights, batch.boards(), batch.action_mask())
            # The last afterstate is worth as much as the best move that followed it, if any did.
            errors = np.where(over, 0, values) - weights[previous].sum(axis=0)
            # Where games share a weight, numpy keeps one of their updates, so none overshoots.
            weights[previous] += LEARNING_RATE * errors
        print(f"{time.perf_counter() - started:3.0f} s: mean score {np.mean(scores):,.0f}")
    return weights


def main() -> None:
    weights = train()
    trained = pygridworks.evaluate(lambda boards, masks: choose(weights, boards, masks)[0], seed=2)
    baseline = pygridworks.evaluate("random", seed=2).mean_score
    print(trained)
    print(f"That is {trained.mean_score / baseline:.0f} times the score of random play.")


if __name__ == "__main__":
    main()
