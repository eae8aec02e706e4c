"""A solution, turn by turn."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from swissgames.drawing import Picture, draw
from swissgames.labyrinth import turn
from swissgames.labyrinth.moves import Move, Push, Walk
from swissgames.labyrinth.position import Position
from swissgames.labyrinth.rules import maze
from swissgames.labyrinth.tabletop import Played, Tabletop
from swissgames.labyrinth.view import View
from swissgames.words import _


def played_alone(view: View, moves: Iterable[Move]) -> Iterator[View]:
    """The view after each move, if nobody else takes a turn and nothing is collected."""
    tabletop, history, mover = view.tabletop, view.history, view.tabletop.mover
    for move in moves:
        if isinstance(move, Push):
            after = turn.push(tabletop, move)
        else:
            assert isinstance(move, Walk)
            after = turn.walk(tabletop, move, ())._replace(mover=mover, step="push", second_turn=False)
        tabletop, history = after, history.then(Played(move, tabletop, after))
        yield replace(view, tabletop=tabletop, history=history)


def turn_pictures(start: Position | View, moves: Iterable[Move], lang: str = "en") -> list[Picture]:
    """The start, and then the board after each turn, with the line that was pushed and the way walked."""
    view = start if isinstance(start, View) else start.view(None)
    pictures = [draw(view, caption=_("Start").say(lang), lang=lang)]
    pushes: list[Push] = []
    for after in played_alone(view, moves):
        move, before, _after = after.history[-1]
        if isinstance(move, Push):
            pushes = [move]
            continue
        end = after.tabletop.player.square
        title = _("Turn {number}", number=len(pictures)).say(lang)
        pictures.append(
            draw(
                after,
                fill={
                    view.tabletop.grid.squares[square]: "#a9d3f5"
                    for push in pushes
                    for square in view.tabletop.grid.lines[push.arrow]
                },
                path=[view.tabletop.grid.squares[square] for square in _way(before, end)],
                caption=f"{title}: {' '.join(map(str, (*pushes, move)))}",
                lang=lang,
            )
        )
    return pictures


def _way(tabletop: Tabletop, end: int) -> tuple[int, ...]:
    """The solver may know of signposts that this view does not show."""
    start = tabletop.player.square
    return tabletop.paths().get(end) or maze.paths(tabletop.tiles, start, shortcut=True)[end]
