"""Where the Austrians should expect Garibaldi to go next."""

from functools import lru_cache
from random import Random

import numpy as np

from swissgames.garibaldi.bots.terrain import HORIZON, Floats, Indices, Terrain

ROUTES = 160
EXIT_BIAS = 1.3  # the log-odds of a move grow by this for each round that it gains

Moves = tuple[Indices, Floats]  # for each space a column of next spaces, and one of their odds


def moves_towards(terrain: Terrain, liking: Floats) -> Moves:
    """`liking` has the log-odds of a move to each space. From an exit he goes nowhere."""
    ends = np.vstack([np.arange(terrain.nowhere + 1), *terrain.steps])
    odds = np.exp(np.minimum(liking[ends] - liking, 5 * EXIT_BIAS))
    odds[1:][ends[1:] == terrain.nowhere] = 0
    ends[:, terrain.exits] = terrain.nowhere
    return ends, odds / odds.sum(axis=0)


@lru_cache(maxsize=4)
def _moves(terrain: Terrain) -> Moves:
    return moves_towards(terrain, -EXIT_BIAS * terrain.to_exit)


def drift(terrain: Terrain, odds: Floats) -> Floats:
    """The odds one round later."""
    ends, chances = _moves(terrain)
    return np.asarray(np.bincount(ends.ravel(), (chances * odds).ravel(), len(odds)), np.float64)


@lru_cache(maxsize=1)
def _random_numbers() -> Floats:
    """The same for every forecast, so that the patrols of one round all plan for the same routes."""
    rng = Random(0)
    return np.array([[rng.random() for _route in range(ROUTES)] for _round in range(HORIZON)])


def routes(terrain: Terrain, odds: Floats, moves: Moves | None = None) -> tuple[Indices, Floats]:
    """Likely routes as columns, from where he is now, and their weights. Unlikely spaces get their share."""
    shares = np.cumsum(np.sqrt(odds))
    spaces = np.searchsorted(shares, (np.arange(ROUTES) + 0.5) / ROUTES * shares[-1])
    weights = odds[spaces] / np.bincount(spaces)[spaces]
    ends, chances = moves or _moves(terrain)
    bounds = chances.cumsum(axis=0)[:-1]
    rounds = [spaces]
    for numbers in _random_numbers():
        rounds.append(ends[(bounds[:, rounds[-1]] < numbers).sum(axis=0), rounds[-1]])
    return np.array(rounds), weights / weights.sum()
