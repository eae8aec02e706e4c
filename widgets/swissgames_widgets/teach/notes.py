"""The teacher's words and the timing of a plan, for its page and for the notes beside a presentation."""

from typing import TypedDict

from swissgames_widgets.core.scenes import Link
from swissgames_widgets.teach import plans
from swissgames_widgets.teach.plans import Heading


class PlanRow(TypedDict):
    """A step, which `begins` at that minute. It has `slides` from the `first`, counted from 0."""

    begins: int
    minutes: int
    duration: str
    title: str
    text: str
    first: int
    slides: int
    address: str  # of the presentation at this step
    links: list[Link]


class PlanBackground(TypedDict):
    """`sources` have a name and an address."""

    title: str
    text: str
    sources: list[tuple[str, str]]


class PlanNotes(TypedDict):
    """All that a plan says to the teacher."""

    name: str
    address: str  # of the plan's page
    title: str
    headings: dict[Heading, str]
    aim: str
    material: str
    steps: list[PlanRow]
    questions: list[tuple[str, str]]
    background: PlanBackground


def notes(name: str, lang: str) -> PlanNotes:
    """Return the plan of this name in a language. Raises `InputError` if there is none."""
    plan, steps = plans.find_plan(name), [each.step for each in plans.sequence(name)]
    return {
        "name": name,
        "address": plans.address_of(name),
        "title": plan.title.say(lang),
        "headings": {key: heading.say(lang) for key, heading in plans.HEADINGS.items()},
        "aim": plan.aim.say(lang),
        "material": plan.material.say(lang),
        "steps": [
            {
                "begins": sum(earlier.minutes for earlier in plan.steps[: number - 1]),
                "minutes": step.minutes,
                "duration": step.duration.say(lang),
                "title": step.title.say(lang),
                "text": step.text.say(lang),
                "first": steps.index(number),
                "slides": steps.count(number),
                "address": plans.address_of(name, steps.index(number)),
                "links": [{"label": link.label.say(lang), "address": link.address} for link in step.links],
            }
            for number, step in enumerate(plan.steps, 1)
        ],
        "questions": [(question.say(lang), answer.say(lang)) for question, answer in plan.questions],
        "background": {
            "title": plan.background.title.say(lang),
            "text": plan.background.text.say(lang),
            "sources": list(plan.background.sources),
        },
    }
