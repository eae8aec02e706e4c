"""A class: its pupils, their tables, and the task that they have been sent. Every change is stored first."""

import hashlib
import hmac
import json
import random
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from swissgames import InputError
from swissgames.words import _
from swissgames_widgets.tables import limits
from swissgames_widgets.tables.model.audience import Audience
from swissgames_widgets.tables.model.deal import Deal
from swissgames_widgets.tables.model.holders import holder_after
from swissgames_widgets.tables.model.table import Table
from swissgames_widgets.tables.model.task import Task
from swissgames_widgets.tables.storage.rows import ClassRow, PupilRow, RemovalRow, TaskRow, new_key

if TYPE_CHECKING:
    from swissgames.lessons import Lesson
    from swissgames_widgets.tables.model.directory import Directory

PROJECTOR = "projector"  # what a projector's own window is there as
MASTERY = "rules_"  # before a class's id, the key of its page of rules
STAND_IN = "easy"  # the bot that takes an empty seat


def removal_id(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


class Classroom:
    def __init__(self, directory: "Directory", row: ClassRow) -> None:
        self.directory, self.row = directory, row
        self.pupils: dict[str, PupilRow] = {}
        self.tasks: dict[str, Task] = {}
        self._awaited: dict[str, float] = {}  # by pupil, since when their nickname lets them back in
        self.awaited_lesson: object = None  # the request for a lesson that is still being checked
        self.teacher_pages = Audience()  # the teacher's pages and the projector's
        self.online = Audience(self.teacher_pages.tell)  # the pupils' pages

    def changed(self) -> None:
        self.teacher_pages.tell()
        self.online.tell()

    def set(self, *rows: TaskRow, **fields: Any) -> None:
        row = self.row._replace(**fields)
        self.directory.store.write(*rows, row)
        self.row = row
        self.tasks.update((each.id, Task(self, each)) for each in rows)
        if "task_id" in fields:
            self.awaited_lesson = None
            for task in self.tasks.values():
                task.live = task.live if task is self.task else None
        self.let_bots_play()
        self.changed()

    def let_bots_play(self) -> None:
        """They play on whether or not a pupil is at their table, except in a pause or a lesson."""
        for table in self.tables():
            table.host.play_unwatched()

    def forget(self) -> None:
        """The class was deleted, so whatever is still being worked out for it must come to nothing."""
        self.awaited_lesson = None
        self.pupils.clear()

    @property
    def task(self) -> Task | None:
        task = self.tasks.get(self.row.task_id or "")
        return task if task and task.is_intact else None

    def send(self, lesson: "Lesson", title: str) -> Task:
        if len(self.tasks) >= limits.TASKS_A_CLASS:
            raise InputError(
                _(
                    "A class keeps at most {limit} lessons and puzzles. Start a new class.",
                    limit=limits.TASKS_A_CLASS,
                )
            )
        rules = json.dumps([lesson.game, [step.rules for step in lesson.steps]])
        row = TaskRow(new_key(), self.row.id, lesson.source, title, len(lesson.steps), time.time(), rules)
        self.set(row, task_id=row.id, is_paused=False, on_wall="")
        return self.tasks[row.id]

    def resume(self, task_id: str) -> None:
        """Go back to an earlier lesson, where each pupil left it."""
        if task_id not in self.tasks or not self.tasks[task_id].is_intact:
            raise InputError(_("That lesson has changed since it was sent. Send it anew."))
        self.set(task_id=task_id, is_paused=False, on_wall="")

    def games(self) -> list[Table]:
        return [table for table in self.directory.tables.values() if table.row.class_id == self.row.id]

    def tables(self) -> list[Table]:
        return sorted((each for each in self.games() if each.row.is_open), key=lambda each: each.row.number)

    def table(self, number: int) -> Table:
        for table in self.tables():
            if table.row.number == number:
                return table
        raise InputError(_("That table is no longer there."))

    def pupil(self, pupil_id: str) -> PupilRow:
        if pupil_id not in self.pupils:
            raise InputError(_("That pupil is no longer in the class."))
        return self.pupils[pupil_id]

    def seated(self) -> dict[str, tuple[Table, str]]:
        """By pupil."""
        return {
            row.pupil_id: (table, seat)
            for table in self.tables()
            for seat, row in table.seats.items()
            if row.pupil_id
        }

    def join(self, text: str, ticket: str) -> PupilRow:
        """The page makes up the ticket. Asking again with it, after a lost reply, gives the same key."""
        from swissgames_widgets.tables.model import nicknames  # late, for start-up time

        nickname = nicknames.read_nickname(text)
        asked = f"{ticket}/{nickname}".encode(errors="replace")
        key = hmac.new(self.row.id.encode(), asked, "sha256").hexdigest()[:32]
        alike = [each for each in self.pupils.values() if nicknames.look_alike(each.nickname, nickname)]
        for pupil in sorted(alike, key=lambda each: each.nickname != nickname):
            if (pupil.key == key and len(ticket) >= limits.TICKET_LENGTH) or self._is_awaited(pupil):
                return pupil
        if alike:
            raise InputError(
                _(
                    "Somebody in the class already has this nickname, or one that looks like it. If that is "
                    "you, ask your teacher to click it and choose “Move to another device”. If not, choose "
                    "another."
                )
            )
        if not self.row.is_open:
            raise InputError(_("The teacher has closed the class to newcomers."))
        if len(self.pupils) >= limits.PUPILS_A_CLASS:
            raise InputError(_("A class has room for {limit} pupils.", limit=limits.PUPILS_A_CLASS))
        is_guessable = len(ticket) < limits.TICKET_LENGTH
        pupil = PupilRow(new_key(), self.row.id, new_key() if is_guessable else key, nickname)
        self._put(pupil)
        self.teacher_pages.tell()
        return pupil

    def _is_awaited(self, pupil: PupilRow) -> bool:
        """A laptop cannot scan the new link. So the nickname leads to it for a while, until it is taken."""
        since = self._awaited.get(pupil.id)
        return since is not None and not pupil.holder and time.monotonic() - since < limits.SECONDS_TO_RETURN

    def admit(self, pupil_id: str, browser: str) -> None:
        """The first browser keeps the pupil's link. Raises InputError for any other."""
        pupil = self.pupils[pupil_id]
        if (holder := holder_after(pupil, browser)) != pupil.holder:
            self.directory.store.write(pupil := pupil._replace(holder=holder))
            self.pupils[pupil_id] = pupil

    def give_new_key(self, pupil: PupilRow) -> str:
        """For another device. The old one is shut out, and the pupil's table is told."""
        pupil = pupil._replace(key=new_key(), holder=None)
        if seated := self.seated().get(pupil.id):
            table, seat = seated
            table.store_hand_over(seat, "device", pupil)
            table.changed()
        self._put(pupil)
        self._awaited[pupil.id] = time.monotonic()
        self.changed()
        return pupil.key

    def _put(self, pupil: PupilRow) -> None:
        self.directory.store.write(pupil)
        self.pupils[pupil.id] = pupil
        self.directory.rearranged()

    def remove(self, pupil: PupilRow) -> None:
        if seated := self.seated().get(pupil.id):
            table, seat = seated
            table.hand_over(seat, STAND_IN)
        self.directory.store.write(RemovalRow(removal_id(pupil.key), self.row.id), delete=[pupil])
        self.directory.store.empty_journal()
        del self.pupils[pupil.id]
        for task in self.tasks.values():
            task.forget(pupil.id)
        self.directory.rearranged(self)

    def seat(self, deal: Deal, pupils: Sequence[PupilRow], is_for_latecomers: bool) -> None:
        """Pupils share the deal's places evenly and by lot, and bots get the rest.

        Tables for latecomers change nothing for anybody else. Any other deal ends games, lesson and pause.
        """
        closed, seated = ([], self.seated()) if is_for_latecomers else (self.tables(), {})
        drawn = [each for each in pupils if each.id in self.pupils and each.id not in seated]
        if not drawn:
            raise InputError(_("There is nobody to seat."))
        random.shuffle(drawn)
        count = -(-len(drawn) // len(deal.places))
        highest = max((each.row.number for each in self.tables() if each not in closed), default=0)
        opened = []
        for index, start in enumerate(deal.starts[:count]):
            sitters: dict[str, str | PupilRow] = {**deal.sitters, **dict.fromkeys(deal.places, STAND_IN)}
            sitters.update(zip(deal.places, drawn[index::count], strict=False))
            number = highest + index + 1
            opened.append(self.directory.draft_table(start, sitters, self.row.id, number, deal.background))
        self.directory.rearrange(opened, closed)
        if is_for_latecomers:
            self.let_bots_play()
        else:
            self.set(task_id=None, is_paused=False, on_wall="")

    def check_room_for_games(self, more: int) -> None:
        if len(self.games()) + more > limits.GAMES_A_CLASS:
            raise InputError(
                _("A class keeps at most {limit} games. Start a new class.", limit=limits.GAMES_A_CLASS)
            )
