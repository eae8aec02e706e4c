"""`?page=exercise&position=…`: a teacher makes an exercise of a position, tries it and shares it."""

import re
import secrets
from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import TypedDict

from swissgames import InputError
from swissgames.game import Position
from swissgames.lessons import Lesson, find
from swissgames.lessons.exercise import Exercise, goals_in
from swissgames.lessons.goals import Finish, Goal, MoveGoal
from swissgames.lessons.section import MAX_WORDS
from swissgames.registry import parse_position
from swissgames.words import Message, _
from swissgames_widgets.core import address
from swissgames_widgets.core.address import Query
from swissgames_widgets.core.assets import packs
from swissgames_widgets.core.documents import DocumentScreen, State, Summary, checked, summary_of
from swissgames_widgets.core.game_ui import presenter, presenters
from swissgames_widgets.core.links import for_others
from swissgames_widgets.core.scenes import Download, Scene, Stage
from swissgames_widgets.core.screen import Screen
from swissgames_widgets.dashboard.cards import GameCard, game_card
from swissgames_widgets.explorer.editor import CoverScene, editor_of
from swissgames_widgets.explorer.exchange import read_games
from swissgames_widgets.explorer.pasted import before_words
from swissgames_widgets.learn import links
from swissgames_widgets.learn.pages import LessonPage

_UNTITLED = _("Exercise")


class BlankGame(GameCard):
    editor: str  # its address


class BlankScene(Scene):
    games: list[BlankGame]


class GoalChoice(TypedDict):
    name: str
    label: str
    asksPlaces: bool
    takesHint: bool
    mostTurns: int


class DraftFields(TypedDict):
    goal: str
    turns: int
    places: list[str]
    words: dict[str, str]


class MakerScene(Scene):
    stage: Stage
    goals: list[GoalChoice]
    longest: int  # the most characters in a field
    draft: DraftFields


class DraftProblem(TypedDict):
    problem: str


class SolvableDraft(TypedDict):
    verdict: str
    needsLuck: bool  # then `verdict` is a warning
    task: str
    file: Download
    link: str | None  # None if it would be too long


def open_page(query: Query) -> Screen:
    address.refuse_misspelt(query, ("page", "lang", "position"))
    return Maker(before_words(query["position"])) if query.get("position") else Blank()


class Blank(Screen):
    """Before there is a position."""

    def assets(self) -> Mapping[str, object]:
        return packs(self.lang, "learn")

    def scene(self) -> BlankScene:
        games: list[BlankGame] = [
            {**game_card(shown, self.lang), "editor": f"?page=editor&game={shown.game}"}
            for shown in presenters()
        ]
        return {"screen": "learn/blank.js", "games": games}

    def on_example(self, game: str) -> None:
        """A puzzle's position, since an empty editor is slow to fill."""
        name = f"puzzle/{presenter(game).game}/2/{secrets.randbelow(10**6)}"
        self.outlet.replace(Maker(find(name).steps[0].goal.start))

    def on_position(self, text: str) -> None:
        self.outlet.replace(Maker(read_games(text)[0].end))


class ExerciseState(DraftFields):
    position: str


