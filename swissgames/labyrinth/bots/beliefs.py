"""What another player is after, judged by Bayes' rule from the turns since their last find."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

import numpy as np

from swissgames.labyrinth.bots.lookahead import Floats, Lookahead, any_push
from swissgames.labyrinth.moves import Push, Walk
from swissgames.labyrinth.tabletop import Tabletop
from swissgames.labyrinth.view import View

HOME = "home"
TURNS_REMEMBERED = 6
MOVES_REMEMBERED = 100

# Kinds of player. Each likes a move by exp(arrives now + can arrive next turn - steps left), so weighted.
_KINDS = (
    # share, now, next turn, each step
    (0.6, 9.0, 4.0, 1.5),  # plans ahead
    (0.2, 9.0, 2.0, 0.3),  # plans ahead, but cares about other things too
    (0.19, 1.0, 0.0, 1.2),  # just gets near
    (0.01, 0.0, 0.0, 0.0),  # does anything
)


def goal_odds(view: View, seat: str) -> dict[str, float]:
    if view.tabletop.players[view.seats.index(seat)].cards_left == 0:
        return {HOME: 1.0}
    if known := view.cards[seat]:
        return dict.fromkeys(known, 1 / len(known))
    odds = dict.fromkeys(unseen_cards(view), 1.0)
    for turn in islice(_fruitless_turns(view, seat), TURNS_REMEMBERED):
        likelihood = _likelihoods(*turn)
        odds = {souvenir: weight * likelihood[souvenir] for souvenir, weight in odds.items()}
    total = sum(odds.values())
    return {souvenir: weight / total for souvenir, weight in odds.items()}


def unseen_cards(view: View) -> list[str]:
    in_sight = {card for pile in (*view.cards.values(), *view.found.values()) for card in pile}
    return [souvenir for souvenir in view.souvenirs if souvenir not in in_sight]


def _fruitless_turns(view: View, seat: str) -> Iterator[tuple[Tabletop, Push, Walk]]:
    """The seat's whole turns since it last found something, newest first."""
    walk = None
    for played in islice(reversed(view.history), MOVES_REMEMBERED):
        if played.seat != seat:
            continue
        if played.found:
            return
        if isinstance(played.move, Walk):
            walk = played.move
        elif isinstance(played.move, Push) and walk:
            yield played.before, played.move, walk


@lru_cache(maxsize=64)
def _likelihoods(tabletop: Tabletop, push: Push, walk: Walk) -> dict[str, float]:
    """For each souvenir, the chance that somebody after it would have played this turn."""
    souvenirs = {tile.souvenir: place for place, tile in enumerate(tabletop.tiles) if tile.souvenir}
    turn = Lookahead(tabletop)
    boards, squares = turn.walks
    board, square = turn.pushes.index(push), tabletop.grid.index[walk.square]
    if not ((boards == board) & (squares == square)).any():  # It took signposts that nobody had seen.
        boards, squares = turn.walks = np.append(boards, board), np.append(squares, square)
    played = ((boards == board) & (squares == square)).argmax()

    places = list(souvenirs.values())
    steps = turn.distances(places)
    in_reach = turn.bits.members(
        any_push(turn.boards.take(boards).tiles_in_reach(turn.bits.each_place[squares]))
    )
    next_turn = np.take_along_axis(in_reach, turn.places(places)[boards], axis=1)
    chance: Floats = np.zeros(len(places))
    for share, for_now, for_next, for_step in _KINDS:
        liking = np.exp(for_now * (steps == 0) + for_next * next_turn - for_step * steps)
        chance += share * liking[played] / liking.sum(axis=0)
    chance[steps[played] == 0] = 0  # They stood on it, and found nothing.
    return dict(zip(souvenirs, chance.tolist(), strict=True))
