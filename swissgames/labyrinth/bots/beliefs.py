"""What another player is after, judged by Bayes' rule from the turns since their last find."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, takewhile
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from swissgames.labyrinth.bots.boards import any_push
from swissgames.labyrinth.bots.lookahead import Floats, Lookahead
from swissgames.labyrinth.moves import Push, Walk
from swissgames.labyrinth.solver.bitboards import Indices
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


class PastTurn(NamedTuple):
    before: Tabletop
    push: Push
    square: int  # where the walk ended
    found: str | None


class Choices(NamedTuple):
    """Each walk that a turn offered, in the order of its pushes, and what it would do for each goal."""

    pushes: list[Push | None]
    boards: Indices
    squares: Indices
    goals: list[str]  # every souvenir, then home
    steps: Floats  # with the axes (walk, goal)
    next_turn: NDArray[np.uint8]  # whether one more push could then open a way

    def walk(self, push: Push, square: int) -> int:
        return int(((self.boards == self.pushes.index(push)) & (self.squares == square)).argmax())

    def chances(self) -> Floats:
        """That somebody after each goal would take each walk, and find nothing."""
        chance = np.zeros(self.steps.shape)
        for share, for_now, for_next, for_step in _KINDS:
            liking = np.exp(for_now * (self.steps == 0) + for_next * self.next_turn - for_step * self.steps)
            chance += share * liking / liking.sum(axis=0)
        chance[self.steps == 0] = 0
        return chance


def goal_odds(view: View, seat: str) -> dict[str, float]:
    if view.tabletop.players[view.seats.index(seat)].cards_left == 0:
        return {HOME: 1.0}
    if known := view.cards[seat]:
        return dict.fromkeys(known, 1 / len(known))
    return odds_among(view, seat, unseen_cards(view))


def odds_among(view: View, seat: str, cards: Iterable[str]) -> dict[str, float]:
    """Going by the seat's moves alone."""
    odds = dict.fromkeys(cards, 1.0)
    for turn in islice(takewhile(lambda turn: not turn.found, past_turns(view, seat)), TURNS_REMEMBERED):
        likelihood = _likelihoods(turn)
        odds = {souvenir: weight * likelihood[souvenir] for souvenir, weight in odds.items()}
    total = sum(odds.values())
    return {souvenir: weight / total for souvenir, weight in odds.items()}


def unseen_cards(view: View) -> list[str]:
    in_sight = {card for pile in (*view.cards.values(), *view.found.values()) for card in pile}
    return [souvenir for souvenir in view.souvenirs if souvenir not in in_sight]


def place_of(tabletop: Tabletop, seat: str, goal: str) -> int:
    return tabletop.grid.homes[seat] if goal == HOME else tabletop.place_of(goal)


def past_turns(view: View, seat: str) -> Iterator[PastTurn]:
    """The seat's whole turns, newest first."""
    square, found = None, None
    for played in islice(reversed(view.history), MOVES_REMEMBERED):
        if played.seat != seat:
            continue
        if isinstance(played.move, Walk):
            square, found = view.tabletop.grid.index[played.move.square], played.found
        elif isinstance(played.move, Push) and square is not None:
            yield PastTurn(played.before, played.move, square, found)


def choices_of(tabletop: Tabletop, push: Push | None = None, ends: Iterable[int] = ()) -> Choices:
    """The walks to `ends` after `push` are among them, even if they took signposts that nobody had seen."""
    choices = _choices(tabletop, None, ())
    if push:
        foreseen = choices.squares[choices.boards == choices.pushes.index(push)]
        if unforeseen := set(ends).difference(foreseen.tolist()):
            return _choices(tabletop, push, tuple(unforeseen))
    return choices


@lru_cache(maxsize=4)
def _choices(tabletop: Tabletop, push: Push | None, ends: tuple[int, ...]) -> Choices:
    turn = Lookahead(tabletop)
    offered = np.zeros((len(turn.pushes), len(tabletop.tiles)), bool)
    offered[turn.walks] = True
    if push:
        offered[turn.pushes.index(push), list(ends)] = True
    boards, squares = turn.walks = offered.nonzero()
    goals = {tile.souvenir: place for place, tile in enumerate(tabletop.tiles) if tile.souvenir}
    goals[HOME] = tabletop.grid.homes[tabletop.player.seat]
    places = list(goals.values())
    in_reach = any_push(turn.boards.take(boards).tiles_in_reach(turn.bits.each_place[squares]))
    next_turn = np.take_along_axis(turn.bits.members(in_reach), turn.places(places)[boards], axis=1)
    return Choices(turn.pushes, boards, squares, list(goals), turn.distances(places), next_turn)


@lru_cache(maxsize=64)
def _likelihoods(turn: PastTurn) -> dict[str, float]:
    """For each souvenir, the chance that somebody after it would have played this turn."""
    choices = choices_of(turn.before, turn.push, [turn.square])
    chances = choices.chances()[choices.walk(turn.push, turn.square)]
    return dict(zip(choices.goals, chances.tolist(), strict=True))
