"""What each choice of a turn leads to, as chances from 0 to 1."""

import numpy as np
from numpy.typing import NDArray

from swissgames.labyrinth.bots.beliefs import goal_odds, place_of, unseen_cards
from swissgames.labyrinth.bots.boards import any_push, for_each_turn, with_back
from swissgames.labyrinth.bots.lookahead import Floats, Lookahead
from swissgames.labyrinth.moves import Push
from swissgames.labyrinth.rules.tiles import SHAPE, TRAIN
from swissgames.labyrinth.solver import bitboards
from swissgames.labyrinth.solver.bitboards import Indices, Sets
from swissgames.labyrinth.tabletop import Player
from swissgames.labyrinth.view import View


def in_range(view: View, turn: Lookahead) -> Floats:
    """For each walk, whether the mover could then arrive with one more push, if nobody else pushed."""
    squares = turn.boards.squares_in_range(_on_boards(turn, view.goal_places()))
    return turn.bits.members(squares)[turn.walks].astype(float)


def chance_after_reply(view: View, turn: Lookahead, arrives: NDArray[np.bool_]) -> Floats:
    """For each walk, the chance of a find next turn, if any one push may come in between."""
    boards, squares = turn.walks
    chance = np.zeros(len(boards))
    if arrives.any():
        chance[arrives] = _next_card_after_reply(view, turn, boards[arrives], squares[arrives])
    if not arrives.all():
        goals = for_each_turn(turn.bits.slide(_on_boards(turn, view.goal_places()), turn.bits.each_arrow))
        after = turn.boards.pushed().squares_in_range(goals)
        before = turn.bits.carry(_by_reply(turn, after), turn.bits.opposites[:, None])
        by_square = _mean_over_replies(turn.bits.members(before), turn.boards.allowed()[..., None])
        chance[~arrives] = by_square[turn.walks][~arrives]
    return chance


def _next_card_after_reply(view: View, turn: Lookahead, boards: Indices, squares: Indices) -> Floats:
    tabletop, chosen, pawns = view.tabletop, turn.boards.take(boards), turn.bits.each_place[squares]
    reach = any_push(
        chosen.pushed().tiles_in_reach(for_each_turn(turn.bits.carry(pawns, turn.bits.each_arrow)))
    )
    reach = turn.bits.slide(_by_reply(turn, reach), turn.bits.opposites[:, None])
    if tabletop.player.cards_left == 1:
        found: NDArray[np.generic] = bitboards.meet(
            reach, turn.bits.each_place[turn.bits.grid.homes[tabletop.player.seat]]
        )
    elif tabletop.open_cards:
        found = bitboards.meet(reach, _on_boards(turn, view.goal_places())[boards] & ~pawns)
    else:
        cards = [tabletop.place_of(card) for card in unseen_cards(view)]
        found = bitboards.count(reach & _on_boards(turn, cards)[boards]) / len(cards)
    return _mean_over_replies(found, chosen.allowed())


def threat(view: View, turn: Lookahead, player: Player) -> Floats:
    """For each board, the chance that this player could arrive with one push."""
    odds = goal_odds(view, player.seat)
    goals = [place_of(view.tabletop, player.seat, goal) for goal in odds]
    reach = turn.bits.members(any_push(turn.boards.tiles_in_reach(turn.pawn(player.square))))
    can = np.take_along_axis(reach, turn.places(goals), axis=1).astype(float)
    chance: Floats = can.max(axis=1) if view.tabletop.open_cards else (can * list(odds.values())).sum(axis=1)
    return chance


def train_odds(view: View, turn: Lookahead) -> Floats:
    """For each board, the chance that its push earns a second turn."""
    tabletop, tiles = view.tabletop, view.tabletop.tiles
    if tabletop.events is None or tabletop.second_turn:
        return np.zeros(len(turn.pushes))
    odds = np.array([tile.back == TRAIN for tile in tiles], float)
    blank = [
        place
        for place, tile in enumerate(tiles)
        if not (
            place in turn.bits.grid.fixed or tile.back or tile.souvenir or SHAPE[tile.sides] == "junction"
        )
    ]
    odds[blank] = np.clip((tabletop.events.trains - odds.sum()) / max(1, len(blank)), 0, 1)
    return odds[
        [turn.bits.grid.lines[push.arrow][-1] if push else turn.bits.grid.spare for push in turn.pushes]
    ]


def leaves_train(view: View, turn: Lookahead) -> Floats:
    """For each board, whether the next push can bring out a train that everybody knows of."""
    comes_out = bitboards.has_spare(
        turn.bits.slide(turn.tiles(with_back(view.tabletop, TRAIN)), turn.bits.each_arrow)
    )
    leaves: Floats = (comes_out & turn.boards.allowed()).max(axis=0).astype(float)
    return leaves


def will_to_block(view: View, patience: int) -> float:
    """1 until it has had `patience` turns since anybody's last find, and 0 after twice as many.

    Two bots could otherwise block each other for ever.
    """
    idle = 0
    for played in reversed(view.history):
        if played.found or idle == 2 * patience:
            break
        idle += isinstance(played.move, Push) and played.seat == view.seat
    return min(1, 2 - idle / patience)


def _on_boards(turn: Lookahead, places: list[int]) -> Sets:
    return turn.tiles(turn.bits.sets([places]))


def _by_reply(turn: Lookahead, places: Sets) -> Sets:
    return places.reshape(4, len(turn.bits.arrows), -1, turn.bits.words)


def _mean_over_replies(values: NDArray[np.generic], allowed: NDArray[np.bool_]) -> Floats:
    mean: Floats = (values.mean(axis=0) * allowed).sum(axis=0) / allowed.sum(axis=0)
    return mean
