"""The expert Austrians: all the patrols together leave him as few likely routes as they can.

Each route of the forecast gets past a patrol with some chance: none if the patrol lands where it starts,
and less the longer the patrol can keep near it. A beam search shares out the hand among the patrols.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from swissgames.garibaldi.bots import forecast
from swissgames.garibaldi.bots.odds import end_of, entropy, halves_of, keeping
from swissgames.garibaldi.bots.terrain import HORIZON, Floats, Indices, Terrain, terrain_of
from swissgames.garibaldi.moves import Move, Play, Stay
from swissgames.garibaldi.rules.events import EVENTS, NameRegion, Reveal, Rob, SearchAround
from swissgames.garibaldi.rules.gaits import MOVEMENTS
from swissgames.garibaldi.tracker.routes import Tracker, track
from swissgames.garibaldi.view import View

BEAM = 48
THREAT_WEIGHT = 0.3  # turns a patrol's threat along a route into the log of the chance to get past
TRACE_WEIGHT = 0.1  # the worth of looking where a trace may lie

# As shares of his chance to escape.
PER_BIT = 0.07  # of a clue
ROBBERY = 0.08
EVENT_COST = 0.03  # what an event must bring, or it is kept for later
NOISE = 0.004


class Coverage:
    """The forecast, and what a patrol on each space does to it."""

    def __init__(
        self, terrain: Terrain, tracker: Tracker, odds: dict[int, float], routes: Indices, weights: Floats
    ) -> None:
        self.terrain, self.odds, self.weights = terrain, odds, weights
        self._now = routes[0]
        self._later = routes[1:] + (terrain.nowhere + 1) * np.arange(HORIZON)[:, None]
        self._passes: dict[int, Floats] = {}
        self.traces: Counter[int] = Counter()
        earlier = tracker.earlier
        for _round in range(2):
            if earlier:
                self.traces.update(earlier.whereabouts())
                earlier = earlier.earlier

    def passes(self, space: int) -> Floats:
        """For each route, the chance that it gets past a patrol that ends this round on the space."""
        if space not in self._passes:
            at = self.terrain.index[space]
            threat = self.terrain.threat(at).take(self._later).sum(axis=0)
            for_traces = 1 - TRACE_WEIGHT * min(0.5, self.traces[space])
            self._passes[space] = np.exp(-THREAT_WEIGHT * threat) * (self._now != at) * for_traces
        return self._passes[space]


@lru_cache(maxsize=8)
def coverage(terrain: Terrain, tracker: Tracker) -> Coverage:
    odds = tracker.whereabouts()
    return Coverage(terrain, tracker, odds, *forecast.routes(terrain, terrain.spread(odds)))


class _Option(NamedTuple):
    move: Play | Stay
    space: int
    factor: float  # on his chance to escape, beyond what the space does


def choose(view: View, rng: Random) -> Move:
    if view.step == "discard":
        return discard(view)
    return best_move(view, coverage(terrain_of(view.options), track(view.tabletop)), view.legal_moves(), rng)


def best_move(view: View, cover: Coverage, moves: Sequence[Move], rng: Random) -> Move:
    """The first move of the best plan that can be made of these legal `moves`."""
    legal = [move for move in moves if isinstance(move, Play | Stay)]
    patrols = dict.fromkeys(move.patrol for move in legal)
    options = {patrol: _options(view, cover, patrol, legal, rng) for patrol in patrols}
    plan = _share_out(view, cover, options)
    # Clues come first, so that the other patrols can use them; a patrol stays once the cards are gone.
    plan.sort(key=lambda move: (isinstance(move, Stay), bool(isinstance(move, Play) and move.path)))
    if plan[0] in legal:
        return plan[0]
    forced = (option for option in options[plan[0].patrol] if option.move in legal)
    return min(forced, key=lambda option: cover.passes(option.space) @ cover.weights * option.factor).move


def _options(
    view: View, cover: Coverage, patrol: str, legal: list[Play | Stay], rng: Random
) -> list[_Option]:
    here = view.tabletop.space_of(patrol)
    options = {("", here): _Option(Stay(patrol), here, 1.0)}
    for move in legal:
        if move.patrol == patrol and isinstance(move, Play):
            worth = _worth(view, cover, move.half, here) - EVENT_COST if move.half in EVENTS else 0
            space = end_of(move, here)
            options[move.half, space] = _Option(move, space, 1 - worth + NOISE * rng.random())
    return list(options.values())


def _worth(view: View, cover: Coverage, event: str, here: int) -> float:
    match EVENTS[event].effect:
        case NameRegion():
            regions: dict[str, float] = {}
            for space, chance in cover.odds.items():
                region = view.map.places[space].region
                regions[region] = regions.get(region, 0) + chance
            return PER_BIT * entropy(regions.values())
        case Reveal():
            return PER_BIT * (entropy(cover.odds.values()) - 1.5)
        case SearchAround() if not view.tabletop.hushed:
            near = view.map.neighbours(here)
            found = min(0.5, sum(cover.traces[space] + cover.odds.get(space, 0) for space in near) / 2)
            return PER_BIT * 1.5 * entropy([found, 1 - found])
        case Rob():
            return ROBBERY
    return 0


def _share_out(view: View, cover: Coverage, options: dict[str, list[_Option]]) -> list[Play | Stay]:
    """A move for each of the mover's patrols, with no card used twice and one event at most."""
    hand = Counter(halves_of(view))
    escape = cover.weights
    for patrol, space in view.patrols.items():
        if patrol not in options:
            escape = escape * (
                _guess(view, cover, space) if patrol in view.tabletop.waiting else cover.passes(space)
            )
    passes = [np.array([cover.passes(each.space) * each.factor for each in own]) for own in options.values()]
    to_come = [np.ones_like(escape)]
    for own_passes in passes[:0:-1]:
        to_come.append(to_come[-1] * own_passes.mean(axis=0))

    escapes, left = escape[None], np.array([[*hand.values(), 1]])
    chosen = np.zeros((1, 0), np.intp)
    for own, own_passes in zip(options.values(), passes, strict=True):
        costs = np.array([_cost(each.move, tuple(hand)) for each in own])
        scores = escapes @ (own_passes * to_come.pop()).T
        plans, picks = np.nonzero((left[:, None] >= costs).all(axis=2))
        best = np.argsort(scores[plans, picks].round(12), kind="stable")[:BEAM]
        plans, picks = plans[best], picks[best]
        escapes, left = escapes[plans] * own_passes[picks], left[plans] - costs[picks]
        chosen = np.column_stack([chosen[plans], picks])

    def moves(plan: int) -> list[Play | Stay]:
        return [own[pick].move for own, pick in zip(options.values(), chosen[plan], strict=True)]

    def allowed(plan: int) -> bool:
        """No patrol stays while a card that it can use is left over."""
        spare = {half for half, count in zip(hand, left[plan], strict=False) if count and half in MOVEMENTS}
        staying = (options[move.patrol] for move in moves(plan) if isinstance(move, Stay))
        return not any(isinstance(o.move, Play) and o.move.half in spare for own in staying for o in own)

    return moves(0 if view.options.patrols_may_stay else next(filter(allowed, range(len(chosen))), 0))


