"""What kind of player somebody is. A find shows what their last turns were for, and so how they choose."""

from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from swissgames.labyrinth.bots.beliefs import HOME, PastTurn, choices_of, past_turns, unseen_cards
from swissgames.labyrinth.bots.lookahead import Floats
from swissgames.labyrinth.tabletop import Player
from swissgames.labyrinth.view import View

TURNS_REMEMBERED = {5: 12, 7: 12, 9: 10, 11: 8, 13: 6}  # by the board's size
SLIPS = 0.04  # the share of turns in which anybody may do anything
CHANGES = 0.1  # the chance that somebody plays differently for their next card

# A kind likes a walk for arriving now, or else for being able to arrive next turn, less its steps left. It
# picks a push by the best walk that it offers, and then a walk, each with its own care.
_SHARE, _NOW, _NEXT_TURN, _STEP, _PUSH_CARE, _WALK_CARE, _BLOCKS = np.array(
    [
        (0.15, 8, 4, 1.0, 2.5, 3.0, 0),  # plans ahead
        (0.15, 6, 3, 0.5, 0.8, 1.0, 0),  # plans ahead, and is less set on getting near
        (0.25, 6, 2, 1.0, 0.45, 1.2, 1),  # plans ahead, but pushes for other reasons too
        (0.15, 3, 0, 1.0, 2.5, 3.0, 0),  # gets near, and overlooks little
        (0.15, 3, 0, 1.0, 0.7, 3.0, 0),  # gets near, and overlooks some pushes
        (0.10, 3, 0, 1.0, 0.15, 3.0, 0),  # gets near, after almost any push
        (0.05, 3, 0, 1.0, 0.3, 0.7, 1),  # is hard to make out
    ]
).T


class Reading(NamedTuple):
    """What a player may be after, and how they would go about it. The arrays have a number for each goal."""

    player: Player
    goals: list[str]  # the likeliest first
    odds: Floats
    gets_near: Floats  # the chance that they walk as near as they can, with no thought for their next push
    pull: Floats  # how much each step nearer draws them to a push
    blocks: float  # the chance that they push to hinder others


def read(view: View, player: Player) -> Reading:
    """Bayes' rule over the kinds and the goals together."""
    kinds = _SHARE
    hunt: list[dict[str, Floats]] = []  # the turns since the last find
    for turn in reversed(list(islice(past_turns(view, player.seat), TURNS_REMEMBERED[view.size]))):
        hunt.append(_likelihoods(turn))
        if turn.found:
            kinds = kinds * _all_of(hunt, turn.found)
            kinds, hunt = (1 - CHANGES) * kinds / kinds.sum() + CHANGES * _SHARE, []
    goals = list(view.cards[player.seat] or unseen_cards(view)) if player.cards_left else [HOME]
    joint = np.array([kinds * _all_of(hunt, goal) for goal in goals])
    odds = joint.sum(axis=1) / joint.sum()
    order = [goal for goal in np.argsort(-odds.round(9), kind="stable") if odds[goal] > 0]
    by_goal = joint[order] / joint[order].sum(axis=1, keepdims=True)
    return Reading(
        player,
        [goals[goal] for goal in order],
        odds[order],
        gets_near=by_goal @ (_NEXT_TURN == 0),
        pull=by_goal @ (_STEP * _PUSH_CARE),
        blocks=float(odds[order] @ by_goal @ _BLOCKS),
    )


def _all_of(hunt: list[dict[str, Floats]], goal: str) -> Floats:
    chance = np.ones(len(_SHARE))
    for turn in hunt:
        chance *= turn[goal]
    return chance


@lru_cache(maxsize=128)
def _likelihoods(turn: PastTurn) -> dict[str, Floats]:
    """For each goal, the chance that each kind would have played this turn."""
    choices = choices_of(turn.before, turn.push, [turn.square])
    played = choices.walk(turn.push, turn.square)
    steps, next_turn = choices.steps[..., None], choices.next_turn[..., None]
    liking = np.where(steps == 0, _NOW, _NEXT_TURN * next_turn - _STEP * steps)  # (walk, goal, kind)
    first_walks = np.flatnonzero(np.diff(choices.boards, prepend=-1))
    pushes = np.exp(_PUSH_CARE * np.maximum.reduceat(liking, first_walks))
    walks = np.exp(_WALK_CARE * liking[choices.boards == choices.boards[played]])
    chance = pushes[choices.boards[played]] / pushes.sum(axis=0)
    chance *= np.exp(_WALK_CARE * liking[played]) / walks.sum(axis=0)
    chance = (1 - SLIPS) * chance + SLIPS / len(liking)
    if not turn.found:  # They stood on it, so it is not their card. Home is no card.
        chance[:-1][choices.steps[played, :-1] == 0] = 0
    return dict(zip(choices.goals, chance, strict=True))
