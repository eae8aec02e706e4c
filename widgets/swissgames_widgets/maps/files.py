"""The editor's own file, which holds a map with its deck and its background, and the opening of others."""

import json
from typing import NamedTuple

from swissgames import InputError
from swissgames.files import json_text, textfile
from swissgames.files.fields import check_version
from swissgames.files.table import mentioning
from swissgames.files.typecheck import fits
from swissgames.garibaldi.maps import map_file
from swissgames.words import Message, _
from swissgames_widgets.core import background as backgrounds
from swissgames_widgets.maps.draft import MapDraft, MapRows

FORMAT, VERSION = "swissgames-map", 1
LONGEST_NAME = 80


class StoredMap(MapRows):
    format: str
    name: str


class Opened(NamedTuple):
    draft: MapDraft
    name: str = ""
    background: str = ""
    passed_over: tuple[Message, ...] = ()


def stored(draft: MapDraft, name: str) -> StoredMap:
    return {"format": f"{FORMAT}/{VERSION}", "name": name, **draft.rows}


def from_stored(value: object) -> Opened:
    """Raises InputError."""
    if isinstance(value, dict) and isinstance(value.get("format"), str):
        check_version(value["format"], FORMAT, VERSION)
    if not (isinstance(value, dict) and fits(value, StoredMap)):
        raise _damaged()
    rows: MapRows = {"spaces": value["spaces"], "links": value["links"], "deck": value["deck"]}
    picture = str(backgrounds.read(json.dumps(value["background"]))) if value.get("background") else ""
    return Opened(MapDraft.of_rows(rows).check(), tidy_name(value["name"]), picture)


def tidy_name(name: str) -> str:
    return map_file.read_name(name[:LONGEST_NAME])


def write(draft: MapDraft, name: str, background: str) -> str:
    whole = {**stored(draft, name), "background": json.loads(background) if background else None}
    return json.dumps(whole, ensure_ascii=False) + "\n"


def read(data: bytes, beside: MapDraft, background: str = "") -> Opened:
    """Our own file, or a map's table, even an unfinished one. Raises InputError.

    A table takes over the deck of the draft `beside` it, and the `background` if its spaces lie on that.
    """
    textfile.check_size(len(data))
    if not data.startswith(textfile.ZIP):
        try:
            value = json_text.object_in(textfile.decode(data), "swissgames-")
        except InputError:
            raise
        except ValueError:
            raise _damaged() from None
        if value is not None:
            return from_stored(value)
    table = map_file.table_of(data)
    with mentioning(table.passed_over):
        draft = beside.with_map(*map_file.read_unfinished(table)).check()
    return Opened(draft, "", background if _lies_on(draft, background, beside) else "", table.passed_over)


def _lies_on(draft: MapDraft, background: str, beside: MapDraft) -> bool:
    """Most of its spaces are where those `beside` it are, or else another town would get this picture.

    Beside no spaces, it lies within the picture, and not just in a corner, as a map in other units would.
    """
    if not (background and draft.places):
        return False
    if beside.places:
        new, old = ({(each.x, each.y) for each in one.places.values()} for one in (draft, beside))
        return 2 * len(new & old) > min(len(new), len(old))
    left, top, width, height = backgrounds.read(background).box
    xs, ys = zip(*((each.x, each.y) for each in draft.places.values()), strict=True)
    is_within = left <= min(xs) and max(xs) <= left + width and top <= min(ys) and max(ys) <= top + height
    return bool(is_within and (max(xs) - min(xs) > width / 4 or max(ys) - min(ys) > height / 4))


def _damaged() -> InputError:
    return InputError(_("This map’s file is cut short or damaged."))
