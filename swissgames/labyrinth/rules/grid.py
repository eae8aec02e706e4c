"""Squares, sides and arrows. Inside the engine a square is its index, row by row from a1."""

from collections.abc import Iterable, Sized
from functools import cache
from math import isqrt
from numbers import Integral
from string import ascii_lowercase

from swissgames.errors import InputError, NotationError, excerpt
from swissgames.read_only import ReadOnlyDict
from swissgames.words import _

SIZES = (5, 7, 9, 11, 13)
SIZE = 7  # the box's; the others are our own variant

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
FACING = {NORTH: SOUTH, EAST: WEST, SOUTH: NORTH, WEST: EAST}
SEATS = ("red", "yellow", "blue", "green")


class Grid:
    """The squares and arrows of a board of one size. Get it from `tabletop.grid` or `grid_of`."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.squares = tuple(f"{column}{row + 1}" for row in range(size) for column in ascii_lowercase[:size])
        self.spare = size * size  # The spare tile is kept in the place after the last square.
        self.places = (*self.squares, "spare")
        self.index = ReadOnlyDict((name, index) for index, name in enumerate(self.places))
        self.homes = ReadOnlyDict(zip(SEATS, (0, size - 1, self.spare - 1, self.spare - size), strict=True))
        self.neighbours = tuple(map(self._neighbours, range(self.spare)))  # (side, the square beyond it)
        columns = [tuple(range(column, self.spare, size)) for column in range(1, size, 2)]
        rows = [tuple(range(row * size, (row + 1) * size)) for row in range(1, size, 2)]
        # Each arrow's line of squares, from where the spare enters to where a tile comes out.
        self.lines = ReadOnlyDict(
            (self.squares[line[::way][0]], line[::way])
            for lines in (columns, rows)
            for way in (1, -1)
            for line in lines
        )
        self.opposite = ReadOnlyDict((arrow, self.squares[line[-1]]) for arrow, line in self.lines.items())
        self.fixed = frozenset(range(self.spare)).difference(
            *self.lines.values()
        )  # last: then it is read-only

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(self, "fixed"):
            self.__delattr__(name)
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"All games share a grid, so {name} cannot be changed.")

    def _neighbours(self, square: int) -> tuple[tuple[int, int], ...]:
        size = self.size
        row, column = divmod(square, size)
        around = (
            (NORTH, row - 1, column),
            (EAST, row, column + 1),
            (SOUTH, row + 1, column),
            (WEST, row, column - 1),
        )
        return tuple((side, r * size + c) for side, r, c in around if 0 <= r < size and 0 <= c < size)

    def distance(self, square: int, goals: Iterable[int]) -> int:
        """In rows plus columns, whatever the walls. A goal on the spare is further than any square."""
        size = self.size
        row, column = divmod(square, size)
        return min(
            2 * size if goal == self.spare else abs(goal // size - row) + abs(goal % size - column)
            for goal in goals
        )

    def carry(self, square: int, arrow: str) -> int:
        """Where a push leaves a pawn. One that is pushed out lands on the tile that came in."""
        line = self.lines[arrow]
        return line[(line.index(square) + 1) % len(line)] if square in line else square

    def slid(self, places: Iterable[int], arrow: str) -> list[int]:
        """Where a push leaves the tiles that are in these places."""
        ring = (self.spare, *self.lines[arrow], self.spare)
        return [ring[ring.index(place) + 1] if place in ring else place for place in places]

    def read_square(self, name: object) -> int:
        index = self.index.get(str(name).strip().lower(), self.spare)
        if index == self.spare:
            raise NotationError(
                _(
                    "“{name}” is not a square. Squares go from {first} to {last}.",
                    name=excerpt(name),
                    first=self.squares[0],
                    last=self.squares[-1],
                )
            )
        return index

    def read_place(self, name: object) -> int:
        """A square, or the spare."""
        return self.spare if str(name).strip().lower() == "spare" else self.read_square(name)

    def __reduce__(self) -> tuple[object, tuple[int]]:
        return grid_of, (self.size,)


def grid_of(size: object) -> Grid:
    """The one grid of this size. Raises `InputError` if there is no such board."""
    if not isinstance(size, Integral) or int(size) not in SIZES:
        found = excerpt(repr(size) if isinstance(size, str) else size)  # else "9" would read as a right size
        raise InputError(_("A board's size is 5, 7, 9, 11 or 13, not “{size}”.", size=found))
    return _grid(int(size) ** 2 + 1)


def grid_for(places: Sized) -> Grid:
    """The grid that has a place for each of these: its squares, then the spare."""
    return _grid(len(places))


@cache
def _grid(places: int) -> Grid:
    return Grid(isqrt(places))


# The box's board. Whatever is given a position asks its tabletop for the grid instead.
BOX = grid_of(SIZE)
SQUARES, SPARE, PLACES, INDEX = BOX.squares, BOX.spare, BOX.places, BOX.index
HOMES, NEIGHBOURS, LINES, OPPOSITE, FIXED = BOX.homes, BOX.neighbours, BOX.lines, BOX.opposite, BOX.fixed
distance, read_square, read_place = BOX.distance, BOX.read_square, BOX.read_place
