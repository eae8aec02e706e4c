"""Which rules a pupil has learnt, read from the facts of the lessons that teach them."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from swissgames.registry import game_names
from swissgames.words import Message
from swissgames_widgets.tables.model.progress import StepProgress
from swissgames_widgets.tables.model.task import Task

Level = Literal["learnt", "struggled", "unmet"]


class Syllabus(NamedTuple):
    """What one lesson teaches."""

    game: str
    steps: Sequence[Sequence[str]]  # each one's rules
    title: Message | None = None


class Mastery(NamedTuple):
    """One pupil's, of one rule."""

    level: Level = "unmet"
    solved: int = 0
    steps: int = 0  # on this rule, in the lessons that the class was sent


def courses() -> dict[str, Syllabus]:
    """By source. A job for a worker, since reading a lesson checks its examples."""
    from swissgames.lessons import course  # late, for start-up time

    return {
        lesson.source: Syllabus(game, [step.rules for step in lesson.steps], lesson.title)
        for game in game_names()
        for lesson in course(game)
    }


def syllabus_of(task: Task, known: Mapping[str, Syllabus]) -> Syllabus | None:
    """As it was when the task was sent. An older task has today's, if the lesson still has as many steps."""
    if task.row.rules:
        return Syllabus(*json.loads(task.row.rules))
    today = known.get(task.row.source)
    return today if today and len(today.steps) == task.row.steps else None


def mastery(pupil_id: str, taught: Iterable[tuple[Task, Syllabus]]) -> dict[tuple[str, str], Mastery]:
    """By game and rule. Of a step that was sent twice, the later try counts, so that a pupil can catch up."""
    latest: dict[tuple[str, str], dict[tuple[str, int], StepProgress]] = defaultdict(dict)
    for task, syllabus in taught:
        for number, step in enumerate(task.progress[pupil_id].steps):
            for rule in syllabus.steps[number]:
                steps, name = latest[syllabus.game, rule], (task.row.source, number)
                if name not in steps or _tells(step):
                    steps[name] = step
    return {rule: _judged(list(steps.values())) for rule, steps in latest.items()}


def _tells(step: StepProgress) -> bool:
    return step.is_solved or step.was_hard or step.mistakes > 0


def _judged(steps: Sequence[StepProgress]) -> Mastery:
    tried = list(filter(_tells, steps))
    has_struggled = any(step.was_hard or not step.is_solved for step in tried)
    level: Level = "struggled" if has_struggled else "learnt" if tried else "unmet"
    return Mastery(level, sum(step.is_solved for step in tried), len(steps))
