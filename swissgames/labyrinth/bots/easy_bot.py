"""A bot that sees no further than this turn."""

from random import Random

from swissgames.labyrinth import turn
from swissgames.labyrinth.moves import Move, Push, walks
from swissgames.labyrinth.tabletop import Tabletop
from swissgames.labyrinth.view import View

PUSHES_TRIED = 12  # Of up to 48: like a beginner, it overlooks some good ones.


def choose(view: View, rng: Random, tries: int = PUSHES_TRIED) -> Move:
    grid = view.tabletop.grid
    if view.step == "walk":
        squares = list(view.tabletop.paths())
        rng.shuffle(squares)
        goals = _goal_places(view, view.tabletop)
        return walks(grid)[min(squares, key=lambda square: grid.distance(square, goals))]

    def nearest_after(push: Push) -> int:
        after = turn.push(view.tabletop, push)
        goals = _goal_places(view, after)
        return min(grid.distance(square, goals) for square in after.paths())

    pushes = [move for move in view.legal_moves() if isinstance(move, Push)]
    return min(rng.sample(pushes, min(tries, len(pushes))), key=nearest_after)


def _goal_places(view: View, tabletop: Tabletop) -> list[int]:
    return [tabletop.place_of(goal) for goal in view.goals] or view.goal_places()
