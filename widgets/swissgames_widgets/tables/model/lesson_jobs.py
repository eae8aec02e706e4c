"""A class's lessons as other processes run them, since judging a move or finding a hint can take seconds.

A pupil's `LessonScreen` lives in no process. It travels as a pickle, and each request makes the next one.
These pickles go only between the server and its own workers. They are never stored, or sent to a page.
"""

import io
import json
import pickle
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import lru_cache, partial
from typing import Any, Literal, NamedTuple

from swissgames.lessons import Attempt, Lesson, find
from swissgames.lessons.goals import Goal
from swissgames.lessons.practice import DEMONSTRATION
from swissgames.words import Message
from swissgames_widgets.core.game_ui import presenter
from swissgames_widgets.core.loop_scheduler import LoopScheduler
from swissgames_widgets.core.screen import Json, Screen
from swissgames_widgets.learn.scene import LessonScene
from swissgames_widgets.learn.screen import LessonScreen

SEARCHES = ("solve", "advice")  # the methods of a goal that only the lane of searches may run

Event = tuple[Literal["open", "move", "right", "wrong", "hint", "shown"], int, str]  # with step and answer


class Start(NamedTuple):
    """What the disk has of a pupil's screen."""

    bookmark: str = ""
    solved: tuple[int, ...] = ()
    # Before version 3 of the file there were no bookmarks, but only these.
    step: int = 0
    moves: tuple[str, ...] = ()
    mistakes: int = 0
    hints: int = 0


class Request(NamedTuple):
    kind: str  # of the page's message, or empty to draw the scene alone
    fields: Json
    lang: str


class Outcome(NamedTuple):
    screen: bytes
    bookmark: str
    scene: LessonScene
    reply: object
    events: list[Event]


class Search(NamedTuple):
    """A search that a request needs before it can be answered."""

    key: str  # the same for every pupil who needs the same
    step: int
    method: str
    arguments: bytes


class _Unsearched(BaseException):
    """No Exception, or a screen's scheduler would take it for a job's failure."""


def prepare(source: str) -> bytes:
    """The lesson with its solutions. Raises InputError if it cannot be read, or solved."""
    lesson = find(source)
    lesson.check()
    return pickle.dumps(lesson)


@lru_cache(maxsize=16)
def unpack(lesson: bytes) -> Lesson:
    found: Lesson = pickle.loads(lesson)
    return found


def in_words(lesson: bytes, step: int, moves: tuple[str, ...]) -> Message:
    """It takes the opponents' replies to say what a later move does."""
    return unpack(lesson).steps[step].goal.in_words(moves)


def search(lesson: bytes, wanted: Search) -> bytes:
    goal = unpack(lesson).steps[wanted.step].goal
    return pickle.dumps(getattr(goal, wanted.method)(*pickle.loads(wanted.arguments)))


def handle(
    packed: bytes, before: bytes | Start, request: Request, found: Mapping[str, bytes]
) -> Outcome | Search:
    """Answer a request, or name a search that is not among those `found`. Raises InputError to refuse."""
    lesson = unpack(packed)
    goals = [step.goal for step in lesson.steps]
    for number, goal in enumerate(goals):
        for method in filter(partial(hasattr, goal), SEARCHES):
            setattr(goal, method, partial(_look_up, found, number, method))
    try:
        return _handle(lesson, before, request)
    except _Unsearched as missing:
        wanted: Search = missing.args[0]
        return wanted
    finally:
        for goal in goals:
            _let_search(goal)


def _look_up(found: Mapping[str, bytes], step: int, method: str, *arguments: Any) -> Any:
    position, *moves = arguments
    key = f"{step} {method} {len(position.history)} {position} {moves}"
    if key not in found:
        raise _Unsearched(Search(key, step, method, pickle.dumps(arguments)))
    return pickle.loads(found[key])


def _let_search(goal: Goal) -> None:
    for method in SEARCHES:
        vars(goal).pop(method, None)


def _handle(lesson: Lesson, before: bytes | Start, request: Request) -> Outcome:
    screen = _opened(lesson, before) if isinstance(before, Start) else _Unpacker(before, lesson).load()
    attempts: list[Attempt] = []
    screen.listener = attempts.append
    screen.open(_Outlet(request.lang))
    practice, reply = screen.practice, None
    moves, hints = len(practice.moves), practice.hints
    if request.kind:
        handler: Callable[..., object] | None = screen.handler(request.kind)
        assert handler
        reply = handler(**request.fields)
    if isinstance(reply, Future):
        assert isinstance(screen.scheduler, LoopScheduler)
        screen.scheduler.catch_up()
        reply = reply.result(timeout=0)

    step = screen.practice.number
    events: list[Event] = [
        ("right" if each.right else "wrong", each.step, " ".join(each.answer)) for each in attempts
    ]
    if screen.practice is not practice:
        events.append(("open", step, ""))
    elif practice.hints > hints:
        events.append(("shown" if practice.hints == DEMONSTRATION else "hint", step, ""))
    if request.kind == "move" and len(practice.moves) > moves and not attempts:
        events.append(("move", step, str(practice.moves[-1])))
    # The class has the lesson's text, which may be long.
    bookmark = json.dumps([{**screen.snapshot(), "source": ""}, screen.place()])
    scene = screen.scene()
    screen.listener = None
    del screen.outlet
    return Outcome(_Packer.pack(screen), bookmark, scene, reply, events)


def _opened(lesson: Lesson, start: Start) -> LessonScreen:
    screen = LessonScreen(lesson, step=start.step)
    screen.solved.update(start.solved)
    if start.bookmark:
        screen.take_up(*json.loads(start.bookmark))
    else:
        screen.practice.resume(start.moves, start.mistakes, start.hints)
    return screen


class _Outlet:
    """The scene is asked for once, after the request."""

    def __init__(self, lang: str) -> None:
        self.lang, self.scheduler = lang, LoopScheduler()

    def changed(self) -> None: ...

    def emit(self, kind: str, **fields: object) -> None:
        raise NotImplementedError("a class's lesson speaks through its scene")

    def replace(self, screen: Screen) -> None:
        raise NotImplementedError("a class's lesson leads nowhere else")


def _shared(lesson: Lesson) -> list[object]:
    """What every worker has already, and a pupil's pickle only refers to."""
    goals = [step.goal for step in lesson.steps]
    return [lesson, presenter(lesson.game), *lesson.steps, *goals, *(goal.start for goal in goals)]


class _Packer(pickle.Pickler):
    _places: dict[int, int]

    @classmethod
    def pack(cls, screen: LessonScreen) -> bytes:
        packer = cls(file := io.BytesIO())
        packer._places = {id(each): place for place, each in enumerate(_shared(screen.lesson))}
        packer.dump(screen)
        return file.getvalue()

    def persistent_id(self, part: object) -> int | None:
        return self._places.get(id(part))


class _Unpacker(pickle.Unpickler):
    def __init__(self, screen: bytes, lesson: Lesson) -> None:
        super().__init__(io.BytesIO(screen))
        self._shared = _shared(lesson)

    def persistent_load(self, place: int) -> object:
        return self._shared[place]
