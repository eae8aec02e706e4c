"""Links to lessons. An exercise travels whole in its link, packed so that no answer is read at a glance."""

import base64
import re
import zlib

from swissgames import InputError
from swissgames.files import textfile
from swissgames.lessons.section import MAX_LENGTH
from swissgames.words import _

VERSION = "1."
# Many servers and mail programs cut longer addresses.
MAX_LINK = 8_000


def address_of(source: str) -> str:
    """An exercise too long for a link gets the address of the courses."""
    if "=" not in source:
        return f"?page={'puzzles' if source.startswith(('puzzle/', 'daily/')) else 'learn'}&lesson={source}"
    packed = pack(source)
    return f"?page=learn&exercise={packed}" if len(packed) <= MAX_LINK else "?page=learn"


def pack(text: str) -> str:
    return VERSION + base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack(packed: str) -> str:
    inflater = zlib.decompressobj()
    try:
        # The stream knows its own end, so whatever has been pasted after it does no harm.
        letters = re.sub(r"[^\w+/-]", "", packed.removeprefix(VERSION), flags=re.ASCII)
        deflated = base64.urlsafe_b64decode((letters[:-1] if len(letters) % 4 == 1 else letters) + "==")
        data = inflater.decompress(deflated, 4 * MAX_LENGTH)
    except (ValueError, zlib.error):
        data = b""
    if not (packed.startswith(VERSION) and inflater.eof):
        raise InputError(
            _("This link to an exercise is cut short or damaged. Ask for it again, or for the file.")
        )
    return textfile.decode(data)
