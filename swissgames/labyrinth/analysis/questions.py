"""Questions about a position: the best moves, how far each tile is, and what the others are after."""

import sys
from typing import NamedTuple

from swissgames.errors import InputError
from swissgames.game import check_seat
from swissgames.labyrinth import turn
from swissgames.labyrinth.moves import Push, Walk, walks
from swissgames.labyrinth.position import Position
from swissgames.labyrinth.rules import maze
from swissgames.labyrinth.solver.query import (
    Query,
    check_max_turns,
    check_playing,
    goal_places,
    known_signposts,
    query_of,
)
from swissgames.labyrinth.view import View
from swissgames.words import _

MAX_TURNS = 5  # These ask hundreds of questions at once, and any one of them may be hopeless.


class RankedMove(NamedTuple):
    """A `push` and the `walk` after it, with the fewest `turns_left` to the target.

    `push` is None if it has been made already. `turns_left` is 0 if this walk arrives, and None if it takes
    more than the limit.
    """

    push: Push | None  # None if it has been made already
    walk: Walk
    turns_left: int | None  # 0 if this walk arrives; None if it takes more than the limit

    def __repr__(self) -> str:
        moves = f"{self.push} {self.walk}" if self.push else self.walk
        return f"<{moves}: {'many' if self.turns_left is None else self.turns_left} left>"


def rank_moves(position: Position | View, target: str | None = None, max_turns: int = 5) -> list[RankedMove]:
    """Return a `RankedMove` for every push with every walk after it, the fewest turns left first.

    `position` may be a view, and `target` is as for `solve`. `max_turns`, at most 5, includes this turn.
    Among equals, the walk that ends nearest to the target comes first. Raises `InputError` as `solve` does.
    """
    _check_limit(max_turns)
    goals, signposts = goal_places(position, target), known_signposts(position)
    grid = position.tabletop.grid
    turns: list[tuple[Push | None, Query]] = [(None, query_of(position, goals))]
    if position.step == "push":
        turns = []
        for push in position.tabletop.legal_moves():
            if isinstance(push, Push):
                after, signs = turn.push(position.tabletop, push), grid.slid(signposts, push.arrow)
                squares = maze.paths(after.tiles, after.player.square, shortcut=grid.spare in signs)
                turns.append(
                    (push, Query(after.tiles, squares, grid.slid(goals, push.arrow), signs, after.blocked))
                )
    ends = [(push, square, query) for push, query in turns for square in query.squares]
    left = _pushes_needed(
        [query._replace(squares=[square]) for _push, square, query in ends], max_turns - 1, True
    )
    ranked = [
        (grid.distance(square, query.goals), RankedMove(push, walks(grid)[square], turns_left))
        for (push, square, query), turns_left in zip(ends, left, strict=True)
    ]
    ranked.sort(
        key=lambda entry: (max_turns if entry[1].turns_left is None else entry[1].turns_left, entry[0])
    )
    return [move for _away, move in ranked]


def turn_map(position: Position | View, max_turns: int = 5) -> dict[str, int | None]:
    """Return the mover's fewest turns to the tile that is now on each square, and to the "spare".

    `position` may be a view. A tile that takes more than `max_turns` has None. Raises `InputError` if that is
    above 5, or the game is over.
    """
    check_playing(position)
    _check_limit(max_turns)
    pushed, grid = position.step == "walk", position.tabletop.grid
    query = query_of(position, ())
    queries = [query._replace(goals=[place]) for place in range(len(grid.places))]
    needed = _pushes_needed(queries, max_turns - pushed, pushed)
    return {place: None if n is None else n + pushed for place, n in zip(grid.places, needed, strict=True)}


def regions(position: Position | View) -> list[tuple[str, ...]]:
    """Return the groups of squares that paths join in a `position` or a view, largest first."""
    tiles, grid = position.tabletop.tiles, position.tabletop.grid
    groups = {tuple(sorted(maze.paths(tiles, square))) for square in range(grid.spare)}
    ordered = sorted(groups, key=lambda group: (-len(group), group))
    return [tuple(grid.squares[square] for square in group) for group in ordered]


def likely_goals(view: View, seat: str) -> dict[str, float]:
    """Return the odds of each souvenir that `seat` may be after, likeliest first, by its moves in `view`.

    A seat with no cards left is after "home". Cards that the view can see share the odds evenly. Raises
    `InputError` for an unknown seat, or a position in place of a view.
    """
    from swissgames.labyrinth.bots.beliefs import goal_odds  # late, for start-up time

    if not isinstance(view, View):
        raise InputError(_("This needs a view: ask the position for what one seat may know."))
    check_seat(seat, view.seats)
    return dict(sorted(goal_odds(view, seat).items(), key=lambda entry: -entry[1]))


def _check_limit(max_turns: int) -> None:
    check_max_turns(max_turns)
    if max_turns > MAX_TURNS:
        raise InputError(_("This looks at most {n} turns ahead.", n=MAX_TURNS))


def _pushes_needed(queries: list[Query], max_pushes: int, walked: bool) -> list[int | None]:
    from swissgames.labyrinth.solver.search import Search  # late, for start-up time

    search = Search(queries, sys.maxsize)  # The limit on turns stands in for a budget.
    if walked:
        search.accept_arrived()
    return search.run(max_pushes).pushes()
