"""Many mazes at once, as NumPy arrays of sets of places.

A set is a few 64-bit words, along the last axis of an array: one up to size 7, and four at size 13. The
rows of the board are dealt out to the words in turn, so a step south mostly leads to the same bit of the
next word. Each row ends in an empty bit, so that a step sideways never wraps. The spare is the top bit of
the first word.

A maze is four such sets, stacked along the first axis: the tiles that open north, east, south and west.
Whatever else sticks to a tile (a goal, signposts on its back) is one more set, and slides in the same way.
Pawns are a set too: every square where one might stand. An arrow is its index in `arrows`, and broadcasts
against the axes before the words.
"""

import sys
from collections.abc import Iterable, Sequence
from functools import cache
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from swissgames.labyrinth.rules.grid import EAST, NORTH, SOUTH, WEST, Grid, grid_of
from swissgames.labyrinth.rules.tiles import Tile

Sets = NDArray[np.uint64]
Indices = NDArray[np.intp]

_FEW_BOARDS = 128
_ONE, _TOP = np.uint64(1), np.uint64(63)
_SIDES = np.array([NORTH, EAST, SOUTH, WEST], np.uint8)
_TURNED_FROM = (np.arange(4)[:, None] - np.arange(4)) % 4


@cache
def of_size(size: int) -> "Bitboards":
    return Bitboards(grid_of(size))


