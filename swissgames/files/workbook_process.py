"""The script that workbook.py runs. It turns a workbook on its input into JSON: the sheets, or a fault."""

import io
import json
import re
import sys
import zipfile
from contextlib import suppress

_MAX_MEMORY = 1 << 30
_MAX_PARTS = 2000
_FORMULA = rb"<f(?: [^<>]*)?(?:/>|>[^<]*</f>)"
# The library reads a failed formula, and one that was never worked out, as an empty cell.
_FAILURES = (
    (rb"(<(?:\w+:)?c\s[^<>]*?\bt=[\"'])e(?=[\"'])", rb"\1str"),
    (rb"office:string-value=\"\"", b""),
    (rb":value-type=\"error\"", b':value-type="string"'),
    (
        # A formula whose result is an empty text has the type "str" and an empty value.
        rb'<c( r="\w+")(?:(?![^<>]* t="str")[^<>]*>%b(?:<v ?/>|<v></v>)?|[^<>]*>%b)</c>'
        % (_FORMULA, _FORMULA),
        rb'<c\1 t="str"><v>#FORMULA?</v></c>',
    ),
    (
        rb"<table:table-cell(?![^<>]*value-type=)(?=[^<>]* table:formula=)"
        rb"([^<>]*?)(?:/>|></table:table-cell>)",
        rb'<table:table-cell\1 office:value-type="string"><text:p>#FORMULA?</text:p></table:table-cell>',
    ),
)
_BLANKS = re.compile(rb"<text:(?:line-break|tab) ?/>")  # which the library leaves out, joining 4 and 8
_SPANS_ROWS = re.compile(rb'number-rows-spanned="(?!1")')
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Merged = tuple[tuple[int, int], tuple[int, int]]  # the row and column of the first cell and of the last


def _sheets(data: bytes, max_unpacked: int, max_cells: int) -> dict[str, list[list[str]]] | str:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    # Packed anew, so that the library sees exactly what has been measured.
    measured = io.BytesIO()
    merged: dict[str, list[Merged]] | None = None  # of an .ods file, about which the library cannot be asked
    with zipfile.ZipFile(io.BytesIO(data)) as given, zipfile.ZipFile(measured, "w") as copy:
        parts = [part for part in given.infolist() if part.filename.endswith((".xml", ".rels", "mimetype"))]
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > max_unpacked:
            return "unpacked"
        for part in parts:
            with given.open(part) as file:
                content = file.read(part.file_size)
            for failure, shown in _FAILURES:
                content = re.sub(failure, shown, content)
            copy.writestr(part.filename, _BLANKS.sub(b" ", content))
            if part.filename == "content.xml":
                merged = _merged_in_ods(content) if _SPANS_ROWS.search(content) else {}
    measured.seek(0)
    workbook, sheets, cells = CalamineWorkbook.from_filelike(measured), {}, 0
    for about in workbook.sheets_metadata:
        if (
            about.visible == SheetVisibleEnum.Visible
            and (sheet := workbook.get_sheet_by_name(about.name)).end
        ):
            cells += (sheet.end[0] + 1) * (sheet.end[1] + 1)
            if cells > max_cells:
                return "cells"
            sheets[about.name] = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
            ranges = sheet.merged_cell_ranges if merged is None else merged.get(about.name)
            _fill_down(sheets[about.name], ranges or [])
    # A long text that many cells share is stored once.
    length = sum(len(cell) for rows in sheets.values() for row in rows for cell in row)
    return sheets if length <= max_unpacked else "unpacked"


def _merged_in_ods(content: bytes) -> dict[str, list[Merged]]:
    from xml.etree import ElementTree

    merged: dict[str, list[Merged]] = {}
    for sheet in ElementTree.fromstring(content).iter(f"{_TABLE}table"):
        found, top = merged.setdefault(sheet.get(f"{_TABLE}name", ""), []), 0
        for row in sheet.iter(f"{_TABLE}table-row"):
            left = 0
            for cell in row:
                repeats = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
                if (rows := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
                    found += [((top, at), (top + rows - 1, at)) for at in range(left, left + repeats)]
                left += repeats
            top += int(row.get(f"{_TABLE}number-rows-repeated", 1))
    return merged


def _fill_down(rows: list[list[str]], merged: list[Merged]) -> None:
    """A text that is merged over several rows holds for each. A number might be their sum, so it fails."""
    for (top, left), (bottom, _right) in merged:
        if top < len(rows) and left < len(rows[top]):
            text = rows[top][left]
            for row in rows[top + 1 : bottom + 1]:
                row[left] = "#MERGED!" if text.isdecimal() else text


def _text(value: object) -> str:
    """A number as a spreadsheet shows it, without the noise in its last digits."""
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _main() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows and macOS have no such limit.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (_MAX_MEMORY, _MAX_MEMORY))
    outcome: object
    try:
        outcome = _sheets(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))
    except ImportError:
        outcome = "library"
    except MemoryError:
        outcome = "cells"
    except BaseException as error:  # A panic of the library's is no Exception.
        outcome = "cells" if "limit" in str(error).lower() else "damaged"
    json.dump(outcome, sys.stdout)


if __name__ == "__main__":
    _main()
