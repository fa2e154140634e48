import itertools
import json
import pickle

import numpy as np
import pytest

from pygridworks import Board, game2048, hint, run_2048

GRID = [[0, 0, 2, 4], [2, 2, 4, 8]]
AFTER_RR = [[0, 0, 2, 4], [0, 0, 8, 8]]
CORNER = [[0, 0, 0, 0], [2, 0, 0, 0], [4, 2, 0, 0], [64, 32, 16, 8]]


@pytest.mark.parametrize(
    "grid",
    [
        GRID,
        ((None, None, 2, 4), (2, 2, 4, 8)),
        np.array(GRID),
        np.array(GRID, dtype=float),
        [map(int, line.split()) for line in ["0 0 2 4", "2 2 4 8"]],
        ". . 2 4\n2 2 4 8",
        str(GRID),
    ],
)
def test_a_board_is_read_in_every_form(grid):
    assert game2048(grid, "RR") == AFTER_RR


@pytest.mark.parametrize(
    "path", ["rr", "right, right", "→→", ["R", "right"], [2, 2], np.array([2, 2], dtype=np.uint8)]
)
def test_a_path_is_read_in_every_form(path):
    assert game2048(GRID, path) == AFTER_RR


def test_the_board_given_is_not_changed():
    grid = [[2, 2]]
    assert (game2048(grid, "L"), grid) == ([[4, 0]], [[2, 2]])
    assert game2048(grid, "") == game2048(grid, []) == grid


def test_the_score_is_exact_at_the_largest_tiles():
    assert run_2048([[2**51, 2**51, 2, 2]], "LLU") == ([[2**52, 4, 0, 0]], 2**52 + 4, 1)


OBSERVATION = [[1, 2, 0, 0], [1, 4, 0, 0], [0] * 4, [0] * 4]
READERS = {
    "Board": Board,
    "run_2048": lambda grid, **choices: run_2048(grid, "", **choices).grid,
}


@pytest.mark.parametrize("read", [*READERS.values(), hint])
@pytest.mark.parametrize(
    ("grid", "way_out"),
    [
        (OBSERVATION, "exponents=True.* or exponents=False"),
        (np.array(OBSERVATION, dtype=np.uint8), "exponents=True.* or exponents=False"),
        (str(OBSERVATION), "exponents=True.* or exponents=False"),
        ([[3, 5], [0, 2]], "exponents=True"),
        ("2 0 0 0 4 0 0 0 8", r"size=\(width, height\)"),
        ("0x1200000000000003", "hex='top-left' or hex='bottom-right'"),
    ],
)
def test_two_readings_are_an_error_that_names_the_keyword(read, grid, way_out):
    with pytest.raises(ValueError, match=way_out) as error:
        read(grid)
    assert "--" not in str(error.value)


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(
    ("grid", "choices", "tiles"),
    [
        ([[1, 2, 0]], {"exponents": True}, [[2, 4, 0]]),
        ([[1, 2, 0]], {"exponents": False}, [[1, 2, 0]]),
        ([[1, 32]], {}, [[1, 32]]),
        ([[0, 1, 2], [1, 2, 3], [2, 3, 0]], {"exponents": True}, [[0, 2, 4], [2, 4, 8], [4, 8, 0]]),
        ("2 0 0 0 4 8", {"size": (3, 2)}, [[2, 0, 0], [0, 4, 8]]),
        ("0x1200000000000003", {"hex": "top-left"}, [[2, 4, 0, 0], *[[0] * 4] * 2, [0, 0, 0, 8]]),
        (
            "0x3000000000000021",
            {"hex": "bottom-right"},
            [[2, 4, 0, 0], *[[0] * 4] * 2, [0, 0, 0, 8]],
        ),
    ],
)
def test_a_keyword_settles_the_reading(reader, grid, choices, tiles):
    assert READERS[reader](grid, **choices) == tiles


