"""The exact search, over many queries at once.

It deepens one turn at a time, and branches on arrows alone: a tile that is pushed in counts as open on all
four sides, which can only help the pawn. That is 11 branches a turn in place of 44, and a line of arrows
that fails even so is ruled out for every way of turning the tiles. The few lines that are left are played
again with the real tiles, turned every way. Walks never branch, since a pawn is the set of its squares.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from swissgames.labyrinth.rules.grid import grid_for
from swissgames.labyrinth.solver import bitboards
from swissgames.labyrinth.solver.bitboards import Indices, Sets
from swissgames.labyrinth.solver.query import Query

DEEPEST = 8  # Trying one line's tiles every way takes memory that grows fourfold with each turn.
_BATCH = 16_384  # Boards in one NumPy call: enough to hide its overhead, few enough to stay in the cache.
_PARENTS, _FEW_PARENTS = _BATCH // 12, 200

# A search node is a column of these rows. A line holds five bits a turn, with the last turn lowest.
_MAZE, _TILES = slice(0, 4), slice(0, 6)
_GOAL, _SIGNPOSTS, _PAWN, _QUERY, _LINE, _BLOCKED = range(4, 10)
_QUARTERS = _BLOCKED  # Once the arrows are given, this row keeps the turns of the spare instead.
_DIGIT = np.uint64(5)


class FoundPush(NamedTuple):
    arrow: str
    quarters: int  # how far the spare is turned clockwise
    reach: list[int]  # everywhere the pawn can be after this turn


class Search:
    """No walk may end on a square of the set `avoid`."""

    def __init__(self, queries: Sequence[Query], budget: int, avoid: Iterable[int] = ()) -> None:
        self.lines: list[list[FoundPush] | None] = [None] * len(queries)
        self.gave_up: dict[int, int] = {}  # for each query out of budget, the pushes proved too few
        self._budget = budget
        self._bits = bits = bitboards.of_size(grid_for(queries[0].tiles).size)
        self._stops = ~bits.sets([avoid])
        self._open = np.ones(len(queries), bool)
        self._spent = np.zeros(len(queries), np.int64)
        self._roots: Sets = np.zeros((10, len(queries), bits.words), np.uint64)
        self._roots[_MAZE] = bits.mazes([query.tiles for query in queries])
        self._roots[_GOAL] = bits.sets(query.goals for query in queries)
        self._roots[_SIGNPOSTS] = bits.sets(query.signposts for query in queries)
        self._roots[_PAWN] = bits.sets(query.squares for query in queries)
        self._roots[_QUERY] = np.arange(len(queries))[:, None]
        self._roots[_BLOCKED] = [[bits.arrow_index(query.blocked)] for query in queries]
        self._has_signposts = bool(self._roots[_SIGNPOSTS].any())

    def accept_arrived(self) -> None:
        """A query whose pawn may stand on a goal already needs no push."""
        self._record(_arrived(self._roots), 0)

    def run(self, max_pushes: int) -> "Search":
        """Fill `lines` with a shortest line for each query that has one."""
        base, base_depth = self._roots, 0
        for depth in range(1, max_pushes + 1):
            if depth > DEEPEST:
                self._give_up(self._open.nonzero()[0], DEEPEST)
            if not self._open.any():
                break
            base = self._still_open(base)
            # Four turns nearly always suffice, in many ways, so a small batch is likely to hold one.
            size = min(_PARENTS, _FEW_PARENTS * len(self.lines)) if depth <= 4 else _PARENTS
            for nodes in self._descend(base, depth - base_depth, size):
                self._settle(nodes, depth)
                self._give_up((self._open & (self._spent > self._budget)).nonzero()[0], depth - 1)
                if nodes.shape[1] == base.shape[1] * len(self._bits.arrows) and depth == base_depth + 1:
                    base, base_depth = nodes, depth  # The whole level is here: go on from it.
        return self

    def count_lines(self, depth: int) -> int:
        """How many lines of so many arrows solve the one query, if the tiles are turned well."""
        count, size = 0, max(1, _BATCH // 4**depth)
        for nodes in self._descend(self._roots, depth):
            hopeful = _arrived(nodes)
            for start in range(0, hopeful.shape[1], size):
                count += len(set(self._replay(hopeful[:, start : start + size], depth)[_LINE, :, 0].tolist()))
        return count

    def _give_up(self, queries: Indices, proved: int) -> None:
        self._open[queries] = False
        self.gave_up.update(dict.fromkeys(queries.tolist(), proved))

    def _still_open(self, nodes: Sets) -> Sets:
        return nodes.compress(self._open[_queries(nodes)] & nodes[_PAWN].any(axis=-1), axis=1)

    def _charge(self, nodes: Sets, boards_each: int) -> None:
        self._spent += np.bincount(_queries(nodes), minlength=len(self._spent)) * boards_each

    def _descend(self, nodes: Sets, turns: int, size: int = _PARENTS) -> Iterator[Sets]:
        """The nodes so many turns on, depth first and a batch at a time, so that memory stays small."""
        batches = -(-nodes.shape[1] // size)
        for number in range(batches):
            parents = self._still_open(nodes[:, number::batches])  # Spread out, to meet a solution early.
            if parents.size and turns == 1:
                yield self._children(parents)
            elif parents.size:
                yield from self._descend(self._children(parents), turns - 1, size)

    def _children(self, parents: Sets) -> Sets:
        """One for each arrow. At the blocked arrow, the child has no pawn."""
        self._charge(parents, len(self._bits.arrows) - 1)
        parents[_MAZE] |= self._bits.on_spare
        nodes = np.empty((len(parents), len(self._bits.arrows), *parents.shape[1:]), np.uint64)
        nodes[_TILES] = self._bits.slide(parents[_TILES, None], self._bits.each_arrow)
        pawns = self._bits.carry(parents[_PAWN], self._bits.each_arrow)
        pawns *= parents[_BLOCKED].view(np.int64) != self._bits.each_arrow[..., None]
        nodes[_PAWN] = self._walk(nodes, pawns)
        nodes[_QUERY] = parents[_QUERY]
        nodes[_LINE] = parents[_LINE] << _DIGIT | self._bits.each_arrow[..., None].astype(np.uint64)
        nodes[_BLOCKED] = self._bits.opposites[:, None, None]
        return nodes.reshape(len(parents), -1, self._bits.words)

    def _walk(self, nodes: Sets, pawns: Sets) -> Sets:
        reach = self._bits.walk(nodes[_MAZE], pawns, nodes[_SIGNPOSTS] if self._has_signposts else None)
        return reach & self._stops

    def _settle(self, nodes: Sets, depth: int) -> None:
        """Replay the hopeful lines, a few for each query at first, until one of them works."""
        hopeful = _arrived(nodes)
        hopeful = hopeful[:, np.argsort(_queries(hopeful), kind="stable")]
        size, share = max(1, _BATCH // 4**depth), 2 if len(self.lines) > 16 else 8
        while hopeful.size:
            queries = _queries(hopeful)
            chosen = (np.arange(len(queries)) - np.searchsorted(queries, queries) < share).nonzero()[0][:size]
            self._record(self._replay(hopeful[:, chosen], depth), depth)
            hopeful[_PAWN, chosen] = 0
            hopeful = self._still_open(hopeful)
            share = min(2 * share, size)

    def _replay(self, hopeful: Sets, depth: int) -> Sets:
        """Play these lines with the real tiles. Those that arrive have a new row for each turn's reach."""
        self._charge(hopeful, 4**depth)
        nodes = np.vstack(
            [self._roots[:, _queries(hopeful)], np.zeros((depth, *hopeful.shape[1:]), np.uint64)]
        )
        nodes[_LINE], nodes[_QUARTERS] = hopeful[_LINE], 0
        for to_go in reversed(range(depth)):
            nodes = _with_spare_turned(self._bits, nodes)
            arrows = nodes[_LINE, :, 0].astype(np.intp) >> 5 * to_go & 31
            nodes[_TILES] = self._bits.slide(nodes[_TILES], arrows)
            nodes[_PAWN] = nodes[-1 - to_go] = self._walk(nodes, self._bits.carry(nodes[_PAWN], arrows))
        return _arrived(nodes)

    def _record(self, arrived: Sets, depth: int) -> None:
        queries, firsts = np.unique(_queries(arrived), return_index=True)
        self._open[queries] = False
        shifts = range(5 * depth - 5, -1, -5)
        for first in firsts:
            query, line, quarters = arrived[_QUERY : _QUARTERS + 1, first, 0].tolist()
            reaches = [
                row.nonzero()[0].tolist() for row in self._bits.members(arrived[_QUARTERS + 1 :, first])
            ]
            self.lines[query] = [
                FoundPush(self._bits.arrows[line >> shift & 31], quarters >> shift & 3, reach)
                for shift, reach in zip(shifts, reaches, strict=True)
            ]


def _queries(nodes: Sets) -> Indices:
    queries: Indices = nodes[_QUERY, :, 0].astype(np.intp)
    return queries


def _arrived(nodes: Sets) -> Sets:
    arrived: Sets = nodes.take(bitboards.meet(nodes[_PAWN], nodes[_GOAL]).nonzero()[0], axis=1)
    return arrived


def _with_spare_turned(bits: bitboards.Bitboards, nodes: Sets) -> Sets:
    """Each node once for every different way to turn its spare."""
    turned = np.repeat(nodes[:, None], 4, axis=1)
    turned[_MAZE] = bits.with_spare_turned(nodes[_MAZE])
    turned[_QUARTERS] = nodes[_QUARTERS] << _DIGIT | np.arange(4, dtype=np.uint64)[:, None, None]
    differs = np.ones(turned.shape[1:3], bool)
    differs[2:] = (turned[_MAZE, 0] != turned[_MAZE, 2]).any(axis=(0, 2))  # A straight has two ways.
    different: Sets = turned.reshape(len(nodes), -1, bits.words).compress(differs.ravel(), axis=1)
    return different
