"""Puzzles: reach a souvenir, alone, in exactly so many turns."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from swissgames.chance import below, derive, settle_seed, shuffled
from swissgames.errors import IllegalMove, InputError, excerpt
from swissgames.history import History
from swissgames.labyrinth.moves import Move
from swissgames.labyrinth.position import Position, new_game
from swissgames.labyrinth.rules import maze
from swissgames.labyrinth.rules.grid import SIZE, Grid, grid_for, grid_of
from swissgames.labyrinth.rules.tiles import PLAIN, TURNS, Tile
from swissgames.labyrinth.solver import BUDGET
from swissgames.labyrinth.solver.query import Query
from swissgames.labyrinth.tabletop import Player, Tabletop
from swissgames.words import _

GRADES = (1, 2, 3)
TURNS_NEEDED = (1, 2, 3, 4)
_PAWNS_TRIED = 6


class _Recipe(NamedTuple):
    """For one size. The first two have an entry for each number of turns."""

    solutions_for_grade: tuple[tuple[int, int], ...]  # the fewest that grade 1 and grade 2 have
    least_distance: tuple[int, ...]  # of the souvenir: long puzzles are too rare among near ones
    broken_up_from: int  # turns that hardly any deal needs
    every_pawn_from: int  # turns that are rare even then


_RECIPES = {
    5: _Recipe(((3, 2), (13, 8), (42, 28)), (2, 3, 3), 3, 3),  # So small a board never seems to need four.
    7: _Recipe(((3, 2), (10, 4), (50, 25), (140, 90)), (2, 3, 5, 7), 4, 4),
    9: _Recipe(((3, 2), (10, 4), (45, 22), (90, 40)), (2, 4, 6, 9), 4, 5),
    11: _Recipe(((3, 2), (8, 3), (28, 10), (55, 20)), (2, 4, 7, 11), 4, 5),
    13: _Recipe(((3, 2), (8, 3), (26, 6), (110, 35)), (2, 5, 8, 14), 5, 5),
}


@dataclass(frozen=True, repr=False)
class Puzzle:
    """From `position`, Red must collect `souvenir`, now on the square `target`, in exactly `turns` turns.

    `solutions` counts the different series of arrows that work, however the tiles are turned and the pawn
    walks. The fewer there are, the higher the `grade`, from 1 to 3.
    """

    position: Position
    target: str
    souvenir: str
    turns: int
    solutions: int
    grade: int

    def solved_by(self, moves: Iterable[Move | str] | str) -> bool:
        """Return whether `moves`, a list or one text, are legal and collect the souvenir in time.

        Raises `NotationError` for text that is no move at all.
        """
        position = self.position
        for number, move in enumerate(moves.replace(",", " ").split() if isinstance(moves, str) else moves):
            if number == 2 * self.turns:
                return False
            try:
                position = position.play(move)
            except IllegalMove:
                return False
        return self.souvenir in position.found["red"]

    def __repr__(self) -> str:
        return f"<Labyrinth puzzle: {self.souvenir} on {self.target} in {self.turns}, grade {self.grade}>"

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()


def puzzle(turns: int = 2, seed: int | None = None, *, grade: int | None = None, size: int = SIZE) -> Puzzle:
    """Return a `Puzzle` that needs exactly `turns` turns, from 1 to 4, of any `grade` or of the given one.

    `size` is the board's, as for `new_game`, and size 5 goes up to 3 turns. With a `seed`, the same arguments
    always give the same puzzle. Raises `InputError` for one out of range.

    >>> from swissgames import labyrinth
    >>> puzzle = labyrinth.puzzle(turns=2, seed=1)
    >>> puzzle.solved_by(labyrinth.solve(puzzle.position).moves)
    True
    """
    if turns not in TURNS_NEEDED:
        raise InputError(_("A puzzle takes 1 to 4 turns, not “{turns}”.", turns=excerpt(turns)))
    if turns > (most := most_turns(size)):
        raise InputError(
            _("On a board of {size} × {size}, a puzzle takes {most} turns at most.", size=size, most=most)
        )
    if grade is not None and grade not in GRADES:
        raise InputError(_("A puzzle's grade is 1, 2 or 3, not “{grade}”.", grade=excerpt(grade)))
    puzzles = _puzzles(grid_of(size), int(turns), settle_seed(seed))
    return next(found for found in puzzles if grade in (None, found.grade))


def most_turns(size: int) -> int:
    return len(_RECIPES[grid_of(size).size].least_distance)


def _puzzles(grid: Grid, turns: int, seed: int) -> Iterator[Puzzle]:
    """At most one from each deal. Only proved facts choose it, so a quicker search cannot change it."""
    from swissgames.labyrinth.solver.search import Search  # late, for start-up time

    for attempt in count():
        own_seed = derive(seed, f"puzzle/{turns}/{attempt}")
        queries = _queries(grid, turns, own_seed)
        if not queries:
            continue
        fewest = Search(queries, BUDGET).run(turns).pushes()
        if fitting := [query for query, pushes in zip(queries, fewest, strict=True) if pushes == turns]:
            query = fitting[below(len(fitting), own_seed, "choice")]
            yield _puzzle(query, turns, Search([query], BUDGET).count_lines(turns))


def _queries(grid: Grid, turns: int, seed: int) -> list[Query]:
    """A deal, with pawns and souvenirs that no path joins yet."""
    tiles, recipe = new_game(1, seed, size=grid.size).tabletop.tiles, _RECIPES[grid.size]
    starts = shuffled(range(grid.spare), seed, "pawn")
    if turns >= recipe.broken_up_from:
        tiles = _broken_up(tiles)
    if turns < recipe.every_pawn_from:
        starts = starts[:_PAWNS_TRIED]
    goals = [square for square in range(grid.spare) if tiles[square].souvenir]
    blocked = tuple(grid.lines)[below(len(grid.lines), seed, "blocked")] if turns > 2 else None
    return [
        Query(tiles, [start], [goal], (), blocked)
        for start, joined in ((start, maze.paths(tiles, start)) for start in starts)
        for goal in goals
        if goal not in joined and grid.distance(start, [goal]) >= recipe.least_distance[turns - 1]
    ]


def _broken_up(dealt: tuple[Tile, ...]) -> tuple[Tile, ...]:
    """Turn each loose tile to join as few neighbours as it can."""
    tiles, grid = list(dealt), grid_for(dealt)
    for square in sorted(set(range(grid.spare)) - grid.fixed):
        ways = []
        for sides in TURNS[dealt[square].sides]:
            tiles[square] = dealt[square]._replace(sides=sides)
            ways.append((len(list(maze.joined(tiles, square))), sides != dealt[square].sides, tiles[square]))
        tiles[square] = min(ways)[-1]
    return tuple(tiles)


def _puzzle(query: Query, turns: int, solutions: int) -> Puzzle:
    (start,), (goal,) = query.squares, query.goals
    souvenir, grid = str(query.tiles[goal].souvenir), grid_for(query.tiles)
    tabletop = Tabletop(query.tiles, (Player("red", start, cards_left=1),), blocked=query.blocked)
    position = Position(tabletop, History(), ((souvenir,),), (PLAIN,) * len(query.tiles))
    grade = 1 + sum(solutions < fewest for fewest in _RECIPES[grid.size].solutions_for_grade[turns - 1])
    return Puzzle(position, grid.squares[goal], souvenir, turns, solutions, grade)
