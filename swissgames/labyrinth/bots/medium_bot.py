"""A bot that plans two turns ahead and takes no notice of the others."""

from random import Random

from swissgames.labyrinth.bots.lookahead import Lookahead
from swissgames.labyrinth.bots.prospects import in_range
from swissgames.labyrinth.moves import Move
from swissgames.labyrinth.view import View


def choose(view: View, rng: Random) -> Move:
    """Arrive now; or else stand where the next push can open a way; and among equals, get near."""
    turn = Lookahead(view.tabletop)
    steps = turn.distances(view.goal_places()).min(axis=1)
    if steps.min() == 0:
        return turn.cheapest(steps, rng)
    return turn.cheapest(steps + 2 * view.size * (1 - in_range(view, turn)), rng)
