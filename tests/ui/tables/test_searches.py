"""The searches for a class's hints share the server's processes with other classes."""

from concurrent.futures import Future
from unittest.mock import Mock

from swissgames_widgets.core.scheduler import settle
from swissgames_widgets.tables.model import lesson_jobs
from swissgames_widgets.tables.model.live_lesson import LiveLesson


def test_a_class_has_two_searches_under_way_at_most_and_the_others_follow():
    task, started = Mock(), []
    task.classroom.directory.scheduler.run = lambda _job, done, _lane: started.append(done)
    live = LiveLesson(task, lesson_jobs.prepare("labyrinth/walking"))
    results = [live.search(lesson_jobs.Search(key, 0, "advice", b"")) for key in "abcad"]
    assert len(started) == 2
    started[0](settle(Future(), lambda: b"a"))
    assert len(started) == 3
    started[1](settle(Future(), lambda: 1 / 0))
    for done, found in zip(started[2:], (b"c", b"d"), strict=True):
        done(settle(Future(), found.upper))
    assert [each.exception(0) is None and each.result() for each in results] == [
        b"a",
        False,
        b"C",
        b"a",
        b"D",
    ]
