"""The master Garibaldi. He plans like the expert, but first plays the Austrians' turn for them.

He does so for each card that he could show, and for each kind of hunter that they may be.
"""

from functools import lru_cache
from random import Random

import numpy as np

from swissgames.garibaldi.bots.expert_flight import Flight, Response
from swissgames.garibaldi.bots.hunter_model import likely_hunters
from swissgames.garibaldi.bots.odds import entropy
from swissgames.garibaldi.bots.outlook import safety_of, worked_back
from swissgames.garibaldi.bots.terrain import terrain_of
from swissgames.garibaldi.maps.map_file import PATROLS
from swissgames.garibaldi.moves import Move
from swissgames.garibaldi.tabletop import Tabletop
from swissgames.garibaldi.view import View

NEGLIGIBLE = 0.03  # odds below which he forgets about a kind of hunter
FEAR = 1.5  # The patrols of later rounds threaten him this many times as much as the expert thinks.


class MasterFlight(Flight):
    def respond(self, shown: Tabletop) -> Response:
        # Without the hands' sizes and the step, one answer serves his whole turn.
        return _response(Tabletop(shown.options, shown.groups, shown.patrols, shown.clues, (), 0))


@lru_cache(maxsize=16)
def _response(shown: Tabletop) -> Response:
    terrain = terrain_of(shown.options)
    hunters = {hunter: share for hunter, share in likely_hunters(shown).items() if share > NEGLIGIBLE}
    odds = terrain.spread({})
    visits: dict[str, dict[int, float]] = {patrol: {} for patrol in PATROLS}
    for hunter, weight in hunters.items():
        hunt, share = hunter(shown), weight / sum(hunters.values())
        odds += share * terrain.spread(hunt.odds)
        for patrol, own in visits.items():
            for space, chance in hunt.visits[patrol].items():
                own[space] = own.get(space, 0) + share * chance
    doubt, threats = entropy(odds.tolist()), []
    for own in visits.values():
        odds *= 1 - terrain.spread(own)
        threats += [chance * terrain.threat(terrain.index[space])[:-1] for space, chance in own.items()]
    safety = safety_of(terrain, odds / max(odds.sum(), 1e-12), FEAR * np.sum(threats, axis=0))
    return Response(doubt, visits, worked_back(shown.options, safety, shown.round))


def choose(view: View, rng: Random) -> Move:
    return MasterFlight(view).plan(view.legal_moves(), rng)[0]
