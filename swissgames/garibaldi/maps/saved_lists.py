"""Lists of neighbours that a spreadsheet may have taken for one number.

With a decimal comma it saves `9,10` as `9,1`, and with French thousands `98 136` as `98136`. The cell alone
does not tell, so the rest of the file is asked.
"""

import math
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from swissgames.errors import InputError
from swissgames.files.spreadsheet import in_row, read_decimal, read_whole
from swissgames.files.table import Table, listing
from swissgames.garibaldi.rules.gaits import LINKS
from swissgames.words import Message, _, ngettext

_PAIR = re.compile(r"([0-9]{1,6})([.,])(?!0+$)([0-9]{1,6})")
_PADDED = re.compile(r"[0-9]+[.,]00+")  # The column shows a fixed number of decimals.
_KEPT_ZERO = re.compile(r"[0-9]+,[1-9][0-9]*0")
_JOINED = re.compile(r"[1-9][0-9]{0,2}(?:[1-9][0-9]{2}){1,4}")
_KEPT_GROUPS = re.compile(r"[0-9]{1,3}(?: [0-9]{3})+")
_MOST_NUMBERS = 40  # that are looked at in one cell

Points = dict[int, tuple[float, float]]


class _Cell(NamedTuple):
    row: int
    space: int
    kind: str
    text: str


def settled(table: Table) -> Table:
    """The table with blanks in such lists, and a word on each doubt. Raises `InputError` if one remains."""
    try:
        rows = {read_whole(row.cells["space"], "space"): row for row in table.rows}
        points = {
            space: (read_decimal(row.cells["x"], "x"), read_decimal(row.cells["y"], "y"))
            for space, row in rows.items()
        }
    except InputError:
        return table  # The map's reader names this fault.
    cells = [
        _Cell(row.number, space, kind, row.cells[kind])
        for space, row in rows.items()
        for kind in LINKS
        if row.cells[kind]
    ]
    is_padded = any(_PADDED.fullmatch(cell.text) for cell in cells)
    pairs = {cell: rivals for cell in cells if (rivals := _rivals(cell, points, is_padded))}
    groups = {cell: parts for cell in cells if (parts := _groups(cell, points))}
    if not (pairs or groups):
        return table
    habits = _Habits(cells, pairs, points)
    has_kept_a_zero = not is_padded and any(_KEPT_ZERO.fullmatch(cell.text) for cell in cells)
    # Decimal points beside commas speak against a decimal comma, but such a spreadsheet keeps them as text.
    has_points = any("." in row.cells[name] for row in table.rows for name in "xy")
    seems_untouched = table.separator in ("", "|") or (table.separator == "," and has_points)
    for cell, rivals in pairs.items():
        with in_row(cell.row):
            _check_pair(cell, rivals, habits, has_kept_a_zero or (seems_untouched and not is_padded))
        rows[cell.space].cells[cell.kind] = cell.text.replace(",", " ")
    may_be_joined = not any(_KEPT_GROUPS.fullmatch(cell.text) for cell in cells)
    parted, whole = [], []
    for cell, parts in groups.items():
        fits = may_be_joined and all(habits.is_near(cell.space, part) for part in parts)
        if int(cell.text) not in points:
            with in_row(cell.row):
                rows[cell.space].cells[cell.kind] = _apart(cell, parts, fits)
            parted.append(cell)
        elif fits and not habits.is_near(cell.space, int(cell.text)):
            whole.append(cell)  # It is not refused, since our own writer may have written it.
    notes = _notes(() if has_kept_a_zero else pairs, parted, whole)
    return table._replace(passed_over=(*table.passed_over, *notes))


def _rivals(cell: _Cell, points: Points, is_padded: bool) -> list[int]:
    """The other spaces that the second number of a pair may have been."""
    if not (pair := _PAIR.fullmatch(cell.text)) or (pair[3].endswith("0") and not is_padded):
        return []
    spaces = (int(pair[3].rstrip("0")) * 10**zeros for zeros in range(6))
    return [each for each in spaces if each in points and each not in (cell.space, int(pair[3]))]


def _groups(cell: _Cell, points: Points) -> list[int]:
    """A number's groups of three digits, if each of them could be a neighbour."""
    parts = list(map(int, f"{int(cell.text):,}".split(","))) if _JOINED.fullmatch(cell.text) else []
    return parts if all(part in points and part != cell.space for part in parts) else []


