"""A bot that gives every player a score for each push and walk, and plays for its own chance to win.

A score is the logarithm of the odds, so the leader is blocked most, and most of all near the end. The prices
started from a regression on games against `medium`, `hard` and `expert`, and were rounded and merged.
"""

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from swissgames.labyrinth.bots import chances, expert_bot, habits, prospects
from swissgames.labyrinth.bots.lookahead import Floats, Lookahead, step_table
from swissgames.labyrinth.bots.replies import Replies
from swissgames.labyrinth.bots.rivals import Rival
from swissgames.labyrinth.moves import Move
from swissgames.labyrinth.view import View

# By the board's size: the pushes that it studies, and the guesses at a goal that it follows four pushes deep.
WORK = {5: (20, 4), 7: (20, 4), 9: (12, 2), 11: (8, 1), 13: (6, 1)}
ROUNDS_SAMPLED = 2  # for each push of the next player, when others follow
IDLE_TURNS = 24  # After so many turns in which nobody found anything, it starts to give up blocking.


class _Own(NamedTuple):
    """What the mover's prospects are made of, or the price of each."""

    base: Floats | float = 0.0
    chance: Floats | float = 0.0  # of a find next turn, after any reply
    worst: Floats | float = 0.0  # after the worst reply
    many_ways: Floats | float = 0.0
    foreseen: Floats | float = 0.0  # what the chance gains if the reply is one that suits the next player
    forced: Floats | float = 0.0  # or if it is the worst of those with which they arrive
    steps: Floats | float = 0.0
    on_spare: Floats | float = 0.0  # the goal, which any reply puts in at an edge
    exposed: Floats | float = 0.0  # the odds of the true card in the others' eyes
    exposed_safely: Floats | float = 0.0  # where no reply can block


class _Other(NamedTuple):
    """The prices of another player's prospects."""

    base: float
    arrives: float
    arrives_later: float  # when others push first
    ways: float  # the share of the arrows with which they can arrive
    steps: float  # if they cannot
    known: float  # the odds of the goal that they miss
    blocking: tuple[float, float, float]  # as in `Blocking`


CARD = 2.0
STEP_LIMIT = 6
# Seeking a known card, going home, and having just drawn a card that it has not yet seen.
OWN = (
    _Own(-0.15, chance=1.1, many_ways=0.33, foreseen=0.75, forced=0.3, steps=-0.02, on_spare=0.3),
    _Own(-0.3, chance=2.0, worst=0.9, many_ways=0.6, foreseen=0.9, forced=0.4, steps=-0.033),
    _Own(-0.5, chance=1.35, foreseen=0.85, forced=0.4),
)
# What is added to them as far as the next player seems to block.
AGAINST_BLOCKER = (
    _Own(forced=0.5, exposed=-1.3, exposed_safely=1.0),
    _Own(worst=2.5, forced=1.2),
    _Own(worst=0.3, forced=0.6),
)
SEEKING = _Other(-0.6, 1.25, 1.25, ways=0.15, steps=-0.167, known=-0.35, blocking=(0, 0.55, 0.38))
GOING_HOME = _Other(0.3, 5.0, 3.0, ways=0.4, steps=-0.1, known=0, blocking=(0.7, 0.8, 0.25))
USUAL_BLOCKING = (0.85, 0.3, 0.5)
TRAIN = 1.0  # earning a second turn
TRAIN_LEFT = 0.5  # leaving a known train where the next player can push it out


def choose(view: View, rng: Random) -> Move:
    if len(view.seats) == 1:
        return expert_bot.choose(view, rng)
    turn = Lookahead(view.tabletop)
    steps = turn.distances(view.goal_places()).min(axis=1)
    if steps.min() == 0 and (not view.goals or (view.step == "walk" and len(view.goals) == 1)):
        return turn.cheapest(steps, rng)  # It wins, or walks to the card that it has pushed for.
    study = _Study(view, turn)
    if view.step == "push":
        study.narrow(turn.best_boards(study.rough_costs(), WORK[view.size][0], rng))
    return study.turn.cheapest(study.costs(rng), rng)


