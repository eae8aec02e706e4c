"""From the search's answers to moves that can be played."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from swissgames.labyrinth.moves import Move, Push, walks
from swissgames.labyrinth.rules.grid import EAST, NORTH, SOUTH, WEST, Grid
from swissgames.labyrinth.rules.tiles import NAMES
from swissgames.labyrinth.solver.bitboards import Bitboards, Sets
from swissgames.labyrinth.solver.nodes import GOAL, LINE, MAZE, PAWN, QUARTERS, SPARE, Nodes, digit, has_any

_SIDES = np.array([NORTH, EAST, SOUTH, WEST])


def moves_of(kind: Nodes, found: Sets, depth: int, walk_first: bool) -> Iterator[tuple[Move, ...]]:
    """Take back the pushes in `found`, from the goal. Each walk gets as far along the way as it can."""
    bits, sets = kind.bits, kind.sets(found)
    pushes, walk_to = _pushes(bits.grid), walks(bits.grid)
    squares = bits.members((sets[PAWN] & sets[GOAL]).T).argmax(axis=1)
    backwards: list[list[Move]] = [[walk_to[square] for square in squares.tolist()]]
    for back, turn in enumerate(reversed(range(depth))):
        arrows = digit(found[LINE], back)
        has_walked = turn > 0 or walk_first
        if has_walked:
            could_stand = bits.carry(kind.stood(found, turn).T, arrows).T
            sets[PAWN] = _nearest(bits, sets[MAZE], bits.each_place[squares].T, could_stand)
        kind.push(found, bits.opposites[arrows])
        sides = _SIDES @ (sets[MAZE, 0] >= SPARE)
        backwards.append([pushes[number] for number in (16 * arrows + sides).tolist()])
        if has_walked:
            squares = bits.members(sets[PAWN].T).argmax(axis=1)
            backwards.append([walk_to[square] for square in squares.tolist()])
        if turn:
            kind.turn_spare(found, -digit(found[QUARTERS], back))
    return zip(*reversed(backwards), strict=True)


def _nearest(bits: Bitboards, maze: Sets, start: Sets, wanted: Sets) -> Sets:
    """The wanted squares that are the fewest steps away. If no path leads to one, signposts did."""
    joins, seen = bits.joins(maze), start
    while (is_far := ~has_any(seen & wanted)).any():
        further = bits.step(seen, *joins)
        if (is_stuck := is_far & ~has_any(further ^ seen)).any():
            further = np.where(is_stuck, bits.around(seen), further)
        seen = np.where(is_far, further, seen)
    return seen & wanted


@cache
def _pushes(grid: Grid) -> dict[int, Push]:
    return {
        16 * number + sides: Push(name, arrow)
        for number, arrow in enumerate(grid.lines)
        for sides, name in NAMES.items()
    }
