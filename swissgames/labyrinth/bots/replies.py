"""The boards that the others' pushes can lead to, and the way back from them."""

from random import Random
from typing import NamedTuple

import numpy as np

from swissgames.labyrinth.bots.boards import TURNED, Boards, entries
from swissgames.labyrinth.solver.bitboards import Indices, Sets


class Replies(NamedTuple):
    """A row of boards after further pushes. Arrays have the axes (reply, board that it started from)."""

    boards: Boards  # in one row
    arrows: tuple[Indices, ...]  # of each push in turn

    @classmethod
    def every(cls, boards: Boards, times: int = 1) -> "Replies":
        """Every allowed push, so many times over."""
        arrows = boards.allowed_arrows()
        sides = np.repeat(np.tile(TURNED[:, boards.spares()], (times, 1)), len(arrows), axis=0)
        return cls._of(boards, sides, np.tile(arrows, (4 * times, 1)))

    @classmethod
    def opening(cls, boards: Boards) -> "Replies":
        """Those that somebody who wants to get on would choose from."""
        arrows = boards.allowed_arrows()
        sides = entries(boards.bits).open_turns[:, arrows, boards.spares()]
        return cls._of(boards, np.concatenate(sides), np.tile(arrows, (2, 1)))

    @classmethod
    def closing(cls, boards: Boards) -> "Replies":
        """One at each arrow, as somebody who wants to block would turn it."""
        arrows = boards.allowed_arrows()
        return cls._of(boards, entries(boards.bits).closed_turn[arrows, boards.spares()], arrows)

    @classmethod
    def _of(cls, boards: Boards, sides: Indices, arrows: Indices) -> "Replies":
        return cls(boards.push(sides, arrows), (arrows,))

    def and_any(self, rng: Random) -> "Replies":
        """One more push, by lot. The lots are the same for every first board, to compare them fairly."""
        count, width = self.arrows[0].shape
        choices = 4 * (len(self.boards.bits.arrows) - 1)
        lots = [lot for _ in range(0, count, choices) for lot in rng.sample(range(choices), choices)]
        arrows, quarters = np.divmod(np.repeat(lots[:count], width), 4)
        arrows += arrows >= self.boards.blocked
        boards = self.boards.push(TURNED[quarters, self.boards.spares()], arrows)
        return Replies(boards, (*self.arrows, arrows.reshape(count, width)))

    def tiles(self, tiles: Sets) -> Sets:
        """Where the tiles of each first board end up, in one row like `boards`."""
        for arrows in self.arrows:
            tiles = self.boards.bits.slide(tiles, arrows)
        return tiles.reshape(-1, tiles.shape[-1])

    def pawns(self, pawns: Sets) -> Sets:
        """As `tiles`, for pawns."""
        for arrows in self.arrows:
            pawns = self.boards.bits.carry(pawns, arrows)
        return pawns.reshape(-1, pawns.shape[-1])

    def pawns_before(self, pawns: Sets) -> Sets:
        """The reverse of `pawns`, with the two axes apart again."""
        bits, pawns = self.boards.bits, self.apart(pawns)
        for arrows in reversed(self.arrows):
            pawns = bits.carry(pawns, bits.opposites[arrows])
        return pawns

    def apart(self, row: Sets) -> Sets:
        return row.reshape(*self.arrows[0].shape, -1)

    def take(self, first_boards: Indices) -> "Replies":
        count, width = self.arrows[0].shape
        chosen = (np.arange(count)[:, None] * width + first_boards).ravel()
        return Replies(self.boards.take(chosen), tuple(arrows[:, first_boards] for arrows in self.arrows))
