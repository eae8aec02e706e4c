"""The mover's own chances after each walk, once the others have pushed."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from swissgames.labyrinth.bots import beliefs
from swissgames.labyrinth.bots.boards import any_push
from swissgames.labyrinth.bots.lookahead import Floats, Lookahead
from swissgames.labyrinth.bots.replies import Replies
from swissgames.labyrinth.moves import Push
from swissgames.labyrinth.solver import bitboards
from swissgames.labyrinth.solver.bitboards import Sets
from swissgames.labyrinth.view import View

MANY_WAYS = 3  # With so many arrows that lead to the goal, one of them is likely to block somebody as well.


class NextFind(NamedTuple):
    """With the axes (reply, walk). After a walk that arrives, it is about the next card."""

    chance: Floats
    many_ways: Floats


def next_find(view: View, turn: Lookahead, replies: Replies, arrives: NDArray[np.bool_]) -> NextFind:
    bits, (boards, squares) = turn.bits, turn.walks
    chance, many_ways = np.zeros((2, len(replies.arrows[0]), len(boards)))
    goals = turn.tiles(bits.sets([view.goal_places()]))
    if not arrives.all():
        at_least = _at_least(replies.boards.ways_to(replies.tiles(goals)))
        for result, ways in (chance, at_least[0]), (many_ways, at_least[-1]):
            result[:] = bits.members(replies.pawns_before(ways))[:, boards, squares]
    if arrives.any():
        after, pawns = replies.take(boards[arrives]), bits.each_place[squares[arrives]]
        reach = after.boards.tiles_in_reach(after.pawns(pawns))
        cards, is_known = _next_goals(view, turn)
        cards = cards[boards[arrives]] & ~pawns
        if is_known:
            ways = bitboards.meet(reach, after.tiles(cards)).sum(axis=0).reshape(len(chance), -1)
            chance[:, arrives], many_ways[:, arrives] = ways > 0, ways >= MANY_WAYS
        else:
            found = bitboards.count(after.apart(any_push(reach) & after.tiles(cards)))
            chance[:, arrives], many_ways[:, arrives] = found / bitboards.count(cards), 0
    return NextFind(chance, many_ways)


def next_find_alone(view: View, turn: Lookahead, arrives: NDArray[np.bool_]) -> Floats:
    """For each walk, the chance of a find with the very next push."""
    bits, (boards, squares) = turn.bits, turn.walks
    in_range = turn.boards.squares_in_range(turn.tiles(bits.sets([view.goal_places()])))
    chance = bits.members(in_range)[turn.walks].astype(float)
    if arrives.any():
        pawns = bits.each_place[squares[arrives]]
        reach = any_push(turn.boards.take(boards[arrives]).tiles_in_reach(pawns))
        cards, is_known = _next_goals(view, turn)
        cards = cards[boards[arrives]] & ~pawns
        found = bitboards.count(reach & cards)
        chance[arrives] = found > 0 if is_known else found / bitboards.count(cards)
    return chance


def exposure(view: View, turn: Lookahead) -> Floats:
    """For each walk, the odds that an onlooker would then give to the mover's true card."""
    tabletop, (boards, squares) = view.tabletop, turn.walks
    last = view.history[-1] if view.history else None
    if view.step == "push":
        choices = beliefs.choices_of(tabletop)
        walks = np.arange(len(boards))
    elif last and isinstance(last.move, Push):
        choices = beliefs.choices_of(last.before, last.move, squares.tolist())
        walks = np.array([choices.walk(last.move, square) for square in squares.tolist()])
    else:  # The game began after the push.
        return np.zeros(len(boards))
    odds = beliefs.odds_among(view, tabletop.player.seat, [*view.goals, *beliefs.unseen_cards(view)])
    weights = choices.chances()[walks] * [odds.get(goal, 0) for goal in choices.goals]
    total = weights.sum(axis=1)
    exposed: Floats = weights[:, choices.goals.index(view.goals[0])] / np.where(total > 0, total, 1)
    return exposed


def _next_goals(view: View, turn: Lookahead) -> tuple[Sets, bool]:
    """On each board, where the mover may want to go after a find, and whether any of these will do."""
    tabletop = view.tabletop
    if tabletop.player.cards_left == 1:
        places = [tabletop.grid.homes[tabletop.player.seat]]
    else:
        cards = view.goals if tabletop.open_cards else beliefs.unseen_cards(view)
        places = [tabletop.place_of(card) for card in cards]
    return turn.tiles(turn.bits.sets([places])), tabletop.open_cards or tabletop.player.cards_left == 1


def _at_least(by_arrow: Sets) -> list[Sets]:
    """The squares that are in at least 1, 2, … `MANY_WAYS` of the arrows' sets."""
    counts = [np.zeros_like(by_arrow[0]) for _count in range(MANY_WAYS)]
    for squares in by_arrow:
        for count in reversed(range(1, MANY_WAYS)):
            counts[count] |= counts[count - 1] & squares
        counts[0] |= squares
    return counts
