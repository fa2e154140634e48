import copy
import json
import pickle

import numpy as np
import pytest

from pygridworks import Batch, afterstates, run_2048

MOVES = ["left", "up", "right", "down"]
SIZES = [(4, 4), (3, 3), (5, 2), (1, 4), (8, 8)]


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


@pytest.mark.parametrize("size", SIZES)
def test_afterstates_and_masks_follow_the_rule(size):
    batch = play(Batch(70, seed=1, size=size), 100)
    boards, masks = batch.boards(), batch.action_mask()
    assert (batch.size, boards.shape) == (size, (70, size[1], size[0]))
    assert batch.max_tiles().tolist() == [np.max(tiles(board)) for board in boards]
    after, rewards = batch.afterstates()
    for slot, action in np.ndindex(70, 4):
        found = tiles(after[slot, action]), rewards[slot, action], masks[slot, action]
        assert found == run_2048(tiles(boards[slot]), [action])
    np.testing.assert_array_equal(batch.boards(), boards)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    "take",
    [
        lambda array: array,
        lambda array: array[3],
        lambda array: array[:0],
        lambda array: array[::-2],
        lambda array: array.reshape(7, 10, *array.shape[1:]),
    ],
)
@pytest.mark.parametrize("dtype", [np.uint8, np.int64, np.float32])
def test_any_array_of_boards_has_the_afterstates_of_a_batch(size, take, dtype):
    batch = play(Batch(70, seed=1, size=size), 50)
    found = afterstates(take(np.asfortranarray(batch.boards(), dtype=dtype)))
    for ours, expected in zip(found, batch.afterstates(), strict=True):
        np.testing.assert_array_equal(ours, take(expected), strict=True)


@pytest.mark.parametrize(
    ("boards", "error", "message"),
    [
        ([1, 2], ValueError, r"not the shape \(2,\)"),
        ([[1, 2048]], ValueError, "2048 is not an exponent"),
        ([[1, 257]], ValueError, "257 is not an exponent"),
        ([[1, -1]], ValueError, "-1 is not an exponent"),
        ([[1, 1.5]], ValueError, "1.5 is not an exponent"),
        ([[1, np.nan]], ValueError, "NaN is not an exponent"),
        ([[31, 31]], ValueError, r"2\^31"),
        (np.zeros((9, 9)), ValueError, "9x9"),
        ([["1", "2"]], TypeError, "boards must be numbers"),
    ],
)
def test_bad_boards_have_no_afterstates(boards, error, message):
    with pytest.raises(error, match=message):
        afterstates(boards)


def test_a_set_board_plays_on_as_in_the_binary(gridworks):
    board, path = np.array([[1, 1, 0], [0, 5, 2]]), "LURDLU"
    options = ["--grid", tiles(board), "--path", path, "--seed", 7, "--json"]
    expected = json.loads(gridworks("2048", "run", *options))
    batch = Batch(2, seed=7, size=(3, 2))
    batch.set_boards(board)
    for move in path:
        batch.step(["LURD".index(move)] * 2)
    assert (tiles(batch.boards()[0]), batch.scores()[0]) == (expected["grid"], expected["score"])


def test_setting_boards_again_gives_new_games_in_the_chosen_slots():
    batch, boards = Batch(3, seed=1, size=(2, 2)), np.array([[[k, k], [0, 0]] for k in (1, 2, 3)])
    batch.set_boards(boards)
    assert batch.step([0, 0, 0]).tolist() == [4, 8, 16]
    middle = batch.boards()[1]
    batch.set_boards(boards, mask=[True, False, True])
    np.testing.assert_array_equal(batch.boards(), [boards[0], middle, boards[2]])
    assert (batch.scores().tolist(), batch.game_numbers().tolist()) == ([0, 8, 0], [3, 1, 4])
    assert batch.action_mask()[0].tolist() == [1, 0, 1, 1]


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
    batch = play(Batch(70, seed=1, size=(4, 3)), 200)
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
        (Batch.set_boards, np.ones((3, 4, 4)), ValueError, r"\(4, 4\) or \(2, 4, 4\)"),
        (Batch.set_boards, np.ones((2, 16)), ValueError, "must have the shape"),
        (Batch.set_boards, [np.ones((4, 4)), np.full((4, 4), 30)], ValueError, r"2\^31"),
        (Batch.reset, [True], ValueError, "1 items for 2 games"),
        (Batch.reset, [0, 1], TypeError, "booleans, not int"),
    ],
)
def test_a_bad_call_changes_nothing(call, argument, error, message):
    batch = Batch(2, seed=1)
    with pytest.raises(error, match=message):
        call(batch, argument)
    np.testing.assert_array_equal(batch.boards(), Batch(2, seed=1).boards())


@pytest.mark.parametrize(
    "arguments", [(0,), (-1,), (2**24 + 1,), (1, -1), (1, 2**64), (1, 1, (9, 4)), (1, 1, (4, 0))]
)
def test_a_number_out_of_range_is_refused(arguments):
    with pytest.raises(ValueError, match="must be from"):
        Batch(*arguments)


def test_a_number_as_size_counts_the_games_only_if_nothing_else_does():
    assert repr(Batch(size=5, seed=1)) == "Batch(5, seed=1, size=(4, 4))"
    with pytest.raises(TypeError, match=r"\(width, height\)"):
        Batch(5, size=3)
    with pytest.raises(TypeError, match="the number of games"):
        Batch(size=(3, 3))
