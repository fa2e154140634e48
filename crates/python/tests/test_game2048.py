import itertools
import json

import numpy as np
import pytest

from pygridworks import game2048, hint, run_2048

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


def test_a_guess_about_text_is_a_warning_at_the_callers_line():
    with pytest.warns(UserWarning, match="My board") as warnings:
        assert game2048("My board\n2 2\n0 0", "L") == [[4, 0], [0, 0]]
    assert warnings[0].filename == __file__


@pytest.mark.parametrize(
    ("grid", "path", "error", "message"),
    [
        ([[2, 3]], "L", ValueError, "3 at .* is not a tile"),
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
    assert advice.move in advice.explanation.lower()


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
        ({"exponents": True}, "64 at .* is not a tile's exponent"),
    ],
)
def test_a_bad_request_for_a_hint_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        hint(CORNER, **options)
