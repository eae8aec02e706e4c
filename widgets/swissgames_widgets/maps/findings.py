"""What is wrong with a draft, in the reader's words. The engine does the checking."""

from collections.abc import Iterator
from itertools import islice
from typing import TypedDict

from swissgames import InputError
from swissgames.garibaldi import Deck
from swissgames.garibaldi.maps import checks
from swissgames.garibaldi.maps.checks import Finding
from swissgames.garibaldi.maps.map_file import PATROLS
from swissgames.garibaldi.options import GROUPS, settle
from swissgames.garibaldi.rules.cards import Card
from swissgames.garibaldi.rules.gaits import MOVEMENTS
from swissgames.words import _
from swissgames_widgets.maps.draft import MapDraft

ROLE_NAMES = {"start": _("Start"), "exit": _("Exit")} | {
    f"patrol {patrol}": _("Patrol {patrol}", patrol=patrol) for patrol in PATROLS
}
MOST_FAULTS = 30


class MapNote(TypedDict):
    text: str
    spaces: list[int]
    isFault: bool  # else the map can be played all the same


def deck_of(draft: MapDraft) -> Deck:
    return Deck(tuple(Card(red, white) for red, white, count in draft.rows["deck"] for _card in range(count)))


def faults(draft: MapDraft) -> list[Finding]:
    """The roles that are lacking come first, as one."""
    found = list(checks.faults(draft.places, draft.neighbours))
    lacking = tuple(ROLE_NAMES[each.lacking] for each in found if each.lacking)
    return [
        *([Finding(_("Still to be marked: {roles}.", roles=lacking))] if lacking else []),
        *islice((each for each in found if not each.lacking), MOST_FAULTS),
        *_too_small(deck_of(draft), min(GROUPS)),
    ]


def _too_small(deck: Deck, players: int) -> list[Finding]:
    try:
        settle(players, map="teaching", deck=deck)  # any map will do
    except InputError as error:
        return [Finding(error.message)]
    return []


def _doubts(draft: MapDraft) -> Iterator[Finding]:
    yield from checks.doubts(draft.places, draft.neighbours)
    deck = deck_of(draft)
    if _too_small(deck, max(GROUPS)) and not _too_small(deck, min(GROUPS)):
        most = max(players for players in GROUPS if not _too_small(deck, players))
        yield Finding(_("The deck has enough cards for {n} players, but not for more.", n=most))
    if any(card.red not in MOVEMENTS and card.white not in MOVEMENTS for card in deck.cards):
        yield Finding(_("A card has two events. Austrians who keep theirs would keep Garibaldi from his."))


def notes(draft: MapDraft, lang: str) -> list[MapNote]:
    return [
        {"text": each.message.say(lang), "spaces": list(each.spaces), "isFault": is_fault}
        for is_fault, found in ((True, faults(draft)), (False, _doubts(draft)))
        for each in found
    ]
