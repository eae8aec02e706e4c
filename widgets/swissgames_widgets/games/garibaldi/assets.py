"""What the board needs once: the cards, the drawings and the map."""

from functools import cache, lru_cache
from typing import TypedDict
from zlib import crc32

from swissgames import art
from swissgames.garibaldi import Map
from swissgames.garibaldi.drawing import background, lettering
from swissgames.garibaldi.drawing.sheet import HALO, LOOK
from swissgames.garibaldi.names import DOES, LINK_NAMES, SEAT_NAMES, SHORT_HORSE_DOES, STORIES, TITLES
from swissgames.garibaldi.options import ROUNDS, TRACE_ROUNDS
from swissgames_widgets.core.assets import drawing_url, svg_url
from swissgames_widgets.core.paints import Paints, paints

_ICONS = {
    "garibaldi-hero": ',.sg-seat-icon[data-seat="garibaldi"]',
    "garibaldi-patrol": ',.sg-seat-icon[data-seat^="austria"]',
}


class CardText(TypedDict):
    title: str
    does: str
    story: str  # only an event has one


class LinkKind(TypedDict):
    name: str
    picture: str


class Setting(TypedDict):
    """What is the same in every game."""

    css: str
    rounds: int
    traceRounds: int
    seats: dict[str, str]
    cards: dict[str, CardText]
    shortHorse: str
    links: list[LinkKind]
    paints: Paints
    halo: tuple[float, float]  # its width at the least heat, and what the greatest adds


class GaribaldiAssets(TypedDict):
    garibaldi: Setting


class Space(TypedDict):
    at: tuple[float, float]
    name: str
    region: str
    role: str
    links: list[list[int]]  # the neighbours, in the order of the setting's links


class MapLayout(TypedDict):
    width: float
    height: float
    radius: float
    picture: str  # without the names
    names: list[lettering.MapName]
    spaces: dict[str, Space]


class BoardBackground(TypedDict):
    url: str
    box: tuple[float, float, float, float]  # in the layout's coordinates
    picture: str  # in place of the layout's: the links and the spaces without their paper


def assets(board: Map, lang: str) -> dict[str, object]:
    named: GaribaldiAssets = {"garibaldi": setting(lang)}
    return {**named, map_key(board): _map_layout(board, board.name)}


def background_assets(board: Map, text: str) -> dict[str, object]:
    """Named after the map, so that no other is drawn over it. A built-in map has its own artwork."""
    return {} if board.name else {f"{map_key(board)}:background": _board_background(board, text)}


@lru_cache(maxsize=4)
def _board_background(board: Map, text: str) -> BoardBackground:
    from swissgames_widgets.core.background import read  # late, for start-up time

    width, height, _points, _artwork = background.layout(board)
    shapes, _names = lettering.take_names(background.links(board) + background.discs(board))
    return {
        "url": read(text).url,
        "box": background.fitted_box(board, *read(text).box),
        "picture": _picture(width, height, shapes),
    }


@cache
def setting(lang: str) -> Setting:
    return {
        "css": "\n".join(_style(name) for name in art.names() if name.startswith("garibaldi-")),
        "paints": paints(LOOK),
        "halo": HALO,
        "rounds": ROUNDS,
        "traceRounds": TRACE_ROUNDS,
        "seats": {seat: name.say(lang) for seat, name in SEAT_NAMES.items()},
        "cards": {
            half: {
                "title": title.say(lang),
                "does": DOES[half].say(lang),
                "story": STORIES[half].say(lang) if half in STORIES else "",
            }
            for half, title in TITLES.items()
        },
        "shortHorse": SHORT_HORSE_DOES.say(lang),
        "links": [
            {"name": name.say(lang), "picture": _link_sample(kind)} for kind, name in LINK_NAMES.items()
        ],
    }


def _style(name: str) -> str:
    return f'.sg [data-art="{name}"]{_ICONS.get(name, "")}{{background-image:url("{drawing_url(name)}")}}'


def _link_sample(kind: str) -> str:
    return _picture(40, 16, "".join(f'<path d="M3 8h34" {stroke}/>' for stroke in background.STROKES[kind]))


def _picture(width: float, height: float, shapes: str) -> str:
    return svg_url(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}">{shapes}</svg>'
    )


def map_key(board: Map) -> str:
    """The name of the map's asset."""
    return f"garibaldi-map:{crc32(board.word.encode()):x}"


@lru_cache(maxsize=4)
def _map_layout(board: Map, _name: str | None) -> MapLayout:
    """The name is part of the key because a copy of a built-in map equals it, but has no background."""
    width, height, points, _background = background.layout(board)
    shapes, names = lettering.take_names(background.shapes(board))
    return {
        "width": width,
        "height": height,
        "radius": background.RADIUS,
        "picture": _picture(width, height, shapes),
        "names": names,
        "spaces": {
            str(space): {
                "at": points[space],
                "name": place.name,
                "region": place.region,
                "role": place.role,
                "links": [list(board.neighbours(space, kind)) for kind in LINK_NAMES],
            }
            for space, place in board.places.items()
        },
    }
