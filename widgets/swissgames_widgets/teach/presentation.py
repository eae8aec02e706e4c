"""`?page=teach&plan=…&slide=…`: a plan as one sequence, which a clicker walks forward and back."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypedDict

from swissgames import InputError
from swissgames.words import _
from swissgames_widgets.core.assets import packs
from swissgames_widgets.core.documents import DocumentScreen, State, Summary, checked
from swissgames_widgets.core.scenes import Scene
from swissgames_widgets.core.screen import Outlet, Screen
from swissgames_widgets.core.tables_address import TABLES_VARIABLE
from swissgames_widgets.teach import plans
from swissgames_widgets.teach.notes import PlanNotes, notes
from swissgames_widgets.teach.plan import Handout
from swissgames_widgets.teach.slide import Slide

_MOST_PHASES = 100_000


class PresentationScene(Scene):
    """`shown` is the scene of the slide of the number `slide`, from 0. `planStep` counts from 1."""

    step: int  # changes with every press. The frame then wipes the pen's lines.
    address: str
    slide: int
    slides: int
    planStep: int
    notes: PlanNotes
    shown: Scene
    hasClasses: bool
    isGame: bool  # which can be left before its end


class HandingOut(TypedDict):
    """The `folder` of the server's classes, the teacher's key where one is needed, and what to send."""

    folder: str
    staff: str
    handout: Handout | None


class PresentationState(TypedDict):
    """`slides` has what the class has made, by the name of each part."""

    plan: str
    slides: dict[str, dict[str, Any]]


class PresentationPlace(TypedDict, total=False):
    """The name of the part that is shown, and the place in each of the `slides` that are kept."""

    part: str
    slides: dict[str, dict[str, Any]]


class Presentation(DocumentScreen):
    """The plan of this name at a `slide`, from 0. It is the outlet of the slide's screen.

    Raises `InputError` if there is no such plan or slide.
    """

    kind, page, takes_link = "plan", "teach", False

    def __init__(self, name: str, slide: int = 0) -> None:
        self._name, self._sequence = name, plans.sequence(name)
        self._check(slide)
        self._index = slide
        self._slides: dict[int, Slide] = {}  # the one that is shown, and those that are kept
        self._is_turning = False

    def _check(self, index: int) -> None:
        if index not in range(len(self._sequence)):
            raise InputError(_("This plan has slides 1 to {most}.", most=len(self._sequence)))

    def _slide_at(self, index: int) -> Slide:
        if index not in self._slides:
            self._slides[index] = self._sequence[index].part.make()
        return self._slides[index]

    @property
    def _slide(self) -> Slide:
        return self._slide_at(self._index)

    @property
    def _moment(self) -> int:
        return self._index * _MOST_PHASES + self._slide.phase

    def _by_name(self, read: Callable[[Slide], State]) -> dict[str, dict[str, Any]]:
        found = {
            self._sequence[index].part.name: read(slide) for index, slide in sorted(self._slides.items())
        }
        return {name: dict(state) for name, state in found.items() if state}

    def snapshot(self) -> PresentationState:
        return {"plan": self._name, "slides": self._by_name(lambda slide: slide.snapshot())}

    def place(self) -> PresentationPlace:
        shown = self._sequence[self._index].part.name
        return {"part": shown, "slides": self._by_name(lambda slide: slide.place())}

    @classmethod
    def restore(cls, snapshot: State, place: State, _parent: None) -> "Presentation":
        """A later release may have changed the plan, so parts that it lacks are left out."""
        state, at = checked(snapshot, PresentationState), checked(place, PresentationPlace)
        names, places = [each.part.name for each in plans.sequence(state["plan"])], at.get("slides", {})
        restored = cls(state["plan"], names.index(at["part"]) if at.get("part") in names else 0)
        for index, name in enumerate(names):
            if name in state["slides"] or name in places:
                restored._slide_at(index).take_up(state["slides"].get(name, {}), places.get(name, {}))
        return restored

    def summary(self, lang: str) -> Summary:
        plan = plans.find_plan(self._name)
        return {
            "game": plan.game,
            "picture": "",
            "variant": {},
            "title": plan.title.say(lang),
            "wording": {"text": plan.title.text, "blanks": {}},
        }

    def open(self, outlet: Outlet) -> None:
        super().open(outlet)
        self.address = plans.address_of(self._name, self._index)
        self._slide.screen.open(self)

    def close(self) -> None:
        self._slide.screen.close()

    def assets(self) -> Mapping[str, object]:
        return {**packs(self.lang, "teach"), **self._slide.screen.assets()}

    def scene(self) -> PresentationScene:
        return {
            "screen": "teach/presentation.js",
            "step": self._moment,
            "address": self.address,
            "slide": self._index,
            "slides": len(self._sequence),
            "planStep": self._sequence[self._index].step,
            "notes": notes(self._name, self.lang),
            "shown": {**self._slide.screen.scene(), "mount": str(self._index)},
            "hasClasses": TABLES_VARIABLE in os.environ,
            "isGame": self._slide.is_kept,
        }

    def handler(self, kind: str) -> Callable[..., Any] | None:
        return super().handler(kind) or self._slide.screen.handler(kind)

    def changed(self) -> None:
        if not self._is_turning:
            self.outlet.changed()

    def emit(self, kind: str, **fields: object) -> None:
        self.outlet.emit(kind, **fields)

    def replace(self, screen: Screen) -> None:
        raise InputError(_("This page cannot be left here."))

    @contextmanager
    def _one_scene(self) -> Iterator[None]:
        """So that the class never sees a slide on its way to the phase that is due."""
        self._is_turning = True
        try:
            yield
        finally:
            self._is_turning = False
            self.changed()

    def _go(self, index: int, way: int) -> None:
        if index != self._index:
            coming, leaving = self._slide_at(index), self._slide
            leaving.screen.close()
            if not leaving.is_kept:
                del self._slides[self._index]
            self._index, self.address = index, plans.address_of(self._name, index)
            coming.screen.open(self)
        self._slide.enter(way)

    def on_turn(self, forward: bool, seen: int) -> None:
        """One press. `seen` is the scene's `step`, so a press is dropped until the last has shown."""
        way = 1 if forward else -1
        if seen == self._moment:
            with self._one_scene():
                if not self._slide.turn(way) and self._index + way in range(len(self._sequence)):
                    self._go(self._index + way, way)

    def on_skip(self, forward: bool, slide: int) -> None:
        """Leave this slide as it stands, for the next or the one before. Does nothing if it has been left."""
        way = 1 if forward else -1
        if slide == self._index and slide + way in range(len(self._sequence)):
            with self._one_scene():
                self._go(slide + way, way)

    def on_jump(self, slide: int) -> None:
        """Go to the start of this slide, from 0."""
        self._check(slide)
        with self._one_scene():
            self._go(slide, 1)

    def on_hand_out(self) -> HandingOut:
        """A reply, since it may hold a key, and a scene can be saved. Raises `InputError` without classes."""
        if TABLES_VARIABLE not in os.environ:
            raise InputError(_("Other devices cannot join here"))
        folder, _mark, staff = os.environ[TABLES_VARIABLE].partition("#staff=")
        handout = self._sequence[self._index].part.handout
        return {"folder": folder, "staff": staff, "handout": handout(self.lang) if handout else None}

    def on_leave(self) -> None:
        """A lesson's own button leads on from its last step."""
        self.on_jump(self._index + 1)
