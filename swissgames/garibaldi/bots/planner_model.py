"""The master's model of the fugitive: one who plans his way, and knows where the patrols will look.

Each round has its own model, since he weighs each space by his outlook from there, and by the chance that a
patrol lands on it once they have seen his cards.
"""

import math
from functools import lru_cache
from itertools import product

import numpy as np

from swissgames.garibaldi.bots.expert_flight import visits_of
from swissgames.garibaldi.bots.odds import chance_to_draw
from swissgames.garibaldi.bots.outlook import HANDS, outlook
from swissgames.garibaldi.bots.terrain import Floats, terrain_of
from swissgames.garibaldi.maps.map import Map
from swissgames.garibaldi.maps.map_file import PATROLS
from swissgames.garibaldi.rules.gaits import MOVEMENTS, STAY, Gait, Path
from swissgames.garibaldi.tabletop import Clues, Tabletop
from swissgames.garibaldi.tracker.constraints import constraints_of
from swissgames.garibaldi.tracker.fugitive_model import RUNNER, Choices
from swissgames.garibaldi.tracker.routes import Tracker, at_start, one_round_on, track

# The log-odds of a stop grow by so many times the log of…
PER_OUTLOOK = 15.0  # his chance to escape from there
PER_SURVIVAL = 15.0  # his chance that no patrol lands there
PER_ROUND_LEFT = 0.5  # and shrink by this for each round that he still needs
SLIP = 0.05  # the share of moves that he makes for reasons of his own


class Planner:
    """For the round of a tabletop that shows his cards, and nothing that came after them."""

    near_patrol = 1.0

    def __init__(self, shown: Tabletop) -> None:
        options, terrain, now = shown.options, terrain_of(shown.options), track(shown)
        prospects = outlook(options, now.earlier or now, shown.patrols, shown.round)
        self.prospects: Floats = np.log(prospects[:, HANDS.index((1, 0, 0))] + 1e-9)
        odds = now.whereabouts()
        survival = sum(np.log1p(-terrain.spread(visits_of(shown, each, odds))) for each in PATROLS)
        liking = (
            PER_OUTLOOK * self.prospects
            + PER_SURVIVAL * survival
            - PER_ROUND_LEFT * np.minimum(terrain.to_exit, 60)
        )
        liking[terrain.exits] = 0
        self._liking = dict(zip(terrain.index, np.exp(np.maximum(liking, -200)).tolist(), strict=False))
        self._patrols, self._origins = frozenset(shown.patrols), (now.earlier or now).possible()
        self._gaits = [options.gait(half) or gait for half, gait in MOVEMENTS.items()]
        held = [
            chance_to_draw(options.deck, options.events, "red", half, options.hand_limits[0])
            for half in MOVEMENTS
        ]
        self._hands = [
            (hand, math.prod(chance if has else 1 - chance for chance, has in zip(held, hand, strict=True)))
            for hand in product((False, True), repeat=len(held))
        ]

    def choices(self, board: Map, gaits: tuple[Gait, ...]) -> list[Choices]:
        origins = [self._origins]
        for gait in gaits[:-1]:
            origins.append(frozenset(path[-1] for at in origins[-1] for path in board.ways(at, gait)))
        legs: list[Choices] = []
        liking = self._liking
        for gait, spaces in zip(reversed(gaits), reversed(origins), strict=True):
            totals = {space: self._total(board, space, gait, liking) for space in spaces}
            leg: dict[int, tuple[tuple[Path, float], ...]] = {}
            for space, total in totals.items():
                ways = board.ways(space, gait)
                share = self._chance_of_card(board, space, gait) if len(gaits) == 1 else 1
                leg[space] = tuple(
                    (path, (1 - SLIP) * share * liking[path[-1]] / total + SLIP / (1 + len(ways)))
                    for path in ways
                    if self._patrols.isdisjoint(path)
                )
            legs.insert(0, leg)
            liking = {space: total + 1e-300 for space, total in totals.items()}
        return legs

    def _total(self, board: Map, space: int, gait: Gait, liking: dict[int, float]) -> float:
        return sum(liking[path[-1]] for path in board.ways(space, gait) if self._patrols.isdisjoint(path))

    def _chance_of_card(self, board: Map, space: int, gait: Gait) -> float:
        """That he prefers this gait to whatever else he holds. An event is taken to be in his hand."""
        own, stay = self._total(board, space, gait, self._liking), self._liking[space]
        totals = [self._total(board, space, each, self._liking) for each in self._gaits]
        besides = stay if gait == STAY or gait in self._gaits else stay + own
        kind = self._gaits.index(gait) if gait in self._gaits else None
        return sum(
            chance * own / (besides + sum(total for total, has in zip(totals, hand, strict=True) if has))
            for hand, chance in self._hands
            if kind is None or hand[kind]
        )


_planner = lru_cache(maxsize=64)(Planner)


def planner_in(tabletop: Tabletop, round: int) -> Planner | None:
    """None for the landing, and for the past of a set-up position, which does not say where patrols stood."""
    own = tabletop.clues[round]
    if not own.patrols:
        return None
    clues = (*tabletop.clues[:round], Clues(own.patrols, own.travels))
    return _planner(Tabletop(tabletop.options, tabletop.groups, own.patrols, clues, (), 0))


def track_planner(tabletop: Tabletop) -> Tracker:
    tracker = at_start(tabletop.options.map, tabletop.options.starts)
    for round, required in enumerate(constraints_of(tabletop)):
        tracker = one_round_on(tracker, required, planner_in(tabletop, round) or RUNNER)
    return tracker
