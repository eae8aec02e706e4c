"""A lesson, a puzzle or an exercise, step by step. It needs nothing around it but an outlet."""

import hashlib
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from functools import partial
from typing import TypedDict

from swissgames import IllegalMove, InputError
from swissgames.lessons import Attempt, Lesson, find
from swissgames.lessons.goals import Choose, Finish
from swissgames.lessons.guided_practice import GuidedPractice, Try
from swissgames.wording import read_move
from swissgames.words import Message, _
from swissgames_widgets.core.assets import packs
from swissgames_widgets.core.documents import DocumentScreen, State, Summary, checked, summary_of
from swissgames_widgets.core.game_ui import presenter
from swissgames_widgets.core.links import for_others
from swissgames_widgets.core.rules_page import Rules, rules_page
from swissgames_widgets.core.scenes import Link
from swissgames_widgets.learn import links, scene
from swissgames_widgets.learn.scene import LessonScene, Tip

Listener = Callable[[Attempt], None]


def progress_key(lesson: Lesson) -> str:
    """What the browser files the lesson's progress under."""
    is_text = "=" in lesson.source
    return f"own/{hashlib.sha256(lesson.source.encode()).hexdigest()[:12]}" if is_text else lesson.source


def onward_label(lesson: Lesson) -> Message:
    return _("Next puzzle") if lesson.is_puzzle else _("Next lesson")


class LessonState(TypedDict):
    source: str
    plan: str
    tries: dict[str, Try]  # by step, from 0


class LessonPlace(TypedDict, total=False):
    step: int
    picked: list[str]


