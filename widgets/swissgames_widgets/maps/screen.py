"""`?page=map`: the editor for a map and its deck. With `map=…`, it begins with a built-in one."""

import base64
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, TypedDict
from zlib import crc32

from swissgames import InputError
from swissgames.files.spreadsheet import BYTE_ORDER_MARK
from swissgames.garibaldi import Deck, Map
from swissgames.garibaldi.maps import map_file
from swissgames.garibaldi.rules.cards import HALVES
from swissgames.garibaldi.rules.gaits import LINKS, MOVEMENTS
from swissgames.words import _
from swissgames_widgets.core import address, background, new_game
from swissgames_widgets.core.address import Query
from swissgames_widgets.core.assets import packs
from swissgames_widgets.core.documents import DocumentScreen, State, Summary, checked
from swissgames_widgets.core.records import SITTER_NAMES, uploaded_bytes
from swissgames_widgets.core.scenes import Download, Scene
from swissgames_widgets.dashboard.setup import SetUpForm
from swissgames_widgets.games.garibaldi.assets import setting
from swissgames_widgets.games.garibaldi.presenter import PRESENTER
from swissgames_widgets.games.garibaldi.thumbnail import map_thumbnail
from swissgames_widgets.maps import edits, files, findings
from swissgames_widgets.maps.draft import MapDraft, MapRows, Number, blank
from swissgames_widgets.maps.edits import Point
from swissgames_widgets.maps.files import Opened
from swissgames_widgets.maps.findings import MapNote
from swissgames_widgets.maps.history import History, SavedSteps
from swissgames_widgets.maps.trial import Level, Trial, TrialScene

LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")


class MapChoices(TypedDict):
    """What is the same for every map."""

    kinds: list[str]  # of links, in the order of the setting's
    roles: list[tuple[str, str]]
    red: list[str]
    white: list[str]
    movements: list[str]
    levels: list[tuple[Level, str]]
    builtIn: list[tuple[str, str]]
    longestName: int
    longestTitle: int
    mostBytes: int  # of a background
    mostPixels: int


class EditorBackground(TypedDict):
    url: str
    box: tuple[float, float, float, float]


class MapAssets(TypedDict):
    mapChoices: MapChoices


class MapScene(Scene, MapRows):
    name: str
    background: str  # the name of its asset, or empty
    notes: list[MapNote]
    passedOver: str  # in the file that was opened last
    canUndo: bool
    canRedo: bool
    canPlay: bool  # whether this is the dashboard, which can start a game
    trial: TrialScene | None
    isTrialOutdated: bool  # then it is left out
    earlier: tuple[Level, float] | None  # what Garibaldi won in the last trial before a change


class MapState(TypedDict):
    map: object
    steps: SavedSteps


def open_page(query: Query) -> "MapScreen":
    address.refuse_misspelt(query, ("page", "lang", "map"))
    return MapScreen(built_in(query["map"].lower(), blank()) if query.get("map") else Opened(blank()))


def built_in(name: str, beside: MapDraft) -> Opened:
    return Opened(beside.with_map(*map_file.read(str(Map.built_in(name)))))


