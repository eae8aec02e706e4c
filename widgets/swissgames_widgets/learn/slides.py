"""Lessons and a worksheet's puzzles as slides of a plan. One press shows the answer, and the next goes on."""

from dataclasses import replace
from functools import partial

from swissgames import lessons
from swissgames.lessons import Lesson
from swissgames.words import _
from swissgames_widgets.core.documents import State, checked
from swissgames_widgets.core.ways import Way
from swissgames_widgets.learn.screen import LessonScreen, LessonState
from swissgames_widgets.teach.plan import Handout, Part
from swissgames_widgets.teach.slide import Slide


def lesson(name: str) -> Part:
    """Return the built-in lesson of this name as a part of a plan."""
    return Part(
        f"lesson/{name}",
        lambda: LessonSlide(lessons.find(name)),
        lambda _lang: {"kind": "lesson", "text": name},
    )


def sheet_puzzles(game: str, level: int, seed: int, count: int = 4) -> list[Part]:
    """Return a part for each exercise of a worksheet."""

    def puzzle(number: int) -> Lesson:
        from swissgames_widgets.paper.sheets import Worksheet, on_paper  # late, for start-up time

        sheet = Worksheet(game, level, seed, number)
        found = lessons.find(on_paper(game).puzzle_name(level, sheet.seeds()[-1]))
        return replace(found, title=sheet.title_of(number))

    def make(number: int) -> Slide:
        return LessonSlide(puzzle(number))

    def handout(number: int, _lang: str) -> Handout:
        return {"kind": "lesson", "text": puzzle(number).source}

    return [Part(f"sheet/{n}", partial(make, n), partial(handout, n)) for n in range(1, count + 1)]


class PresentedLesson(LessonScreen):
    """Its last step leads on to the next slide."""

    def exits(self) -> dict[str, Way]:
        return {"onward": (_("Next step"), "")}


class LessonSlide(Slide):
    """Each step has two phases: its task, and its answer."""

    screen: PresentedLesson

    def __init__(self, shown: Lesson) -> None:
        self.screen, self.phases = PresentedLesson(shown), 2 * len(shown.steps)

    @property
    def phase(self) -> int:
        practice = self.screen.practice
        return 2 * practice.number + bool(practice.shown or (practice.feedback and practice.feedback.right))

    def show(self, phase: int) -> None:
        self.screen.on_step(phase // 2)
        if phase % 2:
            self.screen.on_demonstrate()

    def snapshot(self) -> State:
        state = self.screen.snapshot()
        return state if state["tries"] else {}

    def place(self) -> State:
        return self.screen.place()

    def take_up(self, snapshot: State, place: State) -> None:
        self.screen.take_up(checked(snapshot or self.screen.snapshot(), LessonState), place)
