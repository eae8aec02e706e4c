"""Bytes that are not Unicode. They do not say which encoding they are in, so only a clear case is read."""

import re
from itertools import islice

from swissgames.errors import InputError, excerpt
from swissgames.words import _

_RIVALS = ("mac_roman", "cp850")  # Excel's "Macintosh" and "MS-DOS" kinds of CSV
_UTF_8 = re.compile(rb"\xc3[\x80-\xbf]|\xe2[\x80\x94][\x80-\xbf]")  # an accent, a quotation mark or a tile
_OUR_LETTERS = "àâäçèéêëìîïòôöùûüœÀÂÄÇÈÉÊÎÒÔÖÙÜŒß"
_WESTERN_LETTERS = _OUR_LETTERS + "".join(map(chr, range(0xC0, 0x100)))
_WITHIN_WORDS = "’´·–—\xa0\xad"
_OPENING, _CLOSING = "„“‘‚«»¿¡§£€°", "”“‘«»…°²³½¼¾ºª€©®™"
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
        rivals = (_oddities(data.decode(rival), _OUR_LETTERS) for rival in _RIVALS)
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
        if sign in letters:
            fits = not (sign.isupper() and before.islower())
        elif before.isalpha() and after.isalpha():
            fits = sign in _WITHIN_WORDS
        else:
            fits = sign in _WITHIN_WORDS + ("" if before.isalpha() else _OPENING)
            fits |= sign in _CLOSING and not after.isalpha()
            fits &= not (sign == "“" and before.isalpha() and "„" not in text[max(0, at - 500) : at])
            fits &= not (sign == "€" and after.isalpha())
        if not fits:
            odd.append(at)
    return odd
