"""Replays, reviews, and their pictures."""

import dataclasses
import io
import json
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

from pygridworks import Board, evaluate, replay, review, run_2048


@pytest.fixture(scope="module")
def game():
    return evaluate("random", games=1, seed=3).game(0)


@pytest.fixture(scope="module")
def lost(repository):
    return repository / "inputs/2048/lost.jsonl"


def observations(boards):
    return np.log2(np.maximum(boards, 1)).astype(np.uint8)


def tables(boards):
    return "".join(f"{Board(board)}\nYour move?\n" for board in boards)


FORMS = {
    "lists": lambda boards: boards,
    "an iterator": iter,
    "an array": np.array,
    "tables": tables,
    "lines": lambda boards: tables(boards).splitlines(),
    "JSON lines": lambda boards: "\n".join(json.dumps({"board": board}) for board in boards),
    "bytes": lambda boards: tables(boards).encode("utf-16"),
    "an open file": lambda boards: io.StringIO(tables(boards)),
    "repeated boards": lambda boards: [board for board in boards for _ in range(2)],
}


@pytest.mark.parametrize("form", FORMS)
def test_a_log_in_any_form_gives_its_game(game, form):
    found = replay(FORMS[form](game.boards))
    assert (found.boards, found.score, found.over) == (game.boards, game.score, True)
    assert len(found.path) == found.moves == len(game.boards) - 1


def test_observations_are_a_game(game):
    boards = observations(game.boards)
    assert replay(boards, exponents=True).boards == game.boards
    assert review(list(boards), exponents=True).moves == game.moves


def test_a_saved_game_opens_by_its_name_and_in_the_binary(game, gridworks, tmp_path):
    game.save(file := tmp_path / "game.jsonl")
    end = json.loads(gridworks("2048", "replay", file, "--json"))
    assert (end["grid"], end["score"]) == (game.grid, game.score)
    for source in (file, str(file), file.read_text(), pickle.loads(pickle.dumps(game))):
        assert replay(source).path == game.path


def test_a_torn_record_gives_a_warning_at_the_callers_line(lost):
    with pytest.warns(UserWarning, match="cut short") as warnings:
        assert replay(lost.read_bytes()[:-5]).moves == 142
    assert warnings[0].filename == __file__


def test_one_of_several_games_is_picked_by_its_number(game):
    other = evaluate("random", games=1, seed=4).game(0)
    with pytest.raises(ValueError, match=r"2 games.*number="):
        replay(game.boards + other.boards)
    assert replay(game.boards + other.boards, number=2).boards == other.boards


@pytest.mark.parametrize(
    ("game", "error", "message"),
    [
        ([[[4, 8], [0, 0]], [[4, 8], [2, 0]]], ValueError, "nothing moved"),
        ([], ValueError, "no "),
        ([[2, 2], [0, 0]], TypeError, "each row of the board"),
        ("missing.jsonl", FileNotFoundError, "missing.jsonl"),
        (None, TypeError, "expected a game"),
    ],
)
def test_what_is_no_game_is_refused(game, error, message):
    with pytest.raises(error, match=message):
        review(game)


def test_a_review_is_the_commands(gridworks, lost):
    expected = json.loads(gridworks("2048", "review", lost, "--json"))
    expected["timeline"] = [(point["move"], point["chance"]) for point in expected["timeline"]]
    assert dataclasses.asdict(review(lost)) == expected
    assert expected["mistakes"]


def texts(thing):
    picture = ElementTree.fromstring(thing._repr_svg_())
    return [element.text for element in picture.iter("{http://www.w3.org/2000/svg}text")]


def test_a_notebook_shows_each_tile_of_a_board():
    assert texts(Board([[2, 0], [2**40, 16]])) == ["2", str(2**40), "16"]
    assert texts(run_2048([[2, 2]], "L")) == ["4", "score: 4", "moves: 1"]
    assert Board(np.zeros((40, 40)))._repr_svg_() is None


def test_a_notebook_shows_a_reviews_summary_and_mistakes(lost):
    found = review(lost)
    shown = "\0".join(texts(found))
    assert found.summary in shown.replace("\0", " ")
    assert "move 143" in texts(found.mistakes[-1])
    assert all("\0".join(texts(mistake)) in shown for mistake in found.mistakes)
