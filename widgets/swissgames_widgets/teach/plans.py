"""The games' lesson plans, and the sequence of slides that each makes."""

from functools import cache
from typing import Literal, NamedTuple

from swissgames import InputError
from swissgames.errors import excerpt
from swissgames.registry import game_names
from swissgames.words import Message, _
from swissgames_widgets.core.game_ui import game_ui
from swissgames_widgets.core.ways import Way
from swissgames_widgets.teach.card import Card
from swissgames_widgets.teach.plan import Part, Plan

Heading = Literal["aim", "material", "steps", "questions"]

HEADINGS: dict[Heading, Message] = {
    "aim": _("Aim"),
    "material": _("Material"),
    "steps": _("Steps"),
    "questions": _("Questions and answers"),
}


class Placed(NamedTuple):
    """A part with the number of its step, from 1. The opening has 0, and the end one more than the last."""

    step: int
    part: Part


def plans() -> dict[str, Plan]:
    """Return the plans by name, those for the youngest first."""
    found = [named for game in game_names() for named in game_ui(game).plans().items()]
    return dict(sorted(found, key=lambda named: named[1].age))


def find_plan(name: str) -> Plan:
    """Return the plan of this name. Raises `InputError` if there is none."""
    if name not in plans():
        raise InputError(
            _("There is no plan “{name}”. Choose from: {names}.", name=excerpt(name), names=tuple(plans()))
        )
    return plans()[name]


@cache
def sequence(name: str) -> tuple[Placed, ...]:
    """Return all the slides of a plan, in order. Raises `InputError` if there is no such plan."""
    plan = find_plan(name)
    last = len(plan.steps)
    opening = Card(plan.title, [step.title for step in plan.steps], plan.drawing, is_numbered=True)
    return (
        Placed(0, opening.part("opening")),
        *(Placed(number, part) for number, step in enumerate(plan.steps, 1) for part in step.parts),
        *(
            Placed(last, Card(question, [answer], "marmot", hidden=1).part(f"question/{number}"))
            for number, (question, answer) in enumerate(plan.questions, 1)
        ),
        Placed(last + 1, Card(_("That is all for today."), [plan.title], plan.drawing).part("end")),
    )


def address_of(name: str, slide: int | None = None) -> str:
    """Return the address of a plan's page, or of its presentation at a `slide` from 0."""
    find_plan(name)
    return f"?page=teach&plan={name}" + ("" if slide is None else f"&slide={slide + 1}")


def way_back(name: str) -> Way:
    """Return the way to a plan's page."""
    return _("Back to the plan"), address_of(name)


def way_on(name: str, part: str) -> Way:
    """Return the way from a `part` that was opened by itself into the presentation, or else to the plan."""
    names = [each.part.name for each in sequence(name)]
    return (_("Next step"), address_of(name, names.index(part) + 1)) if part in names else way_back(name)
