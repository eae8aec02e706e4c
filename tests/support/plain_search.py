"""The obvious search, on the engine's own rules: every push, turned every way. The solver is held to it."""

from swissgames.labyrinth.rules import maze
from swissgames.labyrinth.rules.grid import grid_for
from swissgames.labyrinth.rules.tiles import SIGNPOSTS, TURNS, Tile

WANTED = "wanted"


def marked_tiles(position, target):
    """The tiles with every back in sight, and a mark on the target alone."""
    backs = {position.tabletop.grid.index[place]: back for place, back in position.backs.items()}
    return tuple(
        Tile(tile.sides, WANTED if place == position.tabletop.grid.index[target] else None, backs.get(place))
        for place, tile in enumerate(position.tabletop.tiles)
    )


def winning_arrows(tiles, squares, blocked, turns):
    """The arrows of each series of so many pushes after which the pawn can be on the marked tile."""
    if turns == 0:
        if any(tiles[square].souvenir == WANTED for square in squares):
            yield ()
        return
    grid = grid_for(tiles)
    for arrow in grid.lines:
        for sides in TURNS[tiles[grid.spare].sides] if arrow != blocked else ():
            after = maze.slide(tiles, arrow, tiles[grid.spare]._replace(sides=sides))
            shortcut = after[grid.spare].back == SIGNPOSTS
            reach = set()
            for square in (grid.carry(square, arrow) for square in squares):
                if shortcut or square not in reach:
                    reach.update(maze.paths(after, square, shortcut))
            for rest in winning_arrows(after, reach, grid.opposite[arrow], turns - 1):
                yield (arrow, *rest)


def fewest_turns(position, target, max_turns=6):
    tabletop, tiles = position.tabletop, marked_tiles(position, target)
    pushed = position.step == "walk"
    squares = tabletop.paths() if pushed else [tabletop.player.square]
    for turns in range(1, max_turns + 1):
        if next(winning_arrows(tiles, squares, tabletop.blocked, turns - pushed), None) is not None:
            return turns
    return None
