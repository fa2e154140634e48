"""Day 8 programs, and the letters in pictures."""

import re
from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import islice
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import Screen

Picture: TypeAlias = str | Screen | Iterable[Any] | ArrayLike

# The most lines, points or pixels in a run. The widest picture has a sixth as many pixels.
_MAX_ITEMS = 2**20


def run_display(
    program: str | bytes | Iterable[str], *, width: int = 50, height: int = 6
) -> Screen:
    """Run a program of Advent of Code 2016, day 8, and return the screen.

    `program` is text, the bytes of a file, or lines, such as those of an open file.

    >>> screen = run_display("rect 3x2\\nrotate row y=0 by 2", width=7, height=2)
    >>> screen.lit
    6
    >>> print(screen)
    ..###..
    ###....
    """
    if isinstance(program, Iterable) and not isinstance(program, str | bytes):
        lines = list(program)
        if not all(isinstance(line, str) for line in lines):
            raise TypeError("expected each line of the program to be a str")
        program = _joined(lines)
    return _native.run_program(program, width, height)


def read_letters(picture: Picture, *, fill_pixel: object = None, empty_pixel: object = None) -> str:
    """Return the letters in a picture from Advent of Code, in its 6-pixel or its 10-pixel font.

    `picture` is text, a list of rows, an array or a `Screen`; or else points, as `(x, y)` pairs or
    complex numbers, or a dict from points to pixels.

    Among numbers, any but 0 is lit. Among characters, the lit one is found by itself, except in a
    dict, where it is `#`. To say which pixel is lit or dark, give `fill_pixel` or `empty_pixel`.

    Raises `ValueError` unless every glyph is a letter.

    >>> read_letters(["#..#", "#..#", "####", "#..#", "#..#", "#..#"])
    'H'
    """
    if isinstance(picture, str):
        return _native.read_picture(_with_usual_pixels(picture, fill_pixel, empty_pixel))
    if isinstance(picture, Mapping):
        picture = {at for at in _items(picture) if _is_lit(picture[at], fill_pixel, empty_pixel)}
        if not picture:
            raise ValueError("no pixel of the dict is lit: name the lit one with fill_pixel")
    if isinstance(picture, Set):
        return _read_points(_array(_items(picture)))

    rows = _rows(picture)
    if all(isinstance(row, str) for row in rows):
        text = "".join(rows) if all(len(row) == 1 for row in rows) else _joined(rows)
        return _native.read_picture(_with_usual_pixels(text, fill_pixel, empty_pixel))
    if all(map(_is_text, rows)):
        # The reader takes a list of strings as it stands. In plain lines it would look for margins.
        lines = (_with_usual_pixels("".join(row), fill_pixel, empty_pixel) for row in rows)
        return _native.read_picture("['" + "',\n'".join(it.rstrip("\r\n") for it in lines) + "']")

    cells = _array(rows)
    # No letter is two pixels wide, so rows of two numbers are points.
    if np.iscomplexobj(cells) or cells.shape[1:] == (2,):
        return _read_points(cells)
    if np.issubdtype(cells.dtype, np.str_):
        # The rows mix characters with numbers, which numpy has turned into characters too.
        cells = np.array(rows, dtype=object)
    lit = np.asarray(_is_lit(cells, fill_pixel, empty_pixel), dtype=bool)
    if lit.ndim == 1:
        return _native.read_picture("".join(np.where(lit, "#", ".").tolist()))
    return _native.read_pixels(lit)


def _joined(lines: Iterable[str]) -> str:
    return "\n".join(line.rstrip("\r\n") for line in lines)


def _items(items: Iterable[Any]) -> list[Any]:
    """Return the items as a list, unless there are too many. They may be endless."""
    listed = list(islice(items, _MAX_ITEMS + 1))
    _check_shape((len(listed),))
    return listed


def _rows(picture: object) -> list[Any] | NDArray[Any]:
    """Return the picture as an array or a list, with any iterators in it run."""
    if hasattr(picture, "__array__") and (array := np.asarray(picture)).ndim > 0:
        _check_shape(array.shape)
        return array
    if isinstance(picture, bytes | np.ndarray) or not isinstance(picture, Iterable):
        raise TypeError(f"expected text, rows, an array or points, not {type(picture).__name__}")
    rows = _items(picture)
    for y, row in enumerate(rows):
        if isinstance(row, Iterator):
            rows[y] = row = _items(row)
        if isinstance(row, list | tuple | range | np.ndarray):
            _check_shape((len(rows), *(row.shape if isinstance(row, np.ndarray) else [len(row)])))
    return rows


def _check_shape(shape: tuple[int, ...]) -> None:
    """Refuse what cannot be a picture, before any time or memory is spent on its pixels."""
    if len(shape) > 2:
        raise ValueError(f"expected rows of pixels, not an array of shape {shape}")
    if shape[1:] in [(), (2,)]:
        if shape[0] > _MAX_ITEMS:
            raise ValueError(
                f"a picture is limited to {_MAX_ITEMS} lines, points or pixels in a run"
            )
    elif max(shape) > _native.MAX_SCREEN_SIDE:
        raise ValueError(f"a picture is limited to {_native.MAX_SCREEN_SIDE} pixels a side")


def _is_text(row: Any) -> bool:
    return isinstance(row, Iterable) and all(isinstance(cell, str) for cell in row)


def _array(rows: list[Any] | NDArray[Any]) -> NDArray[Any]:
    try:
        array = np.asarray(rows)
    except ValueError as error:
        raise ValueError("the picture's rows, or its points, differ in length") from error
    _check_shape(array.shape)
    return array


def _is_lit(pixels: Any, fill_pixel: object, empty_pixel: object) -> Any:
    """Return whether a pixel is lit, or which of an array of pixels are."""
    if fill_pixel is not None:
        return pixels == fill_pixel
    if empty_pixel is not None:
        return pixels != empty_pixel
    if not isinstance(pixels, np.ndarray):
        return pixels == "#" if isinstance(pixels, str) else bool(pixels)
    if pixels.dtype == object:
        return np.vectorize(lambda pixel: _is_lit(pixel, None, None), otypes=[bool])(pixels)
    return pixels.astype(bool)


def _with_usual_pixels(text: str, fill_pixel: object, empty_pixel: object) -> str:
    given = [(fill_pixel, "#"), (empty_pixel, ".")]
    if symbols := {str(pixel): symbol for pixel, symbol in given if pixel not in (None, "")}:
        text = re.sub("|".join(map(re.escape, symbols)), lambda found: symbols[found[0]], text)
    return text


def _read_points(points: NDArray[Any]) -> str:
    if points.size == 0:
        raise ValueError("there are no letters: no point is lit")
    if np.iscomplexobj(points):
        points = np.stack([points.real, points.imag], axis=-1)
    if points.shape[1:] != (2,) or not np.issubdtype(points.dtype, np.number):
        raise TypeError("expected each point to be an (x, y) pair or a complex number")
    with np.errstate(invalid="ignore"):
        whole = points.astype(np.int64)
    if not np.array_equal(whole, points):
        raise ValueError("a point's coordinates must be whole numbers that fit in 64 bits")
    return _native.read_points(whole)
