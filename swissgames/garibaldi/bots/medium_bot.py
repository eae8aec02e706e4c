"""A bot that uses every clue, but plans no further than this round and moves each patrol on its own."""

from itertools import islice
from random import Random

from swissgames.garibaldi.bots.easy_bot import discard_useless
from swissgames.garibaldi.bots.odds import distances_to, end_of
from swissgames.garibaldi.moves import Move, Pass, Play, Stay
from swissgames.garibaldi.rules.events import EVENTS
from swissgames.garibaldi.tracker.fugitive_model import RUNNER
from swissgames.garibaldi.tracker.routes import track
from swissgames.garibaldi.view import View

TARGETS = 12  # the likeliest spaces, which a patrol bears in mind
HEEDLESS = RUNNER._replace(near_patrol=1.0)  # The patrols overlook that he keeps away from them.

# In cards' worth of distance.
NOISE = 0.5
DANGER = 3.0  # of stopping where a patrol can arrive with one card
CATCH = 6.0  # for landing on him
EVENT_BONUS = 0.7  # for an event


def choose(view: View, rng: Random) -> Move:
    if view.step == "discard":
        return discard_useless(view)
    return _hunt(view, rng) if view.hideout is None else _flee(view, view.hideout, rng)


def _flee(view: View, hideout: int, rng: Random) -> Move:
    board = view.map

    def cost(move: Move) -> float:
        space = end_of(move, hideout)
        if space in board.exits:
            return -1
        hunters = sum(
            space in board.one_card_away[at]
            for patrol, at in view.patrols.items()
            if not (isinstance(move, Play) and move.target == patrol)
        )
        idle = 0.4 if isinstance(move, Pass) else 0
        return board.exit_distances.get(space, 0) + DANGER * hunters + idle + NOISE * rng.random()

    return min(view.legal_moves(), key=cost)


def _hunt(view: View, rng: Random) -> Move:
    tabletop = view.tabletop
    searched = {space for patrol, space in view.patrols.items() if patrol not in tabletop.waiting}
    unsearched = (item for item in track(tabletop, HEEDLESS).whereabouts().items() if item[0] not in searched)
    odds = dict(islice(unsearched, TARGETS))
    targets = [(distances_to(view.map, space), chance / sum(odds.values())) for space, chance in odds.items()]

    def remoteness(space: int) -> float:
        return sum(chance * distances.get(space, 0) for distances, chance in targets)

    def gain(move: Play | Stay) -> float:
        here = tabletop.space_of(move.patrol)
        space = end_of(move, here)
        event_bonus = EVENT_BONUS if isinstance(move, Play) and move.half in EVENTS else 0
        nearer = remoteness(here) - remoteness(space)
        return nearer + CATCH * odds.get(space, 0) + event_bonus + NOISE * rng.random()

    nearest = min(tabletop.patrols_to_play(), key=lambda patrol: remoteness(tabletop.space_of(patrol)))
    moves = (move for move in view.legal_moves() if isinstance(move, Play | Stay) and move.patrol == nearest)
    return max(moves, key=gain)
