"""A map and a deck while they are edited, whether or not they can be played yet."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypedDict

from swissgames import InputError
from swissgames.errors import check_choice
from swissgames.files.spreadsheet import write_rows
from swissgames.garibaldi import Deck
from swissgames.garibaldi.maps import map_file
from swissgames.garibaldi.maps.checks import ROLES
from swissgames.garibaldi.maps.map_file import MAX_NEIGHBOURS, MAX_SPACES, Links, Place, read_name
from swissgames.garibaldi.rules.cards import HALVES, MAX_CARDS
from swissgames.garibaldi.rules.gaits import LINKS
from swissgames.words import _

Number = int | float
SpaceRow = tuple[int, str, Number, Number, str, str]  # its number, and the fields of a `Place`
LinkRow = tuple[int, int, str]  # the lower end, the higher end and the kind
CardRow = tuple[str, str, int]  # red, white and count

HIGHEST_NUMBER = 999_999


class MapRows(TypedDict):
    spaces: list[SpaceRow]
    links: list[LinkRow]
    deck: list[CardRow]


@dataclass(frozen=True)
class MapDraft:
    """Three sets of rows. So `before ^ after` is a change, which `^` both undoes and does again."""

    spaces: frozenset[SpaceRow] = frozenset()
    links: frozenset[LinkRow] = frozenset()
    deck: frozenset[CardRow] = frozenset()

    @classmethod
    def of_rows(cls, rows: MapRows) -> "MapDraft":
        """JSON has made a list of each row."""
        return cls(
            frozenset((n, name, x, y, role, region) for n, name, x, y, role, region in rows["spaces"]),
            frozenset((low, high, kind) for low, high, kind in rows["links"]),
            frozenset((red, white, count) for red, white, count in rows["deck"]),
        )

    @cached_property
    def rows(self) -> MapRows:
        return {"spaces": sorted(self.spaces), "links": sorted(self.links), "deck": sorted(self.deck)}

    def __xor__(self, other: "MapDraft") -> "MapDraft":
        return MapDraft(self.spaces ^ other.spaces, self.links ^ other.links, self.deck ^ other.deck)

    def __len__(self) -> int:
        return len(self.spaces) + len(self.links) + len(self.deck)

    @cached_property
    def places(self) -> dict[int, Place]:
        return {row[0]: Place(*row[1:]) for row in self.rows["spaces"]}

    @cached_property
    def neighbours(self) -> Links:
        near: dict[str, dict[int, list[int]]] = {kind: {space: [] for space in self.places} for kind in LINKS}
        for low, high, kind in self.rows["links"]:
            near[kind][low].append(high)
            near[kind][high].append(low)
        return {kind: {space: tuple(others) for space, others in near[kind].items()} for kind in LINKS}

    @cached_property
    def as_played(self) -> "MapDraft":
        """Without the names and positions, which change no game."""
        return replace(self, spaces=frozenset((row[0], "", 0, 0, *row[4:]) for row in self.spaces))

    def map_text(self) -> str:
        return map_file.write(self.places, self.neighbours)

    def deck_text(self) -> str:
        return write_rows([("red", "white", "count"), *self.rows["deck"]])

    def with_map(self, places: Mapping[int, Place], links: Links) -> "MapDraft":
        rows = ((a, b, kind) for kind in LINKS for a, near in links[kind].items() for b in near if a < b)
        return replace(self, spaces=frozenset(_rows_of(places)), links=frozenset(rows))

    def with_deck(self, deck: Deck) -> "MapDraft":
        return replace(self, deck=frozenset((*card, n) for card, n in Counter(deck.cards).items()))

    def with_places(self, changed: Mapping[int, Place]) -> "MapDraft":
        return replace(self, spaces=frozenset(_rows_of({**self.places, **changed})))

    def place(self, space: int) -> Place:
        if space not in self.places:
            raise _no_space(space)
        return self.places[space]

    def check(self, since: "MapDraft | None" = None) -> "MapDraft":
        """Raises InputError unless its files could hold it. The rows of `since` are known to be right."""
        added = self.spaces - since.spaces if since else self.spaces
        if len(self.spaces) > MAX_SPACES:
            raise InputError(_("A map has at most {limit} spaces.", limit=MAX_SPACES))
        if len(self.links) > len(LINKS) * MAX_SPACES * MAX_NEIGHBOURS // 2:
            raise InputError(_("A space has at most {limit} neighbours.", limit=MAX_NEIGHBOURS))
        if len(self.places) < len(self.spaces) or not all(0 <= row[0] <= HIGHEST_NUMBER for row in added):
            raise InputError(_("Each space needs a number of its own, of up to six digits."))
        for space, name, x, y, role, region in added:
            check_choice(role, ("", *ROLES))
            if not (abs(x) < 1e15 and abs(y) < 1e15) or (name, region) != (
                read_name(name),
                read_name(region),
            ):
                raise InputError(
                    _("Space {space} has a position or a name that cannot be saved.", space=space)
                )
        for low, high, kind in self.links:
            check_choice(kind, tuple(LINKS))
            if low == high:
                raise InputError(_("Space {space} cannot be its own neighbour.", space=low))
            if low > high or low not in self.places or high not in self.places:
                raise _no_space(high if low in self.places else low)
        for red, white, _count in self.deck:
            check_choice(red, HALVES["red"])
            check_choice(white, HALVES["white"])
        counts = [count for _red, _white, count in self.deck]
        if sum(counts) > MAX_CARDS or min(counts, default=1) < 1:
            raise InputError(_("A deck has at most {limit} cards.", limit=MAX_CARDS))
        return self


def _rows_of(places: Mapping[int, Place]) -> Iterable[SpaceRow]:
    return ((space, *place) for space, place in places.items())


def _no_space(space: int) -> InputError:
    return InputError(_("There is no space {space} on this map.", space=str(space)[:40]))


def blank() -> MapDraft:
    """No spaces yet, and the standard deck."""
    return MapDraft().with_deck(Deck.built_in())
