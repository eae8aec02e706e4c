"""What each of the mover's pushes leaves to another player."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from swissgames.labyrinth.bots.beliefs import place_of
from swissgames.labyrinth.bots.boards import any_push
from swissgames.labyrinth.bots.habits import Reading
from swissgames.labyrinth.bots.lookahead import Floats, Lookahead
from swissgames.labyrinth.bots.replies import Replies
from swissgames.labyrinth.solver import bitboards
from swissgames.labyrinth.solver.bitboards import Bitboards, Sets
from swissgames.labyrinth.tabletop import Tabletop

FAR = 5  # steps; further makes no difference
UNLIKELY = 0.005  # Goals with smaller odds are left out.
WORTH_BLOCKING = 0.08  # the least odds of a goal that is studied a turn further


class Blocking(NamedTuple):
    """How hard it will be to block a player again, after they have pushed and walked without arriving."""

    open_ways: Floats  # the share of the mover's arrows that would let them arrive
    no_block: Floats  # the chance that all would
    one_block: Floats  # the chance that all but one would, or all


class Rival:
    """Another player, with a row of guesses at their goal. Open cards are one guess: any of them will do."""

    def __init__(self, tabletop: Tabletop, reading: Reading) -> None:
        self.player, self.blocks = reading.player, reading.blocks
        self._bits = bits = bitboards.of_size(tabletop.size)
        places = [place_of(tabletop, self.player.seat, goal) for goal in reading.goals]
        if tabletop.open_cards:
            self._goals, self.odds = bits.sets([places]), np.ones(1)
        else:
            self.odds = reading.odds[reading.odds >= UNLIKELY]
            self._goals = bits.each_place[places[: len(self.odds)]]
        self._gets_near, self.pull = reading.gets_near[: len(self.odds)], reading.pull[: len(self.odds)]

    def steps_by_arrow(self, turn: Lookahead) -> NDArray[np.int_]:
        """With the axes (guess, arrow, board), how near they can get. A blocked arrow gives `FAR`."""
        goals = self._bits.slide(self._goals_on(turn)[:, None], self._bits.each_arrow)
        return _steps(self._bits, turn.boards.reach(turn.pawn(self.player.square)), goals)

    def steps_by_reply(self, turn: Lookahead, replies: Replies) -> NDArray[np.int_]:
        """With the axes (guess, reply, board), how near they can get if the reply is theirs."""
        reach = replies.boards.walk(replies.pawns(turn.pawn(self.player.square)))
        goals = self._bits.slide(self._goals_on(turn)[:, None], replies.arrows[0])
        return _steps(self._bits, replies.apart(reach), goals)

    def arrives_after(self, turn: Lookahead, replies: Replies) -> Floats:
        """For each board, the chance that they can arrive once the players before them have pushed."""
        reach = any_push(replies.boards.tiles_in_reach(replies.pawns(turn.pawn(self.player.square))))
        goals = self._goals_on(turn)[:, None]
        for arrows in replies.arrows:
            goals = self._bits.slide(goals, arrows)
        chance: Floats = self.odds @ bitboards.meet(replies.apart(reach), goals).mean(axis=1)
        return chance

    def worth_blocking(self) -> range:
        return range(int((self.odds >= WORTH_BLOCKING).sum()))

    def blocking(self, turn: Lookahead, guess: int) -> Blocking:
        """Four pushes deep: the mover's, theirs, the mover's block, and their try to get past it."""
        bits, theirs = self._bits, Replies.opening(turn.boards)
        goals = theirs.tiles(self._goals_on(turn)[guess])
        reach = bits.members(theirs.boards.walk(theirs.pawns(turn.pawn(self.player.square)))).astype(bool)
        blocks = Replies.closing(theirs.boards)
        in_range = bits.members(blocks.pawns_before(blocks.boards.squares_in_range(blocks.tiles(goals))))
        failing = len(in_range) - in_range.sum(axis=0, dtype=int)  # that is, how many pushes block them
        shape = (*theirs.arrows[0].shape, -1)
        by_square = np.stack([1 - failing / len(in_range), failing == 0, failing <= 1]) * reach
        by_square = by_square.reshape(3, *shape)

        rings = _rings(bits, goals)
        steps = np.where(reach, FAR - sum(bits.members(ring).astype(int) for ring in rings), 2 * FAR)
        least = steps.min(axis=1, keepdims=True)
        nearest = (steps == least) / (steps == least).sum(axis=1, keepdims=True)
        liking = np.exp(-self.pull[guess] * least).reshape(shape)
        if_near = (by_square * nearest.reshape(shape) * liking / liking.sum(axis=0)).sum(axis=(1, 3))
        near = self._gets_near[guess]
        return Blocking(*(near * if_near + (1 - near) * by_square.max(axis=(1, 3))))

    def _goals_on(self, turn: Lookahead) -> Sets:
        """With the axes (guess, board)."""
        return turn.tiles(self._goals[:, None])


def _steps(bits: Bitboards, reach: Sets, goals: Sets) -> NDArray[np.int_]:
    steps = np.full(goals.shape[:-1], FAR)
    for ring in _rings(bits, goals):
        steps -= bitboards.meet(reach, ring)
    return steps


def _rings(bits: Bitboards, goals: Sets) -> list[Sets]:
    """The squares within 0, 1, … steps of a goal, up to `FAR`. There are none around the spare."""
    ring = np.moveaxis(goals & bits.on_board, -1, 0).reshape(bits.words, -1)
    rings, one = [ring], np.uint64(1)
    for _step in range(1, FAR):
        ring = ring | ring << one | ring >> one | bits.southwards(ring) | bits.northwards(ring)
        ring &= bits.on_board[:, None]
        rings.append(ring)
    return [ring.T.reshape(goals.shape) for ring in rings]
