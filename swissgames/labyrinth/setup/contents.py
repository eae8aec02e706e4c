"""The tiles of a game of each size. Size 7 has those of the box, and the others keep its proportions."""

from functools import cache
from typing import NamedTuple

from swissgames.labyrinth.names import SOUVENIRS
from swissgames.labyrinth.rules.grid import EAST, NORTH, SOUTH, WEST, Grid, grid_of
from swissgames.labyrinth.rules.tiles import SHAPE, Tile, read_sides
from swissgames.labyrinth.tabletop import Events

_ON_FIXED = (
    *("creux-du-van", "flag", "funicular", "gentian", "cable-car", "aescher"),
    *("edelweiss", "aletsch", "crystal", "landwasser", "matterhorn", "verzasca"),
)
_ON_CORNERS = ("marmot", "cervelas", "cheese", "rivella", "boots", "knife")
_ON_JUNCTIONS = ("chamois", "cow", "backpack", "alphorn", "postbus", "steamboat")


class _Recipe(NamedTuple):
    squares: str  # of the souvenirs on fixed tiles: a quarter turn of the board leaves them as they are
    blanks: tuple[int, int, int]  # loose straights, corners and T-junctions without a souvenir
    events: int  # backs of each kind
    on_fixed: tuple[str, ...] = _ON_FIXED
    on_corners: tuple[str, ...] = _ON_CORNERS
    on_junctions: tuple[str, ...] = _ON_JUNCTIONS


_RECIPES = {
    5: _Recipe(
        "c1 a3 c3 e3 c5",
        (6, 4, 0),
        3,
        ("flag", "edelweiss", "matterhorn", "cable-car", "gentian"),
        ("marmot", "cheese", "boots", "backpack"),
        ("cow", "postbus", "steamboat"),
    ),
    7: _Recipe("c1 e1 a3 c3 e3 g3 a5 c5 e5 g5 c7 e7", (12, 10, 0), 6),
    9: _Recipe("e1 c3 e3 g3 a5 c5 g5 i5 c7 e7 g7 e9", (20, 21, 4), 10),
    11: _Recipe("e1 c3 i3 e5 g5 k5 a7 e7 g7 c9 i9 g11", (30, 35, 9), 15),
    13: _Recipe("g1 c3 k3 g5 a7 e7 i7 m7 g9 c11 k11 g13", (43, 51, 15), 21),
}


class Contents(NamedTuple):
    fixed: dict[int, Tile]  # by square
    loose: tuple[Tile, ...]
    cards: tuple[str, ...]
    events: Events
    centre: int | None  # a fixed tile in the very middle: each deal turns it, so that it favours no seat

    @property
    def blanks(self) -> int:
        """The loose tiles that can hide an event."""
        return sum(not tile.souvenir and SHAPE[tile.sides] != "junction" for tile in self.loose)


@cache
def contents(size: int) -> Contents:
    grid, recipe = grid_of(size), _RECIPES[size]
    shown = dict(zip(map(grid.read_square, recipe.squares.split()), recipe.on_fixed, strict=True))
    straights, corners, junctions = recipe.blanks
    loose = (
        *_tiles("│", [None] * straights),
        *_tiles("└", [*[None] * corners, *recipe.on_corners]),
        *_tiles("┬", [*[None] * junctions, *recipe.on_junctions]),
    )
    in_play = {*recipe.on_fixed, *recipe.on_corners, *recipe.on_junctions}
    return Contents(
        {square: Tile(_fixed_sides(grid, square), shown.get(square)) for square in sorted(grid.fixed)},
        loose,
        tuple(card for card in SOUVENIRS if card in in_play),
        Events(recipe.events, recipe.events),
        grid.spare // 2 if grid.spare // 2 in grid.fixed else None,
    )


def card_count(size: int) -> int:
    """Without laying out the board."""
    recipe = _RECIPES[size]
    return len(recipe.on_fixed + recipe.on_corners + recipe.on_junctions)


def _tiles(glyph: str, souvenirs: list[str | None]) -> list[Tile]:
    return [Tile(read_sides(glyph), souvenir) for souvenir in souvenirs]


def _fixed_sides(grid: Grid, square: int) -> int:
    """Closed towards the nearest edge. On a diagonal that is the edge which comes first, clockwise."""
    if len(grid.neighbours[square]) < 4:
        return sum(side for side, _beyond in grid.neighbours[square])
    down, right = (at - grid.size // 2 for at in divmod(square, grid.size))
    if right < 0 and right <= down < -right:
        closed = WEST
    elif down > 0 and -down <= right < down:
        closed = SOUTH
    elif right > 0 and -right < down <= right:
        closed = EAST
    else:
        closed = NORTH
    return NORTH + EAST + SOUTH + WEST - closed