@lru_cache(maxsize=4096)
def _cost(move: Play | Stay, halves: tuple[str, ...]) -> tuple[bool, ...]:
    """The card that a move takes from the hand, and whether it takes the round's event."""
    played = move.half if isinstance(move, Play) else ""
    return (*(half == played for half in halves), played in EVENTS)


def _guess(view: View, cover: Coverage, space: int) -> Floats:
    """For a patrol that a partner has yet to move, with cards that we cannot see."""
    passes = np.array([cover.passes(end) for end in view.map.one_card_away[space] or (space,)])
    liking = (passes @ cover.weights + 1e-3) ** -8.0
    return np.asarray(liking @ passes / liking.sum())


def discard(view: View) -> Move:
    """Keep the cards that the patrols can use where they stand, and a few events; draw for the rest."""
    spaces = [view.patrols[patrol] for patrol in view.groups[view.to_move[0]]]
    spare = view.options.hand_limits[1] - len(spaces)
    kept: list[str] = []
    halves = halves_of(view)
    for half, gait in MOVEMENTS.items():
        users = sum(bool(view.map.ways(space, view.options.gait(half) or gait)) for space in spaces)
        if half == "boat":
            users = min(users, 1, max(0, spare))
        kept += [half] * min(halves.count(half), users)
    events = sorted((half for half in halves if half in EVENTS), key=_KEPT_FIRST.index)
    return keeping(view, kept + events[: max(1, spare - 1)])


_KEPT_FIRST = sorted(EVENTS, key=lambda half: (half != "anita", half != "march", half == "search"))
