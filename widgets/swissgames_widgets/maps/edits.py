"""What a person can do to a draft. Each returns a new one, or raises InputError."""

import math
import re
from collections.abc import Collection
from dataclasses import replace
from itertools import count

from swissgames import InputError
from swissgames.errors import check_choice
from swissgames.files.spreadsheet import read_whole
from swissgames.garibaldi.maps.map_file import PATROLS, Place, read_name
from swissgames.garibaldi.rules.gaits import LINKS
from swissgames.words import _
from swissgames_widgets.maps.draft import LinkRow, MapDraft, Number

Point = tuple[Number, Number]


def place(draft: MapDraft, at: Point, reach: Number) -> tuple[MapDraft, int]:
    """A space with the lowest free number. One within `reach` is taken instead, as a page may lag behind."""
    for space, old in draft.places.items():
        if math.dist(at, (old.x, old.y)) < reach:
            return draft, space
    space = next(number for number in count(1) if number not in draft.places)
    return draft.with_places({space: Place("", *at, "", "")}), space


def move(draft: MapDraft, space: int, to: Point) -> MapDraft:
    return draft.with_places({space: draft.place(space)._replace(x=to[0], y=to[1])})


def erase(draft: MapDraft, space: int) -> MapDraft:
    draft.place(space)
    return replace(
        draft,
        spaces=frozenset(row for row in draft.spaces if row[0] != space),
        links=frozenset(row for row in draft.links if space not in row[:2]),
    )


def _link(one: int, other: int, kind: str) -> LinkRow:
    return min(one, other), max(one, other), kind


def switch_link(draft: MapDraft, one: int, other: int, kind: str) -> MapDraft:
    return replace(draft, links=draft.links ^ {_link(one, other, kind)})


def unlink(draft: MapDraft, one: int, other: int, kind: str) -> MapDraft:
    return replace(draft, links=draft.links - {_link(one, other, kind)})


def set_neighbours(draft: MapDraft, space: int, kind: str, text: str) -> MapDraft:
    check_choice(kind, tuple(LINKS))
    draft.place(space)
    others = (read_whole(word, kind) for word in re.findall(r"[^\s,;]+", text[:1000]))
    old = {_link(space, other, kind) for other in draft.neighbours[kind][space]}
    return replace(draft, links=draft.links - old | {_link(space, other, kind) for other in others})


def renumber(draft: MapDraft, space: int, number: int) -> MapDraft:
    """A space that has this number already gets the other's."""
    draft.place(space)
    new = {space: number, number: space}
    return replace(
        draft,
        spaces=frozenset((new.get(row[0], row[0]), *row[1:]) for row in draft.spaces),
        links=frozenset(_link(new.get(a, a), new.get(b, b), kind) for a, b, kind in draft.links),
    )


def name(draft: MapDraft, space: int, text: str) -> MapDraft:
    return draft.with_places({space: draft.place(space)._replace(name=read_name(text))})


def give_role(draft: MapDraft, space: int, role: str) -> MapDraft:
    """A patrol leaves the space where it began before."""
    left = {
        other: old._replace(role="")
        for other, old in draft.places.items()
        if role.startswith("patrol") and old.role == role
    }
    return draft.with_places({**left, space: draft.place(space)._replace(role=role)})


def switch_role(draft: MapDraft, space: int, role: str) -> MapDraft:
    """`role` is "start", "exit", or "patrol" for the first that has no space yet."""
    if draft.place(space).role.startswith(role):
        return give_role(draft, space, "")
    if role == "patrol":
        taken = {each.role for each in draft.places.values()}
        role = next((each for letter in PATROLS if (each := f"patrol {letter}") not in taken), "")
        if not role:
            raise InputError(_("All five patrols have a space. Choose one of them to take it off."))
    return give_role(draft, space, role)


def put_in_region(draft: MapDraft, spaces: Collection[int], text: str) -> MapDraft:
    """As in a file, letter case makes no new region."""
    region, chosen = read_name(text), set(spaces)
    others = (each.region for space, each in draft.places.items() if space not in chosen)
    region = next((each for each in others if each.casefold() == region.casefold()), region)
    return draft.with_places({space: draft.place(space)._replace(region=region) for space in chosen})


def count_cards(draft: MapDraft, red: str, white: str, cards: int) -> MapDraft:
    others = frozenset(row for row in draft.deck if row[:2] != (red, white))
    return replace(draft, deck=others | {(red, white, cards)} if cards else others)
