"""The fewest turns to a tile, proved, for the mover playing alone. NumPy loads with the first search."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from numbers import Integral
from typing import TypeVar

from swissgames.drawing import Picture, draw
from swissgames.errors import InputError, excerpt
from swissgames.labyrinth.drawing.solution import turn_pictures
from swissgames.labyrinth.moves import Move, walks
from swissgames.labyrinth.position import Position
from swissgames.labyrinth.solver.query import Query, check_max_turns, goal_places, query_of
from swissgames.labyrinth.tabletop import Tabletop
from swissgames.labyrinth.view import View
from swissgames.words import _, ngettext

__all__ = ["OutOfBudget", "Solution", "solve", "solve_many"]

BUDGET = 30_000_000  # boards for one position: enough to rule out seven turns at size 7, and five at size 13
_GROUP = 8192  # positions searched together

_Moves = tuple[Move, ...]
_Kind = TypeVar("_Kind", bound=Hashable)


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
    lines, proved = _lines(states, queries, max_turns, budget)
    solutions = [
        None if moves is None else Solution(_turns(moves), moves, state)
        for state, moves in zip(states, lines, strict=True)
    ]
    if proved:
        raise _out_of_budget(budget, proved, solutions)
    return solutions


def _lines(
    states: Sequence[Position | View], queries: Sequence[Query], max_turns: int, budget: int
) -> tuple[list[_Moves | None], dict[int, int]]:
    """The moves for each state, and for those out of budget the turns proved too few."""
    lines: list[_Moves | None] = [None] * len(states)
    proved: dict[int, int] = {}
    kinds = enumerate((len(state.tabletop.tiles), state.tabletop.step == "walk") for state in states)
    for (_places, pushed), group in _groups(kinds):
        found, gave_up = _search([queries[number] for number in group], pushed, max_turns, budget)
        proved.update({group[index]: pushes + pushed for index, pushes in gave_up.items()})
        for number, moves in zip(group, found, strict=True):
            lines[number] = moves

    # Stopping at home with no cards left ends the game, so prefer a line as short that does not.
    stopping = (
        (number, (state.size, state.step == "walk", home, _turns(moves)))
        for number, (state, moves) in enumerate(zip(states, lines, strict=True))
        if moves and len(moves) > 2 and (home := _home_on_the_way(state.tabletop, moves)) is not None
    )
    for (_size, pushed, home, turns), group in _groups(stopping):
        again = [queries[number] for number in group]
        if pushed:
            again = [query._replace(squares=set(query.squares) - {home}) for query in again]
        for number, moves in zip(group, _search(again, pushed, turns, budget, [home])[0], strict=True):
            lines[number] = moves or lines[number]
    return lines, proved


def _groups(numbered: Iterable[tuple[int, _Kind]]) -> Iterator[tuple[_Kind, list[int]]]:
    """The numbers of each kind, a batch at a time."""
    alike: defaultdict[_Kind, list[int]] = defaultdict(list)
    for number, kind in numbered:
        alike[kind].append(number)
    for kind, numbers in alike.items():
        yield from ((kind, numbers[start : start + _GROUP]) for start in range(0, len(numbers), _GROUP))


def _search(
    queries: Sequence[Query], pushed: bool, max_turns: int, budget: int, avoid: Sequence[int] = ()
) -> tuple[list[_Moves | None], dict[int, int]]:
    from swissgames.labyrinth.solver.search import Search  # late, for start-up time

    search = Search(queries, budget, avoid)
    if pushed:
        search.accept_arrived()
    return search.run(max_turns - pushed).moves(pushed), search.gave_up


def _turns(moves: _Moves) -> int:
    return (len(moves) + 1) // 2


def _home_on_the_way(tabletop: Tabletop, moves: _Moves) -> int | None:
    """The mover's home, if a walk before the last would end the game there."""
    player, grid = tabletop.player, tabletop.grid
    home = grid.homes[player.seat]
    return home if not player.cards_left and walks(grid)[home] in moves[-3::-2] else None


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
