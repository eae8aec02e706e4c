"""Positions and moves as people type them, or paste them from a mail."""

import re
from collections.abc import Callable
from contextlib import suppress

from swissgames import IllegalMove, InputError, NotationError
from swissgames.files import textfile
from swissgames.game import Move, Position
from swissgames.registry import game_names, parse_position
from swissgames.wording import read_move
from swissgames.words import _

_POSITION_START = re.compile(rf"(?:{'|'.join(game_names())})\s*+/\s*+\d++\s*+;", re.IGNORECASE)
_PARAGRAPH_END = re.compile(r"\n[^\S\n]*+(?:--[^\S\n]*+)?\n")


def unquoted(text: str) -> str:
    """Without the > of a quoted reply."""
    return re.sub(r"(?m)^(?:[^\S\n]*+>)+", "", textfile.unify_lines(text))


def before_farewell(read: Callable[[str], Position], text: str) -> Position:
    """Blank lines may lie within a position, so later paragraphs are dropped only if they do not fit."""
    try:
        return read(text)
    except InputError:
        if farewell := _PARAGRAPH_END.search(text, max(0, text.rfind("="))):
            return read(text[: farewell.start()])
        raise


def read_positions(text: str, limit: int | None = None) -> list[Position]:
    """One position or several, after a greeting or none."""
    text = unquoted(text)
    if not text.strip():
        raise InputError(_("There is nothing to open: the text is empty."))
    starts = [found.start() for found in _POSITION_START.finditer(text)] or [0]
    if limit and len(starts) > limit:
        raise InputError(_("A file may hold at most {limit} games.", limit=limit))
    parts = (text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))
    return [before_farewell(parse_position, part.strip()) for part in parts]


def read_moves(position: Position, text: str, lang: str) -> list[Move]:
    """One move, or a line of them as a record writes it. A move may have blanks within it."""
    try:
        return [read_move(position, text, lang)]
    except NotationError:
        words = re.sub(r" ?([@:,-]) ?", r"\1", " ".join(text.split())).split()
        moves = [word for word in words if not re.fullmatch(r"\d+\.+", word)]
        if not moves:
            raise
    line: list[Move] = []
    for move in moves:
        line.append(read_move(position, move, lang))
        with suppress(IllegalMove):  # What "stay" means depends on the moves before it.
            position = position.play(line[-1])
    return line
