"""The master Garibaldi. He plans like the expert, but first plays the Austrians' turn for them.

For each card that he could show, he deals them many hands, and moves their patrols as a team would. That
tells him which spaces within their reach they will leave alone, and where they will stand afterwards.
"""

from functools import lru_cache
from random import Random

import numpy as np

from swissgames.garibaldi.bots.expert_flight import Flight, Response, visits_of
from swissgames.garibaldi.bots.expert_hunt import Coverage, coverage
from swissgames.garibaldi.bots.odds import entropy
from swissgames.garibaldi.bots.outlook import safety_of, worked_back
from swissgames.garibaldi.bots.terrain import Floats, Indices, terrain_of
from swissgames.garibaldi.maps.map_file import PATROLS
from swissgames.garibaldi.moves import Move
from swissgames.garibaldi.options import Options
from swissgames.garibaldi.rules.gaits import MOVEMENTS
from swissgames.garibaldi.tabletop import Tabletop
from swissgames.garibaldi.tracker.routes import track
from swissgames.garibaldi.view import View

DEALS = 48
WHIM = 0.04  # how far their judgement may differ from his, as a share of his chance to escape
SURPRISE = 0.35  # the share of turns in which a patrol does not play for the team

_KINDS = (*MOVEMENTS, "march", "")  # The last is any other event, with which a patrol stays.


class MasterFlight(Flight):
    def respond(self, shown: Tabletop) -> Response:
        # Without the hands' sizes and the step, one answer serves his whole turn.
        return _response(Tabletop(shown.options, shown.groups, shown.patrols, shown.clues, (), 0))


@lru_cache(maxsize=16)
def _response(shown: Tabletop) -> Response:
    terrain = terrain_of(shown.options)
    cover = coverage(terrain, track(shown))
    visits = {}
    for patrol, ends in zip(PATROLS, _imagined_turns(shown, cover), strict=True):
        own = {space: SURPRISE * chance for space, chance in visits_of(shown, patrol, cover.odds).items()}
        for space, count in zip(*np.unique(ends, return_counts=True), strict=True):
            own[int(space)] = own.get(int(space), 0) + (1 - SURPRISE) * int(count) / DEALS
        visits[patrol] = own
    odds, threats = terrain.spread(cover.odds), []
    for own in visits.values():
        odds *= 1 - terrain.spread(own)
        threats += [chance * terrain.threat(terrain.index[space])[:-1] for space, chance in own.items()]
    safety = safety_of(terrain, odds / max(odds.sum(), 1e-12), np.sum(threats, axis=0))
    return Response(entropy(cover.odds.values()), visits, worked_back(shown.options, safety, shown.round))


@lru_cache(maxsize=4)
def _hands(options: Options, players: int) -> Indices:
    """Deals × the kinds of card of each player in turn: how many are held. The same for every decision."""
    rng, cards = Random(0), options.deck.in_play(options.events)
    kinds = [_KINDS.index(card.white if card.white in _KINDS else "") for card in cards]
    hands = np.zeros((DEALS, players, len(_KINDS)), np.intp)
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
        for kind, half in enumerate(_KINDS):
            gait = options.gait(half)
            ends = sorted({path[-1] for path in options.map.ways(here, gait)}) if gait else [here]
            rows += [(number, player * len(_KINDS) + kind, end) for end in ends]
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


def choose(view: View, rng: Random) -> Move:
    return MasterFlight(view).plan(view.legal_moves(), rng)[0]
