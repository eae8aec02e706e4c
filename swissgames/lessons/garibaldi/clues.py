"""All that the Austrians know of his route, round by round."""

from collections.abc import Iterator

from swissgames.garibaldi import Map, View
from swissgames.garibaldi.maps.map_file import PATROLS
from swissgames.garibaldi.names import TITLES
from swissgames.garibaldi.tabletop import Clues
from swissgames.words import Message, _


def clues_in_words(view: View) -> list[tuple[Message, ...]]:
    """The board shows only where the patrols are now, and the answer depends on where they were."""
    tabletop, starts = view.tabletop, view.options.starts
    known = _("He started on {space}.", space=starts[0])
    lines: list[tuple[Message, ...]] = [
        (known if len(starts) == 1 else _("He started on one of these: {spaces}.", spaces=starts),)
    ]
    stands = [*(clues.patrols for clues in tabletop.clues[2:]), tabletop.patrols]
    for round, (clues, after) in enumerate(zip(tabletop.clues[1:], stands, strict=True), 1):
        if round < tabletop.round or tabletop.step != "move":
            lines.append(tuple(_told(view.map, round, clues, after)))
    return lines


def _told(board: Map, round: int, clues: Clues, after: tuple[int, ...]) -> Iterator[Message]:
    if clues.travels:
        yield _("Round {round}: {cards}.", round=round, cards=tuple(TITLES[half] for half in clues.travels))
    else:
        yield _("Round {round}: he stayed.", round=round)
    for patrol, origin, end in zip(PATROLS, clues.patrols, after, strict=False):
        if origin != end:
            yield _(
                "Then patrol {patrol} went from {origin} to {end}.", patrol=patrol, origin=origin, end=end
            )
    if clues.seen:
        yield _("He was on {space} at the end of round {round}.", round=clues.seen[0], space=clues.seen[1])
    if clues.region:
        yield _(
            "He was then in the region “{region}”, which has the spaces {spaces}.",
            region=clues.region,
            spaces=tuple(sorted(board.regions[clues.region])),
        )
    if clues.found:
        yield _("Trace found on: {spaces}.", spaces=clues.found)
    elif clues.clear:
        yield _("No trace found.")
    if searched := tuple(space for _patrol, space in clues.clear if after and space not in after):
        yield _("A search found no trace on: {spaces}.", spaces=searched)
