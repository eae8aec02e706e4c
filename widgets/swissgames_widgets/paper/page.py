"""`?page=paper`: choose a sheet, look at it, and print it."""

from collections.abc import Mapping
from concurrent.futures import Future
from functools import partial
from typing import TypedDict

from swissgames_widgets.core import address
from swissgames_widgets.core.address import Query
from swissgames_widgets.core.assets import packs
from swissgames_widgets.core.game_ui import presenters
from swissgames_widgets.core.scenes import Scene
from swissgames_widgets.core.screen import Screen
from swissgames_widgets.paper.on_board import board_address, on_board
from swissgames_widgets.paper.order import Order, sheets
from swissgames_widgets.paper.sheets import MAX_COUNT, level_name, levels, on_paper
from swissgames_widgets.teach.plans import plans

_OF_THE_LAST_SHEET = ("game", "level", "size", "count", "seed")


def open_page(query: Query) -> Screen:
    """Return the form, or with `board` one of the sheet's exercises. Raises `InputError`."""
    of_a_sheet = ("sheet", "game", "level", "seed", "count", "size", "plan")
    address.refuse_misspelt(query, ("page", "lang", "board", "step", *of_a_sheet))
    order = Order.read(query)
    if "board" not in query:
        return PaperPage(order, [name for name in _OF_THE_LAST_SHEET if not query.get(name)])
    step = address.read_number("step", query.get("step", "1")) - 1
    return on_board(order, address.read_number("board", query["board"]), step)


class SheetKind(TypedDict):
    name: str
    label: str
    fields: list[str]  # those of the form that it depends on


class PaperScene(Scene):
    chosen: dict[str, str]  # the form's values
    unnamed: list[str]  # without a seed, the fields that the page takes from the browser's last sheet
    sheets: list[SheetKind]
    games: list[tuple[str, str]]  # a value and its label
    levels: dict[str, list[tuple[str, str]]]  # by game
    sizes: list[tuple[str, str]]
    usualSizes: dict[str, str]  # by game, if its board has several
    plans: list[tuple[str, str]]
    mostExercises: int


class Printout(TypedDict):
    name: str
    html: str
    seed: str
    isRepetitive: bool  # from its first exercises on, which a new seed would mend
    boards: list[str]  # for each exercise, the address that opens it on the board


class PaperPage(Screen):
    def __init__(self, order: Order, unnamed: list[str]) -> None:
        self._order, self.address = order, order.address
        self._unnamed = unnamed if "seed" in unnamed else []

    def assets(self) -> Mapping[str, object]:
        return packs(self.lang, "teach")

    def scene(self) -> PaperScene:
        games = presenters()
        return {
            "screen": "teach/paper.js",
            "chosen": self._order.fields,
            "unnamed": self._unnamed,
            "sheets": [
                {"name": name, "label": self.say(label), "fields": list(fields)}
                for name, (label, fields) in sheets().items()
            ],
            "games": [(shown.game, self.say(shown.title)) for shown in games],
            "levels": {
                shown.game: [(str(n), self.say(level_name(shown.game, n))) for n in levels(shown.game)]
                for shown in games
            },
            "sizes": [
                (size, self.say(name))
                for shown in games
                for option in shown.options
                if option.name == "size"
                for size, name in option.choices
            ],
            "usualSizes": {
                shown.game: str(size)
                for shown in games
                for size, own in on_paper(shown.game).SIZES.items()
                if own is None
            },
            "plans": [(name, self.say(plan.title)) for name, plan in plans().items()],
            "mostExercises": MAX_COUNT,
        }

    def on_order(self, fields: dict[str, str], others: bool = False) -> Future[Printout]:
        """A field that is empty or left out stays as it was, so that a sheet and its key are a pair.

        With `others`, a new seed is chosen.
        """
        given = {name: value for name, value in fields.items() if value.strip()}
        kept = dict(self._order.fields)
        if given.get("game", kept["game"]) != kept["game"]:
            kept.pop("size", None)
        if others:
            given["seed"] = ""
        self._order = order = Order.read(kept | given)
        self.address, self._unnamed = order.address, []
        self.outlet.changed()
        return self.scheduler.promise(partial(_printout, order, self.lang))


def _printout(order: Order, lang: str) -> Printout:
    count = order.worksheet.count if "count" in sheets()[order.sheet][1] else 0
    name, html = order.document(lang)
    boards = [board_address(order, number + 1) for number in range(count)]
    return {
        "name": name,
        "html": html,
        "seed": order.fields["seed"],
        "isRepetitive": bool(count) and not order.worksheet.varied_count(),
        "boards": boards,
    }