class Maker(DocumentScreen):
    # A position in the address would show its secrets there.
    kind, page, address, takes_link, is_made = "exercise", "exercise", "?page=exercise", False, True

    def __init__(self, position: Position) -> None:
        self._draft = Exercise.first(position, str(_UNTITLED))
        self._is_covered = False
        self.take_edited(position)

    def take_edited(self, position: Position) -> Screen:
        """The words stay, and the goal too as long as it fits."""
        draft, self._goals = self._draft, goals_in(position)
        if position.game != draft.position.game or draft.goal not in self._goals:
            draft = replace(Exercise.first(position, draft.title), words=draft.words)
        turns = min(draft.turns, self._goals[draft.goal].most_turns())
        self._draft = replace(draft, position=position, turns=turns)
        self._presenter = presenter(position.game)
        self._view = position.view((position.to_move or position.seats)[0])
        return self

    def _fields(self) -> DraftFields:
        draft = self._draft
        words = {name: text for name, text in draft.words.items() if text}
        return {"goal": draft.goal, "turns": draft.turns, "places": list(draft.places), "words": words}

    def _fill(self, goal: str, turns: int, places: list[str], words: dict[str, str], lang: str) -> None:
        title = words.get("title", "").strip() or _UNTITLED.say(lang)
        if goal in self._goals and self._goals[goal].most_turns() == 1:
            turns = 1  # The field is hidden, and may hold another goal's number.
        self._draft = Exercise(self._draft.position, goal, title, turns, tuple(places), words)

    def snapshot(self) -> ExerciseState:
        return {"position": str(self._draft.position), **self._fields()}

    @classmethod
    def restore(cls, snapshot: State, _place: State, _parent: None) -> "Maker":
        state = checked(snapshot, ExerciseState)
        maker = cls(parse_position(state["position"]))
        maker._fill(state["goal"], state["turns"], state["places"], state["words"], "en")
        return maker

    def summary(self, lang: str) -> Summary:
        position, title = self._draft.position, self._draft.words.get("title", "")
        return {**summary_of(position, position), "variant": {}, "title": title.strip()[:80]}

    def file(self) -> Download | None:
        try:
            return _file(self._draft.lesson())
        except InputError:
            return None

    def project(self, is_on: bool) -> None:
        self._is_covered = is_on

    def assets(self) -> Mapping[str, object]:
        if self._is_covered:
            return packs(self.lang, "editor")
        return packs(self.lang, "learn") | self._presenter.assets(self._view, self.lang)

    def scene(self) -> MakerScene | CoverScene:
        if self._is_covered:
            text = self.say(_("The exercise maker shows the player’s secrets and the answer."))
            return {"screen": "editor/cover.js", "text": text, "canLeave": False}
        return {
            "screen": "learn/maker.js",
            "stage": self._presenter.stage(self._view, (), self.lang),
            "goals": [
                {
                    "name": name,
                    "label": self.say(goal.label),
                    "asksPlaces": goal.asks_places,
                    "takesHint": not isinstance(goal, Finish),  # It has its guide.
                    "mostTurns": goal.most_turns(),
                }
                for name, goal in self._goals.items()
            ],
            "longest": MAX_WORDS,
            "draft": self._fields(),
        }

    def on_uncover(self) -> None:
        self._is_covered = False
        self.outlet.changed()

    def on_form(self, goal: str, turns: int, places: list[str], words: dict[str, str]) -> None:
        """With every letter, so that none is lost."""
        self._fill(goal, turns, places, words, self.lang)
        self.outlet.changed()

    def on_edit(self) -> None:
        self.outlet.replace(editor_of(self, self._draft.position, self.take_edited))

    def on_draft(
        self, goal: str, turns: int, places: list[str], words: dict[str, str]
    ) -> Future[DraftProblem | SolvableDraft]:
        """Keep the form, and say whether it can be solved. If so, the answer has the file and the link."""
        self.on_form(goal, turns, places, words)
        return self.scheduler.promise(partial(_report, self._draft, self.lang))

    def on_try(self) -> None:
        self.outlet.replace(self.adopt(Trial(self._draft.solvable_lesson(), step=0)))


class Trial(LessonPage):
    """The exercise as a pupil will see it, with a way back to the form."""

    def exits(self) -> dict[str, tuple[Message, str]]:
        return dict.fromkeys(("back", "onward"), (_("Back to the form"), ""))

    def on_leave(self) -> None:
        self.outlet.replace(self.root)


def _report(draft: Exercise, lang: str) -> DraftProblem | SolvableDraft:
    try:
        lesson = draft.solvable_lesson()
    except InputError as error:
        return {"problem": error.message.say(lang)}
    goal = lesson.steps[0].goal
    luck = goal.luck()
    link = links.address_of(lesson.source)
    return {
        "verdict": (luck or _solvable(goal)).say(lang),
        "needsLuck": luck is not None,
        "task": goal.task.say(lang),
        "file": _file(lesson),
        "link": for_others(link) if "exercise=" in link else None,
    }


def _solvable(goal: Goal) -> Message:
    if isinstance(goal, Finish):
        return _("It can be played.")
    answer = goal.in_words(goal.solution or ())
    if isinstance(goal, MoveGoal):
        return _("It can be solved. {answer}", answer=answer)
    return _("It can be solved. One answer is: {answer}.", answer=answer)


def _file(lesson: Lesson) -> Download:
    stem = re.sub(r"\W+", "-", str(lesson.title).lower())[:40].strip("-") or "exercise"
    return {"name": f"{stem}.toml", "text": lesson.source}
