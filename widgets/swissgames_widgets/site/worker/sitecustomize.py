"""Python runs this before Pyodide's own imports, as the top-level `sitecustomize`.

Searching and reading files is slow in a browser, and a module in a zip file is even read twice. So the
modules for the first move come as one marshalled mapping, from the path of each to its content.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec  # importlib itself is among the modules that this one finds
from _frozen_importlib_external import SourceFileLoader, SourcelessFileLoader, spec_from_file_location

TYPE_CHECKING = False  # `typing` cannot be imported yet
if TYPE_CHECKING:
    from types import ModuleType

# Pyodide imports the first three for `await` and for colours in tracebacks, and they would double its
# imports' time. `urllib.parse` imports the last.
PUT_OFF = ("asyncio", "pyodide.webloop", "_colorize", "ipaddress")
PACKAGES = f"/lib/python{sys.version_info.major}.{sys.version_info.minor}/site-packages"

_paths: dict[str, str] = {}  # by module
_contents: dict[str, bytes] = {}  # by path


class _Compiled(SourcelessFileLoader):
    def get_data(self, path: str) -> bytes:
        return _contents[path] if path in _contents else super().get_data(path)


class _Source(SourceFileLoader):
    """For a site that was built without Node."""

    def get_data(self, path: str) -> bytes:
        return _contents[path] if path in _contents else super().get_data(path)


class _Finder:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not (file := _paths.get(name)):
            return None
        loader = _Compiled if file.endswith(".pyc") else _Source
        return spec_from_file_location(name, file, loader=loader(name, file))


def add_modules(folder: str, marshalled: bytes) -> None:
    """They are imported as if they lay in `folder`."""
    for path, content in marshal.loads(marshalled).items():
        _paths[path.partition(".")[0].removesuffix("/__init__").replace("/", ".")] = f"{folder}/{path}"
        _contents[f"{folder}/{path}"] = content


def finish() -> None:
    """Called once Pyodide has started and our own files have been unpacked."""
    from pathlib import Path  # late, since `_Finder` must find it

    modules = Path(PACKAGES, "modules.marshal")
    add_modules(PACKAGES, modules.read_bytes())
    modules.unlink()
    __import__("urllib.parse")  # while `ipaddress` is put off
    for name in PUT_OFF:
        sys.modules.pop(name, None)
    sys.path_importer_cache.clear()


def _put_off(name: str) -> "ModuleType":
    """Stand in for a module until one of its names is asked for."""

    def real(attribute: str) -> object:
        if attribute.startswith("__"):  # as `inspect` asks of every module
            raise AttributeError(attribute)
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        __import__(name)
        return getattr(sys.modules[name], attribute)

    stand_in = sys.modules[name] = type(sys)(name)
    vars(stand_in)["__getattr__"] = real
    return stand_in


if __name__ == "sitecustomize":
    gc.disable()  # until worker/start.py has done its imports
    sys.dont_write_bytecode = True
    _stand_ins = {name: _put_off(name) for name in PUT_OFF}
    vars(_stand_ins["pyodide.webloop"])["_initialize_event_loop"] = lambda: None
    _zip = sys.modules[__name__].__spec__.loader  # type: ignore[union-attr]
    add_modules(_zip.archive, _zip.get_data("modules.marshal"))  # type: ignore[union-attr]
    sys.meta_path.insert(2, _Finder())  # after the built-in and the frozen modules
