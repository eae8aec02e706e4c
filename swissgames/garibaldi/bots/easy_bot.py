"""A bot that plays like a beginner: it has a purpose, and looks no further than this card."""

from random import Random
from zlib import crc32

from swissgames.garibaldi.bots.odds import distances_to, end_of, halves_of
from swissgames.garibaldi.moves import Discard, Move, Pass, Play, Stay
from swissgames.garibaldi.rules.events import EVENTS
from swissgames.garibaldi.tracker.routes import track
from swissgames.garibaldi.view import View

SEES_EVENT = 0.5  # how often Garibaldi remembers that he may play one

# In cards' worth of distance.
NOISE = 1.0
DANGER = 1.8  # of stopping next to a patrol
EVENT_BONUS = 1.0


def choose(view: View, rng: Random) -> Move:
    if view.step == "discard":
        return discard_useless(view)
    if view.hideout is None:
        return follow(view, rng, overlooked=0, event_bonus=EVENT_BONUS)
    return _flee(view, view.hideout, rng)


def _flee(view: View, hideout: int, rng: Random) -> Move:
    board = view.map
    watched = {space for patrol in view.tabletop.patrols for space in board.neighbours(patrol)}

    def cost(move: Move) -> float:
        space = end_of(move, hideout)
        if space in board.exits:
            return -1
        idle = 0.5 if isinstance(move, Pass) else 0
        return board.exit_distances.get(space, 0) + DANGER * (space in watched) + idle + NOISE * rng.random()

    best = min(view.legal_moves(), key=cost)
    return Pass() if overlooks_event(view, best, rng, SEES_EVENT) else best


def overlooks_event(view: View, best: Move, rng: Random, sees: float) -> bool:
    """Whether Garibaldi forgets his event. He never does if it takes him to an exit."""
    is_escape = end_of(best, view.hideout or 0) in view.map.exits
    return view.step == "event" and not is_escape and rng.random() >= sees


def follow(view: View, rng: Random, overlooked: int, event_bonus: float) -> Move:
    """The next patrol heads for a space where he could be, but for his last `overlooked` rounds."""
    patrol, tracker = view.tabletop.patrols_to_play()[0], track(view.tabletop)
    for _round in range(min(overlooked, view.round)):
        tracker = tracker.earlier or tracker
    here = view.tabletop.space_of(patrol)
    # Each patrol has its own order of the spaces, so that it keeps to its guess until the clues rule it out.
    guess = min(tracker.possible(), key=lambda space: (space == here, crc32(f"{patrol}{space**3}".encode())))
    distances = distances_to(view.map, guess)

    def cost(move: Move) -> float:
        bonus = event_bonus if isinstance(move, Play) and move.half in EVENTS else 0
        return distances.get(end_of(move, here), 0) - bonus + NOISE * rng.random()

    moves = [move for move in view.legal_moves() if isinstance(move, Play | Stay) and move.patrol == patrol]
    return min(moves, key=cost)


def discard_useless(view: View) -> Move:
    """Throw away the cards that take Garibaldi no nearer to an exit, or that no patrol can use."""
    board, left = view.map, view.map.exit_distances

    def useless(half: str) -> bool:
        gait = view.options.gait(half)
        if gait is None:
            return False
        if view.hideout is None:
            return not any(board.ways(view.patrols[patrol], gait) for patrol in view.groups[view.to_move[0]])
        return all(
            left.get(path[-1], 0) >= left.get(view.hideout, 0) for path in board.ways(view.hideout, gait)
        )

    halves = tuple(filter(useless, halves_of(view)))
    return Discard(halves) if halves else Pass()
