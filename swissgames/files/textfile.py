"""Text files as people's editors and spreadsheets save them, and text as chats pass it on."""

import codecs
import os
import re
from pathlib import Path

from swissgames.atomic_file import write_bytes
from swissgames.errors import InputError
from swissgames.words import _

FilePath = str | os.PathLike[str]

MAX_BYTES = 2_000_000

ZIP = b"PK\x03\x04"  # how .xlsx, .ods and .docx begin
INVISIBLE = "\xad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufffc"  # as a regex's class
QUOTATION_MARKS = "\"'“”„‟«»‘’‚‹›"
DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))

_OFFICE_FILES = (ZIP, b"\xd0\xcf\x11\xe0", b"%PDF-")
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_FENCE = re.compile(r"\s*(```+|~~~+)[^`]*")
_FORMATTED = re.compile(r"\s*(\{\\rtf|<!doctype html|<html|<\?xml)", re.IGNORECASE)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(_("The file is too large: the limit is {limit} MB.", limit=MAX_BYTES // 1_000_000))


def decode(data: bytes, may_guess: bool = False) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line endings.

    With `may_guess`, an unclear encoding is not refused: in a program, a wrong accent does no harm.
    """
    check_size(len(data))
    if data.startswith(_OFFICE_FILES):
        raise InputError(
            _("This file is in an office program’s own format. Save it as CSV or as plain text.")
        )
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        from swissgames.files import old_encodings  # late, for start-up time

        text = data.decode("cp1252", "replace") if encoding == "utf-8-sig" else "\0"
        if "\0" not in text and not may_guess:
            check_plain(text)
            text = old_encodings.decode(data)
    if "\0" in text:
        raise InputError(_("This is not a text file."))
    return unify_lines(text)


def check_plain(text: str) -> None:
    """TextEdit and WordPad save rich text unless they are told not to, under any name."""
    if found := _FORMATTED.match(text[:200].lstrip("\ufeff")):
        raise InputError(
            _("This file is rich text (RTF). Save it as plain text: in TextEdit, Format ▸ Make Plain Text.")
            if found[1].startswith("{")
            else _("This file is a web page, or XML. Save it as CSV or as plain text.")
        )


def unify_lines(text: str) -> str:
    # Ctrl-Z ends files from old Windows programs.
    text = text.replace("\ufeff", "").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    # A word processor's own line ends. Beside ordinary ones, they are part of somebody's words.
    return text if "\n" in text.strip() else re.sub("[\v\u2028\u2029]", "\n", text)


def visible(text: str) -> str:
    """Without what has no width: soft hyphens, joiners, and the marks of a writing direction."""
    return text if text.isascii() else _INVISIBLE.sub("", text)


def folded(text: str) -> str:
    """For comparing names: no capitals, accents or invisible characters, and single blanks."""
    if not text.isascii():
        import unicodedata  # late, for start-up time

        letters = unicodedata.normalize("NFKD", visible(text).replace("’", "'"))
        text = "".join(each for each in letters if not unicodedata.combining(each))
    return " ".join(text.casefold().split())


def is_fence(line: str) -> bool:
    """The line with which a chat or a manual begins and ends a block of code."""
    return bool(_FENCE.fullmatch(visible(line)))


def unglued(text: str) -> str:
    """Without the fence that some chats put on a text's own first and last lines."""
    if not text.lstrip().startswith("```"):
        return text
    text = re.sub(r"\A(\s*+)```(?=[^`\n]*[=,;\t#(])", r"\1", text)
    return re.sub(r"(?<=[^`\s])```(?=\s*+\Z)", "", text)


def unfenced(text: str, content: str) -> str:
    """Without code fences, and without the talk around them. Lines keep their numbers.

    Talk is what lies outside the fences, as long as the regex `content` finds nothing in that stretch.
    """
    if "```" not in text and "~~~" not in text:
        return text
    stretches: list[list[str]] = [[]]
    for line in unglued(text).split("\n"):
        if is_fence(line):
            stretches.append([])
        else:
            stretches[-1].append(line)
    has_pairs = len(stretches) > 1 and len(stretches) % 2
    for lines in stretches[::2] if has_pairs else ():
        if not any(re.search(content, visible(line)) for line in lines):
            lines[:] = [""] * len(lines)
    return "\n".join(line for lines in stretches for line in (*lines, ""))[:-1]


def read_bytes(path: FilePath) -> bytes:
    """At most one byte more than the limit."""
    with Path(path).open("rb") as file:
        return file.read(MAX_BYTES + 1)


def read_text(path: FilePath) -> str:
    return decode(read_bytes(path))


def write_text(path: FilePath, text: str) -> None:
    write_bytes(path, text.encode())
