"""A game's rules, as static/controls/rules.js shows them over a game or a lesson."""

from typing import TypedDict

from swissgames_widgets.core.assets import drawing_url
from swissgames_widgets.core.presenter import Presenter


class RuleText(TypedDict):
    heading: str
    text: str
    drawing: str


class Rules(TypedDict):
    title: str
    credit: str
    rules: list[RuleText]


def rules_page(shown: Presenter, lang: str) -> Rules:
    """The rules of this game in a language."""
    return {
        "title": shown.title.say(lang),
        "credit": shown.credit.say(lang),
        "rules": [
            {
                "heading": rule.heading.say(lang),
                "text": rule.text.say(lang),
                "drawing": rule.drawing and drawing_url(rule.drawing),
            }
            for rule in shown.rules
        ],
    }
