"""Pushes and walks on many boards at once, for the bots."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from swissgames.labyrinth.rules.grid import EAST, FACING, NORTH, SOUTH, WEST
from swissgames.labyrinth.rules.tiles import SIGNPOSTS, TURNS
from swissgames.labyrinth.solver import bitboards
from swissgames.labyrinth.solver.bitboards import Bitboards, Indices, Sets
from swissgames.labyrinth.tabletop import Tabletop

_SIDES = np.array([NORTH, EAST, SOUTH, WEST])
TURNED = np.array([[bitboards.turn_sides(sides, quarters) for sides in range(16)] for quarters in range(4)])


class Entries(NamedTuple):
    """How a tile can go in. Each table ends in the axes (arrow, the tile's sides)."""

    square: Sets  # by arrow
    open_turns: Indices  # Two turns of it open every way that any turn opens, so a search needs no others.
    closed_turn: Indices  # the turn that shows its line a wall


@cache
def entries(bits: Bitboards) -> Entries:
    lines = list(bits.grid.lines.values())
    open_turns, closed_turn = np.zeros((2, len(lines), 16), np.intp), np.zeros((len(lines), 16), np.intp)
    for arrow, line in enumerate(lines):
        inward = next(side for side, beyond in bits.grid.neighbours[line[0]] if beyond == line[1])
        for sides, turns in TURNS.items():
            ranked = sorted(turns, key=lambda turn: (turn & FACING[inward], turn & inward == 0))
            open_turns[:, arrow, sides] = ranked[:2]
            closed_turn[arrow, sides] = next(turn for turn in turns if not turn & inward)
    return Entries(bits.each_place[[line[0] for line in lines]], open_turns, closed_turn)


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

    def spares(self) -> Indices:
        """The open sides of each board's spare."""
        sides: Indices = _SIDES @ bitboards.has_spare(self.maze)
        return sides

    def allowed(self) -> NDArray[np.bool_]:
        allowed: NDArray[np.bool_] = self.blocked != self.bits.each_arrow
        return allowed

    def allowed_arrows(self) -> Indices:
        """With the axes (arrow, board), for boards on which a push has been made."""
        but_one = self.bits.each_arrow[:-1]
        arrows: Indices = but_one + (but_one >= self.blocked)
        return arrows

    def push(self, sides: Indices, arrows: Indices) -> "Boards":
        """The boards after these pushes, in one row. The pushes' last axis is the board's."""
        bits, (maze, signposts) = self.bits, self._slid(sides, arrows)
        shape = maze.shape[1:]
        if signposts is not None:
            signposts = np.broadcast_to(signposts, shape).reshape(-1, bits.words)
        blocked = np.broadcast_to(bits.opposites[arrows], shape[:-1]).ravel()
        return Boards(bits, maze.reshape(4, -1, bits.words), signposts, blocked)

    def pushed(self) -> "Boards":
        """The boards after every push, allowed or not, in one row."""
        return self.push(TURNED[:, None, self.spares()], self.bits.each_arrow)

    def walk(self, pawns: Sets) -> Sets:
        """Where the pawns can go, just after the push that made these boards."""
        return self.bits.walk(self.maze, pawns, self.signposts)

    def reach(self, pawns: Sets) -> Sets:
        """With the axes (arrow, board), where the pawn can walk after a push there, however it is turned."""
        return self._reach(self.bits.carry(pawns, self.bits.each_arrow))

    def tiles_in_reach(self, pawns: Sets) -> Sets:
        """As `reach`, but the tiles are named by their places before the push."""
        return self.bits.slide(self.reach(pawns), self.bits.opposites[:, None])

    def ways_to(self, goals: Sets) -> Sets:
        """With the axes (arrow, board), the squares from which a push there lets a pawn walk to a goal."""
        bits = self.bits
        reach = self._reach(bits.slide(goals, bits.each_arrow) & bits.on_board)
        return bits.carry(reach, bits.opposites[:, None])

    def squares_in_range(self, goals: Sets) -> Sets:
        """For each board, the squares from which some push lets a pawn walk to a goal."""
        return any_push(self.ways_to(goals))

    def _reach(self, starts: Sets) -> Sets:
        bits = self.bits
        maze, signposts = self._slid(entries(bits).open_turns[:, :, self.spares()], bits.each_arrow)
        one_turn, other_turn = bits.walk(maze, starts * self.allowed()[..., None], signposts)
        either: Sets = one_turn | other_turn
        return either

    def _slid(self, sides: Indices, arrows: Indices) -> tuple[Sets, Sets | None]:
        bits, more_axes = self.bits, tuple(range(1, sides.ndim))
        maze = bits.slide(np.expand_dims(self.maze & bits.on_board, more_axes), arrows)
        is_open = np.bitwise_and.outer(_SIDES.astype(np.uint8), sides.astype(np.uint8)) != 0
        square = entries(bits).square[arrows]
        # Word by word, since NumPy is slow along a short axis.
        after = np.empty((bits.words, *np.broadcast_shapes(maze.shape[:-1], is_open.shape)), np.uint64)
        for word, part in enumerate(after):
            np.multiply(is_open, square[..., word], out=part)
            part |= maze[..., word]
        signposts = None if self.signposts is None else bits.slide(self.signposts, arrows)
        return np.moveaxis(after, 0, -1), signposts


def with_back(tabletop: Tabletop, back: str | None) -> Sets:
    places = [place for place, tile in enumerate(tabletop.tiles) if tile.back == back]
    return bitboards.of_size(tabletop.size).sets([places])


def for_each_turn(by_arrow: Sets) -> Sets:
    """Lay out what does not depend on the spare's turn like the boards of `Boards.pushed`."""
    return np.tile(by_arrow.reshape(-1, by_arrow.shape[-1]), (4, 1))


def any_push(by_push: Sets) -> Sets:
    union: Sets = np.bitwise_or.reduce(by_push.reshape(-1, *by_push.shape[-2:]))
    return union
