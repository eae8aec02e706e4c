"""Garibaldi to print and play: the teaching map, the deck, the sheets and the pieces."""

from typing import NamedTuple

from markupsafe import Markup

from swissgames import art
from swissgames.garibaldi import Deck, Map
from swissgames.garibaldi.maps.map_file import PATROLS
from swissgames.garibaldi.names import DOES, TITLES
from swissgames.garibaldi.options import ROUNDS
from swissgames.words import Message, _
from swissgames_widgets.core.game_ui import presenter
from swissgames_widgets.games.garibaldi.paper import illustration
from swissgames_widgets.paper.document import PrintedDocument, render

_WORDS = {
    "regions": _("Regions"),
    "places": _("Places after GeoNames (geonames.org), CC BY 4.0."),
    "route_sheet": _("Garibaldi’s route sheet"),
    "route_help": _(
        "One column for each game. Keep it hidden. In every round, write each space that you enter, or the "
        "one where you stay. The patrols find traces on the last four rounds, this one included."
    ),
    "round": _("Round"),
    "spaces": _("Spaces"),
    "landing": _("Landing"),
    "notes": _("The Austrians’ notes"),
    "notes_help": _("Everybody may read this sheet. It also counts the rounds."),
    "played": _("His cards"),
    "traces": _("Traces found"),
    "pieces": _("Patrols and traces"),
    "pieces_help": _(
        "Cut along the dashes. Fold each patrol along the dots, so that it stands. Write on a trace the "
        "round in which it was found."
    ),
}


class Face(NamedTuple):
    title: Message
    does: Message
    drawing: str


def _face(half: str) -> Face:
    return Face(TITLES[half], DOES[half], f"garibaldi-{half}")


def kit(lang: str) -> PrintedDocument:
    board = Map.built_in("teaching")
    cards: list[tuple[Face, Face | None]] = [
        (_face(red), _face(white)) for red, white in Deck.built_in().cards
    ]
    for space in board.starts:
        where = _("You start on space {space}, {name}.", space=space, name=board.places[space].name)
        cards.append((Face(_("Landing"), where, "garibaldi-hero"), None))
    drawings = sorted({face.drawing for card in cards for face in card if face})
    return render(
        "kit",
        "garibaldi-kit",
        lang,
        title=_("Garibaldi to print and play"),
        footer=presenter("garibaldi").credit,
        regions={name: sorted(spaces) for name, spaces in board.regions.items()},
        map=illustration(lang),
        definitions=Markup("".join(f'<g id="{name}">{art.shapes(name)}</g>' for name in drawings)),
        cards=cards,
        rounds=range(ROUNDS + 1),
        piece_drawing="garibaldi-patrol",
        token_drawing="garibaldi-trace",
        patrols=PATROLS,
        words=_WORDS,
    )
