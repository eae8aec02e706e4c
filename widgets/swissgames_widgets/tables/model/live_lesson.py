"""A lesson while a class is at it: its solutions, the pupils' screens, and the searches that they share."""

from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from swissgames_widgets.core.scheduler import settle
from swissgames_widgets.tables.model import lesson_jobs
from swissgames_widgets.tables.model.lesson_jobs import Outcome, Search
from swissgames_widgets.tables.model.pupil_lesson import PupilLesson

if TYPE_CHECKING:
    from swissgames_widgets.tables.model.task import Task

SEARCHES_KEPT = 500


class LiveLesson:
    """`packed` comes from `lesson_jobs.prepare`. `opening` is a language, and the first scene in it."""

    def __init__(self, task: "Task", packed: bytes, opening: tuple[str, Outcome] | None = None) -> None:
        self.task, self.packed, self.opening = task, packed, opening
        self.lesson = lesson_jobs.unpack(packed)
        self.scheduler = task.classroom.directory.scheduler
        self.pupils: dict[str, PupilLesson] = {}
        self._searches: dict[str, Future[bytes]] = {}

    def of(self, pupil_id: str) -> PupilLesson:
        if pupil_id not in self.pupils:
            self.pupils[pupil_id] = PupilLesson(self, pupil_id)
        return self.pupils[pupil_id]

    def search(self, wanted: Search) -> Future[bytes]:
        """Thirty pupils who need the same hint wait for one search."""
        known = self._searches.get(wanted.key)
        if known and not (known.done() and known.exception()):
            return known
        if len(self._searches) >= SEARCHES_KEPT:
            del self._searches[next(iter(self._searches))]
        result = self._searches[wanted.key] = Future()
        job = partial(lesson_jobs.search, self.packed, wanted)
        self.scheduler.run(job, lambda outcome: settle(result, outcome.result), "search")
        return result
