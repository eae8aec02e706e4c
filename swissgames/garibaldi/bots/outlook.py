"""Garibaldi's chance to escape from each space, with each hand, worked back from the horizon.

A stop is as risky as the patrols are near and as the Austrians expect him there. Each round he takes the best
move among the cards that he has kept and those that he happens to draw.
"""

from functools import lru_cache
from itertools import product

import numpy as np

from swissgames.garibaldi.bots import forecast
from swissgames.garibaldi.bots.odds import chance_to_draw
from swissgames.garibaldi.bots.terrain import HORIZON, Floats, Indices, Terrain, terrain_of
from swissgames.garibaldi.options import ROUNDS, Options
from swissgames.garibaldi.rules.gaits import MOVEMENTS
from swissgames.garibaldi.tracker.routes import Tracker

PLANNED = 3  # rounds for which the cards that he keeps are counted
DANGER = 0.25  # turns the patrols' threat into the log of the chance to survive a stop
EXPECTED = 0.06  # odds at which a space has half the Austrians' attention
UNEXPECTED = 0.2  # the attention that any space has
DELAY = 0.04  # what a round costs anywhere
DELAY_BEYOND = 0.12  # and beyond the horizon

# How many of each movement card he keeps. A third of one kind counts for nothing.
HANDS = [hand for hand in product(range(3), repeat=len(MOVEMENTS)) if sum(hand) <= 3]
_AFTER = [
    np.array([HANDS.index((*hand[:kind], max(0, hand[kind] - 1), *hand[kind + 1 :])) for hand in HANDS])
    for kind in range(len(MOVEMENTS))
]


@lru_cache(maxsize=4)
def outlook(options: Options, before: Tracker, patrols: tuple[int, ...], round: int) -> Floats:
    """Spaces × `HANDS`, if he survives this round there. `before` has the odds before this round's move."""
    terrain = terrain_of(options)
    odds = forecast.drift(terrain, terrain.spread(before.whereabouts()))
    threat = np.sum([terrain.threat(terrain.index[patrol])[1:] for patrol in patrols], axis=0)
    return worked_back(options, safety_of(terrain, odds, threat), round)


def worked_back(options: Options, safety: Floats, round: int) -> Floats:
    """The outlook, from his chance to survive a stop on each space in each later round."""
    terrain = terrain_of(options)
    horizon = min(HORIZON - 1, ROUNDS - round)
    spare = ROUNDS - round - horizon - terrain.to_exit
    values = (np.exp(-DELAY_BEYOND * terrain.to_exit) / (1 + np.exp(-spare / 2)))[:, None]
    if round + horizon == ROUNDS:
        values *= 1e-3  # Too late, but nearer is still better.
    draws = _draws(options)
    for ahead in reversed(range(horizon)):
        values = values * safety[ahead][:, None]
        values[terrain.exits], values[terrain.nowhere] = 1, 0
        if ahead < PLANNED:
            values = _one_round_back(
                terrain, np.broadcast_to(values, (len(values), len(HANDS))), draws, _AFTER
            )
        else:
            values = _one_round_back(terrain, values, draws[:, :1], [after[:1] for after in _AFTER])
    return np.broadcast_to(values, (len(values), len(HANDS)))


def safety_of(terrain: Terrain, odds: Floats, threat: Floats) -> Floats:
    """Rounds from the next × spaces, like `threat`. `odds` are the Austrians', after this round's move."""
    expected = [odds]
    for _round in range(HORIZON - 1):
        expected.append(forecast.drift(terrain, expected[-1]))
    later = np.array(expected[1:])
    attention = UNEXPECTED + later / (later + EXPECTED)
    return np.asarray(np.exp(-DANGER * threat * attention - DELAY))


@lru_cache(maxsize=4)
def _draws(options: Options) -> Floats:
    """Kinds of card × hands: the chance that he holds one after drawing."""
    return np.array(
        [
            [
                1.0
                if hand[kind]
                else chance_to_draw(
                    options.deck, options.events, "red", half, options.hand_limits[0] - sum(hand)
                )
                for hand in HANDS
            ]
            for kind, half in enumerate(MOVEMENTS)
        ]
    )


def _one_round_back(terrain: Terrain, values: Floats, draws: Floats, after: list[Indices]) -> Floats:
    """The mean, over the kinds of card that he may hold, of the best move or of staying."""
    foot, horse, boat = (
        values[:, hands].take(steps, axis=0).max(axis=0)
        for steps, hands in zip(terrain.steps, after, strict=True)
    )

    def with_boat(best: Floats) -> Floats:
        return np.asarray(best + draws[2] * np.maximum(boat - best, 0))

    def with_horse(best: Floats) -> Floats:
        return np.asarray(draws[1] * with_boat(np.maximum(best, horse)) + (1 - draws[1]) * with_boat(best))

    return np.asarray(draws[0] * with_horse(np.maximum(values, foot)) + (1 - draws[0]) * with_horse(values))
