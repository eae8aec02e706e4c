"""The odds that players see. Nobody knows what kind of fugitive he is, so two kinds are blended."""

import math
from random import Random
from typing import NamedTuple

from swissgames.garibaldi.tabletop import Clues, Route, Tabletop
from swissgames.garibaldi.tracker.fugitive_model import RUNNER, WANDERER
from swissgames.garibaldi.tracker.routes import Tracker, likeliest_first, track

EVEN = 0.12  # the share that is spread evenly, for a fugitive of neither kind

# The log-odds that he wanders.
AT_FIRST = -0.9
PER_ROUND = -0.04  # A wanderer's routes weigh a little more in each round, whatever happens.
PER_STAY = 0.45
TRUST = 0.25  # in how much better that explains the clues. Neither model is good enough for all of it.


class Blend(NamedTuple):
    runner: Tracker
    wanderer: Tracker
    wanders: float  # the chance that he does

    def whereabouts(self) -> dict[int, float]:
        """Likeliest first."""
        running, wandering = self.runner.by_space(), self.wanderer.by_space()
        if not running:
            return {}
        runs = (1 - EVEN) * (1 - self.wanders) / sum(running.values())
        wanders = (1 - EVEN) * self.wanders / sum(wandering.values())
        even = EVEN / len(running)
        odds = {space: runs * weight + wanders * wandering[space] + even for space, weight in running.items()}
        return {space: odds[space] for space in likeliest_first(odds)}

    def sample(self, rng: Random) -> Route:
        if rng.random() < EVEN:
            return self.wanderer.sample(rng, rng.choice(sorted(self.wanderer.possible())))
        return (self.wanderer if rng.random() < self.wanders else self.runner).sample(rng)


def rounds_told(tabletop: Tabletop) -> tuple[Clues, ...]:
    """Those in which he has had his turn. Until then, that he has played no card tells nothing."""
    return tabletop.clues[1:-1] if tabletop.step in ("move", "event") else tabletop.clues[1:]


def blend(tabletop: Tabletop) -> Blend:
    """For a game that is still going on."""
    runner, wanderer = track(tabletop, RUNNER), track(tabletop, WANDERER)
    told = rounds_told(tabletop)
    log_odds = AT_FIRST + PER_ROUND * len(told) + PER_STAY * sum([not clues.travels for clues in told])
    if running := runner.weight():
        log_odds += TRUST * (math.log(wanderer.weight()) - math.log(running))
    return Blend(runner, wanderer, 1 / (1 + math.exp(-log_odds)))
