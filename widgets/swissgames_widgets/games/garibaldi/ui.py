"""Garibaldi's parts in the page. The large ones load late, for start-up time."""

from typing import TYPE_CHECKING

from swissgames.garibaldi import Position
from swissgames.garibaldi.drawing.sketch import sketch
from swissgames.words import _
from swissgames_widgets.core.analyst import Analyst
from swissgames_widgets.core.game_ui import Draft, GameUI, Kit
from swissgames_widgets.games.garibaldi.presenter import PRESENTER

if TYPE_CHECKING:
    from swissgames_widgets.core.paper import Paper
    from swissgames_widgets.paper.document import PrintedDocument
    from swissgames_widgets.teach.plan import Plan


def _analyst() -> Analyst:
    from swissgames_widgets.games.garibaldi.analysis import ANALYST

    return ANALYST


def _draft(position: Position | None) -> Draft:
    from swissgames_widgets.games.garibaldi import editor

    return editor.Draft(position)


def _paper() -> "Paper":
    from swissgames_widgets.games.garibaldi import paper

    return paper


def _kit(lang: str) -> "PrintedDocument":
    from swissgames_widgets.games.garibaldi.paper_kit import kit

    return kit(lang)


def _plans() -> "dict[str, Plan]":
    from swissgames_widgets.games.garibaldi.plan_deduction import PLAN

    return {"deduction": PLAN}


_KIT = Kit(
    _("Garibaldi to print and play"), _("A map, cards, pieces and route sheets."), "garibaldi-horse", _kit
)
UI = GameUI(
    presenter=PRESENTER, sketch=sketch, analyst=_analyst, draft=_draft, paper=_paper, kit=_KIT, plans=_plans
)
