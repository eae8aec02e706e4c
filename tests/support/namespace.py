"""Another host on this computer: a network namespace of the test's own, at the far end of a veth pair."""

import contextlib
import ctypes
import os
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_address
from pathlib import Path

import pytest

from tests.support.browser.servers import PATIENCE
from tests.support.devices import TEACHERS_ADDRESS, Room

TEST_NETWORK = ip_address("198.18.0.0")  # RFC 2544 keeps this /15 for tests
CLONE_NEWNET = 0x40000000
_numbers = iter(range(4))  # of this process's namespaces


class FarRoom(Room):
    """The teacher stays on this computer. Every other device is in the namespace."""

    def __init__(self, near, open_socket, server_address):
        super().__init__(near.port, near.data, near.origin, near.staff)
        self._open_socket, self._server_address = open_socket, server_address

    def connect(self, address):
        if address == TEACHERS_ADDRESS:
            return super().connect(address)
        with contextlib.ExitStack() as opened:
            line = opened.enter_context(self._open_socket())
            line.settimeout(PATIENCE)
            line.connect((self._server_address, self.port))
            opened.pop_all()
        return line


def _ip(command):
    subprocess.run(["ip", *command.split()], check=True, capture_output=True, text=True)


def _enter(name):
    """Only the calling thread. Its sockets stay in the namespace, whoever uses them."""
    with Path("/run/netns", name).open() as file:
        if ctypes.CDLL(None, use_errno=True).setns(file.fileno(), CLONE_NEWNET):
            raise OSError(ctypes.get_errno(), "setns failed")


@contextlib.contextmanager
def other_host(room):
    """Yields the room as that host reaches it. Skips the test where it may not be made."""
    if not shutil.which("ip"):
        pytest.skip("a network namespace needs Linux and the command ip, of iproute2")
    number = 4 * os.getpid() + next(_numbers)
    name, near, far = f"swissgames-{number}", f"veth{number}n", f"veth{number}f"
    server_address, own_address = (TEST_NETWORK + 4 * (number % 2**15) + host for host in (1, 2))
    with contextlib.ExitStack() as made:
        inside = made.enter_context(ThreadPoolExecutor(1))
        try:
            _ip(f"netns add {name}")
            made.callback(_ip, f"netns delete {name}")
            _ip(f"link add {near} type veth peer name {far} netns {name}")
            made.callback(_ip, f"link delete {near}")
            inside.submit(_enter, name).result()
        except (subprocess.CalledProcessError, OSError) as error:
            pytest.skip(f"no network namespace may be made here: {getattr(error, 'stderr', error)}")
        for where, link, address in (("", near, server_address), (f"-n {name}", far, own_address)):
            _ip(f"{where} address add {address}/30 dev {link}")
            _ip(f"{where} link set {link} up")
        far_room = FarRoom(room, lambda: inside.submit(socket.socket).result(), str(server_address))
        with contextlib.closing(far_room):
            yield far_room
