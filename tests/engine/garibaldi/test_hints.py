import pytest

from swissgames import garibaldi
from swissgames.errors import InputError
from swissgames.garibaldi.analysis.hints import hint
from tests.support.valley import DECK, MAP, after, game


def said(position):
    move, reason = hint(position.view(position.to_move[0]))
    return str(move), str(reason)


@pytest.mark.parametrize("seed", range(6))
def test_a_whole_game_of_hints_has_legal_moves_and_whole_sentences(seed):
    position = garibaldi.new_game(2 + seed % 3, seed, map="teaching" if seed % 2 else MAP, deck=DECK)
    while position.to_move:
        move, reason = said(position)
        assert reason[0].isupper()
        assert reason.endswith(".")
        assert "{" not in reason
        position = position.play(move)


def test_the_reasons_for_an_escape():
    position = game([2, 10, 11, 6], red="foot shoe")
    assert said(position) == ("foot:7", "Go to 7: it is an exit, and you escape.")
    assert said(after(position, "foot:7"))[1].startswith("Pass: you are on an exit")


def test_a_move_that_prepares_an_event_says_so():
    reason = "Go to 6, since “Don Giovanni Verità” can then take you on to 7."
    assert said(game([1, 3, 4], red="horse verita")) == ("horse:5-6", reason)


def test_a_fugitive_without_a_card_is_told_why_he_stays():
    assert said(game([1], red="boat")) == (
        "pass",
        "Stay on 1: none of your movement cards can be played here.",
    )


def test_the_last_move_of_a_turn_comes_with_the_swap_that_follows_it():
    position = game([1, 3], red="boat boat foot")
    move, reason = said(position)
    assert reason.endswith(" Then swap these cards for new ones: By boat, By boat.")
    assert said(after(position, f"{move} pass"))[0] == "discard:boat,boat"


def test_a_sure_catch():
    position = game([2, 10], white="boat", patrols={"E": 11}, step="patrol", starts=[2])
    assert said(position) == ("E:boat:10", "He can only be on 10, so patrol E catches him there.")


def test_a_likely_catch_gives_the_trackers_odds():
    position = game([1, 3], white="foot", patrols={"A": 8}, step="patrol", starts=[1])
    percent = round(100 * position.view(None).whereabouts()[3])
    reason = f"Patrol A may catch him on 3: the odds that he is there are about {percent}%."
    assert said(position) == ("A:foot:3", reason)


def test_no_catch_is_promised_on_an_exit():
    position = game([2, 10, 11, 6, 7], white="horse", patrols={"A": 5}, step="patrol", starts=[2])
    assert position.view(None).possible() == {7}
    assert "catch" not in said(after(position, "B:stay C:stay D:stay E:stay"))[1]


def test_a_patrol_without_a_card_is_told_why_it_stays():
    position = game([1, 3], white="boat", patrols={"E": 12}, step="patrol")
    assert said(position)[1].endswith("since you hold no card that can move it.")


def test_a_discard_names_its_cards():
    position = game([1, 3], red="boat horse", step="discard")
    assert said(position) == (
        "discard:boat",
        "Discard this card, since a new one is likely to help more here: By boat.",
    )


def test_a_hint_gives_no_secret_away():
    twins = [game(route, white="foot horse boat", step="patrol") for route in ([1, 3], [2, 9])]
    assert said(twins[0]) == said(twins[1])


@pytest.mark.parametrize("seat", [None, "austria1"])
def test_only_the_mover_gets_a_hint(seat):
    with pytest.raises(InputError, match="whose turn it is"):
        hint(game().view(seat))
