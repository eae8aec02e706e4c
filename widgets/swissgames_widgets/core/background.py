"""A user's picture under their own map. It travels beside a game as one text, and is no part of a record."""

import base64
import json
from functools import lru_cache
from typing import NamedTuple, TypedDict

from swissgames import InputError
from swissgames.files.fields import check_version
from swissgames.files.typecheck import fits
from swissgames.words import _

FORMAT, VERSION = "swissgames-background", 1
MAX_BYTES = 500_000
MAX_PIXELS = 2000  # on the longer side

Box = tuple[float, float, float, float]  # left, top, width and height

_FRAMES, _TABLES, _SCAN = b"\xc0\xc1\xc2", b"\xc4\xdb\xdd", 0xDA
_START, _END = b"\xff\xd8", b"\xff\xd9"


class _Stored(TypedDict):
    format: str
    box: tuple[int | float, int | float, int | float, int | float]
    jpeg: str


class Background(NamedTuple):
    """`str` gives its text."""

    box: Box  # in the units of the map's file
    jpeg: str  # in base 64

    @property
    def url(self) -> str:
        return f"data:image/jpeg;base64,{self.jpeg}"

    def __str__(self) -> str:
        return json.dumps({"format": f"{FORMAT}/{VERSION}", "box": self.box, "jpeg": self.jpeg})


def make(box: Box, jpeg: str) -> Background:
    """With the picture alone, less whatever a camera has noted in it. Raises InputError."""
    if len(jpeg) * 3 // 4 - 2 > MAX_BYTES:
        raise _too_large()
    try:
        bare = _bare(base64.b64decode(jpeg, validate=True))
    except InputError:
        raise
    except (ValueError, IndexError):
        raise _unreadable() from None
    left, top, width, height = box
    if not (all(abs(number) < 1e15 for number in box) and min(width, height) > 0):
        raise _unreadable()
    return Background((left, top, width, height), base64.b64encode(bare).decode())


@lru_cache(maxsize=4)
def read(text: str) -> Background:
    """Raises InputError, and NotationError for another format."""
    if len(text) > 2 * MAX_BYTES:
        raise _too_large()
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError):
        raise _unreadable() from None
    if isinstance(stored, dict) and isinstance(stored.get("format"), str):
        check_version(stored["format"], FORMAT, VERSION)
    if not fits(stored, _Stored):
        raise _unreadable()
    return make(stored["box"], stored["jpeg"])


def _bare(data: bytes) -> bytes:
    """Only the segments that a decoder needs."""
    kept, at, has_frame = [_START], 2, False
    while data.startswith(_START) and data[at] == 0xFF:
        marker, end = data[at + 1], at + 2 + int.from_bytes(data[at + 2 : at + 4])
        if marker == _SCAN and has_frame:
            return b"".join(kept) + data[at : data.index(_END, end) + 2]
        if marker in _FRAMES:
            has_frame = True
            if max(int.from_bytes(data[at + side : at + side + 2]) for side in (5, 7)) > MAX_PIXELS:
                raise _too_large()
        if marker in _FRAMES + _TABLES:
            kept.append(data[at:end])
        at = end
    raise _unreadable()


def _unreadable() -> InputError:
    return InputError(_("The background is damaged, or is no JPEG picture."))


def _too_large() -> InputError:
    return InputError(
        _(
            "A background has at most {size} kB, and {pixels} pixels a side.",
            size=MAX_BYTES // 1000,
            pixels=MAX_PIXELS,
        )
    )
