"""The players' names. A record has them as tags, such as `[Red "Anna"]`."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace

from swissgames import InputError, Record
from swissgames.words import Message, _

LONGEST_NAME = 20

_MOST_READ = 200  # characters, before a name is tidied
_JOINERS = "\u200c\u200d"  # some scripts and emoji need them


def _tidied(name: str) -> str:
    """One line, without the unseen characters that could turn the text around it."""
    seen = (
        each
        for each in unicodedata.normalize("NFC", name)
        if each.isspace() or each in _JOINERS or unicodedata.category(each) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(seen).split()).strip(f" {_JOINERS}")


def _tag(record: Record, seat: str) -> str:
    """A program may have spelt it in another case, and a record cannot have both."""
    return next((tag for tag in record.tags if tag.lower() == seat), seat.capitalize())


def names_of(record: Record) -> dict[str, str]:
    """By seat, for those that have one. A file's tag may be of any length, so a long one is cut short."""
    names = {}
    for seat in record.start.seats:
        tagged = str(record.tags.get(_tag(record, seat), ""))
        if name := tagged and _tidied(tagged[:_MOST_READ]):
            names[seat] = name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
    return names


def give_names(record: Record, names: Sequence[str]) -> None:
    """In turn order. An empty one takes a name away. Raises InputError, and then changes nothing."""
    seats = record.start.seats
    if len(names) > len(seats):
        raise InputError(_("There are more names than players."))
    if any(len(name) > _MOST_READ or len(_tidied(name)) > LONGEST_NAME for name in names):
        raise InputError(_("A name can have at most {n} characters.", n=LONGEST_NAME))
    known = names_of(record)
    for seat, name in zip(seats, map(_tidied, names), strict=False):
        if not name:
            record.tags.pop(_tag(record, seat), None)
        elif name != known.get(seat):  # else a long tag would be replaced by its start
            record.tags[_tag(record, seat)] = name


def with_names(message: Message, names: Mapping[Message, str]) -> Message:
    """The message with a person's name wherever a blank holds the name of their seat."""
    blanks = {
        blank: names.get(value) or with_names(value, names) if isinstance(value, Message) else value
        for blank, value in message.blanks.items()
    }
    return replace(message, blanks=blanks)
