"""Undo and the rules, in a lesson."""

import pytest

from tests.support.documents import Tab, lasting


def advised_move(tab):
    move = tab.send("advice")["move"]
    tab.send("move", move=move, ply=tab.page["frames"][-1]["stage"]["ply"])


@pytest.mark.parametrize("game", ["labyrinth", "garibaldi"])
def test_undo_takes_back_a_move_with_its_replies_also_after_a_reload(game):
    tab = Tab().go(f"?page=learn&lesson={game}/game&step=1")
    assert "no move" in tab.refusal("undo")
    seen = []
    for _ in range(4):
        seen.append(lasting(tab.page))
        advised_move(tab)
    while seen:
        tab.send("undo")
        assert lasting(tab.page) == seen[-1]
        tab = tab.reloaded()
        assert lasting(tab.page) == seen.pop()


def test_a_demonstration_cannot_be_undone_and_the_rules_are_the_games():
    tab = Tab().go("?page=learn&lesson=labyrinth/building&step=1")
    tab.send("demonstrate")
    assert "no move" in tab.refusal("undo")
    assert tab.send("rules") == Tab().go("?game=labyrinth").send("rules")
