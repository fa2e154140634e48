"""Advent of Code displays and letters, and a fast 2048 engine.

If Gymnasium is installed, importing this package registers the environment `pygridworks/2048-v0`.
"""

from importlib.util import find_spec

from ._board import Board
from ._display import read_letters, run_display
from ._evaluate import Evaluation, evaluate
from ._game2048 import Hint, Outcome, game2048, hint, run_2048
from ._native import VERSION, Batch, Screen, afterstates
from ._record import Record, replay
from ._review import Mistake, Review, review

__all__ = [
    "Batch",
    "Board",
    "Evaluation",
    "Hint",
    "Mistake",
    "Outcome",
    "Record",
    "Review",
    "Screen",
    "afterstates",
    "evaluate",
    "game2048",
    "hint",
    "read_letters",
    "replay",
    "review",
    "run_2048",
    "run_display",
]
__version__ = VERSION

if find_spec("gymnasium") is not None:
    import gymnasium

    gymnasium.register(
        "pygridworks/2048-v0",
        entry_point="pygridworks.envs:Game2048Env",
        vector_entry_point="pygridworks.envs:Game2048VectorEnv",
    )
