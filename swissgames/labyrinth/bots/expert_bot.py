"""`expert` and `hard` look three pushes ahead: their own, the next player's, and their own again.

They price every push and walk in turns: those they expect to need, and those they spare the others.
"""

from collections.abc import Collection
from random import Random

import numpy as np

from swissgames.labyrinth.bots import prospects
from swissgames.labyrinth.bots.lookahead import Floats, Lookahead
from swissgames.labyrinth.moves import Move
from swissgames.labyrinth.view import View

PUSHES_STUDIED = 12  # The most promising ones are tried against every reply.
IDLE_TURNS = 12  # After so many turns in which nobody found anything, it starts to give up blocking.
HARD_PUSHES_STUDIED = 4
HARD_NOTICES = 0.8  # how often `hard` sees that somebody is about to win

# Prices, in turns.
MISSED_TURN = 1.3  # not being able to arrive next turn
STEP = 0.04  # each square between the pawn and its goal
UNREADY = 1.0  # after a find, not being able to reach the next card at once
OPEN_WAY = 1.3  # letting the next player reach their goal
OPEN_WAY_HOME = 3.0  # times as much if that wins them the game
LATER_PLAYER = 0.4  # times as much for those who move after them, on a board that will have changed
SHARED = 0.5  # times as much with several opponents, since the others gain from the blocking too
TRAIN = 1.0  # earning a second turn
TRAIN_LEFT = 0.5  # leaving a known train where the next player can push it out
UNOPPOSED = 0.6  # a first guess at how often a way that is open now survives the reply


def choose_as_hard(view: View, rng: Random) -> Move:
    """Of the others, it heeds only those on their way home, and not always."""
    notices = rng.random() < HARD_NOTICES
    heeded = [player.seat for player in view.tabletop.players if notices and not player.cards_left]
    return _choose(view, rng, heeded, HARD_PUSHES_STUDIED)


def choose(view: View, rng: Random) -> Move:
    return _choose(view, rng, view.seats, PUSHES_STUDIED)


def _choose(view: View, rng: Random, heeded: Collection[str], pushes_studied: int) -> Move:
    turn = Lookahead(view.tabletop)
    steps = turn.distances(view.goal_places()).min(axis=1)
    if not view.goals and steps.min() == 0:
        return turn.cheapest(steps, rng)
    boards = turn.walks[0]
    trains = prospects.train_odds(view, turn)
    for_push = _left_to_others(view, turn, heeded) * (1 - trains) - TRAIN * trains
    alone = prospects.in_range(view, turn)
    rough = for_push[boards] + _own_cost(steps, np.where(steps == 0, UNOPPOSED, UNOPPOSED * alone))
    studied = turn.best_boards(rough, pushes_studied, rng)

    kept, turn = np.isin(boards, studied), turn.only(studied)
    boards, steps, alone = boards[kept], steps[kept], alone[kept]
    chance = prospects.chance_after_reply(view, turn, arrives=steps == 0)
    no_reply = trains[boards] if len(view.seats) > 1 else 1
    chance += (steps > 0) * no_reply * (alone - chance)
    return turn.cheapest(for_push[boards] + _own_cost(steps, chance), rng)


def _own_cost(steps: Floats, chance: Floats) -> Floats:
    """`chance` is that of a find next turn: of the goal, or of the next card if this walk arrives."""
    return np.where(steps == 0, UNREADY * (1 - chance), 1 + MISSED_TURN * (1 - chance) + STEP * steps)


def _left_to_others(view: View, turn: Lookahead, heeded: Collection[str]) -> Floats:
    """For each board, the price of what it leaves to the heeded seats."""
    players, mover = view.tabletop.players, view.tabletop.mover
    others = (*players[mover + 1 :], *players[:mover])
    cost = np.zeros(len(turn.pushes))
    if not others or view.step == "walk":  # Pawns never block, so only a push can hinder.
        return cost
    for player in others:
        if player.seat not in heeded:
            continue
        price = OPEN_WAY * (1 if player is others[0] else LATER_PLAYER)
        price *= OPEN_WAY_HOME if player.cards_left == 0 else SHARED if len(others) > 1 else 1
        cost += price * prospects.threat(view, turn, player)
    cost += TRAIN_LEFT * prospects.leaves_train(view, turn)
    return cost * prospects.will_to_block(view, IDLE_TURNS)
