"""The script that workbook.py runs. It turns a workbook on its input into JSON: the sheets, or a fault."""

import io
import json
import re
import sys
import zipfile
from contextlib import suppress

_MAX_MEMORY = 1 << 30
_MAX_PARTS = 2000
# The library reads a failed formula, and one that was never worked out, as an empty cell.
_FAILURES = (
    (rb"(<(?:\w+:)?c\s[^<>]*?\bt=[\"'])e(?=[\"'])", rb"\1str"),
    (rb"office:string-value=\"\"", b""),
    (
        rb"<c( r=\"\w+\")(?: s=\"\d+\")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>",
        rb'<c\1 t="str"><v>#FORMULA?</v></c>',
    ),
)


def _sheets(data: bytes, max_unpacked: int, max_cells: int) -> dict[str, list[list[str]]] | str:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    # Packed anew, so that the library sees exactly what has been measured.
    measured = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as given, zipfile.ZipFile(measured, "w") as copy:
        parts = [part for part in given.infolist() if part.filename.endswith((".xml", ".rels", "mimetype"))]
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > max_unpacked:
            return "unpacked"
        for part in parts:
            with given.open(part) as file:
                content = file.read(part.file_size)
            for failure, shown in _FAILURES:
                content = re.sub(failure, shown, content)
            copy.writestr(part.filename, content)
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
    # A long text that many cells share is stored once.
    length = sum(len(cell) for rows in sheets.values() for row in rows for cell in row)
    return sheets if length <= max_unpacked else "unpacked"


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
