"""Whatever a person makes is a document: a game, an analysis, a draft, an exercise, a try, a plan or a map.

A screen says what it holds. The dashboard packs that after each change, and the browser's library keeps it.
docs/formats.md describes the format.
"""

import json
import secrets
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar, Literal, NamedTuple, NotRequired, TypedDict, TypeVar, cast

from swissgames import InputError, NotationError
from swissgames.files.fields import check_version
from swissgames.files.typecheck import fits
from swissgames.game import Position
from swissgames.registry import load
from swissgames.words import _
from swissgames_widgets.core import packing
from swissgames_widgets.core.game_ui import presenter
from swissgames_widgets.core.scenes import Download
from swissgames_widgets.core.screen import Screen

FORMAT, VERSION = "swissgames-document", 1

Kind = Literal["game", "analysis", "draft", "exercise", "lesson", "plan", "map"]
State = Mapping[str, object]
Checked = TypeVar("Checked")

# Each is a function of a snapshot, a place and the parent screen. It is imported only when it is needed.
RESTORERS: dict[Kind, str] = {
    "game": "swissgames_widgets.play.screen:PlayScreen.restore",
    "analysis": "swissgames_widgets.explorer.screen:ExplorerScreen.restore",
    "draft": "swissgames_widgets.explorer.page:restore_editor",
    "exercise": "swissgames_widgets.learn.maker:Maker.restore",
    "lesson": "swissgames_widgets.learn.restoring:restore_lesson",
    "plan": "swissgames_widgets.teach.presentation:Presentation.restore",
    "map": "swissgames_widgets.maps.screen:MapScreen.restore",
}


class Wording(TypedDict):
    """English text with named blanks."""

    text: str
    blanks: dict[str, str]


class Outcome(TypedDict):
    """How one person's game against our bots has ended."""

    deal: str  # the same whenever this seat plays this start, so that it counts once
    level: str
    won: bool
    name: str
    query: str  # of a new game like it


class Summary(TypedDict):
    """What the list of documents shows. It holds no secret."""

    game: str
    picture: str  # a small SVG, or empty
    variant: Mapping[str, str]  # the values of the game's options
    title: NotRequired[str]
    wording: NotRequired[Wording]  # of a title that is ours, for a list in another language
    players: NotRequired[list[str]]  # `human` or a bot, for each seat
    names: NotRequired[list[str]]  # for each seat, or empty
    outcome: NotRequired[Outcome | None]
    ply: NotRequired[int]
    over: NotRequired[bool]
    guarded: NotRequired[bool]  # several people have secrets in it, so no readable file may be made of it
    resumes: NotRequired[bool]  # its link leads back to it, and begins no new one


class Saved(TypedDict):
    """A document as the library hands it back."""

    id: str
    kind: Kind
    revision: str
    address: str
    packed: str
    place: str  # JSON


def new_id() -> str:
    return secrets.token_hex(6)


class DocumentScreen(Screen):
    """A screen that is opened from another can be a part of its document, as a game's analysis is."""

    kind: ClassVar[Kind]
    page: ClassVar[str]  # its name in an address
    takes_link: ClassVar[bool] = True  # whether the link that opened it stays in the address bar
    parent: "DocumentScreen | None" = None
    earlier: "DocumentScreen | None" = None  # the document that it replaced, where no library keeps that
    is_made = False  # whether it holds somebody's work before anything has changed in it
    # The text of a `Background`, or nothing. It is large and seldom changes, so it is no part of a snapshot.
    background = ""

    def snapshot(self) -> State:
        """All that the person has made, as JSON values. It is asked for after every change."""
        raise NotImplementedError

    def place(self) -> State:
        """Where they are in it. Looking around in two tabs is no conflict."""
        return {}

    def summary(self, lang: str) -> Summary:
        raise NotImplementedError

    def file(self) -> Download | None:
        """The work in a format of its own, if it is far enough to have one."""
        return None

    def game_files(self) -> dict[str, str]:
        """The work as the files of a new game. Raises InputError if it cannot be played."""
        raise InputError(_("This game does not offer that."))

    def background_assets(self) -> Mapping[str, object]:
        """What a board needs to show the `background`."""
        return {}

    @cached_property
    def parts(self) -> dict[Kind, "DocumentScreen"]:
        return {}

    def adopt(self, part: "Part") -> "Part":
        part.parent, self.parts[part.kind] = self, part
        return part

    @property
    def root(self) -> "DocumentScreen":
        return self.parent.root if self.parent else self

    def screens(self) -> Iterator["DocumentScreen"]:
        yield self
        for part in self.parts.values():
            yield from part.screens()

    def screen_at(self, page: str) -> "DocumentScreen":
        """The part that an address names, or else this screen."""
        return next((each for each in self.screens() if each.page == page), self)


