"""The games for a class's tables. A worker can deal them, since they do not depend on who will sit where."""

from collections.abc import Mapping
from typing import NamedTuple

from swissgames import InputError
from swissgames.game import Position
from swissgames.words import _
from swissgames_widgets.core import new_game
from swissgames_widgets.core.address import Query
from swissgames_widgets.core.records import HUMAN, REMOTE


class Deal(NamedTuple):
    starts: list[Position]  # one for each table
    sitters: dict[str, str]  # by seat
    places: list[str]  # the seats that pupils may take
    background: str = ""


def deal_for(pupils: int, query: Query, files: Mapping[str, str]) -> Deal:
    """Enough of the query's game for so many pupils. Raises InputError for a bad query or file."""
    start, sitters = new_game.deal(query, files)
    places = [seat for seat, sitter in sitters.items() if sitter in (HUMAN, REMOTE)]
    if not places:
        raise InputError(_("Give at least one seat to a pupil."))
    further = [new_game.deal(query, files)[0] for _table in range(len(places), pupils, len(places))]
    return Deal([start, *further], sitters, places, new_game.background_in(files))
