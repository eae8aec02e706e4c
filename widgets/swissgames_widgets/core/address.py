"""The query string of the dashboard's address."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from urllib.parse import parse_qsl

from swissgames import InputError
from swissgames.errors import excerpt
from swissgames.files.textfile import visible
from swissgames.words import _

MAX_LENGTH = 60_000
_FLAGS = dict.fromkeys(("", "1", "true", "yes", "on"), True) | dict.fromkeys(
    ("0", "false", "no", "off"), False
)

PUNCTUATION = ".,;:!?)]}>*`\"'”“’»«›"  # that may be copied along after a link
_WITH_BLANKS = ("position", "exercise", "seats")  # Their own readers find where they end.
# A value, and after it what was copied along: a full stop, a bracket, or words.
_BEFORE_WORDS = re.compile(
    rf"\s*([\w/-]+(?:(?:\s*,\s*|\s+(?=\d))[\w/-]+)*)[{re.escape(PUNCTUATION)}]*(?:\s|$)"
)

Query = dict[str, str]


def read_query(text: str) -> Query:
    if len(text) > MAX_LENGTH:
        raise InputError(_("The address is too long: the limit is {n} characters.", n=MAX_LENGTH))
    query: Query = {}
    parts = parse_qsl(visible(text).removeprefix("?"), keep_blank_values=True)
    for count, (spelt, value) in enumerate(parts, 1):
        # Mail programs leave "&amp;" in links.
        name = visible(spelt).strip().lower().removeprefix("amp;").replace("-", "_")
        value = visible(value)
        if count == len(parts) and name not in _WITH_BLANKS and (found := _BEFORE_WORDS.match(value)):
            value = found[1]
        if query.setdefault(name, value.strip()) != value.strip():
            raise InputError(_("The address gives “{name}” twice.", name=excerpt(name)))
    return query


def without(text: str, name: str) -> str:
    """The query, less one parameter."""
    kept = [part for part in text.removeprefix("?").split("&") if name not in read_query(part)]
    return "?" + "&".join(kept) if kept else ""


def refuse_misspelt(query: Query, known: Collection[str]) -> None:
    """Other names are left alone: Jupyter, Binder and mail programs add their own."""
    for name in query:
        if name not in known and (meant := get_close_matches(name[:40], known, 1, 0.75)):
            raise InputError(
                _("The address has “{name}”. Did you mean “{meant}”?", name=excerpt(name), meant=meant[0])
            )


def read_flag(name: str, text: str) -> bool:
    if text.lower() not in _FLAGS:
        raise InputError(_("“{name}” must be 1 or 0, not “{text}”.", name=name, text=excerpt(text)))
    return _FLAGS[text.lower()]


def read_number(name: str, text: str) -> int:
    try:
        return int(text[:100])
    except ValueError:
        raise InputError(
            _("“{name}” must be a whole number, not “{text}”.", name=name, text=excerpt(text))
        ) from None


def read_list(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()
