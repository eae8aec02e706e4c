"""The map's links and the patrols, in a few thousand bytes."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from swissgames.garibaldi import Map, View
from swissgames.garibaldi.maps.map_file import Place

_MOST_LINKS = 500  # more would only be a blot
_MOST_EXITS = 20
_RED = "#c0261f"

Outline = tuple[dict[int, tuple[int, int]], str]  # where each space is, and the links as a path


def thumbnail(view: View) -> str:
    pieces = [(space, "#fff") for space in view.patrols.values()]
    return _picture(_map_outline(view.map), pieces + ([(view.hideout, _RED)] if view.hideout else []))


def map_thumbnail(places: Mapping[int, Place], links: Iterable[tuple[int, int, str]]) -> str:
    """Of a map that is being drawn, with its exits."""
    exits = [(space, _RED) for space, place in places.items() if place.role == "exit"]
    return _picture(_outline(places, links), exits[:_MOST_EXITS])


def _picture(outline: Outline, pieces: list[tuple[int, str]]) -> str:
    centres, links = outline
    dots = "".join(
        '<circle cx="{}" cy="{}" r="4.5" fill="{}" stroke="#222" stroke-width="2"/>'.format(
            *centres[space], colour
        )
        for space, colour in pieces
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-6 -6 111 111" style="background:#ecdfb9">'
        f'<path d="{links}" stroke="#94744a"/>{dots}</svg>'
    )


@lru_cache(maxsize=4)
def _map_outline(board: Map) -> Outline:
    return _outline(board.places, board.links())


def _outline(places: Mapping[int, Place], links: Iterable[tuple[int, int, str]]) -> Outline:
    xs, ys = zip(*((place.x, place.y) for place in places.values()), strict=True)
    left, top, width, height = min(xs), min(ys), max(xs) - min(xs) or 1, max(ys) - min(ys) or 1
    centres = {
        space: (round(99 * (place.x - left) / width), round(99 * (place.y - top) / height))
        for space, place in places.items()
    }
    pairs = list(dict.fromkeys((one, other) for one, other, _kind in links))[:_MOST_LINKS]
    return centres, "".join("M{} {} {} {}".format(*centres[one], *centres[other]) for one, other in pairs)
