"""The one owner of slow work and timers. A result always comes back on the owner's loop."""

import contextvars
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Literal, TypeVar

Result = TypeVar("Result")
Done = Callable[[Future[Any]], object]
# Only a server tells them apart. There, a `local` job stays in this process. The others are pickled, and a
# `quick` one does not queue behind `slow` ones.
Lane = Literal["slow", "quick", "local"]

# True while a result or a click is handled: no code of the user's has asked, so none could catch an error.
IN_BACKGROUND = contextvars.ContextVar("IN_BACKGROUND", default=False)


def background_context() -> contextvars.Context:
    """A copy of the present context, in which `IN_BACKGROUND` holds."""
    context = contextvars.copy_context()
    context.run(IN_BACKGROUND.set, True)
    return context


class Scheduler(ABC):
    @abstractmethod
    def run(self, job: Callable[[], Any], done: Done, lane: Lane = "slow") -> None:
        """Start a job, which must change no game and no screen. `done` gets its outcome later."""

    @abstractmethod
    def later(self, seconds: float, callback: Callable[[], object]) -> None: ...

    def promise(
        self, job: Callable[[], Any], then: Callable[[Any], Result] = lambda same: same, lane: Lane = "local"
    ) -> Future[Result]:
        """A job as a handler may return it. `then` takes its result, back on the owner's loop."""
        promised: Future[Result] = Future()
        self.run(job, lambda outcome: settle(promised, lambda: then(outcome.result())), lane)
        return promised


def settle(future: Future[Result], job: Callable[[], Result]) -> Future[Result]:
    try:
        result = job()
    except (Exception, SystemExit) as error:  # a user's bot may call sys.exit
        future.set_exception(error)
    else:
        future.set_result(result)
    return future
