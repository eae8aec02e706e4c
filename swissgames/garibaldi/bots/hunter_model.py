"""The master's model of the Austrians: three kinds of hunter, and which of them he seems to be facing.

For a team, he deals them many hands, and moves their patrols as that team would. That tells him which spaces
within their reach they will leave alone, and where they will stand afterwards.
"""

import math
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np

from swissgames.garibaldi.bots import master_hunt
from swissgames.garibaldi.bots.expert_flight import visits_of
from swissgames.garibaldi.bots.expert_hunt import Coverage, coverage
from swissgames.garibaldi.bots.medium_bot import CATCH, HEEDLESS, TARGETS
from swissgames.garibaldi.bots.odds import distances_to
from swissgames.garibaldi.bots.terrain import Floats, Indices, terrain_of
from swissgames.garibaldi.maps.map_file import PATROLS
from swissgames.garibaldi.options import Options
from swissgames.garibaldi.rules.gaits import MOVEMENTS
from swissgames.garibaldi.tabletop import Clues, Tabletop
from swissgames.garibaldi.tracker.routes import track

DEALS = 48
WHIM = 0.015  # how far their judgement may differ from his, as a share of his chance to escape
SURPRISE = 0.1  # the share of turns in which a patrol does not play for its team
TRUST = 0.6  # in how much better one kind explains their moves
MEMORY = 8  # rounds
KEENNESS = 2.0  # of a patrol on its own: the log-odds of a move grow by this for each card that it gains
IDLE = 0.25  # the share of turns in which such a patrol stays
UNFORESEEN = 0.01  # the odds of any move, whatever the kind

_CARDS = (*MOVEMENTS, "march", "")  # The last is any other event, with which a patrol stays.


class Hunt(NamedTuple):
    """Where they think he is, and the chance that each patrol ends this round on each space."""

    odds: dict[int, float]
    visits: dict[str, dict[int, float]]


Hunter = Callable[[Tabletop], Hunt]


@lru_cache(maxsize=32)
def each_alone(shown: Tabletop) -> Hunt:
    """Every patrol closes in on the likeliest spaces, whatever the others do."""
    board, odds = shown.options.map, track(shown, HEEDLESS).whereabouts()
    targets = dict(islice(odds.items(), TARGETS))
    distances = [(distances_to(board, at), chance / sum(targets.values())) for at, chance in targets.items()]
    visits = {}
    for patrol, here in zip(PATROLS, shown.patrols, strict=True):
        gains = {
            end: CATCH * odds.get(end, 0) - sum(chance * far.get(end, 0) for far, chance in distances)
            for end in board.one_card_away[here]
        }
        best = max(gains.values(), default=0)
        liking = {end: math.exp(KEENNESS * (gain - best)) for end, gain in gains.items()}
        own = {end: (1 - IDLE) * chance for end, chance in visits_of(shown, patrol, liking).items()}
        visits[patrol] = own | {here: IDLE}
    return Hunt(odds, visits)


@lru_cache(maxsize=32)
def team_after_runner(shown: Tabletop) -> Hunt:
    """They expect him to run for an exit, as the expert does."""
    return _as_team(shown, coverage(terrain_of(shown.options), track(shown)))


@lru_cache(maxsize=32)
def team_after_planner(shown: Tabletop) -> Hunt:
    """They expect him to go where the expert would not look, as the master does."""
    return _as_team(shown, master_hunt.coverage(shown))


def _as_team(shown: Tabletop, cover: Coverage) -> Hunt:
    visits = {}
    for patrol, ends in zip(PATROLS, _imagined_turns(shown, cover).tolist(), strict=True):
        own = {space: SURPRISE * chance for space, chance in visits_of(shown, patrol, cover.odds).items()}
        for space, count in Counter(ends).items():
            own[space] = own.get(space, 0) + (1 - SURPRISE) * count / DEALS
        visits[patrol] = own
    return Hunt(cover.odds, visits)