@pytest.mark.parametrize(
    ("choices", "error", "message"),
    [
        ({"size": (2, 4)}, ValueError, "2x4"),
        ({"size": 4}, TypeError, r"\(width, height\) for size"),
        ({"size": (0, 4)}, ValueError, "the width must be from 1"),
        ({"hex": "left"}, ValueError, "top-left"),
        ({"exponents": "no"}, TypeError, "True or False"),
    ],
)
def test_a_bad_keyword_is_refused(choices, error, message):
    with pytest.raises(error, match=message):
        Board(GRID, **choices)


def test_the_puzzles_function_takes_tiles():
    assert game2048([[1, 1, 2]], "L") == game2048("[[1, 1, 2]]", "L") == [[2, 2, 0]]


def test_a_board_is_a_list_that_prints_as_a_table():
    board = Board(GRID)
    assert board == json.loads(json.dumps(board)) == pickle.loads(pickle.dumps(board)) == GRID
    assert str(board) == ". . 2 4\n2 2 4 8"


@pytest.mark.parametrize(
    ("grid", "path", "error", "message"),
    [
        ([[2, 3]], "L", ValueError, "row 1, column 2 is not a power of 2$"),
        ([[2, -2]], "L", ValueError, "-2 at .* is not a tile"),
        ([[2.5]], "L", ValueError, "2.5 at .* is not a tile"),
        ([[float("nan")]], "L", ValueError, "is not a tile"),
        ([[2**64]], "L", ValueError, f"{2**64} at .* is not a tile"),
        ([[10**400]], "L", ValueError, "is not a tile"),
        ([[2, 2], [2]], "L", ValueError, "row"),
        ([], "L", ValueError, "at least"),
        (itertools.repeat([2]), "L", ValueError, "256 cells a side"),
        ([[2**52, 2**52]], "L", ValueError, "past the limit"),
        ([["2"]], "L", TypeError, "a number at .*, not str"),
        ([2, 2], "L", TypeError, "each row"),
        ({(0, 0): 2}, "L", TypeError, "not dict"),
        (None, "L", TypeError, "expected a board"),
        (GRID, "LX", ValueError, "column 2: this is not a move"),
        (GRID, "0123", ValueError, "pass a list of actions"),
        (GRID, [4], ValueError, "4 is not an action"),
        (GRID, None, TypeError, "expected a path"),
        (GRID, b"L", TypeError, "expected a path"),
    ],
)
def test_bad_input_is_refused(grid, path, error, message):
    with pytest.raises(error, match=message):
        game2048(grid, path)


@pytest.mark.parametrize("player", ["snake", "expectimax", "best"])
def test_a_hint_is_the_commands(gridworks, player):
    options = ["--player", player, "--depth", 2, "--chances", "--json"]
    expected = json.loads(gridworks("2048", "hint", "--grid", CORNER, *options))
    advice = hint(CORNER, player=player, depth=2, chances=True)
    assert (advice.move, advice.values) == (expected["move"], expected["values"])
    assert advice.chances == pytest.approx(expected["chances"], abs=0.01)
    assert ["left", "up", "right", "down"][advice.action] == advice.move
    assert advice.explanation == expected["why"]


def test_the_default_hint_is_the_commands_with_or_without_chances(gridworks):
    grid = "512 32 16 8/128 8 64 2/4 32 4 16/0 8 2 2"
    expected = json.loads(gridworks("2048", "hint", "--grid", grid, "--chances", "--json"))
    advice = hint(grid, chances=True)
    assert (advice.move, advice.explanation) == (expected["move"], expected["why"])
    assert hint(grid).move == advice.move


def test_a_hint_takes_an_observation():
    exponents = np.log2(np.maximum(CORNER, 1)).astype(np.uint8)
    assert hint(exponents, exponents=True, depth=2) == hint(CORNER, depth=2)


def test_a_finished_game_has_no_hint():
    advice = hint([[2, 4], [4, 2]])
    assert (advice.move, advice.action, advice.values, advice.chances) == (None, None, {}, None)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"player": "me"}, "the players are"),
        ({"depth": -1}, "depth must be from 1 to 10"),
        ({"exponents": True}, "row 4, column 1 is past the largest tile"),
    ],
)
def test_a_bad_request_for_a_hint_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        hint(CORNER, **options)
