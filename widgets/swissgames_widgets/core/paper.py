"""What a game gives the printed sheets."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from markupsafe import Markup

from swissgames.words import Message
from swissgames_widgets.core.presenter import Rule
from swissgames_widgets.core.screen import Screen
from swissgames_widgets.core.ways import Ways


class Line(NamedTuple):
    """Words, with a small picture before them."""

    words: Message
    picture: Markup = Markup()


class Side(NamedTuple):
    """An exercise as the pupils' sheet or the key shows it."""

    picture: Markup
    lines: tuple[Line, ...]


class PrintedExercise(NamedTuple):
    task: Message
    question: Side
    answer: Side


class Exercises(Protocol):
    """Those on one board."""

    def exercise(self, level: int, seed: int, lang: str) -> PrintedExercise: ...

    def is_varied(self, level: int, seeds: Sequence[int], /) -> bool:
        """Whether the answers differ enough, among up to four exercises that stand together on a sheet."""

    def board_screen(self, level: int, seed: int, ways: Ways, step: int, /) -> Screen:
        """The exercise on the dashboard's board. `step` is where an address says that it is, from 0."""


class Paper(Exercises, Protocol):
    """Each game's `paper` module is one, with the exercises on its usual board."""

    @property
    def SIZES(self) -> Mapping[int, Exercises | None]:
        """If the board comes in several sizes, the exercises of each. The usual size has None."""

    @property
    def PER_PAGE(self) -> int: ...

    @property
    def LEVELS(self) -> Sequence[Message]: ...

    @property
    def SETTING_UP(self) -> Rule: ...

    @property
    def ON_PAPER(self) -> Mapping[Message, Message | None]:
        """By heading, the rules that read differently without a screen. None leaves one out."""

    def instructions(self, level: int, /) -> Message: ...

    def key_note(self, level: int, /) -> Message: ...

    def illustration(self, lang: str) -> Markup: ...

    def puzzle_name(self, level: int, seed: int, /) -> str:
        """The name under which `lessons.find` has the exercise, if it is a puzzle."""
