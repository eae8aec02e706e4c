"""The sheets of an .xlsx or .ods file.

For one stray cell far out on a sheet, the library asks for gigabytes, and ends its process if it does not get
them. So it has a process of its own.
"""

import sys
from pathlib import Path

from swissgames.errors import InputError
from swissgames.words import _

MAX_UNPACKED = 10_000_000  # bytes, not counting pictures
MAX_CELLS = 500_000  # of all sheets, from A1 to the last cell in use
_SECONDS = 20

Sheets = dict[str, list[list[str]]]


def read_sheets(data: bytes) -> Sheets:
    """The visible sheets by name, with each cell as text. Raises `InputError`."""
    if sys.platform == "emscripten":
        raise InputError(_("Here in the browser, a workbook cannot be opened. Save it as CSV."))
    import json
    import subprocess  # late, for start-up time

    script = Path(__file__).with_name("workbook_process.py")
    command = [sys.executable, "-P", str(script), str(MAX_UNPACKED), str(MAX_CELLS)]
    try:
        outcome = json.loads(
            subprocess.run(command, input=data, capture_output=True, timeout=_SECONDS).stdout
        )
    except (ValueError, subprocess.TimeoutExpired):
        outcome = "cells"  # It ran out of memory or time.
    if isinstance(outcome, dict):
        return outcome
    faults = {
        "unpacked": _(
            "The workbook is too large: the limit is {limit} MB unpacked. Save the one sheet as CSV.",
            limit=MAX_UNPACKED // 1_000_000,
        ),
        "cells": _(
            "The workbook is too large: the limit is {limit} cells, up to the last one in use. "
            "Copy the table into a new workbook.",
            limit=MAX_CELLS,
        ),
        "library": _("Opening a workbook needs the package python-calamine. Install it, or save as CSV."),
        "damaged": _("This file is damaged, or is neither .xlsx nor .ods. Save it as CSV."),
    }
    raise InputError(faults[outcome])
