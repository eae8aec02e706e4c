"""A map's names apart from its picture, for a board that keeps them legible at every zoom."""

import re
from collections.abc import Iterator
from html import unescape
from typing import TypedDict

# The markup is our own, and an XML parser would be one more download before the site's first move.
_TAG = re.compile(r"<(/?)(g|text)\b([^>]*)>([^<]*)")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
_TEXT = re.compile(r"<text\b[^>]*>[^<]*</text>")
_LETTERING = "<g font-family="  # the last such group holds the spaces' numbers


class MapName(TypedDict):
    """The name of a town, a water, a region or the map."""

    lines: list[tuple[str, float, float | None]]  # the text, its baseline, and its length if that is set
    x: float
    size: float
    style: dict[str, str]  # SVG attributes


def take_names(shapes: str) -> tuple[str, list[MapName]]:
    """What `background.shapes` gives, with no text left but the spaces' numbers; and the names."""
    first, last = shapes.index(_LETTERING), shapes.rindex(_LETTERING)
    lettered = shapes[first:last]
    names: list[MapName] = []
    for text, style in _texts(lettered):
        x, y, size = (float(style.pop(name)) for name in ("x", "y", "font-size"))
        line = (text, y, float(style.pop("textLength")) if "textLength" in style else None)
        above = names[-1] if names else None
        if (
            above
            and (above["x"], above["style"]) == (x, style)
            and abs(y - size - above["lines"][-1][1]) <= 1
        ):
            above["lines"].append(line)
        else:
            names.append({"lines": [line], "x": x, "size": size, "style": style})
    return shapes[:first] + _TEXT.sub("", lettered) + shapes[last:], names


def _texts(shapes: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Each text, with its own attributes and those of the groups around it."""
    styles: list[dict[str, str]] = [{}]
    for closes, tag, attributes, content in _TAG.findall(shapes):
        if closes:
            styles.pop()
            continue
        styles.append(styles[-1] | dict(_ATTRIBUTE.findall(attributes)))
        if tag == "text":
            yield unescape(content), styles[-1]
