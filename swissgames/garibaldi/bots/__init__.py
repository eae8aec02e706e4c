"""Opponents. A bot is a function from a view and a `random.Random` to a move, for either side."""

from random import Random

from swissgames.garibaldi.bots import easy_bot, medium_bot, novice_bot
from swissgames.garibaldi.moves import Move
from swissgames.garibaldi.view import View

__all__ = ["easy", "expert", "hard", "master", "medium", "novice"]


def novice(view: View, rng: Random) -> Move:
    """Garibaldi runs for an exit, and overlooks the patrols. They look for him where he was rounds ago.

    Takes the `view` of the seat to move and `rng`, a `random.Random`, and returns a legal move.
    """
    return novice_bot.choose(view, rng)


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
    """Judges a move as `expert` does, but sees only the obvious ones and some of the others.

    Takes the `view` of the seat to move and `rng`, a `random.Random`, and returns a legal move.
    """
    from swissgames.garibaldi.bots import hard_bot  # late, for start-up time

    return hard_bot.choose(view, rng)


def expert(view: View, rng: Random) -> Move:
    """Garibaldi plans his way and stays hard to place. The patrols cover his likely routes together.

    Takes the `view` of the seat to move and `rng`, a `random.Random`, and returns a legal move.
    """
    from swissgames.garibaldi.bots import expert_flight, expert_hunt  # late, for start-up time

    return expert_hunt.choose(view, rng) if view.hideout is None else expert_flight.choose(view, rng)


def master(view: View, rng: Random) -> Move:
    """Thinks for the other side too: how these patrols hunt, or which way a clever fugitive takes.

    Takes the `view` of the seat to move and `rng`, a `random.Random`, and returns a legal move.
    """
    from swissgames.garibaldi.bots import master_flight, master_hunt  # late, for start-up time

    return master_hunt.choose(view, rng) if view.hideout is None else master_flight.choose(view, rng)


LEVELS = {bot.__name__: bot for bot in (novice, easy, medium, hard, expert, master)}
