"""A bot with the expert's judgement, which overlooks moves. It never overlooks the obvious one."""

from random import Random

from swissgames.garibaldi.bots import easy_bot, expert_flight, expert_hunt, medium_bot
from swissgames.garibaldi.bots.terrain import terrain_of
from swissgames.garibaldi.moves import Move, Play, Stay
from swissgames.garibaldi.tracker.routes import track
from swissgames.garibaldi.view import View

# The share of the other moves that it sees.
SEEN_IN_FLIGHT = 0.3
SEEN_IN_HUNT = 0.3


def choose(view: View, rng: Random) -> Move:
    if view.step == "discard":
        return easy_bot.discard_useless(view) if view.hideout is None else expert_flight.choose(view, rng)
    obvious = medium_bot.choose(view, rng)
    if view.hideout is not None:
        seen = [move for move in view.legal_moves() if move == obvious or rng.random() < SEEN_IN_FLIGHT]
        return expert_flight.Flight(view).plan(seen, rng)[0]
    assert isinstance(obvious, Play | Stay)
    own = [
        move for move in view.legal_moves() if isinstance(move, Play | Stay) and move.patrol == obvious.patrol
    ]
    seen = [move for move in own if move == obvious or rng.random() < SEEN_IN_HUNT]
    cover = expert_hunt.coverage(terrain_of(view.options), track(view.tabletop))
    return expert_hunt.best_move(view, cover, seen, rng)
