"""Where a server keeps its tables, how devices reach it, and who its teacher is."""

import gc
import ipaddress
import os
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from swissgames_widgets.tables import limits

if TYPE_CHECKING:
    from swissgames_widgets.tables.model.directory import Directory

LOOPBACK = "127.0.0.1"
FOLDER = "t/"  # of every page without a kernel
_VIRTUAL = ("docker", "br-", "veth", "vir", "vm", "vbox", "tun", "utun", "tap", "wg", "tailscale", "bridge")
_NETWORK_SECONDS = 5
_TIDY_SECONDS = 15 * 60
_WATCH_SECONDS = 1


@dataclass
class Deployment:
    """Behind a proxy everybody seems to come from this computer, so there a teacher shows `staff_key`."""

    data: Path | None = None
    lan: bool = False
    public_url: str | None = None  # ends in a slash
    staff_key: str | None = None
    binder_session: str | None = None  # tells a browser which of its copies of results are ours
    port: int = 0
    chosen_address: str | None = None  # of this computer's addresses, the one that links name
    sockets: dict[str, int] = field(default_factory=dict)  # how many each address has open
    last_action: float = 0.0  # when a page last did more than ask whether we are there
    _directory: "Directory | None" = None
    _addresses: tuple[float, list[str]] | None = None

    @property
    def interface(self) -> str:
        return "0.0.0.0" if self.lan else LOOPBACK

    @property
    def folder(self) -> Path:
        from platformdirs import user_data_path

        return self.data or user_data_path("swissgames", appauthor=False)

    @property
    def directory(self) -> "Directory":
        """Until somebody asks for it, no module of the games is loaded and no file is touched."""
        if self._directory is None:
            from swissgames_widgets.tables.model.directory import Directory  # late, for start-up time

            self._directory = Directory(self.folder)
            _allow_many_sockets()
            gc.freeze()  # else each sweep through all the modules would hold up every table
            self._repeat(_TIDY_SECONDS, self._directory.tidy)
            self._repeat(_WATCH_SECONDS, self._directory.watch)
        return self._directory

    def _repeat(self, seconds: float, chore: Callable[[], None]) -> None:
        if self._directory:
            self._directory.scheduler.later(seconds, lambda: self._repeat(seconds, chore))
            with suppress(ValueError):  # a full disk
                chore()

    def close(self) -> None:
        if self._directory:
            self._directory.close()
            self._directory = None

    def last_activity(self) -> float:
        """When somebody last did something. A player's open page counts as doing so, however quiet it is."""
        directory = self._directory
        is_attended = directory and (
            any(classroom.online for classroom in directory.classes.values())
            or any(table.audience for table in directory.open_tables())
        )
        if is_attended:
            self.last_action = time.time()
        return self.last_action

    def is_staff(self, key: str) -> bool:
        given = key.encode(errors="replace")
        return self.staff_key is not None and secrets.compare_digest(given, self.staff_key.encode())

    def room_addresses(self) -> list[str]:
        """This computer's addresses, the likeliest to be the room's first. A laptop may change networks."""
        if not self.lan:
            return []
        if not self._addresses or time.monotonic() - self._addresses[0] > _NETWORK_SECONDS:
            self._addresses = time.monotonic(), _own_addresses()
        return sorted(self._addresses[1], key=lambda address: address != self.chosen_address)


def _own_addresses() -> list[str]:
    import ifaddr

    ranks = {}
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for each in adapter.ips:
            if isinstance(each.ip, str) and not (address := ipaddress.ip_address(each.ip)).is_loopback:
                is_virtual = name.startswith(_VIRTUAL) or "virtual" in name
                ranks[each.ip] = (address.is_link_local, is_virtual, not address.is_private)
    return sorted(ranks, key=ranks.__getitem__)


def _allow_many_sockets() -> None:
    """A process may at first open only 256 files on macOS, and 1024 on Linux."""
    if os.name == "posix":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.SOCKETS if hard < 0 else min(hard, 2 * limits.SOCKETS)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
