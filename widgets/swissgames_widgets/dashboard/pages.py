"""The pages that `?page=…` opens besides the games. The first page links to those that have a blurb."""

from typing import NamedTuple

from swissgames.words import Message, _


class Page(NamedTuple):
    opener: str  # a function from the query to a screen, imported only when somebody goes there
    title: Message
    blurb: Message | None = None
    drawing: str = ""


PAGES: dict[str, Page] = {
    "learn": Page(
        "swissgames_widgets.learn.pages:open_page",
        _("Learn to play"),
        _("Short lessons on the real board."),
        "back-signposts",
    ),
    "puzzles": Page(
        "swissgames_widgets.learn.pages:open_page",
        _("Puzzles"),
        _("One for today, and a ladder to climb."),
        "crystal",
    ),
    "games": Page(
        "swissgames_widgets.dashboard.library:open_page",
        _("My games"),
        _("All that you have played and made in this browser."),
        "backpack",
    ),
    "teach": Page(
        "swissgames_widgets.teach.pages:open_page",
        _("For teachers"),
        _("Lesson plans, worksheets and rules to print."),
        "marmot",
    ),
    "paper": Page("swissgames_widgets.paper.page:open_page", _("To print")),
    "flood": Page(
        "swissgames_widgets.games.labyrinth.flood_page:open_page",
        _("The flood fill"),
        drawing="garibaldi-boat",
    ),
    "exercise": Page("swissgames_widgets.learn.maker:open_page", _("Make an exercise"), drawing="knife"),
    "explore": Page(
        "swissgames_widgets.explorer.page:open_page",
        _("Explore"),
        _("An analysis board for both games."),
        "boots",
    ),
    "editor": Page(
        "swissgames_widgets.explorer.page:open_editor",
        _("Editor"),
        _("Copy a position from your table."),
        "knife",
    ),
    "map": Page("swissgames_widgets.maps.screen:open_page", _("Map editor"), drawing="garibaldi-trace"),
    "class": Page(
        "swissgames_widgets.dashboard.redirect:Redirect",
        _("Teach a class"),
        _("Pupils join from their own devices with one QR code."),
        "postbus",
    ),
    "tables": Page(
        "swissgames_widgets.dashboard.redirect:Redirect",
        _("Play on several devices"),
        _("Start a table, or go back to one."),
        "cable-car",
    ),
}
