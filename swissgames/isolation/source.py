"""A function that is named by its file or module, and not yet loaded."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any


@dataclass(frozen=True)
class Source:
    """The function `name` in a `.py` file, or in a module if `path` is a module's name.

    `text` stands in for the file's content, as for the cells of a notebook.
    """

    path: Path | str
    name: str
    text: str | bytes | None = None

    @property
    def is_file(self) -> bool:
        return isinstance(self.path, Path) or self.path.endswith(".py") or self.text is not None

    @property
    def folder(self) -> Path:
        """Where its own modules are."""
        return Path(self.path).parent.absolute() if self.is_file else Path.cwd()

    def run(self) -> ModuleType:
        """Run the file in this process, with no guard."""
        # Last on the path, so that a classmate's random.py hides nothing.
        if str(self.folder) not in sys.path:
            sys.path.append(str(self.folder))
        if not self.is_file:
            return import_module(str(self.path))
        # Named by its whole path: two pupils' files may both be bot.py.
        module = ModuleType(str(self.path).replace(".", "_"))
        module.__file__ = str(self.path)
        sys.modules[module.__name__] = module
        text = Path(self.path).read_bytes() if self.text is None else self.text
        try:
            code = compile(text, module.__file__, "exec", dont_inherit=True)
        except (SyntaxError, ValueError):
            from swissgames.files import python_code  # late, for start-up time

            text = python_code.mended(text if isinstance(text, str) else python_code.decode(text))
            code = compile(text, module.__file__, "exec", dont_inherit=True)
        exec(code, vars(module))
        return module


Target = Callable[..., Any] | Source
