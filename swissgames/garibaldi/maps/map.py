"""A map: numbered spaces, joined by roads, paths and waters."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from typing import Any

from swissgames.errors import InputError, excerpt
from swissgames.files import textfile
from swissgames.files.table import mentioning, warn_of
from swissgames.garibaldi import packing
from swissgames.garibaldi.maps import map_file
from swissgames.garibaldi.maps.map_file import PATROLS, Links, Place
from swissgames.garibaldi.rules.gaits import ANY_LINK, LINKS, MOVEMENTS, STAY, Gait, Path
from swissgames.read_only import ReadOnlyDict
from swissgames.words import Message, _

VERSIONS = {"romagna": 1, "lagoons": 1, "teaching": 1}
_CENTRES = {"romagna": 136}
_MAX_PACKED = 400_000  # so that every position on the map can be read back


class Map:
    """Numbered `spaces`, joined by roads, paths and waters. Get one from `built_in`, `load` or `parse`.

    `places` describes each space. `starts` are Garibaldi's, `exits` are where he escapes, and `patrols` are
    where patrols A to E begin. Only a built-in map has a `name`. A map never changes, `str(map)` is its file,
    and two are equal if their files say the same. `passed_over` has a message for the sheets, columns and
    rows of the file that were not read, and for cells that were in doubt.

    >>> from swissgames import garibaldi
    >>> len(garibaldi.Map.built_in("romagna").spaces)
    190
    """

    def __init__(
        self,
        places: dict[int, Place],
        links: Links,
        name: str | None = None,
        passed_over: tuple[Message, ...] = (),
    ) -> None:
        self.name = name  # only a built-in map has one
        self.passed_over = passed_over
        self.places: Mapping[int, Place] = ReadOnlyDict(places)
        self.spaces = tuple(places)
        self.starts = self._with_role("start")
        self.exits = self._with_role("exit")
        self.patrols = tuple(self._with_role(f"patrol {patrol}")[0] for patrol in PATROLS)
        self.centre = _CENTRES.get(name or "")  # drawn in orange, and otherwise a space like any other
        self._links = links
        self._ways: dict[Gait, dict[int, tuple[Path, ...]]] = {}
        self._text = map_file.write(places, links)  # last, since it ends the time for setting fields

    def __setattr__(self, name: str, value: object) -> None:
        if "_text" in vars(self):
            self.__delattr__(name)
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"A map is read-only, so {name} cannot be changed.")

    @classmethod
    def parse(cls, data: str | bytes) -> "Map":
        """Return the map in `data`, a CSV file's text or bytes, or the bytes of an .xlsx or .ods file.

        Warns of what it passes over. Raises `InputError`, which names the fault.
        """
        return cls._read(data)

    @classmethod
    def _read(cls, data: str | bytes, is_stored: bool = False) -> "Map":
        table = map_file.table_of(data)
        with mentioning(table.passed_over):
            parsed = cls(*map_file.read(table), passed_over=() if is_stored else table.passed_over)
        if len(parsed.word) > _MAX_PACKED:
            raise InputError(_("This map is too large to be saved with a game. Shorten its names."))
        warn_of(parsed.passed_over)
        return parsed

    @classmethod
    def load(cls, path: textfile.FilePath) -> "Map":
        """Return the map in the file at `path`. Raises `OSError`, or `InputError` as `parse` does."""
        return cls._read(textfile.read_bytes(path))

    @classmethod
    def built_in(cls, name: str = "romagna") -> "Map":
        """Return the map with this `name`: "romagna", "lagoons" or "teaching", or else raise `InputError`."""
        packing.built_in_file(name, VERSIONS)
        return _built_in(name)

    def _with_role(self, role: str) -> tuple[int, ...]:
        return tuple(space for space, place in self.places.items() if place.role == role)

    def check_space(self, space: object) -> None:
        if not hasattr(space, "__index__") or space not in self.places:
            raise InputError(_("There is no space {space} on this map.", space=excerpt(repr(space))))

    def neighbours(self, space: int, kind: str | None = None) -> tuple[int, ...]:
        """Return the spaces that a link of this `kind` joins to `space`.

        A kind is "road", "path" or "water", and None means any. Raises `InputError` for an unknown space or
        kind.
        """
        self.check_space(space)
        if kind is None:
            return tuple(path[0] for path in self.ways(space, ANY_LINK))
        if kind not in LINKS:
            raise InputError(_("A link is a road, a path or water, not “{kind}”.", kind=excerpt(kind)))
        return self._links[kind][space]

    def links(self) -> Iterator[tuple[int, int, str]]:
        """Yield each link once: its lower end, its higher end and its kind."""
        for kind in LINKS:
            for space in self.spaces:
                yield from ((space, other, kind) for other in self._links[kind][space] if other > space)

    def ways(self, space: int, gait: Gait) -> tuple[Path, ...]:
        """Every path from the space at this gait, whoever stands in the way."""
        try:
            return self._ways[gait][space]
        except KeyError:
            return self._ways.setdefault(gait, {}).setdefault(space, self._find_ways(space, gait))

    def _find_ways(self, space: int, gait: Gait) -> tuple[Path, ...]:
        if gait == STAY:
            return ((space,),)
        found: list[Path] = []
        walks: set[Path] = {(space,)}
        for length in range(1, gait.most + 1):
            walks = {
                (*walk, other)
                for walk in walks
                for kind in gait.links
                for other in self._links[kind][walk[-1]]
                if other not in walk
            }
            if length >= gait.least:
                found += (walk[1:] for walk in walks)
        return tuple(sorted(found))

    def distances(self, goals: Iterable[int]) -> dict[int, int]:
        """Return the fewest movement cards from each space to the nearest of the spaces `goals`.

        Spaces that reach none are left out. Raises `InputError` for an unknown goal.
        """
        found = dict.fromkeys(goals, 0)
        for goal in found:
            self.check_space(goal)
        queue = deque(found)
        while queue:
            space = queue.popleft()
            for other in self.one_card_away[space]:
                if other not in found:
                    found[other] = found[space] + 1
                    queue.append(other)
        return found

    @cached_property
    def one_card_away(self) -> Mapping[int, tuple[int, ...]]:
        return ReadOnlyDict(
            (space, tuple(sorted(set().union(*(self._ends(space, gait) for gait in MOVEMENTS.values())))))
            for space in self.spaces
        )

    def _ends(self, space: int, gait: Gait) -> set[int]:
        """Where the `ways` end, without listing them: a dense map has millions."""
        assert gait.least == gait.most <= 2  # so that only the first space could be entered twice
        ends = {space}
        for _segment in range(gait.most):
            ends = set().union(*(self._links[kind][end] for kind in gait.links for end in ends))
        return ends - {space}

    @cached_property
    def exit_distances(self) -> Mapping[int, int]:
        """The fewest movement cards from each space to an exit."""
        return ReadOnlyDict(self.distances(self.exits))

    @cached_property
    def regions(self) -> Mapping[str, frozenset[int]]:
        """The spaces of each region, by its name."""
        spaces: dict[str, list[int]] = {}
        for space, place in self.places.items():
            spaces.setdefault(place.region, []).append(space)
        return ReadOnlyDict((region, frozenset(spaces[region])) for region in spaces)

    def to_networkx(self) -> Any:
        """Return a `networkx.MultiGraph`. Nodes have a place's fields and `pos`; edges have their `kind`."""
        import networkx  # late, for start-up time

        graph = networkx.MultiGraph(name=self.name or "")
        for space, place in self.places.items():
            graph.add_node(space, **place._asdict(), pos=(place.x, -place.y))
        for space, other, kind in self.links():
            graph.add_edge(space, other, key=kind, kind=kind)
        return graph

    @cached_property
    def word(self) -> str:
        """The map in a position's text."""
        return f"{self.name}/{VERSIONS[self.name]}" if self.name else packing.pack(self._text)

    def __str__(self) -> str:
        return self._text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Map) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)

    def __reduce__(self) -> tuple[Any, tuple[str]]:
        return map_from_word, (self.word,)

    def __repr__(self) -> str:
        return f"<Map {self.name or 'from a file'}: {len(self.spaces)} spaces>"

    def _repr_svg_(self) -> str:
        from swissgames.garibaldi.drawing.sheet import map_picture  # late, as a display hook

        return map_picture(self)


@cache
def _built_in(name: str) -> Map:
    return Map(*map_file.read(packing.built_in_file(name, VERSIONS).read_bytes()), name)


@lru_cache(maxsize=4)
def map_from_word(word: str) -> Map:
    if word.startswith(packing.CUSTOM):
        return Map._read(packing.unpack(word), is_stored=True)
    return Map.built_in(packing.built_in_name(word, VERSIONS))
