"""The dashboard's ways into lessons and puzzles: `?page=learn` and `?page=puzzles`."""

from typing import TypedDict

from swissgames import lessons
from swissgames.lessons import Lesson
from swissgames.lessons.catalogue import RUNGS, following
from swissgames.lessons.goals import subject
from swissgames.words import Message, _
from swissgames_widgets.core import address
from swissgames_widgets.core.address import Query
from swissgames_widgets.core.game_ui import presenters
from swissgames_widgets.core.presenter import Presenter
from swissgames_widgets.core.records import uploaded
from swissgames_widgets.core.scenes import Scene
from swissgames_widgets.core.screen import Screen
from swissgames_widgets.dashboard.cards import GameCard, game_card
from swissgames_widgets.learn import links
from swissgames_widgets.learn.scene import LessonScene
from swissgames_widgets.learn.screen import LessonScreen, onward_label
from swissgames_widgets.teach import plans


def open_page(query: Query) -> Screen:
    address.refuse_misspelt(query, ("page", "lang", "lesson", "step", "exercise", "plan"))
    if query.get("exercise"):
        lesson = Lesson.parse(links.unpack(query["exercise"]))
    elif query.get("lesson"):
        lesson = lessons.find(query["lesson"].replace("=", " "))
    else:
        return Ladders() if query["page"].lower() == "puzzles" else Courses()
    step = address.read_number("step", query["step"]) - 1 if "step" in query else None
    return (
        PlannedLesson(lesson, step, query["plan"].lower()) if query.get("plan") else LessonPage(lesson, step)
    )


class LessonPage(LessonScreen):
    """With the ways out and onward, and taking up where this browser left off."""

    def __init__(self, lesson: Lesson, step: int | None = None) -> None:
        super().__init__(lesson, step=step or 0)
        self.address = links.address_of(lesson.source)
        self._resumes = step is None

    def exits(self) -> dict[str, tuple[Message, str]]:
        is_puzzle, name = self.lesson.is_puzzle, following(self.lesson)
        back = (_("All puzzles"), "?page=puzzles") if is_puzzle else (_("All lessons"), "?page=learn")
        return {"back": back, "onward": (onward_label(self.lesson), links.address_of(name)) if name else back}

    def scene(self) -> LessonScene:
        return {**super().scene(), "wantsProgress": True}

    def on_resume(self, solved: list[int]) -> None:
        steps = range(len(self.lesson.steps))
        self.solved = set(solved).intersection(steps)
        if self._resumes and not self.practice.number and not self.practice.moves:
            self._enter(next((step for step in steps if step not in self.solved), 0))
        self._resumes = False
        self.outlet.changed()


class PlannedLesson(LessonPage):
    """One of a plan's lessons by itself. It leads back to the plan, and on into its presentation."""

    def __init__(self, lesson: Lesson, step: int | None, plan: str) -> None:
        super().__init__(lesson, step)
        self.address, self.plan = f"{self.address}&plan={plan}", plan
        self._exits = {"back": plans.way_back(plan), "onward": plans.way_on(plan, f"lesson/{lesson.source}")}

    def exits(self) -> dict[str, tuple[Message, str]]:
        return self._exits


class CourseLesson(TypedDict):
    key: str  # of its progress in the browser
    address: str
    title: str
    steps: int


class Course(GameCard):
    lessons: list[CourseLesson]


class CoursesScene(Scene):
    courses: list[Course]


class LadderBoard(TypedDict):
    name: str
    ending: str  # of its puzzles' names
    levels: int


class Ladder(GameCard):
    levels: list[str]
    boards: list[LadderBoard]  # if there are several sizes


class LaddersScene(Scene):
    rungs: int  # puzzles of each level
    ladders: list[Ladder]


class Courses(Screen):
    pack = "learn"

    def scene(self) -> CoursesScene:
        return {"screen": "learn/courses.js", "courses": [self._course(shown) for shown in presenters()]}

    def _course(self, shown: Presenter) -> Course:
        return {
            **game_card(shown, self.lang),
            "lessons": [
                {
                    "key": lesson.source,
                    "address": links.address_of(lesson.source),
                    "title": self.say(lesson.title),
                    "steps": len(lesson.steps),
                }
                for lesson in lessons.course(shown.game)
            ],
        }

    def on_open_lesson(self, data: str) -> None:
        self.outlet.replace(LessonPage(Lesson.parse(uploaded(data))))


class Ladders(Screen):
    pack = "learn"

    def scene(self) -> LaddersScene:
        ladders: list[Ladder] = [
            {
                **game_card(shown, self.lang),
                "levels": [self.say(level) for level in subject(shown.game).levels],
                "boards": self._boards(shown),
            }
            for shown in presenters()
        ]
        return {"screen": "learn/ladders.js", "rungs": RUNGS, "ladders": ladders}

    def _boards(self, shown: Presenter) -> list[LadderBoard]:
        puzzles = subject(shown.game)
        sizes = (choice for option in shown.options if option.name == "size" for choice in option.choices)
        return [
            {"name": self.say(name), "ending": other and f"/{other}", "levels": puzzles.ladder(other)[0]}
            for size, name in sizes
            for other in [size if size in puzzles.other_sizes else ""]
        ]
