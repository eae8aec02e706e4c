"""Building a position from somebody's description of it, with a clear word on what does not fit."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from swissgames.errors import InputError, NotationError, excerpt
from swissgames.files.textfile import unfenced, visible
from swissgames.game import check_seat
from swissgames.labyrinth.names import SOUVENIRS
from swissgames.labyrinth.rules.grid import SEATS, SIZES, Grid, grid_for, grid_of
from swissgames.labyrinth.rules.tiles import EVENTS, PLAIN, Tile, read_sides, shared_tile
from swissgames.labyrinth.setup.contents import contents
from swissgames.labyrinth.tabletop import Player, Tabletop
from swissgames.words import _


class State(NamedTuple):
    tabletop: Tabletop
    piles: tuple[tuple[str, ...], ...]
    backs: tuple[str, ...]


def from_diagram(
    diagram: str | Sequence[str],
    spare: str,
    pawns: Mapping[str, str],
    souvenirs: Mapping[str, str],
    cards: Mapping[str, Iterable[str]],
    backs: Mapping[str, str] | None,
    blocked: str | None,
    open_cards: bool,
) -> State:
    lines = (
        unfenced(visible(diagram), "[─│┌┐└┘├┤┬┴]").replace("/", "\n").splitlines()
        if isinstance(diagram, str)
        else diagram
    )
    rows = [row for line in lines if (row := "".join(line.split()))]
    grid = check_rows(rows)
    tiles = _with_souvenirs([read_sides(glyph) for glyph in (*"".join(rows), spare)], souvenirs)
    if not pawns:
        raise InputError(_("A position needs at least one pawn."))
    for seat in pawns:
        check_seat(seat, SEATS)
    for seat in cards:
        check_seat(seat, tuple(pawns))
    piles = {seat: _pile(cards.get(seat, ())) for seat in SEATS if seat in pawns}
    check_cards(tiles, piles.values())
    tabletop = Tabletop(
        tiles,
        tuple(Player(seat, grid.read_square(pawns[seat]), len(pile)) for seat, pile in piles.items()),
        mover=list(piles).index(next(iter(pawns))),
        blocked=_arrow(blocked, grid) if blocked else None,
        events=None if backs is None else contents(grid.size).events,
        open_cards=bool(open_cards),
    )
    return State(tabletop, tuple(piles.values()), _backs(backs or {}, grid))


def check_rows(rows: Sequence[str]) -> Grid:
    """Most rows have the length that was meant, so an error can name the row that is wrong or missing."""
    lengths = Counter(len(row) for row in rows if len(row) in SIZES)
    size = max(lengths, key=lengths.__getitem__, default=len(rows))
    if size not in SIZES:
        raise NotationError(_("The board needs 5, 7, 9, 11 or 13 rows, not {found}.", found=len(rows)))
    if len(rows) != size:
        raise NotationError(_("The board needs {size} rows, not {found}.", size=size, found=len(rows)))
    for number, row in enumerate(rows, 1):
        if len(row) != size:
            raise NotationError(
                _("Row {row} needs {size} tiles, not {found}.", row=number, size=size, found=len(row))
            )
    return grid_of(size)


def check_cards(tiles: Sequence[Tile], piles: Iterable[Iterable[str]]) -> None:
    on_tiles = {tile.souvenir for tile in tiles}
    for card, copies in Counter(read_souvenir(card) for pile in piles for card in pile).items():
        if copies > 1:
            raise InputError(_("The card “{card}” is dealt twice.", card=SOUVENIRS[card].title))
        if card not in on_tiles:
            raise InputError(
                _("The card “{card}” is dealt, but its souvenir is on no tile.", card=SOUVENIRS[card].title)
            )


def read_souvenir(name: str) -> str:
    souvenir = str(name).strip().lower()
    if souvenir not in SOUVENIRS:
        raise NotationError(
            _(
                "“{name}” is not a souvenir. They are: {souvenirs}.",
                name=excerpt(name),
                souvenirs=tuple(SOUVENIRS),
            )
        )
    return souvenir


def _with_souvenirs(sides: Sequence[int], souvenirs: Mapping[str, str]) -> tuple[Tile, ...]:
    tiles, grid = [shared_tile(open_sides) for open_sides in sides], grid_for(sides)
    for souvenir, name in {read_souvenir(souvenir): name for souvenir, name in souvenirs.items()}.items():
        place = grid.read_place(name)
        if tiles[place].souvenir:
            raise InputError(_("There are two souvenirs on {square}.", square=grid.places[place]))
        tiles[place] = shared_tile(sides[place], souvenir)
    return tuple(tiles)


def _pile(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(read_souvenir(card) for card in ([cards] if isinstance(cards, str) else cards))


def _arrow(name: str, grid: Grid) -> str:
    arrow = grid.places[grid.read_square(name)]
    if arrow not in grid.lines:
        raise InputError(_("There is no arrow at {square}. The spare goes in at an arrow.", square=arrow))
    return arrow


def _backs(events: Mapping[str, str], grid: Grid) -> tuple[str, ...]:
    backs = [PLAIN] * len(grid.places)
    for name, event in events.items():
        if event not in EVENTS:
            raise NotationError(
                _("“{name}” is not a tile's back. Choose from: {backs}.", name=excerpt(event), backs=EVENTS)
            )
        backs[grid.read_place(name)] = event
    return tuple(backs)
