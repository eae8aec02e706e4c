"""Puzzles: reach a souvenir, alone, in exactly so many turns."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from swissgames.chance import below, derive, settle_seed, shuffled
from swissgames.errors import IllegalMove, InputError, excerpt
from swissgames.history import History
from swissgames.labyrinth.moves import Move
from swissgames.labyrinth.position import Position, new_game
from swissgames.labyrinth.rules import maze
from swissgames.labyrinth.rules.grid import FIXED, LINES, SPARE, SQUARES, distance
from swissgames.labyrinth.rules.tiles import PLAIN, TURNS, Tile
from swissgames.labyrinth.solver import BUDGET
from swissgames.labyrinth.solver.query import Query
from swissgames.labyrinth.tabletop import Player, Tabletop
from swissgames.words import _

GRADES = (1, 2, 3)
# By turns, the fewest solutions that a puzzle of grade 1 and of grade 2 has.
_SOLUTIONS_FOR_GRADE = {1: (3, 2), 2: (10, 4), 3: (50, 25), 4: (140, 90)}
# By turns, how far the souvenir lies at least. Long puzzles are too rare among near ones.
_LEAST_DISTANCE = {1: 2, 2: 3, 3: 5, 4: 7}
_PAWNS_TRIED = 6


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


def puzzle(turns: int = 2, seed: int | None = None, *, grade: int | None = None) -> Puzzle:
    """Return a `Puzzle` that needs exactly `turns` turns, from 1 to 4, of any `grade` or of the given one.

    With a `seed`, the same arguments always give the same puzzle. Raises `InputError` for one out of range.

    >>> from swissgames import labyrinth
    >>> puzzle = labyrinth.puzzle(turns=2, seed=1)
    >>> puzzle.solved_by(labyrinth.solve(puzzle.position).moves)
    True
    """
    if turns not in tuple(_LEAST_DISTANCE):
        raise InputError(_("A puzzle takes 1 to 4 turns, not “{turns}”.", turns=excerpt(turns)))
    if grade is not None and grade not in GRADES:
        raise InputError(_("A puzzle's grade is 1, 2 or 3, not “{grade}”.", grade=excerpt(grade)))
    return next(found for found in _puzzles(int(turns), settle_seed(seed)) if grade in (None, found.grade))


def _puzzles(turns: int, seed: int) -> Iterator[Puzzle]:
    """At most one from each deal. Only proved facts choose it, so a quicker search cannot change it."""
    from swissgames.labyrinth.solver.search import Search  # late, for start-up time

    for attempt in count():
        own_seed = derive(seed, f"puzzle/{turns}/{attempt}")
        queries = _queries(turns, own_seed)
        if not queries:
            continue
        lines = Search(queries, BUDGET).run(turns).lines
        if fitting := [
            query for query, line in zip(queries, lines, strict=True) if line and len(line) == turns
        ]:
            query = fitting[below(len(fitting), own_seed, "choice")]
            yield _puzzle(query, turns, Search([query], BUDGET).count_lines(turns))


def _queries(turns: int, seed: int) -> list[Query]:
    """A deal, with pawns and souvenirs that no path joins yet."""
    tiles = new_game(1, seed).tabletop.tiles
    starts = shuffled(range(SPARE), seed, "pawn")
    if turns == 4:
        tiles = _broken_up(tiles)
    else:
        starts = starts[:_PAWNS_TRIED]
    goals = [square for square in range(SPARE) if tiles[square].souvenir]
    blocked = tuple(LINES)[below(len(LINES), seed, "blocked")] if turns > 2 else None
    return [
        Query(tiles, [start], [goal], (), blocked)
        for start, joined in ((start, maze.paths(tiles, start)) for start in starts)
        for goal in goals
        if goal not in joined and distance(start, [goal]) >= _LEAST_DISTANCE[turns]
    ]


def _broken_up(dealt: tuple[Tile, ...]) -> tuple[Tile, ...]:
    """Hardly any deal needs four turns, so turn each loose tile to join as few neighbours as it can."""
    tiles = list(dealt)
    for square in sorted(set(range(SPARE)) - FIXED):
        ways = []
        for sides in TURNS[dealt[square].sides]:
            tiles[square] = dealt[square]._replace(sides=sides)
            ways.append((len(list(maze.joined(tiles, square))), sides != dealt[square].sides, tiles[square]))
        tiles[square] = min(ways)[-1]
    return tuple(tiles)


def _puzzle(query: Query, turns: int, solutions: int) -> Puzzle:
    (start,), (goal,) = query.squares, query.goals
    souvenir = str(query.tiles[goal].souvenir)
    tabletop = Tabletop(query.tiles, (Player("red", start, cards_left=1),), blocked=query.blocked)
    position = Position(tabletop, History(), ((souvenir,),), (PLAIN,) * len(query.tiles))
    grade = 1 + sum(solutions < fewest for fewest in _SOLUTIONS_FOR_GRADE[turns])
    return Puzzle(position, SQUARES[goal], souvenir, turns, solutions, grade)
