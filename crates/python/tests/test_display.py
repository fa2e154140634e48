import io
import itertools
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

from pygridworks import Screen, read_letters, run_display

EXAMPLE = "rect 3x2\nrotate column x=1 by 1\nrotate row y=0 by 4\nrotate column x=1 by 1\n"
ROWS = [
    "#..#.####.#....",
    "#..#.#....#....",
    "####.###..#....",
    "#..#.#....#....",
    "#..#.#....#....",
    "#..#.####.####.",
]
TEXT = "\n".join(ROWS)
PIXELS = np.array([[cell == "#" for cell in row] for row in ROWS])
CELLS = {(x - 20, y + 7): cell for y, row in enumerate(ROWS) for x, cell in enumerate(row)}
POINTS = [point for point, cell in CELLS.items() if cell == "#"]


@pytest.mark.parametrize(
    "program",
    [
        EXAMPLE,
        "\ufeff" + EXAMPLE.replace("\n", "\r\n"),
        EXAMPLE.encode("utf-16"),
        EXAMPLE.splitlines(),
        io.StringIO(EXAMPLE),
    ],
    ids=["text", "windows", "bytes", "lines", "file"],
)
def test_a_program_draws_its_screen(program):
    screen = run_display(program, width=7, height=3)
    assert str(screen) == ".#..#.#\n#.#....\n.#....."
    assert (screen.lit, screen.letters, screen.width, screen.height) == (6, None, 7, 3)


def test_the_default_screen_is_the_puzzles(repository):
    screen = run_display((repository / "inputs/display/hello.txt").read_text())
    assert repr(screen) == "<Screen 50x6, lit=58, letters='HELLO'>"


def test_a_screen_is_an_array_of_booleans():
    screen = Screen(TEXT)
    np.testing.assert_array_equal(np.asarray(screen), PIXELS, strict=True)
    np.testing.assert_array_equal(np.array(screen, dtype=int), PIXELS.astype(int), strict=True)


def test_a_screen_is_a_value():
    screen = Screen(TEXT)
    assert len({screen, pickle.loads(pickle.dumps(screen)), Screen("#")}) == 2


def test_a_notebook_shows_each_lit_pixel():
    title, _, path = ElementTree.fromstring(Screen(TEXT)._repr_svg_())
    assert (title.text, path.get("d").count("M")) == ("HEL", len(POINTS))
    assert run_display("rect 1x1", width=1000, height=1000)._repr_svg_() is None


@pytest.mark.parametrize(
    ("program", "size", "error", "message"),
    [
        ("rect 1x1\nrotate row y=9 by 1", {}, ValueError, "line 2.*outside the 50x6 screen"),
        (["rect 1x1", "spin"], {}, ValueError, "line 2, column 1: expected `rect`"),
        ("", {}, ValueError, "no instructions"),
        (None, {}, TypeError, "a program as text, not NoneType"),
        ([1], {}, TypeError, "each line"),
        (EXAMPLE, {"width": -1}, ValueError, "width must be from 1 to 16384"),
        (EXAMPLE, {"height": 10**30}, ValueError, "height must be from 1 to 16384"),
        (EXAMPLE, {"height": 6.0}, TypeError, "an integer for height, not float"),
    ],
)
def test_a_bad_program_is_refused(program, size, error, message):
    with pytest.raises(error, match=message):
        run_display(program, **size)


PICTURES = {
    "text": TEXT,
    "text with a caption": f"Part 2:\n{TEXT}\n",
    "blocks": TEXT.replace("#", "█").replace(".", " "),
    "rows": ROWS,
    "rows without their trailing spaces": [row.replace(".", " ").rstrip() for row in ROWS],
    "open file": io.StringIO(TEXT),
    "lists of characters": [list(row) for row in ROWS],
    "lists of other characters": [["Q" if lit else " " for lit in row] for row in PIXELS],
    "lists of wide cells": [["██" if lit else "  " for lit in row] for row in PIXELS],
    "lists with line ends": [list(row + "\n") for row in ROWS],
    "array of characters": np.array([list(row) for row in ROWS]),
    "array of rows": np.array(ROWS),
    "lists of digits": PIXELS.astype(int).tolist(),
    "iterators": (map(int, row) for row in PIXELS),
    "booleans": PIXELS,
    "floats": PIXELS.astype(float),
    "grey levels": PIXELS.astype(np.uint8) * 255,
    "objects": np.where(PIXELS, 1, None),
    "column-major": np.asfortranarray(PIXELS),
    "upside down": PIXELS[::-1],
    "with a margin": np.pad(PIXELS, 3),
    "flat numbers": PIXELS.ravel(),
    "flat characters": list("".join(ROWS)),
    "screen": Screen(TEXT),
    "set of points": set(POINTS),
    "list of points": POINTS,
    "array of points": np.array(POINTS),
    "set of complex numbers": {complex(*point) for point in POINTS},
    "list of complex numbers": [complex(*point) for point in POINTS],
    "dict of characters": CELLS,
    "dict of numbers": {point: int(cell == "#") for point, cell in CELLS.items()},
    "keys of a dict": dict.fromkeys(POINTS).keys(),
}


