"""Processes that can be ended in the middle of a job. Those of `ProcessPoolExecutor` would outlast Ctrl-C."""

import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

IDLE_SECONDS = 300


class ProcessPool:
    """Up to `most` processes, started when they are needed. A thread waits for each."""

    def __init__(self, most: int) -> None:
        self._threads = ThreadPoolExecutor(most)
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []  # the last one has worked most recently
        self._busy: set[_Worker] = set()
        self._is_open = True

    def submit(self, job: Callable[[], Any]) -> Future[Any]:
        """The outcome is BrokenExecutor if the job's process was ended."""
        return self._threads.submit(self._work, job)

    def _work(self, job: Callable[[], Any]) -> Any:
        with self._lock:
            if not self._is_open:
                raise BrokenExecutor("the server has stopped")
            self._idle = [each for each in self._idle if each.process.is_alive()]
            self._busy.add(worker := self._idle.pop() if self._idle else _Worker())
        try:
            return worker.do(job)
        finally:
            with self._lock:
                self._busy.remove(worker)
                self._idle.append(worker)

    def rest(self) -> None:
        with self._lock:
            while self._idle and time.monotonic() - self._idle[0].used > IDLE_SECONDS:
                self._idle.pop(0).end()

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._is_open = False
            for worker in (*self._idle, *self._busy):
                worker.process.kill()


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would share the server's sockets and its lock
        self._line, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=[far_end], daemon=True)
        self.process.start()
        far_end.close()
        self.used = time.monotonic()

    def do(self, job: Callable[[], Any]) -> Any:
        try:
            self._line.send(job)
            result, error = self._line.recv()
        except (EOFError, OSError):
            self.end()
            raise BrokenExecutor("its process was ended") from None
        self.used = time.monotonic()
        if error:
            raise error
        return result

    def end(self) -> None:
        self.process.kill()
        self.process.join()


def _serve(line: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_end_with_server, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            job = line.recv()
            try:
                line.send((job(), None))
            except Exception as error:
                error.add_note(traceback.format_exc())
                line.send((None, error))


def _end_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)
