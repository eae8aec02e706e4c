"""A lesson or a puzzle that a class was sent, and its facts. Its imports are late, for start-up time."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Future
from functools import cached_property, partial
from typing import TYPE_CHECKING

from swissgames import InputError
from swissgames_widgets.tables.model.progress import Progress, by_pupil
from swissgames_widgets.tables.storage.rows import BookmarkRow, LessonFact, TaskRow

if TYPE_CHECKING:
    from swissgames_widgets.tables.model.classroom import Classroom
    from swissgames_widgets.tables.model.live_lesson import LiveLesson

RETRY_SECONDS = 3.0

_log = logging.getLogger(__name__)


class Task:
    def __init__(self, classroom: "Classroom", row: TaskRow) -> None:
        self.classroom, self.row = classroom, row
        self.live: LiveLesson | None = None  # once a worker has prepared the lesson
        self.is_intact = (
            True  # a later release may have changed it; then its results stay, but it cannot go on
        )
        self._is_preparing = False

    @cached_property
    def progress(self) -> defaultdict[str, Progress]:
        """By pupil."""
        facts = self.classroom.directory.store.all(LessonFact, task_id=self.row.id)
        return by_pupil(self.row.steps, facts)

    def keep(self, facts: Sequence[LessonFact], *bookmarks: BookmarkRow) -> None:
        progress = self.progress  # read first, or it would count these twice
        self.classroom.directory.store.write(*facts, *bookmarks)
        for fact in facts:
            progress[fact.pupil_id].add(fact)
        if facts:
            self.classroom.teacher_pages.tell()

    def forget(self, pupil_id: str) -> None:
        self.progress.pop(pupil_id, None)
        if self.live:
            self.live.pupils.pop(pupil_id, None)

    def prepare(self) -> None:
        """Have the lesson read and solved again, after a restart. The class hears when it is there."""
        from swissgames_widgets.tables.model import lesson_jobs

        if not (self.live or self._is_preparing):
            self._is_preparing = True
            job = partial(lesson_jobs.prepare, self.row.source)
            self.classroom.directory.scheduler.run(job, self._take, "check")

    def _take(self, outcome: Future[bytes]) -> None:
        from swissgames_widgets.tables.model.live_lesson import LiveLesson

        self._is_preparing = False
        try:
            live = LiveLesson(self, outcome.result())
        except BrokenExecutor:
            return self.classroom.directory.scheduler.later(RETRY_SECONDS, self.prepare)
        except Exception as error:
            self.is_intact = False
            if not isinstance(error, InputError):
                _log.exception("A lesson could not be prepared")
        else:
            self.is_intact = len(live.lesson.steps) == self.row.steps
            self.live = live if self.is_intact else None
        self.classroom.let_bots_play()
        return self.classroom.changed()
