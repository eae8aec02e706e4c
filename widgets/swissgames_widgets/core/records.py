"""Records on their way into and out of a page, and who sits on their seats."""

import base64
from dataclasses import replace
from typing import Any

from swissgames import InputError, Record
from swissgames.errors import excerpt
from swissgames.files import textfile
from swissgames.game import Position
from swissgames.registry import bot_names
from swissgames.words import Message, _
from swissgames_widgets.core.host import Host

HUMAN = "human"
REMOTE = "remote"  # a person at another device


class _SitterNames(dict[str, Message]):
    def __missing__(self, bot: str) -> Message:
        """A bot that was added to a game's `LEVELS` goes by its key."""
        return Message(bot)


SITTER_NAMES = _SitterNames(
    {HUMAN: _("Person"), REMOTE: _("Person on another device")},
    novice=_("Novice bot"),
    easy=_("Easy bot"),
    medium=_("Medium bot"),
    hard=_("Hard bot"),
    expert=_("Expert bot"),
    master=_("Master bot"),
)


def as_record(source: Position | Record) -> Record:
    """A record of our own, so that playing on never changes the caller's."""
    if isinstance(source, Record):
        return _copy(source)
    given: Any = source
    if not (hasattr(given, "view") and hasattr(given, "play")):
        raise InputError(
            _("A board needs a position or a record, not “{given}”.", given=excerpt(repr(given)))
        )
    return Record(source)


def _copy(record: Record) -> Record:
    """Node by node, since replaying a long game takes far longer."""
    copy = Record(record.start, tags=record.tags)
    copy.root = replace(record.root)
    for node in copy.root.subtree():
        node.children = [replace(child, parent=node) for child in node.children]
    return copy


def sitters_of(host: Host) -> list[str]:
    """A bot of the user's own cannot be seated again, so its seat goes to a person."""
    sitters = (host.bots.get(seat, HUMAN) for seat in host.position.seats)
    return [each if isinstance(each, str) else HUMAN for each in sitters]


def record_text(host: Host) -> str:
    """The record, with a tag that seats the same bots when it is opened again."""
    host.record.tags["Seats"] = ",".join(sitters_of(host))
    return str(host.record)


def host_of(record: Record) -> Host:
    """Carry on a record. A seat goes to a person unless the record names one of our bots for it."""
    start = record.start
    sitters = (textfile.folded(name) for name in record.tags.get("Seats", "").split(","))
    seated = zip(start.seats, sitters, strict=False)
    return Host(record, {seat: name for seat, name in seated if name in bot_names(start.game)})


def uploaded(data: str) -> str:
    """The text of a file that the page sent in base64."""
    return textfile.decode(uploaded_bytes(data))


def uploaded_bytes(data: str) -> bytes:
    textfile.check_size(len(data) * 3 // 4 - 2)
    try:
        return base64.b64decode(data, validate=True)
    except ValueError:
        raise InputError(_("The file did not arrive whole. Please try again.")) from None
