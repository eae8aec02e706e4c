"""Labyrinth's part in the explorer."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import TypedDict

from swissgames import InputError, labyrinth
from swissgames.labyrinth import Position, RankedMove, View, notation
from swissgames.labyrinth.drawing.solution import played_alone
from swissgames.labyrinth.moves import Move
from swissgames.labyrinth.names import SOUVENIRS
from swissgames.labyrinth.setup.arrange import State
from swissgames.labyrinth.solver.query import goal_places
from swissgames.words import Message, _
from swissgames_widgets.core.analyst import Analyst

TURNS_AHEAD = 5
GOALS_SHOWN = 3


class Guess(TypedDict):
    seat: str
    odds: list[tuple[str, float]]  # of the likeliest goals


class Ranked(TypedDict):
    move: str
    walk: str | None  # the best one after a push
    turns: int | None


class BestLine(TypedDict):
    turns: int
    moves: list[str]


class FinalAnalysis(TypedDict):
    """Of a game that is over."""

    regions: Sequence[Sequence[str]]


class BoardAnalysis(FinalAnalysis):
    """While the mover's goal is secret."""

    limit: int
    turns: Mapping[str, int | None]  # to each place
    guesses: list[Guess]


class GoalAnalysis(BoardAnalysis):
    ranked: list[Ranked]
    best: BestLine | None


class LabyrinthAnalyst(Analyst):
    open_moves = True

    def everything(self, position: Position) -> View:
        tabletop, goals, _mover = position._knowledge()
        return View(tabletop, position.history, Position, tabletop.player.seat, goals)

    def cards(self, position: Position) -> dict[str, tuple[Message, ...]]:
        return {seat: tuple(SOUVENIRS[card].title for card in pile) for seat, pile in position.cards.items()}

    def period(self, before: Position, earlier: int) -> int:
        return max(1, earlier + (before.step == "push"))

    def period_name(self, number: int) -> Message:
        return _("Turn {number}", number=number)

    def analyse(self, view: View, target: str) -> FinalAnalysis | BoardAnalysis | GoalAnalysis:
        if view.winners:
            return {"regions": labyrinth.regions(view)}
        found: BoardAnalysis = {
            "regions": labyrinth.regions(view),
            "limit": TURNS_AHEAD,
            "turns": labyrinth.turn_map(view, TURNS_AHEAD),
            "guesses": _guesses(view),
        }
        try:
            goal_places(view, target or None)
        except InputError:  # These eyes do not see the card.
            return found
        solution = labyrinth.solve(view, target or None, TURNS_AHEAD)
        line = solution.moves[: 1 + (view.step == "push")] if solution else ()
        # With no way at all, every move is beyond the limit, and proving it for each would take long.
        ranked = labyrinth.rank_moves(view, target or None, TURNS_AHEAD if solution else 1)
        # Among equals, the best line's own turn leads the list.
        ranked = _best_of_each(
            sorted(ranked, key=lambda move: line not in ((move.push, move.walk), (move.walk,)))
        )
        return {
            **found,
            "ranked": [
                {
                    "move": str(move.push or move.walk),
                    "walk": str(move.walk) if move.push else None,
                    "turns": None if move.turns_left is None else move.turns_left + 1,
                }
                for move in ranked
            ],
            "best": {"turns": solution.turns, "moves": list(map(str, solution.moves))} if solution else None,
        }

    def alone(self, position: Position) -> Position | None:
        tabletop = position.tabletop
        if len(position.seats) == 1 or position.winners:
            return None
        whole, solo = position._whole(), tabletop._replace(players=(tabletop.player,), mover=0)
        return Position.parse(notation.write(State(solo, (whole.piles[tabletop.mover],), whole.backs)))

    def best_line(self, view: View, target: str) -> tuple[Sequence[Move], list[View]]:
        try:
            solution = labyrinth.solve(view, target or None, TURNS_AHEAD)
        except InputError:  # These eyes do not see the card, or the game is over.
            return (), []
        moves = solution.moves if solution else ()
        return moves, list(played_alone(view, moves))


def _best_of_each(ranked: list[RankedMove]) -> list[RankedMove]:
    """Each push with its best walk; after the push, each walk."""
    best: dict[object, RankedMove] = {}
    for move in ranked:
        best.setdefault(move.push or move.walk, move)
    return list(best.values())


def _guesses(view: View) -> list[Guess]:
    """What each of the others seems to be after, from their moves alone even if their card is in sight."""
    if not view.tabletop.open_cards:
        own = tuple(cards if seat == view.seat else () for seat, cards in view.cards.items())
        view = View(view.tabletop, view.history, Position, view.seat, own)
    guesses: list[Guess] = []
    for seat in view.seats:
        if seat != view.seat:
            odds = labyrinth.likely_goals(view, seat)
            is_even = len(odds) > GOALS_SHOWN and max(odds.values()) - min(odds.values()) < 1e-9
            guesses.append({"seat": seat, "odds": [] if is_even else list(islice(odds.items(), GOALS_SHOWN))})
    return guesses


ANALYST = LabyrinthAnalyst()
