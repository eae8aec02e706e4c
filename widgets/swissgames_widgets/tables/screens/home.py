"""The tables outside any class, and a way to start one: the first page of a school's server."""

from collections.abc import Mapping
from concurrent.futures import Future
from functools import partial

from swissgames.words import _
from swissgames_widgets.core import address, new_game
from swissgames_widgets.core.assets import packs
from swissgames_widgets.core.game_ui import presenter, presenters
from swissgames_widgets.core.records import REMOTE
from swissgames_widgets.dashboard.cards import GameTitle, page_card
from swissgames_widgets.dashboard.setup import SetUpChoices
from swissgames_widgets.tables.limits import DAYS_A_TABLE_IS_KEPT
from swissgames_widgets.tables.screens.client import Client
from swissgames_widgets.tables.screens.scenes import Drawing, HomeScene, drawings
from swissgames_widgets.tables.screens.seating import sitters
from swissgames_widgets.tables.screens.setup import ServerSetUpForm


def games(lang: str) -> list[GameTitle]:
    return [{"game": shown.game, "title": shown.title.say(lang)} for shown in presenters()]


def covers() -> dict[str, Drawing]:
    return drawings(*(f"cover-{shown.game}" for shown in presenters()))


class HomeScreen(ServerSetUpForm):
    def __init__(self, client: Client) -> None:
        self._client, self._directory = client, client.directory

    def assets(self) -> Mapping[str, object]:
        return {**packs(self.lang, "classroom"), **covers()}

    def scene(self) -> HomeScene:
        kept = _("A table is kept for {n} days after its last move.", n=DAYS_A_TABLE_IS_KEPT)
        return {
            "screen": "classroom/home.js",
            "games": games(self.lang),
            "reach": self._client.links.reach(),
            "classPage": page_card("class", self.lang),
            "kept": self.say(kept),
            "tables": [
                {
                    "key": table.row.owner_key,
                    "title": self.say(presenter(table.row.game).title),
                    "used": table.row.used,
                    "seats": [each["name"] for each in sitters(table, self.lang)],
                }
                for table in sorted(self._directory.open_tables(), key=lambda table: -table.row.used)
                if not table.classroom
            ],
        }

    def on_choices(self, game: str) -> SetUpChoices:
        return {**super().on_choices(game), "usual": REMOTE}

    def on_start(self, query: str, files: dict[str, str] = {}) -> str | Future[str]:  # noqa: B006 (only read)
        deal = partial(new_game.deal, address.read_query(query), files)
        new_table = partial(self._directory.new_table, background=new_game.background_in(files))
        return self._after_dealing(files, deal, lambda dealt: new_table(*dealt).row.owner_key)

    def on_close_table(self, key: str) -> None:
        self._directory.rearrange(
            closed=[each for each in self._directory.open_tables() if each.row.owner_key == key]
        )
        self.outlet.changed()

    def on_choose_address(self, address: str) -> None:
        self._client.links.choose(address)
        self.outlet.changed()
