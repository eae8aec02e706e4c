"""A link within a letter: perhaps wrapped over several lines, and with words before and after it."""

import re
from collections.abc import Iterator

from swissgames_widgets.core.address import MAX_LENGTH, PUNCTUATION

_QUERY = re.compile(r"\?(\w++=[^#>]*+)")
_PART_OF_A_LINK = re.compile(r"[%=&]|[,:;]\w|\S{25}")
_MOST_DROPPED = 3  # short lines


def has_link(letter: str) -> bool:
    return bool(_QUERY.search("".join(letter.split())))


def queries_in(letter: str) -> Iterator[str]:
    """Each place where the link may end gives one query, the likeliest first.

    Only what cannot be told from a word is ever dropped, so a damaged link is not read by its first half.
    """
    start = re.search(r"\?[\w\s]{1,60}=", letter)
    text = letter[start.start() :][: 3 * MAX_LENGTH] if start else ""
    lines = map(str.split, re.split(r"[#>]", text)[0].split("\n"))
    words = [(word, len(line) == 1) for line in lines for word in line or [""]]
    sure = end = 1
    for count, (word, is_alone) in enumerate(words[1:], 2):
        if _PART_OF_A_LINK.search(word):
            sure = end = count
        elif is_alone or (not word and count < len(words) and _PART_OF_A_LINK.search(words[count][0])):
            end = count
        else:
            break
    longer, shorter = [len(words), end + 1], [end, *range(sure, end)[::-1][:_MOST_DROPPED], sure]
    # A position would still be read without its last piece, and a seed with a number that follows the link.
    has_position = "position" in "".join(text.lower().split())
    for last in dict.fromkeys(longer + shorter if has_position else shorter + longer):
        if found := _QUERY.match("".join(word for word, _is_alone in words[:last])):
            yield found[1].rstrip(PUNCTUATION)
