"""A question for the search, read from a position or a view."""

from collections.abc import Collection
from numbers import Integral
from typing import NamedTuple

from swissgames.errors import InputError, NotationError, excerpt
from swissgames.labyrinth import turn
from swissgames.labyrinth.names import SOUVENIRS
from swissgames.labyrinth.position import Position
from swissgames.labyrinth.rules.tiles import SIGNPOSTS, Tile
from swissgames.labyrinth.view import View
from swissgames.words import _


class Query(NamedTuple):
    """A push is due, and the pawn may stand on any of `squares`."""

    tiles: tuple[Tile, ...]
    squares: Collection[int]
    goals: Collection[int]
    signposts: Collection[int]
    blocked: str | None


def query_of(state: Position | View, goals: Collection[int]) -> Query:
    """If the mover has pushed already, the query begins after this turn's walk."""
    tabletop = state.tabletop
    squares = tabletop.paths() if tabletop.step == "walk" else (tabletop.player.square,)
    return Query(tabletop.tiles, squares, goals, known_signposts(state), tabletop.blocked)


def known_signposts(state: Position | View) -> list[int]:
    """A position knows every back, and a view those that have been turned over."""
    if state.tabletop.events is None:
        return []
    if isinstance(state, Position):
        return [state.tabletop.grid.index[place] for place, back in state.backs.items() if back == SIGNPOSTS]
    return [place for place, tile in enumerate(state.tabletop.tiles) if tile.back == SIGNPOSTS]


def check_playing(state: Position | View) -> None:
    if not isinstance(state, (Position, View)):
        raise InputError(_("“{text}” is not a Labyrinth position or view.", text=excerpt(state)))
    if state.tabletop.step == "over":
        raise InputError(_("The game is over."))


def check_max_turns(max_turns: int) -> None:
    if not isinstance(max_turns, Integral) or max_turns < 1:
        raise InputError(
            _("The number of turns is a whole number from 1 up, not “{turns}”.", turns=excerpt(max_turns))
        )


def goal_places(state: Position | View, target: str | None) -> list[int]:
    """Where the wanted tiles are now. With open cards there may be several, and any one will do."""
    check_playing(state)
    if target is not None:
        return [_read_target(state, target)]
    tabletop, seat = state.tabletop, state.tabletop.player.seat
    if tabletop.player.cards_left == 0:
        return [tabletop.grid.homes[seat]]
    if cards := turn.sought(tabletop, state.cards[seat]):
        return [tabletop.place_of(card) for card in cards]
    raise InputError(_("This view cannot see the card of the player to move. Name a target."))


def _read_target(state: Position | View, target: str) -> int:
    name, grid = str(target).strip().lower(), state.tabletop.grid
    if name in grid.index:
        return grid.index[name]
    if name not in SOUVENIRS:
        raise NotationError(
            _("“{name}” is not a target. Name a souvenir, a square or “spare”.", name=excerpt(target))
        )
    if name not in state.souvenirs:
        raise InputError(_("“{souvenir}” is on no tile in this position.", souvenir=SOUVENIRS[name].title))
    return state.tabletop.place_of(name)
