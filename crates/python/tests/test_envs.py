import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers import TimeLimit
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from pygridworks import Batch
from pygridworks.envs import Game2048Env

ID = "pygridworks/2048-v0"


def random_actions(steps, size):
    return np.random.default_rng(0).integers(4, size=(steps, size))


@pytest.mark.parametrize("size", [(4, 4), (3, 2), (8, 8)])
def test_gymnasiums_checker_passes(size):
    env = gymnasium.make(ID, size=size)
    check_env(env.unwrapped)
    assert env.reset()[0].shape == size[::-1]
    assert gymnasium.make_vec(ID, num_envs=2, size=size).reset()[0].shape == (2, *size[::-1])


def test_the_masks_are_found_through_wrappers_as_sb3_contrib_looks_for_them():
    env = gymnasium.make(ID, size=(2, 2), max_episode_steps=10)
    env.reset(options={"board": [[1, 2], [0, 0]]})
    expected = np.array([False, False, False, True])
    np.testing.assert_array_equal(env.get_wrapper_attr("action_masks")(), expected, strict=True)
    envs = gymnasium.make_vec(ID, num_envs=3)
    np.testing.assert_array_equal(envs.reset()[1]["action_mask"] == 1, envs.action_masks())


@pytest.mark.parametrize(("options", "limit"), [({}, 100), ({"max_illegal_moves": 3}, 3)])
def test_illegal_moves_in_a_row_truncate_an_episode(options, limit):
    # In one column, left is never legal.
    env = gymnasium.make(ID, size=(1, 7), **options)
    board = [[7], [7], [0], [0], [0], [0], [0]]
    for _ in range(2):
        env.reset(seed=1, options={"board": board})
        assert not any(env.step(0)[3] for _ in range(limit - 1))
        assert env.step(1)[1:4] == (256, False, False)
        *earlier, (_, _, terminated, truncated, info) = (env.step(0) for _ in range(limit))
        assert not any(step[3] for step in earlier)
        assert (terminated, truncated, info["score"], info["max_tile"]) == (False, True, 256, 256)


def test_truncation_can_be_turned_off():
    env = gymnasium.make(ID, max_illegal_moves=None)
    env.reset(seed=1)
    assert not any(env.step(0)[3] for _ in range(500))


def test_a_vector_env_starts_the_chosen_slots_from_boards():
    envs = gymnasium.make_vec(ID, num_envs=2, size=(2, 2))
    boards = [[[1, 1], [0, 0]], [[2, 2], [0, 0]]]
    assert envs.reset(seed=1, options={"board": boards})[0].tolist() == boards
    moved, rewards, *_ = envs.step([0, 0])
    assert rewards.tolist() == [4, 8]
    found, _ = envs.reset(options={"board": boards[1], "reset_mask": np.array([True, False])})
    np.testing.assert_array_equal(found, [boards[1], moved[1]])
    assert envs.batch.scores().tolist() == [0, 8]


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mask": np.array([False])}, "no option 'mask'"),
        ({"board": np.ones((3, 3))}, "must have the shape"),
        ({"board": np.full((4, 4), 32)}, "exponents up to 17"),
        ({"board": np.full((4, 4), -1)}, "not an exponent"),
    ],
)
def test_a_bad_option_to_reset_changes_nothing(make, options, message):
    env = make(ID)
    env.reset(seed=1)
    with pytest.raises(ValueError, match=message):
        env.reset(options=options)
    np.testing.assert_array_equal(env.unwrapped.batch.boards(), Batch(1, seed=1).boards())


def test_resets_go_through_the_games_of_the_seed():
    env = gymnasium.make(ID)
    boards = [env.reset(seed=9)[0], env.reset()[0], env.reset()[0], env.reset(seed=9)[0]]
    np.testing.assert_array_equal(boards, Batch(3, seed=9).boards()[[0, 1, 2, 0]])


def test_slot_k_starts_with_game_k():
    envs = gymnasium.make_vec(ID, num_envs=5)
    boards = np.concatenate([envs.reset(seed=9)[0], envs.reset()[0]])
    np.testing.assert_array_equal(boards, Batch(10, seed=9).boards(), strict=True)


