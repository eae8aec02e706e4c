"""Moves as people say and type them, in their own language. Records know only the one notation."""

import unicodedata
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from swissgames.errors import NotationError
from swissgames.files.textfile import DASHES, QUOTATION_MARKS, visible
from swissgames.game import Move, Position
from swissgames.registry import entry, load
from swissgames.words import Message

MAX_TYPED = 200  # characters


class Wording(NamedTuple):
    """A game's part. Neither function may use what the mover does not know."""

    say: Callable[[Any, Any], Message]  # a move in a position or a view, as an instruction
    read: Callable[[Any, str, str], Move]  # a typed text in a position, in a language


def say_move(before: Any, move: Move) -> Message:
    """One sentence that tells the mover to play `move`, which need not be legal."""
    place = entry(before.game).wording
    said: Message = load(place).say(before, move) if place else Message("{move}", {"move": str(move)})
    return said


def read_move(position: Position, text: str, lang: str) -> Move:
    """The notation means the same in every language, so it is tried first. Raises `NotationError`."""
    try:
        return position.parse_move(text)
    except NotationError:
        if not (place := entry(position.game).wording) or len(text) > MAX_TYPED:
            raise
    plain = visible(text).translate(DASHES).strip(QUOTATION_MARKS + "` ")
    move: Move = load(place).read(position, unicodedata.normalize("NFKC", plain), lang)
    return move


def sentences(parts: Iterable[Message]) -> Message:
    """One after the other, as a paragraph."""
    blanks: dict[str, object] = {f"part{number}": part for number, part in enumerate(parts)}
    return Message(" ".join(f"{{{name}}}" for name in blanks), blanks)
