"""The heat map that Garibaldi's board shows."""

from random import Random

import pytest

from swissgames import garibaldi
from swissgames_widgets.games.garibaldi.heat import heat


@pytest.mark.parametrize("seed", range(4))
def test_the_heat_map_is_that_of_this_moment_and_not_of_one_shown_before(seed):
    position, rng = garibaldi.new_game(seed=seed, map="teaching"), Random(seed)
    while position.to_move:
        view = position.view(None)
        shown = heat(view, "en")
        assert shown["odds"] == {
            str(space): float(f"{odds:.2g}") for space, odds in view.whereabouts().items()
        }
        reasons = {space: reason for reason, spaces in shown["reasons"].items() for space in spaces}
        assert reasons == {space: str(reason) for space, reason in view.exclusions().items()}
        position = position.play(rng.choice(position.legal_moves()))
