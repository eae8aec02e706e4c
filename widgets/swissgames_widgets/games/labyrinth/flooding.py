"""Mazes that are worth flooding, for the wall and for paper."""

from functools import lru_cache
from itertools import count
from typing import NamedTuple

from swissgames import labyrinth
from swissgames.chance import below, derive, shuffled
from swissgames.labyrinth import Position
from swissgames.labyrinth.rules import maze
from swissgames.labyrinth.rules.grid import SIZE
from swissgames.words import Message, _, ngettext

_LEAST_SQUARES = 12
_WAVES = range(6, 10)
_FAR = 5  # steps to a souvenir that can be reached
_TEMPTINGLY_NEAR = 3


class Flood(NamedTuple):
    position: Position
    goal: int
    paths: dict[int, tuple[int, ...]]

    @property
    def souvenir(self) -> str:
        return str(self.position.tabletop.tiles[self.goal].souvenir)

    @property
    def numbers(self) -> dict[int, int]:
        """The steps to each square that can be reached, nearest first."""
        return {square: len(path) - 1 for square, path in self.paths.items()}

    @property
    def verdict(self) -> Message:
        if self.goal not in self.paths:
            return _("No: no path leads there.")
        return ngettext("Yes, in {n} step.", "Yes, in {n} steps.", self.numbers[self.goal])


@lru_cache(maxsize=64)
def flood(seed: int, size: int = SIZE) -> Flood:
    """A dealt board on which the pawn can go far. Two times in three, it can reach the souvenir."""
    is_reachable = below(3, seed, "reachable") > 0
    for attempt in count():
        lot = derive(seed, f"flood/{attempt}")
        dealt = labyrinth.new_game(1, lot, size=size)
        tiles, grid = dealt.tabletop.tiles, dealt.tabletop.grid
        for start in shuffled(range(grid.spare), lot, "pawn"):
            paths = maze.paths(tiles, start)
            waves = max(map(len, paths.values())) - 1
            if tiles[start].souvenir or len(paths) < _LEAST_SQUARES or waves not in _WAVES:
                continue
            if is_reachable:
                fitting = [square for square, path in paths.items() if len(path) > _FAR]
            else:
                fitting = [
                    square
                    for square in range(grid.spare)
                    if square not in paths and grid.distance(start, [square]) <= _TEMPTINGLY_NEAR
                ]
            if goals := [square for square in fitting if tiles[square].souvenir]:
                goal = goals[below(len(goals), lot, "goal")]
                return Flood(_set_up(dealt, start, goal), goal, paths)
    raise AssertionError("unreachable")


def _set_up(dealt: Position, start: int, goal: int) -> Position:
    souvenir = str(dealt.tabletop.tiles[goal].souvenir)
    return Position.from_diagram(
        dealt.diagram,
        spare=dealt.spare,
        pawns={"red": dealt.squares[start]},
        souvenirs={souvenir: dealt.squares[goal]},
        cards={"red": [souvenir]},
    )
