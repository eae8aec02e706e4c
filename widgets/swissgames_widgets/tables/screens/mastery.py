"""The teacher's page that shows each pupil of a class against each rule."""

from collections.abc import Mapping
from concurrent.futures import Future
from typing import TypedDict

from swissgames.words import Message
from swissgames_widgets.core.assets import packs
from swissgames_widgets.core.game_ui import presenters
from swissgames_widgets.core.scenes import Scene
from swissgames_widgets.core.screen import Outlet, Screen
from swissgames_widgets.tables.model import mastery
from swissgames_widgets.tables.model.classroom import Classroom
from swissgames_widgets.tables.model.mastery import Level, Mastery, Syllabus


class RuleCell(TypedDict):
    level: Level
    solved: int
    steps: int


class RuleRow(TypedDict):
    rule: str
    name: str
    cells: list[RuleCell]  # one for each pupil


class LessonRules(TypedDict):
    title: str
    rules: list[RuleRow]  # those that no earlier lesson teaches


class GameRules(TypedDict):
    game: str
    title: str
    lessons: list[LessonRules]


class MasteryScene(Scene):
    id: str
    code: str
    nicknames: list[str]
    games: list[GameRules] | None  # None while a worker reads the courses


class MasteryScreen(Screen):
    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._courses: Future[dict[str, Syllabus]] = Future()

    def open(self, outlet: Outlet) -> None:
        super().open(outlet)
        self._courses = self.scheduler.promise(mastery.courses, lane="slow")
        self._courses.add_done_callback(lambda _read: outlet.changed())

    def assets(self) -> Mapping[str, object]:
        return packs(self.lang, "classroom")

    def scene(self) -> MasteryScene:
        row = self._classroom.row
        pupils = sorted(self._classroom.pupils.values(), key=lambda each: each.nickname.casefold())
        return {
            "screen": "classroom/mastery.js",
            "id": row.id,
            "code": row.code,
            "nicknames": [pupil.nickname for pupil in pupils],
            "games": self._games([pupil.id for pupil in pupils]) if self._courses.done() else None,
        }

    def _games(self, pupil_ids: list[str]) -> list[GameRules]:
        """A game that the class has had lessons in comes first. A teacher's own rules follow the course's."""
        courses, tasks = self._courses.result(), self._classroom.tasks.values()
        taught = [(task, found) for task in tasks if (found := mastery.syllabus_of(task, courses))]
        columns = [mastery.mastery(pupil_id, taught) for pupil_id in pupil_ids]
        listed: set[tuple[str, str]] = set()

        def row(game: str, rule: str, is_ours: bool) -> RuleRow:
            listed.add((game, rule))
            cells = (column.get((game, rule), Mastery()) for column in columns)
            return {
                "rule": rule,
                "name": self.say(Message(rule)) if is_ours else rule,
                "cells": [
                    {"level": each.level, "solved": each.solved, "steps": each.steps} for each in cells
                ],
            }

        lessons: dict[str, list[LessonRules]] = {shown.game: [] for shown in presenters()}
        titled = [(self.say(each.title), each) for each in courses.values()]
        for title, each in titled + [(task.row.title, each) for task, each in taught]:
            rules = dict.fromkeys(rule for step in each.steps for rule in step)
            new = [rule for rule in rules if (each.game, rule) not in listed]
            if new:
                rows = [row(each.game, rule, each.title is not None) for rule in new]
                lessons[each.game].append({"title": title, "rules": rows})
        met = {each.game for _task, each in taught}
        return [
            {"game": shown.game, "title": self.say(shown.title), "lessons": lessons[shown.game]}
            for shown in sorted(presenters(), key=lambda shown: shown.game not in met)
        ]
