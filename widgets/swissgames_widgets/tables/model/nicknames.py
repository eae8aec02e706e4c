"""Reading a nickname, and telling whether two look alike. Unicode's own tables decide both."""

import unicodedata
from functools import cache, lru_cache

import regex
from confusable_homoglyphs.confusables import confusables_data

from swissgames import InputError
from swissgames.words import _
from swissgames_widgets.tables.limits import NICKNAME_LENGTH

# Controls, private and unassigned signs, those that Unicode says to draw as nothing, and three blank symbols.
_UNSEEN = regex.compile(r"[\p{C}\p{Default_Ignorable_Code_Point}\u2800\ufffc\U0001d159]")
_PILED_MARKS = regex.compile(r"(?<=\p{M}{3})\p{M}|(?<=^| )\p{M}+")


def read_nickname(text: str) -> str:
    """The text without what cannot be seen. Raises InputError if nothing is left, or too much."""
    seen = _UNSEEN.sub("", " ".join(text.split()))
    nickname = " ".join(_PILED_MARKS.sub("", unicodedata.normalize("NFC", seen)).split())
    if not 0 < len(nickname) <= NICKNAME_LENGTH:
        raise InputError(_("A nickname has 1 to {limit} letters.", limit=NICKNAME_LENGTH))
    return nickname


def look_alike(first: str, second: str) -> bool:
    """Whether a teacher could take one for the other, as with Ada, ADA and Аdа in Cyrillic letters."""
    return not _shapes(first).isdisjoint(_shapes(second))


@lru_cache(maxsize=1024)
def _shapes(nickname: str) -> frozenset[str]:
    """Capitals count twice: I is the same letter as i, and has the same shape as l."""
    seen = _UNSEEN.sub("", nickname)  # an earlier release let some through
    plain = unicodedata.normalize("NFKC", seen)
    spellings = (plain.casefold(), _skeleton(plain).casefold(), _skeleton(seen).casefold())
    return frozenset(map(_skeleton, spellings))


def _skeleton(text: str) -> str:
    """As Unicode Technical Standard 39 defines it."""
    return unicodedata.normalize("NFD", "".join(map(_prototype, unicodedata.normalize("NFD", text))))


@cache
def _prototype(letter: str) -> str:
    """The table goes both ways: a look-alike lists its prototype alone, and a prototype its look-alikes."""
    others = _listed(letter)
    if len(others) != 1:
        return letter
    (other,) = others
    return other if len(other) > 1 or len(_listed(other)) > 1 else min(letter, other)


def _listed(letter: str) -> list[str]:
    """The table puts U+200E around what is written from right to left."""
    entries = (*confusables_data.get(letter, ()), *confusables_data.get(f"\u200e{letter}\u200e", ()))
    return list({entry["c"].strip("\u200e") for entry in entries})
