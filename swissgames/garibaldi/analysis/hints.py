"""The expert's move for the player whose turn it is, with the reason in a sentence or two."""

from dataclasses import replace
from random import Random

from swissgames.errors import InputError
from swissgames.garibaldi.bots import expert
from swissgames.garibaldi.bots.odds import distances_to, end_of
from swissgames.garibaldi.moves import Discard, Move, Play, Stay
from swissgames.garibaldi.names import TITLES
from swissgames.garibaldi.rules.events import EVENTS, Delay, Hush, NameRegion, Reveal, Rob, SearchAround
from swissgames.garibaldi.view import View
from swissgames.words import Message, _, ngettext

WORTH_A_LOOK = 0.03  # odds from which a space is searched for its own sake


def hint(view: View) -> tuple[Move, Message]:
    """Return the expert's move and the reason for it. The same `view` always gets the same hint.

    With the last move of a turn, the reason also names the cards to swap afterwards. `str(reason)` is
    English, and `reason.say("de")` is German. Raises `InputError` unless the view is the mover's.
    """
    return advise(view)[:2]


def advise(view: View) -> tuple[Move, Message, Discard | None]:
    """The hint, and the swap that it names. A page skips the discard step unless it is told not to."""
    if not isinstance(view, View) or view.seat not in view.to_move:
        raise InputError(_("A hint needs the view of the player whose turn it is."))
    move, *then = _plan(view)
    event = then[0] if then and isinstance(then[0], Play) else None
    reason = _why(view, move, event)
    swap = None if event or view.step == "discard" else _swap_after(view, move)
    if swap:
        reason = ngettext(
            "{reason} Then swap this card for a new one: {cards}.",
            "{reason} Then swap these cards for new ones: {cards}.",
            len(swap.halves),
            reason=reason,
            cards=tuple(TITLES[half] for half in swap.halves),
        )
    return move, reason, swap


def _plan(view: View) -> tuple[Move, ...]:
    from swissgames.garibaldi.bots.expert_flight import Flight  # late, for start-up time

    if view.hideout is None:
        return (expert(view, Random(0)),)
    return Flight(view).plan(view.legal_moves(), Random(0))


def _swap_after(view: View, move: Move) -> Discard | None:
    """What the expert discards, if this is the seat's last move of the round and the game may go on."""
    if isinstance(move, Play | Stay) and move.patrol:
        is_sure = view.possible() == {end_of(move, view.tabletop.space_of(move.patrol))}
        if is_sure or len(view.tabletop.patrols_to_play()) > 1:
            return None
    elif end_of(move, view.hideout or 0) in view.map.exits:
        return None
    # The unseen cards of the sample do not change what this seat then holds, or where its pieces stand.
    after = view.sample(Random(0)).play(move).view(view.seat)
    discarding = after.tabletop._replace(step="discard", mover=view.tabletop.mover)
    swap = expert(replace(after, tabletop=discarding), Random(0))
    return swap if isinstance(swap, Discard) else None


def _why(view: View, move: Move, event: Play | None) -> Message:
    if view.step == "discard":
        return _why_discard(move)
    if isinstance(move, Play) and not move.path:
        return _why_event(move)
    if isinstance(move, Play | Stay) and move.patrol:
        return _why_hunt(view, move)
    if event and event.path:
        return _why_first(view, move, event)
    return _why_flee(view, move, view.hideout or 0)


def _why_first(view: View, move: Move, event: Play) -> Message:
    space, card, end = end_of(move, view.hideout or 0), TITLES[event.half], event.path[-1]
    if isinstance(move, Play):
        return _(
            "Go to {space}, since “{card}” can then take you on to {end}.", space=space, card=card, end=end
        )
    return _("Play no movement card, since “{card}” can take you to {end} from here.", card=card, end=end)


def _why_discard(move: Move) -> Message:
    if not isinstance(move, Discard):
        return _("Keep your hand: there is no card in it that you should swap.")
    return ngettext(
        "Discard this card, since a new one is likely to help more here: {cards}.",
        "Discard these cards, since new ones are likely to help more here: {cards}.",
        len(move.halves),
        cards=tuple(TITLES[half] for half in move.halves),
    )


