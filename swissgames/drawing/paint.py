"""An overlay as SVG on a sheet. static/common/overlay.js does the same on a live board."""

import math
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from unicodedata import east_asian_width

from swissgames.drawing.colours import PENS, Pen
from swissgames.drawing.overlay import Badge, Overlay
from swissgames.drawing.sheet import Point, Sheet

LETTERING = 'font-family="Helvetica,Arial,sans-serif" text-anchor="middle"'

LEAST_LINE, LEAST_TEXT = 1.7, 11  # pixels


def painted(sheet: Sheet, overlays: Sequence[Overlay]) -> str:
    """The board with its overlays. A place that it lacks, as a stored record may name, is left out."""
    heat = {at: share for each in overlays if "heat" in each for at, share in each["heat"]["shares"].items()}
    fill = {place: colour for each in overlays for place, colour in each.get("fill", {}).items()}
    labels = {place: text for each in overlays for place, text in each.get("labels", {}).items()}
    tinted = sorted((at for at in sheet.centres if at in heat or at in fill), key=lambda at: heat.get(at, 2))
    return "".join(
        [
            sheet.ground,
            *(sheet.tint(place, heat.get(place), fill.get(place)) for place in tinted),
            sheet.middle,
            *(_path(sheet, each["path"]) for each in overlays if each.get("path")),
            sheet.pieces,
            *(shape for each in overlays for shape in _shapes(sheet, each)),
            _labels(sheet, labels),
        ]
    )


def text_width(text: str) -> float:
    """In units of the font's size, and on the safe side."""
    return sum(
        1.05
        if letter in "MWmw%@" or east_asian_width(letter) in "WF"
        else 0.36
        if letter in " .,:;il"
        else 0.66
        for letter in text
    )


def _line_width(sheet: Sheet) -> float:
    return max(sheet.look["radius"] / 5, LEAST_LINE * sheet.width / sheet.size)


def _radius(sheet: Sheet) -> float:
    """A mark stays open where its line has grown."""
    return max(sheet.look["radius"], min(2.6 * _line_width(sheet), 0.46 * sheet.look["room"]))


def _pen(colour: str) -> Pen:
    return PENS.get(colour) or Pen(colour)


def _outlined(path: str, colour: str, width: float, inside: str = "none") -> str:
    """An edge keeps a line clear of any ground."""
    pen = _pen(colour)
    line = width * pen.weight
    pattern = " ".join(f"{line * dash:.1f}" for dash in pen.dashes) or "none"
    return (
        '<g fill="none" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{path}" fill="{pen.inside or inside}" stroke="{pen.edge}" '
        f'stroke-width="{line + 0.7 * width:.1f}"/>'
        f'<path d="{path}" stroke="{pen.colour}" stroke-width="{line:.1f}" stroke-dasharray="{pattern}"/></g>'
    )


def _ring(centre: Point, r: float) -> str:
    arc = f"a{r:.1f} {r:.1f} 0 1 0"
    return f"M{centre[0] - r:.1f} {centre[1]:.1f}{arc} {2 * r:.1f} 0{arc} {-2 * r:.1f} 0"


def _arrow(start: Point, end: Point, barb: float) -> str:
    x, y = end
    angle = math.atan2(y - start[1], x - start[0])
    left, right = (
        f"{x - barb * math.cos(angle + turn):.1f} {y - barb * math.sin(angle + turn):.1f}"
        for turn in (0.55, -0.55)
    )
    return f"M{start[0]:g} {start[1]:g}L{x:g} {y:g}M{left}L{x:g} {y:g}L{right}"


def _shapes(sheet: Sheet, overlay: Overlay) -> Iterator[str]:
    centres, width = sheet.centres, _line_width(sheet)
    for place, colour in overlay.get("marks", {}).items():
        if place in centres:
            yield _outlined(_ring(centres[place], _radius(sheet)), colour, width)
    for start, end, colour in overlay.get("arrows", ()):
        if start == end and start in centres:
            yield _outlined(_ring(centres[start], sheet.look["radius"] / 2), colour, width)
        elif start in centres and end in centres:
            yield _outlined(_arrow(centres[start], centres[end], 4 * width), colour, width)
    for place, badge in overlay.get("badges", {}).items():
        yield _badge(sheet, centres[place], badge)


def _badge(sheet: Sheet, centre: Point, badge: Badge) -> str:
    pen, r, width = _pen(badge["colour"]), 0.62 * _radius(sheet), _line_width(sheet)
    size = min(1.55 * r, 0.95 * (2 * r - width * pen.weight) / text_width(badge["text"]))
    aside = "translate({} {})scale(.72)".format(*sheet.look["labelAt"]) if badge.get("isAside") else ""
    return (
        f'<g transform="translate({centre[0]:g} {centre[1]:g}){aside}">'
        f"{_outlined(_ring((0, 0), r), badge['colour'], width, '#fff')}"
        f"{_lettered(_text((0, 0), badge['text'], size), pen.ink)}</g>"
    )


def _text(centre: Point, text: str, size: float) -> str:
    x, y = centre[0], centre[1] + 0.36 * size
    return f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size:.1f}">{escape(text)}</text>'


def _lettered(shapes: str, ink: str) -> str:
    return f'<g font-weight="700" fill="{ink}" {LETTERING}>{shapes}</g>' if shapes else ""


def _path(sheet: Sheet, places: Sequence[str]) -> str:
    """A ring shows where it ends, around any piece there."""
    points, width = [sheet.centres[place] for place in places], _line_width(sheet)
    line = "M" + "L".join(f"{x:g} {y:g}" for x, y in points)
    return _outlined(line + _ring(points[-1], 0.85 * _radius(sheet)), "pen-path", width)


def _labels(sheet: Sheet, labels: Mapping[str, str]) -> str:
    shapes = "".join(_label(sheet, place, text) for place, text in labels.items())
    return _lettered(shapes, sheet.look["labelInk"])


def _label(sheet: Sheet, place: str, text: str) -> str:
    """On a small picture it grows, and moves to the middle of its place. A long one shrinks."""
    text, paper, ink = text.replace("\n", " "), sheet.look["labelPaper"], sheet.look["labelInk"]
    usual = 0.7 * sheet.look["radius"]
    wanted = min(max(usual, LEAST_TEXT * sheet.width / sheet.size), 0.62 * sheet.look["room"])
    size = max(min(wanted, 0.98 * sheet.look["room"] / (text_width(text) + 0.3)), 0.65 * wanted)
    width, height = size * max(1.2, text_width(text) + 0.3), size * 1.2
    x, y = (
        min(
            max(
                centre + math.copysign(min(abs(aside), max(0, sheet.look["room"] - span) / 2), aside),
                span / 2,
            ),
            end - span / 2,
        )
        for centre, aside, span, end in zip(
            sheet.centres[place],
            sheet.look["labelAt"],
            (width, height),
            (sheet.width, sheet.height),
            strict=True,
        )
    )
    return (
        f'<rect x="{x - width / 2:.1f}" y="{y - height / 2:.1f}" width="{width:.1f}" height="{height:.1f}" '
        f'rx="{0.3 * size:.1f}" fill="{paper}" stroke="{ink}" stroke-width="{size / 18:.1f}"/>'
        f"{_text((x, y), text, size)}"
    )
