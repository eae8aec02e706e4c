"""The tabletop in plain shapes and words, at a twentieth of the picture's size."""

from collections.abc import Sequence
from html import escape

from swissgames.drawing.layout import board_panel, document
from swissgames.drawing.overlay import Overlay
from swissgames.drawing.sheet import Artwork
from swissgames.labyrinth.drawing.sheet import TILE, centre, coordinates, sheet
from swissgames.labyrinth.names import SOUVENIRS
from swissgames.labyrinth.rules.grid import EAST, NORTH, SOUTH, WEST, Grid
from swissgames.labyrinth.tabletop import Tabletop
from swissgames.labyrinth.view import View

_HALF = TILE // 2
_ARMS = {NORTH: f"v-{_HALF}", EAST: f"h{_HALF}", SOUTH: f"v{_HALF}", WEST: f"h-{_HALF}"}
_COLOURS = {"red": "#e2302b", "yellow": "#ffcd1f", "blue": "#2673e0", "green": "#12a552"}
_INK = "#2b2622"


def sketch(view: View, lang: str = "en", overlays: Sequence[Overlay] = (), size: int | None = None) -> str:
    """An SVG document of the paths, the souvenirs by name, the homes and the pawns."""
    tabletop, grid = view.tabletop, view.tabletop.grid
    places = range(grid.spare + 1)
    loose = "".join(_square(grid, place) for place in places if place not in grid.fixed)
    fixed = "".join(_square(grid, place) for place in places if place in grid.fixed)
    paths = "".join(_path(grid, place, tabletop.tiles[place].sides) for place in places)
    shapes = [
        f'<path d="{loose}" fill="#7db955"/><path d="{fixed}" fill="#648468"/>',
        f'<path d="{paths}" fill="none" stroke="#f3e3b8" stroke-width="34" stroke-linejoin="round"/>',
        _homes(grid),
        _souvenirs(tabletop, lang),
        _pawns(tabletop),
    ]
    plain = sheet(view, None, lang)._replace(
        artwork=Artwork(), ground="".join(shapes), pieces=coordinates(grid)
    )
    return document(board_panel(plain._replace(size=size or plain.size), overlays))


def _corner(grid: Grid, place: int) -> tuple[int, int]:
    x, y = centre(grid, place)
    return x - _HALF, y - _HALF


def _square(grid: Grid, place: int) -> str:
    x, y = _corner(grid, place)
    return f"M{x + 1} {y + 1}h98v98h-98"


def _path(grid: Grid, place: int, sides: int) -> str:
    """In by one open side and out by the next, then the third."""
    x, y = centre(grid, place)
    first, second, *third = (side for side in _ARMS if side & sides)
    dx, dy = {NORTH: (0, -_HALF), EAST: (_HALF, 0), SOUTH: (0, _HALF)}[first]
    return f"M{x + dx} {y + dy}l{-dx} {-dy}{_ARMS[second]}" + "".join(
        f"M{x} {y}{_ARMS[each]}" for each in third
    )


def _homes(grid: Grid) -> str:
    houses = "".join(
        '<path d="M{} {}m0-36 34 32v32h-68v-32z" fill="{}"/>'.format(*centre(grid, home), _COLOURS[seat])
        for seat, home in grid.homes.items()
    )
    return f'<g stroke="#fff" stroke-width="4">{houses}</g>'


def _souvenirs(tabletop: Tabletop, lang: str) -> str:
    """A name has a line for its first word and one for the rest."""
    lines = []
    for place, tile in enumerate(tabletop.tiles):
        if tile.souvenir:
            x, y = centre(tabletop.grid, place)
            words = SOUVENIRS[tile.souvenir].title.say(lang).replace("-", "- ", 1).split(" ", 1)
            for row, word in enumerate(words):
                fit = ' textLength="94" lengthAdjust="spacingAndGlyphs"' if len(word) > 11 else ""
                lines.append(
                    f'<text x="{x}" y="{y + 15 + 18 * row - 9 * len(words)}"{fit}>{escape(word)}</text>'
                )
    halo = 'stroke="#fff" stroke-width="5" stroke-linejoin="round" paint-order="stroke"'
    return f'<g font-family="sans-serif" font-size="17" text-anchor="middle" {halo}>{"".join(lines)}</g>'


def _pawns(tabletop: Tabletop) -> str:
    """Each has its own corner of a tile, so that they cover neither each other nor a name."""
    pawns = []
    for number, player in enumerate(tabletop.players):
        (x, y), (row, column) = _corner(tabletop.grid, player.square), divmod(number, 2)
        at = f'cx="{x + 20 + 60 * column}" cy="{y + 19 + 62 * row}"'
        pawns.append(f'<circle {at} r="17" fill="{_COLOURS[player.seat]}"/>')
    return f'<g stroke="{_INK}" stroke-width="5">{"".join(pawns)}</g>'
