"""Garibaldi's part in the shared screens."""

from collections.abc import Sequence
from typing import Any

from swissgames.chance import settle_seed
from swissgames.garibaldi import Deck, Map, Position, View
from swissgames.garibaldi.names import SEAT_NAMES, SEATS
from swissgames.garibaldi.options import GROUPS, HAND_LIMITS
from swissgames.garibaldi.setup import deal
from swissgames.garibaldi.tabletop import Played
from swissgames.words import Message, _
from swissgames_widgets.core.presenter import Option, Presenter
from swissgames_widgets.games.garibaldi import assets, scene, story
from swissgames_widgets.games.garibaldi.rules import RULES
from swissgames_widgets.games.garibaldi.thumbnail import thumbnail


class GaribaldiPresenter(Presenter):
    game = "garibaldi"
    title = _("Garibaldi")
    tagline = _("August 1849. Slip unseen from the coast to the mountains, or lead five patrols in the hunt.")
    credit = _(
        "Garibaldi is a game by Gabriele Mari. This edition is unofficial, with our own maps and cards."
    )
    player_counts = range(min(GROUPS), max(GROUPS) + 1)
    quick_start = "seats=human,easy&map=lagoons"
    sides = (
        (_("Flee as Garibaldi"), quick_start),
        (_("Hunt as Austria"), "seats=easy,human&map=lagoons"),
    )
    rules = RULES
    has_curtain = True
    spoilers = ("heat",)
    options = (
        Option(
            "map",
            "choice",
            _("Map"),
            _("The lagoons make a good first game. The teaching map is for trying out the rules."),
            "romagna",
            (
                ("teaching", _("Teaching map")),
                ("lagoons", _("The lagoons")),
                ("romagna", _("All of Romagna")),
            ),
            Map.parse,
            editor="map",
        ),
        Option(
            "deck",
            "choice",
            _("Deck"),
            _("The maps and cards are our own. If you own the box, enter yours in the map editor."),
            "standard",
            (("standard", _("Standard deck")),),
            Deck.parse,
        ),
        Option("events", "flag", _("Events"), _("Some cards are episodes of the real flight."), True),
        Option(
            "card_limit",
            "flag",
            _("Card limit"),
            _("The more Austrians, the smaller their hands. It makes the game fairer for four or more."),
            False,
            suggested_from=4,
        ),
        Option("short_horse", "flag", _("Short rides"), _("A horse may stop after one segment."), False),
        Option("patrols_may_stay", "flag", _("Patrols may stay"), _("A patrol never has to move."), False),
    )

    def seats(self, players: int) -> tuple[str, ...]:
        return SEATS[:players]

    def seat_name(self, seat: str) -> Message:
        return SEAT_NAMES[seat]

    def assets(self, view: View, lang: str) -> dict[str, object]:
        return {**super().assets(view, lang), **assets.assets(view.map, lang)}

    def background_assets(self, view: View, background: str) -> dict[str, object]:
        return assets.background_assets(view.map, background)

    def board(self, view: View, moves: Sequence[Any], lang: str) -> scene.BoardScene:
        return scene.board(view, moves, lang)

    def thumbnail(self, view: View) -> str:
        return thumbnail(view)

    def variant(self, start: Position) -> dict[str, str]:
        options = start.options
        flags = {
            "events": options.events,
            "card_limit": options.hand_limits != HAND_LIMITS,
            "short_horse": options.short_horse,
            "patrols_may_stay": options.patrols_may_stay,
        }
        return {"map": options.map.name or "", **{name: "1" for name, is_on in flags.items() if is_on}}

    def status(self, view: View) -> Message:
        return story.status(view)

    def goal(self, view: View) -> Message:
        if (view.seat or view.to_move[0]) == SEATS[0]:
            return _("Goal: escape to a red space.")
        return _("Goal: catch Garibaldi before he escapes.")

    def log_line(self, played: Played) -> Message:
        return story.log_line(played)

    def is_news(self, played: Played) -> bool:
        return story.is_news(played)

    def team(self, view: View) -> tuple[str, ...]:
        return view.seats[1:] if view.seat in view.seats[1:] else ()

    def rematch(self, start: Position) -> Position:
        return Position._of(deal.deal(start.options, len(start.seats), settle_seed(None)))


PRESENTER = GaribaldiPresenter()
