"""Bytes that are not Unicode. They do not say which encoding they are in, so only a clear case is read."""

import re
from itertools import islice

from swissgames.errors import InputError, excerpt
from swissgames.words import _

_UTF_8 = re.compile(rb"\xc3[\x80-\xbf]|\xe2[\x80\x94][\x80-\xbf]")  # an accent, a quotation mark or a tile
_OUR_LETTERS = "àâäçèéêëìîïòôöùûüœÀÂÄÇÈÉÊÎÒÔÖÙÜŒß"
_WESTERN_LETTERS = _OUR_LETTERS + "".join(map(chr, range(0xC0, 0x100)))
# Excel's "Macintosh" and "MS-DOS" kinds of CSV, and Windows in Central Europe, each with its likely letters.
_RIVALS = {
    "mac_roman": _OUR_LETTERS,
    "cp850": _OUR_LETTERS,
    "cp1250": _WESTERN_LETTERS + "ąćčęěłńňőřśşťůűźżČŁŘŚŹŻ",
}
_WITHIN_WORDS = "’´·–—\xa0\xad"
_OPENING, _CLOSING = "„“‘‚«»‹¿¡§£€°", "”“‘«»›…°¹²³½¼¾ºª€©®™"
# The bytes of š and ž are vowels in the rivals, so they are believed only where a consonant belongs.
_CARON = re.compile(
    r"(?<=[aeiouAEIOU])(?<![aeiouAEIOU].)(?<!\b[bgBG]e)(?!(?<=o)ž(?![aeiou]))[šž]|[šž](?=[ao])"
    r"|(?<![^\W\d_])(?:[ŠŽ](?=[aeioAEIO])|Š(?=[kpt][aeiou]))|(?<=[A-Z][AEIOU])[ŠŽ](?![a-z])"
)
# Città and Août, saved for MS-DOS.
_DOS_VOWEL = re.compile(r"(?<=[Cc]itt|Piet|bert|rsit|[aeiou][lnrv]it)…|(?<=[AaCcGgVvr]o)–(?=t)")
_CLOSER = re.compile("[“”‘’]")
_WORDS = "àéèôÀÈÔ"  # of one letter
_ALONE = "•†‡‰±×÷"
_MOST_LOOKED_AT = 20_000
_OTHER_ALPHABET = re.compile(r"[À-ÖØ-öø-ÿ]{4}")


def decode(data: bytes) -> str:
    """Windows-1252, unless another encoding makes better sense of the same bytes."""
    text = data.decode("cp1252", "replace")
    odd = _oddities(text, _WESTERN_LETTERS)
    if "\ufffd" in text:
        doubt: int | None = text.index("\ufffd")
    elif found := _UTF_8.search(data) or _OTHER_ALPHABET.search(text):
        doubt = found.start()
    else:
        rivals = (_oddities(data.decode(rival, "replace"), letters) for rival, letters in _RIVALS.items())
        doubt = odd[0] if odd and min(map(len, rivals)) < len(odd) else None
    if doubt is None:
        return text
    before, after = re.split(r"[\s,;]", text[:doubt][-20:])[-1], re.split(r"[\s,;]", text[doubt:][:20])[0]
    raise InputError(
        _(
            "The file’s encoding is unclear: line {line} would read “{found}”. Save it as UTF-8, "
            "which a spreadsheet calls “CSV UTF-8”.",
            line=len(re.findall(r"\r\n?|\n", text[:doubt])) + 1,
            found=excerpt(before + after),
        )
    )


def _oddities(text: str, letters: str) -> list[int]:
    """Where a character stands that nobody would have typed there."""
    odd = []
    for found in islice(re.finditer(r"[^\0-\x7f]", text), _MOST_LOOKED_AT):
        at, sign = found.start(), found[0]
        before, after = text[at - 1 : at], text[at + 1 : at + 2]
        if sign in "šžŠŽ":
            fits = bool(_CARON.match(text, at))
        elif not (before.isalpha() or after.isalpha()) and (sign in letters or sign in _ALONE):
            fits = sign in _WORDS + _ALONE
        elif sign in letters:
            # A capital inside a word, as in “LÕIsle”, which is a Macintosh's apostrophe.
            is_inside = before.islower() or (before.isalpha() and not text[at : at + 3].isupper())
            fits = not (sign.isupper() and is_inside)
        elif before.isalpha() and after.isalpha():
            fits = sign in _WITHIN_WORDS
        else:
            fits = sign in _WITHIN_WORDS + ("" if before.isalpha() else _OPENING)
            fits |= sign in _CLOSING and not after.isalpha()
            fits &= not (sign == "“" and before.isalpha() and "„" not in text[max(0, at - 500) : at])
            fits &= sign not in "„‚" or bool(_CLOSER.search(text, at, at + 500))
            fits &= not (sign == "€" and after.isalpha())
        if not fits or _DOS_VOWEL.match(text, at):
            odd.append(at)
    return odd
