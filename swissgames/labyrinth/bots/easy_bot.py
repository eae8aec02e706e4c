"""`novice` and `easy` see no further than this turn, and overlook most pushes."""

from random import Random

from swissgames.labyrinth import turn
from swissgames.labyrinth.moves import Move, Push, walks
from swissgames.labyrinth.tabletop import Tabletop
from swissgames.labyrinth.view import View

PUSHES_TRIED = 10  # Of up to 48 in the box's game: like a beginner, it overlooks some good ones.
NOVICE_TRIES = (1, 3, 5, 7)  # by how many souvenirs it is behind, which keeps a child's game close


def choose(view: View, rng: Random) -> Move:
    if view.step == "walk":
        squares = list(view.tabletop.paths())
        rng.shuffle(squares)
        return _nearest_walk(view, squares)
    return _best_tried(view, _pushes(view), PUSHES_TRIED, rng)


def choose_as_novice(view: View, rng: Random) -> Move:
    """It pushes only where it is looking, which is at its pawn and its goals, and never walks for nothing."""
    tabletop, grid = view.tabletop, view.tabletop.grid
    if view.step == "walk":
        return _nearest_walk(view, list(tabletop.paths()))
    watched = [tabletop.player.square, *view.goal_places()]
    arrows = {
        arrow
        for arrow, line in grid.lines.items()
        if grid.spare in watched or any(grid.distance(square, watched) <= 1 for square in line)
    }
    behind = max(len(player.found) for player in tabletop.players) - len(tabletop.player.found)
    tries = NOVICE_TRIES[min(behind, len(NOVICE_TRIES) - 1)]
    return _best_tried(view, [push for push in _pushes(view) if push.arrow in arrows], tries, rng)


def _pushes(view: View) -> list[Push]:
    return [move for move in view.legal_moves() if isinstance(move, Push)]


def _best_tried(view: View, pushes: list[Push], tries: int, rng: Random) -> Push:
    def nearest_after(push: Push) -> int:
        after = turn.push(view.tabletop, push)
        goals = _goal_places(view, after)
        return min(after.grid.distance(square, goals) for square in after.paths())

    return min(rng.sample(pushes, min(tries, len(pushes))), key=nearest_after)


def _nearest_walk(view: View, squares: list[int]) -> Move:
    """To the first of the squares that are nearest to a goal."""
    grid, goals = view.tabletop.grid, view.goal_places()
    return walks(grid)[min(squares, key=lambda square: grid.distance(square, goals))]


def _goal_places(view: View, tabletop: Tabletop) -> list[int]:
    return [tabletop.place_of(goal) for goal in view.goals] or view.goal_places()