class MapScreen(DocumentScreen, SetUpForm):
    """Without a library to keep this map, opening another is a step that can be undone."""

    kind, page, address, takes_link = "map", "map", "?page=map", False

    def __init__(self, opened: Opened, steps: SavedSteps | None = None, has_library: bool = True) -> None:
        self._history = History(opened.draft, opened.background, steps)
        self._name, self._passed_over, self._has_library = opened.name, opened.passed_over, has_library
        self._trial: Trial | None = None
        self._tried = MapDraft()  # what the trial has played
        self._earlier: tuple[Level, float] | None = None

    @property
    def draft(self) -> MapDraft:
        return self._history.draft

    @property
    def background(self) -> str:
        return self._history.background

    @background.setter
    def background(self, text: str) -> None:
        self._history.background = text

    def snapshot(self) -> MapState:
        return {"map": files.stored(self.draft, self._name), "steps": self._history.saved()}

    @classmethod
    def restore(cls, snapshot: State, _place: State, _parent: None) -> "MapScreen":
        state = checked(snapshot, MapState)
        return cls(files.from_stored(state["map"]), state["steps"])

    def summary(self, lang: str) -> Summary:
        return {
            "game": PRESENTER.game,
            "picture": self.picture(),
            "variant": {},
            "title": self._name or _("My map").say(lang),
        }

    def picture(self) -> str:
        return map_thumbnail(self.draft.places, self.draft.rows["links"]) if self.draft.places else ""

    def file(self) -> Download:
        return {"name": f"{self._stem}.json", "text": files.write(self.draft, self._name, self.background)}

    @property
    def _stem(self) -> str:
        return re.sub(r"\W+", "-", self._name).strip("-") or "map"

    def playable(self) -> tuple[Map, Deck]:
        """Raises InputError with the first fault."""
        for fault in findings.faults(self.draft):
            raise InputError(_("The map cannot be played yet. {cause}", cause=fault.message))
        deck = findings.deck_of(self.draft)
        return Map.parse(self.draft.map_text()), Deck.built_in() if deck == Deck.built_in() else deck

    def game_files(self) -> dict[str, str]:
        board, deck = self.playable()
        tables = {"map": board} | ({} if deck.name else {"deck": deck})
        found = {name: base64.b64encode(str(table).encode()).decode() for name, table in tables.items()}
        return found | ({new_game.BACKGROUND: self.background} if self.background else {})

    def close(self) -> None:
        if self._trial:
            self._trial.stop()

    def assets(self) -> Mapping[str, object]:
        own = {"garibaldi": setting(self.lang), "mapChoices": _choices(self.lang)}
        return {**packs(self.lang, "maps"), **own, **_background_assets(self.background)}

    def scene(self) -> MapScene:
        rows, is_outdated = self.draft.rows, self._is_trial_outdated
        return {
            "screen": "maps/map_editor.js",
            "spaces": rows["spaces"],
            "links": rows["links"],
            "deck": rows["deck"],
            "name": self._name,
            "background": next(iter(_background_assets(self.background)), ""),
            "notes": findings.notes(self.draft, self.lang),
            "passedOver": " ".join(map(self.say, self._passed_over)),
            "canUndo": bool(self._history.undoable),
            "canRedo": bool(self._history.redoable),
            "canPlay": self._has_library,
            "trial": self._trial.scene(self.lang) if self._trial and not is_outdated else None,
            "isTrialOutdated": is_outdated,
            "earlier": self._last_result if is_outdated else self._earlier,
        }

    @property
    def _is_trial_outdated(self) -> bool:
        """It is kept all the same, so that undoing a stray tap brings it back."""
        return self._trial is not None and self._tried != self.draft.as_played

    @property
    def _last_result(self) -> tuple[Level, float] | None:
        trial = self._trial
        return (trial.level, trial.share) if trial and trial.share is not None else self._earlier

    def _do(self, draft: MapDraft, picture: str | None = None, field: str = "") -> None:
        self._history.do(draft, picture, field)
        self._changed()

    def _changed(self) -> None:
        if self._is_trial_outdated:
            self.close()
        self.outlet.changed()

    def on_place(self, at: Point, reach: Number = 0, source: int | None = None, link: str = "road") -> int:
        """Returns the new space. With a `source`, a `link` leads from there to it."""
        draft, space = edits.place(self.draft, _checked(at), min(reach, 1e15))
        is_linked = source is not None and source != space
        self._do(edits.switch_link(draft, source or 0, space, link) if is_linked else draft)
        return space

    def on_link(self, one: int, other: int, link: str) -> None:
        """A link that is there already goes."""
        self._do(edits.switch_link(self.draft, one, other, link))

    def on_unlink(self, one: int, other: int, link: str) -> None:
        self._do(edits.unlink(self.draft, one, other, link))

    def on_neighbours(self, space: int, link: str, text: str) -> None:
        self._do(edits.set_neighbours(self.draft, space, link, text))

    def on_shift(self, space: int, to: Point) -> None:
        self._do(edits.move(self.draft, space, _checked(to)))

    def on_erase(self, space: int) -> None:
        self._do(edits.erase(self.draft, space))

    def on_mark(self, space: int, role: Literal["start", "exit", "patrol"]) -> None:
        self._do(edits.switch_role(self.draft, space, role))

    def on_role(self, space: int, role: str) -> None:
        self._do(edits.give_role(self.draft, space, role))

    def on_renumber(self, space: int, number: int) -> int:
        self._do(edits.renumber(self.draft, space, number))
        return number

    def on_name(self, space: int, text: str) -> None:
        self._do(edits.name(self.draft, space, text), field=f"name/{space}")

    def on_region(self, spaces: list[int], text: str, is_typed: bool = False) -> None:
        self._do(edits.put_in_region(self.draft, spaces, text), field=f"region/{spaces}" if is_typed else "")

    def on_cards(self, red: str, white: str, count: int) -> None:
        self._do(edits.count_cards(self.draft, red, white, count), field=f"{red}/{white}")

    def on_standard_deck(self) -> None:
        self._do(self.draft.with_deck(Deck.built_in()))

    def on_title(self, text: str) -> None:
        self._name = files.tidy_name(text)
        self.outlet.changed()

    def on_background(self, jpeg: str, box: tuple[Number, Number, Number, Number]) -> bool:
        self._do(self.draft, str(background.make(box, jpeg)))
        return True

    def on_remove_background(self) -> None:
        self._do(self.draft, "")

    def on_undo(self) -> None:
        self._history.undo()
        self._changed()

    def on_redo(self) -> None:
        self._history.redo()
        self._changed()

    def on_try(self, level: Level) -> None:
        board, deck = self.playable()
        self.close()
        self._earlier, self._tried = self._last_result, self.draft.as_played
        self._trial = Trial(board, deck, level, self.scheduler, self.outlet.changed)
        self.outlet.changed()

    def on_stop(self) -> None:
        self.close()
        self.outlet.changed()

    def on_open_map(self, data: str, name: str = "") -> bool:
        opened = files.read(uploaded_bytes(data), self.draft, self.background)
        return self._open(opened._replace(name=opened.name or files.tidy_name(name.rpartition(".")[0])))

    def on_begin(self, name: str = "") -> bool:
        """Anew, with a built-in map or with none."""
        return self._open(built_in(name, blank()) if name else Opened(blank()), is_work=False)

    def _open(self, opened: Opened, is_work: bool = True) -> bool:
        if self._has_library:
            screen = MapScreen(opened)
            screen.is_made = is_work
            self.outlet.replace(screen)
        else:
            self._name, self._passed_over = opened.name, opened.passed_over
            self._do(opened.draft, opened.background)
        return True

    def on_open_deck(self, data: str) -> None:
        deck = new_game.read_files(PRESENTER, {"deck": data})["deck"]
        assert isinstance(deck, Deck)
        self._passed_over = deck.passed_over
        self._do(self.draft.with_deck(deck))

    def on_download(self, part: Literal["all", "map", "deck"]) -> Download:
        if part == "all":
            return self.file()
        if part == "map":
            return {"name": f"{self._stem}.csv", "text": BYTE_ORDER_MARK + self.draft.map_text()}
        return {"name": f"{self._stem}-deck.csv", "text": self.draft.deck_text()}

    def on_game_files(self) -> dict[str, str]:
        return self.game_files()


def _checked(point: Point) -> Point:
    if not all(abs(number) < 1e15 for number in point):
        raise InputError(_("That is too far off the map."))
    return point


@lru_cache(maxsize=4)
def _background_assets(text: str) -> dict[str, EditorBackground]:
    if not text:
        return {}
    picture = background.read(text)
    return {f"map-background:{crc32(text.encode()):x}": {"url": picture.url, "box": picture.box}}


@lru_cache(maxsize=4)
def _choices(lang: str) -> MapChoices:
    (maps,) = (option.choices for option in PRESENTER.options if option.name == "map")
    return {
        "kinds": list(LINKS),
        "roles": [(role, name.say(lang)) for role, name in findings.ROLE_NAMES.items()],
        "red": list(HALVES["red"]),
        "white": list(HALVES["white"]),
        "movements": list(MOVEMENTS),
        "levels": [(level, SITTER_NAMES[level].say(lang)) for level in LEVELS],
        "builtIn": [(name, label.say(lang)) for name, label in maps],
        "longestName": map_file.MAX_NAME,
        "longestTitle": files.LONGEST_NAME,
        "mostBytes": background.MAX_BYTES,
        "mostPixels": background.MAX_PIXELS,
    }
