"""Reading and writing rows. Each change is one transaction, on the disk before the call returns."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import TypeVar

from swissgames.words import Message, _
from swissgames_widgets.tables.storage.database import FILE_NAME, VERSION, Database, StoreError
from swissgames_widgets.tables.storage.rows import TABLE_OF, Fact, GameFact, Row

__all__ = ["FILE_NAME", "VERSION", "Store", "StoreError"]

Kind = TypeVar("Kind", bound=Row | Fact)


class Store(Database):
    def all(self, kind: type[Kind], /, **equal: str) -> list[Kind]:
        """The rows whose columns have these values, oldest first."""
        conditions = "".join(f" AND {name} = :{name}" for name in equal)
        query = f"SELECT {', '.join(kind._fields)} FROM {TABLE_OF[kind]} WHERE 1{conditions} ORDER BY rowid"
        return [kind(*values) for values in self.connection.execute(query, equal)]

    def moves(self, table_id: str) -> list[str]:
        """Those that no undo has taken back."""
        rows = self.connection.execute("SELECT move FROM moves WHERE table_id = ? ORDER BY id", [table_id])
        return [move for (move,) in rows]

    def story(self, table_id: str) -> list[GameFact]:
        """Who sat down at a table, and the moves that stand, in the order in which they happened."""
        query = (
            f"SELECT {', '.join(GameFact._fields)} FROM game_facts WHERE table_id = :id "
            "AND (kind = 'sit' OR id IN (SELECT id FROM moves WHERE table_id = :id)) ORDER BY id"
        )
        return list(map(GameFact._make, self.connection.execute(query, {"id": table_id})))

    def write(self, *rows: Row | Fact, delete: Iterable[Row] = ()) -> None:
        """A row replaces the one with its id, and a fact is added. On StoreError, nothing has changed."""
        self.keep_on_disk()
        try:
            with self.connection:
                for gone in delete:
                    self.connection.execute(f"DELETE FROM {TABLE_OF[type(gone)]} WHERE id = ?", [gone.id])
                for row in rows:
                    self._put(row)
        except sqlite3.Error as error:
            self.empty_journal()
            raise StoreError(_explain(error)) from error

    def empty_journal(self) -> None:
        """What was deleted would stay readable there. It also frees room on a full disk."""
        with suppress(sqlite3.Error):
            self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _put(self, row: Row | Fact) -> None:
        names = row._fields
        query = (
            f"INSERT INTO {TABLE_OF[type(row)]} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"
        )
        if not isinstance(row, Fact):
            query += f" ON CONFLICT (id) DO UPDATE SET {', '.join(f'{n} = excluded.{n}' for n in names[1:])}"
        self.connection.execute(query, row)


def _explain(error: sqlite3.Error) -> Message:
    if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
        return _("The server's disk is full, so this was not done. Free some space there, then try again.")
    return _("The server could not write to its disk ({cause}), so this was not done.", cause=error)