def test_an_unseeded_run_can_be_repeated_from_its_np_random_seed():
    first, second = gymnasium.make_vec(ID, num_envs=20), gymnasium.make_vec(ID, num_envs=20)
    boards, _ = first.reset()
    assert not np.array_equal(second.reset()[0], boards)
    np.testing.assert_array_equal(second.reset(seed=first.np_random_seed)[0], boards)


def test_an_assigned_generator_seeds_the_games():
    envs, boards = gymnasium.make_vec(ID, num_envs=20), []
    for seed in (1, 2, 1):
        envs.np_random = np.random.default_rng(seed)
        boards.append(envs.reset()[0].tolist())
    assert boards[0] == boards[2] != boards[1]


def test_only_a_legal_move_changes_the_board_and_the_game_ends_without_one():
    env = gymnasium.make(ID)
    (board, info), terminated, illegal_moves, score = env.reset(seed=3), False, 0, 0
    env.action_space.seed(3)
    while not terminated:
        action = env.action_space.sample()
        before, is_legal = board, info["action_mask"][action]
        afterstates, rewards = env.unwrapped.afterstates()
        board, reward, terminated, truncated, info = env.step(action)
        assert np.count_nonzero(board != afterstates[action]) == is_legal
        assert np.array_equal(board, before) != is_legal
        assert (reward, truncated) == (rewards[action], False)
        assert terminated == (not info["action_mask"].any())
        illegal_moves += not is_legal
        score += reward
    assert illegal_moves > 0
    assert (info["score"], info["max_tile"]) == (score, 2 ** int(board.max()))


class NextGame(Game2048Env):
    """Takes its game numbers from a shared count, as the slots of the native environment do."""

    def __init__(self, numbers, **options):
        super().__init__(**options)
        self.numbers = numbers

    def reset(self, *, seed=None, options=None):
        first = super().reset(seed=1)
        return [first, *(Game2048Env.reset(self) for _ in range(next(self.numbers)))][-1]


class EndingsOnly(gymnasium.Wrapper):
    """Tells the score only when an episode ends, as the native environment does."""

    def step(self, action):
        *step, info = self.env.step(action)
        return *step, info if step[2] or step[3] else {"action_mask": info["action_mask"]}


@pytest.mark.parametrize(("limit", "illegal"), [(None, None), (120, None), (None, 4)])
@pytest.mark.parametrize("mode", AutoresetMode)
def test_each_autoreset_mode_gives_what_gymnasiums_own_vector_env_does(mode, limit, illegal):
    numbers = iter(range(1000))
    makers = [
        lambda: EndingsOnly(TimeLimit(NextGame(numbers, max_illegal_moves=illegal), limit or 10**6))
    ] * 5
    theirs = SyncVectorEnv(makers, autoreset_mode=mode)
    ours = gymnasium.make_vec(
        ID, num_envs=5, autoreset_mode=mode, max_episode_steps=limit, max_illegal_moves=illegal
    )
    assert ours.metadata["autoreset_mode"] is mode
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    assert data_equivalence(ours.reset(seed=1), theirs.reset(), exact=True)

    terminations = truncations = 0
    for actions in random_actions(500, 5):
        step = ours.step(actions)
        assert data_equivalence(step, theirs.step(actions), exact=True)
        _, _, terminated, truncated, _ = step
        terminations, truncations = terminations + terminated.sum(), truncations + truncated.sum()
        if mode is AutoresetMode.DISABLED and (ended := terminated | truncated).any():
            boards = [envs.reset(options={"reset_mask": ended})[0] for envs in (ours, theirs)]
            np.testing.assert_array_equal(*boards)
    assert terminations > 0
    assert (truncations > 0) == bool(limit or illegal)


