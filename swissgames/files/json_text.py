"""JSON as it was meant, after a word processor or a chat has had it. Invisible characters are dropped."""

import json
import re
import unicodedata
from contextlib import suppress

from swissgames.files.textfile import check_plain, visible

_QUOTES = '"“”„‟«»'
_QUOTE = f"[{_QUOTES}]"
_START = re.compile(rf"\{{\s*+{_QUOTE}\s*+\w++\s*+{_QUOTE}\s*+:")
# A text ends at the first quotation mark that JSON could go on from. If none does, the rest is left alone.
_FOLLOWS = rf"\s*+(?:[:}}\]]|,\s*+(?:{_QUOTE}(?![,}}\]])|[\[{{0-9-]|true|false|null))"
_PIECE = re.compile(rf"(?s){_QUOTE}(?:((?:[^\\{_QUOTES}]++|\\.|{_QUOTE})*?){_QUOTE}(?={_FOLLOWS})|.*)|\s")


def object_in(text: str, sign: str) -> object:
    """The first object, or None if there is none or the text lacks the `sign` of its format.

    Raises `InputError` for rich text, and `json.JSONDecodeError` or another `ValueError` if it is damaged.
    """
    check_plain(text)
    text = unicodedata.normalize("NFC", visible(text))
    if not (sign in text and (start := _START.search(text))):
        return None
    text, decoder = text[start.start() :], json.JSONDecoder()
    try:
        with suppress(ValueError):
            return decoder.raw_decode(text)[0]
        return decoder.raw_decode(_PIECE.sub(_straightened, text))[0]
    except RecursionError:
        raise ValueError("nested too deeply") from None


def _straightened(piece: re.Match[str]) -> str:
    if piece[1] is None:
        return piece[0].strip()
    words = re.sub(r"\\(.)", lambda pair: r"\"" if pair[1] in _QUOTES else pair[0], piece[1])
    return f'"{words.strip()}"'
