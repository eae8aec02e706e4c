"""A class: its pupils, their tables, and the task that they have been sent. Every change is stored first."""

import hmac
import random
import time
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from swissgames import InputError
from swissgames.words import _
from swissgames_widgets.core import new_game
from swissgames_widgets.core.address import Query
from swissgames_widgets.core.records import HUMAN, REMOTE
from swissgames_widgets.tables import limits
from swissgames_widgets.tables.model import typed_input
from swissgames_widgets.tables.model.audience import Audience
from swissgames_widgets.tables.model.holders import holder_after
from swissgames_widgets.tables.model.table import Table
from swissgames_widgets.tables.model.task import Task
from swissgames_widgets.tables.storage.rows import ClassRow, PupilRow, TaskRow, new_key

if TYPE_CHECKING:
    from swissgames_widgets.tables.model.directory import Directory

PROJECTOR = "projector"  # what a projector's own window is there as
STAND_IN = "easy"  # the bot that takes an empty seat


class Classroom:
    def __init__(self, directory: "Directory", row: ClassRow) -> None:
        self.directory, self.row = directory, row
        self.pupils: dict[str, PupilRow] = {}
        self.tasks: dict[str, Task] = {}
        self._awaited: dict[str, float] = {}  # by pupil, since when their nickname lets them back in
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
        for table in self.tables():
            if table.audience:
                (table.host.stop if row.is_paused else table.host.start)()
        self.changed()

    @property
    def task(self) -> Task | None:
        task = self.tasks.get(self.row.task_id or "")
        return task if task and task.is_intact else None

    def send(self, source: str, title: str, steps: int) -> None:
        if len(self.tasks) >= limits.TASKS_A_CLASS:
            raise InputError(
                _(
                    "A class keeps at most {limit} lessons and puzzles. Start a new class.",
                    limit=limits.TASKS_A_CLASS,
                )
            )
        row = TaskRow(new_key(), self.row.id, source, title, steps)
        self.set(row, task_id=row.id, is_paused=False, on_wall="")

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
        nickname = typed_input.read_nickname(text)
        asked = f"{ticket}/{nickname}".encode(errors="replace")
        key = hmac.new(self.row.id.encode(), asked, "sha256").hexdigest()[:32]
        for pupil in self.pupils.values():
            if pupil.key == key and len(ticket) >= limits.TICKET_LENGTH:
                return pupil
            if typed_input.likeness(pupil.nickname) == typed_input.likeness(nickname):
                if self._is_awaited(pupil):
                    return pupil
                raise InputError(
                    _(
                        "Somebody in the class already has this nickname. If that is you, ask your teacher "
                        "to click it and choose “Move to another device”. If not, choose another."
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
        self.directory.store.write(delete=[pupil])
        self.directory.store.empty_journal()
        del self.pupils[pupil.id]
        for task in self.tasks.values():
            task.attempts.pop(pupil.id, None)
        self.directory.rearranged(self)

    def deal(
        self, query: Query, files: Mapping[str, str], pupils: Sequence[PupilRow], closed: Sequence[Table]
    ) -> None:
        """Each table gets the query's game. Pupils share its people's seats evenly, and bots get the rest."""
        start, pattern = new_game.deal(query, files)
        places = [seat for seat, sitter in pattern.items() if sitter in (HUMAN, REMOTE)]
        if not places:
            raise InputError(_("Give at least one seat to a pupil."))
        if not pupils:
            raise InputError(_("There is nobody to seat."))
        count = -(-len(pupils) // len(places))
        drawn = random.sample(pupils, len(pupils))
        highest = max((each.row.number for each in self.tables() if each not in closed), default=0)
        stand_ins = dict.fromkeys(places, STAND_IN)
        opened = []
        for index in range(count):
            sitters: dict[str, str | PupilRow] = {**pattern, **stand_ins}
            sitters.update(zip(places, drawn[index::count], strict=False))
            start, _pattern = new_game.deal(query, files)
            opened.append(self.directory.draft_table(start, sitters, self.row.id, highest + index + 1))
        self.directory.rearrange(opened, closed)
        self.set(task_id=None, is_paused=False, on_wall="")

    def check_room_for_games(self, more: int) -> None:
        if len(self.games()) + more > limits.GAMES_A_CLASS:
            raise InputError(
                _("A class keeps at most {limit} games. Start a new class.", limit=limits.GAMES_A_CLASS)
            )
