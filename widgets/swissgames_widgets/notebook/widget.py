"""Shows a screen in a notebook. Only the scene and the assets are synced, so only they can be saved."""

from typing import Any
from zlib import crc32

import anywidget
import traitlets
from IPython.core.getipython import get_ipython
from ipywidgets import widget_serialization  # type: ignore[import-untyped]

from swissgames.game import View
from swissgames.words import preferred_language
from swissgames_widgets.core.assets import STATIC
from swissgames_widgets.core.kernel_scheduler import kernel_scheduler
from swissgames_widgets.core.language import read_language
from swissgames_widgets.core.scheduler import Scheduler, background_context
from swissgames_widgets.core.screen import Json, Screen, answer
from swissgames_widgets.notebook import boxes, kernel_requests, parts, still
from swissgames_widgets.notebook.place import IS_IN_NOTEBOOK

BASE_PACKS = ("pack:common", "pack:dashboard")

kernel_requests.load_ipython_extension(get_ipython())


def _as_sent(value: Json, _widget: object) -> Json | str:
    return parts.compact(value) if IS_IN_NOTEBOOK else value


class ScreenWidget(anywidget.AnyWidget):
    """Takes the arguments that every ipywidget does, such as `layout`. Raises `TypeError` for others."""

    _esm = (STATIC / ("notebook-loader.js" if IS_IN_NOTEBOOK else "loader.js")).read_text(encoding="utf-8")
    _scene = traitlets.Dict().tag(sync=True, to_json=_as_sent)
    _assets = traitlets.Dict().tag(sync=True, to_json=_as_sent)
    # A trait is sent whole when it changes, so the packs that every page needs are kept apart.
    _base_assets = traitlets.Dict().tag(sync=not IS_IN_NOTEBOOK)
    _parts = traitlets.List[parts.Part]().tag(sync=IS_IN_NOTEBOOK, **widget_serialization)
    _still = traitlets.Unicode().tag(sync=IS_IN_NOTEBOOK)  # the class of the picture that the page must hide
    _shared: Json | None = None  # the assets that `_parts` hold
    _failure = ""  # the traceback of a user's observer

    _is_built = False
    _screen: Screen | None = None
    _scheduler = kernel_scheduler()
    _lock = _scheduler.lock  # held by whatever reads or changes the screen

    lang = traitlets.Unicode("en", help="de, fr, it or en. Unless it is given, the browser's language.")

    def __init__(self, screen: Screen, lang: str | None, **options: Any) -> None:
        if unknown := options.keys() - {"model_id", *self.trait_names()}:  # traitlets would only warn
            raise TypeError(f"{type(self).__name__}() got an unexpected keyword argument {min(unknown)!r}")
        self._visit = 0  # counts the screens shown, so that the page knows a new one from a change
        super().__init__(lang=read_language("en" if lang is None else lang), **options)
        self._follows_browser = lang is None
        self._outlet = _WidgetOutlet(self)
        self.on_msg(self._receive)
        with self._lock:
            self._show(screen)
            self._is_built = True
            self.open()

    def open(self) -> None:
        """Only once it is whole: JupyterLab may ask for its state while the cell runs, and keep that."""
        if self._is_built:
            super().open()

    def close(self) -> None:
        """Stop the widget's work in the background, and remove it from the page."""
        with self._lock:
            if self._screen:
                self._screen.close()
        super().close()
        parts.release(self)

    def _show(self, screen: Screen) -> None:
        with self._lock:
            if self._screen:
                self._screen.close()
            self._screen = screen
            self._visit += 1
            screen.open(self._outlet)
            self._publish()

    def _publish(self) -> None:
        assert self._screen
        with self._lock, self.hold_sync():
            self._take_assets(dict(self._screen.assets()))
            extras = ({"traceback": self._failure} if self._failure else {}) | self._extras()
            self._scene = {"lang": self.lang, "visit": self._visit, **self._screen.scene(), **extras}

    def _take_assets(self, assets: Json) -> None:
        if not IS_IN_NOTEBOOK:
            self._base_assets = {name: assets.pop(name) for name in BASE_PACKS if name in assets}
            self._assets = assets
        elif assets != self._shared and (self.comm is not None or not self._is_built):
            self._shared = assets
            self._assets, self._parts = parts.share(assets, self.lang, self)

    def _extras(self) -> Json:
        """What the widget adds to its screen's scene."""
        return {}

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        assert self._screen
        if isinstance(message, dict) and message.get("kind") == "languages":
            if self._follows_browser:
                self.lang = preferred_language(message["tags"])
        else:
            with self._lock:
                background_context().run(answer, self._screen, message, self.send)

    @traitlets.validate("lang")
    def _check_language(self, proposal: Any) -> str:
        return read_language(proposal.value)

    @traitlets.observe("lang")
    def _translate(self, _change: object) -> None:
        self._follows_browser = False
        if self._screen:
            self._publish()

    def _pictured(self) -> View | None:
        """The view that a static viewer shows in place of the widget. It may know no more than the scene."""
        return None

    def _picture(self) -> str | None:
        """That view as SVG."""
        view = self._pictured()
        return view._repr_svg_() if view else None

    def _sketch(self) -> str | None:
        """The same in a few kilobytes, for a notebook that has the picture of such a board already."""
        view = self._pictured()
        return still.sketch(view, self.lang) if view else self._picture()

    def _script(self) -> str:
        """HTML that follows the picture, for a reader who has scripts but no widgets."""
        return ""

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)
        if not (bundle and IS_IN_NOTEBOOK):
            return bundle
        if still.is_apart():
            self._show_still()
        elif picture := self._picture():
            bundle[0]["image/svg+xml"] = picture
        return bundle

    def _show_still(self) -> None:
        if self.comm is not None and (sketch := self._sketch()):
            view = self._pictured()
            is_full = not view or not still.is_apart() or still.is_first(view.game, self)
            full = self._picture() if is_full else None
            # A notebook that is published must come out the same from each run.
            self._still = f"sg-still-{self.model_id if still.is_apart() else crc32(sketch.encode())}"
            still.show(self._still, full, sketch, repr(self).strip("<>"), self.lang, self._script())

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


if IS_IN_NOTEBOOK:
    boxes.before_a_box_shows(lambda child: child._show_still() if isinstance(child, ScreenWidget) else None)


class _WidgetOutlet:
    """Apart from the widget, so that these names are no part of its public surface."""

    def __init__(self, widget: ScreenWidget) -> None:
        self._widget = widget

    @property
    def lang(self) -> str:
        return self._widget.lang

    @property
    def scheduler(self) -> Scheduler:
        return self._widget._scheduler

    def changed(self) -> None:
        self._widget._publish()

    def emit(self, kind: str, **fields: object) -> None:
        message: Json = {"kind": kind, **fields}
        self._widget.send(message)

    def replace(self, screen: Screen) -> None:
        self._widget._show(screen)
