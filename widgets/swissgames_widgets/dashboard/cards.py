"""How a page and a game are offered on the pages that lead to them."""

from typing import TypedDict

from swissgames.registry import bot_names
from swissgames.words import Message
from swissgames_widgets.core.assets import drawing_url
from swissgames_widgets.core.presenter import Presenter
from swissgames_widgets.core.records import SITTER_NAMES
from swissgames_widgets.dashboard.pages import PAGES


class PageCard(TypedDict):
    address: str
    title: str
    blurb: str
    drawing: str


class GameTitle(TypedDict):
    game: str
    title: str


class GameCard(GameTitle):
    cover: str


class RankedGame(GameCard):
    levels: list[tuple[str, str]]  # each bot and its label, the weakest first
    quickStart: str  # a query


def card(address: str, title: Message, blurb: Message | None, drawing: str, lang: str) -> PageCard:
    """A link to `address`, with the drawing of this name."""
    words = blurb.say(lang) if blurb else ""
    return {"address": address, "title": title.say(lang), "blurb": words, "drawing": drawing_url(drawing)}


def page_card(name: str, lang: str, blurb: Message | None = None) -> PageCard:
    """A link to one of `PAGES`, with its own blurb unless another is given."""
    page = PAGES[name]
    return card(f"?page={name}", page.title, blurb or page.blurb, page.drawing, lang)


def game_card(shown: Presenter, lang: str) -> GameCard:
    """The game's name, title and cover picture."""
    return {"game": shown.game, "title": shown.title.say(lang), "cover": drawing_url(f"cover-{shown.game}")}


def ranked_game(shown: Presenter, lang: str) -> RankedGame:
    """The game's card, and what a record against its bots needs."""
    return {
        **game_card(shown, lang),
        "levels": [(bot, SITTER_NAMES[bot].say(lang)) for bot in bot_names(shown.game)],
        "quickStart": f"game={shown.game}&{shown.quick_start}",
    }
