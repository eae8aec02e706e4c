"""Labyrinth's parts in the page. The large ones load late, for start-up time."""

from typing import TYPE_CHECKING

from swissgames.labyrinth import Position
from swissgames.labyrinth.drawing.sketch import sketch
from swissgames_widgets.core.analyst import Analyst
from swissgames_widgets.core.game_ui import Draft, GameUI
from swissgames_widgets.games.labyrinth.presenter import PRESENTER

if TYPE_CHECKING:
    from swissgames_widgets.core.paper import Paper
    from swissgames_widgets.teach.plan import Plan


def _analyst() -> Analyst:
    from swissgames_widgets.games.labyrinth.analysis import ANALYST

    return ANALYST


def _draft(position: Position | None) -> Draft:
    from swissgames_widgets.games.labyrinth import editor

    return editor.Draft(position)


def _paper() -> "Paper":
    from swissgames_widgets.games.labyrinth import paper

    return paper


def _plans() -> "dict[str, Plan]":
    from swissgames_widgets.games.labyrinth import plan_course, plan_paths, plan_rules

    return {"rules": plan_rules.PLAN, "paths": plan_paths.PLAN, "course": plan_course.PLAN}


UI = GameUI(presenter=PRESENTER, sketch=sketch, analyst=_analyst, draft=_draft, paper=_paper, plans=_plans)
