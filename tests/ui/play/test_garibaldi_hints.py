"""A player who does only what Garibaldi's hints say, on a page that skips every step that it may."""

from itertools import pairwise

import pytest

from swissgames import Record, garibaldi, play
from swissgames_widgets.core.host import Host
from swissgames_widgets.play.screen import PlayScreen
from tests.support.outlet import Viewer


def follow_the_hints(start, seat, opponent):
    host = Host(Record(start), {other: opponent for other in start.seats if other != seat})
    page = Viewer(PlayScreen(host))

    def send(move, auto_pass=True):
        page.send("move", move=move, ply=len(host.position.history), auto_pass=auto_pass)
        page.settle()

    page.settle()
    while host.mover:
        hint = page.send("hint")
        assert ("Then swap" in hint["reason"]) == ("then" in hint)
        send(hint["move"], auto_pass="then" not in hint)
        if "then" in hint:
            if host.position.step == "event":
                send("pass", auto_pass=False)
            send(hint["then"])
    return host.record


def test_the_hint_swaps_a_useless_hand_and_does_not_stay_with_it():
    record = follow_the_hints(garibaldi.new_game(seed=98), "garibaldi", "easy")
    turns = [node.position for node in record.root.line() if node.position.step == "move"]
    for before, after in pairwise(turns):
        assert (after.hideout, after.hands["garibaldi"]) != (before.hideout, before.hands["garibaldi"])
    assert any(str(move).startswith("discard") for move in record.moves[:3])
    assert record.end.ending == "escaped"


@pytest.mark.parametrize("seat", ["garibaldi", "austria1"])
def test_following_the_hints_plays_about_as_well_as_the_expert(seat):
    hinted = expert = 0
    for seed in range(8):
        start = garibaldi.new_game(seed=seed, map="lagoons")
        hinted += seat in follow_the_hints(start, seat, "medium").end.winners
        expert += (
            seat in play(start, dict.fromkeys(start.seats, "medium") | {seat: "expert"}, seed).end.winners
        )
    assert hinted >= max(5, expert - 2)
