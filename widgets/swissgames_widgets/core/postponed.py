"""Slow parts of a scene. A server has them worked out elsewhere, and draws the scene without them first."""

import logging
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any

from swissgames_widgets.core.scheduler import Done

KEPT = 4  # one for each language

current: ContextVar["Postponed | None"] = ContextVar("postponed", default=None)

_log = logging.getLogger(__name__)


class Postponed:
    """One game's slow parts. `run` starts a job elsewhere, and `changed` hears that it has ended."""

    def __init__(self, run: Callable[[Callable[[], Any], Done], None], changed: Callable[[], None]) -> None:
        self._run, self._changed = run, changed
        self._known: dict[Hashable, Any] = {}
        self._is_busy = False
        self.arrivals = 0

    @contextmanager
    def drawing(self) -> Iterator[None]:
        """Be the `current` one while a scene is drawn."""
        token = current.set(self)
        try:
            yield
        finally:
            current.reset(token)

    def get(self, key: Hashable, job: Callable[[], Any]) -> Any:
        """The job's result, or None. One job runs at a time, so quick moves leave no queue behind."""
        if key not in self._known and not self._is_busy:
            self._is_busy = True
            self._run(job, partial(self._take, key))
        return self._known.get(key)

    def _take(self, key: Hashable, outcome: Future[Any]) -> None:
        """A job that has failed is left out, and not tried for ever."""
        if error := outcome.exception():
            _log.error("A part of a board could not be drawn", exc_info=error)
        self._known[key] = None if error else outcome.result()
        if len(self._known) > KEPT:
            del self._known[next(iter(self._known))]
        self._is_busy = False
        self.arrivals += 1
        self._changed()
