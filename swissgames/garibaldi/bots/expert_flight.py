"""The expert Garibaldi. He runs the tracker on himself for every card that he could show.

A turn (a move, then perhaps an event) is worth the chance to survive this round, times the outlook from where
it ends, and more if it leaves the Austrians unsure.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from swissgames.garibaldi.bots.odds import chance_to_draw, end_of, entropy, halves_of, keeping
from swissgames.garibaldi.bots.outlook import HANDS, outlook
from swissgames.garibaldi.bots.terrain import Floats, terrain_of
from swissgames.garibaldi.legal import Choices
from swissgames.garibaldi.maps.map_file import PATROLS
from swissgames.garibaldi.moves import Move, Play
from swissgames.garibaldi.options import TRACE_ROUNDS
from swissgames.garibaldi.rules.events import EVENTS, Delay, Hush, Rob, Travel
from swissgames.garibaldi.rules.gaits import MOVEMENTS
from swissgames.garibaldi.tabletop import Tabletop
from swissgames.garibaldi.tracker.routes import track
from swissgames.garibaldi.view import View

PREFERENCE = 1.0  # how strongly a patrol prefers the likelier of its spaces
BASE_ODDS = 0.01  # odds that it gives to any space

# In logs of his chance to escape.
PER_BIT = 0.05  # of doubt about where he is
TRACE = 0.15  # for a trace found
EVENT_COST = 0.07  # what an event must bring, or it is kept for later
LOST_ROUND = 0.05  # for a patrol that loses a round
NOISE = 0.04


class Response(NamedTuple):
    """What the patrols will do once they have seen his cards, and what that leaves him."""

    doubt: float
    visits: dict[str, dict[int, float]]
    outlook: Floats


def visits_of(tabletop: Tabletop, patrol: str, odds: dict[int, float]) -> dict[int, float]:
    """The chance that the patrol ends this round on each space."""
    pulls: dict[int, float] = {}
    held: dict[int, float] = {}
    options = tabletop.options
    cards = next(options.hand_limits[1] / len(group) ** 0.3 for group in tabletop.groups if patrol in group)
    for half, gait in MOVEMENTS.items():
        chance = chance_to_draw(options.deck, options.events, "white", half, cards)
        for path in options.map.ways(tabletop.space_of(patrol), options.gait(half) or gait):
            held[path[-1]] = max(chance, held.get(path[-1], 0))
    for space, chance in held.items():
        pulls[space] = chance * math.pow(odds.get(space, 0) + BASE_ODDS, PREFERENCE)
    total = sum(pulls.values())
    return {space: min(0.95 * held[space], pull / total) for space, pull in pulls.items() if pull}


class Flight:
    """One decision of his."""

    def __init__(self, view: View) -> None:
        self.view, self.tabletop = view, view.tabletop
        self.index = terrain_of(view.options).index
        self._responses: dict[tuple[str, ...], Response] = {}

    def respond(self, shown: Tabletop) -> Response:
        now = track(self.tabletop)
        odds = track(shown).whereabouts()
        return Response(
            entropy(odds.values()),
            {patrol: visits_of(shown, patrol, odds) for patrol in PATROLS},
            outlook(shown.options, now.earlier or now, shown.patrols, shown.round),
        )

    def best_hand(self, response: Response, space: int, halves: list[str]) -> tuple[float, tuple[int, ...]]:
        values = response.outlook[self.index[space]].tolist()
        return max(
            (round(values[number], 12), HANDS[number]) for number in _within(*map(halves.count, MOVEMENTS))
        )

    def turns(self, moves: Iterable[Move]) -> Iterator[tuple[Move, ...]]:
        """Each move, alone and with each event that may follow it."""
        view, halves = self.view, halves_of(self.view)
        for move in moves:
            yield (move,)
            if view.step == "move" and view.options.events:
                turn = Choices(
                    self.tabletop._replace(step="event"), tuple(halves), end_of(move, view.hideout or 0)
                )
                yield from ((move, event) for event in turn.legal_moves() if isinstance(event, Play))

    def worth(self, turn: tuple[Move, ...]) -> float:
        view, plays = self.view, [move for move in turn if isinstance(move, Play)]
        space, halves = view.hideout or 0, halves_of(view)
        traceable = {space for entered in (view.route or ())[1 - TRACE_ROUNDS :] for space in entered}
        for play in plays:
            halves.remove(play.half)
            space = end_of(play, space)
            traceable.update(play.path)
        if space in view.map.exits:
            return 10 - len(plays)
        response = self._response(tuple(play.half for play in plays if play.path))
        event = plays[-1] if plays and plays[-1].half in EVENTS else None
        effect = EVENTS[event.half].effect if event else None
        worth = math.log(self.best_hand(response, space, halves)[0] + 1e-12) + PER_BIT * response.doubt
        for patrol, visits in response.visits.items():
            lost = self._chance_to_lose_turn(patrol, event) if event else 0
            worth += math.log(1 - visits.get(space, 0) * (1 - lost))
            if lost:
                threat = terrain_of(view.options).threat(self.index[self.tabletop.space_of(patrol)])
                worth += LOST_ROUND * lost * (0.5 + 2 * threat[3, self.index[space]])
            if not isinstance(effect, Hush):
                worth -= TRACE * (1 - lost) * sum(chance for at, chance in visits.items() if at in traceable)
        return worth - (EVENT_COST if event else 0)

    def _response(self, travels: tuple[str, ...]) -> Response:
        if travels not in self._responses:
            clues = self.tabletop.clues[-1]
            shown = self.tabletop.noting(clues._replace(travels=clues.travels + travels))
            self._responses[travels] = self.respond(shown)
        return self._responses[travels]

    def _chance_to_lose_turn(self, patrol: str, event: Play) -> float:
        match EVENTS[event.half].effect:
            case Delay():
                return patrol == event.target
            case Rob(cards):
                player = self.tabletop.seats.index(event.target)
                if patrol in self.tabletop.groups[player]:
                    return min(1, cards / max(1, self.tabletop.hand_sizes[player]))
        return 0

    def plan(self, moves: Sequence[Move], rng: Random) -> tuple[Move, ...]:
        """The best of these moves, and the event that he means to play after it, if any."""
        if len(moves) == 1 and self.view.step != "move":
            return tuple(moves)
        if self.view.step == "discard":
            return (self._discard(),)
        noise = {move: NOISE * rng.random() if len(moves) > 1 else 0 for move in moves}
        return max(self.turns(moves), key=lambda turn: self.worth(turn) + noise[turn[0]])

    def _discard(self) -> Move:
        view = self.view
        halves, space = halves_of(view), view.hideout or 0
        counts = self.best_hand(self._response(()), space, halves)[1]
        kept = [half for half, count in zip(MOVEMENTS, counts, strict=True) for _card in range(count)]
        events = [half for half in halves if half in EVENTS and _of_use(view, half, space)]
        events.sort(key=lambda half: not isinstance(EVENTS[half].effect, Travel))
        return keeping(view, kept + events[: view.options.hand_limits[0] // 2])


@lru_cache(maxsize=256)
def _within(*counts: int) -> list[int]:
    return [n for n, hand in enumerate(HANDS) if all(a <= b for a, b in zip(hand, counts, strict=True))]


def choose(view: View, rng: Random) -> Move:
    return Flight(view).plan(view.legal_moves(), rng)[0]


def _of_use(view: View, event: str, space: int) -> bool:
    """Whether the event can help here or after one more card."""
    board, gait = view.map, view.options.gait(event)
    if gait is None:
        return any(
            patrol in board.one_card_away[near]
            for near in board.one_card_away[space]
            for patrol in view.tabletop.patrols
        )
    left = board.exit_distances
    return any(
        left.get(path[-1], 0) < left.get(near, 0) <= left.get(space, 0)
        for near in (space, *board.one_card_away[space])
        for path in board.ways(near, gait)
    )
