"""What a lesson plan is made of."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypedDict

from swissgames.words import Message, _
from swissgames_widgets.teach.slide import Slide

MINUTES = 45


class Handout(TypedDict):
    """What the pupils' devices can be sent: a lesson's source, or the query of a game for each table."""

    kind: Literal["lesson", "game"]
    text: str


class Part(NamedTuple):
    """A slide before it is made. Stored presentations know it by its `name`. `handout` takes a language."""

    name: str
    make: Callable[[], Slide]
    handout: Callable[[str], Handout] | None = None


class PlanLink(NamedTuple):
    """A page outside the presentation."""

    label: Message
    address: str


class Activity(NamedTuple):
    """A step of a plan. The class sees its `title` and its `parts`, and `text` is for the teacher."""

    minutes: int
    title: Message
    text: Message
    parts: tuple[Part, ...]
    links: tuple[PlanLink, ...] = ()

    @property
    def duration(self) -> Message:
        return _("{minutes} min", minutes=self.minutes)


class Background(NamedTuple):
    """What a teacher may want to know beforehand."""

    title: Message
    text: Message
    sources: tuple[tuple[str, str], ...] = ()  # a name and an address


class Plan(NamedTuple):
    """One lesson, for pupils from about `age` years. Its `questions` end its last step."""

    game: str
    title: Message
    drawing: str
    aim: Message
    material: Message
    sheets: tuple[PlanLink, ...]
    steps: tuple[Activity, ...]
    questions: tuple[tuple[Message, Message], ...]
    background: Background
    age: int = 10

    @property
    def frame(self) -> Message:
        return _("{minutes} minutes, from about {age} years", minutes=MINUTES, age=self.age)


def sheet(label: Message, query: str) -> PlanLink:
    """Return a link to the page "To print"."""
    return PlanLink(label, f"?page=paper&{query}")


def game_for_pupils(query: str) -> Callable[[str], Handout]:
    """Return a part's `handout` that seats the class at tables of this game."""
    return lambda _lang: {"kind": "game", "text": query}
