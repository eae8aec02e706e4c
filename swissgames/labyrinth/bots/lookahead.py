"""The choices of one turn, as arrays."""

from copy import copy
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from swissgames.labyrinth.bots.boards import Boards
from swissgames.labyrinth.moves import Move, Push, walks
from swissgames.labyrinth.rules.grid import Grid
from swissgames.labyrinth.rules.tiles import NAMES, TURNS
from swissgames.labyrinth.solver import bitboards
from swissgames.labyrinth.solver.bitboards import Indices, Sets
from swissgames.labyrinth.tabletop import Tabletop

Floats = NDArray[np.float64]

_TIE = 1e-6  # Costs this close are equal, so that rounding does not make machines play differently.


class Lookahead:
    """The mover's choices: a board for each push (or the one board, if it has been made), and its walks."""

    def __init__(self, tabletop: Tabletop) -> None:
        self.boards = Boards.of(tabletop)
        self.bits = self.boards.bits
        self.pushes: list[Push | None] = [None]
        self._arrows = None
        if tabletop.step == "push":
            spare = tabletop.tiles[-1].sides
            ways = [
                (bitboards.turn_sides(spare, quarters), arrow)
                for arrow in range(len(self.bits.arrows))
                for quarters in range(len(TURNS[spare]))
                if self.bits.arrows[arrow] != tabletop.blocked
            ]
            self.pushes = [Push(NAMES[sides], self.bits.arrows[arrow]) for sides, arrow in ways]
            sides, self._arrows = np.array(ways).T
            self.boards = self.boards.push(sides, self._arrows)
        # Each walk is a board's index and the square where it ends.
        self.walks = self.bits.members(self.boards.walk(self.pawn(tabletop.player.square))).nonzero()

    def tiles(self, places: Sets) -> Sets:
        """Where these tiles are on each board."""
        return places if self._arrows is None else self.bits.slide(places, self._arrows)

    def pawn(self, square: int) -> Sets:
        pawn = self.bits.each_place[[square]]
        return pawn if self._arrows is None else self.bits.carry(pawn, self._arrows)

    def places(self, places: list[int]) -> Indices:
        """The place of each of these tiles, with the axes (board, tile)."""
        moved: Indices = (
            self.bits.members(self.tiles(self.bits.each_place[places][:, None])).argmax(axis=-1).T
        )
        return moved

    def distances(self, goals: list[int]) -> Floats:
        """From the end of each walk to each goal, whatever the walls."""
        boards, squares = self.walks
        distances: Floats = step_table(self.bits.grid)[squares[:, None], self.places(goals)[boards]]
        return distances

    def best_boards(self, costs: Floats, count: int, rng: Random) -> Indices:
        """Given a cost for each walk, the boards with the cheapest walks, in their own order."""
        best = np.full(len(self.pushes), np.inf)
        np.minimum.at(best, self.walks[0], np.round(costs / _TIE))
        shuffled = rng.sample(range(len(best)), len(best))
        return np.sort(sorted(shuffled, key=best.item)[:count])

    def only(self, boards: Indices) -> "Lookahead":
        """The same turn with fewer pushes to choose from. `boards` must be in order."""
        turn = copy(self)
        turn.boards, turn.pushes = self.boards.take(boards), [self.pushes[board] for board in boards]
        turn._arrows = None if self._arrows is None else self._arrows[boards]
        kept = np.isin(self.walks[0], boards)
        turn.walks = np.searchsorted(boards, self.walks[0][kept]), self.walks[1][kept]
        return turn

    def cheapest(self, costs: Floats, rng: Random) -> Move:
        """Given a cost for each walk, the first move of the best. Chance breaks ties."""
        best = rng.choice((costs <= costs.min() + _TIE).nonzero()[0].tolist())
        boards, squares = self.walks
        return self.pushes[boards[best]] or walks(self.bits.grid)[int(squares[best])]


@cache
def step_table(grid: Grid) -> Floats:
    """`Grid.distance`, with the axes (square, goal)."""
    places = range(len(grid.places))
    return np.array([[grid.distance(a, [b]) for b in places] for a in places], float)
