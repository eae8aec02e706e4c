"""All that the checks know of one tab at one moment."""

import json
from dataclasses import dataclass
from functools import lru_cache

from swissgames_widgets.core.packing import unpack_text
from tests.support.documents import unpacked

LOOK = """() => {
  const deeds = JSON.parse(sessionStorage.deeds ?? "[]");
  sessionStorage.deeds = "[]";
  const scene = traffic.model.get("_scene");
  const { saved, opened } = traffic;
  const { id, base } = scene.document ?? {};
  const isOpened = opened && opened.id === id && opened.revision === base;
  const all = (selector, name) => [...document.querySelectorAll(selector)].map((it) => it.getAttribute(name));
  return JSON.stringify({
    scene,
    deeds,
    content: scene.document && (saved?.writer === scene.document.writer ? saved : isOpened ? opened : null),
    errors: [...traffic.errors.splice(0), document.querySelector(".sg-notice").textContent],
    address: decodeURIComponent(location.search + location.hash),
    markup: document.querySelector(".dash").outerHTML,
    ply: Number(all(".dash [data-ply]", "data-ply")[0] ?? -1),
    cards: [...all(".dash [data-card]", "data-card"), ...all(".lab-wanted", "data-art")],
    hideouts: all("[data-piece=G]", "data-on").map(Number),
  });
}"""


@dataclass
class Sight:
    scene: dict  # the widget's state
    deeds: list  # since the last look: messages to Python, and deletions in My games
    content: dict | None  # of the open document, as Python has it
    errors: list
    address: str
    markup: str
    ply: int
    cards: list
    hideouts: list

    @classmethod
    def of(cls, page):
        return cls(**json.loads(page.evaluate(LOOK)))

    @property
    def screen(self):
        return self.scene["page"]["screen"]

    @property
    def game(self):
        """The screen of the game that the open document is, if it is one."""
        return _game(self.content["packed"]) if self.content and self.content["kind"] == "game" else None


_game = lru_cache(maxsize=8)(unpacked)


def tree_of(packed):
    return json.loads(unpack_text(packed))
