"""What stands between braces in a record: a user's comment, and arrows and marks in the manner of PGN."""

import re
from collections import defaultdict

from swissgames.files.textfile import DASHES, INVISIBLE, visible
from swissgames.records import shapes
from swissgames.records.shapes import DrawnArrow, Mark
from swissgames.records.tree import Node

QUOTES = '"“”„'  # Word processors and mailers curl them.

_COLOUR_OF = {colour[0]: colour for colour in shapes.COLOURS}
_GAP = rf"[\s{INVISIBLE}]*+"
_SHAPES = re.compile(rf"\[{_GAP}%{_GAP}(cal|csl)\b([^\[\]]*+)\]", re.IGNORECASE)
_ESCAPE = re.compile(rf"\\(?:u([0-9a-f]{{4}})|([\\}}%n{QUOTES}]))", re.IGNORECASE)


def write_notes(node: Node) -> str:
    if not (node.comment or node.arrows or node.marks):
        return ""
    arrows = ",".join(f"{colour[0].upper()}{start}-{end}" for start, end, colour in node.arrows)
    marks = ",".join(f"{colour[0].upper()}{place}" for place, colour in node.marks)
    # A backslash keeps a comment that quotes [%cal …] from being read as arrows.
    comment = re.sub(rf"(\[{_GAP})%", r"\1\\%", escape(node.comment, "}"))
    notes = " ".join(filter(None, [arrows and f"[%cal {arrows}]", marks and f"[%csl {marks}]", comment]))
    return f" {{{notes}}}" if notes else ""


def escape(text: str, closers: str) -> str:
    """Line breaks and runs of blanks are escaped, because reading folds those that a mailer may add."""
    text = re.sub(rf"[\\{closers}]", r"\\\g<0>", text).replace("\n", r"\n")
    fragile = r"^ | \Z|(?<= ) |[^\S ]|[\0-\x1f\ud800-\udfff\ufeff]"
    return re.sub(fragile, lambda letter: rf"\u{ord(letter[0]):04x}", text)


def unescape(text: str) -> str:
    def plain(found: re.Match[str]) -> str:
        return chr(int(found[1], 16)) if found[1] else "\n" if found[2] in "nN" else found[2]

    return _ESCAPE.sub(plain, " ".join(text.split()))


class Notes:
    """Gathers each node's notes, which may be spread over several pairs of braces."""

    def __init__(self) -> None:
        self._comments: dict[Node, list[str]] = defaultdict(list)
        self._arrows: dict[Node, list[DrawnArrow]] = defaultdict(list)
        self._marks: dict[Node, list[Mark]] = defaultdict(list)

    def read(self, node: Node, text: str) -> None:
        for kind, items in _SHAPES.findall(text):
            for item in filter(None, "".join(visible(items).translate(DASHES).lower().split()).split(",")):
                colour, places = _COLOUR_OF.get(item[0], item[0]), item[1:]
                if kind.lower() == "cal":
                    start, _dash, end = places.partition("-")
                    self._arrows[node].append(shapes.arrow(start, end, colour))
                else:
                    self._marks[node].append(shapes.mark(places, colour))
                shapes.check_count(max(len(self._arrows[node]), len(self._marks[node])))
        if comment := unescape(_SHAPES.sub(" ", text)):
            self._comments[node].append(comment)

    def attach(self) -> None:
        for node, comments in self._comments.items():
            node.comment = "\n".join(comments)
        for node, arrows in self._arrows.items():
            node.arrows = tuple(arrows)
        for node, marks in self._marks.items():
            node.marks = tuple(marks)
