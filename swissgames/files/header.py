"""The row of a table that names its columns."""

import csv
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from swissgames.errors import InputError, excerpt
from swissgames.files.columns import Columns
from swissgames.words import _

_HEADER_WITHIN = 50  # rows

Cells = list[str]


def find_header(candidates: Iterable[tuple[str, Iterable[Cells]]], columns: Columns) -> tuple[str, int]:
    """The candidate and the index of the first row that names the most columns, our own names first."""
    required, most, best = set(columns.required), (0, 0), None
    for candidate, lines in candidates:
        with suppress(csv.Error):
            for index, cells in enumerate(islice(lines, _HEADER_WITHIN)):
                exact = len(required.intersection(map(str.lower, cells)))
                if exact == len(required):
                    return candidate, index
                named = len(required.intersection(map(columns.meant_by, set(cells))))
                if (named, exact) > most:
                    most, best = (named, exact), (candidate, index)
    if best is None:
        raise InputError(
            _("No row names the columns. These are needed: {names}.", names=tuple(columns.required))
        )
    return best


def find_columns(headings: Cells, below: list[Cells], columns: Columns) -> dict[str, int]:
    """Where each of ours is. Our own name for a column wins over a synonym."""
    places: dict[str, int] = {}
    meant = list(map(columns.meant_by, headings))
    for name in columns.names:
        named = [index for index, each in enumerate(meant) if each == name]
        named = [index for index in named if headings[index].lower() == name] or named
        if len(named) > 1:
            raise InputError(_("The column “{name}” is given twice.", name=name))
        places |= dict.fromkeys([name], named[0]) if named else {}
    for index in sorted(filled(below, len(headings)) - set(places.values()))[:200]:
        _check_foreign(
            headings[index], (cells[index] for cells in below if index < len(cells)), places, columns
        )
    for name in columns.required:
        if name not in places:
            raise InputError(_("The column “{name}” is missing.", name=name))
    return places


def filled(lines: Iterable[Cells], width: int) -> set[int]:
    """The columns that have something in them."""
    return {index for cells in lines for index, cell in enumerate(cells[:width]) if cell}


def _check_foreign(heading: str, below: Iterable[str], places: dict[str, int], columns: Columns) -> None:
    has_numbers = any(cell[:1].isdecimal() for cell in below)
    lists = set(columns.splittable).intersection(columns.optional) if has_numbers else set()
    akin = [name for name in columns.akin_to(heading) if name in lists]
    for name in (*columns.resembled_by(heading), *akin):
        if name not in places:
            raise InputError(
                _(
                    "The column “{found}” looks like our “{name}”. Call it “{name}”, or something quite "
                    "different if it is your own.",
                    found=excerpt(heading),
                    name=name,
                )
            )
    name = columns.misspelt_as(heading) or ""
    if name in lists:
        raise InputError(
            _(
                "The column “{found}” looks like a second “{name}”. Put its numbers into “{name}”, or "
                "call it something quite different.",
                found=excerpt(heading),
                name=name,
            )
        )
