"""The search's nodes. Each is a column of one array, so that many are copied or dropped in one call.

A column holds three numbers, and then the words of some sets. A line of arrows has five bits a turn, with the
last turn lowest.
"""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from swissgames.labyrinth.rules.grid import grid_for
from swissgames.labyrinth.solver import bitboards
from swissgames.labyrinth.solver.bitboards import Indices, Sets
from swissgames.labyrinth.solver.query import Query

QUERY, LINE, BLOCKED, _NUMBERS = range(4)
QUARTERS = BLOCKED  # Once the arrows are given, this row keeps the turns of the spare instead.
PAWN, MAZE, GOAL, SIGNPOSTS = 0, slice(1, 5), 5, 6
SPARE = np.uint64(1 << 63)  # in a set's first word
_DIGIT = np.uint64(5)
_EACH_SIDE = np.arange(4)[:, None]


class Nodes:
    """What can be done with the nodes of these queries. No walk may end on a square of `avoid`."""

    def __init__(self, queries: Sequence[Query], avoid: Collection[int]) -> None:
        tiles, squares, goals, signposts, blocked = zip(*queries, strict=True)
        self.bits = bits = bitboards.of_size(grid_for(tiles[0]).size)
        self.has_signposts = any(signposts)
        self._stops = ~bits.sets([avoid]).T if avoid else None
        self._shape = (SIGNPOSTS + self.has_signposts, bits.words)
        self._height = _NUMBERS + self._shape[0] * bits.words
        self.roots: Sets = np.zeros((self._height, len(queries)), np.uint64)
        self.roots[QUERY], self.roots[BLOCKED] = np.arange(len(queries)), list(map(bits.arrow_index, blocked))
        sets = self.sets(self.roots).swapaxes(1, 2)
        sets[PAWN], sets[MAZE], sets[GOAL] = bits.sets(squares), bits.mazes(tiles), bits.sets(goals)
        if self.has_signposts:
            sets[SIGNPOSTS] = bits.sets(signposts)

    def sets(self, nodes: Sets) -> Sets:
        """A view with the axes (set, word, node)."""
        return nodes[_NUMBERS : self._height].reshape(self._shape + nodes.shape[1:])

    def pawns(self, nodes: Sets) -> Sets:
        return nodes[_NUMBERS : _NUMBERS + self.bits.words]

    def stood(self, replayed: Sets, turn: int) -> Sets:
        """Where the pawn could be before this turn, counted from 0."""
        return replayed[self._height + turn * self.bits.words :][: self.bits.words]

    def arrived(self, nodes: Sets) -> Sets:
        sets = self.sets(nodes)
        return nodes.compress(has_any(sets[PAWN] & sets[GOAL]), axis=1)

    def children(self, parents: Sets) -> Sets:
        """One for each arrow, with the new tile open on all sides. At the blocked one there is no pawn."""
        arrows, wide = self.bits.each_arrow, parents[:, None]
        nodes = np.empty((len(parents), len(arrows), parents.shape[1]), np.uint64)
        self._push_open(wide, arrows, nodes)
        self.pawns(nodes)[:] *= wide[BLOCKED].view(np.int64) != arrows
        return self._walk(nodes.reshape(len(nodes), -1))

    def last_children(self, parents: Sets, has_walked: bool) -> Sets:
        """Only those that may arrive: a line that misses the pawn's paths or the goal's leaves them apart."""
        bits, sets = self.bits, self.sets(parents)
        maze, pawns, goals = sets[MAZE], sets[PAWN], sets[GOAL]
        if not has_walked or self._stops is not None:
            pawns = bits.flood(maze, pawns.copy())
        near_goal = bits.lines_touching(maze, bits.flood(maze, goals.copy())) | (goals[0] >= SPARE)
        useful = near_goal & bits.lines_touching(maze, pawns) | has_any(pawns & goals)
        if self.has_signposts:
            useful |= bits.expels(sets[SIGNPOSTS])
        arrows, chosen = (useful & (parents[BLOCKED].view(np.int64) != bits.each_arrow)).nonzero()
        nodes = parents.take(chosen, axis=1)
        self._push_open(nodes, arrows, nodes)
        return self._walk(nodes)

    def replay(self, hopeful: Sets, depth: int) -> Sets:
        """Play these lines with the real tiles, turned every way. Return those that arrive, with `stood`."""
        nodes = np.empty((self._height + depth * self.bits.words, hopeful.shape[1]), np.uint64)
        nodes[: self._height] = self.roots.take(queries_of(hopeful), axis=1)
        nodes[LINE], nodes[QUARTERS] = hopeful[LINE], 0
        for turn in range(depth):
            self.stood(nodes, turn)[:] = self.pawns(nodes)
            north, east, south, west = self.sets(nodes)[MAZE, 0]
            differs = np.ones((4, nodes.shape[1]), bool)
            differs[2:] = (north ^ south | east ^ west) >= SPARE  # A straight has only two ways.
            quarters, chosen = differs.nonzero()
            nodes = nodes.take(chosen, axis=1)
            nodes[QUARTERS] = nodes[QUARTERS] << _DIGIT | quarters.astype(np.uint64)
            self.turn_spare(nodes, quarters)
            self.push(nodes, digit(nodes[LINE], depth - 1 - turn))
            self._walk(nodes)
        return self.arrived(nodes)

    def turn_spare(self, nodes: Sets, quarters: Indices) -> None:
        """Clockwise, in place."""
        maze = self.sets(nodes)[MAZE, 0]
        spare = maze & SPARE
        maze ^= spare
        maze |= spare.ravel().take((_EACH_SIDE - quarters & 3) * len(quarters) + np.arange(len(quarters)))

    def push(self, nodes: Sets, arrows: Indices) -> None:
        """In place, with the spare as it is."""
        sets = self.sets(nodes)
        self.bits.push(sets, arrows, sets[:, 0] >> np.uint64(63), sets)

    def _push_open(self, parents: Sets, arrows: Any, nodes: Sets) -> None:
        sets = self.sets(parents)
        entering = sets[:, 0] >> np.uint64(63)
        entering[MAZE] = 1
        self.bits.push(sets, arrows, entering, self.sets(nodes))
        nodes[QUERY] = parents[QUERY]
        nodes[LINE] = parents[LINE] << _DIGIT | arrows.astype(np.uint64)
        nodes[BLOCKED] = self.bits.opposites[arrows]

    def _walk(self, nodes: Sets) -> Sets:
        sets = self.sets(nodes)
        self.bits.flood(sets[MAZE], sets[PAWN], sets[SIGNPOSTS, 0] >= SPARE if self.has_signposts else None)
        if self._stops is not None:
            sets[PAWN] &= self._stops
        return nodes


def queries_of(nodes: Sets) -> Indices:
    queries: Indices = nodes[QUERY].astype(np.intp)
    return queries


def digit(lines: Sets, turns_back: int) -> Indices:
    digits: Indices = (lines >> _DIGIT * np.uint64(turns_back) & np.uint64(31)).astype(np.intp)
    return digits


def has_any(places: Sets) -> NDArray[np.bool_]:
    """For sets with the axes (word, node)."""
    has_some: NDArray[np.bool_] = (places[0] if len(places) == 1 else np.bitwise_or.reduce(places)) != 0
    return has_some
