"""A game of Garibaldi in words: who must do what, and what has happened."""

from swissgames.garibaldi import View
from swissgames.garibaldi.analysis.hindsight import NearMiss
from swissgames.garibaldi.moves import Pass, Play, Stay
from swissgames.garibaldi.names import SEAT_NAMES, TITLES
from swissgames.garibaldi.rules.events import EVENTS
from swissgames.garibaldi.tabletop import Discarded, Played
from swissgames.words import Message, _, ngettext

_STEPS = {
    "move": _("{seat}: pick a card and a lit space."),
    "event": _("{seat}: play an event, or end your turn."),
    "patrol": _("{seat}: play a card for each of your patrols."),
    "discard": _("{seat}: pick cards to swap, or keep your hand."),
}
_FLIGHTS = {
    "foot": _("Garibaldi moved on foot."),
    "horse": _("Garibaldi moved by horse."),
    "boat": _("Garibaldi moved by boat."),
}
_MARCHES = {
    "foot": _("Patrol {patrol} walked to {space}."),
    "horse": _("Patrol {patrol} rode to {space}."),
    "boat": _("Patrol {patrol} rowed to {space}."),
}


def status(view: View) -> Message:
    if view.ending == "escaped":
        return _("Garibaldi has escaped at {space} and wins!", space=view.hideout)
    if view.ending == "caught":
        return _("Garibaldi is caught at {space}. The Austrians win!", space=view.hideout)
    if view.winners:
        return _("Garibaldi’s time is up. The Austrians win!")
    if view.step == "move" and view.seat in view.to_move and view.legal_moves() == (Pass(),):
        return _("Garibaldi: none of your cards can move you from here.")
    return Message(_STEPS[view.step].text, {"seat": SEAT_NAMES[view.to_move[0]]})


def is_event(play: Play) -> bool:
    return play.half in EVENTS


def _ends_round(played: Played) -> bool:
    return played.after.round != played.round or played.after.step == "over"


def is_news(played: Played) -> bool:
    return not isinstance(played.move, Pass) or played.before.step == "move" or _ends_round(played)


def news(view: View) -> list[Message]:
    """What the map does not show by itself, since a patrol last moved or the last check."""
    lines = []
    for played in reversed(view.history) if view.to_move else ():
        move = played.move
        if isinstance(move, Stay) or (isinstance(move, Play) and move.patrol and not is_event(move)):
            break
        if _ends_round(played):
            lines.append(_check(played))
            break
        if is_news(played) and not isinstance(move, Discarded):
            lines.append(_deed(played))
        if played.before.mover:
            break
    return lines[::-1]


def log_line(played: Played) -> Message:
    if not _ends_round(played):
        return _deed(played)
    if isinstance(played.move, Pass):
        return _check(played)
    return _("{deed} {outcome}", deed=_deed(played), outcome=_check(played))


def _deed(played: Played) -> Message:
    seat, move = SEAT_NAMES[played.seat], played.move
    match move:
        case Play() if is_event(move):
            return _event(played, move)
        case Play(patrol=""):
            return _FLIGHTS[move.half]
        case Play():
            return Message(_MARCHES[move.half].text, {"patrol": move.patrol, "space": move.path[-1]})
        case Stay():
            space = played.after.space_of(move.patrol)
            return _("Patrol {patrol} stayed at {space}.", patrol=move.patrol, space=space)
        case Discarded():
            return ngettext(
                "{seat} discarded {n} card.", "{seat} discarded {n} cards.", move.count, seat=seat
            )
    if played.before.step == "move":
        return _("Garibaldi stayed where he was.")
    if played.before.step == "event":
        return _("Garibaldi played no event.")
    return _("{seat} discarded nothing.", seat=seat)


def _event(played: Played, move: Play) -> Message:
    card, known, told = TITLES[move.half], played.before.clues[-1], played.after.clues[-1]
    if told.seen and told.seen != known.seen:
        round, space = told.seen
        return _("“{card}”: Garibaldi was at {space} in round {round}.", card=card, space=space, round=round)
    if told.region != known.region:
        return _("“{card}”: Garibaldi is in the region “{region}”.", card=card, region=told.region)
    if move.path:
        return _(
            "“{card}”: patrol {patrol} went to {space}.", card=card, patrol=move.patrol, space=move.path[-1]
        )
    if move.patrol:
        return _("Patrol {patrol} played “{card}”.", patrol=move.patrol, card=card)
    if move.target in SEAT_NAMES:
        return _("Garibaldi played “{card}” against {seat}.", card=card, seat=SEAT_NAMES[move.target])
    if move.target:
        return _("Garibaldi played “{card}” against patrol {patrol}.", card=card, patrol=move.target)
    return _("Garibaldi played “{card}”.", card=card)


def _check(played: Played) -> Message:
    round = played.round
    if played.after.step == "over":
        return _("The game ended in round {round}.", round=round)
    if played.before.hushed:
        return _("Round {round}: no traces are reported.", round=round)
    if found := played.after.clues[round].found:
        return ngettext(
            "Round {round}: a trace at {spaces}!",
            "Round {round}: traces at {spaces}!",
            len(found),
            round=round,
            spaces=found,
        )
    return _("Round {round}: the patrols found no trace.", round=round)


def near_miss(miss: NearMiss) -> Message:
    crossed = _("Round {round}: patrol {patrol} passed right through {hideout}, where he hid.")
    beside = _("Round {round}: he hid at {hideout}, next to patrol {patrol} at {patrol_space}.")
    return Message((crossed if miss.kind == "crossed" else beside).text, miss._asdict())
