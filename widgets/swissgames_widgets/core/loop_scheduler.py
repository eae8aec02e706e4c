"""A scheduler on an asyncio loop, or on none."""

import asyncio
import heapq
import itertools
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any

from swissgames_widgets.core.scheduler import Done, Lane, Scheduler, background_context, settle


class LoopScheduler(Scheduler):
    """Starts no thread: jobs run on the loop, one by one. Without a loop, they wait for `catch_up`.

    A kernel may hear a page on one thread while it runs a cell on another, so callers hold `lock`.
    """

    def __init__(self) -> None:
        self.lock = threading.Condition(threading.RLock())
        self._waiting: list[tuple[float, int, Callable[[], object]]] = []  # a heap, by when each is due
        self._numbers = itertools.count()

    def run(self, job: Callable[[], Any], done: Done, lane: Lane = "slow") -> None:
        self.later(0, lambda: done(settle(Future(), job)))

    def later(self, seconds: float, callback: Callable[[], object]) -> None:
        self._poster()(seconds, callback)

    def catch_up(self) -> None:
        """Make the calls that are due."""
        with self.lock:
            while self._waiting and self._waiting[0][0] <= time.monotonic():
                try:
                    heapq.heappop(self._waiting)[2]()
                finally:
                    self.lock.notify_all()

    def catch_up_if_free(self) -> None:
        """Not in the middle of a change, as when an observer asks."""
        if not self.lock._is_owned():  # type: ignore[attr-defined]
            self.catch_up()

    def wait(self, is_done: Callable[[], bool]) -> None:
        """For a cell, during which the kernel's loop stands still."""
        with self.lock:
            self.catch_up()
            while not is_done():
                self.lock.wait(0.05)  # a timer wakes nobody
                self.catch_up()

    def _poster(self) -> Callable[[float, Callable[[], object]], None]:
        """A function by which any thread can queue a call for the loop that is running now."""
        # ipykernel 7 keeps in the context which request it is answering, and 7.0.1 sends nothing without it.
        context, loops = background_context(), self._loops()

        def post(seconds: float, callback: Callable[[], object]) -> None:
            with self.lock:
                due = time.monotonic() + seconds
                call: Callable[[], object] = partial(context.run, callback)
                heapq.heappush(self._waiting, (due, next(self._numbers), call))
                self.lock.notify_all()
            self._wake(loops, due)

        return post

    def _loops(self) -> set[asyncio.AbstractEventLoop]:
        try:
            return {asyncio.get_running_loop()}
        except RuntimeError:
            return set()

    def _wake(self, loops: set[asyncio.AbstractEventLoop], due: float) -> None:
        def ring(loop: asyncio.AbstractEventLoop) -> None:
            # A loop's timer may ring a little early, most of all on Windows.
            if (early := due - time.monotonic()) > 0:
                loop.call_later(early, ring, loop)
            else:
                self.catch_up()

        for loop in loops:
            with suppress(RuntimeError):  # it is closed
                loop.call_soon_threadsafe(ring, loop)
