"""The Labyrinth board for a photocopier: the tiles' own paths on plain grey, and nothing dark around them."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache

from markupsafe import Markup

from swissgames import art
from swissgames.labyrinth.rules.grid import Grid
from swissgames.labyrinth.rules.tiles import SHAPE, quarter_turns
from swissgames.labyrinth.tabletop import Tabletop
from swissgames.words import _
from swissgames_widgets.paper.document import svg

_TILE = 100
_RIM = 84  # top and left, for the coordinates and the arrows
_FAR_RIM = 48
_LOOSE, _FIXED = "#d9d9d9", "#b4b4b4"
# Solid, since the red pawn of the screen is lost among the greys.
_PAWN = (
    '<path d="M27 82q2-18 15-24l2-12a16 16 0 1 1 12 0l2 12q13 6 15 24z" stroke="#fff" stroke-width="10" '
    'stroke-linejoin="round" paint-order="stroke"/>'
)
# In a tile's drawing, the path is known by its sand, and its verges by their stroke.
_PATH = re.compile(r'<path d="([^"]+)" fill="#f8edcd"')
_VERGES = re.compile(r'<path d="([^"]+)" stroke="#514a2e"')


def board(
    tabletop: Tabletop,
    lang: str,
    goal: str | None = None,
    *,
    has_arrows: bool = True,
    pushed: Collection[str] = (),
    walk: Sequence[int] = (),
    numbers: Mapping[int, int] | None = None,
) -> Markup:
    """With a `goal`, the other souvenirs are left out, so that there is room to write."""
    grid = tabletop.grid
    shapes = [
        _at(grid, square, _ground(tabletop.tiles[square].sides, square in grid.fixed))
        for square in range(grid.spare)
    ]
    if has_arrows:
        shapes += [_arrow(grid, arrow, arrow == tabletop.blocked, arrow in pushed) for arrow in grid.lines]
    shapes.append(_trail(grid, walk))
    for square in range(grid.spare):
        souvenir = tabletop.tiles[square].souvenir
        if souvenir and goal in (None, souvenir):
            shapes.append(_at(grid, square, _souvenir(souvenir, is_goal=bool(goal))))
    shapes += [
        _at(grid, each.square, _PAWN if goal else _small(f"pawn-{each.seat}", 0.7))
        for each in tabletop.players
    ]
    taken = {tabletop.player.square, *([tabletop.place_of(goal)] if goal else [])}
    shapes += [_at(grid, square, _number(n, square in taken)) for square, n in (numbers or {}).items()]
    shapes.append(_coordinates(grid, 28 if has_arrows else _RIM - 20))
    side = _RIM + grid.size * _TILE + _FAR_RIM
    return svg(side, side, "".join(shapes), "maze", _("Board").say(lang))


def tile(sides: int | None, goal: str | None = None) -> Markup:
    """One tile, or without `sides` an empty one to draw in."""
    shapes = _ground(sides, False) if sides else ""
    frame = '<rect x="1" y="1" width="98" height="98" fill="none" stroke="#000" stroke-width="3"/>'
    return svg(_TILE, _TILE, shapes + (_souvenir(goal, is_goal=True) if goal else "") + frame, "tile")


@cache
def _ground(sides: int, is_fixed: bool) -> str:
    drawn = art.shapes(f"tile-{SHAPE[sides]}")
    (path,), (verges,) = _PATH.findall(drawn), _VERGES.findall(drawn)
    return (
        f'<rect width="100" height="100" fill="{_FIXED if is_fixed else _LOOSE}"/>'
        f'<g transform="rotate({90 * quarter_turns(sides)} 50 50)"><path d="{path}" fill="#fff"/>'
        f'<path d="{verges}" fill="none" stroke="#000" stroke-width="4.5"/></g>'
        '<rect width="100" height="100" fill="none" stroke="#777" stroke-width="1.2"/>'
    )


def _corner(grid: Grid, square: int) -> tuple[int, int]:
    row, column = divmod(square, grid.size)
    return _RIM + column * _TILE, _RIM + row * _TILE


def _at(grid: Grid, square: int, shapes: str) -> str:
    return '<g transform="translate({} {})">{}</g>'.format(*_corner(grid, square), shapes)


def _small(name: str, scale: float) -> str:
    inset = 50 * (1 - scale)
    return f'<g transform="translate({inset:.1f} {inset:.1f}) scale({scale:g})">{art.shapes(name)}</g>'


def _souvenir(name: str, is_goal: bool) -> str:
    """The ring is small enough to leave the ends of the tile's paths in sight."""
    ring = '<circle cx="50" cy="50" r="35" fill="#fff" stroke="#000" stroke-width="6"/>'
    return ring + _small(name, 0.54) if is_goal else _small(name, 0.6)


def _number(number: int, steps_aside: bool) -> str:
    at, radius = (82, 21) if steps_aside else (50, 27)
    return (
        f'<circle cx="{at}" cy="{at}" r="{radius}" fill="#000"/><text x="{at}" y="{at}" dy=".36em" '
        f'fill="#fff" font-size="{radius * 1.45:.0f}" font-weight="700" text-anchor="middle">{number}</text>'
    )


def _trail(grid: Grid, walk: Sequence[int]) -> str:
    points = " ".join(f"{x + 50},{y + 50}" for x, y in (_corner(grid, square) for square in walk))
    return (
        f'<polyline points="{points}" fill="none" stroke="#000" stroke-width="13" stroke-linejoin="round"/>'
    )


def _arrow(grid: Grid, arrow: str, is_blocked: bool, is_pushed: bool) -> str:
    first, second = grid.lines[arrow][:2]
    angle = {1: 0, grid.size: 90, -1: 180, -grid.size: 270}[second - first]
    outline = "M-90-15l30 30m0-30l-30 30" if is_blocked else "M-92-24l34 24-34 24z"
    return _at(
        grid,
        first,
        f'<path transform="translate(50 50) rotate({angle})" d="{outline}" stroke="#000" '
        f'stroke-width="{7 if is_blocked else 4}" fill="{"#000" if is_pushed else "#fff"}"/>',
    )


def _coordinates(grid: Grid, inset: int) -> str:
    labels = "".join(
        f'<text x="{middle}" y="{inset}">{grid.squares[step][0]}</text>'
        f'<text x="{inset - (12 if grid.size < 10 else 7)}" y="{middle + 12}">{step + 1}</text>'
        for step, middle in enumerate(range(_RIM + 50, _RIM + grid.size * _TILE, _TILE))
    )
    return f'<g font-size="34" font-weight="600" text-anchor="middle">{labels}</g>'
