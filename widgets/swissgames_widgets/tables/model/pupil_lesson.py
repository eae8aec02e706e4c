"""One pupil's lesson: a worker takes its requests one by one, and each outcome is stored first."""

import time
from collections import deque
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from swissgames import InputError
from swissgames.words import _
from swissgames_widgets.learn.scene import LessonScene
from swissgames_widgets.tables import limits
from swissgames_widgets.tables.model import lesson_jobs
from swissgames_widgets.tables.model.audience import Audience
from swissgames_widgets.tables.model.lesson_jobs import Outcome, Request, Search, Start
from swissgames_widgets.tables.storage.rows import BookmarkRow, LessonFact, new_key
from swissgames_widgets.tables.storage.store import StoreError

if TYPE_CHECKING:
    from swissgames_widgets.tables.model.live_lesson import LiveLesson

HELP = ("hint", "advice")  # the pupil may play on while these are searched for, and then they lapse


@dataclass
class _Waiting:
    request: Request
    reply: Future[object] = field(default_factory=Future)
    found: Mapping[str, bytes] = field(default_factory=dict)
    asked_at: str | None = None  # the bookmark at which help was wanted


class PupilLesson:
    """All the pupil's pages show this one state, so a reload or a lost connection changes nothing."""

    def __init__(self, live: "LiveLesson", pupil_id: str) -> None:
        self._live, self._task, self._pupil_id = live, live.task, pupil_id
        self._store = live.task.classroom.directory.store
        self.audience = Audience(lambda: None)
        self.visit = new_key()  # a page draws anew when this changes
        self.scenes: dict[str, LessonScene] = {}  # by language
        self._queue: deque[_Waiting] = deque()  # the first is under way
        self._parked: list[_Waiting] = []  # help whose search is under way
        start = self._stored()
        self._screen: bytes | Start = start
        self._bookmark = start.bookmark
        if start == Start() and live.opening:
            lang, outcome = live.opening
            self._screen, self._bookmark, self.scenes = (
                outcome.screen,
                outcome.bookmark,
                {lang: outcome.scene},
            )

    def _stored(self) -> Start:
        progress = self._task.progress[self._pupil_id]
        for row in self._store.all(BookmarkRow, id=f"{self._task.row.id}/{self._pupil_id}"):
            return Start(row.state, tuple(progress.solved))
        facts = self._store.all(LessonFact, task_id=self._task.row.id, pupil_id=self._pupil_id)
        number, step = progress.step, progress.steps[progress.step]
        moves = " ".join(each.answer for each in facts if (each.kind, each.step) == ("move", number))
        return Start("", tuple(progress.solved), number, tuple(moves.split()), step.mistakes, step.has_hint)

    def arrive(self) -> None:
        """Note that the pupil is there. If the disk is full, their first answer will say so."""
        if not self._task.progress[self._pupil_id].is_present:
            with suppress(StoreError):
                self._task.keep([LessonFact(self._task.row.id, self._pupil_id, time.time(), "open", 0)])

    def ask(self, request: Request) -> Future[object]:
        """The reply to a page's message. Raises InputError if too many wait already."""
        if len(self._queue) + len(self._parked) >= limits.LESSON_REQUESTS_WAITING:
            raise InputError(_("The server is still busy with your last clicks. Wait a moment."))
        waiting = _Waiting(request)
        self._enqueue(waiting)
        return waiting.reply

    def _enqueue(self, waiting: _Waiting) -> None:
        self._queue.append(waiting)
        if len(self._queue) == 1:
            self._start()

    def _start(self) -> None:
        waiting = self._queue[0]
        if waiting.asked_at not in (None, self._bookmark):
            self._next().set_result(None)
        else:
            job = partial(lesson_jobs.handle, self._live.packed, self._screen, waiting.request, waiting.found)
            self._live.scheduler.run(job, self._hear, "lesson")

    def _next(self) -> Future[object]:
        """Go on to the next request, and return the reply to the present one."""
        done = self._queue.popleft()
        if self._queue:
            self._start()
        return done.reply

    def _hear(self, answer: Future[Outcome | Search]) -> None:
        waiting = self._queue[0]
        try:
            outcome = answer.result()
            if isinstance(outcome, Search):
                return self._search(waiting, outcome)
            self._keep(waiting.request, outcome)
        except Exception as error:
            return self._next().set_exception(error)
        return self._next().set_result(outcome.reply)

    def _search(self, waiting: _Waiting, wanted: Search) -> None:
        """A pupil has one search for help under way at most, so that nobody can fill the lane."""
        if waiting.request.kind not in HELP:
            self._live.search(wanted).add_done_callback(partial(self._searched, waiting, wanted))
            return
        waiting.asked_at = self._bookmark
        self._parked.append(waiting)
        self._next()
        if len(self._parked) == 1:
            self._live.search(wanted).add_done_callback(partial(self._unpark, wanted))

    def _searched(self, waiting: _Waiting, wanted: Search, result: Future[bytes]) -> None:
        if error := result.exception():
            self._next().set_exception(error)
        else:
            waiting.found = {**waiting.found, wanted.key: result.result()}
            self._start()

    def _unpark(self, wanted: Search, result: Future[bytes]) -> None:
        parked, self._parked = self._parked, []
        for waiting in parked:
            if error := result.exception():
                waiting.reply.set_exception(error)
            else:
                waiting.found = {**waiting.found, wanted.key: result.result()}
                self._enqueue(waiting)

    def _keep(self, request: Request, outcome: Outcome) -> None:
        task, pupil_id = self._task, self._pupil_id
        task.classroom.pupil(pupil_id)  # may have been removed meanwhile
        if request.kind and (outcome.events or outcome.bookmark != self._bookmark):
            facts = [LessonFact(task.row.id, pupil_id, time.time(), *event) for event in outcome.events]
            task.keep(
                facts, BookmarkRow(f"{task.row.id}/{pupil_id}", task.row.id, pupil_id, outcome.bookmark)
            )
        for kind, step, answer in outcome.events:
            if kind in ("right", "wrong") and answer == task.progress[pupil_id].steps[step].first_answer:
                self._live.in_words(step, tuple(answer.split()))  # ready for the vote
        if request.kind and outcome.scene != self.scenes.get(request.lang):
            self.scenes = {}
        self._screen, self._bookmark, self.scenes[request.lang] = (
            outcome.screen,
            outcome.bookmark,
            outcome.scene,
        )
        self.audience.tell()