class Bitboards:
    """The sets of one size of board. Get it from `of_size`."""

    def __init__(self, grid: Grid) -> None:
        size, stride, lines = grid.size, grid.size + 1, list(grid.lines.values())
        self.grid = grid
        self.words = words = -(-size // (64 // stride))
        self.arrows = tuple(grid.lines)
        self._numbers = {arrow: number for number, arrow in enumerate((*self.arrows, None))}
        self.each_arrow = np.arange(len(lines))[:, None]
        self.opposites = np.array([self.arrows.index(grid.opposite[arrow]) for arrow in self.arrows])
        offsets = [
            row % words * 64 + row // words * stride + column for row in range(size) for column in range(size)
        ]
        self._offsets = np.array([*offsets, 63])
        self._bits = [1 << offset for offset in self._offsets.tolist()]
        self._row = np.uint64(stride)
        self.each_place = self.sets([place] for place in range(len(grid.places)))
        self.on_spare, self.on_board = self.sets([[grid.spare], range(grid.spare)])

        # These have the axes (word, arrow).
        self._staying = self.sets(set(range(grid.spare)) - set(line) for line in lines).T.copy()
        self._moving = self.sets(line[:-1] for line in lines).T.copy()
        self._entry, self._exit = (self.sets([line[end]] for line in lines).T.copy() for end in (0, -1))
        steps = np.array([line[1] - line[0] for line in lines])
        word = np.arange(words)[:, None]
        self._up = ((steps == 1) + stride * (steps == size) * (word == words - 1)).astype(np.uint64)
        self._down = ((steps == -1) + stride * (steps == -size) * (word == 0)).astype(np.uint64)
        self._southwards, self._northwards = steps == size, steps == -size
        self._by_arrow = np.stack(
            [self._staying, self._moving, self._up, self._down, self._entry, self._exit]
        )
        self._lines = self.sets(lines).T.copy()

    def sets(self, groups: Iterable[Iterable[int]]) -> Sets:
        """A set for each group of places. The places of a group must differ."""
        bit, length = self._bits.__getitem__, 8 * self.words
        if self.words == 1:
            return np.array([sum(map(bit, places)) for places in groups], np.uint64).reshape(-1, 1)
        octets = bytearray().join([sum(map(bit, places)).to_bytes(length, "little") for places in groups])
        return np.frombuffer(octets, "<u8").reshape(-1, self.words)

    def mazes(self, layouts: Sequence[Sequence[Tile]]) -> Sets:
        """Shape (4, number of layouts, words)."""
        read = itemgetter(0)  # a tile's sides
        sides = np.frombuffer(b"".join([bytes(map(read, tiles)) for tiles in layouts]), np.uint8)
        by_bit = np.zeros((len(layouts), 64 * self.words), np.uint8)
        by_bit[:, self._offsets] = sides.reshape(-1, len(self._offsets))
        return np.packbits(by_bit & _SIDES[:, None, None], axis=-1, bitorder="little").view("<u8")

    def members(self, places: Sets) -> NDArray[np.uint8]:
        """In place of the words, a last axis with a 0 or 1 for each place."""
        octets = np.ascontiguousarray(places, "<u8").view(np.uint8)
        return np.unpackbits(octets, axis=-1, bitorder="little")[..., self._offsets]

    def arrow_index(self, arrow: str | None) -> int:
        """None is one past the last arrow."""
        return self._numbers[arrow]

    def slide(self, tiles: Sets, arrow: Any) -> Sets:
        """Where a push leaves these tiles. Pushing at the opposite arrow undoes it."""
        after = self._pushed(tiles, arrow, tiles[..., 0] >> _TOP)
        after[0] |= self._at_exit(tiles, arrow) << _TOP
        return _joined(after)

    def carry(self, pawns: Sets, arrow: Any) -> Sets:
        """Where a push leaves these pawns: one that is pushed out lands on the tile that came in."""
        return _joined(self._pushed(pawns, arrow, self._at_exit(pawns, arrow)))

    def _at_exit(self, places: Sets, arrow: Any) -> Sets:
        """1 or 0."""
        there: Sets = places[..., 0] & self._exit[0][arrow]
        for word in range(1, self.words):
            there |= places[..., word] & self._exit[word][arrow]
        return np.minimum(there, _ONE)

    def _pushed(self, places: Sets, arrow: Any, entering: Sets) -> list[Sets]:
        after = []
        for word in range(self.words):
            moving: Sets = places[..., word] & self._moving[word][arrow]
            moving <<= self._up[word][arrow]
            moving >>= self._down[word][arrow]
            after.append(moving)
        if self.words > 1:
            south, north = self._southwards[arrow], self._northwards[arrow]
            after = [
                np.where(south, after[word - 1], np.where(north, after[(word + 1) % self.words], after[word]))
                for word in range(self.words)
            ]
        for word in range(self.words):
            after[word] |= places[..., word] & self._staying[word][arrow]
            after[word] |= entering * self._entry[word][arrow]
        return after

    def push(self, sets: Sets, arrow: Any, entering: Sets, after: Sets) -> None:
        """`carry` for the first set and `slide` for the others, with the axes (set, word, …).

        `entering` is 1 for each set that the tile which goes in belongs to. `after` may be `sets`.
        """
        staying, may_move, up, down, entry, exit_ = self._by_arrow.take(arrow, axis=2)
        leaving = sets[:, 0] & exit_[0]
        for word in range(1, self.words):
            leaving |= sets[:, word] & exit_[word]
        np.minimum(leaving, _ONE, out=leaving)
        moving = sets & may_move
        moving <<= up
        moving >>= down
        np.bitwise_and(sets, staying, out=after)
        if self.words > 1:
            south, north = moving * self._southwards[arrow], moving * self._northwards[arrow]
            moving ^= south
            moving ^= north
            moving[:, 1:] |= south[:, :-1]
            moving[:, 0] |= south[:, -1]
            moving[:, :-1] |= north[:, 1:]
            moving[:, -1] |= north[:, 0]
        after |= moving
        after[0] |= leaving[0] * entry
        after[1:] |= entering[1:, None] * entry
        after[1:, 0] |= leaving[1:] << _TOP

    def lines_touching(self, maze: Sets, squares: Sets) -> NDArray[np.bool_]:
        """For each arrow, whether its line holds one of the squares, or one that they open towards.

        The words come before the boards, as in `flood`.
        """
        north, east, south, west = maze & squares
        near = squares | self.northwards(north) | east << _ONE | self.southwards(south) | west >> _ONE
        return _met_by_arrow(near, self._lines)

    def expels(self, tiles: Sets) -> NDArray[np.bool_]:
        """For each arrow, whether one of these tiles comes out. The words come before the boards."""
        return _met_by_arrow(tiles, self._exit)

    def with_spare_turned(self, maze: Sets) -> Sets:
        """Adds a second axis: the spare after 0 to 3 quarter turns clockwise."""
        return _joined(
            [
                (maze[..., word] & board)[:, None] | (maze[..., word] & spare)[_TURNED_FROM]
                for word, (board, spare) in enumerate(zip(self.on_board, self.on_spare, strict=True))
            ]
        )

    def walk(self, maze: Sets, pawns: Sets, signposts: Sets | None = None) -> Sets:
        """Everywhere the pawns can walk, crossing one wall if the spare is among `signposts`.

        Paths lead both ways, so this is also everywhere from which one can walk to `pawns`.
        """
        shape = np.broadcast_shapes(maze.shape[1:], pawns.shape)
        sides = [_by_word(side, shape) for side in maze]
        helped = None if signposts is None else np.broadcast_to(has_spare(signposts), shape[:-1]).ravel()
        return self.flood(sides, _by_word(pawns, shape).copy(), helped).T.reshape(shape)

    def flood(self, maze: Iterable[Sets], reach: Sets, helped: NDArray[np.bool_] | None = None) -> Sets:
        """`walk` for sets with the axes (word, board). It grows `reach` in place."""
        across, down = self.joins(maze)
        self._grow(reach, across, down)
        if helped is not None:
            chosen = helped.nonzero()[0]
            near = self.around(reach.take(chosen, axis=1))
            reach[:, chosen] |= self._grow(near, across.take(chosen, axis=1), down.take(chosen, axis=1))
        return reach

    def joins(self, maze: Iterable[Sets]) -> tuple[Sets, Sets]:
        """The squares joined to their east, and those joined to their south. The words come first."""
        north, east, south, west = maze
        return east & west >> _ONE, south & self.northwards(north)

    def step(self, squares: Sets, across: Sets, down: Sets) -> Sets:
        """These squares, and those one step along a path. The words come first."""
        sideways = (squares & across) << _ONE | squares >> _ONE & across
        further: Sets = squares | sideways | self.southwards(squares & down) | self.northwards(squares) & down
        return further

    def around(self, squares: Sets) -> Sets:
        """These squares and their neighbours, whatever the walls. The words come first."""
        board = self.on_board[:, None]
        near = squares & board
        around: Sets = (
            near | near << _ONE | near >> _ONE | self.southwards(near) | self.northwards(near)
        ) & board
        return around

    def southwards(self, places: Sets) -> Sets:
        """Each square moved down a row, for sets whose words come first. Bits may stray off the board."""
        wrapped = places[-1:] << self._row
        return wrapped if self.words == 1 else np.concatenate([wrapped, places[:-1]])

    def northwards(self, places: Sets) -> Sets:
        """The reverse of `southwards`."""
        wrapped = (places[:1] & self.on_board[0]) >> self._row
        return wrapped if self.words == 1 else np.concatenate([places[1:], wrapped])

    def _grow(self, reach: Sets, across: Sets, down: Sets) -> Sets:
        if self.words == 1 and reach.size <= _FEW_BOARDS:
            return self._grow_few(reach, across, down)
        sets = (reach[0], across[0], down[0]) if self.words == 1 else (reach, across, down)
        spread = self._spread_in_one_word if self.words == 1 else self._spread
        while True:
            spread(*sets)
            before = sets[0].copy()
            spread(*sets)
            changed = sets[0] != before
            growing = (changed if self.words == 1 else changed.any(axis=0)).nonzero()[0]
            if not len(growing):
                return reach
            if reach.size > 256:  # Most floods end early, and it pays to go on with the others alone.
                reach[:, growing] = self._grow(
                    *(each.take(growing, axis=1) for each in (reach, across, down))
                )
                return reach

    def _grow_few(self, reach: Sets, *joins: Sets) -> Sets:
        """As one long integer, since a call to NumPy would take longer than its work."""
        now, across, down = (int.from_bytes(each.tobytes(), sys.byteorder) for each in (reach, *joins))
        before, row = 0, int(self._row)
        while now != before:
            before, now = now, _spread_along_words(now, across, down, 1, row)
        reach[0] = np.frombuffer(now.to_bytes(reach.nbytes, sys.byteorder), np.uint64)
        return reach

    def _spread_in_one_word(self, reach: Sets, across: Sets, down: Sets) -> None:
        _spread_along_words(reach, across, down, _ONE, self._row)

    def _spread(self, reach: Sets, across: Sets, down: Sets) -> None:
        reach |= (reach & across) + across ^ across
        rows, joins = list(reach), list(down)
        for word in range(1, self.words):
            rows[word] |= rows[word - 1] & joins[word - 1]
        rows[0] |= (rows[-1] & joins[-1]) << self._row
        reach |= reach >> _ONE & across
        rows[-1] |= rows[0] >> self._row & joins[-1]
        for word in range(self.words - 1, 0, -1):
            rows[word - 1] |= rows[word] & joins[word - 1]


def _spread_along_words(reach: Any, across: Any, down: Any, one: Any, row: Any) -> Any:
    """For boards of one word each: an array, which grows in place, or one long integer."""
    # An addition's carry runs east along a whole corridor at once.
    reach |= (reach & across) + across ^ across
    reach |= (reach & down) << row
    reach |= reach >> one & across
    reach |= reach >> row & down
    return reach


def turn_sides(sides: int, quarters: int) -> int:
    return (sides << quarters | sides >> 4 - quarters) & 15


def has_spare(places: Sets) -> NDArray[np.bool_]:
    return places[..., 0] >= _ONE << _TOP


def meet(some: Sets, others: Sets) -> NDArray[np.bool_]:
    """Whether two sets share a place."""
    shared = some[..., 0] & others[..., 0]
    for word in range(1, some.shape[-1]):
        shared |= some[..., word] & others[..., word]
    met: NDArray[np.bool_] = shared != 0
    return met


def count(places: Sets) -> Indices:
    total: Indices = np.bitwise_count(places).sum(axis=-1, dtype=np.intp)
    return total


def _met_by_arrow(places: Sets, by_arrow: Sets) -> NDArray[np.bool_]:
    shared = places[0] & by_arrow[0, :, None]
    for word in range(1, len(places)):
        shared |= places[word] & by_arrow[word, :, None]
    met: NDArray[np.bool_] = shared != 0
    return met


def _joined(words: list[Sets]) -> Sets:
    """Each word stays in one piece in memory, since NumPy is slow along a short axis."""
    return words[0][..., None] if len(words) == 1 else np.moveaxis(np.stack(words), 0, -1)


def _by_word(places: Sets, shape: tuple[int, ...]) -> Sets:
    whole = places if places.shape == shape else np.broadcast_to(places, shape)
    return np.ascontiguousarray(whole.transpose(-1, *range(len(shape) - 1))).reshape(shape[-1], -1)
