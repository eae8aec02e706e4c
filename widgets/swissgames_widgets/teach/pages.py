"""`?page=teach`: all that a teacher needs, and with `&plan=…` one lesson plan."""

from typing import TypedDict

from swissgames.words import Message, _
from swissgames_widgets.core import address
from swissgames_widgets.core.address import Query
from swissgames_widgets.core.game_ui import kits, presenters
from swissgames_widgets.core.presenter import Presenter
from swissgames_widgets.core.scenes import Link, Scene
from swissgames_widgets.core.screen import Screen
from swissgames_widgets.dashboard.cards import PageCard, card, page_card
from swissgames_widgets.teach import plans
from swissgames_widgets.teach.plan import PlanLink, sheet
from swissgames_widgets.teach.plans import Heading


class OverviewScene(Scene):
    plans: list[PageCard]
    paper: list[PageCard]
    onScreen: list[PageCard]


class PlanButton(Link):
    isProjected: bool


class PlanRow(TypedDict):
    duration: str
    title: str
    text: str
    links: list[PlanButton]


class PlanBackground(TypedDict):
    title: str
    text: str
    sources: list[tuple[str, str]]  # a name and an address


class PlanScene(Scene):
    title: str
    frame: str
    headings: dict[Heading, str]
    aim: str
    material: str
    sheets: list[PlanButton]
    steps: list[PlanRow]
    questions: list[tuple[str, str]]
    background: PlanBackground


def open_page(query: Query) -> Screen:
    address.refuse_misspelt(query, ("page", "lang", "plan"))
    return PlanPage(query["plan"].lower()) if query.get("plan") else Overview()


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
    pack = "teach"

    def __init__(self, name: str) -> None:
        self._name, self._plan = name, plans.find_plan(name)

    def scene(self) -> PlanScene:
        plan, say = self._plan, self.say
        printed = sheet(_("This plan"), f"sheet=plan&plan={self._name}")
        return {
            "screen": "teach/plan.js",
            "title": say(plan.title),
            "frame": say(plans.FRAME),
            "headings": {name: say(heading) for name, heading in plans.HEADINGS.items()},
            "aim": say(plan.aim),
            "material": say(plan.material),
            "sheets": [self._link(link) for link in (printed, *plan.sheets)],
            "steps": [
                {
                    "duration": say(step.duration),
                    "title": say(step.title),
                    "text": say(step.text),
                    "links": [self._link(link) for link in step.links],
                }
                for step in plan.steps
            ],
            "questions": [(say(question), say(answer)) for question, answer in plan.questions],
            "background": {
                "title": say(plan.background.title),
                "text": say(plan.background.text),
                "sources": list(plan.background.sources),
            },
        }

    def _link(self, link: PlanLink) -> PlanButton:
        return {
            "label": self.say(link.label),
            "address": link.address_in(self._name),
            "isProjected": link.is_projected,
        }
