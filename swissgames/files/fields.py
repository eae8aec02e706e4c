"""The frame of every game's position text: `game/version; name=value; …`.

Letter case and blanks mean nothing in it, so it survives being retyped or rewrapped.
"""

from collections.abc import Collection, Mapping

from swissgames.errors import NotationError, excerpt
from swissgames.files import textfile
from swissgames.words import _

MAX_LENGTH = 500_000

_WRAPPING = textfile.QUOTATION_MARKS + "`*_<>().!?"  # what copying from a notebook or a chat leaves around it


def write_fields(game: str, version: int, fields: Mapping[str, str]) -> str:
    """Empty fields are left out."""
    return "; ".join([f"{game}/{version}", *(f"{name}={value}" for name, value in fields.items() if value)])


def tidied(text: str) -> str:
    """Without what a word processor or a chat has added to a position."""
    textfile.check_plain(text)
    text = textfile.unfenced(textfile.visible(text), "=")
    return text if text.isascii() else text.translate(textfile.DASHES)


def read_fields(
    text: str, game: str, version: int, required: Collection[str], optional: Collection[str]
) -> dict[str, str]:
    """Every field by name, in lower case; an optional one that is left out is empty."""
    if len(text) > MAX_LENGTH:
        raise NotationError(_("A position is at most {limit} characters long.", limit=MAX_LENGTH))
    head, *parts = "".join(tidied(text).lower().split()).strip(_WRAPPING).split(";")
    check_version(head, game, version)
    fields: dict[str, str] = {}
    for part in filter(None, parts):
        name, equals, value = part.partition("=")
        if not equals or (name not in required and name not in optional):
            raise NotationError(_("A position has no part called “{name}”.", name=excerpt(name)))
        if name in fields:
            raise NotationError(_("The position gives “{name}” twice.", name=name))
        fields[name] = value
    for name in required:
        if not fields.get(name):
            raise NotationError(_("The position lacks its part “{name}”.", name=name))
    return dict.fromkeys(optional, "") | fields


def check_version(head: str, kind: str, version: int) -> None:
    """`head` is a format's `kind/version`."""
    expected = f"{kind}/{version}"
    if head == expected:
        return
    named, _slash, number = head.partition("/")
    if named == kind and number.isdecimal() and len(number) < 6 and int(number) > version:
        raise NotationError(
            _("This is format {found}, from a newer swissgames. Update to open it.", found=head)
        )
    raise NotationError(
        _("Expected the format “{expected}”, not “{found}”.", expected=expected, found=excerpt(head))
    )


def read_pairs(value: str) -> dict[str, str]:
    """`red:a1,blue:g7` as a mapping."""
    pairs: dict[str, str] = {}
    for item in filter(None, value.split(",")):
        name, colon, rest = item.partition(":")
        if not colon:
            raise NotationError(_("Expected “name:value”, not “{found}”.", found=excerpt(item)))
        if name in pairs:
            raise NotationError(_("The position gives “{name}” twice.", name=excerpt(name)))
        pairs[name] = rest
    return pairs


def write_pairs(pairs: Mapping[str, str]) -> str:
    return ",".join(f"{name}:{value}" for name, value in pairs.items() if value)


def read_count(value: str) -> int:
    if not (value.isdecimal() and len(value) <= 40):
        raise NotationError(_("Expected a whole number, not “{found}”.", found=excerpt(value)))
    return int(value)
