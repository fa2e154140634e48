"""One 2048 board, and the choices that say how to read it."""

from collections.abc import Iterable
from typing import Any, Literal, SupportsFloat, TypeAlias

from numpy.typing import NDArray

from . import _native, _svg

Grid: TypeAlias = str | Iterable[Iterable[SupportsFloat | None]] | NDArray[Any]
Size: TypeAlias = tuple[int, int]
Hex: TypeAlias = Literal["top-left", "bottom-right"]


class Board(list[list[int]]):
    """A list of rows of tiles, with 0 for an empty cell. A notebook shows it as a picture.

    `grid` is rows or an array, with 0 or `None` for an empty cell, or a board as text. Where it
    could be read in two ways, a `ValueError` names the argument that settles it:

    - `size`: the width and the height.
    - `exponents`: whether 1 stands for the tile 2, as in an observation.
    - `hex`: the cell that the first digit of a board in hex stands for.

    >>> print(Board([[1, 0], [3, 11]], exponents=True))
       2    .
       8 2048
    """

    def __init__(
        self,
        grid: Grid,
        *,
        size: Size | None = None,
        exponents: bool | None = None,
        hex: Hex | None = None,
    ) -> None:
        super().__init__(_native.read_board(grid, (size, exponents, hex)))

    def __str__(self) -> str:
        return _native.board_table(self)

    def _repr_svg_(self) -> str | None:
        return _svg.card_picture(_svg.Card(self))