@pytest.mark.parametrize("form", PICTURES)
def test_letters_are_read_in_every_form(form):
    assert read_letters(PICTURES[form]) == "HEL"


@pytest.mark.parametrize(
    ("picture", "fill", "empty"),
    [
        (TEXT.translate(str.maketrans("#.", ".#")), ".", "#"),
        (TEXT.replace("#", "[]").replace(".", "  "), "[]", "  "),
        (np.where(PIXELS, "on", "off").tolist(), "on", "off"),
        (np.where(PIXELS, 0, 1), 0, None),
        (np.where(PIXELS, 1, 2), None, 2),
        ([[1 if lit else " " for lit in row] for row in PIXELS], 1, " "),
        ([["X" if lit else 0 for lit in row] for row in PIXELS], None, 0),
        (dict.fromkeys(POINTS, "X"), "X", None),
    ],
)
def test_the_lit_and_the_dark_pixel_can_be_named(picture, fill, empty):
    assert read_letters(picture, fill_pixel=fill, empty_pixel=empty) == "HEL"


@pytest.mark.parametrize(("dark", "lit"), [(0, 1), (".", "#")])
def test_an_array_has_no_margin(dark, lit):
    worn = [[lit, *[dark] * 4, *np.where(row, lit, dark).tolist()] for row in PIXELS]
    with pytest.raises(ValueError, match=r"\?HEL"):
        read_letters(worn)


def test_an_unknown_glyph_is_an_error_that_tells_what_was_read():
    damaged = PIXELS.copy()
    damaged[1, 7] = True
    with pytest.raises(ValueError, match=r"H\?L"):
        read_letters(damaged)
    assert Screen("\n".join("".join(row) for row in np.where(damaged, "#", "."))).letters == "H?L"


@pytest.mark.parametrize(
    ("picture", "error", "message"),
    [
        ("", ValueError, "no picture"),
        ([], ValueError, "no picture"),
        ({(0, 0): "X"}, ValueError, "name the lit one with fill_pixel"),
        (set(), ValueError, "no point is lit"),
        (np.zeros((6, 9)), ValueError, "no pixel is lit"),
        (np.ones((6, 20_000)), ValueError, "limited to 16384"),
        (np.broadcast_to(0, 10**12), ValueError, "limited to 1048576"),
        (np.broadcast_to(0, (10**12, 2)), ValueError, "limited to 1048576"),
        (np.broadcast_to(0, (10**6, 10**6)), ValueError, "limited to 16384"),
        ([np.broadcast_to(0, 10**12)], ValueError, "limited to 16384"),
        (itertools.repeat(0), ValueError, "limited to 1048576"),
        ([itertools.repeat(0)], ValueError, "limited to 1048576"),
        (np.ones((6, 9, 3)), ValueError, r"shape \(6, 9, 3\)"),
        ([[1, 0, 1], [1]], ValueError, "differ in length"),
        ({(0, 0), (2**62, -(2**62))}, ValueError, "apart|limit"),
        ({(0.5, 1)}, ValueError, "whole numbers"),
        ({(float("nan"), 1)}, ValueError, "whole numbers"),
        ({(1, 2, 3)}, TypeError, r"an \(x, y\) pair"),
        ({"ab"}, TypeError, r"an \(x, y\) pair"),
        (None, TypeError, "not NoneType"),
        (np.array(1), TypeError, "not ndarray"),
    ],
)
def test_a_bad_picture_is_refused(picture, error, message):
    with pytest.raises(error, match=message):
        read_letters(picture)
