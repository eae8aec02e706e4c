"""A slide of words for the class: a task, a recipe, or a question with its answer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypedDict

from swissgames.words import Message
from swissgames_widgets.core.assets import drawing_url, svg_url
from swissgames_widgets.core.scenes import Scene
from swissgames_widgets.core.screen import Screen
from swissgames_widgets.teach.plan import Part
from swissgames_widgets.teach.slide import Slide


class Card(NamedTuple):
    """The last `hidden` of the `lines` come one by one. A line that is plain text is shown as code.

    `picture` takes how many have come, and returns an SVG that stands in for the `drawing`.
    """

    title: Message
    lines: Sequence[Message | str]
    drawing: str = ""
    hidden: int = 0
    picture: Callable[[int], str] | None = None
    is_numbered: bool = False

    def part(self, name: str) -> Part:
        """Return it as a part of a plan."""
        return Part(f"card/{name}", partial(CardSlide, self))


class CardLine(TypedDict):
    """`isShown` is False for a line that is still to come. It has its room already, so nothing jumps."""

    text: str
    isCode: bool
    isShown: bool


class CardScene(Scene):
    """What teach/card.js draws."""

    title: str
    lines: list[CardLine]
    isNumbered: bool
    picture: str
    isBoard: bool


class CardSlide(Screen, Slide):
    """A card, which is its own screen."""

    pack = "teach"

    def __init__(self, card: Card) -> None:
        self.screen, self.phases = self, card.hidden + 1
        self._card, self._phase = card, 0

    @property
    def phase(self) -> int:
        return self._phase

    def show(self, phase: int) -> None:
        self._phase = phase

    def scene(self) -> CardScene:
        card = self._card
        shown = len(card.lines) - card.hidden + self._phase
        return {
            "screen": "teach/card.js",
            "title": self.say(card.title).removesuffix("."),
            "lines": [
                {
                    "text": line if isinstance(line, str) else self.say(line),
                    "isCode": isinstance(line, str),
                    "isShown": number < shown,
                }
                for number, line in enumerate(card.lines)
            ],
            "isNumbered": card.is_numbered,
            "picture": svg_url(card.picture(self._phase)) if card.picture else drawing_url(card.drawing),
            "isBoard": bool(card.picture),
        }
