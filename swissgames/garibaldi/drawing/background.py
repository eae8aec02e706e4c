"""The part of the picture that never changes: background, links and spaces. The live board reuses it."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from html import escape
from statistics import median
from typing import NamedTuple

from swissgames.garibaldi.maps.map import Map
from swissgames.garibaldi.packing import DATA

RADIUS = 15
INK, PAPER, RED, ORANGE = "#33291c", "#f4ead2", "#b3261e", "#f2a33c"

# Each kind of link has a stroke of its own, so that it reads without colour. A road is two strokes.
STROKES = {
    "water": ['stroke="#1f66b0" stroke-width="4.5" stroke-dasharray="0 8" stroke-linecap="round"'],
    "path": ['stroke="#2f7031" stroke-width="3" stroke-dasharray="9 5"'],
    "road": ['stroke="#4d4a45" stroke-width="7"', 'stroke="#cfccc4" stroke-width="4"'],
}

_USUAL_LINK = 95
_MARGIN = 60
_MAX_SIDE = 50_000
_SIDE_BY_SIDE = 8  # between two links that join the same spaces


class Layout(NamedTuple):
    width: float
    height: float
    points: Mapping[int, tuple[float, float]]
    background: str  # SVG shapes; empty if the map has none


def layout(board: Map) -> Layout:
    return _layout(board, board.name)


@lru_cache(maxsize=4)
def _layout(board: Map, name: str | None) -> Layout:
    """The name is part of the key because a copy of a built-in map equals it, but has no background."""
    points = {space: (place.x, place.y) for space, place in board.places.items()}
    if name is None or not (DATA / f"{name}.svg").exists():
        return _fitted(board, points)
    frame, _close, shapes = (DATA / f"{name}.svg").read_text(encoding="utf-8").partition(">")
    width, height = map(float, re.findall(r'viewBox="0 0 (\S+) (\S+)"', frame)[0])
    return Layout(width, height, points, shapes.rpartition("</svg>")[0])


def _fitted(board: Map, points: dict[int, tuple[float, float]]) -> Layout:
    left, top, across, down, scale = _extent(board)
    placed = {
        space: (round(_MARGIN + (x - left) * scale, 1), round(_MARGIN + (y - top) * scale, 1))
        for space, (x, y) in points.items()
    }
    return Layout(round(across * scale) + 2 * _MARGIN, round(down * scale) + 2 * _MARGIN, placed, "")


def _extent(board: Map) -> tuple[float, float, float, float, float]:
    """The box around the spaces, and the scale at which a usual link has the same length on every map."""
    points = {space: (place.x, place.y) for space, place in board.places.items()}
    lengths = [length for a, b, _kind in board.links() if (length := math.dist(points[a], points[b])) > 1e-9]
    xs, ys = zip(*points.values(), strict=True)
    left, top, across, down = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    scale = min(_USUAL_LINK / median(lengths or [1]), _MAX_SIDE / max(across, down, 1e-9))
    return left, top, across, down, scale


def fitted_box(
    board: Map, x: float, y: float, width: float, height: float
) -> tuple[float, float, float, float]:
    """A rectangle in the units of a map's file, in the coordinates of its `layout`."""
    left, top, _across, _down, scale = _extent(board)
    return _MARGIN + (x - left) * scale, _MARGIN + (y - top) * scale, width * scale, height * scale


def shapes(board: Map) -> str:
    """SVG shapes in the coordinates of `layout`."""
    return ground(board) + links(board) + discs(board)


def ground(board: Map) -> str:
    """The background, or else plain paper."""
    width, height, _points, background = layout(board)
    return background or f'<rect width="{width:g}" height="{height:g}" fill="{PAPER}"/>'


def _names(board: Map) -> str:
    """A background carries its own names. Without one, each stands under its space, clear of the links."""
    if layout(board).background:
        return ""
    names = "".join(
        f'<text x="{x:g}" y="{y + RADIUS + 16:g}">{escape(board.places[space].name)}</text>'
        for space, (x, y) in layout(board).points.items()
        if board.places[space].name
    )
    halo = f'stroke="{PAPER}" stroke-width="4" stroke-linejoin="round" paint-order="stroke"'
    return f'<g font-family="serif" font-size="14" text-anchor="middle" fill="{INK}" {halo}>{names}</g>'


def links(board: Map) -> str:
    points = layout(board).points
    between: dict[tuple[int, int], list[str]] = {}
    for a, b, kind in board.links():
        between.setdefault((a, b), []).append(kind)
    lines: dict[str, list[str]] = {kind: [] for kind in STROKES}
    for (a, b), kinds in between.items():
        (ax, ay), (bx, by) = points[a], points[b]
        for place, kind in enumerate(kinds):
            aside = (place - (len(kinds) - 1) / 2) * _SIDE_BY_SIDE / (math.hypot(bx - ax, by - ay) or 1)
            dx, dy = (ay - by) * aside, (bx - ax) * aside
            lines[kind].append(f"M{ax + dx:.1f} {ay + dy:.1f}L{bx + dx:.1f} {by + dy:.1f}")
    return "".join(
        f'<path d="{"".join(lines[kind])}" fill="none" {stroke}/>'
        for kind in STROKES
        for stroke in STROKES[kind]
    )


def discs(board: Map) -> str:
    """A start is dark, and an exit is red with a second ring."""
    shapes = []
    for space, (x, y) in layout(board).points.items():
        place, at = board.places[space], f'cx="{x:g}" cy="{y:g}"'
        fill = {"start": INK, "exit": RED}.get(place.role, ORANGE if space == board.centre else "#fffdf6")
        ring = f'<circle {at} r="{RADIUS + 4}" fill="#fff" stroke="{RED}" stroke-width="2"/>'
        size = "" if space < 1000 else f' font-size="{44 // len(str(space))}"'
        title = escape(" · ".join(filter(None, [str(space), place.name, place.region])))
        shapes.append(
            f"<g><title>{title}</title>{ring if place.role == 'exit' else ''}"
            f'<circle {at} r="{RADIUS}" fill="{fill}" stroke="{INK}" stroke-width="1.5"/>'
            f'<text x="{x:g}" y="{y:g}" dy=".35em" fill="{"#fff" if fill in (INK, RED) else INK}"{size}>'
            f"{space}</text></g>"
        )
    lettering = 'font-family="sans-serif" font-size="13" font-weight="700" text-anchor="middle"'
    return f"{_names(board)}<g {lettering}>{''.join(shapes)}</g>"
