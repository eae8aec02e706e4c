"""What the shared screens need to know of one game. Everything here starts from a view."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from swissgames.game import Move
from swissgames.words import Message
from swissgames_widgets.core.assets import packs
from swissgames_widgets.core.scenes import Stage


@dataclass(frozen=True)
class Option:
    """An argument of `new_game` that the first page and the address can set."""

    name: str
    kind: Literal["flag", "choice", "per_seat"]
    label: Message
    help: Message
    default: object = None  # of a number for each seat: the total, shared evenly
    choices: tuple[tuple[str, Message], ...] = ()
    # If a file of the user's may stand in for the choices. What it returns has `passed_over`, as a map does.
    parse: Callable[[bytes], object] | None = None
    totals: tuple[tuple[str, int], ...] = ()  # for each choice, what the seats' numbers may add up to
    suggested_from: int = 0  # of a flag: the form sets it for so many players or more, until somebody chooses
    editor: str = ""  # the page on which such a file is made, which is also the kind of its documents


class Rule(NamedTuple):
    heading: Message
    text: Message
    drawing: str  # the name of one of our drawings, or empty


class Presenter(ABC):
    game: ClassVar[str]
    title: ClassVar[Message]
    tagline: ClassVar[Message]
    credit: ClassVar[Message]
    player_counts: ClassVar[range]
    options: ClassVar[tuple[Option, ...]]
    quick_start: ClassVar[str]  # the query of a short first game
    sides: ClassVar[tuple[tuple[Message, str], ...]] = ()  # if it is offered from each side: label and query
    child_start: ClassVar[str] = ""  # the query of a game for a child who cannot read yet
    rules: ClassVar[tuple[Rule, ...]]
    # How people who share a screen keep their secrets: behind a curtain, or by peeking at `secret`.
    has_curtain: ClassVar[bool]
    spoilers: ClassVar[tuple[str, ...]] = ()  # parts of `board` that would answer a lesson's question

    @abstractmethod
    def seats(self, players: int) -> tuple[str, ...]: ...

    @abstractmethod
    def seat_name(self, seat: str) -> Message: ...

    @abstractmethod
    def board(self, view: Any, moves: Sequence[Move], lang: str) -> Mapping[str, object]:
        """What static/<game>/board/board.js draws. `moves` are those that the viewer may choose now."""

    @abstractmethod
    def status(self, view: Any) -> Message:
        """Who must do what."""

    @abstractmethod
    def log_line(self, played: Any) -> Message:
        """One entry of the public history, in words."""

    @abstractmethod
    def rematch(self, start: Any) -> Any:
        """A new deal with the same seats and options."""

    def goal(self, view: Any) -> Message | None:
        """How the viewer wins, or for a spectator the mover, in a line."""
        return None

    def guide(self, view: Any) -> str:
        """In a child's game, the module that shows in pictures what to do next."""
        return ""

    def thumbnail(self, view: Any) -> str:
        """An SVG of a spectator's view for a list. It is stored with every game, so it must be small."""
        return ""

    def variant(self, start: Any) -> dict[str, str]:
        """The values of the `options` that set this game apart, as an address gives them."""
        return {}

    def is_news(self, played: Any) -> bool:
        """Whether an entry of the history is worth a line in the log."""
        return True

    def has_secret(self, view: Any) -> bool:
        """Whether the view's seat knows more than a spectator."""
        return True

    def secret(self, view: Any, lang: str) -> Mapping[str, object]:
        """What a seat sees while it peeks."""
        return {}

    def finder(self, view: Any, seats: Collection[str]) -> str | None:
        """The one of `seats` that moved last, if that move has earned it a new secret to peek at."""
        return None

    def discreet(self, reason: Message) -> Message:
        """A hint's reason, for a screen that the other players see too."""
        return reason

    def team(self, view: Any) -> tuple[str, ...]:
        """The seats that play together with the view's, itself included. They may point for each other."""
        return ()

    def assets(self, view: Any, lang: str) -> dict[str, object]:
        return packs(lang, f"{self.game}/board")

    def background_assets(self, view: Any, background: str) -> dict[str, object]:
        """What the board needs to show a user's picture, given as the text of a `Background`."""
        return {}

    def stage(self, view: Any, moves: Sequence[Move], lang: str) -> Stage:
        """The part of a scene that common/stage.js draws."""
        return {
            "game": self.game,
            "ply": len(view.history),
            "seat": next(iter(view.to_move or view.winners), None),
            "over": not view.to_move,
            "status": self.status(view).say(lang),
            "said": self.log_line(view.history[-1]).say(lang) if view.history else "",
            "board": self.board(view, moves, lang),
        }