class _Study:
    """A first look at every push, then a close one at the best. A cost is the log of the odds of losing."""

    def __init__(self, view: View, turn: Lookahead) -> None:
        self.view, self.turn = view, turn
        tabletop, players = view.tabletop, view.tabletop.players
        others = (*players[tabletop.mover + 1 :], *players[: tabletop.mover])
        self.rivals = [Rival(tabletop, habits.read(view, player)) for player in others]
        self.will = prospects.will_to_block(view, IDLE_TURNS)
        # For each board.
        self.trains = prospects.train_odds(view, turn)
        self.rival_steps = [rival.steps_by_arrow(turn) for rival in self.rivals]
        # For each walk.
        self.steps = turn.distances(view.goal_places()).min(axis=1)
        self.alone = chances.next_find_alone(view, turn, self.steps == 0)
        self.exposed = np.full(len(self.steps), float(tabletop.open_cards))
        if view.goals and not tabletop.open_cards and len(others) == 1 and self.rivals[0].blocks > 0.05:
            self.exposed = chances.exposure(view, turn)

    def narrow(self, boards: NDArray[np.intp]) -> None:
        kept = np.isin(self.turn.walks[0], boards)
        self.turn, self.trains = self.turn.only(boards), self.trains[boards]
        self.rival_steps = [steps[..., boards] for steps in self.rival_steps]
        self.steps, self.alone, self.exposed = self.steps[kept], self.alone[kept], self.exposed[kept]

    def rough_costs(self) -> Floats:
        """With guesses in place of the replies."""
        steps = np.minimum(self.steps, STEP_LIMIT)
        chance = 0.1 + self.alone * np.where(steps == 0, 0.75, 0.85 - steps / 15)
        own = _Own(chance=chance, worst=chance**3 / 2, many_ways=0.6 * chance)
        later = [
            0.15 + 0.6 * rival.odds @ (steps.min(axis=1) == 0)
            for rival, steps in zip(self.rivals[1:], self.rival_steps[1:], strict=True)
        ]
        return self._costs(own, [0.0, *later])

    def costs(self, rng: Random) -> Floats:
        turn, (rival, *later) = self.turn, self.rivals
        replies = Replies.every(turn.boards, ROUNDS_SAMPLED if later else 1)
        their_steps = rival.steps_by_reply(turn, replies)
        gains = [0.0 if later or self.view.step == "walk" else self._blocking()]
        for other in later:
            gains.append(other.arrives_after(turn, replies))
            replies = replies.and_any(rng)
        find = chances.next_find(self.view, turn, replies, self.steps == 0)
        chance = find.chance.mean(axis=0)

        arriving = their_steps == 0
        can_arrive = arriving.any(axis=1, keepdims=True)
        liking = np.where(can_arrive, arriving, np.exp(-rival.pull[:, None, None] * their_steps))
        expected = np.tensordot(rival.odds, liking / liking.sum(axis=1, keepdims=True), 1)
        boards = turn.walks[0]
        forced = np.zeros(len(boards))
        if not later:
            worst_arriving = np.where(arriving[..., boards], find.chance, 1).min(axis=1)
            forced = rival.odds @ (can_arrive[:, 0, boards] * (worst_arriving - chance))
        own = _Own(
            chance=chance,
            worst=find.chance.min(axis=0),
            many_ways=find.many_ways.mean(axis=0),
            foreseen=self.will * (expected[:, boards] * (find.chance - chance)).sum(axis=0),
            forced=self.will * forced,
        )
        return self._costs(own, gains)

    def _blocking(self) -> Floats:
        """For each board, what the only rival gains by being hard to block next turn."""
        rival, gain = self.rivals[0], np.zeros(len(self.turn.pushes))
        for guess in rival.worth_blocking()[: WORK[self.view.size][1]]:
            missed = np.flatnonzero(self.rival_steps[0][guess].min(axis=0))
            if len(missed):
                blocking = np.transpose(rival.blocking(self.turn.only(missed), guess))
                gain[missed] += rival.odds[guess] * (blocking - USUAL_BLOCKING) @ _prices(rival).blocking
        return gain

    def _costs(self, own: _Own, further: list[Floats | float]) -> Floats:
        """`further` is the next player's gain from `_blocking`, then each later one's chance to arrive."""
        view, boards = self.view, self.turn.walks[0]
        trains = self.trains[boards]
        unopposed = _Own(chance=self.alone, worst=self.alone, many_ways=0.6 * self.alone)
        score = (1 - trains) * self._own_score(own) + trains * (self._own_score(unopposed) + TRAIN)
        cards = view.tabletop.player.cards_left + min(rival.player.cards_left for rival in self.rivals)
        sharpness = 2 / np.sqrt(2 + cards)  # The shorter the race, the more a lead counts.
        odds = np.zeros(len(boards))
        for rival, steps, more in zip(self.rivals, self.rival_steps, further, strict=True):
            prices, least = _prices(rival), steps.min(axis=1)
            missed = prices.steps * least + prices.known * rival.odds[:, None] * (least > 0)
            if rival is self.rivals[0]:
                ways = (steps == 0).sum(axis=1) / (steps.shape[1] - 1)
                gain = rival.odds @ (missed + prices.arrives * (least == 0) + prices.ways * ways) + more
                gain += TRAIN_LEFT * prospects.leaves_train(view, self.turn)
            else:
                gain = rival.odds @ missed + prices.arrives_later * more
            gain += self.trains * (gain.min() - gain)  # With a second turn it can still block.
            theirs = prices.base - CARD * rival.player.cards_left + self.will * gain
            odds += np.exp(sharpness * (theirs[boards] - score))
        costs: Floats = np.log(odds)
        return costs

    def _own_score(self, own: _Own) -> Floats:
        tabletop, arrives = self.view.tabletop, self.steps == 0
        cards_left = tabletop.player.cards_left - arrives
        stage = np.where(cards_left == 0, 1, np.where(arrives & (not tabletop.open_cards), 2, 0))
        to_home = step_table(tabletop.grid)[self.turn.walks[1], tabletop.grid.homes[tabletop.player.seat]]
        own = own._replace(
            base=1.0,
            steps=np.minimum(np.where(cards_left == 0, to_home, self.steps), STEP_LIMIT),
            on_spare=(self.steps == 2 * tabletop.size) * 1.0,
            exposed=self.exposed,
            exposed_safely=self.exposed * own.worst,
        )
        prices = (np.array(OWN) + self.rivals[0].blocks * np.array(AGAINST_BLOCKER))[stage].T
        score: Floats = (prices * np.broadcast_arrays(*own)).sum(axis=0) - CARD * cards_left
        return score


def _prices(rival: Rival) -> _Other:
    return SEEKING if rival.player.cards_left else GOING_HOME
