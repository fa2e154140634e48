"""Day 8 programs, and the letters in pictures."""

import re
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import Screen

Picture: TypeAlias = str | Screen | Iterable[Any] | ArrayLike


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
        return _read_text(picture, fill_pixel, empty_pixel)
    if isinstance(picture, Mapping):
        picture = {at for at, pixel in picture.items() if _is_lit(pixel, fill_pixel, empty_pixel)}
        if not picture:
            raise ValueError("no pixel of the dict is lit: name the lit one with fill_pixel")
    if isinstance(picture, Set):
        return _read_points(_array(list(picture)))

    rows = _rows(picture)
    if all(map(_is_text, rows)):
        is_flat = all(isinstance(row, str) and len(row) == 1 for row in rows)
        text = "".join(rows) if is_flat else _joined("".join(row) for row in rows)
        return _read_text(text, fill_pixel, empty_pixel)

    cells = _array(rows)
    # No letter is two pixels wide, so rows of two numbers are points.
    if np.iscomplexobj(cells) or cells.shape[1:] == (2,):
        return _read_points(cells)
    lit = np.asarray(_is_lit(cells, fill_pixel, empty_pixel), dtype=bool)
    if lit.ndim == 1:
        return _native.read_picture("".join(np.where(lit, "#", ".")))
    if lit.ndim != 2:
        raise ValueError(f"expected rows of pixels, not an array of shape {cells.shape}")
    return _native.read_pixels(lit)


def _joined(lines: Iterable[str]) -> str:
    return "\n".join(line.rstrip("\r\n") for line in lines)


def _rows(picture: object) -> list[Any] | NDArray[Any]:
    """Return the picture as an array or a list, with any iterators in it run."""
    if hasattr(picture, "__array__") and (array := np.asarray(picture)).ndim > 0:
        return array
    if isinstance(picture, bytes | np.ndarray) or not isinstance(picture, Iterable):
        raise TypeError(f"expected text, rows, an array or points, not {type(picture).__name__}")
    return [list(row) if isinstance(row, Iterator) else row for row in picture]


def _is_text(row: Any) -> bool:
    return isinstance(row, Iterable) and all(isinstance(cell, str) for cell in row)


def _array(rows: list[Any] | NDArray[Any]) -> NDArray[Any]:
    try:
        return np.asarray(rows)
    except ValueError as error:
        raise ValueError("the picture's rows, or its points, differ in length") from error


def _is_lit(pixels: Any, fill_pixel: object, empty_pixel: object) -> Any:
    """Return whether a pixel is lit, or which of an array of pixels are."""
    if fill_pixel is not None:
        return pixels == fill_pixel
    if empty_pixel is not None:
        return pixels != empty_pixel
    pixels = np.asarray(pixels)
    return pixels == "#" if np.issubdtype(pixels.dtype, np.str_) else pixels.astype(bool)


def _read_text(text: str, fill_pixel: object, empty_pixel: object) -> str:
    given = [(fill_pixel, "#"), (empty_pixel, ".")]
    if symbols := {str(pixel): symbol for pixel, symbol in given if pixel not in (None, "")}:
        text = re.sub("|".join(map(re.escape, symbols)), lambda found: symbols[found[0]], text)
    return _native.read_picture(text)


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
