"""The fewest turns to a tile, proved, for the mover playing alone. NumPy loads with the first search."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from numbers import Integral

from swissgames.drawing import Picture, draw
from swissgames.errors import InputError, excerpt
from swissgames.labyrinth.drawing.solution import turn_pictures
from swissgames.labyrinth.moves import Move, walks
from swissgames.labyrinth.position import Position
from swissgames.labyrinth.solver.query import Query, check_max_turns, goal_places, query_of
from swissgames.labyrinth.view import View
from swissgames.words import _, ngettext

__all__ = ["OutOfBudget", "Solution", "solve", "solve_many"]

BUDGET = 30_000_000  # boards for one position: enough to rule out seven turns
_GROUP = 1024  # positions searched together


@dataclass(frozen=True, repr=False)
class Solution:
    """A shortest way: the number of its `turns`, and its `moves`, pushes and walks alternately.

    A turn whose push has been made still counts as one. `start` is the position or view that was solved. In a
    notebook a solution displays as a picture of each turn.
    """

    turns: int
    moves: tuple[Move, ...]
    start: Position | View | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        return f"<Solution in {self.turns}: {' '.join(map(str, self.moves))}>"

    def _pictures(self, lang: str) -> list[Picture]:
        return turn_pictures(self.start, self.moves, lang) if self.start else []

    def _repr_svg_(self) -> str | None:
        return str(draw(self._pictures("en"))) if self.start else None


class OutOfBudget(InputError):
    """The search stopped with no answer, as `message` says. It did prove that `proved` turns are too few.

    After `solve_many`, `solutions` has every other answer, and `unfinished` the indices that have none.
    """

    proved: int
    solutions: list[Solution | None]
    unfinished: list[int]


def solve(
    position: Position | View, target: str | None = None, max_turns: int = 6, *, budget: int = BUDGET
) -> Solution | None:
    """Return a shortest `Solution` for the mover playing alone, or None if there is none within `max_turns`.

    `position` may be a view. `target` is a souvenir, or the square (or "spare") where the wanted tile is now;
    the default is the mover's goal. Signposts count if they are known, and a train's second turn is a turn
    like any other. Raises `OutOfBudget` after looking at `budget` boards, and `InputError` if the target is
    unknown or the game is over.

    >>> from swissgames import labyrinth
    >>> labyrinth.solve(labyrinth.puzzle(turns=2, seed=1).position).turns
    2
    """
    return solve_many([position], [target], max_turns, budget=budget)[0]


def solve_many(
    positions: Iterable[Position | View],
    targets: Iterable[str | None] | str | None = None,
    max_turns: int = 6,
    *,
    budget: int = BUDGET,
) -> list[Solution | None]:
    """Return what `solve` would for each of `positions`, much more quickly than a loop.

    `targets` is one for each, or one for all. `max_turns` and `budget` hold for each position. Raises as
    `solve` does, and an `OutOfBudget` then holds the answers that were found.
    """
    check_max_turns(max_turns)
    if not isinstance(budget, Integral) or budget < 1:
        raise InputError(_("The budget is a whole number of boards, not “{budget}”.", budget=excerpt(budget)))
    states = list(positions)
    wanted = [targets] * len(states) if targets is None or isinstance(targets, str) else list(targets)
    if len(wanted) != len(states):
        raise InputError(
            _(
                "Give one target for each position. Positions: {positions}. Targets: {targets}.",
                positions=len(states),
                targets=len(wanted),
            )
        )
    queries = [
        query_of(state, goal_places(state, target)) for state, target in zip(states, wanted, strict=True)
    ]
    solutions: list[Solution | None] = [None] * len(states)
    proved: dict[int, int] = {}
    alike: dict[tuple[int, bool], list[int]] = {}
    for number, state in enumerate(states):
        alike.setdefault((state.size, state.step == "walk"), []).append(number)
    for (_size, pushed), numbers in alike.items():
        for start in range(0, len(numbers), _GROUP):
            group = numbers[start : start + _GROUP]
            found, gave_up = _solve_queries([queries[number] for number in group], pushed, max_turns, budget)
            proved.update({group[index]: turns for index, turns in gave_up.items()})
            for number, solution in zip(group, found, strict=True):
                solutions[number] = solution and replace(
                    _past_home(states[number], queries[number], solution, budget), start=states[number]
                )
    if proved:
        raise _out_of_budget(budget, proved, solutions)
    return solutions


def _solve_queries(
    queries: Sequence[Query], pushed: bool, max_turns: int, budget: int, avoid: Sequence[int] = ()
) -> tuple[list[Solution | None], dict[int, int]]:
    # Late, for start-up time.
    from swissgames.labyrinth.solver.lines import moves_of
    from swissgames.labyrinth.solver.search import Search

    search = Search(queries, budget, avoid)
    if pushed:
        search.accept_arrived()
    search.run(max_turns - pushed)
    solutions = [
        None if steps is None else Solution(len(steps) + pushed, moves_of(query, steps, pushed))
        for query, steps in zip(queries, search.lines, strict=True)
    ]
    return solutions, {index: pushes + pushed for index, pushes in search.gave_up.items()}


def _past_home(state: Position | View, query: Query, solution: Solution, budget: int) -> Solution:
    """Stopping at home with no cards left ends the game, so prefer a line as short that does not."""
    player = state.tabletop.player
    home = state.tabletop.grid.homes[player.seat]
    if player.cards_left or walks(state.tabletop.grid)[home] not in solution.moves[:-1]:
        return solution
    pushed = state.step == "walk"
    if pushed:
        query = query._replace(squares=set(query.squares) - {home})
    (other,), _gave_up = _solve_queries([query], pushed, solution.turns, budget, [home])
    return other or solution


def _out_of_budget(budget: int, proved: dict[int, int], solutions: list[Solution | None]) -> OutOfBudget:
    turns = min(proved.values())
    error = OutOfBudget(
        ngettext(
            "The search stopped at its budget of {budget} boards. There is no way in {n} turn.",
            "The search stopped at its budget of {budget} boards. There is no way in {n} turns or fewer.",
            turns,
            budget=budget,
        )
    )
    error.proved, error.solutions, error.unfinished = turns, solutions, sorted(proved)
    return error
