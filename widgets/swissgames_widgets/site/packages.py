"""Fetches pinned packages with pip and npm, checks their hashes, and keeps them for the next build."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from swissgames.atomic_file import write_bytes

CACHE_VARIABLE = "SWISSGAMES_CACHE"
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str  # of the one file that the client fetches


PYODIDE = Pin("pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")
NUMPY = Pin("numpy", "2.6.0rc1", "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8")


def cache_folder() -> Path:
    """Where fetched packages are kept, each in a folder named by its hash."""
    return Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("swissgames", appauthor=False)) / "site"


def wheels(pins: Sequence[Pin]) -> list[Path]:
    """The wheel of each pin for Pyodide, without what it depends on.

    Raises OSError if pip fails, and ValueError if a file is not the pinned one.
    """
    found = {pin: _cached(pin) for pin in pins}
    if missing := [pin for pin in pins if not found[pin]]:
        target = ["--only-binary=:all:", "--python-version", PYTHON, "--platform", PLATFORM]
        names = [f"{pin.name}=={pin.version}" for pin in missing]
        _fetch("pip", [sys.executable, "-m", "pip", "download", "--no-deps", *target, *names], missing)
    return [path for pin in pins if (path := found[pin] or _cached(pin))]


def pyodide(folder: Path | None = None) -> Path:
    """A folder with the `RUNTIME` files: the given one, or else the npm package's.

    Raises ValueError for a folder with another version or none, and OSError if npm is missing or fails.
    """
    if folder:
        if lacking := [name for name in RUNTIME if not (folder / name).is_file()]:
            raise ValueError(f"{folder} is not a Pyodide distribution: it has no {lacking[0]}")
        if f'"{PYODIDE.version}"'.encode() not in (folder / "pyodide.mjs").read_bytes():
            raise ValueError(f"{folder} holds another version of Pyodide; the site needs {PYODIDE.version}")
        return folder
    if not (packed := _cached(PYODIDE)):
        if not (npm := shutil.which("npm")):
            raise OSError(
                f"npm is needed to fetch Pyodide. Install Node.js, or unpack Pyodide {PYODIDE.version} "
                "and give its folder with --pyodide"
            )
        _fetch("npm", [npm, "pack", "--ignore-scripts", f"{PYODIDE.name}@{PYODIDE.version}"], [PYODIDE])
    unpacked = cache_folder() / f"pyodide-{PYODIDE.version}"
    unpacked.mkdir(exist_ok=True)
    with tarfile.open(packed or _cached(PYODIDE)) as archive:
        for member in archive:
            if content := archive.extractfile(member):
                _keep(unpacked / Path(member.name).name, content.read())
    return unpacked


def _cached(pin: Pin) -> Path | None:
    """A name that begins with a dot is another build's unfinished file."""
    return _with_hash((cache_folder() / pin.sha256).glob("[!.]*"), pin.sha256)


def _with_hash(paths: Iterable[Path], sha256: str) -> Path | None:
    return next((path for path in paths if hashlib.sha256(path.read_bytes()).hexdigest() == sha256), None)


def _fetch(client: str, command: list[str], pins: Sequence[Pin]) -> None:
    print(f"Fetching {', '.join(pin.name for pin in pins)} with {client}…", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
        if done.returncode:
            raise OSError(f"{client} could not fetch the packages:\n{done.stderr.strip()[-1500:]}")
        for pin in pins:
            if not (path := _with_hash(Path(scratch).iterdir(), pin.sha256)):
                raise ValueError(f"{pin.name} {pin.version} from {client} does not have the pinned hash")
            _keep(cache_folder() / pin.sha256 / path.name, path.read_bytes())


def _keep(path: Path, content: bytes) -> None:
    """Whole or not at all, since two builds may share the cache."""
    if not (path.is_file() and path.read_bytes() == content):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_bytes(path, content)
