"""The first page."""

from collections.abc import Mapping
from typing import TypedDict

from swissgames.words import _
from swissgames_widgets.core.assets import drawing_url, packs
from swissgames_widgets.core.game_ui import presenters
from swissgames_widgets.core.presenter import Presenter
from swissgames_widgets.core.scenes import Scene
from swissgames_widgets.dashboard.cards import PageCard, RankedGame, page_card, ranked_game
from swissgames_widgets.dashboard.pages import PAGES
from swissgames_widgets.dashboard.setup import SetUpForm

MAIN_PAGES = ("learn", "teach")  # beside the games, which are the way in to playing


class ChildStart(TypedDict):
    query: str
    drawing: str


class LobbyGame(RankedGame):
    tagline: str
    credit: str
    players: str
    starts: list[tuple[str, str]]  # a button's label, and the query of its game
    child: ChildStart | None


class LobbyScene(Scene):
    games: list[LobbyGame]
    main: list[PageCard]
    pages: list[PageCard]  # the others


class Lobby(SetUpForm):
    def assets(self) -> Mapping[str, object]:
        return packs(self.lang, "dashboard")

    def scene(self) -> LobbyScene:
        return lobby_scene(self.lang)


# By language. The static site brings them ready, so that it imports only the game that is chosen.
SCENES: dict[str, LobbyScene] = {}


def lobby_scene(lang: str) -> LobbyScene:
    if lang not in SCENES:
        SCENES[lang] = _scene(lang)
    return SCENES[lang]


def _scene(lang: str) -> LobbyScene:
    return {
        "screen": "dashboard/lobby.js",
        "games": [_game(shown, lang) for shown in presenters()],
        "main": [page_card(name, lang) for name in MAIN_PAGES],
        "pages": [
            page_card(name, lang) for name, page in PAGES.items() if page.blurb and name not in MAIN_PAGES
        ],
    }


def _game(shown: Presenter, lang: str) -> LobbyGame:
    counts = shown.player_counts
    starts = shown.sides or ((_("Play now"), shown.quick_start),)
    return {
        **ranked_game(shown, lang),
        "tagline": shown.tagline.say(lang),
        "credit": shown.credit.say(lang),
        "players": _("{least} to {most} players", least=counts[0], most=counts[-1]).say(lang),
        "starts": [(label.say(lang), f"game={shown.game}&{query}") for label, query in starts],
        "child": {"query": f"game={shown.game}&{shown.child_start}", "drawing": drawing_url("cow")}
        if shown.child_start
        else None,
    }
