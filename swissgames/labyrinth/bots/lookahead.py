"""Every push on many boards at once, for the bots."""

from copy import copy
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from swissgames.labyrinth.moves import Move, Push, walks
from swissgames.labyrinth.rules.grid import Grid
from swissgames.labyrinth.rules.tiles import NAMES, SIGNPOSTS, TURNS
from swissgames.labyrinth.solver import bitboards
from swissgames.labyrinth.solver.bitboards import Bitboards, Indices, Sets
from swissgames.labyrinth.tabletop import Tabletop

Floats = NDArray[np.float64]

_TIE = 1e-6  # Costs this close are equal, so that rounding does not make machines play differently.


class Boards(NamedTuple):
    """A row of boards on which a push is due. Answers for every push have the axes (turn, arrow, board)."""

    bits: Bitboards
    maze: Sets
    signposts: Sets | None  # those that have been seen
    blocked: Indices

    @classmethod
    def of(cls, tabletop: Tabletop) -> "Boards":
        bits, signposts = bitboards.of_size(tabletop.size), with_back(tabletop, SIGNPOSTS)
        blocked = np.array([bits.arrow_index(tabletop.blocked)])
        return cls(bits, bits.mazes([tabletop.tiles]), signposts if signposts.any() else None, blocked)

    def take(self, chosen: Indices) -> "Boards":
        signposts = None if self.signposts is None else self.signposts[chosen]
        return Boards(self.bits, self.maze[:, chosen], signposts, self.blocked[chosen])

    def allowed(self) -> NDArray[np.bool_]:
        allowed: NDArray[np.bool_] = self.blocked != self.bits.each_arrow
        return allowed

    def pushed(self) -> "Boards":
        """The boards after every push, allowed or not, in one row."""
        bits, (maze, signposts) = self.bits, self._slid()
        blocked = np.broadcast_to(bits.opposites[:, None], maze.shape[1:-1]).ravel()
        signposts = None if signposts is None else for_each_turn(signposts)
        return Boards(bits, maze.reshape(4, -1, bits.words), signposts, blocked)

    def walk(self, pawns: Sets) -> Sets:
        """Where the pawns can go, just after the push that made these boards."""
        return self.bits.walk(self.maze, pawns, self.signposts)

    def tiles_in_reach(self, pawns: Sets) -> Sets:
        """For every push, the tiles that the pawn can then walk to, named by their places before it."""
        bits, (maze, signposts) = self.bits, self._slid()
        reach = bits.walk(maze, bits.carry(pawns, bits.each_arrow) * self.allowed()[..., None], signposts)
        return bits.slide(reach, bits.opposites[:, None])

    def squares_in_range(self, goals: Sets) -> Sets:
        """For each board, the squares from which some push lets a pawn walk to a goal."""
        bits, (maze, signposts) = self.bits, self._slid()
        goals = (bits.slide(goals, bits.each_arrow) & bits.on_board) * self.allowed()[..., None]
        reach = bits.walk(maze, goals, signposts)
        return any_push(bits.carry(np.bitwise_or.reduce(reach), bits.opposites[:, None]))

    def _slid(self) -> tuple[Sets, Sets | None]:
        bits = self.bits
        maze = bits.slide(bits.with_spare_turned(self.maze)[:, :, None], bits.each_arrow)
        return maze, None if self.signposts is None else bits.slide(self.signposts, bits.each_arrow)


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
                (quarters, arrow)
                for arrow in range(len(self.bits.arrows))
                for quarters in range(len(TURNS[spare]))
                if self.bits.arrows[arrow] != tabletop.blocked
            ]
            self.pushes = [
                Push(NAMES[bitboards.turn_sides(spare, turn)], self.bits.arrows[arrow])
                for turn, arrow in ways
            ]
            quarters, self._arrows = np.array(ways).T
            self.boards = self.boards.pushed().take(quarters * len(self.bits.arrows) + self._arrows)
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
        distances: Floats = _distances(self.bits.grid)[squares[:, None], self.places(goals)[boards]]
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
def _distances(grid: Grid) -> Floats:
    places = range(len(grid.places))
    return np.array([[grid.distance(a, [b]) for b in places] for a in places], float)


def with_back(tabletop: Tabletop, back: str | None) -> Sets:
    places = [place for place, tile in enumerate(tabletop.tiles) if tile.back == back]
    return bitboards.of_size(tabletop.size).sets([places])


def for_each_turn(by_arrow: Sets) -> Sets:
    """Lay out what does not depend on the spare's turn like the boards of `Boards.pushed`."""
    return np.tile(by_arrow.reshape(-1, by_arrow.shape[-1]), (4, 1))


def any_push(by_push: Sets) -> Sets:
    union: Sets = np.bitwise_or.reduce(by_push.reshape(-1, *by_push.shape[-2:]))
    return union
