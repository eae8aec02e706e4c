"""The master Austrians. They share out their cards like the expert, but expect a fugitive who thinks."""

from functools import lru_cache
from random import Random

from swissgames.garibaldi.bots import expert_hunt, forecast
from swissgames.garibaldi.bots.expert_hunt import Coverage
from swissgames.garibaldi.bots.planner_model import planner_in, track_planner
from swissgames.garibaldi.bots.terrain import terrain_of
from swissgames.garibaldi.moves import Move
from swissgames.garibaldi.tabletop import Tabletop
from swissgames.garibaldi.tracker.blend import blend
from swissgames.garibaldi.view import View

NO_PLANNER = 0.4  # the odds that he is a simpler fugitive

# In the log-odds of his later moves. They are less sure than this round's, since the patrols will have moved.
PER_OUTLOOK = 8.0
PER_ROUND_LEFT = 0.5


def coverage(tabletop: Tabletop) -> Coverage:
    """Once he has shown his cards."""
    return _coverage(Tabletop(tabletop.options, tabletop.groups, (), tabletop.clues, (), 0, step="patrol"))


@lru_cache(maxsize=4)
def _coverage(told: Tabletop) -> Coverage:
    terrain, tracker, simpler = terrain_of(told.options), track_planner(told), blend(told).whereabouts()
    odds = {at: own + NO_PLANNER * (simpler[at] - own) for at, own in tracker.whereabouts().items()}
    moves = None
    if planner := planner_in(told, told.round):
        liking = PER_OUTLOOK * planner.prospects - PER_ROUND_LEFT * terrain.to_exit
        moves = forecast.moves_towards(terrain, liking)
    return Coverage(terrain, tracker, odds, *forecast.routes(terrain, terrain.spread(odds), moves))


def choose(view: View, rng: Random) -> Move:
    if view.step == "discard":
        return expert_hunt.discard(view)
    return expert_hunt.best_move(view, coverage(view.tabletop), view.legal_moves(), rng)
