"""All the tables and classes of one server, and which key opens what."""

import hashlib
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from swissgames import InputError
from swissgames.game import Position
from swissgames.words import _
from swissgames_widgets.core.game_ui import presenter
from swissgames_widgets.core.records import REMOTE
from swissgames_widgets.tables import limits
from swissgames_widgets.tables.model import class_code
from swissgames_widgets.tables.model.classroom import MASTERY, Classroom
from swissgames_widgets.tables.model.server_scheduler import ServerScheduler
from swissgames_widgets.tables.model.table import Table, game_fact, seat_row
from swissgames_widgets.tables.model.task import Task
from swissgames_widgets.tables.storage.rows import (
    BackgroundRow,
    ClassRow,
    Fact,
    GameFact,
    HandOverRow,
    PupilRow,
    Row,
    SeatRow,
    TableRow,
    TaskRow,
    new_key,
)
from swissgames_widgets.tables.storage.store import Store

DAY = 24 * 60 * 60


class Access(NamedTuple):
    """What a key opens."""

    kind: Literal["seat", "watch", "owner", "teacher", "mastery", "invitation", "projector", "pupil"]
    id: str  # of the table or the class
    who: str = ""  # the seat, or the pupil's id


class Directory:
    def __init__(self, folder: Path) -> None:
        self.store = store = Store(folder)
        self.scheduler = ServerScheduler()
        self.guesses = limits.Guesses()
        self.classes = {row.id: Classroom(self, row) for row in store.all(ClassRow)}
        for pupil in store.all(PupilRow):
            self.classes[pupil.class_id].pupils[pupil.id] = pupil
        for task in store.all(TaskRow):
            self.classes[task.class_id].tasks[task.id] = Task(self.classes[task.class_id], task)
        seats = defaultdict(list)
        for seat in store.all(SeatRow):
            seats[seat.table_id].append(seat)
        self.tables = {row.id: Table(self, row, seats[row.id]) for row in store.all(TableRow)}
        for note in store.all(HandOverRow):
            self.tables[note.table_id].hand_overs.append(note)
        self._told_of: float | None = None
        self._keys: dict[str, Access] | None = None

    def close(self) -> None:
        self.scheduler.close()
        self.store.close()

    def access(self, key: str) -> Access | None:
        if self._keys is None:
            self._keys = dict(self._all_keys())
        return self._keys.get(key)

    def _all_keys(self) -> Iterable[tuple[str, Access]]:
        for table in self.open_tables():
            yield table.row.watch_key, Access("watch", table.row.id)
            if not table.row.class_id:
                yield table.row.owner_key, Access("owner", table.row.id)
            for seat in table.seats.values():
                if seat.key:
                    yield seat.key, Access("seat", table.row.id, seat.seat)
        for class_id, classroom in self.classes.items():
            yield class_id, Access("teacher", class_id)
            yield MASTERY + class_id, Access("mastery", class_id)
            yield classroom.row.invitation, Access("invitation", class_id)
            yield classroom.row.wall_key, Access("projector", class_id)
            for pupil in classroom.pupils.values():
                yield pupil.key, Access("pupil", class_id, pupil.id)

    def rearranged(self, classroom: Classroom | None = None) -> None:
        """Keys or seats have changed."""
        self._keys = None
        if classroom:
            classroom.changed()

    def open_tables(self) -> list[Table]:
        return [table for table in self.tables.values() if table.row.is_open]

    def draft_table(
        self,
        start: Position,
        sitters: Mapping[str, str | PupilRow],
        class_id: str | None = None,
        number: int = 0,
        background: str = "",
    ) -> Table:
        """It counts once it has gone through `rearrange`."""
        row = TableRow(
            new_key(), class_id, number, start.game, str(start), new_key(), new_key(), 0, time.time()
        )
        seats = [
            seat_row(row, seat, who) if isinstance(who, str) else seat_row(row, seat, REMOTE, who)
            for seat, who in sitters.items()
        ]
        return self._with_background(row, seats, background)

    def _with_background(self, row: TableRow, seats: Sequence[SeatRow], background: str) -> Table:
        name = hashlib.sha256(background.encode()).hexdigest() if background else None
        table = Table(self, row._replace(background=name), seats)
        table.background = background
        return table

    def new_table(self, start: Position, sitters: Mapping[str, str], background: str = "") -> Table:
        table = self.draft_table(start, sitters, background=background)
        self.rearrange([table])
        return table

    def rematch(self, old: Table) -> None:
        start = presenter(old.row.game).rematch(old.host.record.start)
        row = old.row._replace(id=new_key(), start=str(start), epoch=old.row.epoch + 1, used=time.time())
        seats = [each._replace(id=f"{row.id}/{each.seat}", table_id=row.id) for each in old.seats.values()]
        self.rearrange([self._with_background(row, seats, old.background)], [old])

    def rearrange(self, opened: Sequence[Table] = (), closed: Sequence[Table] = ()) -> None:
        """All at once or not at all. Only a class keeps a closed table, and only if a move was made there."""
        if opened and len(self.open_tables()) + len(opened) - len(closed) > limits.TABLES:
            raise InputError(_("This server has room for {limit} tables. Close some.", limit=limits.TABLES))
        kept = [table for table in closed if table.classroom and self._was_played(table)]
        dropped = [table for table in closed if table not in kept]
        if opened and (classroom := opened[0].classroom):
            classroom.check_room_for_games(len(opened) - len(dropped))
        rows: list[Row | Fact] = [table.row._replace(is_open=False) for table in kept]
        # After the closed tables, which take their backgrounds with them.
        rows += {
            BackgroundRow(each.row.background, each.background) for each in opened if each.row.background
        }
        for table in opened:
            rows += [table.row, *table.seats.values()]
            rows += [game_fact(seat, "sit", 0) for seat in table.seats.values()]
        self.store.write(*rows, delete=[table.row for table in dropped])
        self.tables.update((table.row.id, table) for table in opened)
        for table in closed:
            self._shut(table, forget=table in dropped)
        for classroom in {table.classroom for table in (*opened, *closed)}:
            self.rearranged(classroom)

    def _was_played(self, table: Table) -> bool:
        return bool(self.store.all(GameFact, table_id=table.row.id, kind="move"))

    def _shut(self, table: Table, forget: bool) -> None:
        table.row = table.row._replace(is_open=False)
        if host := vars(table).get("host"):
            host.stop()
        if forget:
            del self.tables[table.row.id]
        table.audience.tell()

    def tidy(self) -> None:
        """Forget the tables that were left long ago, and free the memory of the others."""
        long_ago = time.time() - limits.DAYS_A_TABLE_IS_KEPT * DAY
        for table in self.tables.values():
            table.rest()
        left = [each for each in self.open_tables() if not (each.classroom or each.audience)]
        self.rearrange(closed=[table for table in left if table.row.used < long_ago])

    def watch(self) -> None:
        """Called every few seconds, so that a deleted file is noticed even while nobody moves."""
        self.scheduler.rest()
        self.store.keep_on_disk()
        if self._told_of != self.store.rewritten_at:
            self._told_of = self.store.rewritten_at
            for classroom in self.classes.values():
                classroom.teacher_pages.tell()

    def new_class(self) -> Classroom:
        if len(self.classes) >= limits.CLASSES:
            raise InputError(_("This server has room for {limit} classes. Delete one.", limit=limits.CLASSES))
        code = class_code.new_code({each.row.code for each in self.classes.values()})
        row = ClassRow(new_key(), code, new_key(), new_key(), time.time())
        self.store.write(row)
        self.classes[row.id] = classroom = Classroom(self, row)
        self.rearranged()
        return classroom

    def delete_class(self, classroom: Classroom) -> None:
        self.store.write(delete=[classroom.row])
        self.store.empty_journal()
        for table in classroom.games():
            self._shut(table, forget=True)
        del self.classes[classroom.row.id]
        classroom.forget()
        self.rearranged(classroom)

    def class_with_code(self, text: str, address: str) -> Classroom:
        # Even the right code is refused then: else a refusal would still tell a guess from a hit.
        if not self.guesses.may_try(address):
            raise InputError(_("Too many wrong codes were tried. Wait a minute, or scan the QR code."))
        code = class_code.read_code(text)
        for classroom in self.classes.values():
            if classroom.row.code == code:
                return classroom
        self.guesses.missed(address)
        raise InputError(_("No class has this code. Look at it again."))
