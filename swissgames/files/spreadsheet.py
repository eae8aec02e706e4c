"""Numbers as spreadsheets write them, and tables written for spreadsheets. table.py reads them."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from swissgames.errors import InputError, excerpt
from swissgames.files.textfile import DASHES
from swissgames.words import _

# A spreadsheet splits at its own separator, whatever the file meant, so a cell may begin after any of them.
_FORMULA = re.compile(r"""(^|[;,\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")
BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel misreads accents.


@contextmanager
def in_row(number: int) -> Iterator[None]:
    """Name the row in any error raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(_("Row {row}: {cause}", row=number, cause=error.message)) from None


def write_rows(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def export_rows(rows: Iterable[Iterable[object]], lang: str) -> str:
    """For a spreadsheet in this language. No cell becomes a formula."""
    text = io.StringIO()
    # Where the comma is a decimal sign, and in Switzerland, spreadsheets split at semicolons.
    writer = csv.writer(text, delimiter="," if lang == "en" else ";")
    writer.writerows([_FORMULA.sub(r"\1'", str(cell)) for cell in row] for row in rows)
    return text.getvalue()


def read_whole(cell: str, column: str) -> int:
    """Three decimals are refused, since `1.000` may mean a thousand."""
    spelt = re.fullmatch(r"\+?[0-9]{1,6}([.,]0{1,2})?|[0-9]([.,][0-9]{1,9})?[eE]\+?0?[0-5]", cell)
    if not spelt or not (number := float(cell.replace(",", "."))).is_integer():
        raise InputError(
            _("The column “{name}” needs a whole number, not “{found}”.", name=column, found=excerpt(cell))
        )
    return int(number)


def read_decimal(cell: str, column: str) -> float:
    """With a decimal point or comma. If a number has both, the first one groups the thousands."""
    digits = (
        re.sub(r"(?<![0-9])[ '’]|[ '’](?=[0-9]{3}|[^0-9]|$)|,(?=.*\.)|\.(?=.*,)", "", cell[:50])
        .replace(",", ".")
        .translate(DASHES)
    )
    with suppress(ValueError):
        if math.isfinite(number := float(digits.replace("_", " "))) and abs(number) < 1e15:
            return number
    raise InputError(
        _("The column “{name}” needs a number, not “{found}”.", name=column, found=excerpt(cell))
    )
