"""A lesson while a class is at it: its solutions, the pupils' screens, and the searches that they share."""

from collections import deque
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from swissgames.lessons.goals import MoveGoal
from swissgames.words import Message
from swissgames_widgets.core.scheduler import settle
from swissgames_widgets.tables.model import lesson_jobs
from swissgames_widgets.tables.model.lesson_jobs import Outcome, Search
from swissgames_widgets.tables.model.pupil_lesson import PupilLesson

if TYPE_CHECKING:
    from swissgames_widgets.tables.model.task import Task

SEARCHES_KEPT = 500
SEARCHES_AT_ONCE = 2  # one fewer than the lane has processes, so that another class finds one free
MOVES_IN_WORDS = 6


class LiveLesson:
    """`packed` comes from `lesson_jobs.prepare`. `opening` is a language, and the first scene in it."""

    def __init__(self, task: "Task", packed: bytes, opening: tuple[str, Outcome] | None = None) -> None:
        self.task, self.packed, self.opening = task, packed, opening
        self.lesson = lesson_jobs.unpack(packed)
        self.scheduler = task.classroom.directory.scheduler
        self.pupils: dict[str, PupilLesson] = {}
        self._searches: dict[str, Future[bytes]] = {}
        self._unstarted: deque[tuple[Search, Future[bytes]]] = deque()
        self._under_way = 0
        self._worded: dict[tuple[int, tuple[str, ...]], Message] = {}

    def of(self, pupil_id: str) -> PupilLesson:
        if pupil_id not in self.pupils:
            self.pupils[pupil_id] = PupilLesson(self, pupil_id)
        return self.pupils[pupil_id]

    def in_words(self, step: int, answer: tuple[str, ...]) -> Message:
        """An answer for the vote. Moves stay in their notation until a worker has put them into words."""
        goal, key = self.lesson.steps[step].goal, (step, answer)
        if not isinstance(goal, MoveGoal):
            return goal.in_words(answer)
        first, more = answer[:MOVES_IN_WORDS], " …" * (len(answer) > MOVES_IN_WORDS)

        def take(outcome: Future[Message]) -> None:
            if not outcome.exception():
                self._worded[key] = Message("{moves}{more}", {"moves": outcome.result(), "more": more})
                self.task.classroom.teacher_pages.tell()

        if key not in self._worded:
            self._worded[key] = Message("{moves}{more}", {"moves": " ".join(first), "more": more})
            self.scheduler.run(partial(lesson_jobs.in_words, self.packed, step, first), take)
        return self._worded[key]

    def search(self, wanted: Search) -> Future[bytes]:
        """Thirty pupils who need the same hint wait for one search."""
        known = self._searches.get(wanted.key)
        if known and not (known.done() and known.exception()):
            return known
        if len(self._searches) >= SEARCHES_KEPT:
            del self._searches[next(iter(self._searches))]
        result = self._searches[wanted.key] = Future()
        self._unstarted.append((wanted, result))
        self._start_searches()
        return result

    def _start_searches(self) -> None:
        while self._unstarted and self._under_way < SEARCHES_AT_ONCE:
            wanted, result = self._unstarted.popleft()
            self._under_way += 1
            job = partial(lesson_jobs.search, self.packed, wanted)
            self.scheduler.run(job, partial(self._searched, result), "search")

    def _searched(self, result: Future[bytes], outcome: Future[bytes]) -> None:
        self._under_way -= 1
        self._start_searches()
        settle(result, outcome.result)
