"""The two things one does in a maze: slide a line, and follow a path."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import TypeVar

from swissgames.labyrinth.rules.grid import BOX, FACING, grid_for
from swissgames.labyrinth.rules.tiles import Tile

Item = TypeVar("Item")


def slide(places: Sequence[Item], arrow: str, entering: Item) -> tuple[Item, ...]:
    """Push `entering` in at the arrow; what comes out takes the spare's place."""
    after = list(places)
    for place in (*grid_for(places).lines[arrow], -1):
        after[place], entering = entering, places[place]
    return tuple(after)


def carry(square: int, arrow: str) -> int:
    """`Grid.carry` on the box's board."""
    return BOX.carry(square, arrow)


def joined(tiles: Sequence[Tile], square: int) -> Iterator[int]:
    """The neighbours that a path leads to."""
    sides, around = tiles[square].sides, grid_for(tiles).neighbours[square]
    return (beyond for side, beyond in around if sides & side and tiles[beyond].sides & FACING[side])


def paths(tiles: Sequence[Tile], start: int, shortcut: bool = False) -> dict[int, tuple[int, ...]]:
    """A short path to each square that can be reached, nearest first.

    With `shortcut`, a path may cross once to a neighbour whatever the walls; it does so only if it must.
    """
    found: dict[int, tuple[int, ...]] = {start: (start,)}
    _spread(tiles, found, start)
    if shortcut:
        for square, path in list(found.items()):
            for _side, beyond in grid_for(tiles).neighbours[square]:
                if beyond not in found:
                    found[beyond] = (*path, beyond)
                    _spread(tiles, found, beyond)
    return found


def _spread(tiles: Sequence[Tile], found: dict[int, tuple[int, ...]], start: int) -> None:
    frontier, neighbours = deque([start]), grid_for(tiles).neighbours
    while frontier:
        square = frontier.popleft()
        sides = tiles[square].sides
        for side, beyond in neighbours[square]:
            if sides & side and beyond not in found and tiles[beyond].sides & FACING[side]:
                found[beyond] = (*found[square], beyond)
                frontier.append(beyond)
