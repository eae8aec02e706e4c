"""From the search's answer to moves that can be played."""

from collections.abc import Sequence

from swissgames.labyrinth.moves import Move, Push, walks
from swissgames.labyrinth.rules import maze
from swissgames.labyrinth.rules.grid import grid_for
from swissgames.labyrinth.rules.tiles import NAMES, Tile
from swissgames.labyrinth.solver.bitboards import turn_sides
from swissgames.labyrinth.solver.query import Query
from swissgames.labyrinth.solver.search import FoundPush


def moves_of(query: Query, steps: Sequence[FoundPush], walk_first: bool) -> tuple[Move, ...]:
    """Play the pushes, then work back from the goal. Each walk gets as far along the way as it can."""
    tiles, goals, signposts = query.tiles, list(query.goals), list(query.signposts)
    turns = []
    grid, stood = grid_for(tiles), query.squares
    for arrow, quarters, reach in steps:
        sides = turn_sides(tiles[grid.spare].sides, quarters)
        tiles = maze.slide(tiles, arrow, Tile(sides))
        goals, signposts = grid.slid(goals, arrow), grid.slid(signposts, arrow)
        turns.append((Push(NAMES[sides], arrow), tiles, grid.spare in signposts, stood))
        stood = reach
    square = next(goal for goal in goals if goal in stood)
    backwards: list[Move] = [walks(grid)[square]]
    for number, (push, tiles, shortcut, stood) in reversed(list(enumerate(turns))):
        backwards.append(push)
        if number or walk_first:
            origins = (
                grid.carry(end, grid.opposite[push.arrow]) for end in maze.paths(tiles, square, shortcut)
            )
            square = next(origin for origin in origins if origin in stood)
            backwards.append(walks(grid)[square])
    return tuple(reversed(backwards))
