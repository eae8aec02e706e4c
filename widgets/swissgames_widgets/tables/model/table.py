"""One game with its seats, and what its players ask of each other. Every change is stored first."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Literal

from swissgames import InputError
from swissgames.game import check_seat
from swissgames.records.tree import Node
from swissgames.registry import bot_names
from swissgames.words import _
from swissgames_widgets.core.new_game import check_sitter
from swissgames_widgets.core.postponed import Postponed
from swissgames_widgets.core.records import HUMAN, REMOTE
from swissgames_widgets.tables import limits
from swissgames_widgets.tables.model.audience import Audience
from swissgames_widgets.tables.model.holders import holder_after
from swissgames_widgets.tables.model.stored_host import StoredHost
from swissgames_widgets.tables.storage.rows import (
    BackgroundRow,
    GameFact,
    HandOverRow,
    PupilRow,
    SeatRow,
    TableRow,
    new_key,
)

if TYPE_CHECKING:
    from swissgames_widgets.tables.model.classroom import Classroom
    from swissgames_widgets.tables.model.directory import Directory

UNDO, REMATCH = "undo", "rematch"


@dataclass
class Proposal:
    """An undo or a rematch. It lapses with the next move."""

    kind: str
    by: Sequence[str]
    awaited: set[str]
    id: str


class Table:
    def __init__(self, directory: "Directory", row: TableRow, seats: Sequence[SeatRow]) -> None:
        self.directory, self.row = directory, row
        self.seats = {each.seat: each for each in seats}
        self.audience = Audience(self.changed)
        self.proposal: Proposal | None = None
        self.declined: Sequence[str] = ()  # who made the proposal that was turned down
        self.pointers: dict[str, list[str]] = {}
        self.arrived = {each.seat for each in seats if each.holder}  # whose present links have been opened
        self.hand_overs: list[HandOverRow] = []

    @cached_property
    def host(self) -> StoredHost:
        """The game is replayed only when somebody looks."""
        return StoredHost(self)

    @cached_property
    def background(self) -> str:
        """The text of the picture under its map, or nothing."""
        rows = self.directory.store.all(BackgroundRow, id=self.row.background) if self.row.background else []
        return rows[0].content if rows else ""

    @cached_property
    def postponed(self) -> Postponed:
        return Postponed(partial(self.directory.scheduler.run, lane="drawing"), self.changed)

    def rest(self) -> None:
        """Free the memory of a game that nobody looks at."""
        host, is_watched = vars(self).get("host"), self.classroom and self.classroom.teacher_pages
        if host and not (self.audience or is_watched or host.is_thinking or host.trouble):
            host.listeners.clear()
            del self.host
            vars(self).pop("postponed", None)
            vars(self).pop("background", None)

    @property
    def classroom(self) -> "Classroom | None":
        return self.directory.classes.get(self.row.class_id or "")

    @property
    def is_waiting(self) -> bool:
        """Whether its class is paused, or in a lesson."""
        return bool(self.classroom and (self.classroom.row.is_paused or self.classroom.task))

    @property
    def bots(self) -> dict[str, str]:
        return {seat: row.sitter for seat, row in self.seats.items() if row.sitter not in (HUMAN, REMOTE)}

    def pupil_at(self, seat: str) -> PupilRow | None:
        return self.classroom.pupils.get(self.seats[seat].pupil_id or "") if self.classroom else None

    def changed(self) -> None:
        self.audience.tell()
        if self.classroom:
            self.classroom.teacher_pages.tell()

    def keep(self, node: Node, seat: str, is_undo: bool) -> None:
        if node.ply > limits.MOVES_A_GAME:
            raise InputError(_("A game at a table ends after {limit} moves.", limit=limits.MOVES_A_GAME))
        kind: Literal["undo", "move"] = "undo" if is_undo else "move"
        fact = game_fact(self.seats[seat], kind, node.ply, "" if is_undo else str(node.move))
        row = self.row._replace(used=fact.time, epoch=self.row.epoch + is_undo)
        self.directory.store.write(fact, row)
        self.row, self.proposal, self.declined = row, None, ()

    def admit(self, seat: str, browser: str) -> None:
        """The first browser keeps the seat's link. Raises InputError for any other."""
        row = self.seats[seat]._replace(holder=holder_after(self.seats[seat], browser))
        if row != self.seats[seat]:
            self.directory.store.write(row)
            self.seats[seat] = row

    def store_hand_over(
        self,
        seat: str,
        taker: Literal["bot", "link", "pupil", "device"],
        *changed: SeatRow | PupilRow | GameFact,
    ) -> None:
        """Store the rows that change who has a seat, together with the note of it that everybody sees."""
        note = HandOverRow(new_key(), self.row.id, self.host.node.ply, seat, taker)
        self.directory.store.write(*changed, note)
        self.hand_overs.append(note)

    def hand_over(self, seat: str, sitter: str, pupil: PupilRow | None = None) -> None:
        """To a bot, or as `remote` to a pupil or a new link. Whoever sat there is shut out."""
        check_seat(seat, tuple(self.seats))
        check_sitter(sitter, (REMOTE, *bot_names(self.row.game)))
        row = seat_row(self.row, seat, sitter, pupil)
        sitting = game_fact(row, "sit", self.host.node.ply)
        self.store_hand_over(seat, "pupil" if pupil else "link" if row.key else "bot", row, sitting)
        self.seats[seat], self.proposal = row, None
        self.arrived.discard(seat)
        self.pointers.pop(seat, None)
        self.host.hand_over(seat, self.bots.get(seat))
        if self.classroom:
            self.host.play_unwatched()
        self.directory.rearranged(self.classroom)

    def propose(self, kind: str, by: Sequence[str]) -> None:
        if self.proposal and self.proposal.kind == kind == REMATCH:
            self.answer(by, self.proposal.id, agrees=True)
        elif self.proposal:
            raise InputError(_("Another question is still open."))
        else:
            self._settle(Proposal(kind, by, set(self.host.people) - set(by), new_key()))

    def answer(self, seats: Sequence[str], proposal_id: str, agrees: bool) -> None:
        proposal = self.proposal
        if not (proposal and proposal.id == proposal_id):
            raise InputError(_("That question is no longer open."))
        if agrees:
            self._settle(Proposal(proposal.kind, proposal.by, proposal.awaited - set(seats), proposal.id))
        else:
            self.proposal, self.declined = None, () if seats == proposal.by else proposal.by
            self.changed()

    def _settle(self, proposal: Proposal) -> None:
        if proposal.awaited:
            self.proposal, self.declined = proposal, ()
            self.changed()
        elif proposal.kind == UNDO:
            self.host.undo(proposal.by)
        else:
            self.directory.rematch(self)

    def point(self, seat: str, place: str) -> None:
        """Pointing at a place again lets go of it."""
        places = self.pointers.get(seat, [])
        others = [each for each in places if each != place]
        self.pointers[seat] = others if place in places else [*others, place][-limits.POINTERS_A_SEAT :]
        self.audience.tell()


def game_fact(seat: SeatRow, kind: Literal["sit", "move", "undo"], ply: int, move: str = "") -> GameFact:
    return GameFact(seat.table_id, time.time(), kind, ply, seat.seat, seat.sitter, seat.pupil_id, move)


def seat_row(table: TableRow, seat: str, sitter: str, pupil: PupilRow | None = None) -> SeatRow:
    key = new_key() if sitter == REMOTE and not pupil else None
    return SeatRow(f"{table.id}/{seat}", table.id, seat, sitter, key, pupil.id if pupil else None)
