"""What keeps a map from being played, and what is only odd. The reader and the editor both ask here."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from swissgames.words import Message, _

if TYPE_CHECKING:
    from swissgames.garibaldi.maps.map_file import Links, Place

PATROLS = ("A", "B", "C", "D", "E")
ROLES = ("start", "exit", *(f"patrol {patrol}" for patrol in PATROLS))
MAX_NEIGHBOURS = 20


class Finding(NamedTuple):
    message: Message
    spaces: tuple[int, ...] = ()  # where it is
    lacking: str = ""  # the role that no space has


def faults(places: Mapping[int, "Place"], links: "Links") -> Iterator[Finding]:
    """A map has none of these."""
    for space in places:
        if len(_neighbours(space, links)) > MAX_NEIGHBOURS:
            yield Finding(_("A space has at most {limit} neighbours.", limit=MAX_NEIGHBOURS), (space,))
    for role in ROLES:
        spaces = _with_role(places, role)
        if not spaces:
            yield Finding(_("The map needs a space with the role “{role}”.", role=role), lacking=role)
        for space in spaces[1:] if role.startswith("patrol") else ():
            taken = _("Space {space} already has the role “{role}”.", space=spaces[0], role=role)
            yield Finding(taken, (space,))
    starts, exits = _with_role(places, "start"), _with_role(places, "exit")
    if not (starts and exits):
        return
    from_starts, from_exits = _reached(starts, links), _reached(exits, links)
    for space in exits:
        if space not in from_starts:
            yield Finding(_("The exit {space} cannot be reached from any start.", space=space), (space,))
    for space in starts:
        if space not in from_exits:
            yield Finding(_("No exit can be reached from the start {space}.", space=space), (space,))


def doubts(places: Mapping[int, "Place"], links: "Links") -> Iterator[Finding]:
    """The map can be played with these, but they are usually slips."""
    alone = tuple(space for space in places if not _neighbours(space, links))
    if alone:
        yield Finding(_("These spaces have no link:"), alone)
    if starts := _with_role(places, "start"):
        known = _reached(starts, links).union(alone)
        if apart := tuple(space for space in places if space not in known):
            yield Finding(_("These spaces cannot be reached from any start:"), apart)
    outside = tuple(space for space, place in places.items() if not place.region)
    if 0 < len(outside) < len(places):
        yield Finding(_("These spaces are in no region:"), outside)


def _with_role(places: Mapping[int, "Place"], role: str) -> list[int]:
    return [space for space, place in places.items() if place.role == role]


def _neighbours(space: int, links: "Links") -> set[int]:
    return {other for near in links.values() for other in near[space]}


def _reached(sources: Iterable[int], links: "Links") -> set[int]:
    reached = frontier = set(sources)
    while frontier:
        frontier = {other for space in frontier for other in _neighbours(space, links)} - reached
        reached |= frontier
    return reached
