"""The three kinds of move and their notation: `NE@b1`, `c3` and `pass`."""

from dataclasses import dataclass
from functools import cache

from swissgames.errors import NotationError, excerpt
from swissgames.labyrinth.rules.grid import BOX, Grid
from swissgames.labyrinth.rules.tiles import NAMES, TURNS, read_sides
from swissgames.words import _


@dataclass(frozen=True, slots=True)
class Push:
    """Push the spare in at an `arrow`, turned so that these `sides` are open. It is written `NE@b1`."""

    sides: str
    arrow: str

    def __str__(self) -> str:
        return f"{self.sides}@{self.arrow}"


@dataclass(frozen=True, slots=True)
class Walk:
    """Walk to a `square`, or stay on one's own. It is written `c3`."""

    square: str

    def __str__(self) -> str:
        return self.square


@dataclass(frozen=True, slots=True)
class Pass:
    """Skip the second turn that a train gave."""

    def __str__(self) -> str:
        return "pass"


Move = Push | Walk | Pass


@cache
def pushes(grid: Grid, spare: int) -> tuple[Push, ...]:
    """At every arrow, with a spare that has these sides."""
    return tuple(Push(NAMES[sides], arrow) for arrow in grid.lines for sides in TURNS[spare])


@cache
def walks(grid: Grid) -> tuple[Walk, ...]:
    """By square."""
    return tuple(map(Walk, grid.squares))


PUSHES, WALKS = {spare: pushes(BOX, spare) for spare in TURNS}, walks(BOX)  # on the box's board


def parse_move(text: str, grid: Grid = BOX) -> Move:
    compact = "".join(text.lower().split())
    if compact == "pass":
        return Pass()
    tile, at, square = compact.partition("@")
    if at and len(square) <= 3:  # anything longer is no mistyped square, but perhaps two moves
        return Push(NAMES[read_sides(tile)], grid.squares[grid.read_square(square)])
    if compact in grid.squares:
        return Walk(compact)
    raise NotationError(
        _("“{text}” is not a move. Write a push like NE@b1, a walk like c3, or pass.", text=excerpt(text))
    )
