"""Where and when the results of slow work come back."""

import asyncio
import contextvars
import threading
import time

import pytest

from swissgames import labyrinth
from swissgames_widgets import Board
from swissgames_widgets.core import host
from swissgames_widgets.core.kernel_scheduler import KernelScheduler
from swissgames_widgets.core.loop_scheduler import LoopScheduler
from swissgames_widgets.tables.model.server_scheduler import ServerScheduler

REQUEST = contextvars.ContextVar("request")
KINDS = [KernelScheduler, LoopScheduler, ServerScheduler]


def on_a_loop(start):
    """The result of the future that `start` returns."""

    async def main():
        return await asyncio.wait_for(asyncio.wrap_future(start()), 60)

    return asyncio.run(main())


@pytest.mark.parametrize("kind", KINDS)
def test_a_result_comes_back_on_the_loop_that_asked(kind):
    heard = on_a_loop(lambda: kind().promise(lambda: 7, lambda seven: (seven, threading.get_ident())))
    assert heard == (7, threading.get_ident())


@pytest.mark.parametrize("kind", KINDS)
def test_a_job_that_fails_breaks_its_promise(kind):
    with pytest.raises(ZeroDivisionError):
        on_a_loop(lambda: kind().promise(lambda: 1 / 0))


def test_a_result_comes_back_within_the_kernels_request():
    def ask():
        REQUEST.set("a click")
        return KernelScheduler().promise(int, lambda _zero: REQUEST.get())

    assert on_a_loop(ask) == "a click"


def test_a_result_outlives_the_loop_of_a_page_that_was_reloaded():
    scheduler, reloaded, promises = KernelScheduler(), threading.Event(), []

    async def click():
        promises.append(scheduler.promise(reloaded.wait))

    def ask():
        scheduler.later(0, int)
        page = threading.Thread(target=asyncio.run, args=[click()])
        page.start()
        page.join()
        reloaded.set()
        return promises[0]

    assert on_a_loop(ask) is True


def test_without_threads_a_job_runs_on_the_loop():
    assert on_a_loop(lambda: LoopScheduler().promise(threading.get_ident)) == threading.get_ident()


def test_a_cell_that_keeps_asking_sees_bots_play_on_its_own_thread(monkeypatch):
    monkeypatch.setattr(host, "WATCHING_PAUSE", 0.01)
    threads = set()

    async def cell():
        board = Board(labyrinth.new_game(seed=7), bots={"red": "easy", "blue": "easy"})
        board.observe(lambda _change: threads.add(threading.get_ident()), "position")
        for _try in range(6000):
            if len(board.position.history) >= 4:
                break
            time.sleep(0.01)
        board.close()
        return len(board.position.history)

    assert asyncio.run(cell()) >= 4
    assert threads == {threading.get_ident()}
