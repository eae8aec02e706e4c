"""A teacher's exercise: a position, a goal and their own words, made into a lesson of one step."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from swissgames.errors import InputError, excerpt
from swissgames.game import Position
from swissgames.lessons.goals import Goal, subject
from swissgames.lessons.lesson import Lesson, write_lesson
from swissgames.lessons.section import LocatedError
from swissgames.registry import find_game
from swissgames.words import _, ngettext

WORDS = ("say", "task", "hint", "done")


def goals_for(game: str) -> dict[str, type[Goal]]:
    """Those that need no more than a form can ask."""
    return {name: kind for name, kind in subject(game).goals.items() if kind.label}


def goals_in(position: Position) -> dict[str, Goal]:
    """Those that can be set in this position. Showing places always can."""
    anywhere = (min(find_game(position.game).places(position)),)
    fitting = {}
    for name in goals_for(position.game):
        with suppress(InputError):
            fitting[name] = Exercise(position, name, name, places=anywhere).lesson().steps[0].goal
    return fitting


@dataclass(frozen=True)
class Exercise:
    position: Position
    goal: str
    title: str
    turns: int = 1
    places: tuple[str, ...] = ()
    words: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def first(cls, position: Position, title: str) -> "Exercise":
        """With the first goal that fits the position."""
        fitting = goals_in(position)
        return cls(position, min(fitting, key=lambda name: fitting[name].asks_places), title)

    def lesson(self) -> Lesson:
        kind = goals_for(self.position.game).get(self.goal)
        if kind is None:
            raise InputError(_("There is no goal “{goal}”.", goal=excerpt(self.goal)))
        step: dict[str, object] = {key: self.words.get(key, "").strip() for key in WORDS}
        step["goal"] = self.goal
        if kind.limit:
            step[kind.limit[0]] = self.turns
        if kind.asks_places:
            step["places"] = " ".join(self.places) or " "  # an empty one would be left out
        head = {"game": self.position.game, "title": self.title}
        try:
            return Lesson.parse(write_lesson(head, step | {"position": str(self.position)}))
        except LocatedError as error:
            raise InputError(error.cause) from None

    def solvable_lesson(self) -> Lesson:
        """Raises `InputError` if it cannot be solved, and says so if more turns would do."""
        lesson = self.lesson()
        goal = lesson.steps[0].goal
        if goal.solution:
            return lesson
        for turns in range(self.turns + 1, goal.most_turns() + 1):
            with suppress(InputError):
                if replace(self, turns=turns).lesson().steps[0].goal.solution:
                    break
        else:
            raise InputError(_("This cannot be solved: no way was found. Choose another goal or position."))
        raise InputError(
            ngettext(
                "This cannot be solved so quickly. It can in {n} turn.",
                "This cannot be solved so quickly. It can in {n} turns.",
                turns,
            )
        )
