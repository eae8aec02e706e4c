"""A bot that plays like a child in a first game: it knows where it wants to go, and overlooks the rest."""

from random import Random

from swissgames.garibaldi.bots import easy_bot
from swissgames.garibaldi.bots.odds import end_of, keeping
from swissgames.garibaldi.moves import Move, Pass
from swissgames.garibaldi.view import View

OVERLOOKED = 5  # of his latest rounds, by the patrols
SEES_EVENT = 0.2  # how often Garibaldi remembers that he may play one


def choose(view: View, rng: Random) -> Move:
    if view.hideout is not None:
        return _flee(view, view.hideout, rng)
    if view.step == "discard":
        return easy_bot.discard_useless(view)
    return easy_bot.follow(view, rng, OVERLOOKED, event_bonus=0)


def _flee(view: View, hideout: int, rng: Random) -> Move:
    """He takes the shortest way, whoever stands near it, and thinks of swapping once he is stuck."""
    if view.step == "discard":
        return Pass() if view.clues[-1].travels else keeping(view, ())
    left = view.map.exit_distances

    def cost(move: Move) -> float:
        idle = (0.5 if view.step == "move" else -0.5) if isinstance(move, Pass) else 0
        return left.get(end_of(move, hideout), 0) + idle + 0.4 * rng.random()

    best = min(view.legal_moves(), key=cost)
    return Pass() if easy_bot.overlooks_event(view, best, rng, SEES_EVENT) else best
