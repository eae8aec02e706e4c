"""What people call the halves of the cards, in our four languages. All is in the form that `folded` gives."""

from functools import cache

from swissgames.files.textfile import folded
from swissgames.garibaldi.rules.events import EVENTS

_HALVES = {
    "foot": "on foot, walk, fuss, zu fuss, pied, a pied, piedi, a piedi, piede",
    "horse": "by horse, ride, pferd, zu pferd, cheval, a cheval, cavallo, a cavallo",
    "boat": "by boat, row, boot, per boot, schiff, bateau, en bateau, barca, in barca",
    "bonnet": "nino",
    "bunazza": "gig, kutsche, carriole, calesse",
    "verita": "don giovanni",
    "shoe": "note, schuh, zettel, soulier, billet, scarpa, biglietto",
    "smugglers": "schmuggler, contrebandiers, contrabbandieri",
    "informer": "spitzel, informateur, spia",
    "search": "haussuchung, suche, fouille, perquisizione",
    "march": "eilmarsch, marsch, marche, marcia",
    "bassi": "ugo bassi",
}


@cache
def halves(lang: str = "en") -> dict[str, str]:
    """Each half by its names: the short ones of all languages, and an event's title in English and `lang`."""
    names = {name: half for half, listed in _HALVES.items() for name in listed.split(", ")}
    titles = {folded(event.title.say(each)): half for half, event in EVENTS.items() for each in ("en", lang)}
    return names | titles | {half: half for half in (*_HALVES, *EVENTS)}
