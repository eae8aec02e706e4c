"""What our servers share: a port of their own, an event loop that suits Tornado, and a way to be stopped."""

import asyncio
import errno
import signal
import socket
import sys
from collections.abc import Coroutine
from typing import Any

from tornado.ioloop import PeriodicCallback
from tornado.netutil import bind_sockets

USUAL_PORTS = range(8866, 8886)
_WAKE_MS = 500


def listen(port: int | None, interface: str) -> list[socket.socket]:
    """Sockets on `port`, or else on the first free usual port. Raises OSError if `port` cannot be had."""
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            _check_unshared(candidate)
            return bind_sockets(candidate, interface)
        except OSError as error:
            reason = "is in use" if error.errno == errno.EADDRINUSE else f"is closed to us ({error.strerror})"
            if port is not None:
                raise OSError(f"port {port} {reason}; choose another, or leave --port out") from error
            print(f"Port {candidate} {reason}; trying the next.")
    return bind_sockets(0, interface)


def _check_unshared(port: int) -> None:
    """Windows and macOS let one server have a port on 127.0.0.1 while another has it on all addresses.

    The teacher would then reach one, and the pupils the other. A socket that never listens wakes no firewall.
    """
    if port and sys.platform != "linux":
        for interface in ("127.0.0.1", "0.0.0.0"):
            with socket.socket() as probe:
                if sys.platform != "win32":  # to pass over closed connections; Windows would pass over all
                    probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind((interface, port))


def run(server: Coroutine[Any, Any, None]) -> None:
    """Run `server` to its end. Windows' default loop lacks the `add_reader` that Tornado and ZeroMQ need."""
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.get_loop().set_exception_handler(_report_unless_cancelled)
        runner.run(server)


def _report_unless_cancelled(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """When a kernel ends as a page connects, Jupyter cancels its wait and may never look at it again."""
    if not isinstance(context.get("exception"), asyncio.CancelledError):
        loop.default_exception_handler(context)


def stop_signal() -> asyncio.Event:
    """An event that Ctrl-C, SIGTERM or the closing of the terminal sets."""
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()
    numbers = [signal.SIGINT, signal.SIGTERM]
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup
        numbers.append(signal.SIGHUP)
    for number in numbers:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    if sys.platform == "win32":  # there, a signal does not wake a loop that waits for its sockets
        PeriodicCallback(lambda: None, _WAKE_MS).start()
    return stopping
