"""A board of exponents as text or as an image, for `Env.render`."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._board import Board
from ._colours import FRAME, tile_colours

# In pixels. A cell includes a margin on each side, which has the frame's colour.
_CELL = 96
_MARGIN = 4
_MAX_LABEL_WIDTH = 76
_MAX_LABEL_SCALE = 5


def as_text(board: NDArray[np.uint8], score: int) -> str:
    """Return a table of the tiles, with the score below it."""
    return f"{Board(board, exponents=True)}\nscore: {score}\n"


def as_image(board: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Return the board as an RGB image."""
    return np.vstack([np.hstack([_cell(exponent) for exponent in row]) for row in board.tolist()])


@cache
def _cell(exponent: int) -> NDArray[np.uint8]:
    face, ink = tile_colours(exponent)
    image = np.full((_CELL, _CELL, 3), _rgb(FRAME), dtype=np.uint8)
    image[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN] = _rgb(face)
    if exponent > 0:
        label = _label(str(2**exponent))
        height, width = label.shape
        top, left = (_CELL - height) // 2, (_CELL - width) // 2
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
    return list(bytes.fromhex(colour.removeprefix("#")))
