"""Where Garibaldi can be, given everything public.

Routes are too many to list, so each round keeps only what matters later: where a route ends, and which of the
traces it has visited. A round is computed from the one before and its constraints, and remembered. A new clue
therefore costs at most the last four rounds, whether it comes from the game or from a bot trying out a move.
"""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from swissgames.garibaldi.maps.map import Map
from swissgames.garibaldi.options import TRACE_ROUNDS
from swissgames.garibaldi.rules.gaits import Gait, Path
from swissgames.garibaldi.tabletop import Clues, Route, Tabletop
from swissgames.garibaldi.tracker.constraints import Constraints, of_round
from swissgames.garibaldi.tracker.fugitive_model import RUNNER, STAYING, Choices, Model, exposed

Odds = dict[int, dict[int, float]]  # bits of the traces visited → space → weight of the routes


@dataclass(frozen=True, eq=False, repr=False)
class Tracker:
    """The routes that fit the clues, up to the end of one round."""

    map: Map
    odds: Odds
    earlier: "Tracker | None" = None
    legs: tuple["_Leg", ...] = ()
    due: int = 0

    def possible(self) -> frozenset[int]:
        return frozenset().union(*self.odds.values())

    def weight(self) -> float:
        """Of all the routes: how well the model explains the clues."""
        return sum(sum(spaces.values()) for spaces in self.odds.values())

    def by_space(self) -> dict[int, float]:
        """The weight of the routes that end on each space."""
        groups = iter(self.odds.values())
        summed = dict(next(groups, {}))
        for spaces in groups:
            for space, weight in spaces.items():
                summed[space] = summed.get(space, 0) + weight
        return summed

    def whereabouts(self) -> dict[int, float]:
        """Likeliest first."""
        summed = self.by_space()
        total = sum(summed.values())
        return {space: summed[space] / total for space in likeliest_first(summed)}

    def sample(self, rng: Random, end: int | None = None) -> Route:
        """A route that fits every clue, and the `end` if given. It is drawn by its odds, back to front."""
        ends = {(bits, at): weight for bits, spaces in self.odds.items() for at, weight in spaces.items()}
        if end is not None:
            ends = {key: weight for key, weight in ends.items() if key[1] == end}
        ((bits, space),) = rng.choices(list(ends), list(ends.values()))
        route: list[Path] = []
        tracker = self
        while tracker.earlier:
            bits |= tracker.due
            entered: Path = ()
            for leg in reversed(tracker.legs):
                bits, space, path = leg.backwards(bits, space, rng)
                entered = path + entered
            route.append(entered)
            tracker = tracker.earlier
        return tuple(reversed(route))


class _Leg(NamedTuple):
    """One card's move, or a stay."""

    map: Map
    gait: Gait
    choices: Choices
    before: Odds
    avoid: frozenset[int]
    visits: dict[int, int]

    def forwards(self) -> Odds:
        if self.choices is STAYING and not self.visits:
            return {bits: _without(dict(spaces), self.avoid) for bits, spaces in self.before.items()}
        if self.gait.most <= 1 and not self.visits:
            return {bits: self._one_segment_on(spaces) for bits, spaces in self.before.items()}
        after: Odds = {}
        ways_from, avoid, visits = self.choices.__getitem__, self.avoid, self.visits
        uneventful = avoid.union(visits).isdisjoint
        for bits, spaces in self.before.items():
            same_bits = after.setdefault(bits, {})
            for space, weight in spaces.items():
                for path, chance in ways_from(space):
                    if uneventful(path):
                        ends = same_bits
                    elif avoid.isdisjoint(path):
                        ends = after.setdefault(bits | self._bits_of(path), {})
                    else:
                        continue
                    end = path[-1]
                    ends[end] = ends.get(end, 0.0) + weight * chance
        return after

    def _one_segment_on(self, spaces: dict[int, float]) -> dict[int, float]:
        """The usual case, and quicker: no path need be checked, since its only space is its end."""
        ends: dict[int, float] = {}
        ways_from = self.choices.__getitem__
        for space, weight in spaces.items():
            for (end,), chance in ways_from(space):
                if end in ends:
                    ends[end] += weight * chance
                else:
                    ends[end] = weight * chance
        return _without(ends, self.avoid)

    def backwards(self, bits: int, end: int, rng: Random) -> tuple[int, int, Path]:
        """One of the ways to have come here: the bits and the space before, and the path."""
        ways, weights = [], []
        for origin in dict.fromkeys(back[-1] for back in self.map.ways(end, self.gait)):
            for path, chance in self.choices[origin]:
                if path[-1] == end and self.avoid.isdisjoint(path):
                    gained = self._bits_of(path)
                    for earlier, spaces in self.before.items():
                        if earlier | gained == bits and origin in spaces:
                            ways.append((earlier, origin, path))
                            weights.append(spaces[origin] * chance)
        return ways[0] if len(ways) == 1 else rng.choices(ways, weights)[0]

    def _bits_of(self, path: Path) -> int:
        bits = 0
        for space in path:
            bits |= self.visits.get(space, 0)
        return bits


