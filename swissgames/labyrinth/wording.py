"""Labyrinth's moves in words, and typed in any of our languages."""

import re

from swissgames.errors import NotationError, excerpt
from swissgames.files.textfile import folded
from swissgames.labyrinth.moves import Move, Pass, Push, Walk
from swissgames.labyrinth.position import Position
from swissgames.labyrinth.view import View
from swissgames.wording import Wording
from swissgames.words import Message, _

OPENINGS = {
    "NS": _("up and down"),
    "EW": _("left and right"),
    "NE": _("up and right"),
    "ES": _("down and right"),
    "SW": _("down and left"),
    "NW": _("up and left"),
    "ESW": _("left, right and down"),
    "NSW": _("up, down and left"),
    "NEW": _("left, right and up"),
    "NES": _("up, down and right"),
}
_O = {"de": "e", "fr": "w", "it": "w"}  # Ost, but ouest and ovest
_PASS = {"pass", "skip", "passen", "passe", "auslassen", "passer", "passa", "passo", "passare", "salta"}
_STAY = {"stay", "stay here", "bleiben", "bleibe", "hier bleiben", "rester", "reste", "rester ici"}
_STAY |= {"resta", "resto", "restare", "resta qui"}
_PUSH = re.compile(r"([neswo]{2,3}) ?[@ ] ?([a-z]) ?([0-9]{1,2})")


def say(before: Position | View, move: Move) -> Message:
    if isinstance(move, Push):
        return _(
            "Turn the spare so that it opens {sides}, and push it in {edge} at {arrow}.",
            sides=OPENINGS[move.sides],
            edge=_edge(move.arrow),
            arrow=move.arrow,
        )
    if not isinstance(move, Walk):
        return _("Skip the train’s second turn.")
    if move.square == _own_square(before):
        return _("Stay on {square}.", square=move.square)
    return _("Walk to {square}.", square=move.square)


def _edge(arrow: str) -> Message:
    """Only every second row and column slides, whatever the board's size."""
    row = int(arrow[1:])
    if row % 2:
        return _("from the top") if row == 1 else _("from the bottom")
    return _("from the left") if arrow[0] == "a" else _("from the right")


def _own_square(state: Position | View) -> str:
    return state.pawns[state.tabletop.player.seat]


def read(position: Position, text: str, lang: str) -> Move:
    plain = folded(text).rstrip(".!")
    if plain in _PASS:
        return Pass()
    if plain in _STAY:
        return Walk(_own_square(position))
    if push := _PUSH.fullmatch(plain):
        sides, column, row = push.groups()
        if "o" in sides and lang not in _O:
            raise NotationError(_("O is east in German, but west in French and Italian. Write E or W."))
        return position.parse_move(f"{sides.replace('o', _O.get(lang, '')).upper()}@{column}{row}")
    try:
        return position.parse_move(plain)
    except NotationError:
        if plain.count("@") == 1 and " " not in plain:
            raise  # It says what is wrong with the tile or the square.
    raise NotationError(
        _("“{text}” is not a move. Type a push like NE@b1, a walk like c3, or pass.", text=excerpt(text))
    )


WORDING = Wording(say, read)
