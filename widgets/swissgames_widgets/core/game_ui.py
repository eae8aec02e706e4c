"""What the shared screens know of one game. `swissgames.registry` lists the games."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn, Protocol

from swissgames import InputError
from swissgames.drawing.overlay import Overlay
from swissgames.game import Position
from swissgames.registry import entry, game_names, load
from swissgames.words import Message, _
from swissgames_widgets.core.analyst import Analyst
from swissgames_widgets.core.presenter import Presenter

if TYPE_CHECKING:
    from swissgames_widgets.core.paper import Paper
    from swissgames_widgets.paper.document import PrintedDocument
    from swissgames_widgets.teach.plan import Plan


class Draft(Protocol):
    """A position while it is edited. Its `on_<kind>` methods change it."""

    def assets(self, lang: str) -> Mapping[str, object]: ...

    def scene(self, lang: str) -> Mapping[str, object]:
        """What static/<game>/editor/tools.js draws."""

    def snapshot(self) -> Mapping[str, object]:
        """All of it as JSON values, whether or not it is a position yet."""

    def restore(self, snapshot: Mapping[str, object]) -> None: ...

    def position(self) -> Position:
        """Raises InputError to say what keeps it from being one."""

    def doubts(self) -> list[Message]:
        """What is odd, but can be played."""


class Kit(NamedTuple):
    """The game to print and play. `document` takes a language."""

    title: Message
    blurb: Message
    drawing: str
    document: Callable[[str], "PrintedDocument"]


def _lacking(*arguments: object) -> NoReturn:
    raise InputError(_("This game does not offer that."))


@dataclass(frozen=True, kw_only=True)
class GameUI:
    """A game can be played with its presenter alone. The other parts are functions, so they can load late."""

    presenter: Presenter
    analyst: Callable[[], Analyst] = _lacking
    draft: Callable[[Any], Draft] = _lacking  # of a position, or blank for None
    paper: Callable[[], "Paper"] = _lacking
    # A small SVG of a view, in a language, with overlays and at a width. Else the whole picture stands in.
    sketch: Callable[[Any, str, Sequence[Overlay], int | None], str] | None = None
    kit: Kit | None = None
    plans: Callable[[], Mapping[str, "Plan"]] = dict  # lesson plans, by the name in their address


def game_ui(game: str) -> GameUI:
    found: GameUI = load(entry(game).ui)
    return found


def presenter(game: str) -> Presenter:
    return game_ui(game).presenter


def presenters() -> list[Presenter]:
    return [presenter(game) for game in game_names()]


def kits() -> dict[str, Kit]:
    """Return the games that can be printed and played, by name."""
    return {game: kit for game in game_names() if (kit := game_ui(game).kit)}


def analyst(game: str) -> Analyst:
    return game_ui(game).analyst()
