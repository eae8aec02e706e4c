"""The SQLite file itself: opening it, bringing it up to date, and writing it anew if it is deleted."""

import logging
import sqlite3
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from swissgames import InputError
from swissgames.words import _

FILE_NAME = "tables.sqlite"
JOURNALS = (f"{FILE_NAME}-wal", f"{FILE_NAME}-shm")
LOCK_NAME = "tables.lock"
SCRIPTS = ("schema.sql", "version-2.sql", "version-3.sql", "version-4.sql")  # each leads to the next version
VERSION = len(SCRIPTS)

_log = logging.getLogger(__name__)


class StoreError(InputError):
    """Nothing was stored, and nothing has changed."""


class Database:
    """The one open file of a folder. Raises StoreError if it cannot be opened."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.rewritten_at: float | None = None  # when the file was last found missing
        with ExitStack() as opened:
            try:
                self._lock = opened.enter_context(closing(_lock(folder)))
                self.connection = opened.enter_context(closing(_connect(folder / FILE_NAME)))
            except (OSError, sqlite3.Error) as error:
                raise StoreError(
                    _("The tables in {folder} cannot be opened: {cause}.", folder=folder, cause=_cause(error))
                ) from error
            opened.pop_all()
        self._watched = [self._folder / name for name in (LOCK_NAME, FILE_NAME, *JOURNALS)]
        self._opened = self._identities()

    def close(self) -> None:
        with suppress(StoreError):
            self.keep_on_disk()
        self.connection.close()
        self._lock.close()

    def _identities(self) -> dict[str, tuple[int, int]]:
        found = {}
        for path in self._watched:
            with suppress(OSError):
                status = path.stat()
                found[path.name] = status.st_dev, status.st_ino
        return found

    def keep_on_disk(self) -> None:
        """SQLite goes on using a deleted file, so what it holds can still be copied to a new one.

        Raises StoreError if that fails.
        """
        now = self._identities()
        if now == self._opened:
            return
        try:
            if now.get(LOCK_NAME) != self._opened[LOCK_NAME]:
                lock = _lock(self._folder)
                self._lock.close()
                self._lock = lock
                self._opened[LOCK_NAME] = now[LOCK_NAME] = self._identities()[LOCK_NAME]
            if now != self._opened:
                self._rewrite(is_foreign=now.get(FILE_NAME) not in (None, self._opened[FILE_NAME]))
        except (OSError, sqlite3.Error) as error:
            raise StoreError(
                _(
                    "The server could not write to its disk ({cause}), so this was not done.",
                    cause=_cause(error),
                )
            ) from error

    def _rewrite(self, is_foreign: bool) -> None:
        """A file that somebody has put in the place of ours is set aside."""
        path, copy = self._folder / FILE_NAME, self._folder / f"{FILE_NAME}.new"
        copy.unlink(missing_ok=True)
        copy.touch(mode=0o600)
        with closing(sqlite3.connect(copy)) as target:
            self.connection.backup(target)
        if is_foreign:
            path.rename(path.with_name(f"found-{time.time_ns()}.sqlite"))
        for name in JOURNALS:
            (self._folder / name).unlink(missing_ok=True)
        copy.replace(path)
        self.connection.close()
        self.connection = _connect(path)
        self._opened, self.rewritten_at = self._identities(), time.time()
        _log.warning("%s was deleted or replaced while in use. It has been written again, whole.", path)


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def _connect(path: Path) -> sqlite3.Connection:
    path.touch(mode=0o600)
    with ExitStack() as opened:
        connection = opened.enter_context(closing(sqlite3.connect(path, timeout=0.2)))
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise StoreError(_("These tables were stored by a newer swissgames. Please update it."))
        for setting in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {setting}")
        if version < VERSION:
            steps = (Path(__file__).with_name(name).read_text(encoding="utf-8") for name in SCRIPTS[version:])
            connection.executescript(f"BEGIN; {''.join(steps)} PRAGMA user_version={VERSION}; COMMIT;")
        connection.execute("SELECT 1 FROM classes").fetchall()  # from now on, the journals are there
        opened.pop_all()
    return connection


def _lock(folder: Path) -> sqlite3.Connection:
    """Held for as long as the process lives, however it ends. The tables themselves stay open to backups."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = sqlite3.connect(folder / LOCK_NAME, timeout=0)
    try:
        lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError(
            _("Another swissgames has these tables open. Stop it, or give this one another --data folder.")
        ) from None
    return lock
