"""A pupil's Python, which may have come through a word processor or a chat."""

import ast
import re
import warnings
from contextlib import suppress
from importlib.util import decode_source

from swissgames.files import textfile

_DOUBLE = str.maketrans(dict.fromkeys("“”„‟«»", '"'))
_SINGLE = str.maketrans(dict.fromkeys("‘’‚‹›", "'"))
_CODE = r"^\s*(def|class|import|from)\s+[\w.]+\s*([(:,]|import\b|as\b|$)|^\w+\s*="


def decode(data: bytes) -> str:
    """Raises `InputError` if it is no text."""
    with suppress(SyntaxError, ValueError, LookupError):
        if b"\0" not in data and not data.startswith(b"%PDF-"):
            return decode_source(data)  # It honours a line that names the encoding.
    return textfile.decode(data, may_guess=True)


def mended(code: str) -> str:
    """The first of ever bolder mendings that is Python. Code that is right, or past mending, stays as it is.

    Lines keep their numbers. Raises `InputError` for rich text.
    """
    textfile.check_plain(code)
    for attempt in dict.fromkeys(_mendings(code)):
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            with warnings.catch_warnings(action="ignore"):
                ast.parse(attempt)
            return attempt
    return code


def _mendings(code: str) -> list[str]:
    unfenced = textfile.unfenced(textfile.unify_lines(code), _CODE)
    seen = re.sub(r"[^\S\n\t\f]", " ", textfile.visible(unfenced))
    quoted = [seen, seen.translate(_DOUBLE), seen.translate(_SINGLE), seen.translate(_DOUBLE | _SINGLE)]
    return [code, unfenced, *quoted, *(each.translate(textfile.DASHES) for each in quoted)]