def _shown_in(tabletop: Tabletop, round: int) -> Tabletop:
    """As the patrols saw it when their turn began in that round."""
    own = tabletop.clues[round]
    clues = (*tabletop.clues[:round], Clues(own.patrols, own.travels))
    return Tabletop(tabletop.options, tabletop.groups, own.patrols, clues, (), 0)


def likely_hunters(tabletop: Tabletop) -> dict[Hunter, float]:
    """The odds of each kind, by how well it would have foreseen their latest moves."""
    odds: dict[Hunter, float] = {each_alone: 1, team_after_runner: 1, team_after_planner: 1}
    for round in range(max(1, tabletop.round - MEMORY), tabletop.round):
        if tabletop.clues[round].patrols:  # The past of a set-up position does not say where they stood.
            shown, ends = _shown_in(tabletop, round), tabletop.clues[round + 1].patrols
            for hunter in odds:
                visits = zip(hunter(shown).visits.values(), ends, strict=False)
                odds[hunter] *= math.prod(own.get(end, 0) + UNFORESEEN for own, end in visits) ** TRUST
    total = sum(odds.values())
    return {hunter: weight / total for hunter, weight in odds.items()}


@lru_cache(maxsize=4)
def _hands(options: Options, players: int) -> Indices:
    """Deals × the kinds of card of each player in turn: how many are held. The same for every decision."""
    rng, cards = Random(0), options.deck.in_play(options.events)
    kinds = [_CARDS.index(card.white if card.white in _CARDS else "") for card in cards]
    hands = np.zeros((DEALS, players, len(_CARDS)), np.intp)
    for deal, player in np.ndindex(DEALS, players):
        for kind in rng.sample(kinds, options.hand_limits[1]):
            hands[deal, player, kind] += 1
    hands[:, :, -1] += options.patrols_may_stay * len(PATROLS)
    return hands.reshape(DEALS, -1)


@lru_cache(maxsize=1)
def _whims() -> Floats:
    rng = Random(0)
    return np.array([rng.gauss(0, 1) for _each in range(4999)])


def _imagined_turns(shown: Tabletop, cover: Coverage) -> Indices:
    """Patrols × deals: where each ends the round. In each deal, the card that does most is played first."""
    options, rows = shown.options, []
    for number, (patrol, here) in enumerate(zip(PATROLS, shown.patrols, strict=True)):
        player = next(player for player, group in enumerate(shown.groups) if patrol in group)
        for kind, half in enumerate(_CARDS):
            gait = options.gait(half)
            ends = sorted({path[-1] for path in options.map.ways(here, gait)}) if gait else [here]
            rows += [(number, player * len(_CARDS) + kind, end) for end in ends]
    patrols, cards, spaces = np.array(rows).T
    passes = np.array([cover.passes(space) for space in spaces.tolist()])
    usual = np.array([passes[patrols == number].mean(axis=0) for number in range(len(PATROLS))]) + 1e-6
    changes = passes / usual[patrols]
    whims = 1 + WHIM * np.resize(_whims(), (DEALS, len(rows)))

    hands, deals = _hands(options, len(shown.groups)).copy(), np.arange(DEALS)
    escapes = np.tile(cover.weights * usual.prod(axis=0), (DEALS, 1))
    turns = np.tile(shown.patrols, (DEALS, 1))
    waiting = np.ones(turns.shape, bool)
    for _patrol in PATROLS:
        playable = waiting[:, patrols] & (hands[:, cards] > 0)
        picks = np.where(playable, escapes @ changes.T * whims, np.inf).argmin(axis=1)
        moving = deals[playable.any(axis=1)]
        picks = picks[moving]
        escapes[moving] *= changes[picks]
        hands[moving, cards[picks]] -= 1
        waiting[moving, patrols[picks]] = False
        turns[moving, patrols[picks]] = spaces[picks]
    return turns.T
