"""A screen without a page: what it would show, and what it answers."""

import base64
import json

from swissgames_widgets.core.loop_scheduler import LoopScheduler
from swissgames_widgets.core.screen import answer


class Refused(Exception):
    pass


class Viewer:
    """Bots and other slow work wait for `settle`, or for a message whose reply needs them."""

    def __init__(self, screen, lang="en"):
        self.lang, self.screen, self.scenes, self.emitted = lang, None, [], []
        self.scheduler = LoopScheduler()
        self.replace(screen)

    @property
    def scene(self):
        return self.scenes[-1]

    def changed(self):
        self.scenes.append(json.loads(json.dumps(self.screen.scene())))

    def emit(self, kind, **fields):
        self.emitted.append({"kind": kind, **fields})

    def replace(self, screen):
        if self.screen:
            self.screen.close()
        self.screen = screen
        screen.open(self)
        self.changed()

    def settle(self):
        self.scheduler.catch_up()

    def send(self, kind, **fields):
        replies = []
        answer(self.screen, {"kind": kind, **fields}, replies.append)
        if replies[-1]["kind"] == "working":
            self.settle()
        if "error" in replies[-1]:
            raise Refused(replies[-1]["error"])
        return replies[-1]["value"]

    def refusal(self, kind, **fields):
        try:
            self.send(kind, **fields)
        except Refused as error:
            return str(error)
        raise AssertionError(f"{kind} was not refused")


def upload(data):
    return base64.b64encode(data if isinstance(data, bytes) else data.encode()).decode()
