"""Opponents. A bot is a function from a view and a `random.Random` to a move, for either side."""

from random import Random

from swissgames.garibaldi.bots import easy_bot, medium_bot
from swissgames.garibaldi.moves import Move, Pass
from swissgames.garibaldi.view import View

__all__ = ["easy", "expert", "hard", "master", "medium", "novice"]


def novice(view: View, rng: Random) -> Move:
    """Plays like `easy`, but never swaps a card.

    Takes the `view` of the seat to move and `rng`, a `random.Random`, and returns a legal move.
    """
    return Pass() if view.step == "discard" else easy_bot.choose(view, rng)


def easy(view: View, rng: Random) -> Move:
    """Garibaldi runs for the nearest exit. A patrol heads for some space where it thinks he might be.

    Takes the `view` of the seat to move and `rng`, a `random.Random`, and returns a legal move.
    """
    return easy_bot.choose(view, rng)


def medium(view: View, rng: Random) -> Move:
    """Garibaldi keeps out of the patrols' reach. Each patrol closes in on the likeliest spaces.

    Takes the `view` of the seat to move and `rng`, a `random.Random`, and returns a legal move.
    """
    return medium_bot.choose(view, rng)


def hard(view: View, rng: Random) -> Move:
    """Plays some moves like `medium`, and the others like `expert`.

    Takes the `view` of the seat to move and `rng`, a `random.Random`, and returns a legal move.
    """
    return (medium if rng.random() < 0.5 else expert)(view, rng)


def expert(view: View, rng: Random) -> Move:
    """Garibaldi plans his way and stays hard to place. The patrols cover his likely routes together.

    Takes the `view` of the seat to move and `rng`, a `random.Random`, and returns a legal move.
    """
    from swissgames.garibaldi.bots import expert_flight, expert_hunt  # late, for start-up time

    return expert_hunt.choose(view, rng) if view.hideout is None else expert_flight.choose(view, rng)


def master(view: View, rng: Random) -> Move:
    """The strongest level.

    Takes the `view` of the seat to move and `rng`, a `random.Random`, and returns a legal move.
    """
    return expert(view, rng)


LEVELS = {bot.__name__: bot for bot in (novice, easy, medium, hard, expert, master)}