@pytest.mark.parametrize("mode", AutoresetMode)
def test_recorded_statistics_are_those_of_the_games_played_alone(mode):
    envs = RecordEpisodeStatistics(gymnasium.make_vec(ID, num_envs=8, autoreset_mode=mode))
    envs.reset(seed=2)
    games, recorded = {}, {}
    for actions in random_actions(500, 8):
        numbers = envs.unwrapped.batch.game_numbers()
        for number, action in zip(numbers, actions, strict=True):
            if number not in recorded:
                games.setdefault(number, []).append(action)
        _, _, terminated, _, info = envs.step(actions)
        for slot in np.flatnonzero(terminated):
            recorded[numbers[slot]] = (info["episode"]["r"][slot], info["episode"]["l"][slot])
        if mode is AutoresetMode.DISABLED and terminated.any():
            envs.reset(options={"reset_mask": terminated})

    assert len(recorded) > 16
    for number, statistics in recorded.items():
        alone = Batch(number + 1, seed=2)
        for action in games[number]:
            alone.step(np.full(len(alone), action))
        assert alone.over()[number]
        assert statistics == (alone.scores()[number], len(games[number]))


@pytest.mark.parametrize("mode", AutoresetMode)
def test_what_was_returned_is_never_changed_nor_used_again(mode):
    kept, spoiled = (gymnasium.make_vec(ID, num_envs=8, autoreset_mode=mode) for _ in range(2))
    results, copies = [kept.reset(seed=1)], [spoiled.reset(seed=1)]
    for actions in random_actions(200, 8):
        results.append(kept.step(actions))
        *arrays, info = step = spoiled.step(actions)
        copies.append(copy.deepcopy(step))
        for array in [*arrays, info["action_mask"], info["_action_mask"]]:
            array[...] = np.logical_not(array)
    assert data_equivalence(results, copies, exact=True)


def test_a_pickled_environment_plays_on():
    envs = gymnasium.make_vec(ID, num_envs=8)
    envs.reset(seed=1)
    for actions in random_actions(150, 8):
        envs.step(actions)
    twin = pickle.loads(pickle.dumps(envs))
    for actions in random_actions(150, 8):
        assert data_equivalence(twin.step(actions), envs.step(actions), exact=True)
    assert data_equivalence(twin.reset(), envs.reset(), exact=True)


def test_text_is_returned_or_printed(capsys):
    table = ". . 2 .\n. . . .\n. . . .\n. . 2 .\nscore: 0\n"
    for mode, returned, printed in [("ansi", table, ""), ("human", None, 2 * (table + "\n"))]:
        env = gymnasium.make(ID, render_mode=mode)
        env.reset(seed=1)
        assert (env.render(), capsys.readouterr().out) == (returned, printed)


def test_an_image_draws_equal_tiles_alike_and_others_differently():
    envs = gymnasium.make_vec(ID, num_envs=3, render_mode="rgb_array")
    envs.reset(seed=1)
    for actions in random_actions(80, 3):
        boards, *_ = envs.step(actions)
    cells = np.array(envs.render()).reshape(3, 4, 96, 4, 96, 3)
    drawn = {(boards[k, y, x], cells[k, y, :, x].tobytes()) for k, y, x in np.ndindex(3, 4, 4)}
    assert len(drawn) == len({image for _, image in drawn}) == len(np.unique(boards))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda env: env.step(4), ValueError, "4 is not an action"),
        (lambda env: env.step(-1), ValueError, "-1 is not an action"),
        (lambda env: env.step(2**70), ValueError, "is not an action"),
        (lambda env: env.step("L"), TypeError, "an integer for action, not str"),
        (lambda env: env.reset(seed=-1), ValueError, "seed must be 0 or more"),
        (lambda env: env.reset(seed=[1]), TypeError, "an integer for seed, not list"),
    ],
)
def test_a_bad_call_is_refused(call, error, message):
    env = Game2048Env()
    env.reset()
    with pytest.raises(error, match=message):
        call(env)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"num_envs": 0}, "the number of games"),
        ({"max_episode_steps": 0}, "max_episode_steps must be from 1"),
        ({"max_illegal_moves": 0}, "max_illegal_moves must be from 1"),
        ({"size": (9, 9)}, "the width must be from 1 to 8"),
        ({"render_mode": "human"}, "render_mode must be"),
        ({"autoreset_mode": "never"}, "AutoresetMode"),
    ],
)
def test_a_bad_option_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        gymnasium.make_vec(ID, **options)


def test_a_step_needs_a_reset_and_a_partial_reset_takes_no_seed():
    envs = gymnasium.make_vec(ID, num_envs=2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    with pytest.raises(ValueError, match="share one seed"):
        envs.reset(seed=1, options={"reset_mask": np.array([True, False])})
