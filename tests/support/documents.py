"""Documents without a browser."""

from swissgames_widgets.core.address import read_query
from swissgames_widgets.core.documents import Document
from swissgames_widgets.dashboard.shell import Shell
from tests.support.outlet import Viewer

# They count things within one kernel, or say how the board should get to where it is.
PASSING = {"visit", "revision", "node", "parent", "playback", "cut", "plies", "said", "solved"}


def lasting(scene):
    if isinstance(scene, dict):
        scene = {**scene, "frames": scene["frames"][-1:]} if "frames" in scene else scene
        return {key: lasting(value) for key, value in scene.items() if key not in PASSING}
    return [lasting(each) for each in scene] if isinstance(scene, list) else scene


def as_saved(packed, kind="game", place="{}"):
    return {"id": "id", "kind": kind, "revision": "first.0", "address": "", "packed": packed, "place": place}


def unpacked(packed, kind="game"):
    """The screen that holds the document."""
    return Document.restore(as_saved(packed, kind)).root


class Tab(Viewer):
    """The dashboard, with a `library` that takes every save."""

    def __init__(self, library=None):
        self.library = {} if library is None else library
        super().__init__(Shell(lambda lang: setattr(self, "lang", lang)))

    @property
    def page(self):
        return self.scene["page"]

    @property
    def saved(self):
        return self.library[self.scene["document"]["id"]]

    def emit(self, kind, document, number, place, content):
        self.emitted.append(content)
        saved = self.library.setdefault(document["id"], {"id": document["id"]})
        if content and "background" in content:
            self._background = content["background"] or self._background
            content = {**content, "packed": f"{content['packed']}\n{self._background}"}
        saved.update({"place": place, **(content or {})})
        if content:
            saved["revision"] = f"{document['writer']}.{number}"

    def go(self, query):
        self.send("go", query=query, saved=self.library.get(read_query(query).get("doc")))
        self.settle()
        return self

    def reloaded(self):
        return Tab(self.library).go(self.scene["address"])
