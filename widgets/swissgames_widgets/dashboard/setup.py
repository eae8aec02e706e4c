"""The form for a new game, on the first page, the page of tables and the teacher's page."""

from typing import Any, Literal, TypedDict

from swissgames_widgets.core.documents import Document, Saved
from swissgames_widgets.core.game_ui import presenter
from swissgames_widgets.core.names import LONGEST_NAME
from swissgames_widgets.core.new_game import read_files, sitters_for
from swissgames_widgets.core.records import SITTER_NAMES
from swissgames_widgets.core.screen import Screen


class NamedSeat(TypedDict):
    seat: str
    name: str


class SetUpOption(TypedDict):
    name: str
    kind: Literal["flag", "choice", "per_seat"]
    label: str
    help: str
    default: object
    takesFile: bool
    editor: str  # the page on which such a file is made, or empty
    choices: list[tuple[str, str]]  # a value and its label
    suggestedFrom: int  # the players from whom on a flag is set, or 0
    totals: dict[str, int]  # by value, what the seats' numbers may add up to


class SetUpChoices(TypedDict):
    seats: list[list[NamedSeat]]  # for each number of players
    sitters: list[tuple[str, str]]
    usual: str  # the sitter of every seat but the first
    longestName: int
    options: list[SetUpOption]


class SetUpForm(Screen):
    """What a screen needs to open dashboard/setup.js."""

    def on_choices(self, game: str) -> SetUpChoices:
        """What the form for a new game offers."""
        shown = presenter(game)
        return {
            "seats": [
                [{"seat": seat, "name": self.say(shown.seat_name(seat))} for seat in shown.seats(players)]
                for players in shown.player_counts
            ],
            "sitters": [(name, self.say(SITTER_NAMES[name])) for name in sitters_for(game)],
            "usual": "easy",
            "longestName": LONGEST_NAME,
            "options": [
                {
                    "name": option.name,
                    "kind": option.kind,
                    "label": self.say(option.label),
                    "help": self.say(option.help),
                    "default": option.default,
                    "takesFile": option.parse is not None,
                    "editor": option.editor,
                    "choices": [(value, self.say(label)) for value, label in option.choices],
                    "suggestedFrom": option.suggested_from,
                    "totals": dict(option.totals),
                }
                for option in shown.options
            ],
        }

    def on_check_file(self, game: str, option: str, data: str) -> list[str]:
        """So that a fault in a file is told when it is chosen. Returns what has been passed over in it."""
        return check_file(game, option, data, self.lang)

    def on_files_of(self, saved: Saved) -> dict[str, str]:
        """A document of My games, such as a map, as the files of a new game."""
        return files_of(saved)


def files_of(saved: Saved) -> dict[str, str]:
    return Document.restore(saved).root.game_files()


def check_file(game: str, option: str, data: str, lang: str) -> list[str]:
    read: Any = read_files(presenter(game), {option: data})[option]
    return [note.say(lang) for note in read.passed_over]
