"""The dashboard's outlet in a Web Worker. It exchanges JSON text with static/site/page.js."""

import json
from collections.abc import Callable, Iterable, Mapping

from swissgames.words import preferred_language
from swissgames_widgets.core.scheduler import Scheduler
from swissgames_widgets.core.screen import Json, Screen, answer
from swissgames_widgets.dashboard.shell import Shell


class WorkerOutlet:
    """Posts `{"scene", "assets"}` or `{"message"}`. An asset that the page has already is sent as null."""

    def __init__(self, post: Callable[[str], object], scheduler: Scheduler, tags: Iterable[str]) -> None:
        self.lang, self.scheduler = preferred_language(tags), scheduler
        self._post = post
        self._assets: Mapping[str, object] = {}
        self._last_update = ""
        self.replace(Shell(self._speak))

    def receive(self, text: str) -> None:
        message = json.loads(text)
        if message.get("kind") != "languages":  # they came with the start
            answer(self._screen, message, self._send)

    def changed(self) -> None:
        scene = self._screen.scene()
        known, self._assets = self._assets, dict(self._screen.assets())
        assets = {name: None if known.get(name) == asset else asset for name, asset in self._assets.items()}
        update = json.dumps({"scene": scene, "assets": assets})
        if update != self._last_update:
            self._last_update = update
            self._post(update)

    def emit(self, kind: str, **fields: object) -> None:
        self._send({"kind": kind, **fields})

    def replace(self, screen: Screen) -> None:
        self._screen = screen
        screen.open(self)
        self.changed()

    def _send(self, message: Json) -> None:
        self._post(json.dumps({"message": message}))

    def _speak(self, lang: str) -> None:
        self.lang = lang
        self.changed()
