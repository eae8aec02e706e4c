"""A position in an address."""

from urllib.parse import quote

from swissgames.game import Position
from swissgames.registry import game_names
from swissgames_widgets.core import address, new_game
from swissgames_widgets.explorer.pasted import before_words


def link(page: str, position: object) -> str | None:
    """The address of a position on a page, if the position fits."""
    query = f"?page={page}&position={quote(str(position), safe='/:,')}"
    return query if len(query) <= address.MAX_LENGTH else None


def position_in(query: address.Query) -> Position:
    """`position=…`, or `game=…` with what else deals a game."""
    address.refuse_misspelt(query, ("page", "position", "lang", *new_game.PARAMETERS))
    if "position" in query:
        return before_words(query["position"])
    start, _sitters = new_game.deal({"game": game_names()[0], **query})
    return start