def _why_event(move: Play) -> Message:
    card = TITLES[move.half]
    match EVENTS[move.half].effect:
        case Delay():
            return _("Play “{card}”, so that patrol {patrol} loses a round.", card=card, patrol=move.target)
        case Hush():
            return _("Play “{card}”, since a patrol could find your trace this round.", card=card)
        case Rob() if not move.patrol:
            return _("Play “{card}”, so that the patrols have fewer cards to chase you with.", card=card)
        case Reveal() | NameRegion():
            reason = _("Let patrol {patrol} wait and play “{card}”, to learn more about where he is.")
        case SearchAround():
            reason = _("Let patrol {patrol} wait and play “{card}”, to look for traces all around it.")
        case _:
            reason = _("Let patrol {patrol} wait and play “{card}”, to leave him fewer cards to flee with.")
    return Message(reason.text, {"patrol": move.patrol, "card": card})


def _why_hunt(view: View, move: Play | Stay) -> Message:
    patrol, here = move.patrol, view.tabletop.space_of(move.patrol)
    space, odds = end_of(move, here), view.whereabouts()
    chance = 0 if space in view.map.exits else odds.get(space, 0)  # On an exit he escapes first.
    if chance and len(odds) == 1:
        return _(
            "He can only be on {space}, so patrol {patrol} catches him there.", space=space, patrol=patrol
        )
    if chance >= WORTH_A_LOOK:
        return _(
            "Patrol {patrol} may catch him on {space}: the odds that he is there are about {percent}%.",
            patrol=patrol,
            space=space,
            percent=min(99, round(100 * chance)),
        )
    if isinstance(move, Stay):
        return _why_stay(view, patrol, space)
    likeliest = next(iter(odds))
    distances, left = distances_to(view.map, likeliest), view.map.exit_distances
    if distances.get(space, 0) < distances.get(here, 0):
        return _(
            "On {space}, patrol {patrol} is closer to {likeliest}, where he is most likely to be.",
            space=space,
            patrol=patrol,
            likeliest=likeliest,
        )
    if left.get(space, 0) < left.get(likeliest, 0):
        return _(
            "On {space}, patrol {patrol} is ahead of him and guards a way to the exits.",
            space=space,
            patrol=patrol,
        )
    return _(
        "With these cards, patrol {patrol} helps the others most on {space}.", patrol=patrol, space=space
    )


def _why_stay(view: View, patrol: str, space: int) -> Message:
    if any(isinstance(move, Play) and move.patrol == patrol and move.path for move in view.legal_moves()):
        reason = _("Patrol {patrol} stays on {space}, since no card takes it anywhere better.")
    else:
        reason = _("Patrol {patrol} stays on {space}, since you hold no card that can move it.")
    return Message(reason.text, {"patrol": patrol, "space": space})


def _why_flee(view: View, move: Move, hideout: int) -> Message:
    board, space = view.map, end_of(move, hideout)
    watched = {near for patrol in view.tabletop.patrols for near in board.one_card_away[patrol]}
    if not isinstance(move, Play):
        if space in board.exits:
            return _("Pass: you are on an exit, and you escape when this round ends.")
        if view.step == "event":
            return _("Pass: you hold no event that is worth playing now.")
        if len(view.legal_moves()) == 1:
            return _("Stay on {space}: none of your movement cards can be played here.", space=space)
        return _("Stay on {space}: your cards lead nowhere better this round.", space=space)
    if space in board.exits:
        return _("Go to {space}: it is an exit, and you escape.", space=space)
    nearer = board.exit_distances.get(space, 0) < board.exit_distances.get(hideout, 0)
    if space in watched:
        return _("Go to {space}: a patrol could get there, but the risk is worth taking.", space=space)
    if nearer:
        return _(
            "Go to {space}: it is nearer to an exit, and no patrol is one movement card away.", space=space
        )
    if hideout in watched:
        return _("Go to {space}, to get out of the patrols’ reach.", space=space)
    return _("Go to {space}: it is no nearer to an exit, but the way on from there is better.", space=space)
