"""A class's lesson as one page of a pupil sees it."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import cache, wraps
from types import MethodType

from swissgames_widgets.core.scenes import Scene
from swissgames_widgets.core.screen import Outlet, Screen
from swissgames_widgets.learn.screen import LessonScreen
from swissgames_widgets.tables.model.lesson_jobs import Request
from swissgames_widgets.tables.model.live_lesson import LiveLesson
from swissgames_widgets.tables.screens.entrance import Loading


class PupilLessonScreen(Screen):
    """It takes the messages of a `LessonScreen`, and passes them on to the one in a worker."""

    def __init__(self, live: LiveLesson, pupil_id: str) -> None:
        self._lesson, self._own = live.lesson, live.of(pupil_id)
        self._drawing: Future[object] | None = None

    def open(self, outlet: Outlet) -> None:
        super().open(outlet)
        self._own.audience.join(outlet, ())
        self._own.arrive()

    def close(self) -> None:
        self._own.audience.leave(self.outlet)

    def _shown(self) -> Screen:
        """A screen that has the right assets."""
        scene = self._own.scenes.get(self.lang)
        screen = LessonScreen(self._lesson, step=scene["step"]) if scene else Loading()
        screen.open(self.outlet)
        return screen

    def assets(self) -> Mapping[str, object]:
        return self._shown().assets()

    def scene(self) -> Scene:
        """After a restart or in another language, a worker must draw it first."""
        if scene := self._own.scenes.get(self.lang):
            return scene
        if self._drawing is None or self._drawing.done():
            if self._drawing:
                self._drawing.result()  # a failure is shown, and not tried for ever
            self._drawing = self.ask("")
            self._drawing.add_done_callback(lambda _drawn: self.outlet.changed())
        return self._shown().scene()

    def ask(self, kind: str, /, **fields: object) -> Future[object]:
        return self._own.ask(Request(kind, fields, self.lang))

    def handler(self, kind: str) -> Callable[..., object] | None:
        return MethodType(_forwarder(kind), self) if hasattr(LessonScreen, f"on_{kind}") else None


@cache
def _forwarder(kind: str) -> Callable[..., object]:
    """It has the handler's signature, against which the message is checked."""
    return wraps(getattr(LessonScreen, f"on_{kind}"))(lambda screen, /, **fields: screen.ask(kind, **fields))
