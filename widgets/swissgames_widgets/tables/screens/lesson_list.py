"""The lessons and puzzles that a teacher can send. The lessons' modules load late, for start-up time."""

import random
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from swissgames_widgets.core.game_ui import presenter, presenters
from swissgames_widgets.core.scheduler import settle
from swissgames_widgets.tables.model.classroom import Classroom
from swissgames_widgets.tables.screens.scenes import GameLessons

if TYPE_CHECKING:
    from swissgames_widgets.tables.model.lesson_jobs import Outcome

PUZZLES = range(100, 10_000)  # beyond those of the ladder, which a pupil may know


def library(classroom: Classroom, lang: str) -> Future[list[GameLessons]]:
    """A worker reads the lessons, since that checks their examples. The pupils' worker starts meanwhile."""
    scheduler = classroom.directory.scheduler
    scheduler.run(_warm_up, lambda _ready: None, "lesson")
    return scheduler.promise(partial(_library, lang), lane="slow")


def _warm_up() -> None:
    import swissgames_widgets.tables.model.lesson_jobs  # noqa: F401

    presenters()


def _library(lang: str) -> list[GameLessons]:
    from swissgames.lessons import course
    from swissgames.lessons.goals import subject

    return [
        {
            "title": shown.title.say(lang),
            "lessons": [(lesson.source, lesson.title.say(lang)) for lesson in course(shown.game)],
            "puzzles": [
                (f"puzzle/{shown.game}/{level}/{random.choice(PUZZLES)}", name.say(lang))
                for level, name in enumerate(subject(shown.game).levels, 1)
            ],
        }
        for shown in presenters()
    ]


def send(classroom: Classroom, source: str, lang: str) -> Future[bool]:
    """Open a lesson on every pupil's device. `source` is its name or its text, as `lessons.find` takes it.

    A worker checks it, and another draws its first scene. If the teacher has sent something else or dealt a
    game meanwhile, the outcome is False. It is InputError for a lesson that cannot be read or solved.
    """
    from swissgames_widgets.tables.model import lesson_jobs
    from swissgames_widgets.tables.model.live_lesson import LiveLesson

    scheduler, sent = classroom.directory.scheduler, Future[bool]()
    classroom.awaited_lesson = sent

    def draw(prepared: Future[bytes]) -> None:
        if error := prepared.exception():
            return sent.set_exception(error)
        packed = prepared.result()
        job = partial(lesson_jobs.handle, packed, lesson_jobs.Start(), lesson_jobs.Request("", {}, lang), {})
        return scheduler.run(
            job, lambda drawn: settle(sent, lambda: hand_out(packed, drawn.result())), "lesson"
        )

    def hand_out(packed: bytes, opening: "Outcome") -> bool:
        if classroom.awaited_lesson is not sent:
            return False
        lesson = lesson_jobs.unpack(packed)
        # For the results: both games have a first game, and puzzles of the same number.
        title = f"{presenter(lesson.game).title.say(lang)}: {lesson.title.say(lang)}"
        task = classroom.send(lesson, title)
        task.live = LiveLesson(task, packed, (lang, opening))
        return True

    scheduler.run(partial(lesson_jobs.prepare, source), draw, "check")
    return sent
