"""Fetches a part of the site, such as NumPy, when one of its modules is first imported."""

import sys
from collections.abc import Callable, Mapping
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

from swissgames import InputError
from swissgames.words import _

FAILED = _("A download has failed. Check the connection.")


class LateParts:
    """A finder for `sys.meta_path`. `install(part)` unpacks a part into `folder`, or returns False."""

    def __init__(self, parts: Mapping[str, str], install: Callable[[str], bool], folder: Path) -> None:
        self._parts, self._install, self._folder = parts, install, folder  # `parts` is by module
        self._installed: set[str] = set()

    def join(self, finders: list[Any]) -> None:
        """Before `PathFinder`, which takes a folder that another part has made for an empty package."""
        finders.insert(finders.index(PathFinder), self)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not (part := self._parts.get(name)):
            return None
        if part not in self._installed:
            if not self._install(part):
                raise InputError(FAILED)
            self._installed.add(part)
            sys.path_importer_cache.clear()  # `invalidate_caches` would import a late part itself
        # The module's package may lie elsewhere, in the standard library's archive.
        return PathFinder.find_spec(name, [str(self._folder.joinpath(*name.split(".")[:-1]))])
