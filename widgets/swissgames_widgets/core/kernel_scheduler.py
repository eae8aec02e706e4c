"""The scheduler of a kernel: jobs run in threads, and their results go back to the kernel's loop."""

import asyncio
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache, partial
from typing import Any

from swissgames_widgets.core.loop_scheduler import LoopScheduler
from swissgames_widgets.core.scheduler import Done, Lane, settle


class KernelScheduler(LoopScheduler):
    _main_loops: frozenset[asyncio.AbstractEventLoop] = frozenset()

    def run(self, job: Callable[[], Any], done: Done, lane: Lane = "slow") -> None:
        post, job = self._poster(), partial(_with_plain_errors, job)
        # A daemon, so that a thinking bot never keeps a kernel from ending.
        threading.Thread(target=lambda: post(0, partial(done, settle(Future(), job))), daemon=True).start()

    def _loops(self) -> set[asyncio.AbstractEventLoop]:
        """JupyterLab may give a page a loop of its own, which ends when the page is reloaded."""
        running = super()._loops()
        if threading.current_thread() is threading.main_thread():
            self._main_loops = frozenset(running)
        return running | self._main_loops

    def _wake(self, loops: set[asyncio.AbstractEventLoop], due: float) -> None:
        if loops:
            super()._wake(loops, due)
        else:  # a plain script
            timer = threading.Timer(due - time.monotonic() + 0.001, self.catch_up)
            timer.daemon = True
            timer.start()


def _with_plain_errors(job: Callable[[], Any]) -> Any:
    """A user's bot may raise what is no `Exception`, as asyncio does. Its thread would end with no result."""
    try:
        return job()
    except (Exception, SystemExit):
        raise
    except BaseException as error:
        raise RuntimeError(type(error).__name__).with_traceback(error.__traceback__) from None


@cache
def kernel_scheduler() -> LoopScheduler:
    """All widgets share one, and so one lock: two that observe each other cannot block each other."""
    return LoopScheduler() if sys.platform == "emscripten" else KernelScheduler()
