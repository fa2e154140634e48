"""A 4x4 board of exponents as text or as an image."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from . import _native

# In pixels. A cell includes a margin on each side, which has the frame's colour.
_CELL = 96
_MARGIN = 4
_MAX_LABEL_WIDTH = 76
_MAX_LABEL_SCALE = 5

_FRAME = "d3daee"
_DARK_INK = "14183a"
_LIGHT_INK = "ffffff"
# By exponent, as on the web page. The first is an empty cell.
_FACES = (
    *("c0c9e4", "ffffff", "d3f6ef", "5fe0cd", "48bdf5", "3570ee", "6c4fe8", "ab3fdb", "dc2f86"),
    *("ff7a6b", "ffa544", "ffd83d", "0b5e4a", "123f8c", "4a1d8a", "7d123f", "73300a", "07070d"),
)
_EXPONENTS_IN_DARK_INK = {1, 2, 3, 4, 9, 10, 11}


def as_text(board: NDArray[np.uint8], score: int) -> str:
    """Return a table of the tiles, with the score below it."""
    return f"{_native.board_table(board)}\nscore: {score}\n"


def as_image(board: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Return the board as an RGB image."""
    return np.vstack([np.hstack([_cell(exponent) for exponent in row]) for row in board.tolist()])


@cache
def _cell(exponent: int) -> NDArray[np.uint8]:
    image = np.full((_CELL, _CELL, 3), _rgb(_FRAME), dtype=np.uint8)
    image[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN] = _rgb(_FACES[exponent])
    if exponent > 0:
        label = _label(str(2**exponent))
        height, width = label.shape
        top, left = (_CELL - height) // 2, (_CELL - width) // 2
        ink = _DARK_INK if exponent in _EXPONENTS_IN_DARK_INK else _LIGHT_INK
        image[top : top + height, left : left + width][label] = _rgb(ink)
    return image


def _label(digits: str) -> NDArray[np.bool_]:
    """Return the digits in the display's font, as large as a tile has room for."""
    pixels = np.asarray(_native.typeset(digits))
    lit_columns = np.flatnonzero(pixels.any(axis=0))
    pixels = pixels[:, lit_columns[0] : lit_columns[-1] + 1]
    scale = min(_MAX_LABEL_SCALE, _MAX_LABEL_WIDTH // pixels.shape[1])
    return pixels.repeat(scale, axis=0).repeat(scale, axis=1)


def _rgb(colour: str) -> list[int]:
    return list(bytes.fromhex(colour))
