"""Real servers in processes of their own, for the tests and the benchmarks."""

import contextlib
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil

PATIENCE = 120  # seconds; only a failure waits this long
ADDRESS = re.compile(r"http://127\.0\.0\.1:[1-9]\d*/\S*(?=\s)")
SWISSGAMES = [sys.executable, "-m", "swissgames_widgets"]
LOBBY = '.sg[data-screen="lobby"]'
GAME = "?game=labyrinth&seed=7&seats=human,easy"
SERVE_NOTEBOOK = """
import pathlib, signal, sys
from swissgames_widgets.server import quick_start
quick_start.import_jsonschema()
from swissgames_widgets.server.dashboard import PageKernels, serve
signal.signal(signal.SIGUSR1, lambda *_: setattr(PageKernels, "patience", 0))  # saves a test a minute
serve(pathlib.Path(sys.argv[1]), port=int(sys.argv[2]), open_browser=False)
"""


def wait_until(condition, what, patience=PATIENCE):
    """Poll `condition` and return its first true value."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.1)
    return value


def serve_command(notebook=None, port=0):
    """`swissgames serve`, or the same server with another notebook as its page."""
    if notebook:
        return [sys.executable, "-c", SERVE_NOTEBOOK, str(notebook), str(port)]
    return [*SWISSGAMES, "serve", "--no-browser", "--port", str(port), "--data", "data"]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Server:
    """Runs `command` in `folder`, and waits for it to print its address."""

    def __init__(self, command, folder, env=None):
        self._log = Path(folder) / "server.log"
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                command,
                cwd=folder,
                env={**os.environ, **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            self.url = wait_until(self._printed_address, "the server prints its address")
        except BaseException:
            self.stop()
            raise
        self.port = int(self.url.split("/")[2].split(":")[1])

    def _printed_address(self):
        assert self.process.poll() is None, f"the server ended:\n{self.output}"
        found = ADDRESS.search(self.output)
        return found and found[0]

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def kernels(self):
        """The living kernel processes, oldest first. `swissgames serve` keeps one more than it has pages."""
        found = []
        for child in psutil.Process(self.process.pid).children():
            with contextlib.suppress(psutil.NoSuchProcess):
                if "ipykernel_launcher" in " ".join(child.cmdline()):
                    found.append(child)
        return sorted(found, key=psutil.Process.create_time)

    def stop(self, with_signal=signal.SIGTERM):
        """Send the signal, and return the exit status."""
        self.process.send_signal(with_signal)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()

    def kill(self):
        """End the server and its kernels without warning, as the end of a Binder session does."""
        kernels = self.kernels()
        self.process.kill()
        self.process.wait()
        for kernel in kernels:
            with contextlib.suppress(psutil.NoSuchProcess):
                kernel.kill()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop()
