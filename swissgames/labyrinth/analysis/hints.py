"""A good move for the player whose turn it is, with the reason in one sentence."""

from swissgames.errors import InputError
from swissgames.labyrinth.analysis.questions import RankedMove, rank_moves
from swissgames.labyrinth.moves import Move
from swissgames.labyrinth.names import SOUVENIRS
from swissgames.labyrinth.solver import solve
from swissgames.labyrinth.solver.query import check_playing
from swissgames.labyrinth.view import View
from swissgames.words import Message, _, ngettext

TURNS_AHEAD = 4


def hint(view: View) -> tuple[Move, Message]:
    """Return the next move of a shortest way to the goal, a push or after it the walk, and the reason for it.

    `str(reason)` is English, and `reason.say("de")` is German. Raises `InputError` unless `view` is that of
    the seat to move.
    """
    check_playing(view)
    if not isinstance(view, View) or view.seat not in view.to_move:
        raise InputError(_("A hint needs the view of the player whose turn it is."))
    # Ranking the moves that take longer than the best would be most of the work.
    shortest = solve(view, max_turns=TURNS_AHEAD)
    best = rank_moves(view, max_turns=shortest.turns if shortest else 1)[0]
    if best.push is None:
        return best.walk, _why_walk(view, best)
    return best.push, _why_push(view, best)


def _why_push(view: View, best: RankedMove) -> Message:
    if best.turns_left is None:
        return _("There is no quick way from here, but this push lets you get as near as you can.")
    if not view.goals:
        if best.turns_left == 0:
            return _("After this push you can walk home and win.")
        return ngettext(
            "This push can bring you home in {n} turn, if nobody gets in the way.",
            "This push can bring you home in {n} turns, if nobody gets in the way.",
            best.turns_left + 1,
        )
    souvenir = _souvenir(view, best)
    if best.turns_left == 0 and view.tabletop.second_turn:
        return _("Take the train's second turn: after this push you can reach {souvenir}.", souvenir=souvenir)
    if best.turns_left == 0:
        return _("After this push you can reach {souvenir}.", souvenir=souvenir)
    return ngettext(
        "This push lets you reach {souvenir} in {n} turn, if nobody gets in the way.",
        "This push lets you reach {souvenir} in {n} turns, if nobody gets in the way.",
        best.turns_left + 1,
        souvenir=souvenir,
    )


def _why_walk(view: View, best: RankedMove) -> Message:
    square = best.walk.square
    if best.turns_left is None:
        return _("There is no quick way from here, but {square} is as near as you can get.", square=square)
    if not view.goals:
        if best.turns_left == 0:
            return _("End your turn at home on {square}, and you win.", square=square)
        return ngettext(
            "From {square} you can get home in {n} more turn, if nobody gets in the way.",
            "From {square} you can get home in {n} more turns, if nobody gets in the way.",
            best.turns_left,
            square=square,
        )
    souvenir = _souvenir(view, best)
    if best.turns_left == 0:
        return _("End your turn on {square} to collect {souvenir}.", square=square, souvenir=souvenir)
    return ngettext(
        "From {square} you can reach {souvenir} in {n} more turn, if nobody gets in the way.",
        "From {square} you can reach {souvenir} in {n} more turns, if nobody gets in the way.",
        best.turns_left,
        square=square,
        souvenir=souvenir,
    )


def _souvenir(view: View, best: RankedMove) -> Message:
    """The goal that the move is for. Only open cards leave a choice."""
    goal = view.goals[0]
    if len(view.goals) > 1:
        goal = next(goal for goal in view.goals if best in rank_moves(view, goal, (best.turns_left or 0) + 1))
    return SOUVENIRS[goal].phrase
