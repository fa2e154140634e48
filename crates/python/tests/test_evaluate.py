import io
import json
import pickle

import numpy as np
import pytest

from pygridworks import Batch, evaluate


def first_legal(boards, masks):
    return masks.argmax(axis=1)


@pytest.mark.parametrize("uses_masks", [True, False])
def test_random_play_scores_1095(uses_masks):
    random = np.random.default_rng(0)

    def policy(boards, masks):
        return (random.random(masks.shape) + uses_masks * masks).argmax(axis=1)

    result = evaluate(policy, games=5000, seed=1)
    assert abs(result.mean_score - 1095) < 3 * result.standard_error < 25
    assert (result.illegal_moves == 0, result.cut_short) == (uses_masks, 0)


@pytest.mark.parametrize(("games", "size"), [(2, (4, 4)), (2500, (4, 4)), (50, (3, 2))])
def test_the_figures_are_those_of_the_seeds_games(games, size):
    batch = Batch(games, seed=9, size=size)
    while not batch.over().all():
        batch.step(first_legal(batch.boards(), batch.action_mask()))
    scores, tiles = batch.scores(), batch.max_tiles()

    result = evaluate(first_legal, games=games, seed=9, size=size)
    np.testing.assert_array_equal(result.scores, scores)
    assert (result.games, result.mean_score) == (games, pytest.approx(scores.mean()))
    assert result.standard_error == pytest.approx(scores.std(ddof=1) / games**0.5)
    for tile in (2 << power for power in range(16)):
        assert result.reached[tile] == pytest.approx((tiles >= tile).mean())
    assert max(result.reached) == tiles.max()
    last = result.game(-1)
    assert (last.score, np.max(last.grid), last.over) == (scores[-1], tiles[-1], True)
    assert pickle.loads(pickle.dumps(result)).worst_game().score == scores.min()


def test_a_policy_sees_only_games_that_are_under_way():
    sizes = []

    def policy(boards, masks):
        assert (boards.dtype, masks.dtype, boards.shape[1:]) == (np.uint8, bool, (2, 3))
        assert masks.any(axis=1).all()
        sizes.append(len(boards))
        return first_legal(boards, masks).tolist()

    result = evaluate(policy, games=20, size=(3, 2))
    assert sum(sizes) == sum(result.game(number).moves for number in range(20))


def test_a_policy_that_is_stuck_is_counted_and_cut_short():
    result = evaluate(lambda boards, masks: np.zeros(len(boards), dtype=int), games=30)
    assert (result.illegal_moves, result.cut_short) == (3000, 30)
    assert str(result).endswith("illegal moves: 3,000\ncut short: 30")


@pytest.mark.parametrize("policy", [first_legal, "random", "snake"])
def test_max_moves_cuts_games_short(policy):
    result = evaluate(policy, games=3, max_moves=7)
    assert (result.cut_short, result.worst_game().moves) == (3, 7)


@pytest.mark.parametrize(("player", "depth"), [("random", None), ("expectimax", 1)])
def test_a_named_player_scores_as_in_the_command(gridworks, player, depth):
    options = ["--player", player, "--games", 20, "--seed", 5, "--json"]
    expected = json.loads(gridworks("2048", "auto", *options, *["--depth", depth] * bool(depth)))
    result = evaluate(player, games=20, seed=5, depth=depth)
    assert result.mean_score == pytest.approx(expected["mean_score"], abs=0.1)
    assert result.game(13).score == result.scores[13]


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_is_shown_on_a_terminal_and_then_erased(monkeypatch, is_terminal):
    stderr = io.StringIO()
    stderr.isatty = lambda: is_terminal
    monkeypatch.setattr("sys.stderr", stderr)
    evaluate(first_legal, games=10)
    shown = stderr.getvalue()
    assert (shown.startswith("\revaluating: 0 of 10 games"), bool(shown)) == (is_terminal,) * 2
    assert shown.endswith("  \r") == is_terminal


@pytest.mark.parametrize(
    ("policy", "options", "error", "message"),
    [
        (lambda boards, masks: [0], {}, ValueError, "gave 1 actions for 1000 boards"),
        (lambda boards, masks: masks.sum(axis=1) + 9, {}, ValueError, "is not an action"),
        (lambda boards, masks: None, {}, TypeError, "actions must be integers"),
        (lambda boards, masks: 1 / 0, {}, ZeroDivisionError, "division"),
        (None, {}, TypeError, "a function or a player's name"),
        ("me", {}, ValueError, "the players are"),
        (first_legal, {"games": 0}, ValueError, "games must be from 1"),
        (first_legal, {"games": "9"}, TypeError, "an integer for games"),
        (first_legal, {"size": (9, 9)}, ValueError, "9x9"),
        (first_legal, {"depth": 2}, ValueError, "only for a named player"),
    ],
)
def test_a_bad_evaluation_is_refused(policy, options, error, message):
    with pytest.raises(error, match=message):
        evaluate(policy, **options)
