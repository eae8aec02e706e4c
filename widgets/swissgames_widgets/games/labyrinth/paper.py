"""Labyrinth on paper."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from swissgames import labyrinth
from swissgames.labyrinth import Position, Puzzle
from swissgames.labyrinth.moves import Push, Walk
from swissgames.labyrinth.names import SOUVENIRS
from swissgames.labyrinth.rules import grid
from swissgames.labyrinth.rules.tiles import SIDES
from swissgames.lessons.section import literal
from swissgames.words import Message, _, ngettext
from swissgames_widgets.core.paper import Line, PrintedExercise, Side
from swissgames_widgets.core.presenter import Rule
from swissgames_widgets.core.screen import Screen
from swissgames_widgets.core.ways import Ways
from swissgames_widgets.games.labyrinth import paper_picture
from swissgames_widgets.games.labyrinth.flood_page import FloodPage
from swissgames_widgets.games.labyrinth.flooding import flood
from swissgames_widgets.learn.sheet_lesson import SheetLesson

PER_PAGE = 4
LEVELS = (_("Walking only"), _("One turn"), _("Two turns"), _("Three turns"))
SETTING_UP = Rule(
    _("Setting up"),
    _(
        "Shuffle the loose tiles and fill the board with them: the one left over is the spare. Deal out the "
        "24 cards face down, put your pawn on its home corner, and look at your top card only. "
        "Play goes clockwise."
    ),
    "backpack",
)
ON_PAPER: dict[Message, Message | None] = {
    _("Other sizes"): None,  # the page is for the box
    _("No pushing back"): _("The spare may not go in where it has just come out."),
}
_GRADES = 3  # levels of the dashboard's ladder for each number of turns


def instructions(level: int) -> Message:
    if level == 1:
        return _(
            "Write 1 on every square that the pawn reaches in one step along the white paths. Write 2 on the "
            "squares one step further, and so on, until you can go no further."
        )
    return _(
        "In a turn, you turn the spare tile as you like, push it in at an arrow, and then walk. An arrow is "
        "named after the square that it points at; a cross forbids it. Draw in the box how you turn the tile."
    )


def key_note(level: int) -> Message:
    if level == 1:
        return _("Each number is the fewest steps from the pawn.")
    if level == 2:
        return _(
            "Every answer is listed: how the tile is turned, then arrow → square. The picture shows the "
            "board after the first of them."
        )
    return _(
        "The picture shows the last walk of one solution. Others may work too: to try a pupil’s answer, open "
        "the exercise on the board from the page “To print”."
    )


def illustration(lang: str) -> Markup:
    return paper_picture.board(labyrinth.new_game(4, seed=7).tabletop, lang)


def is_varied(level: int, seeds: Sequence[int], size: int = grid.SIZE) -> bool:
    """Return whether a page of mazes has one or two without a way, and no number of steps twice."""
    if level > 1:
        return True
    mazes = [flood(seed, size) for seed in seeds]
    steps = [made.numbers[made.goal] for made in mazes if made.goal in made.paths]
    return len(set(steps)) == len(steps) < PER_PAGE and len(seeds) - len(steps) <= PER_PAGE // 2


def puzzle_name(level: int, seed: int, size: int = grid.SIZE) -> str:
    """Return the name under which `lessons.find` has the exercise, from level 2 on."""
    return f"puzzle/labyrinth/{_GRADES * (level - 2) + 1}/{seed}" + ("" if size == grid.SIZE else f"/{size}")


def board_screen(level: int, seed: int, ways: Ways, step: int, size: int = grid.SIZE) -> Screen:
    """Return the exercise as a maze to flood, or as a puzzle."""
    return (
        FloodPage(seed, ways, step, size=size)
        if level == 1
        else SheetLesson(puzzle_name(level, seed, size), ways)
    )


def exercise(level: int, seed: int, lang: str, size: int = grid.SIZE) -> PrintedExercise:
    return _walking(seed, lang, size) if level == 1 else _pushing(level - 1, seed, lang, size)


class _InSize(NamedTuple):
    size: int

    def exercise(self, level: int, seed: int, lang: str) -> PrintedExercise:
        return exercise(level, seed, lang, self.size)

    def is_varied(self, level: int, seeds: Sequence[int]) -> bool:
        return is_varied(level, seeds, self.size)

    def board_screen(self, level: int, seed: int, ways: Ways, step: int) -> Screen:
        return board_screen(level, seed, ways, step, self.size)


SIZES = {size: None if size == grid.SIZE else _InSize(size) for size in grid.SIZES}


def _walking(seed: int, lang: str, size: int) -> PrintedExercise:
    made = flood(seed, size)
    tabletop, numbers = made.position.tabletop, made.numbers
    squares = ngettext(
        "{n} square gets a number, besides the pawn’s.",
        "{n} squares get a number, besides the pawn’s.",
        len(numbers) - 1,
    )
    return PrintedExercise(
        _("Can the pawn reach {souvenir}?", souvenir=SOUVENIRS[made.souvenir].phrase),
        Side(
            paper_picture.board(tabletop, lang, made.souvenir, has_arrows=False),
            (Line(_("Yes, in ______ steps."), _box()), Line(_("No."), _box())),
        ),
        Side(
            paper_picture.board(tabletop, lang, made.souvenir, has_arrows=False, numbers=numbers),
            (Line(made.verdict), Line(squares)),
        ),
    )


def _box() -> Markup:
    return Markup('<span class="box"></span>')


def _pushing(turns: int, seed: int, lang: str, size: int) -> PrintedExercise:
    made = labyrinth.puzzle(turns, seed, grade=1, size=size)
    tabletop = made.position.tabletop
    blank = Line(_("Push at ______, walk to ______."), paper_picture.tile(None))
    return PrintedExercise(
        ngettext(
            "Reach {souvenir} in {n} turn.",
            "Reach {souvenir} in {n} turns.",
            turns,
            souvenir=SOUVENIRS[made.souvenir].phrase,
        ),
        Side(
            paper_picture.board(tabletop, lang, made.souvenir),
            (Line(_("The spare tile"), paper_picture.tile(tabletop.tiles[-1].sides)), *[blank] * turns),
        ),
        _answer(made, lang),
    )


def winning_pushes(made: Puzzle) -> list[tuple[str, str]]:
    """Every push that solves a puzzle of one turn, with its walk."""
    turns = []
    for push in made.position.legal_moves():
        after = made.position.play(push).tabletop
        if (goal := after.place_of(made.souvenir)) in after.paths():
            turns.append((str(push), after.grid.squares[goal]))
    return turns


def _answer(made: Puzzle, lang: str) -> Side:
    if made.turns == 1:
        pushes = winning_pushes(made)
        return Side(_last_walk(made, list(pushes[0]), lang), _alternatives(made.position, pushes))
    solution = labyrinth.solve(made.position, made.souvenir, made.turns)
    assert solution
    lines = [
        Line(
            _(
                "Turn {turn}: push at {arrow}, walk to {square}.",
                turn=turn,
                arrow=push.arrow,
                square=str(walk),
            ),
            paper_picture.tile(SIDES[push.sides]),
        )
        for turn, (push, walk) in enumerate(zip(solution.moves[::2], solution.moves[1::2], strict=True), 1)
        if isinstance(push, Push) and isinstance(walk, Walk)
    ]
    return Side(_last_walk(made, list(map(str, solution.moves)), lang), tuple(lines))


def _alternatives(position: Position, turns: list[tuple[str, str]]) -> tuple[Line, ...]:
    """Ways of turning the spare share a line if they work at the same arrows."""
    works = dict(turns)
    by_sides: dict[str, list[tuple[str, str]]] = {}
    for push in position.legal_moves():
        if isinstance(push, Push) and str(push) in works:
            by_sides.setdefault(push.sides, []).append((push.arrow, works[str(push)]))
    tiles: dict[tuple[tuple[str, str], ...], Markup] = {}
    for sides, ways in by_sides.items():
        tiles[tuple(ways)] = tiles.get(tuple(ways), Markup()) + paper_picture.tile(SIDES[sides])
    return tuple(
        Line(literal(", ".join(f"{arrow}\xa0→\xa0{square}" for arrow, square in ways)), pictures)
        for ways, pictures in tiles.items()
    )


def _last_walk(made: Puzzle, moves: list[str], lang: str) -> Markup:
    position = made.position
    for move in moves[:-1]:
        position = position.play(move)
    tabletop = position.tabletop
    return paper_picture.board(
        tabletop._replace(blocked=None),
        lang,
        made.souvenir,
        pushed=[moves[-2].partition("@")[2]],
        walk=tabletop.paths()[tabletop.grid.index[moves[-1]]],
    )
