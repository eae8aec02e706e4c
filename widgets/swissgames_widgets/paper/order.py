"""Which document somebody wants. The command and the dashboard both ask in these words."""

from collections.abc import Collection
from typing import NamedTuple
from urllib.parse import urlencode

from swissgames.errors import check_name
from swissgames.registry import game_names
from swissgames.words import Message, _
from swissgames_widgets.core.address import Query, read_number
from swissgames_widgets.core.game_ui import kits
from swissgames_widgets.paper.document import PrintedDocument, render
from swissgames_widgets.paper.sheets import USUAL_COUNT, USUAL_LEVEL, Worksheet, rules_page
from swissgames_widgets.teach.plans import HEADINGS, find_plan, plans

_OF_A_WORKSHEET = ("game", "level", "count", "seed")


def sheets() -> dict[str, tuple[Message, tuple[str, ...]]]:
    """Return each kind of sheet: its name, and the fields that it depends on."""
    kit = next(iter(kits().values()))
    return {
        "exercises": (_("Exercises"), _OF_A_WORKSHEET),
        "key": (_("Answer key"), _OF_A_WORKSHEET),
        "rules": (_("Rules on one page"), ("game",)),
        "kit": (kit.title, ()),
        "plan": (_("Lesson plan"), ("plan",)),
    }


class Order(NamedTuple):
    sheet: str
    worksheet: Worksheet
    plan: str

    @classmethod
    def read(cls, query: Query) -> "Order":
        def name(key: str, known: Collection[str]) -> str:
            given = query.get(key, "").strip().lower() or next(iter(known))
            check_name(given, known)
            return given

        def number(key: str, default: int) -> int:
            return read_number(key, query[key]) if query.get(key) else default

        worksheet = Worksheet(
            name("game", game_names()),
            number("level", USUAL_LEVEL),
            number("seed", 0),
            number("count", USUAL_COUNT),
            read_number("size", query["size"]) if query.get("size") else None,
        )
        sheet, plan = name("sheet", sheets()), name("plan", plans())
        return cls(sheet, worksheet if query.get("seed") else worksheet.with_new_seed(), plan)

    @property
    def fields(self) -> Query:
        """As text, since a page would round a large seed."""
        numbers = {key: str(getattr(self.worksheet, key)) for key in _OF_A_WORKSHEET}
        if self.worksheet.size:
            numbers["size"] = str(self.worksheet.size)
        return {"sheet": self.sheet, "plan": self.plan, **numbers}

    @property
    def address(self) -> str:
        """It names the worksheet on every kind of sheet, so that a reload in between keeps the pair."""
        fields = {key: value for key, value in self.fields.items() if key != "plan" or self.sheet == "plan"}
        return "?" + urlencode({"page": "paper"} | fields)

    def document(self, lang: str) -> PrintedDocument:
        match self.sheet:
            case "rules":
                return rules_page(self.worksheet.game, lang)
            case "kit":
                offered = kits()
                return offered.get(self.worksheet.game, next(iter(offered.values()))).document(lang)
            case "plan":
                return plan_page(self.plan, lang)
        return self.worksheet.document(lang, is_key=self.sheet == "key")


def plan_page(name: str, lang: str) -> PrintedDocument:
    plan = find_plan(name)
    footer = _("In the dashboard, “For teachers” runs this plan as a presentation, with a clicker.")
    return render(
        "plan",
        f"plan-{name}",
        lang,
        title=plan.title,
        subtitle=plan.frame,
        footer=footer,
        plan=plan,
        words=HEADINGS,
    )
