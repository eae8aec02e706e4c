"""Whether the patrols can be sure of a catch or a trace in this round, by what an Austrian can see."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from swissgames.garibaldi import Position
from swissgames.garibaldi.maps.map_file import PATROLS
from swissgames.garibaldi.moves import Move, Play, Stay
from swissgames.garibaldi.options import TRACE_ROUNDS
from swissgames.garibaldi.rules.events import EVENTS, NameRegion, Reveal, SearchAround
from swissgames.garibaldi.tabletop import Route
from swissgames.garibaldi.tracker.routes import track

_SAMPLES = 40  # of his answer to an event
_MOST_ROUTES = 60  # that one search for a trace takes into account

Case = tuple[int, frozenset[int]]  # where he may be, and where he would then have left traces


def recent_spaces(route: Route, round: int) -> frozenset[int]:
    """Where this round's check can find a trace."""
    return frozenset(space for entered in route[max(0, round - TRACE_ROUNDS + 1) :] for space in entered)


@dataclass(frozen=True)
class SureHunt:
    seat: str
    wants_trace: bool

    def moves(self, now: Position) -> tuple[Move, ...] | None:
        """The first moves of a round that cannot fail; the other patrols may go anywhere. Or else None."""
        direct = self._direct(now)
        return direct if direct is not None else next(self._after_asking(now), None)

    def _direct(self, now: Position) -> tuple[Move, ...] | None:
        if not self.wants_trace or now.tabletop.hushed:
            return _cover(
                now, self.seat, [(space, frozenset()) for space in sorted(now.view(None).possible())]
            )
        # Routes are too many to list, so each plan is shown one more route that it would miss.
        cases: list[Case] = []
        while len(cases) < _MOST_ROUTES and (plan := _cover(now, self.seat, cases)) is not None:
            after = now
            for move in plan:
                after = after.play(move)
            clear = tuple((PATROLS[0], space) for space in sorted(_checked(after)[1]))
            missed = track(now.tabletop.noting(now.tabletop.clues[-1]._replace(clear=clear)))
            if not missed.possible():
                return plan
            route = missed.sample(Random(len(cases)))
            cases.append((route[-1][-1], recent_spaces(route, now.round)))
        return None

    def _after_asking(self, now: Position) -> Iterator[tuple[Move, ...]]:
        """An informer, or Anita, may tell enough: then every answer that he can give needs a plan."""
        view, rng = now.view(self.seat), Random(0)
        for move in view.legal_moves():
            if _does(move, Reveal, NameRegion):
                asked = [view.sample(rng).play(move) for _each in range(_SAMPLES)]
                answers = {each.tabletop: each for each in (*asked, now.play(move))}.values()
                told = {space for each in answers for space in each.view(None).possible()}
                if told == view.possible() and all(self._direct(each) is not None for each in answers):
                    yield (move, *(self._direct(now.play(move)) or ()))


def _does(move: Move, *effects: type) -> bool:
    return isinstance(move, Play) and move.half in EVENTS and isinstance(EVENTS[move.half].effect, effects)


def _checked(now: Position) -> tuple[set[int], set[int]]:
    """Where the patrols that have played will catch him, and where they will find a trace."""
    tabletop = now.tabletop
    stands = {space for patrol, space in now.patrols.items() if patrol not in tabletop.waiting}
    around = now.map.neighbours(now.patrols[tabletop.searcher]) if tabletop.searcher else ()
    return stands, stands.union(around)


def _cover(now: Position, seat: str, cases: list[Case]) -> tuple[Move, ...] | None:
    """Some move must see to the first case that is still open, so only those moves are tried."""
    stands, looks = _checked(now)
    still_open = [(end, traces) for end, traces in cases if end not in stands and looks.isdisjoint(traces)]
    if not still_open:
        return ()
    if now.to_move != (seat,) or now.step != "patrol":
        return None
    (end, traces), tried = still_open[0], set()
    if not traces and len(still_open) > len(now.tabletop.patrols_to_play()):
        return None
    for move in now.legal_moves():
        assert isinstance(move, Play | Stay)
        stop = move.path[-1] if isinstance(move, Play) and move.path else now.patrols[move.patrol]
        seen = {stop, *(now.map.neighbours(stop) if _does(move, SearchAround) else ())}
        kind = move.patrol, move.half if isinstance(move, Play) else "", stop
        if (stop == end or not seen.isdisjoint(traces)) and kind not in tried:
            tried.add(kind)
            if (rest := _cover(now.play(move), seat, still_open)) is not None:
                return (move, *rest)
    return None
