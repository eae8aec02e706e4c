"""How far one pupil has come in one lesson. All of it is read from the lesson's facts."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from swissgames.words import Message, _
from swissgames_widgets.tables.storage.rows import LessonFact

MISTAKES_WHEN_STUCK = 2

Standing = Literal["done", "stuck", "working", "idle"]


@dataclass
class StepProgress:
    first_answer: str = ""  # the pupil's vote
    is_first_right: bool = False
    mistakes: int = 0
    has_hint: bool = False
    is_begun: bool = False
    is_solved: bool = False
    was_hard: bool = False  # before it was solved, the pupil was stuck or was shown the answer

    @property
    def is_stuck(self) -> bool:
        return not self.is_solved and self.mistakes >= (1 if self.has_hint else MISTAKES_WHEN_STUCK)

    def add(self, fact: LessonFact) -> None:
        if fact.kind in ("right", "wrong") and not (self.mistakes or self.is_solved):
            self.first_answer, self.is_first_right = fact.answer, fact.kind == "right"
        self.is_begun |= fact.kind != "open"
        self.is_solved |= fact.kind == "right"
        self.mistakes += fact.kind == "wrong"
        self.has_hint |= fact.kind in ("hint", "shown")
        self.was_hard |= self.is_stuck or (fact.kind == "shown" and not self.is_solved)


class Progress:
    def __init__(self, steps: int) -> None:
        self.steps = [StepProgress() for _step in range(steps)]
        self.is_present = False  # whether the lesson has ever been open on the pupil's device
        self.last_step = 0
        self.last_time: float | None = None

    def add(self, fact: LessonFact) -> None:
        self.steps[fact.step].add(fact)
        self.is_present, self.last_step, self.last_time = True, fact.step, fact.time

    @property
    def solved(self) -> list[int]:
        return [number for number, step in enumerate(self.steps) if step.is_solved]

    @property
    def step(self) -> int:
        """The step that the pupil has open, or once that is solved, the next unsolved one."""
        onward = [*range(self.last_step, len(self.steps)), *range(self.last_step)]
        return next((number for number in onward if not self.steps[number].is_solved), self.last_step)

    def standing(self) -> tuple[Standing, Message]:
        at = self.steps[self.step]
        if at.is_solved:
            return "done", _("finished")
        if not any(step.is_begun for step in self.steps):
            return "idle", _("no answer yet")
        if at.is_stuck:
            return "stuck", _("stuck at step {step}", step=self.step + 1)
        return "working", _("at step {step}", step=self.step + 1)


def by_pupil(steps: int, facts: Iterable[LessonFact]) -> defaultdict[str, Progress]:
    found: defaultdict[str, Progress] = defaultdict(lambda: Progress(steps))
    for fact in facts:
        found[fact.pupil_id].add(fact)
    return found
