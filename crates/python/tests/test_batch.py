import copy
import json
import pickle

import numpy as np
import pytest

from pygridworks import Batch, run_2048

MOVES = ["left", "up", "right", "down"]


def tiles(exponents):
    return np.where(exponents, 2 ** exponents.astype(int), 0).tolist()


def play(batch, steps):
    for actions in np.random.default_rng(0).integers(4, size=(steps, len(batch))):
        batch.step(actions)
        batch.reset(batch.over())
    return batch


@pytest.mark.parametrize(("seed", "game"), [(7, 0), (7, 69), (2**64 - 1, 3)])
def test_game_k_of_a_seed_is_the_binarys(gridworks, tmp_path, seed, game):
    record = tmp_path / "game.jsonl"
    options = ["--player", "random", "--seed", seed, "--first", game, "--record", record]
    gridworks("2048", "auto", *options)
    header, *events = map(json.loads, record.read_text().splitlines())
    end = json.loads(gridworks("2048", "replay", record, "--json"))

    batch, score = Batch(70, seed), 0
    assert tiles(batch.boards()[game]) == header["grid"]
    for move in (event["move"] for event in events if "move" in event):
        score += batch.step(np.full(70, MOVES.index(move)))[game]
    assert tiles(batch.boards()[game]) == end["grid"]
    assert score == batch.scores()[game] == end["score"]
    assert batch.over()[game]


def test_afterstates_and_masks_follow_the_rule():
    batch = play(Batch(70, seed=1), 100)
    boards, masks = batch.boards(), batch.action_mask()
    afterstates, rewards = batch.afterstates()
    for slot, action in np.ndindex(70, 4):
        found = tiles(afterstates[slot, action]), rewards[slot, action], masks[slot, action]
        assert found == run_2048(tiles(boards[slot]), [action])
    np.testing.assert_array_equal(batch.boards(), boards)


def test_a_reset_starts_the_next_games_in_slot_order():
    batch = Batch(4, seed=5)
    batch.reset([False, True, False, True])
    assert batch.game_numbers().tolist() == [0, 4, 2, 5]
    np.testing.assert_array_equal(batch.boards(), Batch(6, seed=5).boards()[[0, 4, 2, 5]])
    batch.reset()
    assert batch.game_numbers().tolist() == [6, 7, 8, 9]


def test_an_unseeded_batch_tells_its_seed():
    batch = Batch(50)
    np.testing.assert_array_equal(batch.boards(), Batch(50, batch.seed).boards())
    assert batch.seed != Batch(50).seed


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_plays_on_as_its_original_does(duplicate):
    batch = play(Batch(70, seed=1), 200)
    twin = duplicate(batch)
    play(batch, 50)
    play(twin, 50)
    for view in (Batch.boards, Batch.scores, Batch.game_numbers):
        np.testing.assert_array_equal(view(twin), view(batch))


@pytest.mark.parametrize(
    "actions",
    [
        [0, 1, 2, 3],
        np.arange(4, dtype=np.uint8),
        np.arange(4, dtype=">i8"),
        np.arange(4).repeat(2)[::2],
        np.array([3, 2, 1, 0])[::-1],
    ],
)
def test_actions_are_any_integers(actions):
    batch, expected = Batch(4, seed=1), Batch(4, seed=1)
    batch.step(actions)
    expected.step(np.arange(4))
    np.testing.assert_array_equal(batch.boards(), expected.boards())


@pytest.mark.parametrize(
    ("call", "argument", "error", "message"),
    [
        (Batch.step, [0, 4], ValueError, "4 is not an action"),
        (Batch.step, [-1, 0], ValueError, "-1 is not an action"),
        (Batch.step, [0, 256], ValueError, "256 is not an action"),
        (Batch.step, [0], ValueError, "each of the 2 games, but got 1"),
        (Batch.step, [[0], [1]], ValueError, "1 dimension, not 2"),
        (Batch.step, [0.0, 1.0], TypeError, "integers, not float64"),
        (Batch.step, None, TypeError, "integers, not object"),
        (Batch.reset, [True], ValueError, "1 items for 2 games"),
        (Batch.reset, [0, 1], TypeError, "booleans, not int"),
    ],
)
def test_a_bad_call_changes_nothing(call, argument, error, message):
    batch = Batch(2, seed=1)
    with pytest.raises(error, match=message):
        call(batch, argument)
    np.testing.assert_array_equal(batch.boards(), Batch(2, seed=1).boards())


@pytest.mark.parametrize(("size", "seed"), [(0, 1), (-1, 1), (2**24 + 1, 1), (1, -1), (1, 2**64)])
def test_a_size_or_a_seed_out_of_range_is_refused(size, seed):
    with pytest.raises(ValueError, match="must be from"):
        Batch(size, seed)
