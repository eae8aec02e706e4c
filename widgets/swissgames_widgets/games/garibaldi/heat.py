"""The heat map: the odds of each space where Garibaldi can be, and for every other space, why not."""

from functools import lru_cache, partial
from itertools import islice
from typing import TypedDict

from swissgames.garibaldi import Map, View
from swissgames.garibaldi.tracker.blend import rounds_told
from swissgames_widgets.core import postponed


class Heat(TypedDict):
    odds: dict[str, float]
    reasons: dict[str, list[int]]  # each sentence, with the spaces that it rules out


_KEPT = 128  # one for each table of a large school
_QUICK_LINKS = 600  # more than any of our maps has. With thousands, a heat map takes seconds.
_known: dict[object, Heat] = {}


def heat(view: View, lang: str) -> Heat:
    """From public facts alone. Most moves bring no clue, and then it is not worked out again."""
    key = (view.options, view.tabletop.clues, len(rounds_told(view.tabletop)), lang)
    if (later := postponed.current.get()) and _is_slow(view.map):
        return later.get(key, partial(_heat, view, lang)) or Heat(odds={}, reasons={})
    found = _known.pop(key, None) or _heat(view, lang)
    _known[key] = found
    if len(_known) > _KEPT:
        del _known[next(iter(_known))]
    return found


@lru_cache(16)
def _is_slow(board: Map) -> bool:
    return any(islice(board.links(), _QUICK_LINKS, None))


def _heat(view: View, lang: str) -> Heat:
    reasons: dict[str, list[int]] = {}
    for space, reason in view.exclusions().items():
        reasons.setdefault(reason.say(lang), []).append(space)
    return {
        "odds": {str(space): float(f"{odds:.2g}") for space, odds in view.whereabouts().items()},
        "reasons": reasons,
    }