def _without(weights: dict[int, float], spaces: frozenset[int]) -> dict[int, float]:
    """In place."""
    for space in spaces:
        weights.pop(space, None)
    return weights


def likeliest_first(odds: dict[int, float]) -> list[int]:
    """The spaces. Of two that are as likely, the lower comes first."""
    return sorted(sorted(odds), key=odds.__getitem__, reverse=True)


def track(tabletop: Tabletop, model: Model = RUNNER) -> Tracker:
    """For a game that is still going on. The tabletop may be an imagined one."""
    options = tabletop.options
    return _track(options.map, options.starts, options.short_horse, tabletop.clues, model)


@lru_cache(maxsize=32)
def _track(
    board: Map, starts: tuple[int, ...], short_horse: bool, clues: tuple[Clues, ...], model: Model
) -> Tracker:
    settled = max(0, len(clues) - TRACE_ROUNDS)
    tracker = _settled(board, starts, short_horse, clues[:-1], model)
    for now in range(settled, len(clues)):
        tracker = one_round_on(tracker, of_round(board, short_horse, now, clues[now:]), model)
    return tracker


@lru_cache(maxsize=128)
def _settled(
    board: Map, starts: tuple[int, ...], short_horse: bool, clues: tuple[Clues, ...], model: Model
) -> Tracker:
    """Up to the last round that no later clue can reach."""
    now = len(clues) - TRACE_ROUNDS
    if now < 0:
        return at_start(board, starts)
    earlier = _settled(board, starts, short_horse, clues[:-1], model)
    return one_round_on(earlier, of_round(board, short_horse, now, clues[now:]), model)


@lru_cache(maxsize=8)
def at_start(board: Map, starts: tuple[int, ...]) -> Tracker:
    return Tracker(board, {0: dict.fromkeys(starts, 1.0)})


@lru_cache(maxsize=384)
def one_round_on(tracker: Tracker, required: Constraints, model: Model) -> Tracker:
    avoid, visits = frozenset([clue.space for clue in required.avoid]), dict(required.visits)
    odds, legs = tracker.odds, []
    for gait, choices in zip(required.gaits, model.choices(tracker.map, required.gaits), strict=True):
        legs.append(_Leg(tracker.map, gait, choices, odds, avoid, visits))
        odds = legs[-1].forwards()

    due = sum([bit for bit, _clue in required.due])
    near_patrol = model.near_patrol
    near = exposed(tracker.map, required.patrols) if near_patrol != 1 else frozenset()
    kept: Odds = {}
    for bits, ends in odds.items():
        for allowed, _clue in required.end_on:
            ends = {space: weight for space, weight in ends.items() if space in allowed}
        if ends and bits & due == due:
            for banned, _clue in required.end_off:
                _without(ends, banned)
            for space in near:
                if space in ends:
                    ends[space] *= near_patrol
            kept[bits & ~due] = ends
    return Tracker(tracker.map, kept, tracker, tuple(legs), due)
