"""Where a page stands when a sheet or a plan has opened it."""

from typing import NamedTuple

from swissgames.words import Message

Way = tuple[Message, str]  # a label and an address


class Ways(NamedTuple):
    """The page's own `address`, the ways `back` and `onward`, and a `title` in place of its own."""

    address: str
    back: Way
    onward: Way
    title: Message | None = None
