"""A pupil's .py file or notebook as Python statements. Nothing of it runs here."""

import ast
import json
import re
import warnings
from pathlib import Path
from typing import Any, NamedTuple

from swissgames.errors import InputError
from swissgames.files import python_code, textfile
from swissgames.words import Message, _

MAX_BYTES = 50_000_000  # a notebook keeps its pictures
_PYTHON_MAGIC = re.compile(
    r"\A(\s*)%%(time|capture|prun|writefile|file)\b.*"
)  # The rest of such a cell is Python.


class Cell(NamedTuple):
    number: int | None  # among all cells of a notebook, from 1
    offset: int  # the lines of code before it
    text: str
    statements: list[ast.stmt]  # with their lines counted through the whole file
    error: SyntaxError | None = None


def read_cells(path: Path) -> list[Cell]:
    """A .py file is one cell. Raises `InputError` or `OSError`."""
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(_("The file is too large: the limit is {limit} MB.", limit=MAX_BYTES // 1_000_000))
    texts = _notebook(data) if path.suffix.lower() == ".ipynb" else {None: python_code.decode(data)}
    textfile.check_size(sum(map(len, texts.values())))
    cells, offset = [], 0
    for number, text in texts.items():
        cells.append(_parsed(number, offset, python_code.mended(textfile.unify_lines(text))))
        offset += cells[-1].text.count("\n") + 1
    return cells


def place(cells: list[Cell], line: int) -> Message:
    cell = next(cell for cell in reversed(cells) if cell.offset < line)
    if cell.number is None:
        return _("line {line}", line=line)
    return _("cell {cell}, line {line}", cell=cell.number, line=line - cell.offset)


def _notebook(data: bytes) -> dict[int | None, str]:
    try:
        try:
            notebook: Any = json.loads(data)
        except ValueError:
            notebook = json.loads(textfile.decode(data, may_guess=True))
        cells = enumerate(notebook["cells"], 1)
        return {number: "".join(cell["source"]) for number, cell in cells if cell["cell_type"] == "code"}
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(_("This notebook is damaged, or is no notebook.")) from None


def _parsed(number: int | None, offset: int, text: str) -> Cell:
    try:
        try:
            tree = _parse(text)
        except SyntaxError:
            tree = _parse(_without_magics(text))
    except SyntaxError as error:
        return Cell(number, offset, text, [], error)
    return Cell(number, offset, text, ast.increment_lineno(tree, offset).body)


def _parse(text: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (ValueError, RecursionError, MemoryError) as error:
        raise SyntaxError(str(error)) from None


def _without_magics(text: str) -> str:
    from IPython.core.inputtransformer2 import TransformerManager  # late, for start-up time

    text = _PYTHON_MAGIC.sub(r"\1", text)
    blank = text[: len(text) - len(text.lstrip())].count("\n")  # IPython drops these lines.
    try:
        return "\n" * blank + str(TransformerManager().transform_cell(text))  # type: ignore[no-untyped-call]
    except Exception:  # The plain text then gives the plain error.
        return text