Part = TypeVar("Part", bound=DocumentScreen)


class _Tree(TypedDict):
    kind: Kind
    state: dict[str, Any]
    parts: list[Any]


class Revision(NamedTuple):
    """Each opening of a document is a writer of its own, and counts its changes."""

    writer: str
    number: int

    def __str__(self) -> str:
        return f"{self.writer}.{self.number}"


class Document:
    """`base` is the revision that it was opened at. Where the library has another's, its work is a copy."""

    def __init__(self, root: DocumentScreen, id: str = "", base: str = "") -> None:
        self.root, self.id, self.base = root, id or new_id(), base
        self.revision = Revision(new_id(), 0)

    def snapshot(self) -> State:
        def tree(screen: DocumentScreen) -> State:
            parts = list(map(tree, screen.parts.values()))
            return {"kind": screen.kind, "state": screen.snapshot(), "parts": parts}

        return {"format": f"{FORMAT}/{VERSION}", **tree(self.root)}

    def place(self) -> str:
        return json.dumps({screen.kind: screen.place() for screen in self.root.screens()})

    @classmethod
    def restore(cls, saved: Saved) -> "Document":
        """Raises InputError if it is damaged, or from a later release."""
        packed, _line_break, background = saved["packed"].partition("\n")
        text = packing.unpack_text(packed)
        try:
            places = checked(json.loads(saved["place"]), dict[str, dict[str, Any]])
            if text.startswith("{"):
                tree = json.loads(text)
                check_version(tree["format"], FORMAT, VERSION)
            else:  # The first release kept a bare record.
                tree = {"kind": saved["kind"], "state": {"record": text, "records": [text]}, "parts": []}
            root = _restored(tree, places, None)
        except InputError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise packing.damaged() from None
        root.address = saved["address"] or root.address
        root.background = background and _readable(background)
        return cls(root, saved["id"], saved["revision"])


def _restored(given: object, places: Mapping[str, State], parent: DocumentScreen | None) -> DocumentScreen:
    tree = checked(given, _Tree)
    restore: Callable[..., DocumentScreen] = load(RESTORERS[tree["kind"]])
    screen = restore(tree["state"], places.get(tree["kind"], {}), parent)
    if parent:
        parent.adopt(screen)
    for part in tree["parts"]:
        _restored(part, places, screen)
    return screen


def _readable(background: str) -> str:
    """A damaged picture must not cost the work that lies on it."""
    from swissgames_widgets.core.background import read  # late, for start-up time

    try:
        return str(read(background))
    except NotationError:  # from a later release, and saving would lose it
        raise
    except InputError:
        return ""


def checked(value: object, kind: type[Checked]) -> Checked:
    """What was stored, if it fits its annotation."""
    if not fits(value, kind):
        raise packing.damaged()
    return cast(Checked, value)


def summary_of(start: Position, shown: Position) -> Summary:
    game = presenter(start.game)
    return {"game": game.game, "picture": game.thumbnail(shown.view(None)), "variant": game.variant(start)}
