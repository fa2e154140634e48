"""The colours of a board, as on the web page."""

FRAME = "#d3daee"
DARK_INK = "#14183a"
_LIGHT_INK = "#ffffff"
# By exponent. The first is an empty cell, and the last serves for every larger tile too.
_FACES = (
    *("c0c9e4", "ffffff", "d3f6ef", "5fe0cd", "48bdf5", "3570ee", "6c4fe8", "ab3fdb", "dc2f86"),
    *("ff7a6b", "ffa544", "ffd83d", "0b5e4a", "123f8c", "4a1d8a", "7d123f", "73300a", "07070d"),
)
_EXPONENTS_IN_DARK_INK = {0, 1, 2, 3, 4, 9, 10, 11}


def tile_colours(exponent: int) -> tuple[str, str]:
    """Return the colours of a tile's face and of its number."""
    face = _FACES[min(exponent, len(_FACES) - 1)]
    return f"#{face}", DARK_INK if exponent in _EXPONENTS_IN_DARK_INK else _LIGHT_INK
