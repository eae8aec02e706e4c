"""The exact search, over many queries at once.

It deepens one turn at a time, and branches on arrows alone: a tile that is pushed in counts as open on all
four sides, which can only help the pawn. On the box's board that is 11 branches a turn in place of 44, and a
line of arrows that fails even so is ruled out for every way of turning the tiles. The few lines that are left
are played again with the real tiles, turned every way. Walks never branch, since a pawn is the set of its
squares. The last push is tried only on the lines that touch both the pawn's paths and the goal's.
"""

from collections.abc import Collection, Iterator, Sequence

import numpy as np

from swissgames.labyrinth.moves import Move
from swissgames.labyrinth.solver.bitboards import Indices, Sets
from swissgames.labyrinth.solver.lines import moves_of
from swissgames.labyrinth.solver.nodes import LINE, QUERY, Nodes, has_any, queries_of
from swissgames.labyrinth.solver.query import Query

DEEPEST = 8  # Trying one line's tiles every way takes memory that grows fourfold with each turn.
_BATCH = 16_384  # Words in one NumPy call: enough to hide its overhead, few enough to stay in the cache.
_FEW_PARENTS = 200
_WORTH_SIFTING = 2500  # words; below this it is quicker to try every last push than to choose among them


class Search:
    """The queries are of one size, and there is at least one. No walk may end on a square of `avoid`."""

    def __init__(self, queries: Sequence[Query], budget: int, avoid: Collection[int] = ()) -> None:
        self.gave_up: dict[int, int] = {}  # for each query out of budget, the pushes proved too few
        self._nodes, self._budget = Nodes(queries, avoid), budget
        self._arrows = len(self._nodes.bits.arrows)
        self._words_each = self._arrows * self._nodes.bits.words  # in one set of a node's children
        self._most = max(1, _BATCH // self._words_each)  # parents in a batch
        self._open = np.ones(len(queries), bool)
        self._spent = np.zeros(len(queries), np.int64)
        self._found: dict[int, list[Sets]] = {}  # by their number of pushes, one node for each solved query

    def accept_arrived(self) -> None:
        """A query whose pawn may stand on a goal already needs no push."""
        self._record(self._nodes.arrived(self._nodes.roots), 0)

    def run(self, max_pushes: int) -> "Search":
        """Find a shortest line for each query that has one."""
        base, base_depth = self._nodes.roots, 0
        for depth in range(1, max_pushes + 1):
            if depth > DEEPEST:
                self._give_up(self._open.nonzero()[0], DEEPEST)
            if not self._open.any():
                break
            base = self._still_open(base)
            if depth - base_depth > 1 and base.shape[1] <= self._most:  # A small level is worth keeping.
                base, base_depth = self._still_open(self._children(base)), base_depth + 1
            # Four turns nearly always suffice, in many ways, so a small batch is likely to hold one.
            size = min(4 * self._most, _FEW_PARENTS * int(self._open.sum())) if depth <= 4 else 4 * self._most
            for parents in self._descend(base, depth - 1 - base_depth, size):
                is_few = parents.shape[1] * self._words_each < _WORTH_SIFTING
                nodes = self._children(parents) if is_few else self._last_children(parents, depth)
                self._settle(nodes, depth)
                self._give_up((self._open & (self._spent > self._budget)).nonzero()[0], depth - 1)
                if is_few and parents.shape == base.shape and depth == base_depth + 1:
                    base, base_depth = nodes, depth
        return self

    def pushes(self) -> list[int | None]:
        """For each query, the fewest pushes that solve it."""
        fewest: list[int | None] = [None] * len(self._open)
        for depth, found in self._found.items():
            for query in np.hstack(found)[QUERY].tolist():
                fewest[query] = depth
        return fewest

    def moves(self, walk_first: bool) -> list[tuple[Move, ...] | None]:
        """For each query, the moves of a shortest line."""
        lines: list[tuple[Move, ...] | None] = [None] * len(self._open)
        for depth, found in self._found.items():
            nodes = np.hstack(found)
            for query, moves in zip(
                nodes[QUERY].tolist(), moves_of(self._nodes, nodes, depth, walk_first), strict=True
            ):
                lines[query] = moves
        return lines

    def count_lines(self, depth: int) -> int:
        """How many lines of so many arrows solve the one query, if the tiles are turned well."""
        count, size = 0, max(1, _BATCH // 4**depth)
        for parents in self._descend(self._nodes.roots, depth - 1, 4 * self._most):
            hopeful = self._nodes.arrived(self._last_children(parents, depth))
            for start in range(0, hopeful.shape[1], size):
                count += len(set(self._nodes.replay(hopeful[:, start : start + size], depth)[LINE].tolist()))
        return count

    def _give_up(self, queries: Indices, proved: int) -> None:
        self._open[queries] = False
        self.gave_up.update(dict.fromkeys(queries.tolist(), proved))

    def _still_open(self, nodes: Sets) -> Sets:
        return nodes.compress(self._open[queries_of(nodes)] & has_any(self._nodes.pawns(nodes)), axis=1)

    def _charge(self, nodes: Sets, boards_each: int) -> None:
        self._spent += np.bincount(queries_of(nodes), minlength=len(self._spent)) * boards_each

    def _descend(self, nodes: Sets, turns: int, size: int) -> Iterator[Sets]:
        """The nodes so many turns on, depth first and `size` at a time, so that memory stays small."""
        batches = -(-nodes.shape[1] // (min(size, self._most) if turns else size))
        for number in range(batches):
            batch = self._still_open(nodes[:, number::batches])  # Spread out, to meet a solution early.
            if batch.size and turns:
                yield from self._descend(self._children(batch), turns - 1, size)
            elif batch.size:
                yield batch

    def _children(self, parents: Sets) -> Sets:
        self._charge(parents, self._arrows - 1)
        return self._nodes.children(parents)

    def _last_children(self, parents: Sets, depth: int) -> Sets:
        self._charge(parents, self._arrows - 1)
        return self._nodes.last_children(parents, has_walked=depth > 1)

    def _settle(self, nodes: Sets, depth: int) -> None:
        """Replay the hopeful lines, a few for each query at first, until one of them works."""
        hopeful = self._nodes.arrived(nodes)
        hopeful = hopeful.take(np.argsort(hopeful[QUERY], kind="stable"), axis=1)
        size, share = max(1, _BATCH // 4**depth), 1 if len(self._open) > 16 else 8
        while hopeful.size:
            queries = hopeful[QUERY]
            chosen = (np.arange(len(queries)) - np.searchsorted(queries, queries) < share).nonzero()[0][:size]
            tried = hopeful.take(chosen, axis=1)
            self._charge(tried, 4**depth)
            self._record(self._nodes.replay(tried, depth), depth)
            self._nodes.pawns(hopeful)[:, chosen] = 0
            hopeful = self._still_open(hopeful)
            share = min(3 * share, size)

    def _record(self, arrived: Sets, depth: int) -> None:
        if arrived.size:
            queries, firsts = np.unique(queries_of(arrived), return_index=True)
            self._open[queries] = False
            self._found.setdefault(depth, []).append(arrived.take(firsts, axis=1))
