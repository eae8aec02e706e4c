"""Positions and moves as people type them, or paste them from a mail."""

import re
from contextlib import suppress
from itertools import islice

from swissgames import IllegalMove, InputError, NotationError
from swissgames.files import textfile
from swissgames.game import Move, Position
from swissgames.registry import game_names, parse_position
from swissgames.wording import read_move
from swissgames.words import _
from swissgames_widgets.core.address import PUNCTUATION

_POSITION_START = re.compile(rf"(?:{'|'.join(game_names())})\s*+/\s*+\d++\s*+;", re.IGNORECASE)
_PARAGRAPH_END = re.compile(r"\n[^\S\n]*+(?:--[^\S\n]*+)?\n")
_WORD_AFTER = re.compile(r"(?<=[^\s,:;=-])\s++(?![,:;=]\s*+\w|-\w)(?=(\w{1,24}+|\W)(?![:,/-]?\w))")
_MOST_TRIED = 5  # words that may be the first after a position


def unquoted(text: str) -> str:
    """Without the > of a quoted reply, invisible characters, and a chat's fences and talk."""
    textfile.check_plain(text)
    text = re.sub(r"(?m)^(?:[^\S\n]*+>)+", "", textfile.visible(textfile.unify_lines(text)))
    return textfile.unfenced(text, "=")


def before_words(text: str) -> Position:
    """Blanks may lie anywhere within a position, so what follows it is dropped only if it does not fit."""
    try:
        return parse_position(text.rstrip(PUNCTUATION))
    except InputError as error:
        fault = error
    last_part = max(0, text.rfind("="))
    if farewell := _PARAGRAPH_END.search(text, last_part):
        return before_words(text[: farewell.start()])
    for word in islice(_WORD_AFTER.finditer(text, last_part), _MOST_TRIED):
        own = text[: word.start()].rstrip(PUNCTUATION)
        mended = (_position_or_none(own + sign + word[1]) for sign in ",/-:")
        if (position := _position_or_none(own)) and not any(mended):
            return position  # The word is not a piece of it that has lost the sign before it.
    raise fault


def _position_or_none(text: str) -> Position | None:
    with suppress(InputError):
        return parse_position(text)
    return None


def read_positions(text: str, limit: int | None = None) -> list[Position]:
    """One position or several, after a greeting or none."""
    text = unquoted(text)
    if not text.strip():
        raise InputError(_("There is nothing to open: the text is empty."))
    starts = [found.start() for found in _POSITION_START.finditer(text)] or [0]
    if limit and len(starts) > limit:
        raise InputError(_("A file may hold at most {limit} games.", limit=limit))
    parts = (text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))
    return [before_words(part.strip()) for part in parts]


def read_moves(position: Position, text: str, lang: str) -> list[Move]:
    """One move, or a line of them as a record writes it. A move may have blanks within it."""
    try:
        return [read_move(position, text, lang)]
    except NotationError:
        plain = textfile.visible(text).translate(textfile.DASHES).strip(textfile.QUOTATION_MARKS + "` ")
        words = re.sub(r" ?([@:,-]) ?", r"\1", " ".join(plain.split())).split()
        moves = [word for word in words if not re.fullmatch(r"\d+[.…]+", word)]
        if not moves:
            raise
    line: list[Move] = []
    for move in moves:
        line.append(read_move(position, move, lang))
        with suppress(IllegalMove):  # What "stay" means depends on the moves before it.
            position = position.play(line[-1])
    return line
