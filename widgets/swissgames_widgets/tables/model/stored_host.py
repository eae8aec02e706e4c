"""A host whose every move is on the disk before anybody sees it, and whose bots think elsewhere."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from swissgames import Record
from swissgames.records.tree import Node
from swissgames.registry import parse_position
from swissgames_widgets.core.host import Host
from swissgames_widgets.tables import limits
from swissgames_widgets.tables.storage.store import StoreError

if TYPE_CHECKING:
    from swissgames_widgets.tables.model.table import Table

RETRY_SECONDS = 3.0


class StoredHost(Host):
    def __init__(self, table: "Table") -> None:
        record = Record(parse_position(table.row.start), table.directory.store.moves(table.row.id))
        super().__init__(record, table.bots)
        self._table, self.scheduler = table, table.directory.scheduler

    def _keep(self, node: Node) -> None:
        """An undo goes back to a decision of the seat that has asked for it."""
        is_undo = node.ply < self.node.ply
        self._table.keep(node, (node if is_undo else self.node).position.to_move[0], is_undo)

    def undo_target(self, seats: Collection[str] | None = None) -> Node | None:
        """In a class, nobody takes back a move, or a win, of somebody who has left the table."""
        target, table = super().undo_target(seats), self._table
        changes = [each.ply for each in table.hand_overs if table.classroom and each.taker != "device"]
        return target if target and target.ply >= max(changes, default=0) else None

    def play_unwatched(self) -> None:
        """Let the bots move although nobody is at the table, or stop them while their class does not play."""
        if self._table.is_waiting:
            self.stop()
        elif _nobody in self.listeners:
            self.start()
        else:
            self.listen(_nobody, self.scheduler)

    def start(self) -> None:
        is_full = self.node.ply >= limits.MOVES_A_GAME
        if self._table.row.is_open and not (self._table.is_waiting or is_full):
            super().start()

    def _tell(self) -> None:
        super()._tell()
        if self._table.classroom:
            self._table.classroom.teacher_pages.tell()

    def _bot_failed(self, error: BaseException) -> None:
        """Room on the disk, or another process, may be there in a moment."""
        if isinstance(error, StoreError):
            self._arrive(self.node, error.message)
        else:
            super()._bot_failed(error)
        self.scheduler.later(RETRY_SECONDS, self._retry)

    def _retry(self) -> None:
        if self.listeners:
            self.start()


def _nobody() -> None:
    """Bots move only while the host has a listener."""
