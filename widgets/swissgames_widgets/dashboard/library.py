"""`?page=games`: My games. The documents are in the browser, so this page only has the words for them."""

from typing import TypedDict

from swissgames.registry import bot_names
from swissgames.words import translate
from swissgames_widgets.core.address import Query
from swissgames_widgets.core.documents import Document, Saved
from swissgames_widgets.core.game_ui import presenters
from swissgames_widgets.core.records import HUMAN, SITTER_NAMES
from swissgames_widgets.core.scenes import Download, Scene
from swissgames_widgets.core.screen import Screen
from swissgames_widgets.dashboard.cards import RankedGame, ranked_game


class OptionWords(TypedDict):
    label: str
    isFlag: bool
    choices: dict[str, str]


class LibraryGame(RankedGame):
    sitters: dict[str, str]
    options: dict[str, OptionWords]


class LibraryScene(Scene):
    games: list[LibraryGame]


def open_page(_query: Query) -> Screen:
    return Library()


class Library(Screen):
    pack = "library"

    def scene(self) -> LibraryScene:
        games: list[LibraryGame] = [
            {
                **ranked_game(shown, self.lang),
                "sitters": {name: self.say(SITTER_NAMES[name]) for name in (HUMAN, *bot_names(shown.game))},
                "options": {
                    option.name: {
                        "label": self.say(option.label),
                        "isFlag": option.kind == "flag",
                        "choices": {value: self.say(label) for value, label in option.choices},
                    }
                    for option in shown.options
                },
            }
            for shown in presenters()
        ]
        return {"screen": "library/screen.js", "games": games}

    def on_translate(self, texts: list[str]) -> list[str]:
        """For the titles of our lessons and puzzles, with their blanks still open."""
        return [text and translate(text, self.lang) for text in texts]

    def on_file(self, saved: Saved) -> Download | None:
        return Document.restore(saved).root.file()