class LessonScreen(DocumentScreen):
    """`lesson` may be its `source`: a name, or the text of a file. `listener` hears every judged attempt."""

    kind, page = "lesson", "learn"
    plan = ""  # the teacher's plan that it was opened from

    def __init__(self, lesson: Lesson | str, listener: Listener | None = None, step: int = 0) -> None:
        self.lesson = find(lesson) if isinstance(lesson, str) else lesson
        self.listener = listener
        self.presenter = presenter(self.lesson.game)
        self.solved: set[int] = set()
        self._practices: dict[
            int, GuidedPractice
        ] = {}  # kept, so that leaving a step does not forget its hints
        self._playback = 0  # counts what the board has been given to play through
        self._picked: list[str] = []  # the places that are marked for an answer
        self._enter(step)

    def snapshot(self) -> LessonState:
        tried = {
            step: each
            for step, each in self._practices.items()
            if each.moves or each.feedback or each.hints or each.mistakes
        }
        tries = {str(step): practice.snapshot() for step, practice in sorted(tried.items())}
        return {"source": self.lesson.source, "plan": self.plan, "tries": tries}

    def place(self) -> LessonPlace:
        return {"step": self.practice.number, "picked": self._picked}

    def take_up(self, state: LessonState, place: State) -> None:
        """A later release may have changed the lesson, so steps that it lacks are left out."""
        at, steps = checked(place, LessonPlace), range(len(self.lesson.steps))
        self._enter(at["step"] if at.get("step") in steps else 0)
        for step in steps:
            if kept := state["tries"].get(str(step)):
                self._practices.setdefault(step, GuidedPractice(self.lesson, step)).restore(kept)
        self._play_from(len(self.practice.line) - 1, cut=True)
        self._picked = at.get("picked", [])

    def summary(self, lang: str) -> Summary:
        practice = self.practice
        games = [each for each in self._practices.values() if isinstance(each.goal, Finish)]
        title = self.lesson.title
        summary: Summary = {
            **summary_of(practice.goal.start, practice.position),
            "variant": {},
            "title": title.say(lang),
            "over": len(self.solved) == len(self.lesson.steps),
            "resumes": any(each.moves and not each.is_over for each in games),
        }
        if "=" not in self.lesson.source:
            blanks = {name: str(value) for name, value in title.blanks.items()}
            summary["wording"] = {"text": title.text, "blanks": blanks}
        return summary

    def _enter(self, step: int) -> None:
        self.practice = self._practices[step] = self._practices.get(step) or GuidedPractice(self.lesson, step)
        self.practice.enter()
        self._play_from(len(self.practice.line) - 1, cut=True)

    def _play_from(self, first: int, cut: bool) -> None:
        """The board plays the line from this position on. After a `cut` it does not glide there."""
        self._first, self._cut = first, cut
        self._playback += 1
        self._picked = []

    def exits(self) -> dict[str, tuple[Message, str]]:
        """A label and an address for `back`, and for `onward` from the last step. No address: `on_leave`."""
        return {}

    def assets(self) -> Mapping[str, object]:
        view = self.practice.position.view(self.practice.goal.seat)
        return packs(self.lang, "lesson") | self.presenter.assets(view, self.lang)

    def scene(self) -> LessonScene:
        practice, hint = self.practice, self.practice.offered
        exits = {way: Link(label=self.say(label), address=at) for way, (label, at) in self.exits().items()}
        shown = range(self._first, len(practice.line))
        return {
            "key": progress_key(self.lesson),
            "title": self.say(self.lesson.title),
            "steps": len(self.lesson.steps),
            "solved": sorted(self.solved),
            "hint": {"words": self.say(hint.words), "move": hint.move} if hint else None,
            "playback": self._playback,
            "cut": self._cut,
            "picked": self._picked,
            "frames": [
                scene.frame(practice, index, self.presenter, self.lang, practice.is_over) for index in shown
            ],
            **scene.words(practice, self.lang),
            "back": exits.get("back"),
            "onward": exits.get("onward"),
            "hasLink": self.lesson.is_puzzle and bool(self.address),
            "wantsProgress": False,
        }

    def on_move(self, move: str, ply: int) -> None:
        practice = self.practice
        if ply != len(practice.position.history):
            raise IllegalMove(_("The game has moved on since you chose that move."))
        before = len(practice.line)
        attempt = practice.try_move(str(read_move(practice.position, move, self.lang)))
        if len(practice.line) > before:
            self._play_from(before, cut=False)
        self._settle(attempt)

    def on_pick(self, places: list[str]) -> None:
        self._picked = list(dict.fromkeys(map(self.practice.goal.place, places)))
        self.outlet.changed()

    def on_answer(self, places: list[str]) -> list[str]:
        """Returns the places as the board names them."""
        attempt = self.practice.try_answer(places)
        self._picked = [] if isinstance(self.practice.goal, Choose) else list(attempt.answer)
        self._settle(attempt)
        return list(attempt.answer)

    def _settle(self, attempt: Attempt | None) -> None:
        if attempt and attempt.right:
            self.solved.add(attempt.step)
        if self.practice.shown:
            self._play_from(0, cut=True)
        self.outlet.changed()
        if attempt and self.listener:
            self.listener(attempt)

    def on_hint(self) -> None:
        self.practice.offer_hint()
        self.outlet.changed()

    def on_demonstrate(self) -> None:
        if isinstance(self.practice.goal, Finish):
            raise InputError(_("In a guided game, the guide shows one move at a time."))
        self.practice.demonstrate()
        self._settle(None)

    def on_advice(self) -> Future[Tip]:
        """What the guide of a guided game would play now."""
        goal, position = self.practice.goal, self.practice.position
        if not isinstance(goal, Finish) or self.practice.is_over:
            raise InputError(_("There is no guide in this step."))

        return self.scheduler.promise(
            partial(goal.advice, position), lambda tip: Tip(move=str(tip[0]), words=self.say(tip[1]))
        )

    def on_link(self) -> str | None:
        """The puzzle's link, for somebody else."""
        return for_others(links.address_of(self.lesson.source))

    def on_rules(self) -> Rules:
        return rules_page(self.presenter, self.lang)

    def on_undo(self) -> None:
        self.practice.take_back()
        self._play_from(len(self.practice.line) - 1, cut=True)
        self.outlet.changed()

    def on_again(self) -> None:
        self.practice.try_again()
        self._play_from(0, cut=True)
        self.outlet.changed()

    def on_step(self, step: int) -> None:
        self._enter(step)
        self.outlet.changed()
