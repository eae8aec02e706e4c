"""Text files as people's editors and spreadsheets save them."""

import codecs
import os
import re
from pathlib import Path

from swissgames.atomic_file import write_bytes
from swissgames.errors import InputError
from swissgames.words import _

FilePath = str | os.PathLike[str]

MAX_BYTES = 2_000_000

_OFFICE_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx, .ods, .docx and .xls begin
_INVISIBLE = re.compile("[\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff]")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(_("The file is too large: the limit is {limit} MB.", limit=MAX_BYTES // 1_000_000))


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line endings."""
    check_size(len(data))
    if data.startswith(_OFFICE_FILES):
        raise InputError(
            _("This file is in an office program’s own format. Save it as CSV or as plain text.")
        )
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return unify_lines(text)
    raise InputError(_("This is not a text file."))


def unify_lines(text: str) -> str:
    # Ctrl-Z ends files from old Windows programs.
    return text.replace("\ufeff", "").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def visible(text: str) -> str:
    """Without what has no width: soft hyphens, joiners, and the marks of a writing direction."""
    return _INVISIBLE.sub("", text)


def folded(text: str) -> str:
    """For comparing names: no capitals, accents or invisible characters, and single blanks."""
    import unicodedata  # late, for start-up time

    letters = unicodedata.normalize("NFKD", visible(text).replace("’", "'")).casefold()
    return " ".join("".join(each for each in letters if not unicodedata.combining(each)).split())


def read_text(path: FilePath) -> str:
    with Path(path).open("rb") as file:
        return decode(file.read(MAX_BYTES + 1))


def write_text(path: FilePath, text: str) -> None:
    write_bytes(path, text.encode())
