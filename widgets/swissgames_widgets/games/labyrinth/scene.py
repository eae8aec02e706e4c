"""A view as the board in the page draws it. Places are indices: the squares, then the spare."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, TypedDict

from swissgames import art
from swissgames.labyrinth import View, turn
from swissgames.labyrinth.drawing.sheet import LOOK, corridor
from swissgames.labyrinth.moves import Move, Pass, Push, Walk
from swissgames.labyrinth.names import SEAT_NAMES, SOUVENIRS
from swissgames.labyrinth.rules import maze
from swissgames.labyrinth.rules.grid import SIZE, Grid, grid_of
from swissgames.labyrinth.rules.tiles import EVENTS, NAMES, SHAPE, SIDES, TURNS, quarter_turns
from swissgames.labyrinth.tabletop import Played, Tabletop
from swissgames.words import _
from swissgames_widgets.core.assets import drawing_url, packs
from swissgames_widgets.core.paints import Paints, paints

_SIDE_NAMES = {"N": _("up"), "E": _("right"), "S": _("down"), "W": _("left")}


class TileKind(TypedDict):
    shape: str
    quarters: int  # how far the shape's drawing is turned
    turns: list[str]  # the open sides after each quarter turn of the shape
    name: str


class Setting(TypedDict):
    """What is the same in every game."""

    css: str
    seats: dict[str, str]
    souvenirs: dict[str, str]
    tiles: dict[str, TileKind]  # by open sides, such as "NE"
    corridors: dict[str, str]  # by shape, the outline of its path
    paints: Paints


class GridSetting(TypedDict):
    """What is the same in every game of one size. One page may show several, each as `labyrinth:<size>`."""

    size: int
    places: list[str]
    fixed: list[int]
    homes: dict[str, int]
    lines: dict[str, list[int]]  # by arrow
    zooms: bool


class LabyrinthAssets(TypedDict):
    labyrinth: Setting


class Player(TypedDict):
    seat: str
    square: int
    left: int
    found: list[str]
    cards: list[str]


class Preview(TypedDict):
    """What a push at one arrow would bring."""

    pawns: list[int]
    reach: dict[str, list[int]]  # by how the spare is turned


class LastMove(TypedDict, total=False):
    """What to animate: a push has the first two fields, and a walk the others."""

    arrow: str
    flips: str | None
    seat: str
    path: list[int]
    found: str | None


class BoardScene(TypedDict):
    tiles: list[tuple[str, str | None, str | None]]  # open sides, souvenir, an event seen on the back
    players: list[Player]
    viewer: str | None
    mover: str
    step: Literal["push", "walk", "over"]
    blocked: str | None
    event: str | None
    pushes: dict[str, Preview]
    walks: dict[str, list[int]]
    canPass: bool
    last: LastMove | None


class Secret(TypedDict):
    goals: list[str]


def assets(lang: str, size: int) -> dict[str, object]:
    shared: LabyrinthAssets = {"labyrinth": _setting(lang)}
    grid = _grid_setting(grid_of(size))
    return {**shared, f"labyrinth:{size}": grid, **(packs(lang, "labyrinth/zoom") if grid["zooms"] else {})}


@cache
def _grid_setting(grid: Grid) -> GridSetting:
    return {
        "size": grid.size,
        "places": list(grid.places),
        "fixed": sorted(grid.fixed),
        "homes": grid.homes,
        "lines": {arrow: list(line) for arrow, line in grid.lines.items()},
        "zooms": grid.size > SIZE,
    }


@cache
def _setting(lang: str) -> Setting:
    return {
        "css": _drawings(),
        "corridors": {shape: corridor(shape) for shape in SHAPE.values()},
        "paints": paints(LOOK),
        "seats": {seat: name.say(lang) for seat, name in SEAT_NAMES.items()},
        "souvenirs": {souvenir: names.title.say(lang) for souvenir, names in SOUVENIRS.items()},
        "tiles": {
            name: {
                "shape": SHAPE[sides],
                "quarters": quarter_turns(sides),
                "turns": [NAMES[turned] for turned in TURNS[sides]],
                "name": _("paths lead {sides}", sides=tuple(_SIDE_NAMES[side] for side in name)).say(lang),
            }
            for sides, name in NAMES.items()
        },
    }


def _drawings() -> str:
    styles = []
    for name in art.names():
        kind, _dash, seat = name.partition("-")
        also = f',.sg-seat-icon[data-seat="{seat}"]' if kind == "pawn" else ""
        if kind not in ("cover", "garibaldi"):
            styles.append(f'.sg [data-art="{name}"]{also}{{background-image:url("{drawing_url(name)}")}}')
    return "\n".join(styles)


def board(view: View, moves: Sequence[Move]) -> BoardScene:
    tabletop = view.tabletop
    return {
        "tiles": [
            (NAMES[tile.sides], tile.souvenir, tile.back if tile.back in EVENTS else None)
            for tile in tabletop.tiles
        ],
        "players": [
            {
                "seat": player.seat,
                "square": player.square,
                "left": player.cards_left,
                "found": list(player.found),
                "cards": list(view.cards[player.seat]),
            }
            for player in tabletop.players
        ],
        "viewer": view.seat,
        "mover": tabletop.player.seat,
        "step": tabletop.step,
        "blocked": tabletop.blocked,
        "event": tabletop.event,
        "pushes": _previews(tabletop, [move for move in moves if isinstance(move, Push)]),
        "walks": _paths(tabletop, [move for move in moves if isinstance(move, Walk)]),
        "canPass": Pass() in moves,
        "last": _last(view.history[-1]) if view.history else None,
    }


def _previews(tabletop: Tabletop, pushes: list[Push]) -> dict[str, Preview]:
    previews: dict[str, Preview] = {}
    spare = tabletop.tiles[-1]
    turned = {name: spare._replace(sides=SIDES[name]) for name in {push.sides for push in pushes}}
    for push in pushes:
        if push.arrow not in previews:
            pawns = [player.square for player in turn.push(tabletop, push).players]
            previews[push.arrow] = {"pawns": pawns, "reach": {}}
        preview, tiles = previews[push.arrow], maze.slide(tabletop.tiles, push.arrow, turned[push.sides])
        # No shortcut: an event on the back of the expelled tile counts only once it is turned over.
        preview["reach"][push.sides] = list(maze.paths(tiles, preview["pawns"][tabletop.mover]))
    return previews


def _paths(tabletop: Tabletop, walks: list[Walk]) -> dict[str, list[int]]:
    paths = tabletop.paths() if walks else {}
    return {walk.square: list(paths[tabletop.grid.index[walk.square]]) for walk in walks}


def _last(played: Played) -> LastMove | None:
    if isinstance(played.move, Push):
        back = played.after.tiles[-1].back
        return {"arrow": played.move.arrow, "flips": back if back in EVENTS else None}
    if isinstance(played.move, Walk):
        path = played.before.paths()[played.before.grid.index[played.move.square]]
        return {"seat": played.seat, "path": list(path), "found": played.found}
    return None
