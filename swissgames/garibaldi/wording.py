"""Garibaldi's moves in words, and typed in any of our languages."""

import re
from contextlib import suppress

from swissgames.errors import NotationError, excerpt
from swissgames.files.textfile import folded
from swissgames.garibaldi.moves import Discard, Move, Play, Stay, parse_move
from swissgames.garibaldi.names import SEAT_NAMES, TITLES
from swissgames.garibaldi.position import Position
from swissgames.garibaldi.rules import synonyms
from swissgames.garibaldi.view import View
from swissgames.wording import Wording
from swissgames.words import Message, _

_FLIGHTS = {
    "foot": _("Go on foot {way}."),
    "horse": _("Ride {way}."),
    "boat": _("Take the boat {way}."),
}
_MARCHES = {
    "foot": _("Let patrol {patrol} go on foot {way}."),
    "horse": _("Let patrol {patrol} ride {way}."),
    "boat": _("Let patrol {patrol} take the boat {way}."),
}
_PASSES = {"move": _("Stay where you are."), "event": _("Play no event."), "discard": _("Keep your cards.")}

_KEYWORDS = {
    "pass": "pass, skip, keep, passen, passe, behalten, passer, garder, passa, passo, passare",
    "stay": "stay, stay here, bleiben, bleibe, bleibt, hier bleiben, rester, reste, rester ici, "
    "resta, resto, restare, resta qui",
    "discard": "discard, swap, abwerfen, tauschen, defausser, defausse, scarta, scartare",
    "event": "event, ereignis, evenement, evento",
    "austria": "austria, osterreich, oesterreich, autriche",
    "": "patrol, patrouille, pattuglia",
}
_WORD = re.compile(r"[a-z']+|[0-9]+|[^ ,>→–-]")
_LONGEST_NAME = 6  # words


def say(before: Position | View, move: Move) -> Message:
    if isinstance(move, Stay):
        return _("Leave patrol {patrol} where it is.", patrol=move.patrol)
    if isinstance(move, Discard):
        cards = tuple(_("“{card}”", card=TITLES[half]) for half in move.halves)
        return _("Discard these cards: {cards}.", cards=cards)
    if not isinstance(move, Play):
        return _PASSES.get(before.step, _PASSES["move"])
    blanks = {"patrol": move.patrol, "card": TITLES[move.half], "way": _way(move.path)}
    if move.half in _FLIGHTS:
        sentence = (_MARCHES if move.patrol else _FLIGHTS)[move.half]
    elif move.patrol and move.path:
        sentence = _("Play “{card}”, and move patrol {patrol} {way}.")
    elif move.patrol:
        sentence = _("Let patrol {patrol} play “{card}”.")
    elif move.path:
        sentence = _("Play “{card}”, and move {way}.")
    elif move.target in SEAT_NAMES:
        return _("Play “{card}” against {seat}.", card=blanks["card"], seat=SEAT_NAMES[move.target])
    elif move.target:
        return _("Play “{card}” against patrol {patrol}.", card=blanks["card"], patrol=move.target)
    else:
        sentence = _("Play “{card}”.")
    return Message(sentence.text, blanks)


def _way(path: tuple[int, ...]) -> Message | None:
    if len(path) > 1:
        return _("through {crossed} to {space}", crossed=path[:-1], space=path[-1])
    return _("to space {space}", space=path[0]) if path else None


def read(position: Position, text: str, lang: str) -> Move:
    """Blanks will do in place of the notation's colons and dashes."""
    words = _in_english(_WORD.findall(folded(text).rstrip(".!")), lang)
    match words:
        case ["stay"]:
            notation = "pass"
        case ["discard", *halves] | [*halves, "discard"]:
            notation = "discard:" + ",".join(halves)
        case _:
            notation = re.sub(r"(?<=[0-9]):(?=[0-9])", "-", ":".join(words)).replace("austria:", "austria")
    with suppress(NotationError):
        return parse_move(notation)
    examples = _("foot:12, horse:12-15, A:boat:17, A:stay, event:bonnet:17, discard:boat, pass")
    raise NotationError(
        _("“{text}” is not a move. Moves look like this: {examples}.", text=excerpt(text), examples=examples)
    )


def _in_english(words: list[str], lang: str) -> list[str]:
    """The longest name wins, so the "a" of "a piedi" is never taken for patrol A."""
    keywords = {name: word for word, listed in _KEYWORDS.items() for name in listed.split(", ")}
    known = {name.replace("-", " "): word for name, word in (synonyms.halves(lang) | keywords).items()}
    english = []
    while words:
        length = next((n for n in range(_LONGEST_NAME, 1, -1) if " ".join(words[:n]) in known), 1)
        name, words = " ".join(words[:length]), words[length:]
        english.append(known.get(name, name))
    return [word for word in english if word not in ("", ":")]


WORDING = Wording(say, read)
