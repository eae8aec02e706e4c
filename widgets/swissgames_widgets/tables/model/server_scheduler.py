"""The scheduler of a server. Slow work goes to other processes, so that it holds up no table."""

import asyncio
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, Literal

from swissgames_widgets.core.scheduler import Done, Lane, Scheduler, settle
from swissgames_widgets.tables.model.process_pool import ProcessPool

# With these, neither a pupil's click in a lesson nor a bot queues behind a hint, a check or a heat map.
ServerLane = Lane | Literal["lesson", "search", "check", "drawing"]


class ServerScheduler(Scheduler):
    """It needs no lock, since every screen runs on the server's loop. Once closed, it calls nobody back."""

    def __init__(self) -> None:
        slow = min(4, max(2, os.cpu_count() or 1))
        sizes = {"quick": 1, "slow": slow, "lesson": 2, "search": 3, "check": 2, "drawing": 1}
        self._pools = {lane: ProcessPool(size) for lane, size in sizes.items()}
        self._is_open = True
        self._first_check: Future[Any] | None = None

    def run(self, job: Callable[[], Any], done: Done, lane: ServerLane = "slow") -> None:
        loop = asyncio.get_running_loop()

        def hand_back(outcome: Future[Any]) -> None:
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(self._call, done, outcome)

        if lane == "local":
            threading.Thread(target=lambda: hand_back(settle(Future(), job)), daemon=True).start()
        elif self._is_open:
            self._submit(job, lane).add_done_callback(hand_back)

    def _submit(self, job: Callable[[], Any], lane: ServerLane) -> Future[Any]:
        """One check of a lesson borrows a bots' process, which has started already. More would take all."""
        if lane == "check" and (self._first_check is None or self._first_check.done()):
            self._first_check = self._pools["slow"].submit(job)
            return self._first_check
        return self._pools[lane].submit(job)

    def later(self, seconds: float, callback: Callable[[], object]) -> None:
        asyncio.get_running_loop().call_later(seconds, self._call, callback)

    def _call(self, callback: Callable[..., object], *arguments: object) -> None:
        if self._is_open:
            callback(*arguments)

    def rest(self) -> None:
        """End the processes that have long had nothing to do."""
        for pool in self._pools.values():
            pool.rest()

    def close(self) -> None:
        self._is_open = False
        for pool in self._pools.values():
            pool.close()
