"""The scheduler of a Web Worker. Slow work goes to a second worker, so that the first goes on answering."""

import itertools
import pickle
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from swissgames_widgets.core.scheduler import Done, Lane, Scheduler, settle


class WorkerScheduler(Scheduler):
    """`hand_over` takes a pickled job to `work` in the other worker, and `hear` gets the outcomes in order.

    `set_timer(seconds, number)` has `ring(number)` called then. A quick job runs here, and so does one that
    cannot be pickled.
    """

    def __init__(
        self, set_timer: Callable[[float, int], object], hand_over: Callable[[bytes], object]
    ) -> None:
        self._set_timer, self._numbers = set_timer, itertools.count()
        self._timers: dict[int, Callable[[], object]] = {}
        self._hand_over: Callable[[bytes], object] | None = hand_over
        self._waiting: deque[tuple[Callable[[], Any], Done]] = deque()

    def run(self, job: Callable[[], Any], done: Done, lane: Lane = "slow") -> None:
        if self._hand_over and lane != "quick" and (pickled := _pickled(job)):
            self._waiting.append((job, done))
            self._hand_over(pickled)
        else:
            self.run_here(job, done)

    def run_here(self, job: Callable[[], Any], done: Done) -> None:
        self.later(0, lambda: done(settle(Future(), job)))

    def later(self, seconds: float, callback: Callable[[], object]) -> None:
        self._timers[number := next(self._numbers)] = callback
        self._set_timer(seconds, number)

    def ring(self, number: int) -> None:
        self._timers.pop(number)()

    def hear(self, outcome: bytes) -> None:
        job, done = self._waiting.popleft()
        if outcome:
            done(settle(Future(), lambda: _result(outcome)))
        else:
            self.run_here(job, done)

    def work_alone(self) -> None:
        """The other worker has failed, as it may on a device with little memory."""
        self._hand_over = None
        while self._waiting:
            self.run_here(*self._waiting.popleft())


def work(pickled: bytes) -> bytes:
    """Run a job. The outcome is empty if the job or its result cannot travel."""
    job = settle(Future(), lambda: pickle.loads(pickled))
    if job.exception():
        return b""
    outcome = settle(Future(), job.result())
    error = outcome.exception()
    return _pickled((error, None if error else outcome.result()))


def _result(outcome: bytes) -> Any:
    error, result = pickle.loads(outcome)
    if error:
        raise error
    return result


def _pickled(value: object) -> bytes:
    try:
        return pickle.dumps(value)
    except (pickle.PicklingError, AttributeError, TypeError, RecursionError):
        return b""
