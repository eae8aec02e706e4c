"""A map's CSV: `space,name,x,y,role,region,road,path,water`."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from typing import NamedTuple

from swissgames.errors import InputError, excerpt
from swissgames.files.columns import Columns
from swissgames.files.spreadsheet import in_row, read_decimal, read_whole, write_rows
from swissgames.files.table import Row, Table, read_table
from swissgames.files.textfile import folded
from swissgames.garibaldi.maps import checks
from swissgames.garibaldi.rules.gaits import LINKS
from swissgames.words import _

PATROLS = checks.PATROLS
MAX_SPACES = 5000
MAX_NEIGHBOURS = checks.MAX_NEIGHBOURS
MAX_NAME = 200

_ROLES = {"": "", "start": "start", "exit": "exit"} | {f"patrol{p.lower()}": f"patrol {p}" for p in PATROLS}
_ROLES_IN_OTHER_LANGUAGES = {
    "start": "landing|landestelle|depart|approdo|partenza",
    "exit": "ausgang|sortie|uscita",
    "patrol": "patrouille|pattuglia",
}


def _is_a_space(cells: Mapping[str, str]) -> bool:
    numbers = sum(cells[name].lstrip("-")[:1].isdecimal() for name in ("space", "x", "y"))
    return numbers >= 2 and not cells["role"][:1].isdecimal()


_COLUMNS = Columns(
    ("space", "x", "y", "role"),
    ("name", "region", *LINKS),
    {
        "space": "spaces, feld, felder, case, cases, casella, caselle",
        "role": "roles, rolle, rollen, ruolo, ruoli",
        "name": "names, namen, nom, noms, nome, nomi",
        "region": "regions, regionen, gebiet, gebiete, regione, regioni",
        "road": "roads, street, streets, strasse, strassen, route, routes, strada, strade",
        "path": "paths, footpath, footpaths, trail, trails, pfad, pfade, weg, wege, fussweg, fusswege, "
        "wanderweg, wanderwege, sentier, sentiers, chemin, chemins, sentiero, sentieri",
        "water": "waters, waterway, waterways, river, rivers, wasser, wasserweg, wasserwege, gewasser, "
        "fluss, flusse, eau, eaux, riviere, rivieres, cours d eau, voie d eau, acqua, acque, fiume, fiumi, "
        "via d acqua, corso d acqua",
    },
    _is_a_space,
    key=("space",),
    texts=("name", "region"),
    splittable=("x", "y", *LINKS),
    kindred={
        "road": "highway highways rd str gasse gassen rue rues voie voies via vie",
        "path": "track tracks lane lanes way ways piste pistes pista viottolo viottoli mulattiera mulattiere",
        "water": "canal canals lake lakes sea stream streams ferry boat kanal kanale see seen meer bach "
        "bache fahre boot schiff canaux lac lacs mer fleuve fleuves navigable bateau canale canali lago "
        "laghi mare barca",
    },
    compounding=("weg",),
)

Links = dict[str, dict[int, tuple[int, ...]]]  # kind → space → neighbours


class Place(NamedTuple):
    """A space's `name`, its `x` and `y` on the map, and its `region`.

    Its `role` is "start", "exit", a patrol's start such as "patrol A", or empty.
    """

    name: str
    x: float
    y: float
    role: str
    region: str


def table_of(data: str | bytes) -> Table:
    """The rows of a user's file. Raises `InputError`, also for neighbours that are in doubt."""
    from swissgames.garibaldi.maps.saved_lists import settled  # late, for start-up time

    return settled(read_table(data, _COLUMNS))


def read(data: str | bytes | Table) -> tuple[dict[int, Place], Links]:
    """A user's table, or a file that we wrote ourselves, in which nothing is in doubt."""
    places, links, rows = _read_rows(data if isinstance(data, Table) else read_table(data, _COLUMNS))
    for fault in checks.faults(places, links):
        with in_row(rows[fault.spaces[0]].number) if fault.spaces else nullcontext():
            raise InputError(fault.message)
    return dict(sorted(places.items())), links


def read_unfinished(table: Table) -> tuple[dict[int, Place], Links]:
    """For the editor: the map need not be one that can be played."""
    return _read_rows(table)[:2]


def _read_rows(table: Table) -> tuple[dict[int, Place], Links, dict[int, Row]]:
    places: dict[int, Place] = {}
    rows: dict[int, Row] = {}
    regions: dict[str, str] = {}
    for row in table.rows:
        with in_row(row.number):
            space = read_whole(row.cells["space"], "space")
            if space in rows:
                raise InputError(
                    _("Space {space} is already in row {row}.", space=space, row=rows[space].number)
                )
            if len(rows) == MAX_SPACES:
                raise InputError(_("A map has at most {limit} spaces.", limit=MAX_SPACES))
            places[space], rows[space] = _read_place(row.cells, regions), row
    links = _read_links(rows)
    return places, links, rows


def _read_place(cells: Mapping[str, str], regions: dict[str, str]) -> Place:
    spelt = re.sub(r"[ _–-]", "", folded(cells["role"]))
    for english, others in _ROLES_IN_OTHER_LANGUAGES.items() if spelt not in _ROLES else ():
        spelt = re.sub(f"^(?:{others})", english, spelt)
    role = _ROLES.get(spelt)
    if role is None:
        raise InputError(
            _(
                "“{role}” is not a role. Leave it empty, or write start, exit, or patrol A to patrol E.",
                role=excerpt(cells["role"]),
            )
        )
    name, region = read_name(cells["name"]), read_name(cells["region"])
    x, y = read_decimal(cells["x"], "x"), read_decimal(cells["y"], "y")
    return Place(name, x, y, role, regions.setdefault(region.casefold(), region))


def read_name(cell: str) -> str:
    if len(cell) > MAX_NAME:
        raise InputError(_("A name is at most {limit} characters long.", limit=MAX_NAME))
    return unicodedata.normalize("NFC", "".join(filter(str.isprintable, cell))).strip()


def _read_links(rows: Mapping[int, Row]) -> Links:
    links: dict[str, dict[int, set[int]]] = {kind: {space: set() for space in rows} for kind in LINKS}
    for space, row in rows.items():
        with in_row(row.number):
            for kind in LINKS:
                for word in re.findall(r"[0-9]+,0{1,2}\b|[^ ,;]+", row.cells[kind]):
                    other = _read_neighbour(word, kind)
                    if other not in rows:
                        raise InputError(_("The neighbour {space} is not a space of this map.", space=other))
                    if other == space:
                        raise InputError(_("Space {space} cannot be its own neighbour.", space=space))
                    links[kind][space].add(other)
                    links[kind][other].add(space)
    return {kind: {space: tuple(sorted(near)) for space, near in links[kind].items()} for kind in LINKS}


def _read_neighbour(word: str, kind: str) -> int:
    try:
        return read_whole(word, kind)
    except InputError as error:
        advice = _("{cause} Put blanks between neighbours, as in “9 10”.", cause=error.message)
        raise InputError(advice) from None


def write(places: Mapping[int, Place], links: Links) -> str:
    """Each link is named once, at its lower end."""
    rows: list[Iterable[object]] = [("space", *Place._fields, *LINKS)]
    for space, place in places.items():
        x, y = (str(number + 0.0).removesuffix(".0") for number in (place.x, place.y))
        onward = (" ".join(str(other) for other in links[kind][space] if other > space) for kind in LINKS)
        rows.append((space, place.name, x, y, place.role, place.region, *onward))
    return write_rows(rows)