class _Habits:
    """How long the file's links are and how it lists them, judged by the cells that are not in doubt."""

    def __init__(self, cells: list[_Cell], pairs: dict[_Cell, list[int]], points: Points) -> None:
        self.points = points
        lists = {cell: self._spaces_in(cell) for cell in cells}
        sure = {cell: spaces for cell, spaces in lists.items() if cell not in pairs}
        self._named = {(cell.kind, cell.space, other) for cell in sure for other in sure[cell]}
        self._maybe_named = self._named | {
            (cell.kind, cell.space, other) for cell in pairs for other in (*lists[cell], *pairs[cell])
        }
        self._ascends = _mostly([spaces == sorted(spaces) for spaces in sure.values() if len(spaces) > 1])
        self._goes_onward = _mostly([other > space for _kind, space, other in self._named])
        self._names_once = _mostly([(kind, b, a) not in self._named for kind, a, b in self._named])
        lengths = sorted(self._length(space, other) for _kind, space, other in self._named)
        self._long = lengths[len(lengths) * 9 // 10] if lengths else math.inf

    def _spaces_in(self, cell: _Cell) -> list[int]:
        numbers = map(int, re.findall(r"\b[0-9]{1,6}\b", cell.text)[:_MOST_NUMBERS])
        return [number for number in numbers if number in self.points]

    def _length(self, space: int, other: int) -> float:
        return math.dist(self.points[space], self.points[other])

    def is_near(self, space: int, other: int) -> bool:
        return self._length(space, other) <= 3 * self._long

    def is_named_by(self, cell: _Cell, other: int) -> bool:
        return (cell.kind, other, cell.space) in self._named

    def breaches(self, cell: _Cell, first: int, second: int, rival: int) -> int:
        """How much speaks against `second` after `first`. Length and the other end's word count double."""
        if self._names_once:
            ends = int(self.is_named_by(cell, second))
        else:
            ends = 2 * ((cell.kind, second, cell.space) not in self._maybe_named)
        is_far = self._length(cell.space, second) > 2 * max(self._long, self._length(cell.space, rival))
        order = (self._ascends and second < first) + (self._goes_onward and second < cell.space)
        return ends + 2 * is_far + order


def _mostly(facts: Sequence[bool]) -> bool:
    return len(facts) >= 3 and sum(facts) >= 0.9 * len(facts)


def _check_pair(cell: _Cell, rivals: list[int], habits: _Habits, wins_ties: bool) -> None:
    """A pair is read as it stands only if that fits the file better than any rival."""
    first, second = map(int, re.split("[.,]", cell.text))
    for rival in rivals:
        if "," in cell.text and second in habits.points and second != cell.space:
            if habits.is_named_by(cell, second) and habits.is_named_by(cell, rival):
                continue  # Both links are on the map either way.
            against = habits.breaches(cell, first, second, rival)
            if against < habits.breaches(cell, first, rival, second) + wins_ties:
                continue
        raise InputError(
            _(
                "“{found}” under “{name}” may be “{first},{second}”, which a spreadsheet has "
                "saved as a number. Put blanks between neighbours, as in “{first} {second}”.",
                found=cell.text,
                name=cell.kind,
                first=first,
                second=rival,
            )
        )


def _apart(cell: _Cell, parts: list[int], fits: bool) -> str:
    apart = " ".join(map(str, parts))
    if not fits:
        raise InputError(
            _(
                "The neighbour {space} is not a space of this map. If a spreadsheet has made it of "
                "“{parts}”, format the column “{name}” as text, and type them again.",
                space=cell.text,
                parts=apart,
                name=cell.kind,
            )
        )
    return apart


def _notes(pairs: Iterable[_Cell], parted: Iterable[_Cell], whole: Iterable[_Cell]) -> list[Message]:
    sentences = (
        ngettext(
            "Row in which a comma was read as a blank between neighbours: {names}.",
            "Rows in which a comma was read as a blank between neighbours: {names}.",
            1,
        ),
        ngettext(
            "Row in which one long number was read as several neighbours: {names}.",
            "Rows in which one long number was read as several neighbours: {names}.",
            1,
        ),
        ngettext(
            "Row with a far neighbour that a spreadsheet may have made of two: {names}.",
            "Rows with a far neighbour that a spreadsheet may have made of two: {names}.",
            1,
        ),
    )
    rows = (sorted({cell.row for cell in cells}) for cells in (pairs, parted, whole))
    return [note for each in zip(sentences, rows, strict=True) for note in listing(*each)]
