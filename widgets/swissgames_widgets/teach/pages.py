"""`?page=teach`: all that a teacher needs, and with `&plan=…` one plan, its slides or its notes."""

from swissgames.words import Message, _
from swissgames_widgets.core import address
from swissgames_widgets.core.address import Query
from swissgames_widgets.core.game_ui import kits, presenters
from swissgames_widgets.core.presenter import Presenter
from swissgames_widgets.core.scenes import Link, Scene
from swissgames_widgets.core.screen import Screen
from swissgames_widgets.dashboard.cards import PageCard, card, page_card
from swissgames_widgets.teach import plans
from swissgames_widgets.teach.notes import PlanNotes, notes
from swissgames_widgets.teach.plan import sheet
from swissgames_widgets.teach.presentation import Presentation


class OverviewScene(Scene):
    plans: list[PageCard]
    paper: list[PageCard]
    onScreen: list[PageCard]


class PlanScene(Scene):
    notes: PlanNotes
    frame: str
    start: str  # the address of its presentation
    sheets: list[Link]


def open_page(query: Query) -> Screen:
    """Return the screen that the address names. Raises `InputError` for an unknown plan or slide."""
    address.refuse_misspelt(query, ("page", "lang", "plan", "slide", "notes"))
    if not (name := query.get("plan", "").lower()):
        return Overview()
    if query.get("slide"):
        return Presentation(name, address.read_number("slide", query["slide"]) - 1)
    return PlanPage(name, address.read_flag("notes", query.get("notes", "0")))


class Overview(Screen):
    pack = "teach"

    def scene(self) -> OverviewScene:
        lang = self.lang

        def paper(query: str, title: Message, blurb: Message, drawing: str) -> PageCard:
            return card(f"?page=paper{query}", title, blurb, drawing, lang)

        def rules(shown: Presenter) -> PageCard:
            title, drawing = _("{game}: rules", game=shown.title), shown.rules[0].drawing
            return paper(f"&sheet=rules&game={shown.game}", title, _("On one page."), drawing)

        return {
            "screen": "teach/overview.js",
            "plans": [
                card(plans.address_of(name), plan.title, plan.aim, plan.drawing, lang)
                for name, plan in plans.plans().items()
            ],
            "paper": [
                paper(
                    "", _("Worksheets"), _("Four levels for each game, with an answer key."), "tile-corner"
                ),
                *map(rules, presenters()),
                *(
                    paper(f"&sheet=kit&game={game}", kit.title, kit.blurb, kit.drawing)
                    for game, kit in kits().items()
                ),
            ],
            "onScreen": [
                page_card("learn", lang),
                page_card("flood", lang, _("How a computer finds a path, step by step.")),
                page_card("exercise", lang, _("From your own position, as a file or a link.")),
                page_card("class", lang),
            ],
        }


class PlanPage(Screen):
    """The plan of this name. With `only_notes`, it follows the presentation in another window."""

    pack = "teach"

    def __init__(self, name: str, only_notes: bool = False) -> None:
        self._name, self._plan, self._only_notes = name, plans.find_plan(name), only_notes

    def scene(self) -> PlanScene:
        printed = sheet(_("This plan"), f"sheet=plan&plan={self._name}")
        return {
            "screen": "teach/notes_window.js" if self._only_notes else "teach/plan.js",
            "notes": notes(self._name, self.lang),
            "frame": self.say(self._plan.frame),
            "start": plans.address_of(self._name, 0),
            "sheets": [
                {"label": self.say(link.label), "address": link.address}
                for link in (printed, *self._plan.sheets)
            ],
        }
