"""Opponents. A bot is a function from a view and a `random.Random` to a move."""

from random import Random

from swissgames.labyrinth.bots import easy_bot
from swissgames.labyrinth.moves import Move
from swissgames.labyrinth.view import View

__all__ = ["easy", "expert", "hard", "master", "medium", "novice"]


def novice(view: View, rng: Random) -> Move:
    """Makes a push near its pawn or its goal, and walks towards the goal. When behind, it tries a few.

    Takes the `view` of the seat to move and `rng`, a `random.Random`, and returns a legal move.
    """
    return easy_bot.choose_as_novice(view, rng)


def easy(view: View, rng: Random) -> Move:
    """Tries ten pushes, and gets as near to a goal as they allow.

    Takes the `view` of the seat to move and `rng`, a `random.Random`, and returns a legal move.
    """
    return easy_bot.choose(view, rng)


def medium(view: View, rng: Random) -> Move:
    """Plans two turns ahead, as if it were alone.

    Takes the `view` of the seat to move and `rng`, a `random.Random`, and returns a legal move.
    """
    from swissgames.labyrinth.bots import medium_bot  # late, for start-up time

    return medium_bot.choose(view, rng)


def hard(view: View, rng: Random) -> Move:
    """Plans for whatever the next player may push, and mostly notices when somebody is about to win.

    Takes the `view` of the seat to move and `rng`, a `random.Random`, and returns a legal move.
    """
    from swissgames.labyrinth.bots import expert_bot  # late, for start-up time

    return expert_bot.choose_as_hard(view, rng)


def expert(view: View, rng: Random) -> Move:
    """Plans for whatever the next player may push, guesses the others' goals, and gets in their way.

    Takes the `view` of the seat to move and `rng`, a `random.Random`, and returns a legal move.
    """
    from swissgames.labyrinth.bots import expert_bot  # late, for start-up time

    return expert_bot.choose(view, rng)


def master(view: View, rng: Random) -> Move:
    """Learns the others' habits, foresees their pushes, hides its goal, and blocks a turn ahead.

    Takes the `view` of the seat to move and `rng`, a `random.Random`, and returns a legal move.
    """
    from swissgames.labyrinth.bots import master_bot  # late, for start-up time

    return master_bot.choose(view, rng)


LEVELS = {bot.__name__: bot for bot in (novice, easy, medium, hard, expert, master)}
