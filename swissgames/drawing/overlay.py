"""What is drawn over a board, in named layers and without pixels. A place is a name, such as c3 or 41."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet
from itertools import islice
from numbers import Integral, Real
from typing import Any, NamedTuple, NotRequired, TypedDict

from swissgames.drawing import colours
from swissgames.drawing.colours import read_colour
from swissgames.errors import InputError, excerpt
from swissgames.records.shapes import DrawnArrow, Mark, check_place
from swissgames.words import _

MAX_ITEMS = 10_000  # in one layer
MAX_TEXT = 500  # letters in a label or a caption


class HeatLayer(TypedDict):
    shares: Mapping[str, float]  # by place, from 0 to 1
    legend: Sequence[str]  # the least and the greatest value, or the only one


class Badge(TypedDict):
    """A large label in a ring, for the back of a room. Only the program draws these."""

    text: str
    colour: str
    isAside: NotRequired[bool]  # in a corner, so that what lies on the place stays in sight


class Overlay(TypedDict, total=False):
    """Checked, and ready for JSON. A colour is a CSS colour; a line's may also be one of `colours.PENS`."""

    heat: HeatLayer
    fill: Mapping[str, str]
    path: Sequence[str]
    marks: Mapping[str, str]
    arrows: Sequence[tuple[str, str, str]]  # start, end and colour
    labels: Mapping[str, str]
    badges: Mapping[str, Badge]


class Layers(NamedTuple):
    """The layers as a user gives them. `swissgames.draw` describes each."""

    fill: Any = None
    heat: Any = None
    labels: Any = None
    marks: Any = None
    arrows: Any = None
    path: Any = None

    def kept(self) -> "Layers":
        """With lists for iterators, which could be read for one board only."""
        return Layers(*(_listed(layer) if isinstance(layer, Iterator) else layer for layer in self))

    def overlay(self, places: Collection[str]) -> Overlay:
        """For a board with these places. Raises `InputError` for what cannot be drawn."""
        made: Overlay = {}
        if heat := _heat(_by_place(self.heat, "heat", places)):
            made["heat"] = heat
        if fill := _coloured(self.fill, "fill", places, colours.FILL):
            made["fill"] = fill
        if path := [_place(place, places) for place in _in_order(self.path, "path")]:
            made["path"] = path
        if marks := _coloured(self.marks, "marks", places, colours.MARK):
            made["marks"] = marks
        if arrows := _arrows(self.arrows, places):
            made["arrows"] = arrows
        given = _by_place(self.labels, "labels", places)
        if labels := {place: text for place, value in given.items() if (text := read_text(value))}:
            made["labels"] = labels
        return made


def of_notes(arrows: Iterable[DrawnArrow], marks: Iterable[Mark]) -> Overlay:
    """The arrows and marks that a record keeps."""
    return {
        "arrows": [(start, end, f"pen-{colour}") for start, end, colour in arrows],
        "marks": {place: f"pen-{colour}" for place, colour in marks},
    }


def read_text(value: object) -> str:
    """A label or a caption, without the characters that XML forbids. A fraction keeps three digits."""
    if value is None:
        return ""
    text = _written(value) if isinstance(value, Real) and not isinstance(value, bool) else str(value)
    if len(text) > MAX_TEXT:
        raise InputError(_("A label or a caption may have at most {limit} characters.", limit=MAX_TEXT))
    return "".join(letter if letter.isprintable() or letter in "\n\u200d" else " " for letter in text).strip()


def _written(number: Any) -> str:
    if isinstance(number, Integral) and abs(int(number)) < 10**15:
        return str(number)
    if isinstance(number, Integral):
        from decimal import Decimal  # late, for start-up time

        return f"{Decimal(int(number)):.2e}"
    return f"{float(number):.0f}" if 100 <= abs(number) < 10**6 else f"{float(number) + 0.0:.3g}"


def _place(value: Any, places: Collection[str]) -> str:
    """An array of floats may hold spaces too."""
    name = excerpt(value).strip().lower()
    name = name.removesuffix(".0") if isinstance(value, Real) else name
    check_place(name, places)
    return name


def _listed(given: Any) -> list[Any]:
    """A single thing counts as a list of one."""
    if given is None:
        return []
    if isinstance(given, str | bytes) or not isinstance(given, Iterable) or getattr(given, "ndim", 1) == 0:
        return [given]
    items = list(islice(given, MAX_ITEMS + 1))
    if len(items) > MAX_ITEMS:
        raise InputError(_("A layer may hold at most {limit} things.", limit=MAX_ITEMS))
    # A set's order changes from run to run, and a picture must not.
    return sorted(items, key=excerpt) if isinstance(given, set | frozenset) else items


def _in_order(given: Any, layer: str) -> list[Any]:
    if isinstance(given, set | frozenset) and len(given) > 1:
        raise InputError(_("A set has no order. Give “{layer}” as a list.", layer=layer))
    return _listed(given)


def _by_place(given: Any, layer: str, places: Collection[str]) -> dict[str, Any]:
    if given is None:
        return {}
    if not hasattr(given, "items"):  # which a pandas Series has too
        raise InputError(_("Give “{layer}” as a dict, with a value for each place.", layer=layer))
    return {_place(place, places): value for place, value in _listed(given.items())}


def _coloured(given: Any, layer: str, places: Collection[str], usual: str) -> dict[str, str]:
    if hasattr(given, "keys") and not (hasattr(given, "dtype") and given.dtype.kind in "iuf"):
        chosen = _by_place(given, layer, places)
        return {place: read_colour(colour) for place, colour in chosen.items() if colour is not None}
    return {_place(place, places): usual for place in _listed(given)}


def _arrows(given: Any, places: Collection[str]) -> list[tuple[str, str, str]]:
    items = _listed(given.items() if isinstance(given, Mapping) else given)
    if items and not isinstance(given, AbstractSet) and all(isinstance(item, str | Real) for item in items):
        items = [items]
    arrows = []
    for item in items:
        parts = _in_order(item, "arrows")
        if len(parts) not in (2, 3):
            raise InputError(
                _("An arrow is a start, an end and perhaps a colour, not “{arrow}”.", arrow=excerpt(item))
            )
        colour = read_colour(parts[2]) if len(parts) == 3 else colours.ARROW
        arrows.append((_place(parts[0], places), _place(parts[1], places), colour))
    return arrows


def _heat(given: Mapping[str, Any]) -> HeatLayer | None:
    """Places without a finite value stay blank. Fractions keep the largest values from overflowing."""
    from fractions import Fraction  # late, for start-up time

    values: dict[str, Any] = {}
    for place, value in given.items():
        if isinstance(value, Integral):
            values[place] = int(value)
        elif value is not None and math.isfinite(number := _number(place, value)):
            values[place] = number
    if not values:
        return None
    least, most = min(values.values()), max(values.values())
    if least == most:
        return {"shares": dict.fromkeys(values, 0.5 if most else 0.0), "legend": [_written(most)]}
    span = Fraction(most) - Fraction(least)
    shares = {
        place: round(float((Fraction(value) - Fraction(least)) / span), 3) for place, value in values.items()
    }
    ends = [_written(least), _written(most)]
    return {"shares": shares, "legend": ends if ends[0] != ends[1] else [excerpt(least), excerpt(most)]}


def _number(place: str, value: Any) -> float:
    try:
        if not isinstance(value, str | bytes):
            return float(value)
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(
        _("The heat of {place} must be a number, not “{value}”.", place=place, value=excerpt(value))
    )
